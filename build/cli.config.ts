// Bundles the `lintel` command, so that an installed Lintel needs only playwright-core beside it.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { gatewayParts } from './gateway-parts.ts';
import { hnswlibWithoutEval } from './hnswlib-without-eval.ts';
import { bundledNotices } from './notices.ts';
import { root } from './programs.js';

/** Under Node, each of these is looked for beside its package's own code. */
const wasmFiles: Plugin = {
  name: 'lintel:wasm-files',
  generateBundle(): void {
    for (const file of ['web-ifc/web-ifc-node.wasm', 'manifold-3d/manifold.wasm'])
      this.emitFile({
        type: 'asset',
        fileName: basename(file),
        source: readFileSync(join(root, 'node_modules', file)),
      });
  },
};

const notices = bundledNotices();

export default defineConfig({
  root,
  logLevel: 'warn',
  publicDir: false,
  plugins: [wasmFiles, hnswlibWithoutEval(), gatewayParts, notices.collect, notices.write],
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
