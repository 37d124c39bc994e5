import { describe, expect, test } from 'vitest';
import { outcomeOf } from './outcome.ts';
import { wholeState } from './whole-state.ts';

const mm = (value) => ({ value, unit: 'mm' });
const rowsOf = (...rows) => rows.map((cells) => ({ cells, elements: 1 }));
const answered = (result) => ({ is: 'answered', result: { id: 'r', layout: 'none', rows: [], ...result } });
const previewing = (rehearsal) => ({
  is: 'previewing',
  rehearsal: { ticket: 't', tallies: [], changes: [], ...rehearsal },
});
const change = (fields) => ({
  kind: 'modified',
  isDirect: true,
  type: 'T',
  level: 'L',
  values: [],
  offset: null,
  after: null,
  ...fields,
});
const shows = (...changes) =>
  outcomeOf(previewing({ changes: changes.map(change) })).shows.map(({ parameter, value }) => [parameter, value]);

test.each([
  ['a count', { figure: 0 }, { value: 0 }],
  ['a measure, without the noise of feet', { figure: mm(3199.9999999999995) }, { value: 3200, unit: 'mm' }],
  ['a text', { figure: 'EI 60', layout: 'list', rows: rowsOf(['D1', 'EI 60']) }, { names: ['EI 60'] }],
  ['no value', { figure: null }, {}],
  ['a list', { layout: 'list', rows: rowsOf(['Hall', mm(1)], ['厨房', null]) }, { names: ['Hall', '厨房'] }],
  ['an empty list', { layout: 'list' }, { names: [] }],
  [
    'groups',
    { layout: 'groups', rows: rowsOf([null, null], ['Upper', mm(5)]) },
    {
      rows: [
        { label: '', value: null },
        { label: 'Upper', value: 5 },
      ],
      unit: 'mm',
    },
  ],
  [
    'groups by two fields, with their total',
    { layout: 'groups', figure: 2, rows: rowsOf(['Upper', mm(900), 2]) },
    { rows: [{ label: 'Upper / 900', value: 2 }], value: 2 },
  ],
])('an answer with %s', (_, result, fields) => {
  expect(outcomeOf(answered(result))).toStrictEqual({ outcome: 'answer', ...fields });
});

test.each([
  [
    { is: 'asking', questions: ['length', 'type', 'length'].map((about) => ({ about })) },
    { outcome: 'asks', about: ['length', 'type'] },
  ],
  [{ is: 'form' }, { outcome: 'asks', about: ['tool'] }],
  [{ is: 'declined', boundary: 'cost' }, { outcome: 'declines' }],
  [
    { is: 'failed', problem: { code: 'c', message: 'm', next: 'n' } },
    { outcome: 'error', code: 'c', message: 'm' },
  ],
  [{ is: 'discarded' }, { outcome: 'error', code: 'no-result', message: expect.stringContaining('discarded') }],
])('the state %j', (state, outcome) => {
  expect(outcomeOf(state)).toStrictEqual(outcome);
});

describe('a preview', () => {
  test('counts direct changes alone', () => {
    const tallies = [
      { kind: 'added', isDirect: true, categoryName: 'Doors', count: 2 },
      { kind: 'modified', isDirect: false, categoryName: 'Walls', count: 1 },
    ];
    expect(outcomeOf(previewing({ tallies }))).toEqual({
      outcome: 'preview',
      added: { Doors: 2 },
      modified: {},
      deleted: {},
      shows: [],
    });
  });

  test('counts new types apart from new elements', () => {
    const tallies = [
      { kind: 'added', isDirect: true, categoryName: 'Walls', count: 5, types: 1 },
      { kind: 'added', isDirect: true, categoryName: 'Doors', count: 2, types: 2 },
    ];
    const { added, addedTypes } = outcomeOf(previewing({ tallies }));
    expect({ added, addedTypes }).toEqual({ added: { Walls: 4 }, addedTypes: { Walls: 1, Doors: 2 } });
  });

  test('shows each new value once, and none of a knock-on change or a deletion', () => {
    const mark = (after) => ({ values: [{ key: 'ALL_MODEL_MARK', name: 'Mark', before: 'old', after }] });
    const changes = [
      mark('A'),
      mark('A'),
      mark(null),
      { ...mark('B'), isDirect: false },
      { ...mark('C'), kind: 'deleted' },
    ];
    expect(shows(...changes)).toEqual([
      ['Mark', 'A'],
      ['Mark', null],
    ]);
  });

  test('shows a new type and how far an element moved', () => {
    const values = [{ key: '@type', name: '类型', before: 'S', after: 'T' }];
    expect(shows({ values, offset: [250, -1e-12, 0] })).toEqual([
      ['Type', 'T'],
      ['Offset X', 250],
      ['Offset Y', 0],
      ['Offset Z', 0],
    ]);
  });

  test('shows the type, level and centre of what is added, by its body and not its swing', () => {
    const after = {
      loops: [
        [
          [0, 0],
          [900, 0],
          [900, 100],
          [800, 100],
        ],
      ],
      lines: [
        [
          [0, 0],
          [0, 900],
        ],
      ],
    };
    expect(shows({ kind: 'added', after })).toEqual([
      ['Type', 'T'],
      ['Level', 'L'],
      ['Centre X', 450],
      ['Centre Y', 50],
    ]);
  });

  test('centres what has only lines, and not what has no outline', () => {
    const added = (lines) => ({ kind: 'added', type: null, level: null, after: { loops: [], lines } });
    expect(
      shows(
        added([
          [
            [-10, 0],
            [30, 8],
          ],
        ]),
        added([]),
      ),
    ).toEqual([
      ['Centre X', 10],
      ['Centre Y', 4],
    ]);
  });
});

test('rows and changes beyond the first page are fetched', async () => {
  const rows = rowsOf(['a'], ['b'], ['c']);
  const changes = [1, 2, 3].map((x) => change({ offset: [x, 0, 0] }));
  const lists = { 'results.page r': rows, 'change.page t': changes };
  const host = {
    call: async (method, { result, ticket, offset }) => ({
      items: lists[`${method} ${result ?? ticket}`].slice(offset, offset + 2),
      total: 3,
    }),
  };
  expect((await wholeState(host, answered({ rows: rows.slice(0, 2), total: 3 }))).result.rows).toEqual(rows);
  expect((await wholeState(host, previewing({ changes: changes.slice(0, 2), total: 3 }))).rehearsal.changes).toEqual(
    changes,
  );
});
