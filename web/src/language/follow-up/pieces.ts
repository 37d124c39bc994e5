// A request as the pieces that a follow-up can replace: its level, its noun, its measure.
import type { Draft } from '../draft.ts';
import { exceptionsIn } from '../elements/exceptions.ts';
import { describesType, isTypeName } from '../filling/types.ts';
import { Sentence } from '../sentence.ts';
import { has, is, isLevel, signOf, type Tag } from '../tag.ts';

export type Slot =
  | 'level'
  | 'room'
  | 'grid'
  | 'element'
  | 'type'
  | 'noun'
  /** A text that a parameter holds. */
  | 'value'
  | 'property'
  | 'group'
  | 'quantity'
  | 'point'
  | 'direction'
  | 'turn'
  | 'trait'
  | 'extreme'
  | 'option'
  | 'comparison'
  /** The new value or name of a change. */
  | 'text';

export interface Piece {
  slot: Slot;
  tags: Tag[];
  start: number;
  end: number;
  key: string;
  /** It says what is done, and not to which elements. */
  isArgument: boolean;
  /** It is excepted or denied. */
  isNegated: boolean;
  /** What a quantity measures, where a word beside it says so. */
  role?: Tag;
  /** The word before it that says how it is meant: "by" 100, 改成1000, "above" Level 1. */
  lead?: Tag;
  /** With the small words that belong to it: "not on Level 1", 一层的. */
  phrase: { start: number; end: number };
  /** It is a number of times. */
  isCount: boolean;
}

export const LISTED: Slot[] = ['level', 'room', 'grid', 'element', 'noun', 'point'];

function slotOf(sentence: Sentence, tag: Tag, draft: Draft | undefined): Slot | undefined {
  const claim = draft?.claims.get(tag)?.type;
  if (draft?.sentence.isRemark(tag)) return undefined;
  if (draft?.sentence.newText.includes(tag))
    return is(tag, 'quantity') && draft.sentence.newText.length === 1 ? 'quantity' : 'text';
  if (claim === 'type' && describesType(tag)) return 'type';
  const canGroup = is(tag, 'category', 'property', 'field') || has(tag, 'type', 'family', 'category');
  if (canGroup && has(sentence.before(tag), 'group') && (!draft || claim === 'fields')) return 'group';
  if (is(tag, 'property', 'field') || (claim === 'field' && is(tag, 'unknown'))) return 'property';
  if (is(tag, 'value')) return 'value';
  if (is(tag, 'comparison') && !tag.follows && isLevel(sentence.after(tag))) return undefined;
  if (isTypeName(tag) || is(tag, 'unknown')) return 'type';
  if (is(tag, 'named')) return tag.of as Slot;
  if (is(tag, 'category')) return 'noun';
  if (has(tag, 'clockwise', 'anticlockwise')) return 'turn';
  // The 一 of 加一道墙 and the "one" of "the wide one" measure nothing.
  if (is(tag, 'quantity')) return /^(一|one)$/.test(tag.key) ? undefined : 'quantity';
  return is(tag, 'point', 'direction', 'trait', 'extreme', 'option', 'comparison') ? tag.kind : undefined;
}

function roleOf(sentence: Sentence, amount: Tag): Tag | undefined {
  const [lead, next] = [sentence.before(amount, 'is', 'to', 'than'), sentence.after(amount)];
  if (is(next, 'property') && next.isAdjective) return next;
  const before = is(lead, 'comparison', 'action') ? sentence.before(lead, 'is') : lead;
  if (is(before, 'property', 'field')) return before;
  return is(lead, 'comparison') && lead.properties ? lead : undefined;
}

function leadOf(sentence: Sentence, tag: Tag): Tag | undefined {
  const lead = sentence.before(tag);
  // "Level 2 only" says "on" as well.
  const only = [-1, 1]
    .map((step) => sentence.tags[sentence.tags.indexOf(tag) + step])
    .find((other) => other?.key === 'only');
  if (isLevel(tag) && only && !is(lead, 'comparison')) return only;
  if (isLevel(tag)) return (is(lead, 'comparison') && !lead.follows) || lead?.key === 'on' ? lead : undefined;
  const isOfAmount = /^(by|to)$/.test(lead?.key ?? '') || (is(lead, 'action') && (lead.leads || signOf(lead)));
  return is(tag, 'quantity') && isOfAmount ? lead : undefined;
}

function phraseOf({ tags }: Sentence, first: Tag, last: Tag): Piece['phrase'] {
  const isOwn = (tag: Tag): boolean =>
    tag.key === 'the' || (has(tag, 'in', 'with', 'a', 'not', 'without', 'except') && !has(tag, 'of'));
  const opening = tags[tags.slice(0, tags.indexOf(first)).findLastIndex((tag) => !isOwn(tag)) + 1] ?? first;
  const next = tags[tags.indexOf(last) + 1];
  return { start: opening.start, end: (next && has(next, 'of') ? next : last).end };
}

/** With a draft, the pieces are those of that reading. Without, they are told by their words alone. */
export function piecesOf(text: string, tags: Tag[], draft?: Draft): Piece[] {
  const sentence = new Sentence(text, tags);
  const excepted = exceptionsIn(sentence).flatMap((exception) => exception.tags);
  const pieces: Piece[] = [];
  for (const [at, tag] of tags.entries()) {
    const slot = slotOf(sentence, tag, draft);
    const last = pieces.at(-1);
    if (!slot) continue;
    const lastTag = last?.tags.at(-1);
    // In "not Level 1, Level 2" the second is what was meant.
    const isInstead = !draft && last?.isNegated && !excepted.includes(tag) && has(sentence.before(tag), 'pause');
    const isList =
      LISTED.includes(slot) && !isInstead && sentence.before(tag, 'and', 'or', 'pause', 'to', 'geometry') === lastTag;
    const isDistance = draft
      ? draft.claims.get(tag)?.type !== draft.claims.get(lastTag as Tag)?.type
      : isTypeName(lastTag);
    // "Generic 200" and "Interior Furring" are each one name.
    const isName =
      tags[at - 1] === lastTag &&
      ((last?.slot === 'type' && (slot === 'type' || (slot === 'quantity' && !roleOf(sentence, tag) && !isDistance))) ||
        (last?.slot === 'trait' && is(tag, 'unknown')) ||
        (last?.slot === 'text' && slot === 'text'));
    if (last && ((last.slot === slot && isList) || isName)) {
      last.tags.push(tag);
      Object.assign(last, {
        end: tag.end,
        phrase: phraseOf(sentence, last.tags[0] ?? tag, tag),
        key: `${last.key} ${tag.key}`,
        slot: last.slot === 'trait' ? slot : last.slot,
      });
      continue;
    }
    const claim = draft?.claims.get(tag)?.type;
    const denial = sentence.before(tag, 'is', 'in', 'with', 'a');
    pieces.push({
      slot,
      tags: [tag],
      start: tag.start,
      end: tag.end,
      key: tag.key,
      isArgument: claim !== undefined && claim !== 'elements',
      isNegated: excepted.includes(tag) || has(denial, 'not', 'without', 'former'),
      lead: leadOf(sentence, tag),
      phrase: phraseOf(sentence, tag, tag),
      isCount: has(sentence.after(tag), 'times'),
      role: slot === 'quantity' ? roleOf(sentence, tag) : undefined,
    });
  }
  return pieces;
}
