// Where a new value or name starts and ends when it has no quotation marks.
import type { Sentence } from '../sentence.ts';
import { has, is, type Tag } from '../tag.ts';

export function isColon(tag: Tag | undefined): boolean {
  return /^[:：]$/.test(tag?.text ?? '');
}

export function pointsAtElements(tag: Tag | undefined): boolean {
  return (is(tag, 'named', 'category') && !tag.isQuoted) || has(tag, 'selection', 'pronoun', 'everything');
}

function isSoftPause(tag: Tag | undefined): boolean {
  return /^[-–—()（）]$/.test(tag?.text ?? '');
}

/** Whether the request takes up its own thread again here: "… for the doors", "… where it is empty". */
function endsText(sentence: Sentence, lead: Tag, tag: Tag): boolean {
  const following = sentence.tags.slice(sentence.tags.indexOf(tag) + 1);
  const next = sentence.after(tag, 'all', 'a', 'in', 'not');
  // "Store (north)" and "Office - Manager" are names, but "Study (room name)" has a note.
  if (isSoftPause(tag)) return is(next, 'category', 'property', 'action') || has(next, 'remark', 'closing');
  // The 吧 of 水吧 and the bar of "Coffee Bar" end their names.
  if (has(tag, 'closing')) return tag.text !== '吧' || (sentence.before(tag)?.text.length ?? 0) > 1;
  if (has(tag, 'except', 'condition')) return following.length > 0;
  if (has(tag, 'pause', 'former') || is(tag, 'point') || (is(tag, 'quantity') && !sentence.isFree(tag))) return true;
  if (/^(only|just)$/.test(tag.key)) return has(following[0], 'in', 'condition');
  if (has(tag, 'and') && following.some((other) => has(other, 'to'))) return true;
  if (has(tag, 'and', 'with') && is(next, 'action', 'property', 'field')) return true;
  // "Top of Foundation" is a name where the request has said what it is about.
  const subjects = sentence.tags.filter((other) => other.start < lead.start && pointsAtElements(other));
  const isOwnNoun =
    is(next, 'category') &&
    subjects.length > 0 &&
    !subjects.some((other) => is(other, 'category') && other.ids[0] === next.ids[0]);
  if (isOwnNoun && !next.key.endsWith('s')) return false;
  const isAboutElements = pointsAtElements(next) || is(next, 'point') || pointsAtElements(sentence.after(next));
  return (has(tag, 'in', 'to', 'with', 'not', 'and') && isAboutElements) || tag.key === 'where';
}

/** The text after a word such as "to". Its own words may look like anything, verbs too. */
export function textAfter(sentence: Sentence, lead: Tag | undefined): Tag[] {
  const following = lead ? sentence.tags.slice(sentence.tags.indexOf(lead) + 1) : [];
  // The 一下 of 填一下 belongs to the verb.
  const [first, ...rest] =
    isColon(following[0]) || /^(一 )?下$/.test(following[0]?.key ?? '') ? following.slice(1) : following;
  if (!first || has(first, 'pause', 'closing') || is(first, 'point')) return [];
  const end = first.isQuoted ? 0 : rest.findIndex((tag) => endsText(sentence, lead as Tag, tag));
  const tags = [first, ...(end < 0 ? rest : rest.slice(0, end))];
  return tags.length > 1 && /^(instead|就 行|即 可)$/.test(tags.at(-1)?.key ?? '') ? tags.slice(0, -1) : tags;
}

/** Takes a text. In "TBC, architect to confirm", what looked like a remark may be its second half, so that is asked. */
export function takeText(sentence: Sentence, tags: Tag[]): void {
  sentence.take(...tags);
  sentence.newText = tags;
  const last = tags.at(-1);
  const next = sentence.after(last, 'pause');
  if (!last || !next || last.isQuoted || is(last, 'quantity') || !/^[,，;；]$/.test(sentence.after(last)?.text ?? ''))
    return;
  for (const tag of sentence.clauseOf(next).filter((other) => sentence.isRemark(other))) {
    sentence.release(tag);
    if (has(tag, 'person')) sentence.doubted.add(tag);
  }
}

/** The words that could lead to a new value, the surest first: 改成, then "to". */
export function leadsOf(sentence: Sentence): Tag[] {
  const verbs = sentence.tags.filter((tag) => is(tag, 'action') && tag.leads);
  // The "to" of "I'd like to set" comes before any verb.
  const isInfinitive = (tag: Tag): boolean =>
    tag.key === 'to' &&
    is(sentence.after(tag), 'action') &&
    !sentence.tags.some((other) => is(other, 'action') && other.start < tag.start);
  const isTo = (tag: Tag): boolean =>
    (has(tag, 'to') || tag.key === 'up to') && !is(sentence.before(tag), 'comparison') && !isInfinitive(tag);
  return [...verbs, ...sentence.remaining().filter(isTo)];
}
