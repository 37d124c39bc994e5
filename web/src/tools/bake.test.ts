import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bakeFolder } from './bake.ts';
import { askedEachTime } from './baked.ts';
import { compileToolFolder } from './compile-folder.ts';
import { portable } from './portable.ts';

const source = JSON.parse(
  compileToolFolder({
    set: 'trials',
    name: 'all',
    script: 'return 1;',
    yaml: `format: 1
title: All
description: Takes everything.
effect: write
actions: create
parameters:
  elements: { type: elements, category: OST_Walls }
  field: { type: field, of: elements }
  value: { type: value, of: field }
  name: { type: text, optional: true }
  path: { type: points, min: 2 }
  turn: { type: angle, max: 90 deg, default: 45 deg }
  top: { type: level, optional: true }
  height: { type: length, optional: true, min: 1 mm, usual: [1 m, 9 m] }
oneOf: [[top, height]]`,
  }),
);
const MODEL = {
  levels: [{ id: '1', name: 'Level 1' }],
  types: [{ id: '2', name: '900', family: 'Door' }],
  rooms: [
    { id: '3', name: 'Hall', number: '1' },
    { id: '4', name: 'Store', number: '' },
    { id: '5', name: 'Store', number: '' },
  ],
};

function baked(fixed, asked = [], title = 'Mine') {
  const recipe = { source, name: 'my_tool', title, description: { en: 'Mine.' }, fixed, asked };
  return JSON.parse(compileToolFolder(bakeFolder(recipe)));
}

test('whatever is fixed comes back from the folder as it was, and the rest of the tool is unchanged', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.constantFrom('null', '007', '1 m', ' a\r\n#b'));
  const mm = fc.integer({ min: -1e9, max: 1e9 }).map((microns) => microns / 1000);
  const values = fc.record({
    elements: text.map((value) => ({ filter: { field: 'Mark', is: '=', value }, within: { selection: true } })),
    value: fc.oneof(text, mm, fc.boolean(), fc.constant(null), fc.record({ value: mm, unit: fc.constant('m2') })),
    name: text,
    path: fc.array(fc.tuple(mm, mm)),
    height: mm.map((length) => Math.round(Math.abs(length)) + 1),
  });
  const survives = fc.property(values, text, (fixed, title) => {
    const tool = baked(fixed, [], `${title}.`);
    expect(tool.parameters).toEqual(
      source.parameters.map((one) => (one.name in fixed ? { ...one, default: fixed[one.name] } : one)),
    );
    expect(tool).toMatchObject({ title: { en: `${title}.`.trim() }, actions: [], script: source.script });
  });
  fc.assert(survives, { seed: 3, numRuns: 60 });
});

test('a value asked each time loses its rule and is required, though it was optional', () => {
  const fixed = { elements: { selection: true }, field: 'Mark', value: 'A', path: [] };
  const namesAsked = (tool) => askedEachTime(tool).map(({ name }) => name);
  expect(namesAsked(baked({ ...fixed, top: 'Roof' }))).toEqual([]);
  expect(namesAsked(baked(fixed, ['name', 'turn', 'height']))).toEqual(['name', 'turn', 'top', 'height']);
});

test.each([
  ['level', { id: '1' }, 'Level 1'],
  ['type', { id: '2' }, 'Door: 900'],
  ['level', { id: '9' }, undefined],
  ['level', { step: 0 }, undefined],
  [
    'elements',
    { filter: { or: [{ room: { id: '3' } }, { not: { level: { id: '1' } } }] }, within: { selection: true } },
    { filter: { or: [{ room: 'Hall 1' }, { not: { level: 'Level 1' } }] }, within: { selection: true } },
  ],
  [
    'elements',
    { filter: { has: { host: { level: { id: '1' } } } } },
    { filter: { has: { host: { level: 'Level 1' } } } },
  ],
  ['elements', { filter: { host: { ids: ['7'] } } }, undefined],
  ['elements', { filter: { room: { id: '4' } } }, undefined],
  ['elements', { filter: { and: [{ category: 'OST_Doors' }, { not: { ids: ['7'] } }] } }, undefined],
  ['elements', { filter: { field: '@id', is: '=', value: '7' } }, undefined],
  ['elements', { filter: { category: 'OST_Doors' }, within: { result: 'r' } }, undefined],
  ['host', { ids: ['7'] }, undefined],
])('a %s given as %j is fixed as %j', (type, value, fixed) => expect(portable(type, value, MODEL)).toEqual(fixed));
