// What Studio has cached and the installer has copied. The gateway fetches nothing.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { onlySource } from '../../../../../models/ensure-model.ts';
import { readCard } from '../../../../../models/model-cache.ts';
import type { ModelCard } from '../../../../../web/src/search/model-card.ts';
import { cacheFolder } from '../../../folders.ts';

export interface InstalledModel {
  folder: string;
  card: ModelCard;
}

/** Full paths, and none for a folder that cannot be read. */
export function pathsIn(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function inRevitsLintel(path: string): string[] {
  const user = process.env.LOCALAPPDATA;
  return (user ? pathsIn(join(user, 'Lintel', 'app')) : []).map((version) => join(version, path));
}

export function packFiles(): string[] {
  return [cacheFolder('packs'), ...inRevitsLintel('packs')].flatMap(pathsIn);
}

export async function installedModels(): Promise<InstalledModel[]> {
  if (onlySource() === 'none') return [];
  const folders = [...inRevitsLintel('web/models'), ...pathsIn(cacheFolder('models')).flatMap(pathsIn)];
  const read = await Promise.allSettled(folders.map(async (folder) => ({ folder, card: await readCard(folder) })));
  return read.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
}
