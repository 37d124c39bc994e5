import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writePack } from '../../../index-build/pack.ts';
import { scratchFolder } from '../../../test/support/command.ts';
import { packsIn } from './packs.ts';

const scratch = scratchFolder();
const NAME = 'api-a-keywords.pack';
const sound = await writePack({ fingerprint: 'a', catalogVersion: 1, records: [], audit: {} });

function folderOf(files) {
  const folder = mkdtempSync(join(scratch, 'packs-'));
  for (const [name, bytes] of Object.entries(files))
    if (bytes) writeFileSync(join(folder, name), bytes);
    else mkdirSync(join(folder, name));
  return folder;
}

test('a bundle takes the packs of a folder, and nothing else', async () => {
  expect(await packsIn(folderOf({ [NAME]: sound, 'notes.txt': 'x' }))).toEqual({ [`packs/${NAME}`]: sound });
});

test.each([
  [{}, 'There is no search pack'],
  [{ [NAME]: sound.slice(0, -1) }, 'It is damaged or incomplete'],
  [{ [NAME]: 'something else' }, 'It is not a search pack'],
  [{ [NAME]: null }, 'it is a folder'],
  [{ 'api-b-keywords.pack': sound }, `its own name is ${NAME}`],
  [{ [NAME]: sound, 'Revit 2025.pack': sound }, `its own name is ${NAME}`],
])('folder %# is refused', async (files, reason) => {
  await expect(packsIn(folderOf(files))).rejects.toThrow(reason);
});

test('a path that is no folder is refused', async () => {
  await expect(packsIn(join(scratch, 'gone'))).rejects.toThrow('no such file or directory.');
  await expect(packsIn(join(folderOf({ [NAME]: sound }), NAME))).rejects.toThrow('Cannot read the folder');
});
