// From one step of a request to a reading, a few questions, or a refusal.
import type { ElementSet } from '../bridge/element-set.ts';
import type { Identified } from '../bridge/model.ts';
import { ProblemError } from '../bridge/problem.ts';
import type { Json } from '../bridge/run.ts';
import type { Tool } from '../bridge/tool.ts';
import { type Attempt, attempt } from './attempt.ts';
import { toolChoices } from './choices.ts';
import { COST, type Present, type Situation } from './draft.ts';
import { attemptPhrased } from './phrased/attempt-phrased.ts';
import { isCredible, nearMiss, PhrasedReader } from './phrased/choosing.ts';
import type { Answers, Boundary, OfficeTerm, PastJob, Question, Understanding, Vocabulary } from './reading.ts';
import { rivalQuestion, rivalsOf } from './rivals.ts';
import { has, is, isOfModel, meansAllOfThem, type Tag } from './tag.ts';
import { identifiersIn } from './tagging/spans.ts';
import { type Tagger, type Tagging, taggerOf } from './tagging/taggings.ts';
import { toolsWorthTrying } from './verbs.ts';

const LONGEST_REQUEST = 1000;
const TOOLS_OFFERED = 5;
/** "Find a restaurant" and "make coffee" have these verbs too. */
const EVERYDAY_ACTIONS = ['count', 'sum', 'list', 'describe', 'create', 'set', 'select'];

/** What understanding needs to know of the open model and the tools. */
export interface Surroundings extends Pick<Situation, 'ofLastStep' | 'lastActions'> {
  vocabulary: Vocabulary;
  tools: Tool[];
  /** Read apart from `tools`, and only where those make no sense of a request. */
  sequences?: Tool[];
  /** Newest first. */
  pastJobs?(): Promise<PastJob[]>;
  /** The tools nearest a request in meaning, best first. */
  nearest(text: string): Promise<Tool[]>;
  identify(texts: string[]): Promise<Identified[]>;
  /** How many elements a set has, and of which categories; `undefined` if it has none. */
  count(set: ElementSet): Promise<Present | undefined>;
  hasSelection: boolean;
  /** The elements of the last answer or change. */
  previous?: ElementSet;
  officeTerms?: OfficeTerm[];
}

async function situationOf(taggings: Tagging[], answers: Answers, around: Surroundings): Promise<Situation> {
  const mayPoint = taggings.some(
    ({ tags }) => tags.some((tag) => has(tag, 'pronoun', 'selection') || meansAllOfThem(tag)) || !tags.some(isOfModel),
  );
  const answeredSet = around.tools
    .flatMap((tool) => tool.parameters)
    .map(({ name, type }) => (type === 'elements' ? answers[`argument:${name}`] : undefined))
    .find(Boolean) as ElementSet | undefined;
  const [selection, previous, answered] = await Promise.all([
    around.hasSelection ? around.count({ selection: true }) : undefined,
    mayPoint && around.previous ? around.count(around.previous) : undefined,
    answeredSet && around.count(answeredSet),
  ]);
  const { vocabulary, ofLastStep, lastActions } = around;
  const followsRequest = around.previous !== undefined;
  return { vocabulary, answers, selection, previous, followsRequest, answered, ofLastStep, lastActions };
}

/** "Cost" is no boundary in a request that was wholly read, nor in a name or comment that is being set. */
function boundaryOf(best: Attempt | undefined, tags: Tag[]): Boundary | undefined {
  if (best?.leftOver.length === 0) return undefined;
  // "It goes out to tender, so add revision 2" is an order all the same.
  if (best?.isPhrased && best.draft.tool.effect !== 'read' && best.draft.claims.size > 0) return undefined;
  const texts = Object.values(best?.draft.arguments ?? {}).map(({ value }) => (typeof value === 'string' ? value : ''));
  const isOfType = (tag: Tag): boolean => best?.draft.claims.get(tag)?.type === 'type';
  // A study is work that a tool could do one day, whatever its subject.
  const isStudy = tags.some((tag) => is(tag, 'action') && tag.actions.includes('simulate'));
  return tags
    .filter(
      (tag) =>
        !isOfType(tag) &&
        !(best?.isPhrased && best.draft.sentence.isRemark(tag)) &&
        !(isStudy && is(tag, 'boundary') && tag.boundary === 'analysis') &&
        !texts.some((text) => text.includes(tag.text)),
    )
    .find((tag) => is(tag, 'boundary'))?.boundary;
}

