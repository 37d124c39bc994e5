import { randomUUID } from 'node:crypto';
import { appendFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { startHost } from '../support/host.ts';
import { Contract, NO_TOOLS, problemOf, SEEDED } from './contract.ts';
import { house } from './house.ts';

const lintel = new Contract();
const folder = () => join(lintel.running.dataFolder, 'journal');
const search = (query = {}) => lintel.host.call('journal.search', query);
const read = async (id: string) => (await lintel.host.call('journal.read', { ids: [id] })).items[0];
const newest = async () => read((await search()).items[0].id);
const files = async () => (await readdir(folder(), { recursive: true })).filter((name) => name.endsWith('.jsonl'));

function record(rest = {}, host = lintel.host) {
  return host.call('journal.record', { turn: randomUUID(), run: 1, outcome: 'answered', evidence: {}, ...rest });
}

const addLevel = async () => (await lintel.writer('return Level.Create(document, 50);'))();
const breakOff = async () => (await lintel.writer('Level.Create(document, 50); throw new Exception("Oops");'))();

beforeEach(async () => {
  await rm(folder(), { recursive: true, force: true });
  await lintel.running.open(house());
});

describe('what the host saw', () => {
  test('joins a page’s evidence as one entry, with the approval and one undo however often it is sent', async () => {
    const [step, turn] = [await addLevel(), randomUUID()];
    const rehearsal = await lintel.rehearse(step);
    const told = { turn, outcome: 'previewed', request: 'add a level', ticket: rehearsal.ticket };
    await record({ ...told, evidence: { at: 1 } });
    expect((await search()).items).toMatchObject([{ outcome: 'previewed', tallies: [] }]);

    const { revision, tallies } = await lintel.running.apply(rehearsal);
    await record({ ...told, evidence: { at: 2 } });
    expect((await search()).items).toMatchObject([{ outcome: 'applied', request: 'add a level', tallies }]);

    const undo = { ...(await lintel.request()), revision };
    await lintel.host.call('change.undo', undo);
    await lintel.host.call('change.undo', undo);
    expect((await search()).counts).toMatchObject({ all: 1, completed: 0, 'rolled-back': 1 });
    expect(await newest()).toMatchObject({
      evidence: { at: 2 },
      facts: [
        { outcome: 'applied', steps: [step], approval: { how: 'preview', by: userInfo().username } },
        { outcome: 'undone' },
      ],
    });
  });

  test('cannot be made up, changed or dropped by a page', async () => {
    for (const outcome of ['applied', 'undone'])
      expect((await problemOf(record({ outcome }))).code).toBe('invalid-params');
    await record({ outcome: 'previewed', ticket: 'made-up', evidence: { facts: [{ outcome: 'applied' }] } });
    expect(await newest()).toMatchObject({ outcome: 'previewed', facts: [] });

    const [rehearsal, turn] = [await lintel.rehearse(await addLevel()), randomUUID()];
    await lintel.running.apply(rehearsal);
    await record({ turn, outcome: 'discarded', request: 'nothing', ticket: rehearsal.ticket });
    await record({ outcome: 'discarded', ticket: rehearsal.ticket });
    expect((await search({ text: 'test change' })).items).toMatchObject([{ request: 'nothing', outcome: 'applied' }]);
    await record({ turn, outcome: 'discarded' });
    expect((await search()).counts.applied).toBe(1);
  });

  test('of rehearsals that broke on the way belongs to the run that was repaired', async () => {
    const step = await breakOff();
    await problemOf(lintel.rehearse(step));
    await problemOf(lintel.rehearse(step));
    await record({ request: 'another request' });
    expect((await search()).counts).toMatchObject({ all: 3, failed: 2, 'rolled-back': 2 });

    const rehearsal = await lintel.rehearse(await addLevel());
    await record({ outcome: 'previewed', request: 'Test change', ticket: rehearsal.ticket, hadFault: true });
    await lintel.running.apply(rehearsal);
    expect((await search()).counts).toMatchObject({ all: 2, failed: 0, completed: 2, repaired: 1 });
    expect((await newest()).facts.map(({ outcome }) => outcome)).toEqual(['failed', 'failed', 'applied']);
  });

  test('of a click names the pin as its approval, and follows its undo', async () => {
    const { tool, hash } = await addLevel();
    const { id } = await lintel.host.call('ribbon.pin', { tool, hash });
    const { revision } = await lintel.host.call('ribbon.click', { id, key: randomUUID() });
    expect(await newest()).toMatchObject({ outcome: 'applied', facts: [{ approval: { how: 'pinned' } }] });
    await lintel.host.call('change.undo', { ...(await lintel.request()), revision });
    expect((await search()).items).toMatchObject([{ outcome: 'undone' }]);
  });

  test('of a click has what it reported, whether it answered, changed nothing or broke', async () => {
    for (const [call, outcome, report] of [
      [await lintel.tool('return 42;'), 'answered', '42'],
      [await lintel.writer('return 0;'), 'unchanged', 'nothing to change'],
      [await lintel.tool('throw new Exception("Oops");'), 'failed', 'Oops'],
    ] as const) {
      const { tool, hash } = call();
      const { id } = await lintel.host.call('ribbon.pin', { tool, hash });
      await lintel.host.call('ribbon.click', { id, key: randomUUID() });
      expect(await newest()).toMatchObject({ outcome, facts: [{ report: expect.stringContaining(report) }] });
    }
  });

  test('is not needed for a change to stand', async () => {
    await writeFile(folder(), 'in the way');
    expect((await lintel.apply(await addLevel())).tallies).toHaveLength(1);
    expect((await problemOf(record())).code).toBe('file-error');
    await rm(folder());
    await record();
    expect((await search()).total).toBe(2);
  });
});

describe('the files', () => {
  test('of the first format still open, in both lists', async () => {
    const steps = [{ tool: 'create_walls', hash: 'a'.repeat(64), arguments: { height: 3000 } }];
    const tallies = [{ kind: 'added', isDirect: true, category: 'OST_Walls', categoryName: 'Walls', count: 1 }];
    const old = {
      format: 1,
      time: '2020-01-02T03:04:05.678Z',
      key: 'k',
      document: '办公楼',
      label: 'draw',
      steps,
      tallies,
    };
    await mkdir(join(folder(), '2020-01'), { recursive: true });
    await writeFile(
      join(folder(), '2020-01/a.json'),
      `\ufeff${JSON.stringify({ ...old, outcome: 'applied' }, null, '\t')}`,
    );
    await record();
    expect((await lintel.host.call('journal.list', {})).items).toEqual([{ ...old, outcome: 'applied' }]);
    const [found] = (await search({ text: '办公' })).items;
    expect(await read(found.id)).toMatchObject({ request: 'draw', outcome: 'applied', facts: [{ steps }] });
  });

  test('of two Revits that write at once are read by both', async () => {
    const other = await startHost({ dataFolder: lintel.running.dataFolder, toolsFolder: NO_TOOLS, building: null });
    try {
      const hosts = [lintel.host, other.host];
      await Promise.all(hosts.flatMap((host) => Array.from({ length: 30 }, () => record({}, host))));
      for (const host of hosts) expect((await host.call('journal.search', {})).total).toBe(60);
    } finally {
      await other.stop();
    }
  });

  test('lose only a line that is torn, damaged or of a later format, and a torn one counts once it is whole', async () => {
    await record({ request: 'whole' });
    const line = await readFile(join(folder(), (await files())[0]), 'utf8');
    const copy = (name: string) => line.replace(/"id":"[^"]+"/, `"id":"${name}.1"`).replace('whole', name);
    const later = copy('later').replace('"format":2', '"format":3');
    const path = join(folder(), 'crashed.jsonl');
    await writeFile(
      path,
      `\0\0\0\n{"format":2}\n[]\n${later}${copy('sound').replace('\n', '\r\n')}${copy('torn').slice(0, -9)}`,
    );
    const requests = async () => (await search()).items.map(({ request }) => request).sort();
    expect(await requests()).toEqual(['sound', 'whole']);
    await appendFile(path, copy('torn').slice(-9));
    expect(await requests()).toEqual(['sound', 'torn', 'whole']);
  });

  test('hold no API key, and no evidence past the limit', async () => {
    const key = `sk-or-v1-${'a1'.repeat(20)}`;
    const faults = [
      `Wrong key:\n${key}`,
      `Authorization: Bearer ${'x'.repeat(30)}`,
      'sheet SK-101, task-list-of-all-the-open-items',
    ];
    await record({ request: `use ${key}`, evidence: { faults } });
    expect(await newest()).toMatchObject({
      request: 'use [key]',
      evidence: { faults: ['Wrong key:\n[key]', 'Authorization: Bearer [key]', faults[2]] },
    });
    expect((await problemOf(record({ evidence: { text: '门'.repeat(90_000) } }))).code).toBe('too-large');
  });

  test('give back any text as it was recorded', async () => {
    const text = fc.string({
      unit: fc.oneof(
        fc.constantFrom('\t', '\n', '"', '\\', '\u2028', '}'),
        fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }),
      ),
      minLength: 1,
    });
    const holds = fc.asyncProperty(
      text,
      fc.dictionary(fc.constantFrom('detail', 'by', 'id'), text),
      async (request, evidence) => {
        const turn = randomUUID();
        await record({ turn, request, evidence });
        expect(await read(`${turn}.1`)).toMatchObject({ request, evidence });
      },
    );
    await fc.assert(holds, { ...SEEDED, numRuns: 40 });
  });
});

test('a search needs each of its words, in any case, and its sums ignore the filter', async () => {
  await record({ request: 'Count the Doors', words: 'Étage 2', document: 'Tower' });
  await record({ request: '统计门的数量', document: 'Tower', outcome: 'handed-over' });
  await record({ request: 'count (walls)', outcome: 'failed', error: 'The crane is stuck.' });
  const found = async (text: string) => (await search({ text })).total;
  expect(await Promise.all(['doors étage', '门', 'tower', 'CRANE', '(', '.*', 'doors walls', ' '].map(found))).toEqual([
    1, 1, 2, 1, 1, 0, 0, 3,
  ]);
  expect(await search({ text: 'tower', filter: 'handed-over' })).toMatchObject({
    total: 1,
    counts: { all: 2, completed: 1 },
  });
  expect((await search({ offset: 1, limit: 1 })).items).toMatchObject([{ request: '统计门的数量' }]);
  expect((await problemOf(search({ filter: 'good' }))).code).toBe('invalid-params');
});
