import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { loadLanguage } from '../text/languages.ts';
import { language } from '../text/text.ts';
import { chipsOf } from './chips.ts';
import { clausesOf, setOf, withFilter } from './clauses.ts';
import { Names, NO_VOCABULARY } from './names.ts';

const names = new Names({
  ...NO_VOCABULARY,
  lengthUnit: 'm',
  levels: [{ id: '2', name: 'Level 2', elevation: 4000 }],
  categories: [{ id: 'OST_Doors', name: 'Doors', count: 3 }],
  fields: [{ key: 'DOOR_WIDTH', builtIn: ['DOOR_WIDTH', 'FAMILY_WIDTH_PARAM'], name: 'Width' }],
});
const doors = { category: 'OST_Doors' };
const upstairs = { level: { id: '2' } };
const wide = { field: 'FAMILY_WIDTH_PARAM', is: '>', value: { value: 900, unit: 'mm' } };

function chips(parameter, value) {
  const tool = { parameters: [{ name: 'a', title: { en: 'Title' }, ...parameter }] };
  return chipsOf({ tool, arguments: value === undefined ? {} : { a: { value, source: 'words' } } }, names);
}

afterEach(() => {
  language.value = 'en';
});

test.each([
  ['elements', { filter: { and: [doors, upstairs, wide] } }, ['Doors', 'Level 2', 'Width > 0.9 m']],
  ['elements', { filter: doors, within: { selection: true } }, ['Selection', 'Doors']],
  ['elements', { filter: { not: { or: [upstairs, wide] } } }, ['Not (Level 2 or Width > 0.9 m)']],
  ['elements', { filter: { field: 'name:Finish', is: 'empty' } }, ['Finish is empty']],
  ['elements', { ids: ['7', '8'] }, ['2 elements']],
  ['offset', [-1500, 0, 250], ['1.5 m west, 0.25 m up']],
  ['value', false, ['No']],
  ['level', { step: 0 }, ['{"step":0}']],
])('%s %j reads as %j', (type, value, texts) => {
  expect(chips({ type }, value).map(({ text }) => text)).toEqual(texts);
});

test('a default that the host will bind is shown as a rule', () => {
  expect(chips({ type: 'count', default: 1 })).toEqual([{ label: 'Title', text: '1', source: 'rule' }]);
});

test('categories are named in the pane’s language', async () => {
  await loadLanguage('zh');
  language.value = 'zh';
  expect(chips({ type: 'elements' }, { filter: { not: doors } })[0].text).toBe('排除 门');
});

test('a second level widens the first, and a test narrows it', () => {
  expect(withFilter([doors, upstairs], { level: 'Roof' })).toEqual([doors, { or: [upstairs, { level: 'Roof' }] }]);
  expect(withFilter([doors, upstairs], upstairs)).toEqual([doors, upstairs]);
  expect(withFilter([doors], wide)).toEqual([doors, wide]);
});

test('taking a set apart for editing and putting it together keeps its elements', () => {
  const all = ['1', '2', '3', '4', '5'];
  const ids = fc.record({ ids: fc.subarray(all) });
  const { set } = fc.letrec((tie) => ({
    filters: fc.array(tie('filter'), { minLength: 1, maxLength: 3 }),
    filter: fc.oneof(
      { maxDepth: 3 },
      ids,
      fc.record({ and: tie('filters') }),
      fc.record({ or: tie('filters') }),
      fc.record({ not: tie('filter') }),
    ),
    set: fc.oneof(
      { maxDepth: 3 },
      ids,
      fc.record({ filter: tie('filter'), within: tie('set') }, { requiredKeys: ['filter'] }),
    ),
  }));
  const holds = (part, id) => {
    if (part.ids) return part.ids.includes(id);
    if (part.and) return part.and.every((one) => holds(one, id));
    if (part.or) return part.or.some((one) => holds(one, id));
    return part.not ? !holds(part.not, id) : holds(part.filter, id) && (!part.within || holds(part.within, id));
  };
  const members = (one) => all.filter((id) => holds(one, id));
  fc.assert(
    fc.property(set, (one) => void expect(members(setOf(clausesOf(one)))).toEqual(members(one))),
    { seed: 2 },
  );
});
