// The first steps of a turned part: its sections and its bore.
import { depthByFloor, editionsOf, type Outline } from './body.ts';
import { amountOf, figuresOf, type Item, isFigure, says } from './figures.ts';
import { coneOf, DIAMETERS, HEIGHTS, isTaper, laterTaperOf, type Section, stackOf } from './sections.ts';
import type { Thing } from './sharing.ts';
import { titleOf } from './sizes.ts';
import { bossesOf, labelRound, stackHeights } from './stack.ts';
import type { Things } from './things.ts';
import { derived, differ, latest, type Size, type Working } from './working.ts';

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
  return {
    x: across,
    y: across,
    long: 'x',
    isRound: true,
    height: Math.max(...((value ?? [[0, Number.NaN]]) as number[][]).map(([, z = 0]) => z)),
  };
}

/** A hole on the axis stands for the bore. */
function isBored({ features }: Things): boolean {
  const isElsewhere = (item: Item): boolean =>
    /^(circle|pitch|from)$/.test(item.role ?? '') ||
    item.kind === 'point' ||
    (item.role === 'count' && amountOf(item) > 1);
  return features.some(({ kind, items }) => (kind === 'hole' || kind === 'pocket') && !items.some(isElsewhere));
}

function isHollow(work: Working, things: Things): boolean {
  const { body, shape } = things;
  const isSolid = /blank|blind|solid|no (?:bore|cent\w+ hole)|盲|实心|无[内中]/i.test(
    work.text.replace(/blind (?:\w+ )?holes?|盲孔/gi, ''),
  );
  const wantsBore =
    work.takes(body, 'hollow') || body.items.some(({ kind, is }) => kind === 'role' && /^(bore|wall)$/.test(is));
  // "Ø40/Ø21 x 3".
  const isTwoFold =
    /[\d\sm"][/x×*] ?[øφ⌀]/i.test(work.text) &&
    shape === 'disc' &&
    figuresOf(body.items, 'diameter').filter(({ edition }) => edition === 0).length === 2 &&
    body.items.filter(isFigure).length <= 3 &&
    !says(body.items, 'truncated', 'stepped', 'top');
  return isTwoFold || (!isBored(things) && !isSolid && (wantsBore || /^(tube|ring|flange)$/.test(shape)));
}

function sectionsOf(work: Working, things: Things, hollow: boolean): Section[] {
  const { body, shape } = things;
  const isStepped = work.takes(body, 'stepped') || shape === 'shaft' || shape === 'revolved';
  const isTapered = body.items.some(isTaper);
  for (const item of figuresOf(body.items, undefined)) if (item.axis === 'across') item.role = 'diameter';
  const isStacked =
    figuresOf(body.items, 'overall').length > 0 ||
    (figuresOf(body.items, ...HEIGHTS).length > 1 && figuresOf(body.items, 'diameter').length > 1);
  const isFirst =
    body.items.findIndex(isTaper) <
      body.items.findIndex((item) => HEIGHTS.includes(item.role as 'height') || (item.chain?.length ?? 0) > 1) ||
    (figuresOf(body.items, ...HEIGHTS).length === 0 && !body.items.some(({ chain }) => (chain?.length ?? 0) > 1));
  for (const figures of editionsOf(body))
    labelRound(figures, isTapered && isFirst ? 'cone' : shape, hollow && !isTapered && !isStepped && !isStacked);
  // "Then Ø40 over a further 60": a bare length after a diameter that has none.
  for (const item of figuresOf(body.items, undefined))
    if (figuresOf(body.items, ...DIAMETERS).length > 1 || isTapered) item.role = 'height';
  if (isTapered && !laterTaperOf(body))
    return [coneOf(work, body, shape === 'frustum' || /cut off|截/i.test(work.text))];
  const [diameters = [], heights = []] = [DIAMETERS, HEIGHTS].map((roles) => figuresOf(body.items, ...roles));
  const values = new Set(latest(diameters).map(amountOf));
  if (isTapered || (values.size > 1 && (isStepped || isStacked || latest(heights).length > 1)))
    return stackOf(work, body);
  const [bore, wall] = [work.size(body, 'bore'), work.size(body, 'wall')];
  const byWall = bore && wall && derived(bore.value + 2 * wall.value);
  const isOnlyBoss =
    diameters.length + heights.length === 0 && things.features.filter(({ kind }) => kind === 'boss').length > 1;
  return isOnlyBoss
    ? []
    : [
        {
          thing: body,
          diameter: work.diameter(diameters) ?? byWall ?? work.ask(body, 'diameter'),
          height: work.agreed(heights),
        },
      ];
}

/** Of a bore and a wall, the later message's holds. In one message they must agree. */
function hollowOf(work: Working, body: Thing, diameter: Size, hollow: boolean): { bore?: Size; wall?: Size } {
  const [bore, wall] = [work.size(body, 'bore'), work.size(body, 'wall')];
  const [boreSaid, wallSaid] = (['bore', 'wall'] as const).map((role) => figuresOf(body.items, role).at(-1));
  if (
    bore &&
    wall &&
    boreSaid &&
    wallSaid?.edition === boreSaid.edition &&
    differ(bore.value + 2 * wall.value, diameter.value)
  )
    work.conflict(boreSaid, wallSaid);
  const isByWall = wallSaid && wallSaid.edition > (boreSaid?.edition ?? -1);
  return isByWall ? { wall } : { bore: bore ?? (hollow ? work.ask(body, 'bore') : undefined) };
}

export function roundBody(work: Working, things: Things, profile: Item[]): Outline {
  const { body, shape } = things;
  if (shape === 'revolved' && !body.items.some(isFigure)) return revolved(work, body, profile);
  const hollow = isHollow(work, things);
  const [sections, bosses] = [sectionsOf(work, things, hollow), bossesOf(work, things)];
  const counted = figuresOf(body.items, 'sections', 'count');
  if (amountOf(counted[0]) === sections.length) work.agreed(counted);
  const below = sections.length > 0 ? bosses.filter(({ end }) => end === 'bottom') : [];
  const stack = [...below, ...sections, ...bosses.filter((boss) => !below.includes(boss))];
  const isThin = /^(disc|flange)$/.test(shape) || /washer|垫/i.test(work.text);
  const heights = stackHeights(work, body, stack, isThin);
  const [{ diameter, top }] = stack as [Section];
  const { bore, wall } = hollowOf(work, body, diameter, hollow);
  const across = Math.max(...stack.flatMap((one) => [one.diameter.value, one.top?.value ?? 0]));
  const height = heights.reduce((sum, { value }) => sum + value, 0);
  const outline: Outline = { x: across, y: across, long: 'x', isRound: true, height };
  // A cup's bore stops at its floor.
  const depth = (bore ?? wall) && depthByFloor(work, body, outline);
  work.takes(body, 'upright', 'round', 'through');
  // A disc lies flat with its axis upright. A shaft that lies has it level.
  if (isThin || height * 3 <= across) work.takes(body, 'lying');
  work.add('create_cylinder', { diameter, height: heights[0], topDiameter: top, ...(!depth && { bore, wall }) });
  for (const [at, section] of stack.entries())
    if (at > 0) work.add('add_boss', { diameter: section.diameter, height: heights[at], topDiameter: section.top });
  const inside = bore ?? derived(diameter.value - 2 * (wall?.value ?? 0));
  if (depth) work.add('drill_holes', { diameter: inside, depth, at: { value: [[0, 0]], source: 'words' } });
  return outline;
}
