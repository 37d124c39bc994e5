import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HARBOUR, RIVERSIDE, shelfOf } from './codes.fixture.ts';

const { finder, sources } = shelfOf(
  [HARBOUR, { title: 'Harbour Town Building Code', authority: 'HM Government', discipline: 'fire' }],
  [RIVERSIDE, { title: '江滨建筑标准', code: 'GB 59999-2020' }],
);
const first = (question: string) => finder.find(question, sources).quotes[0];

test.each([
  ['How far may someone be from a way out?', '2.1', '27m'],
  ['How narrow may the staircase of a bungalow be?', '1.1', '820mm'],
  ['How narrow may the staircase of a school be?', '1.2', '1150mm'],
  ['How high does the banister go?', '1.3', '940mm'],
  ['How far should a banister run past the steps?', '1.3', '310mm'],
  ['天台的护栏得做多高？', '3.1.2', '1.25m'],
  ['楼梯每步最高多少？', '3.1.1', '0.165m'],
  ['装了喷淋，防火分区可以多少平米？', '3.1.3', '3600m2'],
])('“%s” finds %s and marks %s', (question, clause, figure) => {
  const quote = first(question);
  expect([quote?.clause, quote?.figures.map((span) => quote.text.slice(...span))]).toEqual([clause, [figure]]);
});

test('a table answers with the row that takes in the number, its headers and its note', () => {
  const quote = first('How wide is an exit for ninety people?');
  const marked = quote?.table?.rows.flatMap(({ cells, marked }) => marked.map((column) => cells[column]));
  expect([quote?.kind, quote?.clause, marked]).toEqual(['table', '2.1', ['930']]);
  expect(quote?.text).toContain('Number of people: 41 to 150; Minimum width (mm): 930');
  expect(quote?.text).toContain('measured with the door open');
});

test.each([
  ['clause 2.1', 'clause', '2.1'],
  ['What does Table 2.1 say?', 'table', '2.1'],
  ['1.3', 'clause', '1.3'],
  ['GB 59999 第3.1.2条', 'clause', '3.1.2'],
])('“%s” finds the %s of that number', (question, kind, clause) => {
  expect(first(question)).toMatchObject({ kind, clause });
});

test.each([
  'What U-value must an exit door have?',
  'How loud may a stair be?',
  'How deep is a pond?',
  '楼梯的活荷载是多少？',
  'clause 9.9',
  'Under the ADA, how wide is a stair?',
  '',
])('“%s” has no answer', (question) => {
  expect(finder.find(question, sources).quotes).toEqual([]);
});

test('only the documents in force that pass the filters are cited', () => {
  const two = shelfOf([HARBOUR, { discipline: 'fire' }], [HARBOUR.replace('27m', '35m'), { discipline: 'energy' }]);
  const cited = (inForce = two.sources, filters = {}) => {
    const { quotes, nearest } = two.finder.find('What is the longest travel distance?', inForce, filters);
    return [...new Set([...quotes, ...nearest].map(({ id }) => id))];
  };
  expect(cited()).toEqual(['d0', 'd1']);
  expect(cited(two.sources.slice(1))).toEqual(['d1']);
  expect(cited(two.sources, { discipline: 'fire' })).toEqual(['d0']);
  expect(cited(two.sources, { discipline: 'fire', document: 'd1' })).toEqual([]);
});

test('whatever is typed, a mark lies in its sentence and a passage is quoted as printed', () => {
  const word = fc.oneof(fc.constantFrom('how wide', 'stair', '楼梯', '多高', 'table', '2.1', '(', '𠀀'), fc.string());
  const holds = fc.property(fc.array(word), (words) => {
    for (const { text, table, figures, sentence = [0, 0] } of finder.find(words.join(' '), sources).quotes) {
      for (const [start, end] of figures) expect(sentence[0] <= start && end <= sentence[1]).toBe(true);
      if (!table) expect(HARBOUR + RIVERSIDE).toContain(text);
    }
  });
  fc.assert(holds, { seed: 8, numRuns: 150 });
});
