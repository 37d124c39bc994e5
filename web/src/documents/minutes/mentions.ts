// The levels and rooms that a text calls by the model's own names, and the words in it that may be marks.
import type { Level, Room } from '../../bridge/model.ts';
import { fold, keyOf, type Token, tokenize } from '../../words/tokens.ts';

const LONGEST_NAME = 8;
/** A name that more rooms share tells nothing. */
const MOST_NAMESAKES = 3;
const MARK = /(?<![\w-])[A-Z]{1,4}[-.]?\d+(?:[-.]\d+)*[A-Za-z]?(?![\w-])|(?<=\b(?:[Dd]oor|[Ww]indow)s? )\d[\w-]*/g;

export interface Mention {
  id: string;
  label: string;
}

export function roomLabel({ name, number }: Room): string {
  return `${name} ${number}`.trim();
}

/** "Level 1" is not in "Level 1A", nor 二层 in 十二层 or 地下二层. */
function isWhole(folded: string, first: Token, last: Token): boolean {
  const [before, after] = [folded[first.start - 1] ?? '', folded[last.end] ?? ''];
  if (/^[\d一二三四五六七八九十]/.test(first.text) && /[十下负a-z]/.test(before)) return false;
  return last.kind === 'han' || !/[a-z\d]/.test(after);
}

export function mentionFinder(levels: Level[], rooms: Room[]): (text: string) => Mention[] {
  const named = new Map<string, (Level | Room)[]>();
  const add = (thing: Level | Room, ...names: string[]): void => {
    for (const key of new Set(names.map(keyOf)))
      if (/\p{L}/u.test(key) && key.length > 1) named.set(key, [...(named.get(key) ?? []), thing]);
  };
  for (const level of levels) add(level, level.name);
  for (const room of rooms) {
    const { name, number } = room;
    add(room, name);
    if (number)
      add(
        room,
        number,
        ...['room', 'rm', '房间', name].flatMap((word) => [`${word} ${number}`, `${number} ${word}`]),
        `${number} 室`,
      );
  }

  return (text) => {
    const folded = fold(text);
    const tokens = tokenize(folded).filter(({ kind }) => kind !== 'mark');
    const groups: (Level | Room)[][] = [];
    for (let at = 0; at < tokens.length; at++)
      for (let length = Math.min(LONGEST_NAME, tokens.length - at); length > 0; length--) {
        const run = tokens.slice(at, at + length);
        const [first, last, things] = [run[0], run.at(-1), named.get(run.map((token) => token.text).join(' '))];
        if (!things || !first || !last || !isWhole(folded, first, last)) continue;
        groups.push(things);
        at += length - 1;
        break;
      }

    const levelIds = groups.flat().flatMap((thing) => ('elevation' in thing ? thing.id : []));
    const meant = groups.flatMap((things) => {
      const isElsewhere = (thing: Level | Room): boolean =>
        'number' in thing && things.length > 1 && levelIds.length > 0 && !levelIds.includes(thing.level ?? '');
      const fitting = things.filter((thing) => !isElsewhere(thing));
      return fitting.length <= MOST_NAMESAKES ? fitting : [];
    });
    return [...new Set(meant)].map((thing) => ({
      id: thing.id,
      label: 'number' in thing ? roomLabel(thing) : thing.name,
    }));
  };
}

export function marksIn(text: string): string[] {
  return [...new Set(text.match(MARK))];
}
