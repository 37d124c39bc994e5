// Who changed what, in which model, and what the journal must never hold.
import { randomUUID } from 'node:crypto';
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { runningHosts } from '../../host/cli/mcp/pipe/running-hosts.ts';
import type { Host } from '../../web/src/bridge/host.ts';
import type { ChangeQuery } from '../../web/src/bridge/journal.ts';
import type { Json } from '../../web/src/bridge/run.ts';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { useHost } from '../support/host.ts';
import { ids, problemOf } from './contract.ts';

const lintel = useHost();
const PERSON = userInfo().username;
/** The corridor's south wall on Level 1, which has five doors. */
const CORRIDOR = ids('1068');
const COLUMN = { filter: { field: 'ALL_MODEL_MARK', is: '=', value: 'C1-A1' } };

const folder = () => join(lintel.dataFolder, 'journal');
const request = async () => ({ document: await lintel.document(), key: randomUUID() });
const modelId = async () => (await lintel.host.call('host.status', {})).document?.model ?? '';
const changes = async (query: ChangeQuery = {}) =>
  lintel.host.call('journal.changes', { model: await modelId(), ...query });
const reasons = async (query?: ChangeQuery) => (await changes(query)).items.map(({ why }) => why);
const search = (query = {}) => lintel.host.call('journal.search', query);

async function apply(tool: string, args: Record<string, Json>, why?: string, host: Host = lintel.host) {
  const { ticket } = await lintel.rehearse(tool, args);
  return host.call('change.apply', { ...(await request()), ticket: ticket ?? '', why });
}

const comment = (why: string, host?: Host) =>
  apply('set_parameters', { elements: COLUMN, field: 'ALL_MODEL_INSTANCE_COMMENTS', value: why }, why, host);

async function open(how: object) {
  const text = JSON.stringify(sampleBuilding());
  await lintel.host.call('studio.open', { upload: randomUUID(), part: 0, parts: 1, text, ...how });
}

async function stored() {
  const names = (await readdir(folder(), { recursive: true })).filter((name) => name.endsWith('.jsonl'));
  return (await Promise.all(names.map((name) => readFile(join(folder(), name), 'utf8')))).join('');
}

beforeEach(async () => {
  await lintel.open();
  await rm(folder(), { recursive: true, force: true });
});

