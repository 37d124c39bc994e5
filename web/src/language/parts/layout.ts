// Where a feature and its copies are: at points, on a circle, round the edge, or in rows.
import type { Outline } from './body.ts';
import { circleOf, isOnCircle } from './circle.ts';
import { amountOf, figuresOf, type Item, says } from './figures.ts';
import { gridOf } from './grid.ts';
import type { Place } from './lexicon.ts';
import { AXES, CORNERS, type Each, ENDS, type Layout, MOST_COPIES, type Pattern, patternOf } from './pattern.ts';
import type { Thing } from './sharing.ts';
import { derived, differ, latest, type Working } from './working.ts';

const UNKNOWN: Layout = { kind: 'points', at: [[Number.NaN]], centres: [] };

function atPoints({ work, thing, outline, counts }: Pattern, points: Item[]): Layout {
  const at = latest(points).map((item) => work.pointOf(item));
  for (const item of points) item.isUsed = item.coordinates?.parts.length === 2;
  const count = work.agreed(counts);
  // "Three holes: Ø10 at…, Ø14 at…" counts them all.
  const all = work.text.match(/[(（][-\d., ，]+[)）]/g)?.length ?? 0;
  if (count && count.value !== at.length && !(count.value > at.length && count.value <= all))
    work.conflict(counts[0] as Item, points[0] as Item);
  // An origin is said once, for all the features.
  const isSigned = outline.isRound || at.flat().some((value) => value < 0);
  const origin =
    work.origin ?? (isSigned ? 'centre' : work.choose({ ...thing, number: 0 }, 'origin', ['centre', ...CORNERS]));
  const ends = ENDS[origin as Place];
  const centres = at.map((point) =>
    AXES.map((axis, index) => {
      const [end, value = 0] = [ends?.[axis], point[index]];
      return origin === undefined ? Number.NaN : end ? end * (outline[axis] / 2 - value) : value;
    }),
  );
  return { kind: 'points', at: origin ? at : centres, from: origin, centres };
}

/** One in the middle of each side, and perhaps one in each corner. */
function roundEdge({ work, thing, outline, counts, distances }: Pattern): Layout {
  const hasCorners = work.takes(thing, 'corners');
  const inset = (work.agreed(distances) ?? work.ask(thing, 'inset')).value;
  const signs = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y] as const));
  const centres = signs
    .filter(([x, y]) => (x === 0) !== (y === 0) || (hasCorners && x * y !== 0))
    .map(([x, y]) => [derived(x * (outline.x / 2 - inset)).value, derived(y * (outline.y / 2 - inset)).value]);
  const wrong = counts.find((item) => ![4, centres.length].includes(work.sizeOf(item).value));
  if (wrong) work.conflict(wrong, thing.items.find(({ is }) => is === 'midSides') as Item);
  return { kind: 'points', at: centres, centres };
}

/** "In the two top corners". */
function inTwoCorners({ work, thing, outline, counts, distances }: Pattern, side: Item): Layout {
  const inset = (work.agreed(distances) ?? work.ask(thing, 'inset')).value;
  const { x, y } = ENDS[side.is as Place] ?? {};
  work.takes(thing, 'corners', side.is as Place);
  work.agreed(counts);
  const centres = [-1, 1].map((end) => [
    derived((x ?? end) * (outline.x / 2 - inset)).value,
    derived((y ?? end) * (outline.y / 2 - inset)).value,
  ]);
  return { kind: 'points', at: centres, centres };
}

