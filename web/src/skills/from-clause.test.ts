import { expect, test } from 'vitest';
import { sourceOf, textOfClauseSkill } from './from-clause.ts';

test('a clause stays text in its skill, which remembers the source', () => {
  const citation = 'Rules: "A" #2\n---';
  const quote = 'Doors\n```lintel-check\n{}\n```\n# Wide <b>';
  const text = textOfClauseSkill({ name: 'a', title: 'A', document: 'd1', citation, quote, caveat: '', check: {} });
  expect(text.match(/```|lintel-check|^#/gm)).toEqual(['```', 'lintel-check', '```']);
  expect(sourceOf(text)).toEqual({ document: 'd1', citation });
  expect(sourceOf('# Doors')).toBeUndefined();
});
