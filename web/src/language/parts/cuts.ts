// Pockets, cut-outs, slots and grooves.
import { type Axis, depthByFloor, editionsOf, type Outline, other } from './body.ts';
import type { Item } from './figures.ts';
import { amountOf, figuresOf, isFigure, says } from './figures.ts';
import { drill } from './holes.ts';
import { centresOf, gapsAsPitches, layoutOf } from './layout.ts';
import { axisOf, directionOf, isSide, type Layout } from './pattern.ts';
import type { Thing } from './sharing.ts';
import { derived, differ, latest, refuse, type Size, type Working } from './working.ts';

/** Each is a step of its own. */
const MOST_CUTS = 24;

/** The figures without a word take, in their order, the sizes that no other has. */
function labelInOrder(thing: Thing, order: Item['role'][]): void {
  for (const figures of editionsOf(thing)) {
    const chained = figures.filter(({ chain }) => (chain?.length ?? 0) > 1);
    const restated = figuresOf(figures, undefined, 'side').filter(
      (item) => item.axis && !chained.includes(item) && chained.some((one) => amountOf(one) === amountOf(item)),
    );
    for (const item of restated) {
      Object.assign(chained.find((one) => amountOf(one) === amountOf(item)) as Item, { axis: item.axis });
      Object.assign(item, { role: 'restated', isUsed: true });
    }
    // "60 x 40, 60 along the edge" says which is which.
    for (const item of figuresOf(figures, 'length', 'width', 'depth').filter((one) => !chained.includes(one))) {
      const same = figuresOf(chained, undefined).find((one) => amountOf(one) === amountOf(item));
      if (same && item.role !== 'depth') same.role = item.role;
    }
    const isSquare = figuresOf(figures, 'side').length > 0;
    const open = order.filter((role) => figuresOf(figures, role).length === 0 && !(isSquare && role !== 'depth'));
    for (const item of figuresOf(figures, undefined)) {
      const isAlone =
        item.chain?.length === 1 &&
        open.length > 1 &&
        open[0] !== 'width' &&
        !(item.axis && figuresOf(figures, undefined).filter(({ axis }) => axis).length > 1);
      if (isAlone && says(thing.items, 'square')) item.role = 'side';
      else if (isAlone)
        item.role = amountOf(item) <= 8 && figures.length > 1 && !item.quantity?.unit ? 'count' : 'width';
      else if (item.chain?.length !== 1 || open[0] !== 'depth') item.role = open.shift();
      if (item.role !== 'count') item.places = ['in order'];
    }
  }
}

function depthOf(work: Working, thing: Thing, outline: Outline, isOpen: boolean): Size | undefined {
  const [depths, throughs] = [figuresOf(thing.items, 'depth'), thing.items.filter(({ is }) => is === 'through')];
  const depth = work.agreed(depths);
  const isBlind = work.takes(thing, 'blind');
  const isThrough = work.takes(thing, 'through');
  const last = latest([...depths, ...throughs]);
  if (depth && last.some((item) => depths.includes(item))) {
    // A groove that is "through" goes from end to end.
    if (last.some((item) => throughs.includes(item)) && thing.kind !== 'groove')
      work.conflict(throughs[0] as Item, depths[0] as Item);
    return depth;
  }
  return (
    depthByFloor(work, thing, outline) ?? ((isThrough || isOpen) && !isBlind ? undefined : work.ask(thing, 'depth'))
  );
}

/** "20 from the edge" may be to a cut's own edge or to its centre. This share of its size lies between the two. */
export function shareBeyond(work: Working, thing: Thing): number {
  const distances = figuresOf(thing.items, 'from').filter(({ places }) => !/^centre/.test(places?.[0] ?? ''));
  const isToCentre = says(thing.items, 'toCentre');
  const lead = (item: Item): string => work.text.slice(0, item.start).slice(-24);
  if (
    says(thing.items, 'toEdge') ||
    distances.some((item) =>
      /(?:its|near|nearest|the \w+'s) (?:\w+ )?(?:edge|side|end)(?: is)? $|[槽口洞]边缘?$|start(?:s|ing) $/i.test(
        lead(item),
      ),
    )
  )
    return 0.5;
  const isOfCentre = distances.some((item) => /cent\w+(?: line)?(?: is| at)? $|中心线?$|中线$/i.test(lead(item)));
  if (distances.length === 0 || isToCentre || isOfCentre || thing.kind === 'slot') return 0;
  return { centre: 0, edge: 0.5, unknown: Number.NaN }[work.choose(thing, 'measured', ['centre', 'edge']) ?? 'unknown'];
}

function sourceOf(layout: Layout): Size['source'] {
  return layout.kind === 'grid'
    ? ([layout.x.first, layout.y.first].find((one) => one && one.source !== 'words')?.source ?? 'words')
    : 'words';
}