function placed(pattern: Pattern): Layout {
  const { work, thing, counts, pitches, distances } = pattern;
  const points = thing.items.filter(({ kind, isUsed }) => kind === 'point' && !isUsed);
  if (points.length > 0) return atPoints(pattern, points);
  if (work.takes(thing, 'midSides')) return roundEdge(pattern);
  const side = thing.items.find(({ kind, is }) => kind === 'place' && /^(top|bottom|north|south|east|west)$/.test(is));
  if (side && says(thing.items, 'corners') && amountOf(counts[0]) === 2) return inTwoCorners(pattern, side);
  if (isOnCircle(pattern)) return circleOf(pattern);
  const total = amountOf(latest(counts)[0]);
  const isLoose =
    total > 1 &&
    pitches.length + distances.length === 0 &&
    counts.every(({ role, axis, chain }) => role === 'count' && !axis && chain?.length === 1) &&
    !says(thing.items, 'corners', 'row', 'centreline', 'ends', 'grid', 'eitherSide') &&
    !thing.items.some(({ kind, role }) => kind === 'axis' || role === 'side' || role === 'offset');
  const chosen = isLoose
    ? work.choose(thing, 'layout', total === 4 ? ['corners', 'row', 'circle'] : ['row', 'circle'])
    : undefined;
  const layout = chosen === 'circle' ? circleOf(pattern) : isLoose && !chosen ? undefined : gridOf(pattern, chosen);
  // Until its layout is chosen, nothing else about a pattern is asked.
  if (!layout) for (const item of [...counts, ...pitches]) item.isUsed = true;
  return layout ?? UNKNOWN;
}

export function layoutOf(work: Working, thing: Thing, outline: Outline, half: Each<number> = {}): Layout {
  const steps = figuresOf(thing.items, 'pitch').filter(({ isListed }) => isListed);
  const start = figuresOf(thing.items, 'from').find(
    ({ places = [] }) => places.length === 1 && /^(west|east|north|south|end)$/.test(places[0] ?? ''),
  );
  // Uneven pitches are distances from where the first is measured.
  let reached = amountOf(start);
  for (const item of start ? [start, ...(steps.length > 0 ? steps : [])].slice(Number(steps.length === 0)) : []) {
    reached += item === start ? 0 : amountOf(item);
    Object.assign(item, {
      role: 'from',
      places: start?.places,
      isListed: true,
      quantity: { ...item.quantity, value: reached },
    });
  }
  const listed = figuresOf(thing.items, 'from').filter(({ isListed }) => isListed);
  if (listed.length === 0) return placed(patternOf(work, thing, outline, half));
  const counts = figuresOf(thing.items, 'count');
  const way = ENDS[listed[0]?.places?.[0] as Place]?.y ? 'x' : 'y';
  // Several lines of them lie across the list.
  const lines = figuresOf(thing.items, 'columns', 'rows').map((item) =>
    Object.assign(item, { role: 'count', axis: way }),
  );
  if (lines.length > 0)
    for (const item of figuresOf(thing.items, 'pitch', 'gauge')) Object.assign(item, { role: 'pitch', axis: way });
  const shared = thing.items.filter(
    (item) =>
      !/^(feature|axis)$/.test(item.kind) && !listed.includes(item) && !counts.includes(item) && item.is !== 'row',
  );
  const centres = listed.flatMap((item) =>
    centresOf(placed(patternOf(work, { ...thing, items: [...shared, item] }, outline, half))),
  );
  if (differ(work.agreed(counts)?.value ?? centres.length, centres.length))
    work.conflict(counts[0] as Item, listed[0] as Item);
  return { kind: 'points', at: centres, centres };
}

/** From the part's centre. */
export function centresOf(layout: Layout): number[][] {
  if (layout.kind === 'points') return layout.centres;
  if (layout.kind === 'grid') return layout.y.centres.flatMap((y) => layout.x.centres.map((x) => [x, y]));
  const { count, circle, start } = layout;
  return Array.from({ length: Math.min(count.value || 1, MOST_COPIES) }, (_, at) => {
    const angle = (((start?.value ?? 0) + (360 * at) / count.value) * Math.PI) / 180;
    return [Math.cos(angle), Math.sin(angle)].map((part) => derived((part * circle.value) / 2).value);
  });
}

/** What is left between two copies is their pitch less their size. */
export function gapsAsPitches(work: Working, { items }: Thing, size: number): void {
  for (const item of figuresOf(items, 'gap'))
    Object.assign(item, { role: 'pitch', quantity: { value: work.sizeOf({ ...item }).value + size, unit: 'mm' } });
}
