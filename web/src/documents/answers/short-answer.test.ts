import { expect, test } from 'vitest';
import { HARBOUR, shelfOf } from './codes.fixture.ts';
import { checked } from './short-answer.ts';

const { finder, sources } = shelfOf([HARBOUR, { title: 'Harbour Town Building Code' }]);
const quotes = ['clause 2.1', 'table 2.1', 'clause 1.3'].flatMap((name) =>
  finder.find(name, sources).quotes.slice(0, 1),
);

test.each([
  ['At most 27 metres, by clause 2.1.', [1], 'shown'],
  ['不应超过27米。', [1], 'shown'],
  ['It is 1,260 mm for more than 150 people (Table 2.1).', [2], 'shown'],
  ['At most 28m.', [1], 'dropped'],
  ['At most 27 feet.', [1], 'dropped'],
  ['At most thirty metres.', [1], 'dropped'],
  ['At most one metre.', [1], 'dropped'],
  ['It needs ten doors.', [3], 'dropped'],
  ['需要两个出口。', [1], 'dropped'],
  ['不应超过三十米。', [1], 'dropped'],
  ['At most 27m, by clause 27.', [1], 'dropped'],
  ['At most 27m, as NFPA says.', [1], 'dropped'],
  ['At most 27m.', [2], 'dropped'],
  ['At most 27m.', [1, 7], 'dropped'],
  ['At most 27m.', [], 'dropped'],
  [' ', [], 'none'],
])('“%s” from quotes %j is %s', (answer, cited, verdict) => {
  expect(checked({ answer, quotes: cited }, quotes).is).toBe(verdict);
});
