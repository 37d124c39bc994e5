// What the readers of a feature's places share.
import { type Axis, type Outline, other } from './body.ts';
import { amountOf, figuresOf, type Item, isCount, says } from './figures.ts';
import type { Place } from './lexicon.ts';
import type { Thing } from './sharing.ts';
import { latest, type Size, type Working } from './working.ts';

export type Each<Value> = Partial<Record<Axis, Value>>;

/** The copies along one axis. Without `first`, the distance from the west or south edge, they are centred. */
export interface Run {
  count: Size;
  pitch?: Size;
  first?: Size;
  /** `first` is the same at both ends. */
  isEven?: boolean;
  /** From the part's centre. */
  centres: number[];
}

export type Layout =
  | { kind: 'grid'; x: Run; y: Run }
  | { kind: 'circle'; count: Size; circle: Size; start?: Size }
  | { kind: 'points'; at: number[][]; from?: string; centres: number[][] };

/** A feature that is being placed, with its figures by what they say. */
export interface Pattern {
  work: Working;
  thing: Thing;
  outline: Outline;
  /** What lies between a cut's centre and the edge that its distances are measured to. */
  half: Each<number>;
  counts: Item[];
  pitches: Item[];
  distances: Item[];
}

export const AXES = ['x', 'y'] as const;
export const MOST_COPIES = 1000;
export const CORNERS = ['southWest', 'southEast', 'northWest', 'northEast'] as const;
export const SIDES = ['north', 'south', 'east', 'west'] as const;
/** For each place, the ends of the axes that it is at: -1 is west or south. */
export const ENDS: Partial<Record<Place, Each<number>>> = {
  west: { x: -1 },
  east: { x: 1 },
  south: { y: -1 },
  north: { y: 1 },
  bottom: { y: -1 },
  top: { y: 1 },
  southWest: { x: -1, y: -1 },
  southEast: { x: 1, y: -1 },
  northWest: { x: -1, y: 1 },
  northEast: { x: 1, y: 1 },
};

export const isFrom = (item: Item, ...places: Place[]): boolean =>
  item.places?.some((one) => places.includes(one as Place)) === true;
export const isCorner = ({ kind, is }: Item): boolean => kind === 'place' && CORNERS.includes(is as 'southWest');
export const isSide = ({ kind, is }: Item): boolean => kind === 'place' && SIDES.includes(is as 'north');

export function axisOf(word: string | undefined, { long }: Outline): Axis | undefined {
  return ({ x: 'x', y: 'y', along: long, across: other(long) } as Record<string, Axis>)[word ?? ''];
}

/** The direction that is said of a whole feature. */
export function directionOf(thing: Thing, outline: Outline): Axis | undefined {
  const words = thing.items.filter(({ kind, is }) => kind === 'axis' && is !== 'both');
  const axis = axisOf(latest(words)[0]?.is, outline);
  for (const word of words) if (axisOf(word.is, outline) === axis || !latest(words).includes(word)) word.isUsed = true;
  return axis;
}

/** The axis of a figure: its own, its place in a pair, or that of the only figure in its phrase that has one. */
export function axisFor({ thing, outline, pitches }: Pattern, item: Item): Axis | undefined {
  const chain = item.chain ?? [];
  const mates = thing.items.filter(
    (one) =>
      one.phrase === item.phrase &&
      one.axis &&
      one.role !== item.role &&
      one.axis !== 'both' &&
      (one.chain?.length ?? 1) === 1,
  );
  const isEnough =
    !isCount(item) &&
    item.axis !== 'both' &&
    mates.length <= pitches.filter(({ phrase }) => phrase === item.phrase).length;
  const isPair = chain.length === 2 && chain.every(({ role }) => role === item.role);
  const partner = isPair ? axisOf(chain.find((one) => one !== item)?.axis, outline) : undefined;
  return (
    axisOf(item.axis, outline) ??
    (isPair ? (partner ? other(partner) : AXES[chain.indexOf(item)]) : undefined) ??
    (isEnough ? axisOf((mates.findLast(({ start }) => start < item.start) ?? mates[0])?.axis, outline) : undefined)
  );
}

export function patternOf(work: Working, thing: Thing, outline: Outline, half: Each<number>): Pattern {
  const { items } = thing;
  const all = items.filter(isCount);
  // "One in each corner" and "one on the x axis" count nothing beside a true count.
  const isOfEach = (item: Item): boolean =>
    item.role === 'count' &&
    amountOf(item) === 1 &&
    !item.axis &&
    (all.some((one) => one.edition === item.edition && amountOf(one) > 1) ||
      all.filter((one) => amountOf(one) === 1).length > 1 ||
      says(items, 'corners', 'ends', 'each', 'eitherSide', 'row'));
  // "4 by 3, the four along the length" says which way they are counted.
  const counts = all.filter((item) => {
    const first = all.find(
      (one) =>
        one.start < item.start &&
        amountOf(one) === amountOf(item) &&
        one.chain?.length === 2 &&
        item.chain?.length === 1,
    );
    if (first) first.axis ??= item.axis;
    if (first || isOfEach(item)) item.isUsed = true;
    return !first && !isOfEach(item);
  });
  return {
    work,
    thing,
    outline,
    half,
    counts,
    pitches: figuresOf(items, 'pitch', 'gauge'),
    distances: figuresOf(items, 'from'),
  };
}
