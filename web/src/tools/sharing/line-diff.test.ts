import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lineDiff } from './line-diff.ts';

const textOf = (lines: string[]) => lines.map((line) => `${line}\n`).join('');

test('only the lines that differ are marked', () => {
  const marked = lineDiff(textOf([...'abcde']), textOf([...'axcdfe'])).filter(({ is }) => is !== 'kept');
  expect(marked.map(({ is, text }) => `${is} ${text}`)).toEqual(['removed b', 'added x', 'added f']);
});

test('both texts can be read from their difference, however long they are', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', ''), { maxLength: 12 });
  const long = (first: string) => Array.from({ length: 2100 }, (_, at) => `${first}${at}`);
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const diff = lineDiff(textOf(before), textOf(after));
      const without = (left: string) => diff.filter(({ is }) => is !== left).map(({ text }) => text);
      expect([without('added'), without('removed')]).toEqual([before, after]);
    }),
    { seed: 7, numRuns: 300, examples: [[long('a'), long('b')]] },
  );
});
