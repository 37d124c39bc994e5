import type { Plugin, UserConfig } from 'vite';
import { hnswlibWithoutEval } from './hnswlib-without-eval.ts';

/** All that the search worker needs of a build. */
export function searchPlugins(): Plugin[] {
  const config = (): UserConfig => ({
    // The tokenizer imports the whole runtime, which would ship a second WASM file, for GPUs, of twice the size.
    resolve: { alias: [{ find: /^onnxruntime-web$/, replacement: 'onnxruntime-web/wasm' }] },
    worker: { format: 'es', plugins: () => [hnswlibWithoutEval()] },
  });
  return [{ name: 'lintel:search', config }];
}
