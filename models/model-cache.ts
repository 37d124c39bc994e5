import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { CARD_FILE, ModelCard, type ModelFiles, type ModelSource, WEIGHTS_FILE } from '../web/src/search/model-card.ts';
import { sha256 } from './hashes.ts';
import type { Model } from './manifest.ts';

export function describeModel(model: Model, source: ModelSource, origin: string, files: ModelFiles): ModelCard {
  const { name, settings } = model;
  const hashes = { weights: sha256(files.weights), tokenizer: sha256(files.tokenizer) };
  const id = `${name}@${sha256(JSON.stringify([hashes, settings])).slice(0, 16)}`;
  return { format: 1, name, id, source, origin, settings, sha256: hashes };
}

export async function readCard(folder: string): Promise<ModelCard> {
  return ModelCard.parse(JSON.parse(await readFile(join(folder, CARD_FILE), 'utf8')));
}

/** The card of the copy in a folder, unless the copy is absent, damaged or made for other settings. */
export async function readCached(folder: string, model: Model): Promise<ModelCard | undefined> {
  try {
    const card = await readCard(folder);
    const weights = await readFile(join(folder, WEIGHTS_FILE));
    const tokenizer = await readFile(join(folder, model.settings.tokenizer));
    return isDeepStrictEqual(card, describeModel(model, card.source, card.origin, { weights, tokenizer }))
      ? card
      : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Each file appears whole, and the card last. Two processes that fetch at once write the same bytes, so
 * neither needs a lock, and one that is killed leaves nothing that passes for a model.
 */
export async function writeCached(folder: string, card: ModelCard, files: ModelFiles): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeWhole(join(folder, WEIGHTS_FILE), files.weights);
  await writeWhole(join(folder, card.settings.tokenizer), files.tokenizer);
  await writeWhole(join(folder, CARD_FILE), Buffer.from(`${JSON.stringify(card, null, 2)}\n`));
}

async function writeWhole(path: string, content: Uint8Array): Promise<void> {
  const draft = `${path}.${randomUUID()}.part`;
  try {
    await writeFile(draft, content);
    await rename(draft, path);
  } catch (error) {
    // Windows will not replace a file that the faster process already has open.
    const present = await readFile(path).catch(() => undefined);
    if (!present?.equals(content)) throw error;
  } finally {
    await rm(draft, { force: true });
  }
}
