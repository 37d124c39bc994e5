import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { openDatabase } from './database.ts';
import { VectorStore } from './vector-store.ts';

const wall = new Map([['wall', Float32Array.of(0, 1)]]);

afterEach(async () => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  await openDatabase().vectors.clear();
});

test('vectors are kept by model and text', async () => {
  await new VectorStore('one', 2).write(wall);
  expect(await new VectorStore('one', 2).read(['door', 'wall'])).toEqual(wall);
  expect(await new VectorStore('other', 2).read(['wall'])).toEqual(new Map());
});

test('a damaged vector counts as missing', async () => {
  const store = new VectorStore('one', 2);
  await store.write(new Map([...wall, ['short', Float32Array.of(1)], ['invalid', Float32Array.of(Number.NaN, 0)]]));
  expect(await store.read(['short', 'invalid', 'wall'])).toEqual(wall);
});

test('a full database loses the new vectors and still gives the old', async () => {
  const store = new VectorStore('one', 2);
  await store.write(wall);
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await store.write(new Map([['door', Float32Array.of(1, 0)]]));
  expect(await store.read(['door', 'wall'])).toEqual(wall);
});

test('a database that never answers is waited for only once', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.spyOn(indexedDB, 'open').mockReturnValue(new IDBOpenDBRequest());
  const store = new VectorStore('one', 2);
  const first = store.read(['wall']);
  await vi.runAllTimersAsync();
  expect(await first).toEqual(new Map());
  await store.write(wall);
  expect(await store.read(['wall'])).toEqual(new Map());
});
