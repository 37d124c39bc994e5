// What is taken from a part's outline: notches and rebates, and rounded or chamfered corners.
import type { Source } from '../reading.ts';
import { type Axis, amountOf, type Outline, other } from './body.ts';
import { labelInOrder, shareBeyond } from './cuts.ts';
import { type Item, isFigure } from './figures.ts';
import { CORNERS, ENDS } from './layout.ts';
import type { Place } from './lexicon.ts';
import { OPTIONS } from './sizes.ts';
import { figuresOf, says, type Thing } from './things.ts';
import { derived, differ, latest, refuse, type Size, type Step, type Working } from './working.ts';

const SIDES = ['north', 'south', 'east', 'west'] as const;

/** The sides or corners that the words name. Where any one would do, a rule takes the south or the west. */
function sidesOf(work: Working, thing: Thing, { long }: Outline): [string[], Source] {
  const [ends, edges] =
    long === 'x'
      ? [
          ['west', 'east'],
          ['south', 'north'],
        ]
      : [
          ['south', 'north'],
          ['west', 'east'],
        ];
  const words = latest(thing.items.filter(({ kind }) => kind === 'place')).map(({ is }) => is as Place);
  const named = words.filter((place) => ENDS[place] && place !== 'top' && place !== 'bottom');
  // "The top" is the north edge only where no other is named.
  const sides =
    named.length > 0
      ? named
      : words.flatMap((place) =>
          place === 'top' && words.some((one) => /^(ends?|longEdges?|corner)$/.test(one))
            ? []
            : ({ top: ['north'], bottom: ['south'] }[place as string] ?? []),
        );
  work.takes(
    thing,
    ...SIDES,
    ...CORNERS,
    'top',
    'corners',
    'corner',
    'ends',
    'end',
    'longEdges',
    'longEdge',
    'edges',
    'each',
  );
  if (named.length === 0) work.takes(thing, 'bottom');
  const isAtCorners = words.includes('corners') || words.includes('corner');
  if (sides.length > 0 && isAtCorners && !sides.some((side) => CORNERS.includes(side as 'southWest')))
    return [CORNERS.filter((corner) => sides.some((side) => corner.toLowerCase().includes(side))), 'words'];
  if (sides.length > 0) return [[...new Set(sides)], 'words'];
  const isSeveral = says(thing.items, 'each') || amountOf(figuresOf(thing.items, 'count')[0]) === 2;
  if (words.includes('corners')) return [[...CORNERS], 'words'];
  if (words.includes('corner')) return [['southWest'], 'rule'];
  for (const [all, one, some] of [
    ['ends', 'end', ends],
    ['longEdges', 'longEdge', edges],
  ] as [Place, Place, string[]][]) {
    const word = thing.items.find(({ is }) => is === all);
    if (word && (isSeveral || /s$|each|[两各每]/i.test(work.said(word)))) return [some, 'words'];
    if (word || words.includes(one)) return [some.slice(0, 1), 'rule'];
  }
  return [[], 'words'];
}

function checkCount(work: Working, thing: Thing, count: number): void {
  const said = work.size(thing, 'count');
  const place = thing.items.find(({ kind }) => kind === 'place');
  if (said && said.value !== 1 && said.value !== count) {
    const figure = figuresOf(thing.items, 'count')[0] as Item;
    if (place && !/corners/.test(place.is)) work.conflict(figure, place);
    work.unmade(...thing.items.filter((item) => item === figure || item === place || item.kind === 'feature'));
  }
}

/** A cut-out in a corner or a side, at no distance from it, is a notch. */
export function isAtOutline({ kind, items }: Thing): boolean {
  const isOpen =
    says(items, ...CORNERS, ...SIDES, 'longEdge', 'longEdges') ||
    (says(items, 'corner', 'corners') && figuresOf(items, 'radius').length === 0);
  return (
    kind === 'window' &&
    isOpen &&
    figuresOf(items, 'from', 'offset', 'diameter').length === 0 &&
    !items.some((item) => item.kind === 'point' || (item.kind === 'feature' && item.is === 'hole'))
  );
}

