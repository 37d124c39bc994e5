// Bundles the `lintel` command, so that an installed Lintel needs only playwright-core beside it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { gatewayParts } from './gateway-parts.ts';
import { hnswlibWithoutEval } from './hnswlib-without-eval.ts';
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
  plugins: [ifcWasm, hnswlibWithoutEval(), gatewayParts, notices.collect, notices.write],
  // This build of the runtime has its loader inside it, and takes its WASM as bytes.
  resolve: {
    alias: [
      {
        find: /^onnxruntime-web$/,
        replacement: join(root, 'node_modules/onnxruntime-web/dist/ort.wasm.bundle.min.mjs'),
      },
    ],
  },
  ssr: { noExternal: true, external: ['playwright-core'] },
  // The bundle is an ES module, and web-ifc is CommonJS.
  define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' },
  build: {
    ssr: true,
    ssrEmitAssets: true,
    outDir: 'dist/cli',
    target: 'node20',
    reportCompressedSize: false,
    // Every chunk lies two folders below the package's root, as its source does.
    rolldownOptions: {
      input: { lintel: 'host/cli/lintel.ts', gateway: 'host/cli/mcp/main.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
