import { beforeEach, describe, expect, test } from 'vitest';
import { allPages } from '../../web/src/bridge/host.ts';
import type { Status } from '../../web/src/bridge/protocol.ts';
import { all, Contract, cells, ids, mm, problemOf } from './contract.ts';
import { house, ID, table } from './house.ts';

const lintel = new Contract();
let document: string;

beforeEach(async () => {
  document = await lintel.running.open(house());
});

describe('live choices', () => {
  test('levels, grids, rooms, categories and types', async () => {
    const { host } = lintel;
    expect((await host.call('model.levels', { document })).items).toEqual([
      { id: ID.ground, name: 'Nível 1', elevation: 0 },
      { id: ID.upper, name: '二层', elevation: 3000 },
    ]);
    expect(await host.call('model.grids', { document })).toEqual({ items: [{ id: ID.grid, name: 'A' }], total: 1 });
    expect(await host.call('model.rooms', { document, offset: 1 })).toEqual({
      items: [{ id: ID.study, name: 'Study', number: '201', level: ID.upper }],
      total: 2,
    });
    expect((await host.call('model.categories', { document })).items).toContainEqual({
      id: 'OST_Doors',
      name: 'Doors',
      count: 3,
    });
    const doors = (await host.call('model.types', { document })).items.filter((type) => type.category === 'OST_Doors');
    expect(doors.map(({ family, name, count }) => [family, name, count])).toEqual([
      ['Flush', 'Standard', 2],
      ['Glazed', 'Standard', 1],
      ['Flush', 'Wide', 0],
    ]);
    expect(await host.call('model.levels', { document, offset: 2 ** 31 - 1 })).toEqual({ items: [], total: 2 });
  });

  test('fields say their kind, scope and values', async () => {
    const fields = await allPages((offset) => lintel.host.call('model.fields', { document, offset }));
    const field = (category: string, name: string) =>
      fields.find((each) => each.category === category && each.name === name);
    expect(field('OST_Doors', 'Width')).toMatchObject({ kind: 'length', scope: 'type', values: null });
    expect(field('OST_Doors', 'Width')?.builtIn).toEqual(expect.arrayContaining(['DOOR_WIDTH', 'FAMILY_WIDTH_PARAM']));
    expect(field('OST_Doors', 'Mark')).toMatchObject({ scope: 'instance', isReadOnly: false, values: ['D1', 'D2'] });
    expect(field('OST_Walls', 'Function')).toMatchObject({ kind: 'text', values: ['Exterior', 'Interior'] });
    expect(field('OST_Rooms', 'Area')).toMatchObject({ kind: 'area', isReadOnly: true });
    expect(field('OST_Furniture', 'Cost')).toMatchObject({ key: 'name:Cost', kind: 'number', builtIn: [] });
  });

  test('a text identifies by id, IFC GUID, mark or room number', async () => {
    const texts = [ID.south, '0guid30', 'd2', '201', 'nothing', ''];
    const { found } = await lintel.host.call('model.identify', { document, texts });
    expect(found.map(({ text, by, category, ids }) => [text, by, category, ...ids])).toEqual([
      [ID.south, 'id', 'OST_Walls', ID.south],
      ['0guid30', 'id', 'OST_Doors', ID.front],
      ['d2', 'mark', 'OST_Doors', ID.back],
      ['201', 'number', 'OST_Rooms', ID.study],
    ]);
  });

  test('a plan has its level’s shapes and the grids', async () => {
    const { items } = await lintel.host.call('model.plan', { document, level: ID.upper });
    expect(items.map(({ id, level }) => [id, level])).toEqual([
      [ID.grid, null],
      [ID.partition, ID.upper],
      [ID.inner, ID.upper],
      [ID.pipe, ID.upper],
    ]);
    expect(new Set(items[1]?.loops.flat().map(([, y]) => y))).toEqual(new Set([2950, 3050]));
    expect((await problemOf(lintel.host.call('model.plan', { document, level: ID.south }))).code).toBe('unknown-name');
  });

  test('fields are read as a user sees them', async () => {
    const show = await lintel.tool('return Answer.Listing(elements, fields);', {
      elements: { type: 'elements' },
      fields: { type: 'fields', of: 'elements' },
    });
    const shown = async (elements: ReturnType<typeof ids>, ...fields: string[]) =>
      cells(await lintel.read(show({ elements, fields })));
    expect(await shown(ids(ID.south), 'Function', 'Structural', 'Base Constraint', 'width')).toEqual([
      ['Exterior', true, 'Nível 1', mm(300)],
    ]);
    expect(await shown(ids(ID.kitchen), '@name', 'Area')).toEqual([['Kitchen', { value: 12.5, unit: 'm2' }]]);
    expect(await shown(ids(ID.table), '@room', '@family', 'name:Cost', 'ROOM_AREA')).toEqual([
      ['Kitchen', 'Table', 1.5, null],
    ]);
    expect(await shown(ids(ID.partition, ID.inner, ID.pipe, ID.study), 'Level')).toEqual(Array(4).fill(['二层']));
  });

  test('a large model is counted whole, and comes in pages', async () => {
    const many = Array.from({ length: 12_000 }, (_, index) => table(1000 + index, { ALL_MODEL_MARK: 'same' }));
    document = await lintel.running.open(house(many));
    const shapes = await allPages((offset) => lintel.host.call('model.plan', { document, level: ID.ground, offset }));
    expect(new Set(shapes.filter(({ category }) => category === 'OST_Furniture').map(({ id }) => id)).size).toBe(
      12_001,
    );

    const list = await lintel.tool('return elements;', { elements: { type: 'elements' } });
    const result = await lintel.read(list({ elements: all('OST_Furniture') }));
    expect([result.total, result.elements, result.rows.length]).toEqual([12_001, 12_001, 200]);
    expect(await allPages((offset) => lintel.host.call('results.page', { result: result.id, offset }))).toHaveLength(
      12_001,
    );

    const [marked] = (await lintel.host.call('model.identify', { document, texts: ['same'] })).found;
    expect([marked?.count, marked?.ids.length]).toEqual([12_000, 200]);

    const note = await lintel.writer('foreach (var each in elements) each.LookupParameter("Comments").Set("x");', {
      elements: { type: 'elements' },
    });
    const { ticket, tallies } = await lintel.rehearse(note({ elements: all('OST_Furniture') }));
    expect(tallies).toMatchObject([{ kind: 'modified', isDirect: true, count: 12_001 }]);
    const changes = await allPages((offset) => lintel.host.call('change.page', { ticket: ticket as string, offset }));
    expect(new Set(changes.map(({ id }) => id)).size).toBe(12_001);
  });
});

