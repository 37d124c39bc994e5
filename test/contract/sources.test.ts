// What the built-in read tools say of the parameters behind an answer, and of doors between two rooms.
import { describe, expect, test } from 'vitest';
import type { Filter } from '../../web/src/bridge/element-set.ts';
import type { Json, Result } from '../../web/src/bridge/run.ts';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { useHost } from '../support/host.ts';
import { cells } from './contract.ts';

const studio = useHost();
const of = (category: string, ...tests: Filter[]) => ({ filter: { and: [{ category }, ...tests] } }) as Json;
const [doors, ducts] = [of('OST_Doors'), of('OST_DuctCurves')];
const DIAMETER = 'RBS_CURVE_DIAMETER_PARAM';
const wide: Filter = { field: DIAMETER, is: '>', value: { value: 100, unit: 'mm' } };
const exterior: Filter = { field: 'FUNCTION_PARAM', is: '=', value: 'Exterior' };

const uses = ({ source, decidedBy = [] }: Result) => [
  source && `${source.name} ${source.withoutValue}`,
  ...decidedBy.map(({ name, withoutValue }) => `${name} ${withoutValue}`),
];

test.each<[string, Record<string, Json>, ...(string | undefined)[]]>([
  ['summarize_elements', { elements: doors, groupBy: ['@level'] }, undefined],
  ['summarize_elements', { elements: ducts, statistic: 'max', field: DIAMETER }, 'Diameter 9'],
  ['summarize_elements', { elements: doors, groupBy: ['FIRE_RATING'] }, undefined, 'Fire Rating 29'],
  ['summarize_elements', { elements: of('OST_DuctCurves', wide) }, undefined, 'Diameter 9'],
  ['summarize_elements', { elements: of('OST_DuctCurves', { not: wide }) }, undefined, 'Diameter 9'],
  ['summarize_elements', { elements: { filter: wide as Json } }, undefined, 'Diameter 9'],
  ['summarize_elements', { elements: of('OST_Doors', { host: exterior }) }, undefined, 'Function 0'],
  ['summarize_elements', { elements: of('OST_Walls', { room: '101' }) }, undefined, 'Room 52'],
  [
    'summarize_elements',
    { elements: of('OST_Walls', exterior), statistic: 'sum', field: 'CURVE_ELEM_LENGTH' },
    'Length 0',
    'Function 0',
  ],
  ['find_elements', { elements: doors }, undefined],
  ['find_elements', { elements: doors, fields: ['FIRE_RATING'] }, 'Fire Rating 29'],
  ['find_elements', { elements: ducts, sortBy: DIAMETER, limit: 1 }, 'Diameter 9'],
  ['find_elements', { elements: ducts, sortBy: DIAMETER, limit: 1, fields: ['Length'] }, 'Length 0', 'Diameter 9'],
  ['select_elements', { elements: of('OST_DuctCurves', wide) }, undefined, 'Diameter 9'],
  ['list_named', { kind: 'levels' }, 'Elevation 0'],
])('%s of %j names its parameters, and counts what had no value', async (tool, args, ...expected) => {
  expect(uses(await studio.read(tool, args))).toEqual(expected);
});

describe('doors between two rooms', () => {
  const byRoom = () => studio.read('summarize_elements', { elements: doors, groupBy: ['@room'] });
  const count = async (elements: unknown) =>
    (await studio.read('summarize_elements', { elements: elements as Json })).figure as number;

  test('each room’s group is what a filter by that room finds, and a note says why they add up to more', async () => {
    const grouped = await byRoom();
    const { items: rooms } = await studio.host.call('model.rooms', { document: await studio.document() });
    for (const { id, name, number } of rooms) {
      const row = cells(grouped).find(([label]) => label === name || label === `${name} ${number}`);
      expect(row?.[1] ?? 0, `${name} ${number}`).toBe(await count(of('OST_Doors', { room: { id } })));
    }
    const twice = grouped.rows.reduce((sum, row) => sum + row.elements, 0) - 39;
    expect(grouped.figure).toBe(39);
    expect(grouped.notes).toEqual([expect.stringContaining(`once in the total: ${twice} elements`)]);
  });

  test('a test of Room looks at both sides too, and a list says that it shows one', async () => {
    const inside = await count(of('OST_Doors', { room: 'Cafe' }));
    expect(await count(of('OST_Doors', { field: '@room', is: '=', value: 'Cafe' }))).toBe(inside);
    expect(await count(of('OST_Doors', { field: '@room', is: '!=', value: 'Cafe' }))).toBe(39 - inside);
    const { notes } = await studio.read('find_elements', { elements: doors, fields: ['@room'] });
    expect(notes).toEqual([expect.stringContaining('Between two rooms')]);
  });

  test('rooms of one name and one number are still groups of their own', async () => {
    const { total } = await byRoom();
    const building = sampleBuilding();
    for (const { category, builtIn } of building.elements)
      if (category === 'OST_Rooms') Object.assign(builtIn, { ROOM_NAME: 'Room', ROOM_NUMBER: '1' });
    await studio.open(building);
    expect((await byRoom()).total).toBe(total);
  });
});
