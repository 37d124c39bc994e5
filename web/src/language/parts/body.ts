// The first step of a part: a plate or block with its corners, or a round body with its further sections.
import { type Item, isFigure } from './figures.ts';
import type { Role } from './lexicon.ts';
import { triangle } from './prism.ts';
import { titleOf } from './sizes.ts';
import { figuresOf, says, type Thing, type Things } from './things.ts';
import { derived, differ, latest, refuse, type Size, type Working } from './working.ts';

export type Axis = 'x' | 'y';

/** The body's extent in plan, in mm. */
export interface Outline {
  x: number;
  y: number;
  /** The axis along which its length runs. */
  long: Axis;
  isRound: boolean;
}

export const other = (axis: Axis): Axis => (axis === 'x' ? 'y' : 'x');
export const amountOf = (item: Item | undefined): number => item?.quantity?.value ?? Number.NaN;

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
  const bare = figuresOf(figures, undefined).filter((item) => !restated.includes(item));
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
    [[body, own], ...bosses.map(([boss, , height]): [Thing, Size | undefined] => [boss, height])],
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
  work.add('create_plate', { length: x, width: y, thickness });
  for (const [at, [, diameter]] of bosses.entries()) work.add('add_boss', { diameter, height: heights[at] });
  return { x: x.value, y: y.value, long, isRound: false };
}

function labelRound(figures: Item[], shape: string, isHollow: boolean): void {
  const has = (...roles: Role[]): boolean => figuresOf(figures, ...roles).length > 0;
  const isLong = (): boolean => has('length', 'height');
  // Of a tube, or of what has a length as well, the thickness is the wall's.
  if (shape === 'tube' || (isHollow && isLong() && !has('bore', 'wall')))
    for (const item of figuresOf(figures, 'thickness'))
      if (item.edition === 0 || has('length', 'height')) item.role = 'wall';
  for (const chain of new Set(figures.map((item) => item.chain ?? [item]))) {
    const bare = chain.filter(({ role }) => !role);
    const sizes = (): Item[] => figuresOf(chain, 'diameter', 'outer', 'radius');
    const [first] = bare;
    if (
      first &&
      sizes().length === 0 &&
      (chain.length > 1
        ? !has('outer')
        : !has('diameter', 'outer', 'radius') ||
          (/cone|frustum/.test(shape) && has('height', 'length')) ||
          (/cone|frustum/.test(shape) && figures.at(-1) !== first))
    )
      first.role = 'diameter';
    for (const item of bare.filter(({ role }) => !role)) {
      const outside = amountOf(sizes()[0] ?? figuresOf(figures, 'diameter', 'outer')[0]);
      const isTall = has('length', 'height', 'thickness') || item !== chain.at(-1);
      const lacksBore = isHollow && !has('bore', 'wall') && figuresOf(figures, 'diameter', 'outer').length < 2;
      const isWall = shape === 'tube' && amountOf(item) * 2 < outside;
      if (lacksBore && (isTall || isWall)) item.role = isWall ? 'wall' : 'diameter';
      else if (/cone|frustum/.test(shape) && isTall) item.role = 'diameter';
      else if (chain.length > 1 || !has('length', 'height', 'thickness')) item.role = 'height';
    }
  }
  const [outer, inner, ...more] = figuresOf(figures, 'diameter', 'outer').sort((a, b) => amountOf(b) - amountOf(a));
  if (isHollow && outer && inner?.role === 'diameter' && more.length === 0 && !has('bore', 'wall')) inner.role = 'bore';
}

/** The ends that figures are said to be at, in their order. */
function endsOf(work: Working, body: Thing, figures: Item[]): (string | undefined)[] {
  const ends = body.items.filter(({ kind, is }) => kind === 'place' && (is === 'top' || is === 'bottom'));
  work.takes(body, 'top', 'bottom');
  return figures.map(
    (figure, at) =>
      (ends.length === figures.length
        ? ends[at]
        : ends.findLast(
            ({ phrase }) => phrase === figure.phrase && figures.filter((one) => one.phrase === phrase).length === 1,
          )
      )?.is,
  );
}

