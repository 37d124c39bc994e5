// The first step of a part: a plate or block with its corners, or a round body with its further sections.
import { amountOf, figuresOf, type Item, isFigure } from './figures.ts';
import type { Role } from './lexicon.ts';
import { triangle } from './prism.ts';
import type { Thing } from './sharing.ts';
import { bossesOf, stackHeights } from './stack.ts';
import type { Things } from './things.ts';
import { derived, latest, refuse, type Size, type Working } from './working.ts';

export type Axis = 'x' | 'y';

/** The body's extent in plan, in mm. */
export interface Outline {
  x: number;
  y: number;
  /** The axis along which its length runs. */
  long: Axis;
  isRound: boolean;
  /** Of the whole. */
  height: number;
}

export const other = (axis: Axis): Axis => (axis === 'x' ? 'y' : 'x');

export function editionsOf({ items }: Thing): Item[][] {
  const figures = items.filter(isFigure);
  return [...new Set(figures.map(({ edition }) => edition))].map((one) =>
    figures.filter(({ edition }) => edition === one),
  );
}

/** The thickness is last, unless a plate's least size is first (PL12 x 300 x 200) or between the others. */
function labelFlat(figures: Item[], isPlate: boolean, isCube: boolean, mm: (item: Item) => number): void {
  const has = (...roles: Role[]): boolean => figuresOf(figures, ...roles).length > 0;
  // Beside a thickness, a height or depth is a size in plan.
  for (const [role, beside] of [
    ['height', ['thickness']],
    ['depth', ['thickness', 'height']],
  ] as [Role, Role[]][]) {
    const free = (['width', 'length'] as const).find((one) => !has(one, 'side'));
    const isPlan = free && has(...beside) && figuresOf(figures, undefined).length < 2;
    for (const item of figuresOf(figures, role))
      if (isPlan) Object.assign(item, { role: free, axis: item.axis ?? 'y' });
  }
  const isRestated = (item: Item): boolean =>
    item.axis !== undefined &&
    item.chain?.length === 1 &&
    figures.some((one) => one !== item && (one.chain?.length ?? 0) > 1 && mm(one) === mm(item));
  const restated = figuresOf(figures, undefined, 'side').filter(isRestated);
  const loose = figuresOf(figures, undefined).filter((item) => !restated.includes(item));
  // Beside three sizes in a row, any other is not the body's.
  const bare = loose.find(({ chain }) => chain?.length === 3)?.chain?.filter((item) => loose.includes(item)) ?? loose;
  if (isCube && bare.length === 1) Object.assign(bare[0] as Item, { role: 'side' });
  const open = (['length', 'width'] as Role[]).filter((role) => !has(role, 'side'));
  const isThick = has('thickness', 'height', 'depth');
  const least = bare.reduce((a, b) => (mm(b) <= mm(a) ? b : a), bare[0] as Item);
  const lone = bare.find(({ chain }) => chain?.length === 1);
  if (bare.length === open.length + 1 && !(isCube && bare.length === 1)) {
    const thin =
      bare.length === 3 && lone && bare.some(({ chain }) => chain?.length === 2) && !isPlate
        ? lone
        : isPlate
          ? least
          : bare.at(-1);
    Object.assign(thin as Item, { role: 'thickness' });
  } else if (!isThick && isPlate && bare.length === 1 && mm(least) <= 60) least.role = 'thickness';
  else if (
    !isThick &&
    isPlate &&
    bare.length === 2 &&
    open.length === 2 &&
    mm(least) * 4 <= Math.max(...bare.map(mm)) &&
    mm(least) <= 30
  ) {
    // A flat bar's section, 100 x 10, whose length is still to come.
    for (const item of bare) item.role = item === least ? 'thickness' : 'width';
  }
  const plan = bare.filter(({ role }) => !role);
  const [first, second] = plan as [Item, Item];
  if (plan.length === 2 && open.length === 2) {
    const isTurned =
      first.axis === 'y' ||
      second.axis === 'x' ||
      restated.some((item) => item.axis === (mm(item) === mm(first) ? 'y' : 'x'));
    const isFirstLong = mm(first) >= mm(second);
    Object.assign(first, { role: isFirstLong ? 'length' : 'width', axis: isTurned ? 'y' : 'x' });
    Object.assign(second, { role: isFirstLong ? 'width' : 'length', axis: isTurned ? 'x' : 'y' });
    for (const item of restated) Object.assign(item, { role: 'restated', isUsed: true });
  } else if (plan.length === 1 && open.length === 1) first.role = open[0];
}

export function flatBody(work: Working, things: Things): Outline {
  const { body, shape } = things;
  const mm = (item: Item): number =>
    item.quantity?.unit || !work.bare.unit ? amountOf(item) : work.sizeOf({ ...item }).value;
  for (const figures of editionsOf(body)) labelFlat(figures, shape === 'plate', shape === 'cube', mm);
  const isSquare = work.takes(body, 'square') || body.items.some(({ kind, is }) => kind === 'role' && is === 'side');
  const alike: Role[] = isSquare && figuresOf(body.items, 'length', 'width').length === 1 ? ['length', 'width'] : [];
  const length = work.size(body, 'length', 'side', ...alike) ?? work.ask(body, shape === 'cube' ? 'size' : 'length');
  const width =
    work.size(body, 'width', 'side', ...alike) ?? (isSquare || shape === 'cube' ? length : work.ask(body, 'width'));
  const own = work.size(body, 'thickness', 'height', 'depth') ?? (shape === 'cube' ? length : undefined);
  const bosses = bossesOf(work, things);
  const [thickness, ...heights] = stackHeights(
    work,
    body,
    [{ thing: body, height: own }, ...bosses],
    shape === 'plate',
  );
  const turning = latest([
    ...figuresOf(body.items, 'length', 'width').filter(({ axis }) => axis === 'x' || axis === 'y'),
    ...body.items.filter(({ kind, is }) => kind === 'axis' && (is === 'x' || is === 'y')),
  ]).sort((a, b) => Number(b.kind === 'axis') - Number(a.kind === 'axis'))[0];
  if (turning) turning.isUsed = true;
  const said = (turning?.axis ?? turning?.is ?? 'x') as Axis;
  const long = turning?.role === 'width' ? other(said) : said;
  const [x, y] = long === 'x' ? [length, width] : [width, length];
  work.takes(body, 'lying', 'rectangular', 'squareEnds');
  // A block stands whichever way its height says. A plate would have to be turned.
  if (shape !== 'plate') work.takes(body, 'upright');
  if (bosses.length === 0 && work.takes(body, 'triangular')) return triangle(work, x, y, thickness as Size);
  const cornerRadius = work.takes(body, 'roundEnds') ? derived(Math.min(x.value, y.value) / 2) : undefined;
  work.add('create_plate', { length: x, width: y, thickness, cornerRadius });
  for (const [at, { diameter }] of bosses.entries()) work.add('add_boss', { diameter, height: heights[at] });
  const height = heights.reduce((sum, { value }) => sum + value, thickness?.value ?? 0);
  return {
    x: x.value,
    y: y.value,
    long: y.value > x.value ? 'y' : x.value > y.value ? 'x' : long,
    isRound: false,
    height,
  };
}

/** The depth of a cut that leaves a floor of a stated thickness. */
export function depthByFloor(work: Working, thing: Thing, { height }: Outline): Size | undefined {
  const floor = work.size(thing, 'floor');
  if (floor && floor.value >= height)
    refuse(
      `A floor of ${work.length(floor.value)} leaves nothing to cut in ${work.length(height)}.`,
      'Give a thinner one.',
    );
  return floor && derived(height - floor.value);
}
