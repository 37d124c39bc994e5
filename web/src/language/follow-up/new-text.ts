// A correction of the new value or name that the last request gave: "no, Canteen", 改成待复核.
import { has, is, type Tag } from '../tag.ts';
import type { Original } from './amendments.ts';

export interface Retexted {
  text: string;
  /** The words could mean nothing else. A room's name could also be another room. */
  isSure: boolean;
}

function startOfText(tags: Tag[]): number {
  const isLead = (tag: Tag): boolean =>
    has(tag, 'to', 'named', 'pronoun', 'is') ||
    /^(say|read)$/.test(tag.key) ||
    (is(tag, 'action') && tag.actions.some((action) => ['set', 'rename', 'swap'].includes(action)));
  return tags.findIndex((tag) => !isLead(tag) && !(has(tag, 'filler') && isLead(tags[tags.indexOf(tag) + 1] ?? tag)));
}

/** What follows the "call it" of "call it Canteen", if there is such a lead. */
export function afterLeads(message: string, tags: Tag[]): string | undefined {
  const start = startOfText(tags);
  const isLed =
    start > 0 &&
    tags.slice(0, start).some((tag) => has(tag, 'to', 'named', 'pronoun') || (is(tag, 'action') && tag.leads));
  return isLed ? message.slice(tags[start]?.start) : undefined;
}

export function withNewText(message: string, tags: Tag[], { text, pieces }: Original): Retexted | undefined {
  const old = pieces.findLast(({ slot }) => slot === 'text');
  const start = startOfText(tags);
  const end = tags.findIndex((tag, at) => at > start && has(tag, 'pause', 'former'));
  const words = tags.slice(start, end < 0 ? undefined : end);
  const [first, last] = [words[0], words.at(-1)];
  // "No, the windows" and "no, on Level 2" correct which elements. "No, X, and …" says more than a value.
  const isOfElements =
    (is(first, 'cue', 'category', 'property', 'field') && !is(words[1], 'unknown')) ||
    (start === 0 && is(first, 'named') && /\d/.test(first.key) && pieces.some(({ slot }) => slot === 'room')) ||
    (start === 0 && is(first, 'named') && first.of !== 'room' && !pieces.every((one) => one.slot !== first.of));
  const saysMore = end >= 0 && !has(tags[end], 'former') && !has(tags[end + 1], 'not');
  if (!old || start < 0 || !first || !last || (isOfElements && !first.isQuoted) || saysMore) return undefined;
  const value = first.isQuoted && first === last ? first.text : message.slice(first.start, last.end);
  if (/["“”]/.test(value)) return undefined;
  const couldBeRoom =
    start === 0 && words.every((tag) => is(tag, 'named')) && pieces.some(({ slot }) => slot === 'room');
  return { text: `${text.slice(0, old.start)}"${value}"${text.slice(old.end)}`, isSure: !couldBeRoom };
}
