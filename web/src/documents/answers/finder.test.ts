import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HARBOUR, RIVERSIDE, shelfOf } from './codes.fixture.ts';
import { namedIn } from './naming.ts';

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

test.each([
  ['Under clause 1.3 how high is it?', '1.3'],
  ['3.1.2 平屋面', '3.1.2'],
  ['第十二条怎么说', '12'],
  ['第5章', '5'],
  ['第3次例会定了什么', undefined],
  ['第2跑楼梯多宽', undefined],
  ['What was agreed on 12.03.2026?', undefined],
  ['Is a table 2 metres long allowed?', undefined],
  ['A hall of 1200.5 m2', undefined],
])('“%s” names the clause %s', (question, number) => {
  expect(namedIn(question, sources).clause?.number).toBe(number);
});

test('a title that is an everyday word keeps a question to its document only as a source', () => {
  const { sources } = shelfOf(
    [HARBOUR, { title: 'Harbour Town Building Code', code: 'BS 1234:2020' }],
    ['Agreed.', { title: 'Minutes' }],
    ['Oak.', { title: 'Stairs' }],
  );
  const searched = (question: string) => namedIn(question, sources).sources.map(({ id }) => id);
  expect(searched('How many minutes must the stairs resist fire?')).toEqual(['d0', 'd1', 'd2']);
  expect(searched('What do the minutes say of stairs?')).toEqual(['d1']);
  expect(searched('Stairs in the harbour town building code')).toEqual(['d0']);
  expect(searched('Stairs in BS1234')).toEqual(['d0']);
});

test('a volume is told from another of its code', () => {
  const { sources } = shelfOf(
    ['One.', { code: 'Approved Document Q Volume 1' }],
    ['Two.', { code: 'Approved Document Q Volume 2' }],
  );
  expect(namedIn('Part Q vol 2, 1.1', sources).sources).toEqual(sources.slice(1));
  expect(namedIn('Part Q volume 3', sources).absent?.test('As Part Q says.')).toBe(false);
  expect(namedIn('Part Q 1.1', sources).sources).toEqual(sources);
});

test('a code that is not in force is not answered for by another, unless that speaks of it', () => {
  const { finder, sources } = shelfOf([`${HARBOUR}\n2.4 Glazing shall meet BS 6206.`, { code: 'BS 1234:2020' }]);
  const cited = (question: string) => finder.find(question, sources).quotes[0]?.clause;
  expect(cited('BS 1234 clause 2.1')).toBe('2.1');
  expect(cited('BS 9876 clause 2.1')).toBeUndefined();
  expect(cited('What is the longest travel distance in Part B?')).toBeUndefined();
  expect(cited('Must glazing meet BS 6206?')).toBe('2.4');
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
