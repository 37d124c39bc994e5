import { expect, test } from 'vitest';
import { newestOnly } from './newest-only.ts';

test('of the jobs that come while one runs, only the last runs, also after a failure', async () => {
  const inTurn = newestOnly();
  const first = inTurn(() => new Promise((_, reject) => setTimeout(reject, 5, 'failed')));
  await Promise.resolve();
  const later = ['wa', 'wal', 'wall'].map((text) => inTurn(async () => text));
  await expect(first).rejects.toBe('failed');
  expect(await Promise.all(later)).toEqual([undefined, undefined, 'wall']);
});
