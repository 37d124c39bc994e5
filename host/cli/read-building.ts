import { basename } from 'node:path';
import type { Building } from '../../web/src/studio/building.ts';
import { MAX_IFC_BYTES } from '../../web/src/studio/ifc/refusal.ts';
import { readUsersFile } from './read-file.ts';

/** `log` takes the reader's notes on what it left out or had to interpret. */
export async function readBuilding(path: string, log: (line: string) => void): Promise<Building> {
  const bytes = await readUsersFile(path, MAX_IFC_BYTES / 1e6);
  // Loaded late, because web-ifc is 6 MB of code that the sample building does not need.
  const { readIfc } = await import('../../web/src/studio/ifc/read-ifc.ts');
  const { building, notes } = await readIfc(bytes, { fileName: basename(path) });
  for (const note of notes) log(`${basename(path)}: ${note}`);
  return building;
}
