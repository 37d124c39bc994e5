// Finds the sequences that a request could be for, and orders them by how little of it is lost and how little is missing.
import type { Tool } from '../../bridge/tool.ts';
import type { Earlier } from '../follow-up/follow-up.ts';
import type { Modeller } from '../modelling.ts';
import { readPlan } from '../plan.ts';
import type { Surroundings } from '../read-step.ts';
import { type Answers, type Candidate, CHOSEN, type Understanding, type Vocabulary } from '../reading.ts';
import { isAboutExisting } from '../talk.ts';
import { amend } from './amend.ts';
import { stepped, unplaced } from './amend-by.ts';
import { candidateOf, LEFT_OVER, UNPLACED } from './candidate.ts';
import { itemsOf } from './clauses.ts';
import { type Item, isLink, isThing, OPENINGS } from './items.ts';
import { markOf, outlineOf } from './outline.ts';
import { readValues } from './read-values.ts';
import { Scanner } from './scanner.ts';

const LONGEST_REQUEST = 1000;
/** Beside these, a question costs about 1. One that is within `margin` of them is as far off. */
const COST = { lost: 100, misread: 50, unread: 2, margin: 20 };
const MOST_SHOWN = 4;
const MOST_PAST_JOBS = 2;
/** A message with more values than this, that could stand alone, does. */
const MOST_CHANGED = 3;

function marksOf(items: Item[]): Set<string> {
  const said = items.filter(({ isDenied, isAside, thing }) => !isDenied && (!isAside || thing));
  const marks = said.flatMap((item) => [
    markOf(item),
    item.implies,
    item.link !== 'each' && item.option?.join(' '),
    item.kind === 'level' && 'level',
    item.kind === 'point' && 'point',
  ]);
  const hasSeveral =
    said.some(
      ({ kind, numbers, isPlural, count = 0 }) =>
        isPlural || count > 1 || (kind === 'count' && (numbers[0]?.value ?? 0) > 1),
    ) || said.filter(({ kind, ids }) => kind === 'label' || (kind === 'level' && ids?.length === 0)).length > 1;
  return new Set([...marks.filter((mark) => typeof mark === 'string'), ...(hasSeveral ? ['several'] : [])]);
}

/** A question, or an order to do something else, however much of a building it speaks of. */
function isOtherWork(items: Item[], tool: Tool): boolean {
  // A heading such as "Lock-up fronts:" is no order.
  const heading = items.findIndex(
    ({ key, kind }) => key === ':' || key === '-' || !/^(unknown|word|pause)$/.test(kind),
  );
  const rest =
    /^[:-]$/.test(items[heading]?.key ?? '') && items.slice(0, heading).every(({ kind }) => kind !== 'word')
      ? items.slice(heading + 1)
      : items;
  const first = rest.find((one) => one.kind !== 'pause' && !isLink(one, 'a') && !one.isAside);
  // "A schedule of the columns", "dimensions to the grids".
  const isOfOther = first?.thing?.startsWith('OST_') && isLink(rest[rest.indexOf(first) + 1], 'of', 'to', 'for', 'on');
  return (first?.isOtherWork === true || isOfOther === true) && !outlineOf(tool).marks.has(first?.key ?? '');
}

const saidIn = ({ reading }: Candidate): number =>
  Object.values(reading.arguments).filter(({ source }) => source === 'words').length;

/** A request is for a sequence only if far more of it has a place there than has none. */
function isNear(candidate: Candidate, items: Item[]): boolean {
  const lost = candidate.leftOver.length * 2 + candidate.unread / 2;
  // "Reserve a room for Friday" starts with a verb that builds nothing, and has no size to show otherwise.
  const isSized = items.some(({ kind }) => /^(length|point|type|level)$/.test(kind));
  if (!isSized && items[0]?.kind === 'unknown' && items[1]?.link === 'a' && items[0].start === 0) return false;
  // "Attic Store" alone is a name.
  if (
    items
      .filter(({ kind, link }) => kind !== 'pause' && link !== 'no')
      .every(({ kind, thing, text }) => (thing || kind === 'unknown') && /^[A-Z]/.test(text))
  )
    return false;
  return (
    lost === 0 ||
    lost < saidIn(candidate) ||
    (saidIn(candidate) > MOST_CHANGED && candidate.leftOver.length < saidIn(candidate))
  );
}