describe('what changed', () => {
  test('has who, the door, the reason, and both levels of what moved between them', async () => {
    const client = await lintel.pipe({ client: 'Claude Code' });
    await apply('set_constraints', { elements: COLUMN, bottom: 'Level 2', top: 'Roof' }, ' RFI 12 ', client);
    await apply('delete_elements', { elements: CORRIDOR });

    const [moved] = (await changes({ levels: ['level 2'] })).items;
    expect(moved).toMatchObject({ person: PERSON, door: 'mcp', client: 'Claude Code', why: 'RFI 12', count: 1 });
    expect(moved?.elements).toMatchObject([{ kind: 'modified', level: 'Level 2', levelBefore: 'Level 1' }]);
    expect(moved?.elements[0]?.values).toContainEqual(
      expect.objectContaining({ key: '@level', before: 'Level 1', after: 'Level 2' }),
    );
    expect(await reasons({ levels: ['Level 1'] })).toEqual([null, 'RFI 12']);
    expect(await reasons({ client: 'claude' })).toEqual(['RFI 12']);
    expect(await reasons({ doors: ['pane'], person: PERSON.toUpperCase() })).toEqual([null]);
    expect(await reasons({ person: 'nobody' })).toEqual([]);
    expect(await reasons({ from: moved?.time, to: moved?.time })).toEqual([]);
    expect(await reasons({ to: new Date(Date.parse(moved?.time ?? '') + 1).toISOString() })).toEqual(['RFI 12']);

    const doors = await changes({ categories: ['OST_Doors'], kinds: ['deleted'] });
    expect(doors).toMatchObject({ total: 1, elements: 5, byLevel: [{ name: 'Level 1', count: 5 }] });
    expect(new Set(doors.items[0]?.elements.map(({ uniqueId }) => uniqueId)).size).toBe(5);
    expect((await changes({ categories: ['Doors'], isDirectOnly: true })).total).toBe(0);
    expect((await search({ door: 'mcp', text: 'rfi' })).items).toMatchObject([{ client: 'Claude Code' }]);
  });

  test('follows a level through its renaming, and counts what is on none', async () => {
    const set = (elements: Json, field: string, value: string) =>
      apply('set_parameters', { elements, field, value }, value);
    await comment('column');
    await set(ids('1'), '@name', 'Ground');
    await set(ids('2'), '@name', 'Level 1');
    await set(ids('112'), 'ALL_MODEL_TYPE_COMMENTS', 'door type');
    expect(await reasons({ levels: ['Ground'] })).toEqual(['Ground', 'column']);
    expect(await reasons({ levels: ['Level 1'], categories: ['OST_StructuralColumns'] })).toEqual([]);
    const found = await changes({ levels: ['Ground'] });
    expect(found).toMatchObject({ offLevel: 1, levels: ['Ground', 'Level 1'], byLevel: [{ name: 'Ground' }] });
    expect(found.items[1]?.elements).toHaveLength(1);
    for (let left = 3; left > 0; left--) await lintel.host.call('studio.undo', {});
    expect(await reasons({ levels: ['Level 1'], isUndone: false })).toEqual(['column']);
  });

  test('lists at most 1,000 elements, some of each level, with their real ids and true totals', async () => {
    const columns = { filter: { category: 'OST_StructuralColumns' } };
    const { tallies } = await apply('copy_elements', { elements: columns, offset: [0, 40_000, 0], count: 25 });
    const added = tallies.find(({ kind }) => kind === 'added')?.count ?? 0;
    const found = await changes({ kinds: ['added'], elements: 1000 });
    const kept = found.items[0]?.elements ?? [];
    expect([added > 1000, found.elements, kept.length <= 1000, kept.length > 500]).toEqual([true, added, true, true]);
    expect(found.byLevel.reduce((sum, { count }) => sum + count, 0)).toBe(added);
    expect(new Set(kept.map(({ id }) => id)).size).toBe(kept.length);
    for (const { name } of found.byLevel) {
      const one = kept.findLast(({ level }) => level === name);
      const { rows } = await lintel.read('find_elements', { elements: ids(one?.id ?? ''), fields: ['@level'] });
      expect(rows[0]?.cells).toContain(name);
      const known = await lintel.host.call('model.identify', { ...(await request()), texts: [one?.uniqueId ?? ''] });
      expect(known.found[0]?.ids).toEqual([one?.id]);
    }
  });

  test('tells apart what Lintel or Revit took back, until it is redone', async () => {
    await comment('first');
    const { revision } = await comment('second');
    const undone = async () => (await changes()).items.map(({ isUndone }) => isUndone);
    await lintel.host.call('change.undo', { ...(await request()), revision });
    expect(await changes()).toMatchObject({ total: 2, undone: 1, elements: 1 });
    await lintel.host.call('studio.undo', {});
    expect(await undone()).toEqual([true, true]);
    await lintel.host.call('studio.redo', {});
    expect(await undone()).toEqual([true, false]);
    expect((await search()).items).toMatchObject([{ outcome: 'undone' }, { outcome: 'applied', door: 'pane' }]);
  });

  test('comes in pages, and a repeat with another reason is the same apply', async () => {
    for (const why of ['a', 'b']) await comment(why);
    const { ticket } = await lintel.rehearse('delete_elements', { elements: COLUMN });
    const sent = { ...(await request()), ticket: ticket ?? '' };
    expect((await problemOf(lintel.host.call('change.apply', { ...sent, why: 'x'.repeat(501) }))).code).toBe(
      'invalid-params',
    );
    const again = { ...sent, key: randomUUID() };
    for (const why of ['c', 'd']) await lintel.host.call('change.apply', { ...again, why });
    expect(await changes({ offset: 1, limit: 1 })).toMatchObject({ total: 3, items: [{ why: 'b' }] });
    expect(await reasons()).toEqual(['c', 'b', 'a']);
  });

  test.each([{ from: '2026-03-02' }, { from: '2026-02-30T00:00Z' }, { level: 'Level 2' }, { doors: ['window'] }])(
    'refuses %j',
    async (query) => expect((await problemOf(changes(query as ChangeQuery))).code).toBe('invalid-params'),
  );
});

describe('a model', () => {
  const at = (path: string, more = {}) => open({ file: { path, ...more } });
  const saveAs = (path: string) => lintel.host.call('studio.saveAs', { path });

  test('is known by its file, its central or its place in the cloud, and not by its title', async () => {
    const cloud = { project: randomUUID(), model: randomUUID() };
    const idAt = (path: string, more?: object) => at(path, more).then(modelId);
    const tower = await idAt('C:\\A\\Tower.rvt');
    expect(await idAt('c:\\a\\TOWER.rvt')).toBe(tower);
    expect(await idAt('C:\\B\\Tower.rvt')).not.toBe(tower);
    expect(await idAt('D:\\Local\\Tower_ann.rvt', { central: 'C:\\A\\Tower.rvt' })).toBe(tower);
    const inCloud = await idAt('Autodesk Docs://P/Tower.rvt', { cloud });
    expect(await idAt('Autodesk Docs://P/Renamed.rvt', { cloud })).toBe(inCloud);
    expect(await idAt('Autodesk Docs://P/Tower.rvt', { cloud: { ...cloud, model: randomUUID() } })).not.toBe(inCloud);
  });

  test('that was never saved keeps its history when it is, with no question', async () => {
    await open({ isNew: true });
    await comment('new');
    await saveAs('C:\\A\\First.rvt');
    await at('C:\\A\\First.rvt');
    expect(await changes()).toMatchObject({ items: [{ why: 'new' }], savedAs: null });
    await open({ isNew: true });
    expect(await reasons()).toEqual([]);
  });

  test('takes its history across Save As if the user says so, and only what came before', async () => {
    await at('C:\\A\\Tower.rvt');
    await comment('before');
    await saveAs('C:\\B\\Tower.rvt');
    await comment('copy');
    await at('C:\\A\\Tower.rvt');
    await comment('original, later');
    expect(await reasons()).toEqual(['original, later', 'before']);

    await at('C:\\B\\Tower.rvt');
    const { savedAs, total } = await changes();
    expect([savedAs?.place, total]).toEqual(['C:\\A\\Tower.rvt', 1]);
    for (const isCarried of [true, false, true]) {
      await lintel.host.call('journal.carry', { id: savedAs?.id ?? '', isCarried });
      expect(await reasons()).toEqual(isCarried ? ['copy', 'before'] : ['copy']);
      expect((await changes()).savedAs).toBeNull();
      expect((await lintel.host.call('journal.model', { model: await modelId() })).saves).toMatchObject([
        { isCarried },
      ]);
    }

    const client = await lintel.pipe();
    const refusal = await problemOf(client.call('journal.carry', { id: savedAs?.id ?? '', isCarried: false }));
    expect(refusal.code).toBe('not-allowed');
  });
});

