import { expect, it } from 'vitest';
import type { Table } from '../blocks.ts';
import { cells, grid, lines, type Mark } from './pdf.fixture.ts';
import { read } from './read.fixture.ts';

const tables = async (...pages: Mark[][]): Promise<Table[]> =>
  (await read(...pages)).blocks.filter((block) => block.kind === 'table');
const XS = [72, 220, 320, 420];
const HEADER = ['Gate', 'Width', 'Height'];
const ROWS = [HEADER, ['Garden', '900', '1200'], ['Field', '3600', '1100'], ['Yard', '2400', '1800']];
const across = (y: number, from = 72): Mark => [from, y, 420, y];

it.each<[string, Mark[]]>([
  ['a full grid', grid(XS, 200, 4)],
  ['three rules', [across(200), across(220), across(280)]],
  ['a rule under each row', [220, 240, 260, 280].map((y) => across(y))],
  ['stripes', ['0.9 g 72 622 348 20 re f 72 582 348 20 re f 0 g']],
  ['nothing drawn', []],
  [
    'a border round the page',
    ['30 30 535 780 re S', ...grid(XS, 200, 4), ...lines(72, 150, ['Gates are of these sizes.'])],
  ],
])('reads a table with %s', async (_, drawn) => {
  const found = await tables([{ x: 72, y: 192, text: 'Table 4 Sizes of gates' }, ...drawn, ...cells(XS, 200, ROWS)]);
  expect(found).toMatchObject([{ caption: 'Table 4 Sizes of gates', rows: ROWS, headerRows: 1 }]);
});

it('repeats a merged cell over the columns and rows that it covers', async () => {
  const rows = [
    ['Gate', 'Size', ''],
    ['', 'Width', 'Height'],
    ['Field', '3000', '1100'],
    ['', '3600', '1200'],
  ];
  const rules: Mark[] = [across(200), across(220, 220), across(240), across(260, 220), across(280)];
  const uprights = XS.map((x): Mark => [x, x === 320 ? 220 : 200, x, 280]);
  expect(await tables([...rules, ...uprights, ...cells(XS, 200, rows)])).toMatchObject([
    { headerRows: 2, rows: [['Gate', 'Size', 'Size'], HEADER, ['Field', '3000', '1100'], ['Field', '3600', '1200']] },
  ]);
});

it('takes no rows for headers because a header cell is blank', async () => {
  const rows = [
    ['Gate', '', 'Height'],
    ['Field', 'For sheep', '900 mm'],
    ['', 'For cattle', '1200 mm'],
    ['Yard', 'Any', '1800 mm'],
  ];
  const rules = [across(200), across(220), across(240, 220), across(260), across(280)];
  const [table] = await tables([...rules, ...cells(XS, 200, rows)]);
  expect(table).toMatchObject({ headerRows: 1, rows: rows.with(2, ['Field', 'For cattle', '1200 mm']) });
});

it("keeps footnotes' marks from values and powers with units, and takes the caption and notes below", async () => {
  const [table] = await tables([
    ...grid(XS, 200, 2),
    ...cells(XS, 200, [HEADER, ['9m', '900', '2 h*']]),
    { x: 90, y: 230, text: '2', size: 6 },
    { x: 241, y: 230, text: '4', size: 6 },
    { x: 72, y: 254, text: 'Table 5 Small gates' },
    ...lines(72, 275, ['Note: 4. Between the posts.']),
  ]);
  expect(table).toMatchObject({
    caption: 'Table 5 Small gates',
    rows: [HEADER, ['9m²', '900 (4)', '2 h (*)']],
    notes: ['Note: 4. Between the posts.'],
  });
});

it.each([
  ['a caption and its header again', 'Table 4 Continued', [HEADER]],
  ['its header again', '', [HEADER]],
  ['neither', '', []],
])('joins a page that goes on with %s', async (_, caption, header) => {
  const more = [...header, ['Stile', '600', '']];
  const found = await tables(
    [{ x: 72, y: 692, text: 'Table 4 Sizes of gates' }, ...grid(XS, 700, 4), ...cells(XS, 700, ROWS)],
    [{ x: 72, y: 72, text: caption }, ...grid(XS, 80, more.length), ...cells(XS, 80, more)],
  );
  expect(found).toMatchObject([{ rows: [...ROWS, ['Stile', '600', '']], rowPages: [1, 1, 1, 1, 2] }]);
});

it('gives each sub-row the title that scopes it', async () => {
  const rows = [
    HEADER,
    ['1. Farms:'],
    ['a. for sheep', '900', '1000'],
    ['b. for cattle', '1200', '1400'],
    ['2. Parks', '1500', '900'],
  ];
  const [table] = await tables([...grid(XS, 200, 5), ...cells(XS, 200, rows)]);
  expect(table?.rows.map(([label]) => label)).toEqual([
    'Gate',
    '1. Farms: a. for sheep',
    '1. Farms: b. for cattle',
    '2. Parks',
  ]);
});

it('takes neither a framed paragraph nor a numbered list for a table', async () => {
  const list = ['Oil the hinges.', 'Paint the posts.', 'Test the latch.'];
  const framed = lines(80, 220, ['Every gate is looked over once a year.', 'The owner keeps a record.']);
  expect(
    await tables([...grid([72, 420], 200, 1), ...framed, ...lines(72, 300, ['1', '2', '3']), ...lines(95, 300, list)]),
  ).toEqual([]);
});