export function notch(work: Working, thing: Thing, outline: Outline): void {
  if (outline.isRound) work.unmade(...thing.items.filter(({ kind }) => kind === 'feature'));
  const isRebate = thing.kind === 'rebate';
  const [named, by] = sidesOf(work, thing, outline);
  const chosen =
    named.length > 0 ? undefined : work.choose(thing, 'side', isRebate ? [...SIDES] : [...SIDES, ...CORNERS]);
  const sides = chosen ? [chosen] : named;
  const has = (role: Item['role']): boolean => figuresOf(thing.items, role).length > 0;
  const sizes = figuresOf(thing.items, undefined, 'length', 'width', 'depth');
  const isRestated = has('length') && has('depth') && has(undefined);
  const isSolid = !isRestated && sizes.length > 2;
  // With two sizes, a notch's depth is how far it goes in from the edge.
  const isInward = !isRebate && !isSolid && !has('side') && !says(thing.items, 'blind');
  const into = isInward && has('depth') ? 'depth' : 'width';
  const alongRole = into === 'depth' && !has('length') ? 'width' : 'length';
  labelInOrder(
    thing,
    isRebate ? ['width', 'depth'] : into === 'depth' ? [alongRole, 'depth'] : ['length', 'width', 'depth'],
  );
  const length = isRebate ? undefined : (work.size(thing, alongRole, 'side') ?? work.ask(thing, 'length'));
  const reach = work.size(thing, into, 'side') ?? work.ask(thing, isRebate || !isInward ? 'width' : 'depth');
  const isBlind = isRebate || work.takes(thing, 'blind');
  const depth =
    into === 'depth' ? undefined : (work.size(thing, 'depth') ?? (isBlind ? work.ask(thing, 'depth') : undefined));
  work.takes(
    thing,
    'square',
    'rectangular',
    'squareEnds',
    ...(depth ? [] : ['through' as const]),
    ...(isRebate ? ['full' as const] : []),
  );
  if (sides.length > 0) checkCount(work, thing, sides.length);
  const isCentred = work.takes(thing, 'centre', 'centreline');
  const turning = thing.items.find(
    (item) =>
      item.axis &&
      item.isUsed &&
      isFigure(item) &&
      item.role !== 'from' &&
      /^(length|width|depth)$/.test(item.role ?? ''),
  );
  for (const side of sides) {
    const ends = ENDS[side as Place] ?? {};
    const isCorner = ends.x !== undefined && ends.y !== undefined;
    const saidAxis =
      turning &&
      ({ x: 'x', y: 'y', along: outline.long, across: other(outline.long) } as Record<string, Axis>)[
        turning.axis ?? ''
      ];
    const along: Axis = isCorner
      ? saidAxis
        ? turning.role === alongRole
          ? saidAxis
          : other(saidAxis)
        : 'x'
      : ends.x
        ? 'y'
        : 'x';
    const run = length ?? derived(outline[along]);
    const offset = isCorner || isRebate ? undefined : offsetOf(work, thing, outline, along, run, isCentred);
    const [x, y] = along === 'x' ? [run, reach] : [reach, run];
    work.add('cut_notch', {
      side: { value: side, source: chosen ? 'answer' : by },
      length: x,
      width: y,
      depth,
      offset,
    });
  }
}

/** Of a notch's middle from the middle of its side. */
function offsetOf(
  work: Working,
  thing: Thing,
  outline: Outline,
  along: Axis,
  run: Size,
  isCentred: boolean,
): Size | undefined {
  const half = outline[along] / 2;
  const endOf = ({ places = [] }: Item): number | undefined =>
    /^(end|corner)$/.test(places[0] ?? '') ? -1 : ENDS[places[0] as Place]?.[along];
  const figure = latest(figuresOf(thing.items, 'from').filter(endOf))[0];
  if (figure)
    return derived((endOf(figure) ?? 0) * (half - work.sizeOf(figure).value - run.value * shareBeyond(work, thing)));
  if (isCentred) return undefined;
  const from = work.ask(
    thing,
    along === 'x' ? 'fromX' : 'fromY',
    Number.isNaN(half) ? [] : [{ value: half, label: OPTIONS.centred }],
  );
  return derived(from.value - half, 'answer');
}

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
