import { expect, test } from 'vitest';
import type { Block } from '../../documents/blocks.ts';
import { cutIntoPassages } from '../../documents/clauses/cut.ts';
import { locate } from './locate.ts';
import { pageRanges } from './wording.ts';

const rows = [
  ['Use', 'Width'],
  ['Ward', '1300'],
  ['Office', '850'],
];
const blocks: Block[] = [
  { kind: 'paragraph', text: '1.1 Doors open outwards.', page: 3 },
  { kind: 'paragraph', text: '1.2 Their widths are in Table 1.1.', page: 4 },
  { kind: 'table', caption: 'Table 1.1 Widths', rows, headerRows: 1, notes: [], page: 4, rowPages: [4, 4, 5] },
];
const contents = { blocks, about: {} };
const parsed = { contents, ...cutIntoPassages(contents) };

test.each([
  [{ passage: 1 }, { blocks: [1], page: 4 }],
  [
    { table: 0, row: 1 },
    { blocks: [2], cells: ['Office', '850'], page: 5 },
  ],
  [{ clause: '1.1' }, { blocks: [0], page: 3 }],
  [{ clause: 'Table 1.1' }, { blocks: [2], page: 4 }],
  [
    { clause: '9.9', page: 7 },
    { blocks: [], page: 7 },
  ],
  [{}, { blocks: [] }],
])('%j opens at %j', (opened, located) => {
  expect(locate(parsed, { id: 'a', ...opened })).toEqual(located);
});

test('pages in a row are given as a range', () => {
  expect(pageRanges([1, 2, 3, 7, 9, 10])).toBe('1–3, 7, 9–10');
});
