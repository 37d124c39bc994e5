import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { runningHosts } from '../../host/cli/mcp/pipe/running-hosts.ts';
import { NO_TOOLS, problemOf, toolText } from '../contract/contract.ts';
import { house } from '../contract/house.ts';
import { startHost, type TestHost } from '../support/host.ts';
import { IS_LONG, PATIENCE, runsOf } from './dice.ts';
import { approval, editableFiles, Receipts, SAVINGS, tool } from './savings.ts';
import { SmallDisk } from './small-disk.ts';

const PLENTY = 1000;

let disk: SmallDisk;
let lintel: TestHost;
let obstacle = '';
const counts: Record<string, { refused: number; saved: number }> = {};

beforeAll(async () => {
  const mounted = SmallDisk.mount();
  if (typeof mounted === 'string') {
    obstacle = mounted;
    return;
  }
  disk = mounted;
  const dataFolder = join(disk.folder, 'data');
  lintel = await startHost({ dataFolder, toolsFolder: NO_TOOLS, skillsFolder: null, building: house(), log() {} });
});

beforeEach(({ skip }) => {
  skip(obstacle !== '', obstacle);
  disk.leave(PLENTY);
});

afterAll(async () => {
  await lintel?.stop();
  disk?.unmount();
  if (IS_LONG) console.table(counts);
});

// With one more block free each time, the disk fills at each of a save's writes in turn.
test.for([...SAVINGS, approval])(
  '$name: a save that does not fit says so and changes nothing',
  PATIENCE,
  async (saving) => {
    const [receipts, count] = [new Receipts(saving), { refused: 0, saved: 0 }];
    counts[saving.name] = count;
    for (let blocks = 0; count.saved < runsOf(2, 2); ) {
      disk.leave(blocks);
      const outcome = await receipts.saveNext(lintel);
      expect(outcome).toMatch(/^(saved|file-error)$/);
      const held = await receipts.check(lintel);
      if (saving === tool || saving === approval)
        expect(editableFiles(lintel, saving.name)).toEqual([...held, ...held, ...held]);
      count[outcome === 'saved' ? 'saved' : 'refused']++;
      blocks = outcome === 'saved' ? 0 : blocks + 1;
    }
    expect(count.refused).toBeGreaterThan(0);
    expect(readdirSync(lintel.dataFolder, { recursive: true }).join()).not.toContain('.tmp');
  },
);

test('a tool that was put in by hand stays a version, though the first try to replace it found no room', async () => {
  const [folder, description] = [join(lintel.dataFolder, 'tools', 'by_hand'), { en: 'x'.repeat(9000) }];
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'tool.json'), toolText('by_hand', 'return 1;', {}, { description }));
  const save = () => lintel.host.call('tools.save', { text: toolText('by_hand', 'return 1;') });
  disk.leave(2);
  expect((await problemOf(save())).code).toBe('file-error');
  disk.leave(PLENTY);
  await save();
  const { items } = await lintel.host.call('tools.versions', { name: 'by_hand' });
  const versions = await Promise.all(items.map(({ hash }) => lintel.host.call('tools.get', { name: 'by_hand', hash })));
  expect(versions.map((version) => version.description)).toContainEqual(description);
});

test('the tools’ records can be read with no room to add a new tool’s', async () => {
  await lintel.host.call('tools.save', { text: toolText('never_listed', 'return 1;') });
  disk.leave(0);
  expect((await lintel.host.call('usage.list', {})).items.map((usage) => usage.tool)).toContain('never_listed');
});

test('with no room MCP is not switched on, and a host still starts and serves', async () => {
  const switchOn = ({ host }: TestHost) => host.call('mcp.switch', { isOn: true });
  disk.leave(0);
  expect((await problemOf(switchOn(lintel))).code).toBe('file-error');
  expect((await lintel.host.call('mcp.status', {})).isOn).toBe(false);
  disk.leave(PLENTY);
  await switchOn(lintel);

  disk.leave(0);
  const second = await startHost({ dataFolder: lintel.dataFolder, toolsFolder: NO_TOOLS, building: null, log() {} });
  onTestFinished(second.stop);
  expect(await second.host.call('tools.list', {})).toEqual(await lintel.host.call('tools.list', {}));
  disk.leave(PLENTY);
  await switchOn(second);
  expect((await runningHosts(lintel.dataFolder)).map(({ pid }) => pid)).toContain(second.pid);
});

test('a change that the journal has no room for stands, says so, and is recorded once there is room', async () => {
  await lintel.host.call('tools.save', {
    text: toolText('add_level', 'return Level.Create(document, 100);', {}, { effect: 'write' }),
  });
  // The journal's last block may have room for a short line.
  const overflow = { turn: 'overflow', run: 1, outcome: 'asked', evidence: { text: 'x'.repeat(9000) } } as const;
  const levels = async () => (await lintel.host.call('model.levels', { document: await lintel.document() })).total;
  const [before, { ticket }] = [await levels(), await lintel.rehearse('add_level')];
  const request = { document: await lintel.document(), key: randomUUID(), ticket: ticket as string };
  // The rehearsal is counted in the background, which would take and free a block meanwhile.
  await lintel.host.call('usage.list', {});
  disk.leave(0);
  await problemOf(lintel.host.call('journal.record', overflow));
  const applied = await lintel.host.call('change.apply', request);
  expect(applied.unrecorded).toContain('No space left');
  expect(await lintel.host.call('change.apply', request)).toEqual(applied);
  expect(await levels()).toBe(before + 1);

  disk.leave(PLENTY);
  await lintel.host.call('journal.record', overflow);
  const { items } = await lintel.host.call('journal.list', {});
  expect(items.map(({ key, outcome }) => ({ key, outcome }))).toEqual([{ key: request.key, outcome: 'applied' }]);
});
