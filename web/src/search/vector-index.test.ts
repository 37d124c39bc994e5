import fc from 'fast-check';
import loadHnswlib from 'hnswlib-wasm/dist/hnswlib-317962d7.js';
import { expect, test, vi } from 'vitest';
import { VectorIndex } from './vector-index.ts';

// The library refuses to start outside a browser, though it needs nothing of one.
vi.stubGlobal('window', globalThis);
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
