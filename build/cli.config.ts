// Bundles the `lintel` command, so that an installed Lintel needs only playwright-core beside it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { bundledNotices } from './notices.ts';
import { root } from './programs.js';

/** Under Node, web-ifc looks for this file beside its own code. */
const ifcWasm: Plugin = {
  name: 'lintel:ifc-wasm',
  generateBundle(): void {
    const fileName = 'web-ifc-node.wasm';
    this.emitFile({ type: 'asset', fileName, source: readFileSync(join(root, 'node_modules/web-ifc', fileName)) });
  },
};

const notices = bundledNotices();

export default defineConfig({
  root,
  logLevel: 'warn',
  publicDir: false,
  plugins: [ifcWasm, notices.collect, notices.write],
  ssr: { noExternal: true, external: ['playwright-core'] },
  // The bundle is an ES module, and web-ifc is CommonJS.
  define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' },
  build: {
    ssr: 'host/cli/lintel.ts',
    ssrEmitAssets: true,
    outDir: 'dist/cli',
    target: 'node20',
    reportCompressedSize: false,
    // Every chunk lies two folders below the package's root, as its source does.
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