describe('Studio', () => {
  test('each opening has its own token, and a faulty building leaves the open one alone', async () => {
    const parts = [
      { part: 1, text: '"}' },
      { part: 0, text: '{"title":"cut' },
    ];
    const send = (index: number) =>
      lintel.host.call('studio.open', { upload: 'u', parts: 2, part: 0, text: '', ...parts[index] });
    expect(await send(0)).toEqual({ document: null });
    expect((await problemOf(send(1))).code).toBe('invalid-building');
    expect(await lintel.running.document()).toBe(document);

    await lintel.running.open(house());
    expect((await problemOf(lintel.host.call('model.levels', { document }))).code).toBe('wrong-document');
  });

  test('a new selection is announced before the reply, even if it is as large as the last', async () => {
    const notices: Status[] = [];
    const stop = lintel.host.on('host.changed', (status) => notices.push(status));
    for (const id of [ID.south, ID.north]) {
      notices.length = 0;
      await lintel.host.call('studio.select', { elements: [id, id, '999'] });
      expect(notices.at(-1)).toMatchObject({ selected: 1, document: { title: 'Maison "Été"', lengthUnit: 'mm' } });
    }
    stop();
    expect(await lintel.host.call('studio.state', {})).toEqual({ undo: null, redo: null, selection: [ID.north] });
  });

  test('a pick waits for the user, and lets plans be read meanwhile', async () => {
    const kinds: unknown[] = [];
    const stop = lintel.host.on('studio.picking', ({ kind }) => kinds.push(kind));
    const picking = lintel.host.call('view.pick', { document, key: 'pick', kind: 'point' });
    await lintel.host.call('model.plan', { document, level: ID.upper });
    await lintel.host.call('studio.picked', { picked: { points: [[1.5, -2]], elements: [] } });
    expect(await picking).toEqual({ points: [[1.5, -2]], elements: [] });
    expect(kinds).toEqual(['point', null]);
    stop();
  });

  test.each([
    ['Esc', () => lintel.host.call('studio.picked', { picked: null })],
    ['a cancel', () => lintel.host.call('run.cancel', { key: 'a cancel' })],
    ['another model', () => lintel.running.open(house())],
  ])('%s ends a pick', async (key, end) => {
    const picking = problemOf(lintel.host.call('view.pick', { document, key, kind: 'elements' }));
    await lintel.host.call('studio.state', {});
    await end();
    expect((await picking).code).toBe('cancelled');
  });
});