test('a client’s reads share an entry, and each different failure has one, up to a limit', async () => {
  const client = await lintel.pipe({ client: 'Cursor' });
  const read = async (tool: string, args: Record<string, Json>) =>
    client.call('run.read', { ...(await request()), steps: [await lintel.step(tool, args)] });
  for (let round = 0; round < 3; round++) {
    await read('find_elements', { elements: COLUMN });
    await problemOf(read('find_elements', { elements: ids('999999') }));
  }
  await client.call('change.rehearse', {
    ...(await request()),
    label: 'Try',
    steps: [await lintel.step('delete_elements', { elements: COLUMN })],
  });
  await lintel.read('find_elements', { elements: CORRIDOR });
  expect((await search()).items).toMatchObject([
    { outcome: 'failed', door: 'mcp', client: 'Cursor', error: expect.stringContaining('999999') },
    { outcome: 'answered', request: 'find_elements, delete_elements' },
  ]);
  for (let at = 0; at < 30; at++) await problemOf(read('find_elements', { elements: ids(`9999${at}`) }));
  expect((await search()).counts).toMatchObject({ failed: 20, answered: 1 });
  expect((await lintel.host.call('journal.list', {})).total).toBe(0);
});

test('no key is kept, wherever it was typed and whatever it looks like', async () => {
  const client = await lintel.pipe();
  const token = (await runningHosts(lintel.dataFolder))[0]?.token ?? '';
  const [key, spare, pasted] = ['correct.horse(battery)staple', 'hunter2', `ghp_${'a1'.repeat(15)}`];
  const fallback = { model: 'm', endpoint: 'http://127.0.0.1:2/v1', key: spare };
  await lintel.host.call('llm.configure', { endpoint: 'http://127.0.0.1:1/v1', strong: 'm', key, fallback });
  await comment(`${token} ${key} ${spare} ${pasted} cut: ${key.slice(0, 15)}`, client);
  const evidence = { [key]: `var apiKey = "0f3a9c77d2"; // ${spare}` };
  await lintel.host.call('journal.record', { turn: 'a', run: 1, outcome: 'failed', request: key, evidence });
  await lintel.host.call('llm.forget', {});

  const text = await stored();
  for (const secret of [token, key.slice(0, 12), spare, pasted, '0f3a9c77d2']) expect(text).not.toContain(secret);
  expect(await reasons()).toEqual(['[key] [key] [key] [key] cut: [key]']);
});

test('a journal of the release before opens whole, and its changes are counted as unplaced', async () => {
  await mkdir(join(folder(), 'old'), { recursive: true });
  await copyFile(new URL('earlier-journal.jsonl', import.meta.url), join(folder(), 'old', '1.jsonl'));
  await writeFile(join(folder(), 'old', '2.jsonl'), '{"format":2,"by":"model"}\n{"by":"host"\t,"totals":[\n');
  const { items } = await search({ door: 'pane' });
  expect(items.map(({ outcome }) => outcome)).toEqual(['answered', 'undone', 'applied']);
  const [entry] = (await lintel.host.call('journal.read', { ids: [items[2]?.id ?? ''] })).items;
  expect(entry).toMatchObject({
    request: 'add a level named "Ridge" at 14 m',
    facts: [{ steps: [{ tool: 'create_levels' }], approval: { how: 'preview' } }],
    evidence: { text: expect.stringContaining('Ridge') },
  });
  expect(await changes()).toMatchObject({ total: 0, unplaced: 1 });
  expect((await changes({ categories: ['OST_Doors'] })).unplaced).toBe(0);
});
