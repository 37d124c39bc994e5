import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { hnswlibWithoutEval } from '../../build/hnswlib-without-eval.ts';
import product from '../../vite.config.ts';

/** A page built with the product's own settings. By default it has only search, and exposes `search` and `states`. */
export async function buildSearchPage(outDir: string, root = fileURLToPath(new URL('page', import.meta.url))) {
  await build({
    ...product,
    configFile: false,
    root,
    plugins: [...product.plugins, hnswlibWithoutEval()],
    build: { ...product.build, outDir, manifest: true, rolldownOptions: { checks: { bundlerTimings: false } } },
  });
}