function cone(work: Working, { body, shape }: Things, diameters: Item[]): [Size, Size] {
  const ends = endsOf(work, body, diameters);
  const isTopFirst = ends[0] === 'top' || (ends[1] === 'bottom' && ends[0] === undefined);
  const atTop = diameters.filter((_, at) => (ends[at] ? ends[at] === 'top' : at === (isTopFirst ? 0 : 1)));
  const isPointed = work.takes(body, 'pointed');
  const isCut = work.takes(body, 'truncated') || shape === 'frustum';
  const base = work.diameter(diameters.filter((item) => !atTop.includes(item))) ?? work.ask(body, 'diameter');
  return [base, work.diameter(atTop) ?? (isCut && !isPointed ? work.ask(body, 'topDiameter') : derived(0))];
}

/** A shaft's sections, from the bottom up. */
function sectionsOf(work: Working, body: Thing, diameters: Item[], heights: Item[]): [Size, Size | undefined][] {
  const starts = body.items.find(({ kind, is }) => kind === 'role' && is === 'from');
  if (starts && /^(top|bottom)$/.test(starts.places?.join() ?? '')) starts.isUsed = true;
  const ends = endsOf(work, body, diameters);
  const sections = diameters.map((item, at): [Size, Size | undefined] => {
    const next = diameters[at + 1]?.start ?? Infinity;
    const own =
      heights.length === diameters.length
        ? heights.slice(at, at + 1)
        : heights.filter(({ start }) => start > item.start && start < next);
    return [work.diameter([item]) as Size, work.agreed(own)];
  });
  work.takes(body, 'upwards', 'first');
  const isDown =
    work.takes(body, 'downwards') || starts?.places?.[0] === 'top' || ends[0] === 'top' || ends.at(-1) === 'bottom';
  return isDown ? sections.reverse() : sections;
}

function revolved(work: Working, body: Thing, profile: Item[]): Outline {
  const points = profile.map((item) => {
    item.isUsed = true;
    return work.pointOf(item);
  });
  const answered = work.answers['0.profile'];
  const value = points.length > 0 ? points : answered;
  if (!value) {
    const parameter = { name: 'profile', type: 'points', title: titleOf('body', 'profile'), min: 3 } as const;
    work.questions.push({ id: '0.profile', about: 'point', reason: 'missing', parameter });
  }
  work.takes(body, 'upright', 'upwards');
  work.add('create_revolved', {
    profile: value ? { value, source: points.length > 0 ? 'words' : 'answer' } : undefined,
  });
  const across = 2 * Math.max(...((value ?? [[Number.NaN]]) as number[][]).map(([radius = 0]) => radius));
  return { x: across, y: across, long: 'x', isRound: true };
}

/** Heights that are missing come from an overall height, or are asked for. */
function stackHeights(work: Working, body: Thing, stack: [Thing, Size | undefined][], isThin: boolean): Size[] {
  const overall = work.size(body, 'overall');
  const missing = stack.filter(([, height]) => !height);
  const sum = stack.reduce((total, [, height]) => total + (height?.value ?? 0), 0);
  if (overall && (missing.length === 0 ? differ(sum, overall.value) : sum >= overall.value))
    refuse(
      `The heights come to ${work.length(sum)}, and the overall height is ${work.length(overall.value)}.`,
      'Correct one of them, or leave one out.',
    );
  return stack.map(
    ([thing, height], at) =>
      height ??
      (overall && missing.length === 1
        ? derived(overall.value - sum)
        : work.ask(thing, at === 0 && isThin ? 'thickness' : 'height')),
  );
}

function bossesOf(work: Working, { features }: Things): [Thing, Size, Size | undefined][] {
  return features
    .filter(({ kind }) => kind === 'boss')
    .map((boss) => {
      const shaped = boss.items.filter(
        ({ is, role }) =>
          /^(rectangular|square|side|bottom|cone|frustum)$/.test(is) ||
          (role === 'count' && amountOf(boss.items.find((one) => one.role === 'count')) !== 1),
      );
      if (shaped.length > 0)
        work.unmade(...boss.items.filter((item) => item.kind === 'feature' || shaped.includes(item)));
      for (const figures of editionsOf(boss)) labelRound(figures, 'disc', false);
      work.takes(boss, 'top', 'centre', 'round');
      work.size(boss, 'count');
      const diameter =
        work.diameter(figuresOf(boss.items, 'diameter', 'outer', 'radius')) ?? work.ask(boss, 'diameter');
      return [boss, diameter, work.size(boss, 'height', 'length', 'thickness')];
    });
}

