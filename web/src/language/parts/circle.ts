// Features on a circle round the axis.
import { amountOf, figuresOf, type Item, says } from './figures.ts';
import { isFrom, type Layout, type Pattern } from './pattern.ts';
import { derived, differ, latest } from './working.ts';

const BEARINGS: Record<string, number> = {
  x: 0,
  east: 0,
  northEast: 45,
  y: 90,
  top: 90,
  north: 90,
  northWest: 135,
  west: 180,
  southWest: 225,
  south: 270,
  southEast: 315,
};

export function isOnCircle({ thing: { items }, outline, counts, pitches, distances }: Pattern): boolean {
  if (items.some(({ kind, is, role }) => role === 'circle' || (kind === 'role' && is === 'circle'))) return true;
  const isPlain = pitches.length === 0 && counts.every(({ role, axis }) => role === 'count' && !axis);
  const total = amountOf(latest(counts)[0]);
  const hasRadius = distances.some((item) => isFrom(item, 'centre') && !item.axis);
  const isStepped = figuresOf(items, 'angle').some(({ places }) => places?.[0] === 'apart');
  return (
    isPlain &&
    !says(items, 'row', 'eitherSide') &&
    (isStepped || (outline.isRound ? total > 1 : total > 2 && hasRadius))
  );
}

/** The word that says where the first is: "due north", "one on the x axis", "the first at the top". */
function bearingIn(items: Item[]): Item | undefined {
  const isOfFirst = ({ phrase }: Item): boolean =>
    items.some((one) => one.phrase === phrase && (one.is === 'first' || (one.role === 'count' && amountOf(one) === 1)));
  const isBearing = (item: Item): boolean =>
    item.kind === 'bearing' ||
    (item.is in BEARINGS &&
      (item.kind === 'axis' || (item.kind === 'place' && (item.is !== 'top' || isOfFirst(item)))));
  return latest(items.filter(isBearing))[0];
}

export function circleOf({ work, thing, outline, half, counts, distances }: Pattern): Layout {
  const { items } = thing;
  const radii = distances.filter((item) => isFrom(item, 'centre'));
  for (const item of radii) item.isRadius = true;
  const bore = Number(work.steps[0]?.arguments.bore?.value);
  const midway =
    bore && /mid-?way|half-?way|middle of the (?:ring|width|wall)|环[^，。]{0,3}中/i.test(work.text)
      ? derived((outline.x + bore) / 2)
      : undefined;
  const inset = outline.isRound ? work.agreed(distances.filter((item) => isFrom(item, 'edges'))) : undefined;
  const circle =
    work.agreed([...figuresOf(items, 'circle'), ...radii]) ??
    (inset && derived(outline.x - 2 * (inset.value + (half.x ?? 0)))) ??
    midway ??
    work.ask(thing, 'circle');
  const angles = figuresOf(items, 'angle');
  const apart = angles.filter((item) => item.places?.[0] === 'apart');
  const said = angles.filter((item) => !apart.includes(item));
  // "At 0°, 120° and 240°".
  const steps = new Set(said.slice(1).map((item, at) => amountOf(item) - amountOf(said[at])));
  const isListed = steps.size === 1 && !differ([...steps][0] ?? 0, 360 / said.length);
  const step = work.agreed(apart) ?? (isListed ? derived(360 / said.length) : undefined);
  const count =
    work.agreed(figuresOf(counts, 'count')) ??
    (step && Number.isInteger(360 / step.value) ? derived(360 / step.value) : work.ask(thing, 'count'));
  if (step && differ(step.value * count.value, 360)) work.unmade(...counts, ...apart);
  if (isListed) for (const item of said) item.isUsed = true;
  const bearing = bearingIn(items);
  for (const item of items)
    if (
      item === bearing ||
      (bearing && item.is in BEARINGS && count.value % 2 === 0) ||
      (said.length > 0 && item.is === 'offset')
    )
      item.isUsed = true;
  const base = BEARINGS[bearing?.is ?? 'x'] ?? Number(bearing?.is);
  const angle = work.agreed(isListed ? said.slice(0, 1) : said);
  const turn = work.takes(thing, 'straddling') ? 180 / count.value : work.takes(thing, 'diagonal') ? 45 : undefined;
  // 东偏北 turns from the first towards the second.
  const towards = /([东南西北])偏([东南西北])/.exec(work.text)?.[0] ?? '';
  const sign =
    /东偏南|南偏西|西偏北|北偏东/.test(towards) ||
    (/(?<!anti-?|counter[ -]?)clockwise|顺时针/i.test(work.text) && bearing)
      ? -1
      : 1;
  const isSaid = angle !== undefined || turn !== undefined || bearing !== undefined;
  // "At 90°, on the +Y axis" says one thing twice.
  const start = isSaid ? derived(angle?.value === base ? base : base + sign * (angle?.value ?? turn ?? 0)) : undefined;
  return { kind: 'circle', count, circle, start };
}
