import { relative } from 'node:path';
import type { Plugin } from 'vite';
import { root } from './programs.js';

export const CHUNKS_FILE = '.vite/chunks.json';

/** Records which modules each chunk holds, which Vite's manifest does not, for the test of the pane's bundle. */
export const listChunks: Plugin = {
  name: 'lintel:list-chunks',
  enforce: 'post',
  generateBundle(_, bundle): void {
    const chunks = Object.values(bundle).flatMap((chunk) => {
      if (chunk.type !== 'chunk') return [];
      const modules = chunk.moduleIds
        .filter((id) => !id.startsWith('\0'))
        .map((id) => relative(root, id).replaceAll('\\', '/'));
      return [[chunk.fileName, { imports: chunk.imports, dynamicImports: chunk.dynamicImports, modules }]];
    });
    this.emitFile({ type: 'asset', fileName: CHUNKS_FILE, source: JSON.stringify(Object.fromEntries(chunks)) });
  },
};
