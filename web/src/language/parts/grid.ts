// One feature, a row, or rows: how many there are each way, and which pitch is whose.
import { type Axis, other } from './body.ts';
import { distancesOn, edgeOf } from './distances.ts';
import { amountOf, figuresOf, type Item, says } from './figures.ts';
import type { Place } from './lexicon.ts';
import {
  AXES,
  axisFor,
  axisOf,
  directionOf,
  type Each,
  ENDS,
  isFrom,
  type Layout,
  MOST_COPIES,
  type Pattern,
  type Run,
} from './pattern.ts';
import { runOf, type Said } from './run.ts';
import { derived, differ, refuse, type Size } from './working.ts';

export type Chosen = 'corners' | 'row' | 'square';

const rowsIn = ({ counts }: Pattern): Item[] => figuresOf(counts, 'rows', 'rowsOf');

/** The way that its rows run. */
function alongOf(pattern: Pattern): Axis {
  const { thing, outline, counts, pitches } = pattern;
  const edge = edgeOf(pattern);
  const isSeveral = says(thing.items, 'grid') || counts.filter((item) => amountOf(item) > 1).length > 1;
  return (
    directionOf(thing, outline) ??
    (pattern.distances.some((item) => isFrom(item, 'centreline')) && says(thing.items, 'eitherSide')
      ? other(outline.long)
      : undefined) ??
    // "5 columns along x and 4 rows along y" are counted those ways.
    axisOf(figuresOf(counts, 'columns')[0]?.axis, outline) ??
    axisOf(rowsIn(pattern)[0]?.axis, outline) ??
    (edge && (ENDS[edge.is as Place]?.x ? 'y' : 'x')) ??
    (isSeveral ? undefined : [...pitches, ...counts].map((item) => axisOf(item.axis, outline)).find(Boolean)) ??
    outline.long
  );
}

/** The counts that are said of one axis, and the total. */
function countsOf(pattern: Pattern, along: Axis): { count: Each<Size>; totals: Item[]; total?: Size } {
  const { work, thing, counts } = pattern;
  const rows = rowsIn(pattern);
  const saysBy = (item: Item, ...words: string[]): boolean =>
    thing.items.some(({ is, phrase }) => words.includes(is) && phrase === item.phrase);
  const axisOfCount = (item: Item): Axis | undefined => {
    if (rows.includes(item)) return other(along);
    const isPerRow =
      rows.some(({ role, start }) => role === 'rowsOf' && start < item.start) ||
      (rows.length > 0 && saysBy(item, 'each'));
    return item.role === 'columns'
      ? along
      : (axisFor(pattern, item) ?? (isPerRow && !saysBy(item, 'total') ? along : undefined));
  };
  const count: Each<Size> = Object.fromEntries(
    AXES.map((axis) => [axis, work.agreed(counts.filter((item) => axisOfCount(item) === axis))]),
  );
  const loose = counts.filter((item) => !axisOfCount(item));
  // "Two at each end" are four, and so are "two on each side of the groove".
  const pairing = thing.items.find(
    ({ kind, is }) => (kind === 'place' && /^(ends|longEdges)$/.test(is)) || is === 'eitherSide',
  );
  const isEach =
    pairing &&
    (pairing.is === 'eitherSide' || says(thing.items, 'each') || /each|either|[各每]/i.test(work.said(pairing)));
  const perSide = loose.findLast(
    (item) =>
      isEach &&
      item.phrase === pairing.phrase &&
      (loose.length > 1 ||
        pairing.is !== 'eitherSide' ||
        /槽|groove|slot/i.test(work.text.slice(pairing.start, pairing.end + 12))),
  );
  if (perSide && (loose.length > 1 || thing.items.filter(({ role }) => role === 'count').length === 1)) {
    const groove =
      pairing?.is === 'eitherSide'
        ? (work.steps.findLast((step) => step.arguments.along)?.arguments.along?.value as Axis)
        : undefined;
    const across = groove ? other(groove) : pairing?.is === 'ends' ? pattern.outline.long : other(pattern.outline.long);
    Object.assign(count, { [across]: derived(2), [other(across)]: work.sizeOf(perSide) });
  }
  const totals = loose.filter((item) => !item.isUsed || item !== perSide);
  return { count, totals, total: work.agreed(totals) };
}

/** Four with one pitch may be a row or a square, unless only one of those fits. */
function shapeOfFour({ work, thing, outline, pitches }: Pattern, along: Axis): Chosen | undefined {
  const pitch = work.agreed(pitches)?.value ?? 0;
  if (says(thing.items, 'grid') || 3 * pitch >= outline[along]) return 'square';
  return pitch >= outline[other(along)] ? 'row' : work.choose(thing, 'layout', ['row', 'square']);
}

