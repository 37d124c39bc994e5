// Finds the sequences that a request could be for, and orders them by how little of it is lost and how little is missing.
import type { Tool } from '../../bridge/tool.ts';
import type { Earlier } from '../follow-up/follow-up.ts';
import type { Modeller } from '../modelling.ts';
import { readPlan } from '../plan.ts';
import type { Surroundings } from '../read-step.ts';
import { type Answers, type Candidate, CHOSEN, type Understanding } from '../reading.ts';
import { isAboutExisting } from '../talk.ts';
import { amend } from './amend.ts';
import { stepped, unplaced } from './amend-by.ts';
import { candidateOf, LEFT_OVER, UNPLACED } from './candidate.ts';
import { isNear, isOtherWork, isPlainStill, MOST_CHANGED, onlyNames } from './claim.ts';
import { itemsOf } from './clauses.ts';
import type { Item } from './items.ts';
import { markOf, outlineOf } from './outline.ts';
import { readValues } from './read-values.ts';
import { Scanner } from './scanner.ts';

const LONGEST_REQUEST = 1000;
/** Beside these, a question costs about 1. One that is within `margin` of them is as far off. */
const COST = { lost: 100, misread: 50, unread: 2, margin: 20 };
const MOST_SHOWN = 4;
const MOST_PAST_JOBS = 2;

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

async function read(text: string, answers: Answers, around: Surroundings): Promise<Understanding | undefined> {
  const { vocabulary, sequences = [] } = around;
  const picked = sequences.find(({ name }) => name === answers.tool);
  if (text.length > LONGEST_REQUEST || sequences.length === 0 || ('tool' in answers && !picked)) return undefined;
  if (!picked && isAboutExisting(text)) return undefined;
  const scanner = new Scanner(text, vocabulary);
  const items = itemsOf(scanner);
  if (!picked && onlyNames(items)) return undefined;
  const marks = marksOf(items);
  const isAsked = (tool: Tool): boolean =>
    outlineOf(tool).ways.some((parts) => parts.every((part) => part.some((mark) => marks.has(mark))));
  const tools = picked ? [picked] : sequences.filter((tool) => isAsked(tool) && !isOtherWork(items, tool));
  const nearest = tools
    .map((tool) => candidateOf(readValues(scanner, tool), {}))
    .filter((one) => picked || isNear(one))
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
  if (/^(?:make|change|set) (?:the|it|them)\b/i.test(message)) return false;
  const items = new Scanner(message, around.vocabulary).items();
  const head = items.findIndex(({ thing }) => thing);
  const lead = items.slice(0, Math.max(head, 0));
  const isOrder = lead.some(
    ({ isOrder, link, key }) => (isOrder && key !== 'make') || link === 'a' || /^(new|再|[画建做])$/.test(key),
  );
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
