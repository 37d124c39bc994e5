// Where a name alone would give the wrong elements, or hide a change.
import { expect, test } from 'vitest';
import type { Json } from '../../web/src/bridge/run.ts';
import { useHost } from '../support/host.ts';
import { ids, problemOf } from './contract.ts';
import { house, ID, table } from './house.ts';

const building = house([
  table(51, { ALL_MODEL_MARK: 'T9' }),
  table(52, { ALL_MODEL_MARK: 'T10' }),
  { id: 70, category: 'OST_DuctSystem', builtIn: {}, others: [] },
]);
building.levels.push({ id: 4, name: 'Attic', elevation: 6000, builtIn: {}, others: [] });
const lintel = useHost({ building });
const count = async (filter: Json) => (await lintel.read('summarize_elements', { elements: { filter } })).figure;

test('a change to a type of the same name shows the family', async () => {
  const { changes } = await lintel.rehearse('change_type', { elements: ids(ID.front), type: 'Glazed: Standard' });
  expect(changes[0]?.values).toContainEqual({ key: '@family', name: 'Family', before: 'Flush', after: 'Glazed' });
});

test('levels are compared by height, and marks as they are sorted', async () => {
  const walls = { category: 'OST_Walls' };
  expect(await count({ and: [walls, { field: '@level', is: '<', value: 'attic' }] })).toBe(3);
  expect(await count({ and: [walls, { field: '@level', is: '>', value: 'Nível 1' }] })).toBe(1);
  expect(await count({ field: 'ALL_MODEL_MARK', is: '>', value: 'T9' })).toBe(1);
  expect((await problemOf(count({ field: '@level', is: '>', value: 'Cellar' }))).code).toBe('unknown-name');
});

test('a category that is named is counted, though "everything" leaves it out', async () => {
  const systems = { category: 'OST_DuctSystem' };
  expect(await count(systems)).toBe(1);
  expect(await count({ or: [systems, { category: 'OST_Doors' }] })).toBe(4);
  expect(await count({ and: [{ ids: ['70'] }, { not: { category: 'OST_Doors' } }] })).toBe(0);
});
