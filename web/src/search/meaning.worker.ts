import { expose, proxy } from 'comlink';
import loadHnswlib from 'hnswlib-wasm/dist/hnswlib-317962d7.js';
import { VectorStore } from '../store/vector-store.ts';
import { createEmbedder } from './embedder.ts';
import { MeaningEngine, type MeaningParts } from './meaning-engine.ts';
import type { ModelCard, ModelFiles } from './model-card.ts';
import { VectorIndex } from './vector-index.ts';
import { holdForLife } from './worker-life.ts';

const door = {
  holdForLife,

  async load(
    { id, settings }: ModelCard,
    files: ModelFiles,
    runtime: Uint8Array,
    onProgress: MeaningParts['onProgress'],
  ): Promise<MeaningEngine> {
    const [hnswlib, embed] = await Promise.all([loadHnswlib(), createEmbedder(settings, files, runtime)]);
    const store = new VectorStore(id, settings.dimensions);
    const newIndex = (): VectorIndex => new VectorIndex(hnswlib, settings.dimensions);
    return proxy(new MeaningEngine({ embed, store, newIndex, onProgress }));
  },
};
export type MeaningDoor = typeof door;

expose(door);
