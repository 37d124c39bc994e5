import { expect, test } from 'vitest';
import { statedFigures } from './figure-kinds.ts';

test('a space may set off the thousands of a length, but does not join a type to its size', () => {
  const lengths = (text) => statedFigures(text).flatMap(({ kind, value }) => (kind === 'length' ? [value] : []));
  expect(lengths('A rail at 1 000 mm and a landing of 1 200 mm')).toEqual([1000, 1200]);
  expect(lengths('Use type 1 200 mm blocks')).toEqual([200]);
});
