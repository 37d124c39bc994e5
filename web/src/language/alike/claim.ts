// Whether a request is for a sequence at all. Questions, and what a single tool does, are for other readers.
import type { Tool } from '../../bridge/tool.ts';
import { readPlan } from '../plan.ts';
import type { Surroundings } from '../read-step.ts';
import type { Candidate, Vocabulary } from '../reading.ts';
import { type Item, isLink, isThing, OPENINGS } from './items.ts';
import { outlineOf } from './outline.ts';

/** A message with more values than this, that could stand alone, does. */
export const MOST_CHANGED = 3;

/** A question, or an order to do something else, however much of a building it speaks of. */
export function isOtherWork(items: Item[], tool: Tool): boolean {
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
export function isNear(candidate: Candidate): boolean {
  const lost = candidate.leftOver.length * 2 + candidate.unread / 2;
  return (
    lost === 0 ||
    lost < saidIn(candidate) ||
    (saidIn(candidate) > MOST_CHANGED && candidate.leftOver.length < saidIn(candidate))
  );
}

/** It has a thing's word in it, and describes none. */
export function onlyNames(items: Item[]): boolean {
  // "Reserve a room for Friday" starts with a verb that builds nothing, and has no size to show otherwise.
  const isSized = items.some(({ kind }) => /^(length|point|type|level)$/.test(kind));
  if (!isSized && items[0]?.kind === 'unknown' && items[1]?.link === 'a' && items[0].start === 0) return true;
  // "Attic Store" alone is a name.
  return items
    .filter(({ kind, link }) => kind !== 'pause' && link !== 'no')
    .every(({ kind, thing, text }) => (thing || kind === 'unknown') && /^[A-Z]/.test(text));
}

const creates = (tool: Tool): boolean => tool.creates.length > 0 || tool.actions.includes('create');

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
  const isChanging = attempts.some(({ draft: { tool } }) => tool.effect === 'write' && !creates(tool));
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
  const isCreating = attempts.some(({ draft: { tool } }) => creates(tool));
  const isHalfRead = understanding.kind === 'asks' && !isCreating;
  return (makes && !isHalfRead) || said <= MOST_CHANGED;
}

/** Each answer reads the request again, and whose it is has not changed. */
const lastAsked = new WeakMap<Vocabulary, { text: string; tools: Tool[] }>();

export async function isPlainStill(
  text: string,
  best: Candidate,
  items: Item[],
  around: Surroundings,
): Promise<boolean> {
  const last = lastAsked.get(around.vocabulary);
  if (last?.text === text && last.tools === around.tools) return false;
  const found = await isPlain(text, best, items, around);
  if (!found) lastAsked.set(around.vocabulary, { text, tools: around.tools });
  return found;
}
