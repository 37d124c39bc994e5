// A correction of the new value or name that the last request gave: "no, Canteen", 改成待复核.
import { NO_TEXT } from '../../words/glossary/conversation.ts';
import { keysOf } from '../../words/glossary.ts';
import { keyOf } from '../../words/tokens.ts';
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

/** "Delete it", "not sure" and "what does that do" are said to Lintel, and are no name or value. */
export function isSaidToLintel(text: string, tags: Tag[]): boolean {
  const start = Math.max(startOfText(tags), 0);
  const [first, second] = tags.slice(start).filter((tag) => !has(tag, 'filler'));
  const opensWithVerb = is(first, 'action') && !first.isQuoted;
  const isQuestion = opensWithVerb && /^(what|whats|which|where)$/.test(first.key);
  const isOrder = opensWithVerb && start === 0 && has(second, 'pronoun', 'selection');
  return (
    isQuestion ||
    isOrder ||
    keysOf(NO_TEXT).some((key) => [text, text.slice(tags[start]?.start)].map(keyOf).includes(key))
  );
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
  const isBare = tags.slice(0, start).every((tag) => has(tag, 'is', 'filler'));
  const isOfElements =
    (is(first, 'cue', 'category', 'property', 'field') && !is(words[1], 'unknown')) ||
    (isBare && is(first, 'named') && /\d/.test(first.key) && pieces.some(({ slot }) => slot === 'room')) ||
    (isBare && is(first, 'named') && first.of !== 'room' && !pieces.every((one) => one.slot !== first.of));
  // "No, 16 m" corrects a level's elevation, and not its name.
  const isMeasure =
    words.every((tag) => is(tag, 'quantity')) &&
    !tags.some((tag) => has(tag, 'named') || (is(tag, 'action') && tag.actions[0] === 'rename')) &&
    pieces.some(({ slot, isArgument }) => slot === 'quantity' && isArgument);
  const saysMore = end >= 0 && !has(tags[end], 'former') && !has(tags[end + 1], 'not');
  if (!old || start < 0 || !first || !last || (isOfElements && !first.isQuoted) || isMeasure || saysMore)
    return undefined;
  const value = first.isQuoted && first === last ? first.text : message.slice(first.start, last.end);
  if (/["“”]/.test(value) || (!first.isQuoted && isSaidToLintel(message, tags))) return undefined;
  const couldBeRoom = isBare && words.every((tag) => is(tag, 'named')) && pieces.some(({ slot }) => slot === 'room');
  const [name] = old.tags;
  const from = (is(name, 'named') && name.nameAt) || old.start;
  return { text: `${text.slice(0, from)}"${value}"${text.slice(old.end)}`, isSure: !couldBeRoom };
}
