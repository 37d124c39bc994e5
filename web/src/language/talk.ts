// Users say why they want a thing, and thank for it. Both readers of whole things tell that from the description here.

import { ABOUT_EXISTING, PERSONAL, RESHAPING, SUBJECT } from '../words/glossary/talk.ts';
import { groupsOf } from '../words/groups.ts';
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

/** A clause with a value is never a remark. */
export function isRemark({ values, known, unknown, isReason }: Makeup): boolean {
  return values === 0 && (isReason ? unknown >= Math.max(known, 1) : unknown > Math.max(known, 1));
}

export const reshapes = (words: string): boolean => RESHAPING.test(fold(words));

export const isAboutExisting = (text: string): boolean => ABOUT_EXISTING.test(fold(text));

/** A word of a request that has been read. */
export interface Word extends Stretch {
  clause: number;
  /** `known` words have a meaning, and `telling` ones also set something. A `purpose` says what the thing is for. */
  is: 'value' | 'telling' | 'known' | 'unknown' | 'denial' | 'reason' | 'purpose';
  isPassedOver: boolean;
}

/** A clause that set nothing is let go only if it shows that it is talk. */
function isTalk(words: Word[], said: string): boolean {
  const count = (...kinds: Word['is'][]): number => words.filter(({ is }) => kinds.includes(is)).length;
  if (words[0]?.is === 'reason') return SUBJECT.test(said);
  if (count('denial') > 0)
    return !/\b(?:one|there|side|corner|last|first|middle)\b|[那这一][根樘个张]|最|中间/.test(said);
  return PERSONAL.test(said) && count('known') < 2;
}

/**
 * Which passed-over words could be wishes, and so are asked about. Talk comes before a description, or gives a reason,
 * or speaks of people. An unknown word in a clause with a figure is a verb or a name, unless it ends the clause.
 */
export function wishesAmong<One extends Word>(text: string, words: One[]): One[] {
  const first = words.find(({ is }) => is === 'value')?.clause ?? 0;
  return [...groupsOf(words, ({ clause }) => clause)].flatMap(([clause, own]) => {
    const passed = own.filter(({ isPassedOver, is }) => isPassedOver && is !== 'purpose');
    const unknown = passed.filter(({ is }) => is === 'unknown');
    const start = /[^,，.。;；:：!?()（）]*$/.exec(text.slice(0, own[0]?.start))?.index;
    const said = fold(text.slice(own[0]?.is === 'reason' ? own[0].start : start, own.at(-1)?.end));
    const isSaid = own.some(({ is }) => is === 'value' || is === 'telling');
    const isReason = own[0]?.is === 'reason' && /^(?:because|since|as|因为)/.test(said);
    const reshaping = unknown.filter((one) => !isReason && reshapes(text.slice(one.start, one.end)));
    if (reshaping.length > 0) return isSaid ? reshaping : passed;
    // 读书会用 says what it is for.
    const isFor = /^用的?(?:[，。]|$)/.test(text.slice(own.at(-1)?.end));
    if (unknown.length === 0 || clause < first || isFor || isTalk(own, said)) return [];
    if (!isSaid) return passed;
    const last = own.findLastIndex(({ is }) => is !== 'unknown' && is !== 'purpose');
    const tail = unknown.filter(
      (one) => own.indexOf(one) > last && !own.some(({ is, start }) => is === 'purpose' && start < one.start),
    );
    // A Chinese word is about two characters.
    const size = tail.reduce(
      (sum, { start, end }) => sum + (/[a-z]/i.test(text.charAt(start)) ? 1 : (end - start) / 2),
      0,
    );
    return size > 1 ? tail : [];
  });
}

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
