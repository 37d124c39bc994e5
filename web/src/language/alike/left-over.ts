// What a sequence has no place for. Talk is shown as passed over, and whatever could change the shape is asked about.
import { chosenIds } from '../choices.ts';
import { quotesOf, type Word, wishesAmong } from '../talk.ts';
import { countsIn, isOuterPair } from './counts.ts';
import type { Filling } from './filling.ts';
import { amountOf, type Item, isChinese, isLink, isNumber, isOption, isThing, OPENINGS } from './items.ts';
import { markOf } from './outline.ts';
import { wallLengthOf } from './read-lines.ts';
import { isSeveralRooms } from './read-options.ts';
import { sumOf } from './series.ts';

/** They may be where a thing is, or what it is part of, and are then not built. */
const SETTINGS = ['room', 'corridor', 'shell', 'plan', 'grid', 'row', 'bay', 'frame', 'level', 'file'];

/** "With a parapet" asks for something, where "with a view to…" and "for the annex" do not. */
function isAskedFor(filling: Filling, item: Item): boolean {
  const phrase = filling.around(item, 'phrase').filter((one) => one.kind !== 'pause');
  const isAlone = phrase.every((one) => one.kind === 'unknown' || isLink(one, 'with', 'a'));
  return isAlone && phrase[0]?.link === 'with' && phrase.filter(({ kind }) => kind === 'unknown').length === 1;
}

/** Takes the unknown words out, so that the others stand side by side. */
export function passOverUnknown(filling: Filling): void {
  const unknown = filling.free(({ kind }) => kind === 'unknown');
  filling.drop(...unknown.filter((item) => filling.outline.marks.has(markOf(item))));
  filling.passOver(...unknown.filter((item) => filling.isFree(item) && !isAskedFor(filling, item)));
}

function storeysSpanned(filling: Filling): number {
  const levels = filling.vocabulary.levels.toSorted((a, b) => a.elevation - b.elevation);
  const [base = -1, top = -1] = ['level', 'top'].map((key) =>
    levels.findIndex(({ id }) => id === chosenIds(filling.value(key) ?? null)[0]),
  );
  return base < 0 || top < 0 ? Number.NaN : top - base;
}

/** A figure that follows from the others only says so again: "20 columns", "24 m overall". */
export function checkRestated(filling: Filling): void {
  const number = (key: string): number => filling.number(key);
  const [x = 0, y = 0] = ['X', 'Y'].map((way) => number(`bays${way}`) + 1 || number(`count${way}`));
  const [storeys, count] = [number('storeys') || 1, number('count')];
  const beams = (x - 1) * y + (y - 1) * x;
  const members = [x * y, x * y * storeys, count];
  const counts: Record<string, number[]> = {
    column: [...members, x, y],
    beam: [beams, beams * storeys, count, count - 1],
    gridline: [x + y, x, y],
    bay: [(x - 1) * (y - 1)],
    wall: [4, count + 1],
    slab: [storeys],
    level: [storeysSpanned(filling)],
    door: [count * number('doors'), number('doors') + number('otherDoors')],
    window: [
      count * number('windows'),
      number('windows') + number('otherWindows'),
      3 * number('windows'),
      4 * number('windows'),
    ],
  };
  for (const { item, value, thing = '' } of countsIn(filling)) {
    const isOfSides =
      value <= 4 && /^ ?(?:(?:\w+ )?(?:sides|corners|ends|edges)|[面角边周])/.test(filling.text.slice(item.end));
    const isSo =
      isOuterPair(filling, item) ||
      (counts[thing] ?? members).includes(value) ||
      (!thing && Object.values(counts).flat().includes(value));
    if (!item.shape && (value === 1 || isOfSides || isSo)) filling.use(item);
  }
  const sizes = [
    (x - 1) * number('spacingX'),
    (y - 1) * number('spacingY'),
    (count - 1) * number('spacing'),
    wallLengthOf(filling),
    count * number('width') || sumOf(filling.value('widths')),
    sumOf(filling.value('spacingsX')),
    sumOf(filling.value('spacingsY')),
    2 * number('radius'),
    number('diameter') / 2,
  ];
  for (const item of filling.free(({ kind }) => kind === 'length')) {
    // Slabs and roofs of a shell stop at its walls.
    const isFlush = amountOf(item) === 0 && item.label?.aspect === 'overhang';
    if (isFlush || filling.lengthsOf(item).every((length) => sizes.some((size) => Math.abs(size - length) < 1)))
      filling.use(item);
  }
  // The letters of "M&E room" and "block B".
  filling.passOver(
    ...filling.free(({ kind, text }) => kind === 'label' && /^[A-Z]$/.test(text) && !filling.slot('namesX')),
  );
  filling.passOver(
    ...filling.free(
      ({ kind, ids, text }) => kind === 'level' && !ids?.length && !/\d/.test(text) && filling.value('names'),
    ),
  );
  const built = (one: Item): boolean =>
    (isThing(one, ...SETTINGS) ||
      (one.thing === 'ring' && filling.mentions('beam', 'wall') && !filling.lengths('radius', 'diameter').length)) &&
    !(one.isPlural && isThing(one, 'room', 'level') && filling.before(one).some(isNumber)) &&
    !isSeveralRooms(filling, one) &&
    !(one.thing === 'corridor' && !filling.slot('baysX', 'direction', 'countX')) &&
    !one.count;
  const isAddition = (one: Item): boolean =>
    filling.before(one, 'phrase').some((word) => isLink(word, 'with', 'and') || word.kind === 'count');
  filling.passOver(
    ...filling.free(
      (one) =>
        one.kind === 'word' &&
        (built(one) || (one.thing?.startsWith('OST_') && !isAddition(one))) &&
        one.link !== 'each',
    ),
  );
}

