import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadHnswlib } from './graph-file.ts';
import { VectorIndex } from './vector-index.ts';

const hnswlib = await loadHnswlib();

function vectorOf(text) {
  const raw = Float32Array.from({ length: 8 }, (_, at) => Math.sin((Number(text) + 1) * (at + 1) ** 2.3));
  return raw.map((value) => value / Math.hypot(...raw));
}

function hold(index, records) {
  index.hold(records);
  for (const text of [...index.missing]) index.add(text, vectorOf(text));
}

test('after any series of replacements, the nearest records are those of an exact scan', () => {
  const texts = fc.array(fc.nat(900).map(String), { minLength: 1, maxLength: 4 });
  const collections = fc.array(fc.array(texts, { maxLength: 250, size: 'max' }), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(collections, fc.nat(2000), (versions, asked) => {
      const index = new VectorIndex(hnswlib, 8);
      const query = vectorOf(asked);
      const cosine = (text) => vectorOf(text).reduce((sum, value, at) => sum + value * query[at], 0);
      for (const version of versions) {
        hold(
          index,
          version.map((texts, id) => ({ id: `${id}`, texts })),
        );
        const exact = version.map((texts) => Math.max(...texts.map(cosine))).sort((a, b) => b - a);
        const found = index.nearest(query, 10).map((id) => index.similarity(query, id));
        expect(found).toEqual(exact.slice(0, 10).map((value) => expect.closeTo(value, 5)));
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a record with very many texts does not crowd out the others', () => {
  const index = new VectorIndex(hnswlib, 8);
  const query = vectorOf(0);
  index.hold([
    { id: 'many', texts: Array.from({ length: 600 }, (_, n) => `${n}`) },
    { id: 'far', texts: ['opposite'] },
  ]);
  for (const text of [...index.missing]) index.add(text, text === 'opposite' ? query.map((v) => -v) : vectorOf(text));
  expect(index.nearest(query, 2)).toEqual(['many', 'far']);
});

test('only new texts are embedded, and one dropped meanwhile is ignored', () => {
  const index = new VectorIndex(hnswlib, 8);
  hold(index, [{ id: 'a', texts: ['1', '2'] }]);
  index.hold([{ id: 'b', texts: ['2', '3', ' '] }]);
  index.add('1', vectorOf(1));
  expect([...index.missing]).toEqual(['3']);
  expect(index.nearest(vectorOf(1), 5)).toEqual(['b']);
  expect(index).toMatchObject({ done: 1, total: 2 });
});

test('a saved graph gives its vectors to other records, through any number of saves', () => {
  const recordsOf = (from, to) =>
    Array.from({ length: to - from }, (_, n) => ({ id: `${from + n}`, texts: [`${from + n}`] }));
  let index = new VectorIndex(hnswlib, 8);
  hold(index, recordsOf(0, 300));
  for (const from of [100, 200]) {
    index = new VectorIndex(hnswlib, 8, index.save());
    index.hold(recordsOf(from, from + 300));
    expect(index).toMatchObject({ done: 200, total: 300 });
    hold(index, recordsOf(from, from + 300));
    for (const id of [from, from + 150, from + 299]) {
      expect(index.nearest(vectorOf(id), 1)).toEqual([`${id}`]);
      expect(index.similarity(vectorOf(id), `${id}`)).toBeCloseTo(1, 5);
    }
    expect(index.nearest(vectorOf(from - 1), 300)).not.toContain(`${from - 1}`);
  }
});

test('a graph of another dimension is refused', () => {
  const index = new VectorIndex(hnswlib, 8);
  hold(index, [{ id: 'a', texts: ['1'] }]);
  expect(() => new VectorIndex(hnswlib, 16, index.save())).toThrow('16 dimensions');
});