function groove(work: Working, thing: Thing, outline: Outline, said: Axis | undefined): void {
  // A groove round a shaft, or in its side.
  const sideways = thing.items.filter((item) => outline.isRound && (item.is === 'round' || isSide(item)));
  if (sideways.length > 0)
    work.unmade(...thing.items.filter((item) => item.kind === 'feature' || sideways.includes(item)));
  const isAcross = work.takes(thing, 'fullWidth');
  const length = work.size(thing, 'length', 'overall');
  const byLength = ([outline.long, other(outline.long)] as const).find(
    (axis) => length && !differ(length.value, outline[axis]),
  );
  const isAlong =
    work.takes(thing, 'full') || says(thing.items, 'centreline') || outline.isRound || outline.x === outline.y;
  const named = said ?? (isAcross ? other(outline.long) : (byLength ?? (isAlong ? outline.long : undefined)));
  const along = named ?? work.choose(thing, 'direction', ['x', 'y']);
  if (length && along && differ(length.value, outline[along]))
    refuse(
      `The groove is ${work.length(length.value)} long, and the part measures ${work.length(outline[along])} that way.`,
      'Correct one of them, or leave one out.',
    );
  const width = work.size(thing, 'width') ?? work.ask(thing, 'width');
  work.takes(thing, 'through', 'blind');
  const depth = work.size(thing, 'depth') ?? work.ask(thing, 'depth');
  const across = other(along ?? 'x');
  // Grooves are placed as a row of holes across them would be.
  const first = thing.items[0] as Item;
  const items = thing.items
    .filter(({ kind, is }) => kind !== 'axis' && is !== 'ends' && is !== 'side')
    .map((item) => Object.assign(item, item.is === 'centreline' ? { is: 'centre' } : { axis: undefined }));
  const line: Thing = {
    ...thing,
    items: [
      ...items,
      { ...first, kind: 'place', is: 'centreline', role: undefined },
      { ...first, kind: 'axis', is: across, role: undefined },
    ],
  };
  gapsAsPitches(work, line, width.value);
  const layout = layoutOf(work, line, outline, { [across]: width.value * shareBeyond(work, thing) });
  for (const centre of centresOf(layout).slice(0, MOST_CUTS)) {
    const offset = centre[across === 'x' ? 0 : 1] ?? 0;
    work.add('cut_groove', {
      width,
      depth,
      along: along && { value: along, source: named ? 'words' : 'answer' },
      offset: offset === 0 ? undefined : derived(offset, sourceOf(layout)),
    });
  }
}

