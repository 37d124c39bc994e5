import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import product from '../../vite.config.ts';

/** A page built with the product's own settings. By default it has only search, and exposes `search` and `states`. */
export async function buildSearchPage(outDir: string, root = fileURLToPath(new URL('page', import.meta.url))) {
  await build({
    ...product,
    configFile: false,
    root,
    build: { ...product.build, outDir, manifest: true, rolldownOptions: {} },
  });
}
