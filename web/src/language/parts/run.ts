// The places along one axis, from a count, a pitch and distances. Too few are asked about; too many must agree.
import { type Axis, other } from './body.ts';
import { figuresOf, type Item, isCount, says } from './figures.ts';
import type { Place } from './lexicon.ts';
import { axisOf, directionOf, ENDS, isFrom, isSide, MOST_COPIES, type Pattern, type Run } from './pattern.ts';
import { OPTIONS } from './sizes.ts';
import { derived, differ, latest, refuse, type Size } from './working.ts';

/** What the words say of one axis. */
export interface Said {
  count?: Size;
  pitches: Item[];
  /** Each with the ends that it is from: -1 is the west or south. */
  distances: [Item, number[]][];
  /** Whether it may be centred, and on whose authority. */
  mayCentre?: 'words' | 'rule';
  /** It has one at each end. */
  isAtEnds: boolean;
}

/** A distance from the centre along an axis, with its sign. */
function offsetOn(
  { work, thing, outline, distances }: Pattern,
  axis: Axis,
): { size: Size; isSigned: boolean } | undefined {
  const figures = [
    ...figuresOf(thing.items, 'offset'),
    ...distances.filter((item) => isFrom(item, 'centre', 'centreline')),
  ];
  for (const item of latest(figures)) {
    const words = thing.items.filter((one) => one.phrase === item.phrase && (one.kind === 'bearing' || isSide(one)));
    const mates = figures.filter(({ phrase }) => phrase === item.phrase);
    const word = mates.length === words.length ? words[mates.indexOf(item)] : undefined;
    const ends =
      word &&
      ENDS[(word.kind === 'bearing' ? ['east', 'north', 'west', 'south'][Number(word.is) / 90] : word.is) as Place];
    const usual = isFrom(item, 'centreline') ? other(outline.long) : (directionOf(thing, outline) ?? outline.long);
    const on = ends ? (ends.x ? 'x' : 'y') : (axisOf(item.axis, outline) ?? usual);
    if (on !== axis && item.axis !== 'both') continue;
    if (word) word.isUsed = true;
    const { value, source } = work.sizeOf(item);
    return { size: derived(value * (ends?.[axis] ?? 1), ends ? source : 'rule'), isSigned: ends !== undefined };
  }
  return undefined;
}

export function runOf(pattern: Pattern, axis: Axis, said: Said): Run {
  const { work, thing, outline } = pattern;
  const { mayCentre, isAtEnds } = said;
  const [extent, half = 0] = [outline[axis], pattern.half[axis]];
  const name = axis === 'x' ? 'X' : 'Y';
  const fromEnd = (end: number): Size | undefined => {
    const size = work.agreed(said.distances.filter(([, ends]) => ends.includes(end)).map(([item]) => item));
    return size && derived(size.value + half, size.source);
  };
  let [low, high] = [fromEnd(-1), fromEnd(1)];
  let pitch = said.count?.value === 1 ? undefined : work.agreed(said.pitches);
  const offset = offsetOn(pattern, axis);
  const fitting = low && high && pitch ? (extent - low.value - high.value) / pitch.value + 1 : Number.NaN;
  const isRowCount = thing.items.every((item) => !isCount(item)) && !says(thing.items, 'grid');
  const isWhole = !differ(fitting, Math.round(fitting)) && fitting >= 1;
  const count =
    said.count ?? (isWhole ? derived(Math.round(fitting)) : work.ask(thing, isRowCount ? 'count' : `count${name}`));
  const gaps = count.value - 1;
  // "40 either side of the centre" is of the outer ones.
  const isMirrored = offset && !offset.isSigned && (gaps === 1 || gaps === 2) && !pitch;
  if (isMirrored) pitch = derived((2 * offset.size.value) / gaps);
  if (gaps !== 0 && !pitch && !(low && high)) {
    const isSymmetric = isAtEnds || mayCentre === 'words' || says(thing.items, 'even', 'each');
    if (isAtEnds && !low && !high) low = high = work.ask(thing, 'inset');
    else if ((low ?? high) && isSymmetric) low = high = low ?? high;
    else pitch = work.ask(thing, `pitch${name}`);
  }
  const span = gaps === 0 ? 0 : pitch ? gaps * pitch.value : extent - (low?.value ?? 0) - (high?.value ?? 0);
  const isCentredToo = mayCentre === 'words' && gaps > 0 && !says(thing.items, 'first') && pitch && (low ?? high);
  const ends = low && high ? low.value + high.value : isCentredToo ? 2 * isCentredToo.value : Number.NaN;
  const measures = `and the part measures ${work.length(extent)} that way.`;
  if (differ(ends + span, extent))
    refuse(
      `The pitches and edge distances come to ${work.length(ends + span)}, ${measures}`,
      'Correct one of them, or leave one out.',
    );
  if (gaps > 0 && span <= 0 && !pitch)
    refuse(`The edge distances come to ${work.length(ends)}, ${measures}`, 'Give smaller distances, or a larger part.');
  const centred = (extent - span) / 2;
  let first = low ?? (high && derived(extent - high.value - span));
  if (!first && offset && !isMirrored) first = derived(centred + offset.size.value, offset.size.source);
  // A row that is too long fits nowhere, which the check says of it centred.
  if (!first && !mayCentre && !isMirrored && !(centred < 0))
    first = work.ask(
      thing,
      `from${name}`,
      Number.isNaN(centred) ? [] : [{ value: derived(centred).value, label: OPTIONS.centred }],
    );
  // A rule is shown by the distance that it comes to.
  if (!first && mayCentre === 'rule' && !outline.isRound && centred > 0) first = derived(centred, 'rule');
  const step = gaps === 0 ? 0 : span / gaps;
  const start = first ? first.value - extent / 2 : -span / 2;
  const centres = Array.from(
    { length: Math.min(count.value || 1, MOST_COPIES) },
    (_, at) => derived(start + at * step).value,
  );
  const isEven = gaps > 0 && !pitch && low !== undefined && high !== undefined && !differ(low.value, high.value);
  return { count, pitch: gaps === 0 || isEven ? undefined : (pitch ?? derived(step)), first, isEven, centres };
}
