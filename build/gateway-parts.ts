// What the MCP gateway needs of the command's build: two libraries' data, and a list of its own files.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import type { GatewayParts } from '../host/cli/bundle/gateway.ts';
import { noticesOf } from './notices.ts';
import { root } from './programs.js';

const ENTRY = 'gateway.js';
/** The tokenizer's package imports these for pictures and for native inference, and the gateway uses neither. */
const UNUSED = /^(?:sharp|onnxruntime-node)$/;

function assets(): [name: string, source: string][] {
  const pdf = ['cmaps', 'standard_fonts'].flatMap((folder) =>
    readdirSync(join(root, 'node_modules/pdfjs-dist', folder)).map((file): [string, string] => [
      `pdfjs/${folder}/${file}`,
      `pdfjs-dist/${folder}/${file}`,
    ]),
  );
  return [['onnxruntime.wasm', 'onnxruntime-web/dist/ort-wasm-simd-threaded.wasm'], ...pdf];
}

export const gatewayParts: Plugin = {
  name: 'lintel:gateway-parts',
  enforce: 'pre',
  resolveId: { filter: { id: UNUSED }, handler: () => '\0unused' },
  load: { filter: { id: /^\0unused$/ }, handler: () => 'export default {};' },
  generateBundle(_, bundle): void {
    const files = new Set([ENTRY]);
    const modules: string[] = [];
    for (const file of files) {
      const chunk = bundle[file];
      if (chunk?.type !== 'chunk') continue;
      modules.push(...chunk.moduleIds);
      for (const next of [...chunk.imports, ...chunk.dynamicImports]) if (next in bundle) files.add(next);
    }
    for (const [fileName, path] of assets()) {
      this.emitFile({ type: 'asset', fileName, source: readFileSync(join(root, 'node_modules', path)) });
      files.add(fileName);
    }
    const parts: GatewayParts = { files: [...files], notices: noticesOf(modules) };
    this.emitFile({ type: 'asset', fileName: 'gateway.json', source: JSON.stringify(parts) });
  },
};