/** Whether even the best attempt is only what Lintel falls back on: a list, with the real verb left over. */
function isForNoTool({ draft, tagging: { tags }, leftOver }: Attempt, tools: Tool[]): boolean {
  const { sentence, tool, questions } = draft;
  const isEmpty = tags.every((tag) => tag.kind === 'cue' || (is(tag, 'action') && tag.actions.length === 0));
  if (isEmpty && !tags.some((tag) => has(tag, 'pronoun', 'selection', 'type', 'family', 'category'))) return true;
  // "Put the ducts on a new workset" and "tag the doors" have a verb that writes, and no parameter.
  const isOfNoTool = (tag: Tag): boolean =>
    is(tag, 'action') &&
    !sentence.isRemark(tag) &&
    !(sentence.newText.includes(tag) && draft.fields.size > 0) &&
    tag.actions.some((action) => !tools.some(({ actions }) => actions.includes(action)));
  if (
    (leftOver.some(isOfNoTool) && sentence.newText.length === 0) ||
    (tags.some(isOfNoTool) && questions.some(({ about }) => about === 'parameter'))
  )
    return true;
  if (leftOver.length === 0) return false;
  if (
    !tags.some(isOfModel) &&
    draft.categories.length === 0 &&
    (tool.effect !== 'write' ||
      ((EVERYDAY_ACTIONS.includes(tool.actions[0] ?? '') || tags.some(({ key }) => /^goe?s?$/.test(key))) &&
        leftOver.some((tag) => is(tag, 'unknown'))))
  )
    return true;
  const isAsked = tags.some((tag) => is(tag, 'action') && (tag.actions.length === 0 || !sentence.isFree(tag)));
  const opensWithUnknown =
    is(
      tags.find((tag) => !has(tag, 'filler', 'closing')),
      'unknown',
    ) && tool.effect !== 'write';
  return !isAsked && (opensWithUnknown || leftOver.some((tag) => is(tag, 'action')));
}

/** No tool was asked for: the request is about something else, or about something that no tool does. */
async function withoutTool(text: string, tags: Tag[], around: Surroundings): Promise<Understanding> {
  const isVerb = (tag: Tag): boolean => is(tag, 'action') && tag.actions.length > 0;
  const isOfDrawing = (tag: Tag): boolean =>
    is(tag, 'action') && !tag.isParticiple && tag.actions.some((action) => !EVERYDAY_ACTIONS.includes(action));
  const isAboutWork =
    tags.some(
      (tag) =>
        isOfModel(tag) || isOfDrawing(tag) || (is(tag, 'property') && /^(area|volume|elevation)$/.test(tag.property)),
    ) ||
    (tags.some(isVerb) && tags.some((tag) => is(tag, 'property', 'field')) && tags.some((tag) => has(tag, 'to'))) ||
    (tags.some(isVerb) && !tags.some((tag) => is(tag, 'unknown')));
  // "Yes" and "no, 1000 or more" are on the topic, and only say too little.
  const isForeign = tags.some((tag) => is(tag, 'unknown') && !/^(yes|yep|yeah|way|apply|对|是 的)$/.test(tag.key));
  if (!isAboutWork) return { kind: 'declines', boundary: isForeign ? 'off-topic' : 'unclear' };
  const choices = toolChoices((await around.nearest(text)).slice(0, TOOLS_OFFERED));
  const offered = choices.length > 0 ? choices : toolChoices(around.tools);
  return { kind: 'asks', questions: [{ id: 'tool', about: 'tool', reason: 'no-tool', choices: offered }] };
}

function leftOverQuestion({ draft, leftOver }: Attempt): Question {
  const words = leftOver.map((tag) => tag.text).join(' … ');
  const [first] = leftOver;
  const isParameter =
    is(first, 'property', 'field') ||
    has(first, 'group') ||
    (is(first, 'unknown') && has(draft.sentence.after(leftOver.findLast((tag) => is(tag, 'unknown'))), 'is')) ||
    has(draft.sentence.before(first), 'group');
  const isLevel = leftOver.some((tag) => is(tag, 'named') && tag.of === 'level');
  const about = isLevel ? 'level' : isParameter ? 'parameter' : draft.takes('elements') ? 'elements' : 'tool';
  const choices = [{ value: true, label: { phrase: 'go-on' } as const }];
  return { id: 'left-over', about, reason: 'left-over', words, choices };
}

/** Asks where the wording promised another number of elements than there are. */
async function checkPromise({ draft }: Attempt, around: Surroundings): Promise<void> {
  const parameter = draft.promised?.parameter ?? draft.tool.parameters.find(({ type }) => type === 'elements');
  const set = parameter && draft.arguments[parameter.name]?.value;
  if (!parameter || !set || !draft.promised || draft.situation.answered || JSON.stringify(set).includes('{"step":'))
    return;
  const count = (await around.count(set as ElementSet))?.count ?? 0;
  if (count === draft.promised.count || count === 0) return;
  delete draft.arguments[parameter.name];
  const choices = [{ value: set as Json, label: { phrase: 'all-that-fit', count } as const }];
  draft.askFor(parameter, { reason: 'several', words: draft.promised.words, choices });
}

