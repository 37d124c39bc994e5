import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { NO_TOOLS } from '../contract/contract.ts';
import { house } from '../contract/house.ts';
import { startHost } from '../support/host.ts';
import { Dice, IS_LONG, PATIENCE, runsOf } from './dice.ts';
import { editableFiles, fact, Receipts, SAVINGS } from './savings.ts';

/** Every check reads all that was ever saved, so a folder is not used for long. */
const KILLS_IN_A_FOLDER = 10;

const draftsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.tmp'));

function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lintel-killed-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const start = (dataFolder: string) =>
  startHost({ dataFolder, toolsFolder: NO_TOOLS, skillsFolder: null, building: house(), log() {} });

test('a host that is killed while it saves loses nothing that it reported saved', PATIENCE, async () => {
  const runs = runsOf(20, 2);
  const counts = { kills: 0, 'reported saved': 0, 'left a draft': 0 };
  while (counts.kills < runs) {
    const [folder, all] = [scratchFolder(), [...SAVINGS, fact].map((saving) => new Receipts(saving))];
    let lintel = await start(folder);
    onTestFinished(() => lintel.stop());
    do {
      // The first of each is slow, and would take all the kills.
      for (const receipts of all) expect(await receipts.saveNext(lintel)).toBe('saved');
      counts['reported saved'] += all.length;
      const drafts = draftsIn(folder).length;
      const saving = all.map(async (receipts) => {
        let outcome = await receipts.saveNext(lintel);
        for (; outcome === 'saved'; outcome = await receipts.saveNext(lintel)) counts['reported saved']++;
        return outcome;
      });
      await sleep(new Dice(`host ${++counts.kills}`).below(150));
      process.kill(lintel.pid as number, 'SIGKILL');
      expect(await Promise.all(saving)).toEqual(all.map(() => 'disconnected'));
      await lintel.stop();
      if (draftsIn(folder).length > drafts) counts['left a draft']++;

      lintel = await start(folder);
      for (const receipts of all) await receipts.check(lintel);
      expect(editableFiles(lintel, 'tool')).toHaveLength(3);
    } while (counts.kills < runs && counts.kills % KILLS_IN_A_FOLDER > 0);
    await lintel.stop();
  }
  if (IS_LONG) console.table({ host: counts });
});

test('a draft that a killed host left is cleared away, but not one that another may be writing', async () => {
  const folder = scratchFolder();
  const [old, recent, users] = [`.${'a'.repeat(32)}.tmp`, `.${'b'.repeat(32)}.tmp`, '.notes.tmp'] as const;
  for (const name of [old, recent, users]) writeFileSync(join(folder, name), 'half');
  for (const name of [old, users]) utimesSync(join(folder, name), new Date(2020, 0), new Date(2020, 0));
  const lintel = await start(folder);
  onTestFinished(lintel.stop);
  await lintel.host.call('files.write', { path: 'notes.txt', text: 'whole' });
  expect(draftsIn(folder).sort()).toEqual([recent, users]);
});
