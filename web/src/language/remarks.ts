// What is said about a request rather than in it. Only whole clauses are passed over, and only of two kinds.

import { PERSONAL } from '../words/glossary/chatter.ts';
import { LINKS } from '../words/glossary/grammar.ts';
import { isColon } from './filling/free-text.ts';
import type { Sentence } from './sentence.ts';
import { has, is, type Tag, type TagOf } from './tag.ts';

/** How a clause opens that says what the answer is for: 要下料. */
const PURPOSE = /^(要|得|好|我 要)$/;
const NARROWING = /^(only|just|ones|mean|meant|namely|ie|i e|specifically|want|need|需 要|只|仅|只 要|指|是 说)$/;

function isSmall(tag: Tag): boolean {
  return has(tag, 'filler', 'closing', 'everything', 'pronoun', 'all', 'of');
}

/** "Don't delete anything", 先别改 and "keep the rest" ask for what Lintel does anyway. */
function isRestraint(sentence: Sentence, clause: Tag[]): boolean {
  const [first, second, ...others] = clause.filter((tag) => !isSmall(tag));
  // Said of the request's own verb, it takes the request back.
  const isAskedElsewhere = (verb: TagOf<'action'>): boolean =>
    sentence
      .free('action')
      .some((other) => other !== verb && other.actions.some((action) => verb.actions.includes(action)));
  if (has(first, 'not')) return is(second, 'action') && others.length === 0 && !isAskedElsewhere(second);
  if (has(first, 'aside') && !second) return /^[别不]/.test(first?.key ?? '') && clause[0] === sentence.tags[0];
  const isOfRest = [first, second].some((tag) => has(tag, 'rest'));
  return (
    isOfRest && second !== undefined && [first, second, ...others].every((tag) => has(tag, 'rest', 'except', 'aside'))
  );
}

/** A reason, such as "I'm doing the takeoff" or "the neighbour objected", that names nothing in the model. */
function isReason(sentence: Sentence, clause: Tag[]): boolean {
  const first = clause.find((tag) => has(tag, 'remark') || !isSmall(tag));
  const opens =
    has(first, 'remark') ||
    PURPOSE.test(clause[0]?.key ?? '') ||
    clause.some(
      (tag) => has(tag, 'person') || (PERSONAL.test(tag.key) && !clause.some((other) => is(other, 'action'))),
    );
  // "The client only wants the red ones" says which elements, and a quotation is a value.
  const narrows = clause.some((tag) => tag.isQuoted || NARROWING.test(tag.key));
  // A noun may come in a reason before the request. After it, the noun may be a correction.
  const hasOtherNoun = sentence.free('category').some((tag) => tag.start > (clause.at(-1)?.start ?? 0));
  const saysNothing = (tag: Tag): boolean =>
    is(tag, 'unknown', 'action', 'boundary') ||
    (is(tag, 'category') && hasOtherNoun) ||
    has(tag, 'remark', 'about', 'geometry', 'not', 'within') ||
    (tag.kind === 'cue' && tag.cues.some((cue) => cue in LINKS));
  return opens && !narrows && clause.every(saysNothing);
}

/** "QA check: …" only heads the request. */
function passHeading(sentence: Sentence): void {
  const [first] = sentence.tags;
  const heading = first ? sentence.clauseOf(first) : [];
  const isQuestion = (tag: Tag): boolean => is(tag, 'action') && tag.actions.length === 0;
  const rest = sentence.tags.slice(heading.length + 1);
  const isWhole = rest.some((tag) => is(tag, 'action')) && rest.some((tag) => is(tag, 'category', 'named'));
  // "Site: delete the doors" may say which doors, so the heading must show itself to be one.
  const isSafe = heading.some(isQuestion) || heading.some((tag) => has(tag, 'person', 'remark'));
  if (
    isColon(sentence.tags[heading.length]) &&
    isWhole &&
    isSafe &&
    heading.every((tag) => isQuestion(tag) || is(tag, 'unknown') || has(tag, 'filler', 'in', 'a', 'person', 'remark'))
  )
    sentence.passOver(...heading);
}

/** A clause. Chinese is often typed with spaces for commas. */
function phraseOf(sentence: Sentence, tag: Tag): Tag[] {
  const clause = sentence.clauseOf(tag);
  const isBreak = (other: Tag): boolean =>
    /\p{Script=Han} \p{Script=Han}/u.test(sentence.text.slice(other.start - 2, other.start + 1));
  const start = clause.findLastIndex((other) => other.start <= tag.start && isBreak(other));
  const end = clause.findIndex((other) => other.start > tag.start && isBreak(other));
  return clause.slice(Math.max(start, 0), end < 0 ? undefined : end);
}

export function passRemarks(sentence: Sentence): void {
  passHeading(sentence);
  for (const cue of sentence.cued('not', 'except', 'aside', 'remark', 'person', 'filler')) {
    const clause = phraseOf(sentence, cue);
    // In "set comments: check on site", the clause is the value.
    const isValue = isColon(sentence.before(clause[0]));
    const hasRequest = sentence.free('action', 'option', 'category', 'property').some((tag) => !clause.includes(tag));
    if (hasRequest && !isValue && (isRestraint(sentence, clause) || isReason(sentence, clause)))
      sentence.passOver(...clause);
    else if (has(cue, 'remark') && cue !== clause[0] && !isValue) {
      // A reason may also end its clause: "… because the client asked".
      const tail = clause.slice(clause.indexOf(cue));
      if (tail.length > 1 && !tail.some((tag) => is(tag, 'action', 'category')) && isReason(sentence, tail))
        sentence.passOver(...tail);
    }
  }
}
