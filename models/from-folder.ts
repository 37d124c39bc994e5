import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { CARD_FILE, type ModelFiles, WEIGHTS_FILE } from '../web/src/search/model-card.ts';
import { checkHash, sha256 } from './hashes.ts';
import type { Model } from './manifest.ts';
import { readCard } from './model-cache.ts';

const LFS_POINTER = 'version https://git-lfs';

/** Reads a copy of another machine's cache, a clone of the hub's repository, or its files saved side by side. */
export async function fromFolder(folder: string, model: Model, log: (line: string) => void): Promise<ModelFiles> {
  if (!existsSync(folder)) throw new Error(`The model folder ${folder} does not exist.`);
  const onHub = model.hub ? [model.hub.weights, basename(model.hub.weights)] : [];
  const files = {
    weights: await readFirst(folder, [WEIGHTS_FILE, ...onHub, `onnx/${WEIGHTS_FILE}`]),
    tokenizer: await readFirst(folder, [model.settings.tokenizer]),
  };
  if (!existsSync(join(folder, CARD_FILE))) {
    log(`${folder} has no ${CARD_FILE} with hashes to check, so its files are taken to be ${model.name}.`);
    return files;
  }
  const card = await readCard(folder).catch((cause: unknown) => {
    throw new Error(`${join(folder, CARD_FILE)} is damaged, or from a newer Lintel. Copy it again.`, { cause });
  });
  if (card.name !== model.name) throw new Error(`${folder} holds ${card.name}, not ${model.name}.`);
  checkHash(join(folder, WEIGHTS_FILE), sha256(files.weights), card.sha256.weights);
  checkHash(join(folder, model.settings.tokenizer), sha256(files.tokenizer), card.sha256.tokenizer);
  return files;
}

async function readFirst(folder: string, names: string[]): Promise<Uint8Array> {
  const path = names.map((name) => join(folder, name)).find(existsSync);
  if (!path) throw new Error(`The model folder ${folder} has no ${[...new Set(names)].join(' or ')}.`);
  const content = await readFile(path);
  if (content.length === 0) throw new Error(`${path} is empty. Copy it again.`);
  if (content.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER) {
    throw new Error(`${path} is a Git LFS pointer, not the file itself. Run "git lfs pull" in that folder.`);
  }
  return content;
}
