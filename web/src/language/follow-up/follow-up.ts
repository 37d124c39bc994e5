// Whether a message is a request of its own, or answers, corrects or repeats the one before.

import type { Json } from '../../bridge/run.ts';
import { coordinatesOf } from '../../words/coordinates.ts';
import { ORDINALS } from '../../words/glossary/grammar.ts';
import { fold } from '../../words/tokens.ts';
import { COST } from '../draft.ts';
import { type Plan, readPlan } from '../plan.ts';
import { readStep, type Surroundings, taggingsIn } from '../read-step.ts';
import type { Answers, Question } from '../reading.ts';
import { has, is, isLevel, isOfModel, meansAllOfThem, type Tag } from '../tag.ts';
import { amendments, type Original, widens } from './amendments.ts';
import { leans, rewrites, standsAlone } from './leaning.ts';
import { afterLeads, isSaidToLintel, withNewText } from './new-text.ts';
import { piecesOf } from './pieces.ts';
import { plannedAnswer } from './planned-answer.ts';
import { type Untied, untied } from './ties.ts';
import { textQuestion, typedChoice } from './typed-answer.ts';

const TAGGINGS_TRIED = 3;
const TOGETHER = /\b(together|combined)\b|加起来/i;
const WRONG_WAY = /\b(wrong|other) way\b|反了/i;
const THE_SAME = /\bsame\b|同样|一样|照[做样此]|这[样么]/;

export interface Earlier {
  text: string;
  answers: Answers;
  /** Those of its questions that are still open. */
  questions: Question[];
  /** It is a change that waits to be applied. */
  isPending: boolean;
  /** An LLM planned it. */
  isPlanned?: boolean;
  /** As they were for it, with what "those" meant then. */
  around: Surroundings;
}

export interface Request {
  text: string;
  answers: Answers;
}

export interface FollowUp {
  is: 'again' | 'correction' | 'answer' | 'new';
  /** More than one where the message could change the last request in several ways. */
  requests: Request[];
}

const questionsOf = ({ understanding }: Plan): Question[] =>
  understanding.kind === 'asks' ? understanding.questions : [];

/** Reads the last request, or what it may become, with no answers but the tool that was chosen for it. */
function readAnew(text: string, { answers, around }: Earlier): Promise<Plan> {
  return readPlan(text, 'tool' in answers ? { tool: answers.tool as Json } : {}, around);
}

const outcomeOf = ({ attempts }: Plan): string =>
  JSON.stringify(attempts.map(({ draft }) => [draft.tool.name, draft.arguments]));

/** An answer holds for as long as its question stays the same. */
function keptAnswers(answers: Answers, before: Plan, after: Plan): Answers {
  const asked = (plan: Plan, id: string): string | undefined =>
    JSON.stringify(questionsOf(plan).find((question) => question.id === id));
  return Object.fromEntries(
    Object.entries(answers).filter(([id]) => id === 'tool' || asked(before, id) === asked(after, id)),
  );
}

/** Elements for "Which elements?" or "In which host?", said as they would be in a request. */
async function elementsAnswer(
  text: string,
  { questions }: Earlier,
  around: Surroundings,
): Promise<Answers | undefined> {
  const [question, ...others] = questions.filter(
    ({ parameter }) => parameter?.type === 'elements' || parameter?.type === 'host',
  );
  if (!question || others.length > 0) return undefined;
  const { understanding, attempt } = await readStep(text, { tool: 'select_elements' }, around);
  const isSaid = understanding.kind === 'ready' && attempt?.draft.categories.length;
  return isSaid ? { [question.id]: understanding.reading.arguments.elements?.value as Json } : undefined;
}

