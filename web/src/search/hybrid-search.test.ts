import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { HybridSearch } from './hybrid-search.ts';
import { KeywordEngine } from './keyword-engine.ts';

const RECORDS = [
  { id: 'move', texts: ['Move elements', '移动图元'] },
  { id: 'rotate', texts: ['Rotate elements', '旋转图元'] },
];
const never = () => new Promise(() => {});
const ids = (hits) => hits.map(({ id }) => id);

async function searchWith(engine) {
  const loaded = engine && { model: 'test', source: 'folder', engine: { hold: async () => {}, ...engine } };
  const search = new HybridSearch(signal({ mode: 'loading' }), new KeywordEngine(), async () => loaded);
  await search.index('tools', RECORDS);
  return search;
}

afterEach(() => vi.useRealTimers());

test.each([
  ['rotated elements', ['rotate', 'move']],
  ['rotste', ['rotate']],
  ['移动', ['move']],
  ['constructor __proto__', []],
  ['  ', []],
  [`move ${'x'.repeat(1_000_000)}`, ['move']],
])('keywords answer query %#', async (text, expected) => {
  expect(ids(await (await searchWith()).query('tools', text, 5))).toEqual(expected);
});

test('an unknown collection, or a limit of nothing, gives no hits', async () => {
  const search = await searchWith();
  expect(await search.query('other', 'move', 5)).toEqual([]);
  expect(await search.query('tools', 'move', -1)).toEqual([]);
});

test('the last call to index wins, though an earlier one is slower', async () => {
  const search = await searchWith();
  const many = Array.from({ length: 5000 }, (_, n) => ({ id: `${n}`, texts: [`move ${n}`] }));
  await Promise.all([search.index('tools', many), search.index('tools', [{ id: 'last', texts: ['move'] }])]);
  expect(ids(await search.query('tools', 'move', 5))).toEqual(['last']);
});

test('a repeated id is refused, and the collection stays as it was', async () => {
  const search = await searchWith();
  await expect(search.index('tools', [RECORDS[0], RECORDS[0]])).rejects.toThrow('two records with the id "move"');
  expect(ids(await search.query('tools', 'rotate', 5))).toEqual(['rotate']);
});

test.each([
  [1, ['rotate', 'move']],
  [0.1, ['move', 'rotate']],
])('with a share of %d embedded, meaning against keywords gives %j', async (trust, expected) => {
  const similarities = new Map(Object.entries({ move: 0.1, rotate: 0.9 }));
  const search = await searchWith({ find: async () => ({ similarities, trust }) });
  await search.settled();
  expect(ids(await search.query('tools', 'move', 5))).toEqual(expected);
});

test('a stuck worker is waited for once, and then not asked', async () => {
  const find = vi.fn(never);
  const search = await searchWith({ find });
  await search.settled();
  vi.useFakeTimers();
  const first = search.query('tools', 'move', 5);
  await vi.runAllTimersAsync();
  expect(ids(await first)).toEqual(['move']);
  expect(ids(await search.query('tools', 'rotate', 5))).toEqual(['rotate']);
  expect(find).toHaveBeenCalledOnce();
});

test('a failure during a query gives keyword hits, and ends the wait for indexing', async () => {
  const search = await searchWith({ hold: never, find: () => Promise.reject(new Error('out of memory')) });
  expect(ids(await search.query('tools', 'move', 5))).toEqual(['move']);
  await search.settled();
  expect(search.state.value).toEqual({ mode: 'keywords', reason: 'failed', detail: 'out of memory' });
});
