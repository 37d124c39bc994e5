// Rounded and chamfered corners, and the chamfered ends of a cylinder.
import type { Outline } from './body.ts';
import { amountOf, figuresOf, type Item, says } from './figures.ts';
import { CORNERS, SIDES } from './pattern.ts';
import type { Thing } from './sharing.ts';
import { checkCount, sidesOf } from './sides.ts';
import { differ, latest, refuse, type Size, type Step, type Working } from './working.ts';

/** A plain cylinder with chamfered ends is a revolved shape. */
function chamferEnds(work: Working, thing: Thing, { value: size }: Size, nouns: Item[]): void {
  const isBoth =
    work.takes(thing, 'ends') || (work.takes(thing, 'edges') && /both|[两各]/i.test(work.said(...thing.items)));
  const [top = 0, foot = 0] = [work.takes(thing, 'top', 'north'), work.takes(thing, 'bottom', 'south')].map((is) =>
    is || isBoth ? size : 0,
  );
  const [{ tool, arguments: given }] = work.steps as [Step];
  if (
    tool !== 'create_cylinder' ||
    given.topDiameter ||
    work.steps.some((step) => step.tool === 'add_boss') ||
    top + foot === 0
  )
    work.unmade(...nouns);
  work.takes(thing, 'outer');
  const [radius, height] = [Number(given.diameter?.value) / 2, Number(given.height?.value)];
  const inner = given.wall ? radius - Number(given.wall.value) : Number(given.bore?.value ?? 0) / 2;
  if (Number.isNaN(radius + height + size)) return;
  if (size >= radius - inner || top + foot >= height)
    refuse(`A chamfer of ${work.length(size)} leaves nothing of the end or the side.`, 'Give a smaller one.');
  const all = [
    [inner, 0],
    [radius - foot, 0],
    [radius, foot],
    [radius, height - top],
    [radius - top, height],
    [inner, height],
  ];
  const value = all.filter((point, at) => `${point}` !== `${all[at - 1]}`);
  work.steps[0] = { tool: 'create_revolved', arguments: { profile: { value, source: 'words' } } };
}

export function corners(work: Working, thing: Thing, outline: Outline): void {
  const { items } = thing;
  const nouns = items.filter(({ kind, sign }) => kind === 'feature' || sign);
  const edges = items.filter(
    ({ kind, is }) =>
      kind === 'place' && /^(edges|longEdges?)$/.test(is) && !says(items, 'upright') && !/vertical|竖/i.test(work.text),
  );
  const isRounded = thing.kind === 'rounding';
  if (outline.isRound ? isRounded : edges.length > 0) work.unmade(...nouns, ...edges);
  const angles = figuresOf(items, 'angle');
  if (differ(work.agreed(angles)?.value ?? 45, 45)) work.unmade(...nouns, ...angles);
  const legs = latest(figuresOf(items, undefined, 'chamfer', 'radius'));
  // "20 x 45" has lost its degree sign.
  if (legs.length === 2 && amountOf(legs[1]) === 45 && amountOf(legs[0]) !== 45) legs.pop();
  for (const item of figuresOf(items, undefined, 'chamfer', 'radius')) item.isUsed = true;
  const isPair = !isRounded && legs.length === 2 && legs[0]?.chain === legs[1]?.chain;
  const size = work.agreed(isPair ? legs.slice(0, 1) : legs) ?? work.ask(thing, isRounded ? 'radius' : 'size');
  const second = isPair ? work.sizeOf(legs[1] as Item) : size;
  if (differ(size.value, second.value)) work.unmade(...nouns, ...legs);
  if (outline.isRound) chamferEnds(work, thing, size, nouns);
  else shapeCorners(work, thing, outline, size, nouns);
}

/** They belong to the plate's own step, which shapes one corner, those of one side, or all four. */
function shapeCorners(work: Working, thing: Thing, outline: Outline, size: Size, nouns: Item[]): void {
  const [named, by] = sidesOf(work, thing, outline);
  const which =
    named.length > 0
      ? [
          ...new Set(
            named.flatMap((side) => CORNERS.filter((corner) => corner.toLowerCase().includes(side.toLowerCase()))),
          ),
        ]
      : [...CORNERS];
  checkCount(work, thing, which.length);
  work.takes(thing, 'outer', 'round');
  const plate = work.steps[0]?.arguments ?? {};
  const side =
    which.length === 2 ? SIDES.find((one) => which.every((corner) => corner.toLowerCase().includes(one))) : undefined;
  const value = which.length === 4 ? 'all' : which.length === 1 ? which[0] : side;
  const name = thing.kind === 'rounding' ? 'cornerRadius' : 'chamfer';
  if (!value || name in plate || work.steps[0]?.tool !== 'create_plate')
    work.unmade(...thing.items.filter((item) => item.kind === 'place' || nouns.includes(item)));
  if (!Number.isNaN(size.value)) plate[name] = size;
  if (named.length > 0) plate.corners = { value, source: by };
}