function costOf({ leftOver, unread, questions, reading, past }: Candidate): number {
  const taken = Object.values(reading.arguments).filter(({ source }) => source === 'past').length;
  // One that must be told what was meant for it is further off than one that only lacks a type.
  const lacking = questions
    .filter(({ id }) => id !== 'left-over')
    .map(({ group, about, reason, words }): number =>
      reason === 'several' && about !== 'type' && words ? COST.misread : group ? 0.25 : about === 'type' ? 1.5 : 1,
    );
  return (
    leftOver.length * COST.lost + unread * COST.unread + lacking.reduce((a, b) => a + b, 0) + (past ? taken / 10 : 0)
  );
}

/** Whether the reader of single tools makes sense of it. Then no sequence changes what it means. */
async function isPlain(text: string, best: Candidate, items: Item[], around: Surroundings): Promise<boolean> {
  const { understanding, attempts } = await readPlan(text, {}, around);
  const reasons = understanding.kind === 'asks' ? understanding.questions.map(({ reason }) => reason) : [];
  const said = best.leftOver.length === 0 ? saidIn(best) : 0;
  // "We are pricing a car park" before a description asks for no price.
  const isAsking =
    /[?？]/.test(text) &&
    !/\byou (?:please )?(?:model|build|draw|make|put)\b/i.test(text) &&
    items.some(
      (one) => one.isOtherWork && one.sentence === (items.findLast(({ key }) => key === '?')?.sentence ?? 0) - 1,
    );
  if (understanding.kind === 'declines')
    return !['off-topic', 'unclear'].includes(understanding.boundary) && (isAsking || saidIn(best) <= MOST_CHANGED);
  const makes = attempts.every(({ draft }) => draft.tool.effect === 'write');
  // "Rooms with two doors" are those that are there, whatever else is said of them.
  const head = items.find(({ thing }) => thing);
  const isOfExisting =
    head?.isPlural && head.thing === 'room' && !items.some(({ kind, start }) => kind === 'count' && start < head.start);
  if (!makes && isOfExisting && said <= MOST_CHANGED && !/\b(?:some|several|a few) /i.test(text)) return true;
  // "Make me a room with a door" is for one that is not there yet.
  const isNew =
    head?.thing === 'room' &&
    items.some((one) => isLink(one, 'a', 'measure') && one.start < head.start) &&
    (items.some((one) => isThing(one, ...OPENINGS)) ||
      (/^(?:make|build|draw) me /i.test(text) && !items.some(({ kind }) => kind === 'point')));
  if (
    isNew &&
    best.leftOver.length === 0 &&
    /^(?:please |can you |could you )?(?:make|build|draw|give|add|i (?:need|want))\b|^(?:请|帮我|给我)*[加做建画来要围]/i.test(
      text,
    )
  )
    return false;
  // So is one that only describes: "a room 5 m east-west by 3 m", "some offices with doors".
  const isDescription = /^(?:an?|some|several) /i.test(text) && !items.some(({ isOtherWork }) => isOtherWork);
  const isChanging = attempts.some(
    ({ draft: { tool } }) => tool.effect === 'write' && tool.creates.length === 0 && !tool.actions.includes('create'),
  );
  if (isDescription && isChanging && best.leftOver.length === 0) return false;
  const lost =
    understanding.kind === 'asks'
      ? understanding.questions.find(({ reason }) => reason === 'left-over')?.words
      : undefined;
  if (lost && lost.split(' … ').length <= best.leftOver.length && best.leftOver.length * 2 >= saidIn(best)) return true;
  if (attempts.length === 0 || reasons.includes('left-over') || reasons.includes('no-tool')) return false;
  // An unknown name may have swallowed what a sequence has a place for.
  if (reasons.includes('unknown')) return said < 2;
  // Places along x and y are no move, where a sequence has a use for them all.
  const isCreating = attempts.some(({ draft: { tool } }) => tool.creates.length > 0 || tool.actions.includes('create'));
  const isHalfRead = understanding.kind === 'asks' && !isCreating;
  return (makes && !isHalfRead) || said <= MOST_CHANGED;
}

/** Each answer reads the request again, and whose it is has not changed. */
const lastAsked = new WeakMap<Vocabulary, { text: string; tools: Tool[] }>();

async function isPlainStill(text: string, best: Candidate, items: Item[], around: Surroundings): Promise<boolean> {
  const last = lastAsked.get(around.vocabulary);
  if (last?.text === text && last.tools === around.tools) return false;
  const found = await isPlain(text, best, items, around);
  if (!found) lastAsked.set(around.vocabulary, { text, tools: around.tools });
  return found;
}

