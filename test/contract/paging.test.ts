// Long answers, previews and lists of names can be read to their very end, and say their true totals.
import { describe, expect, test } from 'vitest';
import { allPages } from '../../web/src/bridge/host.ts';
import type { Result } from '../../web/src/bridge/run.ts';
import { largeBuilding } from '../bench/large-building.ts';
import { useHost } from '../support/host.ts';
import { all } from './contract.ts';

const SIZE = 52_000;
const building = largeBuilding(SIZE);
const studio = useHost({ building });
const idsOf = (category: string) =>
  building.elements.filter((element) => element.category === category).map(({ id }) => String(id));

const pageOf = ({ id: result }: Result, offset: number) => studio.host.call('results.page', { result, offset });
const rowsOf = (result: Result) => allPages((offset) => pageOf(result, offset));

describe('a result', () => {
  test('lists each element once, goes on from its first page, and ends', async () => {
    const doors = idsOf('OST_Doors');
    const result = await studio.read('find_elements', { elements: all('OST_Doors'), fields: ['@id'] });
    expect([result.total, result.elements]).toEqual([doors.length, doors.length]);
    expect(result.rows.length).toBeLessThan(result.total);

    const rows = await rowsOf(result);
    expect(rows.slice(0, result.rows.length)).toEqual(result.rows);
    expect(rows.map(({ cells }) => cells.at(-1)).sort()).toEqual(doors.sort());
    expect(await pageOf(result, result.total - 1)).toEqual({ items: rows.slice(-1), total: result.total });
    expect(await pageOf(result, result.total)).toEqual({ items: [], total: result.total });
  });

  test('has groups that add up to its figure, and its last row names its elements', async () => {
    const result = await studio.read('summarize_elements', { elements: all('OST_Walls'), groupBy: ['ALL_MODEL_MARK'] });
    const rows = await rowsOf(result);
    expect([result.figure, result.total, rows.length]).toEqual(Array(3).fill(idsOf('OST_Walls').length));
    const last = { result: result.id, row: result.total - 1 };
    const { figure } = await studio.read('find_elements', { elements: last, fields: ['ALL_MODEL_MARK'] });
    expect(figure).toBe(rows.at(-1)?.cells[0]);
  });
});

test('a preview has each change once, and all of them are applied', async () => {
  const walls = idsOf('OST_Walls');
  const field = 'ALL_MODEL_INSTANCE_COMMENTS';
  const rehearsal = await studio.rehearse('set_parameters', { elements: all('OST_Walls'), field, value: 'seen' });
  expect(rehearsal).toMatchObject({ total: walls.length, tallies: [{ count: walls.length }] });
  expect(rehearsal.changes.length).toBeLessThan(rehearsal.total);

  const ticket = rehearsal.ticket ?? '';
  const changes = await allPages((offset) => studio.host.call('change.page', { ticket, offset }));
  expect(changes.map(({ id }) => id)).toEqual(walls);
  expect(changes.at(-1)?.values).toMatchObject([{ key: field, before: null, after: 'seen' }]);
  expect(await studio.host.call('change.page', { ticket, offset: walls.length })).toEqual({
    items: [],
    total: walls.length,
  });

  await studio.apply(rehearsal);
  const seen = { filter: { field, is: '=', value: 'seen' } };
  expect((await studio.read('summarize_elements', { elements: seen })).figure).toBe(walls.length);
});

test('the rooms and the selection come in pages too', async () => {
  const document = await studio.document();
  const rooms = await allPages((offset) => studio.host.call('model.rooms', { document, offset }));
  expect(rooms.map(({ id }) => id)).toEqual(idsOf('OST_Rooms'));

  await studio.read('select_elements', { elements: { filter: { not: { category: 'OST_Levels' } } } });
  const { selected: total } = await studio.host.call('host.status', {});
  const selection = await allPages(async (offset) => ({
    items: (await studio.host.call('studio.state', { offset })).selection,
    total,
  }));
  expect([total, new Set(selection).size]).toEqual([SIZE, SIZE]);
});
