import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bm25, highest, postingsOf } from './bm25.ts';

const RULES = [
  { weight: 3, dilution: 0.5 },
  { weight: 1, dilution: 0.75 },
];
const terms = fc.array(fc.constantFrom(...'abcdef'), { maxLength: 6 });

/** BM25F as the textbook has it. */
function plainScore(records, at, term) {
  const having = records.filter((fields) => fields.flat().includes(term)).length;
  const count = RULES.reduce((sum, { weight, dilution }, field) => {
    const lengths = records.map((fields) => fields[field].length).filter(Boolean);
    const usual = lengths.reduce((all, length) => all + length, 0) / lengths.length;
    const own = records[at][field];
    const times = own.filter((other) => other === term).length;
    return times === 0 ? sum : sum + (weight * times) / (1 - dilution + (dilution * own.length) / usual);
  }, 0);
  return (Math.log(1 + (records.length - having + 0.5) / (having + 0.5)) * count) / (count + 1.2);
}

test('a record scores, for each concept, the best of its wordings', () => {
  const wording = fc.record({ terms, weight: fc.constantFrom(0.5, 1) });
  const concepts = fc.array(fc.array(wording, { maxLength: 3 }), { maxLength: 3 });
  fc.assert(
    fc.property(fc.array(fc.tuple(terms, terms), { maxLength: 12 }), concepts, (records, query) => {
      const of =
        (at) =>
        ({ terms: said, weight }) =>
          said.reduce((sum, term) => sum + weight * plainScore(records, at, term), 0);
      const expected = records.map((_, at) =>
        query.reduce((sum, concept) => sum + Math.max(0, ...concept.map(of(at))), 0),
      );
      expect([...new Bm25(postingsOf(records, RULES)).scores(query)]).toEqual(
        expected.map((score) => expect.closeTo(score, 3)),
      );
    }),
    { seed: 5 },
  );
});

test('the highest are those of a stable sort', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(30), { maxLength: 200, size: 'max' }),
      fc.integer({ min: 1, max: 8 }),
      (scores, limit) => {
        const sorted = [...scores.keys()].filter((at) => scores[at] > 0).sort((a, b) => scores[b] - scores[a]);
        expect(highest(Float32Array.from(scores), limit)).toEqual(sorted.slice(0, limit));
      },
    ),
    { seed: 5 },
  );
});
