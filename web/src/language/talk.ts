// Users say why they want a thing, and thank for it. Both readers of whole things tell that from the description here.
import { RESHAPING } from '../words/glossary/talk.ts';
import { fold } from '../words/tokens.ts';

export interface Stretch {
  start: number;
  end: number;
}

/** What a clause is made of, apart from its small words. */
export interface Makeup {
  /** Sizes, counts, points and the model's names. */
  values: number;
  /** Words that the reader has a meaning for. */
  known: number;
  unknown: number;
  /** It starts with a word such as "because". */
  isReason: boolean;
}

/** A clause with a value is never a remark, so no value is ever passed over. */
export function isRemark({ values, known, unknown, isReason }: Makeup): boolean {
  return values === 0 && (isReason ? unknown >= Math.max(known, 1) : unknown > Math.max(known, 1));
}

export const reshapes = (words: string): boolean => RESHAPING.test(fold(words));

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });

/**
 * A character may mean something alone and be only a part of another word: the 门 of 门卫, the 一 of 一起.
 * These are the dictionary's words that a reader has cut up and knows only some of.
 */
export function halfKnownWords<One extends Stretch>(
  text: string,
  found: One[],
  isUnknown: (one: One) => boolean,
): One[][] {
  if (!/\p{Script=Han}{2}/u.test(text)) return [];
  return [...segmenter.segment(text)].flatMap(({ segment, index }) => {
    const parts = found.filter(({ start, end }) => start >= index && end <= index + segment.length);
    const isCutUp = parts.length > 1 && /^\p{Script=Han}+$/u.test(segment) && parts.some(isUnknown);
    return isCutUp ? [parts] : [];
  });
}

/** The words of some stretches. Those with nothing that was read between them are quoted as one. */
export function quotesOf(text: string, stretches: Stretch[], read: Stretch[]): string[] {
  const runs: Stretch[] = [];
  for (const { start, end } of stretches.toSorted((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    if (last && !read.some((one) => one.start >= last.end && one.end <= start)) last.end = Math.max(last.end, end);
    else runs.push({ start, end });
  }
  return runs.map(({ start, end }) => text.slice(start, end));
}
