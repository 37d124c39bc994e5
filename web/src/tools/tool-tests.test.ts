import { expect, test } from 'vitest';
import type { Result, Tally } from '../bridge/run.ts';
import { compareChanges, compareResult } from './compare-result.ts';
import { compileToolTests } from './tool-tests.ts';

const compile = (written: string) =>
  compileToolTests({ set: 'a', name: 'b', yaml: `format: 1\ntests:\n  - { name: t, ${written} }` }).tests[0];

const RESULT: Result = {
  id: '1',
  figure: { value: 2400.2, unit: 'mm' },
  layout: 'groups',
  columns: [{ key: '@type', name: 'Type' }],
  rows: [
    { cells: ['300mm', 2], elements: 2 },
    { cells: [null, 1], elements: 1 },
  ],
  total: 2,
  elements: 3,
  notes: ['One was left out.'],
};
const differences = (written: string) => compareResult(compile(`expect: { ${written} }`).steps[0].expect, RESULT);

test('a test becomes the steps of one run, in the units of the wire', () => {
  expect(
    compile('before: { tool: c }, arguments: { n: 1 }, after: { tool: d, expect: { figure: 2 m } }').steps,
  ).toEqual([
    { tool: 'c', arguments: {} },
    { tool: 'b', arguments: { n: 1 } },
    { tool: 'd', arguments: {}, expect: { figure: { value: 2000, unit: 'mm' } } },
  ]);
  expect(compile('before: [{ tool: c }], refuses: too short').refuses).toEqual({ step: 1, message: 'too short' });
});

test.each([
  ['arguments: {}', 'a/b/tests.yaml:3: tests.0: A test has either refuses'],
  ['refuses: x, changes: {}', 'A test has either refuses'],
  ['expect: {}', 'tests.0.expect: It expects nothing.'],
  ['expect: { figur: 1 }', 'tests.0.expect.figur: There is no such key.'],
])('a test with %s, which could not fail, is refused', (written, message) => {
  expect(() => compile(written)).toThrow(message);
});

test('a result that fits has no differences', () => {
  const all = "figure: 2.4 m, rows: [[300mm], [null, 1]], hasRows: [[300mm, 2]], columns: ['@type'], note: left out";
  expect(differences(all)).toEqual([]);
});

test.each([
  ['figure: 2401 mm', 'figure: expected 2401 mm, but got 2400.2 mm'],
  ['figure: 2400.2', 'figure: expected 2400.2, but got 2400.2 mm'],
  ['figure: 2400.2 m2', 'figure: expected 2400.2 m2, but got 2400.2 mm'],
  ['figure: null', 'figure: expected null, but got 2400.2 mm'],
  ['rows: [[300mm]]', 'rows: expected [[300 mm]], but got [["300mm", 2], [null, 1]]'],
  ['hasRows: [[null, 2]]', 'hasRows: expected [null, 2], but got [[null, 1]]'],
  ['elements: 0', 'elements: expected 0, but got 3'],
  ['withoutValue: 0', 'withoutValue: expected 0, but got nothing'],
  ['note: pinned', 'note: expected "pinned", but got ["One was left out."]'],
])('%s differs', (written, message) => expect(differences(written)).toEqual([message]));

test('changes are the direct ones, and none may be left out', () => {
  const tallies: Tally[] = [
    { kind: 'added', isDirect: true, category: 'OST_Doors', categoryName: 'Doors', count: 2 },
    { kind: 'modified', isDirect: false, category: 'OST_Walls', categoryName: 'Walls', count: 1 },
  ];
  expect(compareChanges({ added: { OST_Doors: 2 } }, tallies)).toEqual([]);
  expect(compareChanges({}, tallies)).toEqual(['changes.added: expected none, but got 2 OST_Doors']);
});