export function cut(work: Working, thing: Thing, outline: Outline): void {
  const { kind, items } = thing;
  const diameters = figuresOf(items, 'diameter');
  const isRound =
    says(items, 'round') ||
    (outline.isRound &&
      kind === 'window' &&
      items.filter(isFigure).length === 1 &&
      !says(items, 'square', 'rectangular') &&
      figuresOf(items, 'side').length === 0) ||
    (diameters.length > 0 && figuresOf(items, undefined, 'length', 'width', 'overall').length === 0);
  if (isRound && (kind === 'pocket' || kind === 'window' || (kind === 'groove' && /凹槽/.test(work.text)))) {
    drill(work, thing, outline, kind !== 'window');
    return;
  }
  if (outline.isRound && kind === 'groove' && items.some(isSide)) groove(work, thing, outline, undefined);
  const sizes = figuresOf(items, undefined, 'length', 'width', 'side', 'overall', 'depth').length;
  const isFull =
    says(items, 'full', 'fullWidth') &&
    figuresOf(items, 'length', 'overall').every((item) => [outline.x, outline.y].includes(amountOf(item)));
  // "Leaving a 15 wall all round".
  const wall = work.size(thing, 'wall');
  const inside = (axis: Axis): Size | undefined => wall && derived(outline[axis] - 2 * wall.value);
  if (wall && outline.isRound)
    return void work.add('drill_holes', {
      diameter: inside('x'),
      depth: depthOf(work, thing, outline, false),
      at: { value: [[0, 0]], source: 'words' },
    });
  const isPlanned =
    sizes > 2 ||
    wall !== undefined ||
    (figuresOf(items, undefined).length > 1 && !says(items, 'centreline') && /凹槽|方槽/.test(work.said(...items))) ||
    figuresOf(items, 'side').length > 0 ||
    (figuresOf(items, 'length', 'overall').length > 0 && sizes > 1) ||
    (says(items, 'through', 'roundEnds', 'rectangular') && figuresOf(items, 'depth').length === 0 && sizes > 1);
  const isGroove = isFull ? kind !== 'window' : kind === 'groove' && !isPlanned;
  if (kind === 'slot' && !isGroove) for (const item of diameters) item.role = 'width';
  labelInOrder(
    thing,
    isGroove && sizes < 3
      ? ['width', 'depth']
      : isGroove && figuresOf(items, 'length').length > 0
        ? ['width', 'depth']
        : ['length', 'width', 'depth'],
  );
  const planned = figuresOf(items, 'length', 'width', 'overall');
  const turning = latest(planned.filter(({ axis }) => axisOf(axis, outline)))[0];
  const direction = directionOf(thing, outline);
  // "A groove 20 wide, along the length" says how it runs, whatever figure the words stand by.
  const runs =
    turning &&
    (turning.role === 'width' &&
    turning.places === undefined &&
    !planned.some((one) => one !== turning && one.axis) &&
    (isGroove || kind === 'slot')
      ? axisOf(turning.axis, outline)
      : undefined);
  const said =
    runs ??
    (turning &&
      (turning.role === 'width' ? other(axisOf(turning.axis, outline) as Axis) : axisOf(turning.axis, outline)));
  const isSpanning =
    kind === 'groove' &&
    figuresOf(items, 'length').some(
      (item) =>
        item.places === undefined &&
        !differ(work.sizeOf({ ...item }).value, outline[said ?? direction ?? outline.long]),
    );
  if (isGroove || isSpanning) {
    groove(work, thing, outline, direction ?? said);
    return;
  }

  const isSlot = (kind === 'slot' || work.takes(thing, 'roundEnds')) && !work.takes(thing, 'squareEnds', 'rectangular');
  work.takes(thing, 'roundEnds', 'squareEnds', 'rectangular', 'inner');
  const isSquare = work.takes(thing, 'square');
  let width = work.size(thing, 'width', 'side') ?? inside(other(outline.long)) ?? work.ask(thing, 'width');
  // The length of one slot may be given between the centres of its ends.
  const between =
    isSlot && figuresOf(items, 'length', 'overall').length === 0
      ? figuresOf(items, 'pitch')
          .filter(
            (item) =>
              !items.some((one) => one.role === 'count' && amountOf(one) > 1) ||
              /圆心|end|arc/i.test(work.text.slice(item.start - 12, item.end + 16)),
          )
          .slice(0, 1)
      : [];
  const centres = work.agreed(between);
  let length =
    work.size(thing, 'length', 'side', 'overall') ??
    inside(outline.long) ??
    (centres ? derived(centres.value + width.value) : isSquare ? width : work.ask(thing, 'length'));
  const isInOrder = latest(planned).every(({ places }) => places?.[0] === 'in order');
  const isTurnable = isInOrder && (isSlot || direction !== undefined) && !turning;
  if (isTurnable && width.value > length.value) [length, width] = [width, length];
  let along = said ?? direction ?? (isInOrder && !isSlot && !wall ? 'x' : outline.long);
  if (isSlot && width.value > length.value && isInOrder) [length, width, along] = [width, length, other(along)];
  const [x, y] = along === 'x' ? [length, width] : [width, length];
  const depth = depthOf(work, thing, outline, kind === 'window' || (kind === 'slot' && !/key|键/i.test(work.text)));
  const cornerRadius = work.size(thing, 'radius');
  if (cornerRadius) work.takes(thing, 'corners', 'corner');
  // The radius of a slot's ends only says its width again.
  if (isSlot && cornerRadius && differ(2 * cornerRadius.value, width.value))
    work.conflict(figuresOf(items, 'radius')[0] as Item, figuresOf(items, 'width')[0] ?? (items[0] as Item));
  const rest = items.filter(
    (item) =>
      !between.includes(item) &&
      !(item.is === 'ends' && between.some(({ phrase }) => phrase === item.phrase)) &&
      item.kind !== 'axis' &&
      item.is !== 'side' &&
      !(cornerRadius && /^corners?$/.test(item.is)) &&
      !planned.includes(item),
  );
  // Slots that are side by side have their gaps across them.
  gapsAsPitches(work, thing, isSlot ? width.value : x.value === y.value ? x.value : Number.NaN);
  const share = shareBeyond(work, thing);
  if (wall) rest.push({ ...(items[0] as Item), kind: 'place', is: 'centre', role: undefined });
  // Slots that would overlap end to end are side by side.
  const [pitch] = figuresOf(rest, 'pitch').filter(({ axis, chain }) => !axis && chain?.length === 1);
  if (
    pitch &&
    along === outline.long &&
    work.sizeOf({ ...pitch }).value < length.value &&
    figuresOf(rest, 'rows', 'rowsOf').length === 0
  )
    rest.push({ ...pitch, kind: 'axis', is: other(along), role: undefined });
  const layout = layoutOf(work, { ...thing, items: rest }, outline, { x: x.value * share, y: y.value * share });
  const places = centresOf(layout);
  if (places.length > MOST_CUTS) refuse(`A pattern has at most ${MOST_CUTS} cuts.`, 'Give fewer.');
  for (const value of places) {
    const at = { value, source: sourceOf(layout) };
    if (isSlot)
      work.add('cut_slot', {
        length,
        width,
        along: { value: along, source: (said ?? direction) ? 'words' : 'rule' },
        depth,
        at,
      });
    else work.add('cut_pocket', { length: x, width: y, depth, cornerRadius, at });
  }
}
