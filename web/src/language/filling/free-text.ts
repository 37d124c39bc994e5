// Where a new value or name starts and ends when it has no quotation marks.
import type { Sentence } from '../sentence.ts';
import { has, is, type Tag } from '../tag.ts';

export function isColon(tag: Tag | undefined): boolean {
  return /^[:：]$/.test(tag?.text ?? '');
}

export function pointsAtElements(tag: Tag | undefined): boolean {
  return (is(tag, 'named', 'category') && !tag.isQuoted) || has(tag, 'selection', 'pronoun', 'everything');
}

/** Whether the request takes up its own thread again here: "… for the doors", "… and set the mark". */
function endsText(sentence: Sentence, tag: Tag): boolean {
  // "Store (north)" is a name, but a bracket with the request's own words is a note on it: "Study (room name)".
  if (/^[()（）]$/.test(tag.text))
    return is(sentence.after(tag), 'category', 'property', 'action') || has(sentence.after(tag), 'person', 'remark');
  if (
    has(tag, 'pause', 'closing', 'former', 'except') ||
    is(tag, 'point') ||
    (is(tag, 'quantity') && !sentence.isFree(tag))
  )
    return true;
  const next = sentence.after(tag, 'all', 'a', 'in', 'not');
  if (has(tag, 'and', 'with') && is(next, 'action', 'property', 'field')) return true;
  const isAboutElements = pointsAtElements(next) || is(next, 'point') || pointsAtElements(sentence.after(next));
  return has(tag, 'in', 'to', 'with', 'not', 'and') && isAboutElements;
}

/** The text after a word such as "to". Its own words may look like anything, verbs too. */
export function textAfter(sentence: Sentence, lead: Tag | undefined): Tag[] {
  const following = lead ? sentence.tags.slice(sentence.tags.indexOf(lead) + 1) : [];
  const [first, ...rest] = isColon(following[0]) ? following.slice(1) : following;
  if (!first || has(first, 'pause', 'closing') || is(first, 'point')) return [];
  const end = first.isQuoted ? 0 : rest.findIndex((tag) => endsText(sentence, tag));
  const tags = [first, ...(end < 0 ? rest : rest.slice(0, end))];
  return tags.length > 1 && /^(now|instead|too|again|了|就 行|即 可)$/.test(tags.at(-1)?.key ?? '')
    ? tags.slice(0, -1)
    : tags;
}

/** The words that could lead to a new value, the surest first: 改成, then "to". */
export function leadsOf(sentence: Sentence): Tag[] {
  const verbs = sentence.tags.filter((tag) => is(tag, 'action') && tag.leads);
  return [
    ...verbs,
    ...sentence
      .remaining()
      .filter((tag) => (has(tag, 'to') || tag.key === 'up to') && !is(sentence.before(tag), 'comparison')),
  ];
}
