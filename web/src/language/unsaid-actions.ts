// A request with no verb that Lintel knows still has a shape: coordinates make, "Mark = 4" sets, "200 east" moves.
import { rangeEnd } from './elements/ranges.ts';
import { isColon } from './filling/free-text.ts';
import type { Sentence } from './sentence.ts';
import { has, is, type Tag } from './tag.ts';

const READING = ['list', 'count'];

function firstWord(sentence: Sentence): Tag | undefined {
  return sentence.remaining().find((tag) => !has(tag, 'filler', 'closing'));
}

/** "Mark = 4" at the start or after a colon. Elsewhere it is a condition. */
function assigns(sentence: Sentence): boolean {
  return sentence.free('property', 'field').some((field) => {
    if (
      sentence
        .free('action')
        .some((verb) => verb.start < field.start || verb.actions.includes('count') || verb.actions.length === 0)
    )
      return false;
    const sign = sentence.after(field);
    // Nobody filters one door that they have named: "D101 comment = wet", "W4 sill 900".
    const subject = sentence.before(field, 'of');
    const isOfOne = is(subject, 'named') && subject.of === 'element' && subject === firstWord(sentence);
    const isStated = (is(sign, 'comparison') && sign.is === '=') || is(sign, 'quantity') || sign?.isQuoted;
    if (isOfOne && isStated && !/[?？吗]/.test(sentence.text)) return true;
    // "Pipe 36 comment: leaking".
    if (
      isColon(sign) &&
      is(sentence.before(field), 'named', 'category') &&
      is(sentence.after(sign), 'unknown', 'value')
    )
      return true;
    return (
      is(sign, 'comparison') && sign.is === '=' && (field === firstWord(sentence) || isColon(sentence.before(field)))
    );
  });
}

function makes(sentence: Sentence): boolean {
  const first = firstWord(sentence);
  return (
    sentence.free('point').length > 0 ||
    first?.key === 'another' ||
    (is(first, 'unknown') && has(sentence.after(first), 'a'))
  );
}

/** "Sill -> 900", "“x” in its comments", "the doors need a mark". */
function mayChange(sentence: Sentence): boolean {
  const leadsToValue = sentence
    .cued('to')
    .filter((tag) => /[>→]/.test(tag.text) || !rangeEnd(sentence, sentence.before(tag)))
    .some((tag) => /[>→]/.test(tag.text) || is(sentence.before(tag), 'property', 'field', 'named', 'category'));
  const isWritten = sentence.remaining().some((tag) => tag.isQuoted && has(sentence.after(tag), 'in', 'to'));
  const isNeeded = sentence.cued('need').some((tag) => is(sentence.before(tag, 'all'), 'category', 'named'));
  return leadsToValue || ((isWritten || isNeeded) && sentence.free('property', 'field').length > 0);
}

export function unsaidActions(sentence: Sentence, lastActions?: string[]): string[] {
  if (sentence.cued('times').some(({ key }) => key === 'copies')) return ['copy'];
  if (assigns(sentence)) return ['set'];
  if (sentence.free('action').length > 0) return READING;
  if (lastActions && !READING.includes(lastActions[0] ?? '') && lastActions[0] !== 'select') return lastActions;
  if (makes(sentence)) return ['create'];
  const hasDistance = sentence.free('quantity').length + sentence.cued('vague').length > 0;
  if (hasDistance && sentence.free('direction').length > 0) return ['move'];
  return mayChange(sentence) ? [...READING, 'set'] : READING;
}
