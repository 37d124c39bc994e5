import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checkName, readPack } from '../../../index-build/pack.ts';
import { causeOf } from '../read-file.ts';
import type { Files } from './checksums.ts';

/** Each is checked here, since a damaged or renamed one would cost every machine its own indexing. */
export async function packsIn(folder: string): Promise<Files> {
  const all = await readdir(folder).catch((error: unknown) => {
    throw new Error(`Cannot read the folder ${folder}: ${causeOf(error)}.`);
  });
  const names = all.filter((name) => name.endsWith('.pack'));
  if (names.length === 0)
    throw new Error(`There is no search pack in ${folder}. Make one with \`lintel index --out\`.`);
  const files: Files = {};
  for (const name of names) {
    const path = join(folder, name);
    const bytes = await readFile(path).then(
      (read) => new Uint8Array(read),
      (error: unknown) => Promise.reject(new Error(`Cannot read ${path}: ${causeOf(error)}.`)),
    );
    try {
      checkName(name, await readPack(bytes));
    } catch (error) {
      throw new Error(`Cannot use ${path}. ${(error as Error).message}`);
    }
    files[`packs/${name}`] = bytes;
  }
  return files;
}
