import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import product from '../../vite.config.ts';

/** A page with search and nothing else, built with the product's own settings. It exposes `search` and `states`. */
export async function buildSearchPage(outDir: string) {
  const root = fileURLToPath(new URL('page', import.meta.url));
  await build({
    ...product,
    configFile: false,
    root,
    build: { ...product.build, outDir, manifest: true, rolldownOptions: {} },
  });
}