/** "Level 2 windows sill 900" could be a question or an order. If no window has that sill, it is hardly a question. */
async function findsNothingUnasked({ draft, tagging }: Attempt, around: Surroundings): Promise<boolean> {
  const { tool, tested, questions, sentence } = draft;
  const set = draft.arguments[tool.parameters.find(({ type }) => type === 'elements')?.name ?? '']?.value;
  const isAsked =
    tagging.tags.some((tag) => is(tag, 'action') || has(tag, 'with', 'without', 'empty', 'of')) ||
    /[?？]/.test(sentence.text);
  if (tool.effect !== 'read' || isAsked || !set || tested.length === 0 || questions.length > 0) return false;
  return (await around.count(set as ElementSet)) === undefined;
}

export interface Step {
  understanding: Understanding;
  /** Absent where no tool was asked for. */
  attempt?: Attempt;
}

async function taggerFor(text: string, around: Surroundings): Promise<Tagger> {
  if (text.length > LONGEST_REQUEST) {
    const message = `The request has ${text.length} characters, and Lintel reads up to ${LONGEST_REQUEST}.`;
    throw new ProblemError({ code: 'too-large', message, next: 'Ask for one thing at a time.' });
  }
  const identifiers = identifiersIn(text);
  const identified = identifiers.length > 0 ? await around.identify(identifiers) : [];
  return taggerOf(text, around.vocabulary, identified, around.officeTerms);
}

export async function taggingsIn(text: string, around: Surroundings): Promise<Tagging[]> {
  return (await taggerFor(text, around))();
}

export async function readStep(text: string, answers: Answers, around: Surroundings): Promise<Step> {
  const tagger = await taggerFor(text, around);
  const taggings = tagger();
  const situation = await situationOf(taggings, answers, around);
  const chosen = around.tools.find((tool) => tool.name === answers.tool);
  const unanswered = { ...situation, answers: {}, answered: undefined };
  const byGlossary = ({ tags }: Tagging): Tool[] =>
    chosen
      ? [chosen].filter(({ asks, actions }) => !asks || actions.length > 0)
      : toolsWorthTrying(text, tags, around.tools, situation.lastActions);
  const reader = new PhrasedReader(text, tagger, unanswered);
  const phrased = chosen ? reader.attemptsAt(chosen, true) : reader.asked(around.tools, taggings);
  const attempts = taggings
    .flatMap((tagging) =>
      byGlossary(tagging).flatMap((tool) => attempt(text, tagging, tool, unanswered, tool === chosen) ?? []),
    )
    .concat(phrased.filter((one) => chosen || isCredible(one)))
    .sort((a, b) => a.draft.cost - b.draft.cost);
  const [best] = attempts;
  const tags = best?.tagging.tags ?? taggings[0]?.tags ?? [];

  // The 订 of 修订 books nothing, and "match A102 to A101" is no game.
  const own = phrased.flatMap(({ tagging }) =>
    tagging.tags.some((tag) => is(tag, 'named')) ? tagging.tags.filter((tag) => tag.own?.length) : [],
  );
  const plain = tags.filter(
    (tag) =>
      !is(tag, 'boundary') ||
      tag.boundary !== 'off-topic' ||
      !own.some(({ start, end }) => start <= tag.start && tag.end <= end),
  );
  const boundary = chosen ? undefined : boundaryOf(best, plain);
  if (boundary) return { understanding: { kind: 'declines', boundary } };
  const isForNone = !best || (!chosen && !best.isPhrased && isForNoTool(best, around.tools));
  const offer = chosen ? undefined : await nearMiss(reader, isForNone ? undefined : best, phrased, around.nearest);
  if (offer) return { understanding: { kind: 'asks', questions: [offer] } };
  if (isForNone) return { understanding: await withoutTool(text, tags, around) };

  const rivals = rivalsOf(attempts, COST.slight / 2);
  const picked = rivals.length > 1 ? rivals[Number(answers.reading)] : best;
  if (!picked) return { understanding: { kind: 'asks', questions: [rivalQuestion(rivals)] }, attempt: best };
  const again = picked.isPhrased ? attemptPhrased : attempt;
  const final = again(text, picked.tagging, picked.draft.tool, situation, true) ?? picked;
  await checkPromise(final, around);
  if (!chosen && !picked.isPhrased && (await findsNothingUnasked(final, around)))
    return { understanding: await withoutTool(text, tags, around) };
  if (final.leftOver.length > 0) final.draft.ask(leftOverQuestion(final));
  const { tool, questions, arguments: given } = final.draft;
  const passedOver = final.draft.sentence.passedOver();
  const marks = final.tagging.tags.flatMap((tag) =>
    is(tag, 'named') && tag.of === 'element' && tag.ids.length === 1 ? [[tag.ids[0], tag.text]] : [],
  );
  const reading = {
    tool,
    arguments: given,
    ...(passedOver.length > 0 && { passedOver }),
    ...(marks.length > 0 && { marks: Object.fromEntries(marks) }),
  };
  return {
    understanding: questions.length > 0 ? { kind: 'asks', reading, questions } : { kind: 'ready', reading },
    attempt: { ...final, isWhole: picked.isWhole, isPhrased: picked.isPhrased },
  };
}
