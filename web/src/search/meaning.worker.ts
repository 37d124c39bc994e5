import { expose, proxy } from 'comlink';
import { VectorStore } from '../store/vector-store.ts';
import { createEmbedder } from './embedder.ts';
import { loadHnswlib } from './graph-file.ts';
import { MeaningEngine } from './meaning-engine.ts';
import type { ModelCard, ModelFiles } from './model-card.ts';
import { type SavedGraph, VectorIndex } from './vector-index.ts';
import { holdForLife } from './worker-life.ts';

const door = {
  holdForLife,

  async load({ id, settings }: ModelCard, files: ModelFiles, runtime: Uint8Array): Promise<MeaningEngine> {
    const [hnswlib, embed] = await Promise.all([loadHnswlib(), createEmbedder(settings, files, runtime)]);
    const store = new VectorStore(id, settings.dimensions);
    const newIndex = (saved?: SavedGraph): VectorIndex => new VectorIndex(hnswlib, settings.dimensions, saved);
    return proxy(new MeaningEngine({ embed, store, newIndex }));
  },
};
export type MeaningDoor = typeof door;

expose(door);
