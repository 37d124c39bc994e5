// Corrections that add to a sequence's values or take from them, and those that it has no place for.
import type { Json } from '../../bridge/run.ts';
import { inUnit } from '../../words/quantity.ts';
import { changeBy, movesBy } from '../change-by.ts';
import type { Answers, Reading, Vocabulary } from '../reading.ts';
import { isAboutExisting } from '../talk.ts';
import { answerId, UNPLACED } from './candidate.ts';
import { isLink, OPENINGS } from './items.ts';
import { leftOverIn } from './left-over.ts';
import { capital, outlineOf } from './outline.ts';
import { readValues } from './read-values.ts';
import { Scanner } from './scanner.ts';

const ADDS = /^(?:(?:and|also|please) )*add\b|\b(?:too|as well)$|[再也另加]/i;
const VERBS =
  /\b(?:add|remove|delete|take away|make|by(?= \d))\b|[去删]掉|再多?[加开放来]?|加(?=[长宽高深一两二三四五六\d])/gi;

/** "Add a door in the east wall" keeps the one in the south wall. */
function inSecondWall(said: Record<string, Json>, { arguments: given, tool }: Reading): Answers | undefined {
  const thing = OPENINGS.find(
    (one) => said[`${one}Side`] && given[`${one}Side`] && said[`${one}Side`] !== given[`${one}Side`]?.value,
  );
  const [count, side] = [`other${capital(thing)}s`, `other${capital(thing)}Side`];
  const isFree = outlineOf(tool).slots.has(count) && !given[count]?.value;
  return thing && isFree && Object.keys(said).every((name) => name === `${thing}s` || name === `${thing}Side`)
    ? { [answerId({ name: count })]: said[`${thing}s`] ?? 1, [answerId({ name: side })]: said[`${thing}Side`] ?? null }
    : undefined;
}

/** "Move it 2 m east". */
function moved(message: string, { tool, arguments: given }: Reading, vocabulary: Vocabulary): Answers | undefined {
  const items = new Scanner(message, vocabulary)
    .items()
    .filter((one) => one.kind !== 'idle' && !one.isOtherWork && !isLink(one, 'to', 'by'));
  const [length, way] = [items.find(({ kind }) => kind === 'length'), items.find(({ side }) => side)];
  const by = length?.numbers[0] && inUnit(length.numbers[0], 'mm', vocabulary.lengthUnit);
  const points = tool.parameters.filter(({ type, name }) => type === 'point' && given[name]);
  if (!by || !way?.side || items.length > 2 || points.length === 0 || given.outline) return undefined;
  const step = { east: [by, 0], west: [-by, 0], north: [0, by], south: [0, -by] }[way.side];
  return Object.fromEntries(
    points.map((one) => [
      answerId(one),
      ((given[one.name]?.value ?? []) as number[]).map((part, at) => part + (step[at] ?? 0)),
    ]),
  );
}

/** `undefined` unless each of its values has an earlier one to go by. */
export function stepped(message: string, reading: Reading, vocabulary: Vocabulary): Answers | undefined {
  if (movesBy(message)) return moved(message, reading, vocabulary);
  const by = changeBy(message);
  if (!by && !ADDS.test(message)) return undefined;
  const { tool, arguments: given } = reading;
  const filling = readValues(
    new Scanner(
      message
        .replace(VERBS, ' ')
        .replace(/\bone more\b/i, '1')
        .replace(/\bhigher\b/i, 'high'),
      vocabulary,
    ),
    tool,
    given,
    by !== undefined,
  );
  const said = Object.fromEntries(Object.entries(filling.arguments).map(([name, { value }]) => [name, value]));
  if (leftOverIn(filling).length > 0 || filling.doubts.size > 0) return undefined;
  const second = by === -1 ? undefined : inSecondWall(said, reading);
  const isMore = tool.parameters.some(({ name, type }) => type === 'count' && said[name] && given[name]?.value);
  if (second || !(by || isMore)) return second;
  const changes = Object.entries(said).filter(
    ([name, value]) => typeof value === 'number' || value !== given[name]?.value,
  );
  const values = changes.map(([name, value]) => {
    const before = given[name]?.value;
    return [
      answerId({ name }),
      typeof before === 'number' && typeof value === 'number' ? before + (by ?? 1) * value : Number.NaN,
    ] as const;
  });
  const isCounted = filling.items.every(({ thing }) => thing !== 'level') || changes.length === 1;
  return values.length > 0 && isCounted && values.every(([, value]) => value >= 0)
    ? Object.fromEntries(values)
    : undefined;
}

/** What is said of the open build is not for the model's other elements, even where the build has no place for it. */
export function unplaced(
  message: string,
  { tool, arguments: given }: Reading,
  vocabulary: Vocabulary,
): Answers | undefined {
  const { all, outline } = readValues(new Scanner(message, vocabulary), tool, given);
  const things = all.flatMap(({ kind, thing }) => (kind === 'word' && thing) || []);
  const isOwn = (thing: string): boolean => outline.marks.has(thing);
  const isOfModel = all.some(
    (one) =>
      one.kind === 'level' ||
      one.kind === 'label' ||
      one.key === 'selected' ||
      (one.isOtherWork && !/^(move|shift|rotate|turn|remove|delete|raise|lower)$/.test(one.key)),
  );
  const isChange =
    changeBy(message) !== undefined ||
    movesBy(message) ||
    /^(?:make|double|halve)\b/i.test(message) ||
    all.some((one) => isLink(one, 'unlike'));
  const isOfIt =
    things.length > 0 ? things.every(isOwn) : /\b(?:it|them)\b/i.test(message) || all.some(({ aspect }) => aspect);
  return isChange && isOfIt && !isOfModel && !isAboutExisting(message) && !/\ball\b|所有|全部/i.test(message)
    ? { [UNPLACED]: message }
    : undefined;
}
