// What is said about a request rather than in it. Only whole clauses are passed over, and the reading shows them.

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
  if (first?.key === '不 用 改' && clause.some((tag) => has(tag, 'everything'))) return !second;
  if (has(first, 'aside') && !second) return /^[别不]/.test(first?.key ?? '') && clause[0] === sentence.tags[0];
  const isOfRest = [first, second].some((tag) => has(tag, 'rest'));
  return (
    isOfRest && second !== undefined && [first, second, ...others].every((tag) => has(tag, 'rest', 'except', 'aside'))
  );
}

function namesNothing(sentence: Sentence, clause: Tag[]): boolean {
  // "The client only wants the red ones" says which elements, and a quotation is a value.
  const narrows = clause.some((tag) => tag.isQuoted || NARROWING.test(tag.key));
  // A noun may come in a reason before the request. After it, the noun may be a correction.
  const hasOtherNoun = sentence.free('category').some((tag) => tag.start > (clause.at(-1)?.start ?? 0));
  const saysNothing = (tag: Tag): boolean =>
    is(tag, 'unknown', 'action', 'boundary') ||
    (is(tag, 'category') && hasOtherNoun) ||
    has(tag, 'remark', 'about', 'geometry', 'not', 'within', 'need') ||
    (tag.key === 'per' && tag === clause[0]) ||
    (tag.kind === 'cue' && tag.cues.some((cue) => cue in LINKS));
  return !narrows && clause.every(saysNothing);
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
  // "The client wants them deleted" is the request, unless there is another verb.
  const verbs = sentence.free('action');
  const hasOnlyVerb =
    verbs.every((verb) => clause.includes(verb)) &&
    verbs.some(({ actions }) => ['delete', 'move', 'set', 'swap', 'copy', 'rename'].includes(actions[0] ?? ''));
  return opens && !hasOnlyVerb && namesNothing(sentence, clause);
}

/**
 * What comes before a whole request: "Lease changed: …", "We're buying offcuts, so …". A bare noun or a place could
 * say which elements ("Block B: …", "In the annexe, …"), so it must show itself to be a statement.
 */
function passPreamble(sentence: Sentence): void {
  const [first] = sentence.remaining().filter((tag) => !has(tag, 'pause'));
  const clause = first ? sentence.clauseOf(first) : [];
  const rest = sentence.tags.filter((tag) => tag.start > (clause.at(-1)?.start ?? 0));
  const hasSubject = rest.some((tag) => is(tag, 'category', 'named'));
  const isWhole = hasSubject && rest.some((tag) => is(tag, 'action', 'option', 'extreme'));
  const isStatement = clause.some(
    (tag) =>
      is(tag, 'action') ||
      has(tag, 'person', 'remark', 'is', 'need') ||
      /^(了|item|note)$/.test(tag.key) ||
      PERSONAL.test(tag.key),
  );
  const isPlace =
    /^(in|on|at|within|inside|among|在|对|对 于)$/.test(first?.key ?? '') &&
    !clause.some((tag) => has(tag, 'person', 'remark'));
  // "Delete the old ones, the doors on Level 1" has its order in the first clause.
  const opensWithOrder =
    is(
      clause.find((tag) => !isSmall(tag)),
      'action',
    ) && clause.some((tag) => is(tag, 'action') && tag.actions.length > 0);
  if (isWhole && isStatement && !isPlace && !opensWithOrder && namesNothing(sentence, clause))
    sentence.passOver(...clause);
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
  passPreamble(sentence);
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
