// The pane alone, for Revit: neither Studio's files nor their notices.
import { join } from 'node:path';
import { defineConfig } from 'vite';
import pages from '../vite.config.ts';
import { root } from './programs.js';

export default defineConfig({
  ...pages,
  build: {
    ...pages.build,
    outDir: join(root, 'dist/pane'),
    rolldownOptions: { ...pages.build?.rolldownOptions, input: join(root, 'web/index.html') },
  },
});
