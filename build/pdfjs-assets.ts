import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { root } from './programs.js';

const FOLDERS = ['cmaps', 'standard_fonts', 'wasm'];

/** What pdf.js fetches by name, with its licences. Without the cmaps, much Chinese text is read as nothing. */
export const pdfjsAssets: Plugin = {
  name: 'lintel:pdfjs-assets',
  generateBundle(): void {
    for (const folder of FOLDERS) {
      const from = join(root, 'node_modules/pdfjs-dist', folder);
      for (const file of readdirSync(from))
        this.emitFile({ type: 'asset', fileName: `pdfjs/${folder}/${file}`, source: readFileSync(join(from, file)) });
    }
  },
};
