// What is cut in from a plate's outline: notches and rebates.
import type { Axis, Outline } from './body.ts';
import { shareBeyond } from './cuts.ts';
import { amountOf, figuresOf, type Item, says } from './figures.ts';
import type { Place } from './lexicon.ts';
import { axisOf, CORNERS, type Each, ENDS, SIDES } from './pattern.ts';
import type { Thing } from './sharing.ts';
import { checkCount, sidesOf } from './sides.ts';
import { OPTIONS } from './sizes.ts';
import { derived, latest, type Size, type Working } from './working.ts';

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

/** Its figures as those along its side, in from there, and down from the top. A corner's side runs east. */
function sizesOf(
  { kind, items }: Thing,
  outline: Outline,
  along: Axis,
  text: string,
): Record<'run' | 'reach' | 'depth', Item[]> {
  const all = figuresOf(items, undefined, 'length', 'width', 'depth', 'height', 'side');
  // "60 x 40, 60 along the edge" says which is which.
  const twinOf = (item: Item): Item | undefined =>
    all.find(
      (one) =>
        one.chain?.length === 1 &&
        one.start > item.start &&
        (item.chain?.length ?? 0) > 1 &&
        amountOf(one) === amountOf(item) &&
        (one.role ?? one.axis),
    );
  const said = all.filter((item) => !twinOf(item));
  for (const item of all) item.isUsed = true;
  const isSolid =
    kind === 'rebate' ||
    says(items, 'blind') ||
    said.reduce((sum, { role, edition }) => sum + (edition > 0 ? 0 : role === 'side' ? 2 : 1), 0) > 2;
  const isAlongEdge = (item: Item): boolean => /along the|沿[板长短]?边/i.test(text.slice(item.start - 3, item.end));
  const hasWidth = said.some(({ role, axis }) => role === 'width' && !axis) && !said.some(isAlongEdge);
  const depths = figuresOf(said, 'depth', 'height');
  const sizes = { run: [] as Item[], reach: [] as Item[], depth: [] as Item[] };
  const slotOf = (item: Item): keyof typeof sizes | undefined => {
    const axis = axisOf(item.axis, outline);
    const isInward = /into|\bin$/i.test(text.slice(item.start, item.end)) || item.places?.length;
    if (depths.includes(item)) return isSolid && !isInward && item === depths.at(-1) ? 'depth' : 'reach';
    if (kind === 'rebate') return item.role === 'width' ? 'reach' : undefined;
    if (axis) return axis === along ? 'run' : 'reach';
    // A notch is as wide as its mouth, unless it has a depth from the top as well.
    if (item.role === 'width') return hasWidth && !(isSolid && figuresOf(said, 'length').length > 0) ? 'run' : 'reach';
    return item.role === 'length' ? (hasWidth && !isSolid ? 'reach' : 'run') : undefined;
  };
  for (const item of said) {
    const slot = slotOf(item);
    if (item.role === 'side')
      for (const one of kind === 'rebate' ? [sizes.reach, sizes.depth] : [sizes.run, sizes.reach]) one.push(item);
    else if (slot) sizes[slot].push(item);
  }
  for (const item of said.filter((one) => !Object.values(sizes).flat().includes(one))) {
    const open = Object.values(sizes)
      .slice(Number(kind === 'rebate'))
      .find((some) => some.every(({ edition }) => edition < item.edition));
    if (open) open.push(item);
    else item.isUsed = false;
  }
  return sizes;
}

export function notch(work: Working, thing: Thing, outline: Outline): void {
  if (outline.isRound) work.unmade(...thing.items.filter(({ kind }) => kind === 'feature'));
  const isRebate = thing.kind === 'rebate';
  // "60 in from the north edge" and "5 down from the top" are its own sizes.
  for (const item of figuresOf(thing.items, 'from').filter(({ places = [] }) => places.length === 1)) {
    const [from = ''] = item.places ?? [];
    const isOwnSide =
      SIDES.includes(from as 'north') &&
      thing.items.every(({ kind, is }) => kind !== 'place' || !ENDS[is as Place] || is === from || is === 'top');
    if (from === 'top') Object.assign(item, { role: 'depth', places: undefined });
    else if (isOwnSide && figuresOf(thing.items, 'depth', 'length', undefined).length === 0) {
      item.role = 'depth';
      thing.items.push({ ...item, kind: 'place', is: from, role: undefined });
    }
  }
  for (const item of thing.items.filter(
    ({ kind, is, places }) => kind === 'role' && is === 'from' && ENDS[places?.[0] as Place] && places?.[0] !== 'top',
  ))
    Object.assign(item, { kind: 'place', is: item.places?.[0] });
  const [named, by] = sidesOf(work, thing, outline);
  const chosen =
    named.length > 0 ? undefined : work.choose(thing, 'side', isRebate ? [...SIDES] : [...SIDES, ...CORNERS]);
  const sides = chosen ? [chosen] : named;
  if (sides.length > 0) checkCount(work, thing, sides.length);
  const isCentred = work.takes(thing, 'centre', 'centreline');
  const isBlind = isRebate || work.takes(thing, 'blind');
  for (const side of sides.length > 0 ? sides : ['']) {
    const ends: Each<number> = ENDS[side as Place] ?? {};
    const isCorner = ends.x !== undefined && ends.y !== undefined;
    const along: Axis = ends.x && !isCorner ? 'y' : 'x';
    const sizes = sizesOf(thing, outline, along, work.text);
    const isFull = isRebate || (says(thing.items, 'full') && sizes.run.length === 0);
    const run = isFull ? derived(outline[along]) : (work.agreed(sizes.run) ?? work.ask(thing, 'length'));
    const reach = work.agreed(sizes.reach) ?? work.ask(thing, isBlind ? 'width' : 'depth');
    const depth = work.agreed(sizes.depth) ?? (isBlind ? work.ask(thing, 'depth') : undefined);
    if (!side) return;
    const offset = isCorner || isFull ? undefined : offsetOf(work, thing, outline, along, run, isCentred);
    const [length, width] = along === 'x' ? [run, reach] : [reach, run];
    work.add('cut_notch', { side: { value: side, source: chosen ? 'answer' : by }, length, width, depth, offset });
  }
}