async function directAnswer(
  message: string,
  { text, tie }: Untied,
  tags: Tag[],
  alone: Plan,
  earlier: Earlier,
  around: Surroundings,
): Promise<Answers | undefined> {
  const chosen = typedChoice(earlier.questions, message) ?? typedChoice(earlier.questions, text);
  if (chosen) return chosen;
  const planned = earlier.isPlanned && plannedAnswer(earlier.questions, text, tags, around.vocabulary);
  if (planned) return planned;
  const question = textQuestion(earlier.questions);
  const hasVerb = tags.some((tag) => is(tag, 'action'));
  if (!question) return hasVerb ? undefined : elementsAnswer(text, earlier, around);
  const quoted = tags.filter((tag) => tag.isQuoted);
  if (quoted.length === 1 && !tags.some(isOfModel)) return { [question.id]: quoted[0]?.text ?? '' };
  const isLed = has(tags[1], 'pronoun') && rewrites(tags[0]);
  const isRequest =
    (hasVerb && !isLed && tags.some((tag) => isOfModel(tag) || is(tag, 'boundary'))) || /[?？]$/.test(message);
  const isCorrection = tie === 'correction' && /[,，]/.test(message.slice(0, message.indexOf(text)));
  // "No, room 102", "except D101" and "the doors on Level 2" say which elements.
  const isOfElements =
    (isCorrection && is(tags[0], 'named', 'quantity') && /\d/.test(text)) ||
    ((has(tags[0], 'except') || /^(only|just|只)$/.test(tags[0]?.key ?? '')) && tags.slice(1).some(isOfModel)) ||
    (is(tags[0], 'option') && is(tags[1], 'property')) ||
    (alone.understanding.kind === 'ready' &&
      tags.some((tag) => is(tag, 'category')) &&
      tags.some((tag) => is(tag, 'option') || isLevel(tag)));
  // "Call it Canteen" and "to EI60" lead up to their answer, but "to be checked" is one.
  const said = tags[1]?.key === 'be' ? message : (afterLeads(text, tags) ?? (isCorrection ? text : message));
  return isRequest || isOfElements || isSaidToLintel(text, tags) ? undefined : { [question.id]: said };
}

/** The amended requests that can be wholly read, and that ask least. */
async function bestOf(
  texts: string[],
  before: Plan,
  earlier: Earlier,
  { mustBeReady, mustAskLess, mayRepeat }: Record<'mustBeReady' | 'mustAskLess' | 'mayRepeat', boolean>,
): Promise<Request[]> {
  const read = await Promise.all(
    [...new Set(texts)].map(async (text) => ({ text, plan: await readAnew(text, earlier) })),
  );
  const effectOf = ({ attempts }: Plan): string => attempts.map(({ draft }) => draft.tool.effect).join();
  const leftOverOf = ({ attempts }: Plan): string[] =>
    attempts.flatMap(({ leftOver }) => leftOver.map(({ key }) => key));
  const whole = read.filter(
    ({ plan }) =>
      effectOf(plan) === effectOf(before) &&
      // A follow-up that changes nothing, such as "no, all doors", was not understood.
      (mayRepeat || plan.understanding.kind !== 'ready' || outcomeOf(plan) !== outcomeOf(before)) &&
      leftOverOf(plan).every((key) => leftOverOf(before).includes(key)) &&
      (!mustAskLess || questionsOf(plan).length < questionsOf(before).length) &&
      (!mustBeReady || plan.understanding.kind === 'ready'),
  );
  const costOf = (plan: Plan): number => questionsOf(plan).length * COST.unclear;
  const least = Math.min(...whole.map(({ plan }) => costOf(plan)));
  const best = whole.filter(({ plan }) => costOf(plan) === least);
  return best
    .filter(({ plan }, at) => best.findIndex((other) => outcomeOf(other.plan) === outcomeOf(plan)) === at)
    .map(({ text, plan }) => ({ text, answers: keptAnswers(earlier.answers, before, plan) }));
}

/** What the last request lets a follow-up leave out: the brackets of a point, or the floor of "and the third?" */
function withUnsaidNoun(text: string, wantsPoint: boolean): string {
  if (wantsPoint && !text.startsWith('(') && coordinatesOf(fold(text))) return `(${text})`;
  const ordinal = new RegExp(`^(?:(?:on|for|the) )*(${ORDINALS.join('|')}|\\d+(?:st|nd|rd|th)|ground)$`).exec(
    fold(text),
  )?.[1];
  return ordinal ? `${ordinal} floor` : text;
}

/** "No, delete the windows" is read without its "no". "The same for the roof" is never read without its "same". */
function asNew(message: string, text: string, tags: Tag[]): string {
  const isWhole = tags.some((tag) => is(tag, 'action')) && !THE_SAME.test(message);
  return message.slice(Math.max(isWhole && text ? message.indexOf(text) : 0, 0));
}