export function roundBody(work: Working, things: Things, profile: Item[]): Outline {
  const { body, shape, features } = things;
  if (shape === 'revolved' && !body.items.some(isFigure)) return revolved(work, body, profile);
  const isBored = features.some(
    ({ kind, items }) =>
      kind === 'hole' &&
      !items.some(
        (item) =>
          /^(circle|pitch|from)$/.test(item.role ?? '') ||
          item.kind === 'point' ||
          (item.role === 'count' && amountOf(item) > 1),
      ),
  );
  const isSolid = /blank|blind|solid|盲|实心/i.test(work.text.slice(0, body.items.find(isFigure)?.start));
  const wantsBore =
    work.takes(body, 'hollow') || body.items.some(({ kind, is }) => kind === 'role' && /^(bore|wall)$/.test(is));
  const isTwoFold =
    /[\d\sm"][/x×*] ?[øφ⌀]/i.test(work.text) &&
    shape === 'disc' &&
    figuresOf(body.items, 'diameter').filter(({ edition }) => edition === 0).length === 2 &&
    body.items.filter(isFigure).length <= 3;
  const isHollow =
    wantsBore ||
    (isTwoFold && !says(body.items, 'truncated', 'stepped', 'top')) ||
    (/^(tube|ring|flange)$/.test(shape) && !isBored && !isSolid);
  const isCone =
    shape === 'cone' || shape === 'frustum' || body.items.some(({ is }) => is === 'truncated' || is === 'pointed');
  const isStepped = work.takes(body, 'stepped') || shape === 'shaft' || shape === 'revolved';
  for (const figures of editionsOf(body))
    labelRound(figures, isCone ? 'cone' : shape, isHollow && !isCone && !isStepped);

  const diameters = figuresOf(body.items, 'diameter', 'outer', 'radius');
  const heights = figuresOf(body.items, 'height', 'length', 'thickness', 'depth', 'width');
  const isStack = !isCone && latest(diameters).length > 1 && (isStepped || latest(heights).length > 1);
  const [base, top] = isCone ? cone(work, things, diameters) : [];
  const [bore, wall] = [work.size(body, 'bore'), work.size(body, 'wall')];
  const byWall = diameters.length === 0 && bore && wall ? derived(bore.value + 2 * wall.value) : undefined;
  const sections: [Size, Size | undefined][] = isStack
    ? sectionsOf(work, body, diameters, heights)
    : [[base ?? work.diameter(diameters) ?? byWall ?? work.ask(body, 'diameter'), work.agreed(heights)]];
  const counted = figuresOf(body.items, 'sections');
  if (amountOf(counted[0]) === sections.length) work.agreed(counted);
  const stack = [
    ...sections.map((section, at): [Thing, Size, Size | undefined] => [
      at === 0 ? body : { ...body, kind: 'boss', number: 100 + at },
      ...section,
    ]),
    ...bossesOf(work, things),
  ];
  const tall = stackHeights(
    work,
    body,
    stack.map(([thing, , height]) => [thing, height]),
    /^(disc|flange)$/.test(shape) || /washer|垫/i.test(work.text),
  );
  const diameter = stack[0]?.[1] as Size;
  const [boreSaid, wallSaid] = (['bore', 'wall'] as const).map((role) => figuresOf(body.items, role).at(-1));
  if (
    bore &&
    wall &&
    boreSaid &&
    wallSaid &&
    boreSaid.edition === wallSaid.edition &&
    differ(bore.value + 2 * wall.value, diameter.value)
  )
    work.conflict(boreSaid, wallSaid);
  const isByWall = wallSaid && wallSaid.edition > (boreSaid?.edition ?? -1);
  const hollow = isByWall ? { wall } : { bore: bore ?? (isHollow && !isBored ? work.ask(body, 'bore') : undefined) };
  work.takes(body, 'upright', 'round', 'through');
  // A disc lies flat with its axis upright. A shaft that lies has it level.
  if (/^(disc|flange)$/.test(shape) || (shape === 'ring' && !((tall[0]?.value ?? 0) * 3 > diameter.value)))
    work.takes(body, 'lying');
  work.add('create_cylinder', { diameter, height: tall[0], topDiameter: top, ...hollow });
  for (const [at, [, across]] of stack.entries())
    if (at > 0) work.add('add_boss', { diameter: across, height: tall[at] });
  const across = Math.max(...stack.map(([, { value }]) => value));
  return { x: across, y: across, long: 'x', isRound: true };
}