/** `undefined` while its layout is being asked for. */
export function gridOf(pattern: Pattern, chosen?: Chosen): Layout | undefined {
  const { work, thing, outline, counts, pitches, distances } = pattern;
  const { items } = thing;
  const along = alongOf(pattern);
  const across = other(along);
  const rows = rowsIn(pattern);
  const { count, totals, total } = countsOf(pattern, along);

  const squares = figuresOf(items, 'side').filter(({ isUsed }) => !isUsed);
  const isBoth =
    squares.length > 0 ||
    items.some(
      ({ kind, is, axis }) =>
        axis === 'both' ||
        is === 'both' ||
        (kind === 'role' && is === 'side') ||
        (is === 'square' && thing.kind === 'hole'),
    );
  const isOfRows = (item: Item): boolean =>
    item.role === 'gauge' ||
    (!item.axis &&
      pitches.length > 1 &&
      counts.some((one) => one.phrase === item.phrase) &&
      counts.every((one) => one.phrase !== item.phrase || one.role === 'rows'));
  const directed = pitches.map((item) =>
    isOfRows(item) ? (axisOf(item.axis, outline) ?? across) : axisFor(pattern, item),
  );
  const isCornered =
    work.takes(thing, 'corners') || chosen === 'corners' || distances.some((item) => isFrom(item, 'corners'));
  const isTwoWay =
    isBoth ||
    (directed.includes('x') && directed.includes('y')) ||
    (directed.includes(across) && directed.includes(undefined));
  const isSaidLine = work.takes(thing, 'row') || (says(items, 'centreline') && !isTwoWay);
  const isUnsure =
    total?.value === 4 &&
    !count.x &&
    !count.y &&
    !isCornered &&
    !isSaidLine &&
    !isTwoWay &&
    pitches.length === 1 &&
    distances.length === 0 &&
    !directed[0] &&
    !items.some(({ kind }) => kind === 'axis');
  const shape = chosen ?? (isUnsure ? shapeOfFour(pattern, along) : undefined);
  if (isUnsure && !shape) return undefined;
  const isLine = isSaidLine || shape === 'row';
  const isInset =
    pitches.length === 0 &&
    !says(items, 'even') &&
    distances.some((item) => isFrom(item, 'edges', 'corner', 'longEdges') || (item.places?.length ?? 0) > 1);
  const isFour = total?.value === 4 && !count.x && !count.y && !isLine && (isTwoWay || isInset || shape === 'square');
  // A pitch each way and no count is a rectangle's.
  const isRectangle =
    !total &&
    !count.x &&
    !count.y &&
    distances.length === 0 &&
    !says(items, 'grid') &&
    (squares.length > 0 || pitches.some(({ chain }) => chain?.length === 2));
  if (isCornered || isFour || isRectangle) for (const axis of AXES) count[axis] ??= derived(2);
  const isGrid = (work.takes(thing, 'grid') && !isLine) || isTwoWay;
  const isAtEnds = [work.takes(thing, 'ends'), work.takes(thing, 'eitherSide')].includes(true);
  for (const axis of AXES) {
    const known = count[other(axis)];
    if (total && known && !count[axis]) count[axis] = derived(total.value / known.value);
  }
  if (!count.x && !count.y && !(isGrid && (pitches.length > 0 || !total))) {
    const isRow = says(items, 'row', 'even') || pitches.length > 0;
    const isPair = isAtEnds || (distances.some((item) => isFrom(item, 'ends')) && !isRow);
    const isPlural = isRow || items.some((item) => item.isPlural);
    count[along] = total ?? (isPair ? derived(2) : isPlural ? undefined : derived(1));
    count[across] = derived(1);
  } else if (!isGrid && rows.length === 0 && figuresOf(counts, 'columns').length === 0)
    for (const axis of AXES) count[axis] ??= derived(1);
  const product = (count.x?.value ?? Number.NaN) * (count.y?.value ?? Number.NaN);
  if (total && (differ(total.value, product) || AXES.some((axis) => (count[axis]?.value ?? 0) % 1 > 0))) {
    const rival =
      counts.find((item) => !totals.includes(item)) ??
      items.find((item) => item.is === 'corners' || isFrom(item, 'corners'));
    work.conflict(totals[0] as Item, rival ?? (totals[0] as Item));
  }

  const isRows = count[across]?.value !== 1;
  const isShared =
    (isBoth ||
      shape === 'square' ||
      ((rows.length === 0 || (pitches.length === 1 && distances.length === 0)) && isRows)) &&
    !directed.some(Boolean);
  const free = isRows && (directed.includes(along) || count[along]?.value === 1) ? across : along;
  const isCentred = work.takes(thing, 'centre') || AXES.every((axis) => count[axis]?.value !== 1);
  const isOnLine = work.takes(thing, 'centreline');
  work.takes(thing, 'even', 'first', 'each', 'total', 'rectangular', 'longEdges');
  const saidOf = (axis: Axis): Said => {
    const own = [
      ...squares,
      ...pitches.filter((_, at) => (directed[at] ? directed[at] === axis : isShared || axis === free)),
    ];
    const isByRule =
      isCentred ||
      (count[other(axis)]?.value !== 1 && count[axis]?.value === 1) ||
      outline.isRound ||
      work.steps.some(({ tool }) => tool === 'add_boss') ||
      (axis === along && count[axis]?.value === 2 && own.length > 0) ||
      (axis === across && distances.some((item) => isFrom(item, 'centre'))) ||
      figuresOf(items, 'offset').length > 0;
    return {
      count: count[axis],
      pitches: own,
      distances: distancesOn(pattern, axis, along, count),
      mayCentre: says(items, 'centre') || (isOnLine && axis === across) ? 'words' : isByRule ? 'rule' : undefined,
      isAtEnds: isCornered || (isAtEnds && says(items, 'ends') && (axis === along || isRows)),
    };
  };
  const [x, y] = AXES.map((axis) => runOf(pattern, axis, saidOf(axis))) as [Run, Run];
  if (x.count.value * y.count.value > MOST_COPIES)
    refuse(`A pattern has at most ${MOST_COPIES} places.`, 'Give fewer.');
  return { kind: 'grid', x, y };
}
