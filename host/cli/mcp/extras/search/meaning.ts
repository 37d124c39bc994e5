// The pane's meaning engine, in this process. Its libraries are large, so this loads only when a model is there.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createEmbedder, type Embed } from '../../../../../web/src/search/embedder.ts';
import { loadHnswlib } from '../../../../../web/src/search/graph-file.ts';
import { MeaningEngine } from '../../../../../web/src/search/meaning-engine.ts';
import { WEIGHTS_FILE } from '../../../../../web/src/search/model-card.ts';
import { VectorIndex } from '../../../../../web/src/search/vector-index.ts';
import { built } from '../../../folders.ts';
import type { InstalledModel } from './installed.ts';

const embedders = new Map<string, Promise<Embed>>();

async function loadEmbedder({ folder, card: { settings } }: InstalledModel): Promise<Embed> {
  const [weights, tokenizer] = [
    await readFile(join(folder, WEIGHTS_FILE)),
    await readFile(join(folder, settings.tokenizer)),
  ];
  return createEmbedder(settings, { weights, tokenizer }, await readFile(join(built.cli, 'onnxruntime.wasm')));
}

export async function meaningEngine(model: InstalledModel): Promise<MeaningEngine> {
  const { id, settings } = model.card;
  const loading = embedders.get(id) ?? loadEmbedder(model);
  embedders.set(id, loading);
  const [embed, hnswlib] = await Promise.all([loading, loadHnswlib()]);
  return new MeaningEngine({
    embed,
    // A pack brings its vectors, and those of the skills take a moment.
    store: { read: async () => new Map(), write: async () => undefined },
    newIndex: (saved) => new VectorIndex(hnswlib, settings.dimensions, saved),
  });
}