export async function followUp(typed: string, earlier: Earlier, around: Surroundings): Promise<FollowUp> {
  const message = typed.normalize('NFC').trim();
  const { text: bare, tie } = untied(message);
  const wantsPoint = earlier.questions.some(({ about }) => about === 'point');
  const text = withUnsaidNoun(bare, wantsPoint);
  const taggings = await taggingsIn(text, around);
  const tags = taggings[0]?.tags ?? [];
  const isAsking = earlier.questions.length > 0;
  const alone = await readPlan(
    text,
    {},
    tags.some((tag) => meansAllOfThem(tag) || /^(it|them|those|its|their|它|它 们|那 些)$/.test(tag.key))
      ? around
      : { ...around, previous: undefined },
  );
  const anew: FollowUp = { is: 'new', requests: [{ text: asNew(message, text, tags), answers: {} }] };
  if (!THE_SAME.test(message) && standsAlone(alone)) return anew;
  // "Wrong way, 300" does not say which way is right.
  if (WRONG_WAY.test(message) && is(tags[0], 'quantity') && tags.length === 1) return anew;
  // "From 900" is the old value, and "300 north as well" no replacement for the first direction.
  const isOldValue = !isAsking && tags[0]?.key === 'from' && is(tags[1], 'quantity') && tags.length === 2;
  const isFurther =
    /\b(as well|too|also)\b/.test(message) && earlier.isPending && tags.some((tag) => is(tag, 'direction'));
  if (isOldValue || isFurther) return anew;
  const given = isAsking ? await directAnswer(message, { text, tie }, tags, alone, earlier, around) : undefined;
  if (given) return { is: 'answer', requests: [{ text: earlier.text, answers: { ...earlier.answers, ...given } }] };

  const before = await readAnew(earlier.text, earlier);
  const original: Original = {
    text: earlier.text,
    tags: before.attempts.flatMap(({ tagging }) => tagging.tags),
    pieces: before.attempts.flatMap(({ draft, tagging }) => piecesOf(earlier.text, tagging.tags, draft)),
    questions: isAsking ? earlier.questions : questionsOf(before),
    isAsking,
    isChange: before.attempts.some(({ draft }) => draft.tool.effect === 'write'),
  };
  const isCorrection = tie === 'correction' || tags.some(rewrites);
  const isAddition = tie === 'addition' || (tie === 'again' && tags.some(isLevel) && TOGETHER.test(text));
  const isOfOthers = tags.some((tag) => is(tag, 'category')) && tags.some((tag) => is(tag, 'action'));
  const retexted =
    isCorrection && !isOfOthers && (tie || earlier.isPending) ? withNewText(text, tags, original) : undefined;
  // "Windows?" asks the same of them.
  const isTied = tie !== undefined || (tags.length === 1 && /[?？]$/.test(message) && !original.isChange);
  const texts = retexted ? [retexted.text] : [];
  const isOnlyWider =
    !original.isChange && piecesOf(text, tags).every(({ slot }) => slot === 'option') && widens(text, original);
  if (
    !retexted?.isSure &&
    (isOnlyWider || leans({ text: message, tags, alone, before, isTied, isAsking, isPending: earlier.isPending }))
  ) {
    const { vocabulary } = around;
    const each = taggings
      .slice(0, TAGGINGS_TRIED)
      .map(({ tags }) =>
        amendments(text, original, { pieces: piecesOf(text, tags), tags, isCorrection, isAddition, vocabulary }),
      );
    // B101 may be a door or a room. After a request about a room, it is the room.
    const replacing = each.filter(
      (found) => found.length > 0 && found.every((one) => !one.startsWith(earlier.text.replace(/[\s.。?？!！]+$/, ''))),
    );
    texts.push(...(replacing.length > 0 ? replacing : each).flat());
  }
  // Words that Lintel does not know may be about anything, unless they are tied to the request.
  const isLoose = !tie && !isAsking && !isCorrection && tags.some((tag) => is(tag, 'unknown'));
  const requests = await bestOf(texts, before, earlier, {
    mustBeReady: isLoose,
    mustAskLess: isAsking && !tie && alone.understanding.kind === 'ready',
    mayRepeat: tie === 'again' && original.isChange,
  });
  if (requests.length === 0) return anew;
  if (isAsking && tie !== 'again') return { is: 'answer', requests };
  // "But keep D101" and "plus the windows" take the place of a change that waits.
  const isInstead = earlier.isPending && (isAddition || piecesOf(text, tags).every(({ isNegated }) => isNegated));
  return { is: isCorrection || !isTied || isInstead ? 'correction' : 'again', requests };
}