/** A frame of several bays has columns and beams inside its perimeter too. */
function isInsideToo(filling: Filling, word: Item): boolean {
  const bays = ['baysX', 'baysY'].map((key) => filling.number(key));
  const noun = filling.nearest(word, ({ thing }) => thing);
  const isAll = /\b(?:internal|interior|inner|inside)\b|内部|中间/i.test(filling.text);
  return (
    !isAll &&
    (noun?.thing === 'beam'
      ? bays.some((count) => count > 1)
      : noun?.thing === 'column' && bays.every((count) => count > 1))
  );
}

/** "The first bay 8 m", "end bays 4 m". */
function isOfSomeBays(filling: Filling, word: Item): boolean {
  const isListed = ['spacingsX', 'spacingsY', 'spacings'].some((key) => filling.arguments[key]);
  return (
    isLink(word, 'first', 'last', 'end', 'ends') &&
    filling.beside(word, 1)?.thing === 'bay' &&
    !isListed &&
    filling.around(word, 'phrase').some(({ kind }) => kind === 'length')
  );
}

function isIdle(filling: Filling, item: Item): boolean {
  const { kind, link, axis, side, aspect, anchor, thing, option, parameter } = item;
  if (kind === 'pause') return true;
  if (kind !== 'word' || parameter || (thing && link !== 'each')) return false;
  const phrase = filling.around(item, 'phrase');
  const isOfOpening = phrase.some((one) => isThing(one, ...OPENINGS) && !one.isDenied);
  if (link === 'unlike') return false;
  if (option?.[0] === 'extent') return !isInsideToo(filling, item);
  if (
    isOfSomeBays(filling, item) ||
    ((aspect === 'top' || aspect === 'base') && !filling.slot('level', 'elevation') && filling.slot('namesX'))
  )
    return false;
  // "Not centred" denies something that has no switch.
  if (link === 'no')
    return (
      item.isDenied ||
      isChinese(item) ||
      !filling
        .after(item, 'phrase')
        .slice(0, 2)
        .some((one) => item.key !== 'nothing' && (one.option || one.side || one.axis))
    );
  // What stands round a point is no row.
  if (link === 'above' || link === 'below')
    return filling.beside(item, -1)?.kind !== 'length' || !!filling.slot('elevation');
  if (link === 'around')
    return (
      filling.beside(item, 1)?.kind !== 'point' ||
      filling.slot('centre') !== undefined ||
      !filling.slot('countX', 'direction')
    );
  if (
    link === 'opposite' &&
    (filling.mentions('corridor') || phrase.some((one) => one.side) || !filling.items.some((one) => one.side))
  )
    return true;
  if (link === 'near' || link === 'opposite') return link === 'opposite' && !isOfOpening;
  // A side says where something is. Where nothing could stand there, it is only the lie of the land.
  if (side)
    return (
      link === 'first' ||
      (!isOfOpening && !(link === 'on' && filling.slot('measured')) && !(axis && (side === 'west' || side === 'south')))
    );
  if (anchor) return Boolean(option) || !isOfOpening;
  if (option)
    return isOption(item, 'outline') ? filling.value('outline') !== undefined : link === 'each' && !isOfOpening;
  // "A door at the end" is not centred, and does not say how far from there.
  if (isOfOpening && (link === 'end' || /^(corner|角)$/.test(item.key)))
    return filling.around(item, 'clause').some((one) => one.kind === 'point' || (one.kind === 'length' && !one.shape));
  // A measure with no value is asked for, unless the sequence could do without it.
  return aspect !== 'offset' || !isOfOpening || phrase.some(({ kind }) => kind === 'length');
}

function wordOf(filling: Filling, item: Item): Word['is'] {
  const { kind, link, thing, side, option, axis, isPurpose, isDenied } = item;
  if (isPurpose) return 'purpose';
  if (link === 'no' || link === 'reason') return link === 'no' ? 'denial' : link;
  if (/^(length|angle|point|level|type|label)$/.test(kind) || amountOf(item) > 1) return 'value';
  if (filling.asides.includes(item)) return kind === 'unknown' ? 'unknown' : 'known';
  const isFirst = thing !== undefined && filling.all.find((one) => one.thing === thing && !one.isAside) === item;
  const isSet = !filling.isFree(item) && (side ?? axis ?? (kind === 'unknown' || (option && option[0] !== 'placing')));
  return isFirst || isSet || isDenied ? 'telling' : 'known';
}

/** With them are the passed-over words that could be wishes. */
export function leftOverIn(filling: Filling): Item[] {
  const words = filling.all
    .filter(({ kind, link, thing }) => kind !== 'pause' && (thing || !link || link === 'no' || link === 'reason'))
    .map((item) => ({ ...item, item, is: wordOf(filling, item), isPassedOver: filling.asides.includes(item) }));
  const wishes = wishesAmong(filling.text, words).map(({ item }) => item);
  return [...filling.free((item) => !isIdle(filling, item)), ...wishes].sort((a, b) => a.start - b.start);
}

/** The words of some items. Those with only small words between them are quoted as one. */
export function quoted({ text, all }: Filling, items: Item[]): string[] {
  const others = all.filter(
    (item) => !items.includes(item) && !(item.kind === 'pause' && items.every(({ isAside }) => isAside)),
  );
  return quotesOf(text, items, others);
}