async function read(text: string, answers: Answers, around: Surroundings): Promise<Understanding | undefined> {
  const { vocabulary, sequences = [] } = around;
  const picked = sequences.find(({ name }) => name === answers.tool);
  if (text.length > LONGEST_REQUEST || sequences.length === 0 || ('tool' in answers && !picked)) return undefined;
  if (!picked && isAboutExisting(text)) return undefined;
  const scanner = new Scanner(text, vocabulary);
  const items = itemsOf(scanner);
  const marks = marksOf(items);
  const isAsked = (tool: Tool): boolean =>
    outlineOf(tool).ways.some((parts) => parts.every((part) => part.some((mark) => marks.has(mark))));
  const tools = picked ? [picked] : sequences.filter((tool) => isAsked(tool) && !isOtherWork(items, tool));
  const nearest = tools
    .map((tool) => candidateOf(readValues(scanner, tool), {}))
    .filter((one) => picked || isNear(one, items))
    // Answers do not change the order, or answering could change what is built.
    .sort((a, b) => costOf(a) - costOf(b))
    .filter(
      (one, _, [best = one]) =>
        costOf(one) - costOf(best) <
        (one.reading.tool.origin === 'built-in' ? COST.misread : 2 * COST.lost) - COST.margin,
    );
  if (nearest.length === 0 || (!picked && (await isPlainStill(text, nearest[0] as Candidate, items, around))))
    return undefined;
  const fresh = nearest.map(({ reading }) => candidateOf(readValues(scanner, reading.tool), answers));

  const jobs = (await around.pastJobs?.()) ?? [];
  const past = fresh.flatMap(({ reading: { tool } }) =>
    jobs.filter((job) => job.tool === tool.name).map((job) => candidateOf(readValues(scanner, tool), answers, job)),
  );
  const signOf = ({ reading }: Candidate): string => JSON.stringify([reading.tool.name, reading.arguments]);
  const distinct = past.filter(
    (one, at) => ![...fresh, ...past.slice(0, at)].some((other) => signOf(other) === signOf(one)),
  );
  // A past job leads only where the request asks for it. Otherwise its values would be guesses.
  const wantsPast = items.some(({ link }) => link === 'again');
  const offered = (wantsPast ? distinct : distinct.toSorted((a, b) => costOf(a) - costOf(b))).slice(0, MOST_PAST_JOBS);
  const near = fresh.slice(0, MOST_SHOWN - offered.length);
  const alike = wantsPast ? [...offered, ...near] : [...near.slice(0, 1), ...offered, ...near.slice(1)];
  const { reading, questions } = alike.find((one) => one.id === answers[CHOSEN]) ?? (alike[0] as Candidate);
  const found = { reading, candidates: alike };
  return questions.length > 0 ? { kind: 'asks', questions, ...found } : { kind: 'ready', ...found };
}

/** "Draw another room…" after a room is no change to the first, though all its words would fit one. */
async function isRequest(message: string, { around, questions }: Earlier): Promise<boolean> {
  const items = new Scanner(message, around.vocabulary).items();
  const head = items.findIndex(({ thing }) => thing);
  const lead = items.slice(0, Math.max(head, 0));
  const isOrder = lead.some(
    ({ isOrder, link, key }) => (isOrder && key !== 'make') || link === 'a' || /^(new|再|[画建做])$/.test(key),
  );
  if (/^(?:make|change|set) (?:the|it|them)\b/i.test(message)) return false;
  const alone = await read(message, {}, around);
  const said = alone && alone.kind !== 'declines' ? Object.keys(alone.reading?.arguments ?? {}).length : 0;
  if (alone) return isOrder || (questions.length === 0 && said > MOST_CHANGED);
  return isOrder && (await readPlan(message, {}, around)).understanding.kind === 'ready';
}

export const sequenceReader: Modeller = {
  read,
  async amend(message, earlier) {
    const before = await read(earlier.text, earlier.answers, earlier.around);
    if (before?.kind === 'declines' || !before?.reading) return undefined;
    const { vocabulary } = earlier.around;
    const questions = before.kind === 'asks' ? before.questions : [];
    const isOpen = earlier.isPending || questions.length > 0;
    const answers =
      stepped(message, before.reading, vocabulary) ??
      ((await isRequest(message, earlier))
        ? undefined
        : (amend(message, before.reading, questions, vocabulary) ??
          (isOpen ? unplaced(message, before.reading, vocabulary) : undefined)));
    const kept = Object.entries(earlier.answers).filter(
      ([id]) =>
        !(id in (answers ?? {})) &&
        !(id === LEFT_OVER && answers?.[UNPLACED]) &&
        (id !== UNPLACED || earlier.answers[LEFT_OVER] || answers?.[LEFT_OVER]),
    );
    return answers && { text: earlier.text, answers: { ...Object.fromEntries(kept), ...answers } };
  },
};
