import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { listChunks } from './build/list-chunks.ts';
import { bundledNotices } from './build/notices.ts';
import { pdfjsAssets } from './build/pdfjs-assets.ts';
import { searchPlugins } from './build/search-vite.ts';
import { PAGE_POLICY } from './host/cli/content-policy.ts';

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const pagePolicy: Plugin = {
  name: 'lintel:page-policy',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: PAGE_POLICY }, injectTo: 'head-prepend' },
  ],
};

const notices = bundledNotices();

export default defineConfig({
  root: inProject('web'),
  // The pane is loaded from a mapped folder, so no address may assume the root of a site.
  base: './',
  logLevel: 'warn',
  plugins: [pagePolicy, searchPlugins(), pdfjsAssets, listChunks, notices.collect, notices.write],
  resolve: {
    alias: [{ find: '../zip/zipToArrayBuffer.js', replacement: inProject('web/src/tables/zip-in-page.ts') }],
  },
  worker: {
    format: 'es',
    plugins: () => [notices.collect],
    // Manifold imports this only under Node.
    rolldownOptions: { external: ['node:module'], checks: { bundlerTimings: false } },
  },
  build: {
    outDir: inProject('dist/web'),
    emptyOutDir: true,
    // The policy forbids `data:` addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // A test bounds what the pane loads first; the large chunks are the workers'.
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: [inProject('web/index.html'), inProject('web/studio.html')],
    },
  },
});
