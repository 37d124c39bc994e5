// Where a feature and its copies are, from counts, pitches and distances. Too few are asked about; too many must agree.
import { type Axis, amountOf, type Outline, other } from './body.ts';
import { type Item, isCount } from './figures.ts';
import type { Place } from './lexicon.ts';
import { OPTIONS } from './sizes.ts';
import { figuresOf, says, type Thing } from './things.ts';
import { derived, differ, latest, refuse, type Size, type Working } from './working.ts';

/** The copies along one axis. Without `first`, the distance from the west or south edge, they are centred. */
export interface Run {
  count: Size;
  pitch?: Size;
  first?: Size;
  /** `first` is the same at both ends. */
  isEven?: boolean;
  /** From the part's centre. */
  centres: number[];
}

export type Layout =
  | { kind: 'grid'; x: Run; y: Run }
  | { kind: 'circle'; count: Size; circle: Size; start?: Size }
  | { kind: 'points'; at: number[][]; from?: string; centres: number[][] };

type Each<Value> = Partial<Record<Axis, Value>>;

const AXES = ['x', 'y'] as const;
const MOST_COPIES = 1000;
export const CORNERS = ['southWest', 'southEast', 'northWest', 'northEast'] as const;
/** For each place, the ends of the axes that it is at: -1 is west or south. */
export const ENDS: Partial<Record<Place, Each<number>>> = {
  west: { x: -1 },
  east: { x: 1 },
  south: { y: -1 },
  north: { y: 1 },
  bottom: { y: -1 },
  top: { y: 1 },
  southWest: { x: -1, y: -1 },
  southEast: { x: 1, y: -1 },
  northWest: { x: -1, y: 1 },
  northEast: { x: 1, y: 1 },
};

export function axisOf(word: string | undefined, { long }: Outline): Axis | undefined {
  return ({ x: 'x', y: 'y', along: long, across: other(long) } as Record<string, Axis>)[word ?? ''];
}

/** The direction that is said of a whole feature. */
export function directionOf(thing: Thing, outline: Outline): Axis | undefined {
  const words = thing.items.filter(({ kind, is }) => kind === 'axis' && is !== 'both');
  const axis = axisOf(latest(words)[0]?.is, outline);
  for (const word of words) if (axisOf(word.is, outline) === axis || !latest(words).includes(word)) word.isUsed = true;
  return axis;
}

const isFrom = (item: Item, ...places: Place[]): boolean =>
  item.places?.some((one) => places.includes(one as Place)) === true;

class Placing {
  private readonly distances: Item[];
  private readonly counts: Item[];
  private readonly pitches: Item[];

  constructor(
    private readonly work: Working,
    private readonly thing: Thing,
    private readonly outline: Outline,
    /** What lies between a cut's centre and the edge that its distances are measured to. */
    private readonly half: Each<number>,
  ) {
    this.distances = figuresOf(thing.items, 'from');
    this.pitches = figuresOf(thing.items, 'pitch', 'gauge');
    const counts = thing.items.filter(isCount);
    // "One in each corner" and "one on the x axis" count nothing beside a true count.
    const isOfEach = (item: Item): boolean =>
      item.role === 'count' &&
      amountOf(item) === 1 &&
      !item.axis &&
      (counts.some((one) => one.edition === item.edition && amountOf(one) > 1) ||
        says(thing.items, 'corners', 'ends', 'each'));
    for (const item of counts.filter(isOfEach)) item.isUsed = true;
    this.counts = counts.filter((item) => !isOfEach(item));
  }

  layout(): Layout {
    const { work, thing, outline } = this;
    const points = thing.items.filter(({ kind, isUsed }) => kind === 'point' && !isUsed);
    if (points.length > 0) return this.points(points);
    const total = amountOf(latest(this.counts)[0]);
    const isPlain = this.pitches.length === 0 && this.counts.every(({ role, axis }) => role === 'count' && !axis);
    const radii = this.distances.filter((item) => isFrom(item, 'centre'));
    const isRing =
      figuresOf(thing.items, 'circle').length > 0 ||
      thing.items.some(({ kind, is }) => kind === 'role' && is === 'circle') ||
      (isPlain &&
        !says(thing.items, 'row', 'eitherSide') &&
        (outline.isRound ? total > 1 : total > 2 && radii.length > 0 && radii[0]?.axis === undefined));
    if (isRing) return this.circle(radii);
    const isLoose =
      total > 1 &&
      isPlain &&
      this.distances.length === 0 &&
      !says(thing.items, 'corners', 'row', 'centreline', 'ends', 'grid', 'eitherSide') &&
      !thing.items.some(({ kind, role }) => kind === 'axis' || role === 'side');
    const chosen = isLoose
      ? work.choose(thing, 'layout', total === 4 ? ['corners', 'row', 'circle'] : ['row', 'circle'])
      : undefined;
    if (chosen === 'circle') return this.circle([]);
    if (!isLoose || chosen) return this.grid(chosen);
    return this.unknown();
  }

  /** Until its layout is chosen, nothing else about a pattern is asked. */
  private unknown(): Layout {
    this.work.agreed(this.counts.slice(0, 1));
    this.work.agreed(this.pitches);
    this.work.takes(this.thing, 'centre', 'even');
    return { kind: 'points', at: [[Number.NaN]], centres: [] };
  }

  private points(points: Item[]): Layout {
    const { work, thing, outline } = this;
    const at = latest(points).map((item) => work.pointOf(item));
    for (const item of points) item.isUsed = item.coordinates?.parts.length === 2;
    const count = work.agreed(this.counts);
    if (count && count.value !== at.length) work.conflict(this.counts[0] as Item, points[0] as Item);
    // An origin is said once, for all the features.
    const origin =
      work.origin ??
      (outline.isRound || at.flat().some((value) => value < 0)
        ? 'centre'
        : work.choose({ ...thing, number: 0 }, 'origin', ['centre', ...CORNERS]));
    const ends = ENDS[origin as Place];
    const centres = at.map((point) =>
      AXES.map((axis, index) => {
        const [end, value = 0] = [ends?.[axis], point[index]];
        return origin === undefined ? Number.NaN : end ? end * (outline[axis] / 2 - value) : value;
      }),
    );
    work.takes(thing, 'centre');
    return { kind: 'points', at: origin ? at : centres, from: origin, centres };
  }

  private circle(radii: Item[]): Layout {
    const { work, thing } = this;
    for (const item of radii) item.isRadius = true;
    const circle = work.agreed([...figuresOf(thing.items, 'circle'), ...radii]) ?? work.ask(thing, 'circle');
    const angles = figuresOf(thing.items, 'angle');
    const apart = angles.filter((item) => item.places?.[0] === 'apart');
    const step = work.agreed(apart);
    const count =
      work.agreed(figuresOf(this.counts, 'count')) ??
      (step && Number.isInteger(360 / step.value) ? derived(360 / step.value) : work.ask(thing, 'count'));
    if (step && differ(step.value * count.value, 360)) work.unmade(...this.counts, ...apart);
    const bearings = thing.items.filter(
      ({ kind, is }) =>
        kind === 'bearing' ||
        (kind === 'axis' && /^[xy]$/.test(is)) ||
        (kind === 'place' &&
          says(thing.items, 'first') &&
          /^(top|north|east|west|south)$/.test(is) &&
          thing.items.some(
            (one) => one.is === 'first' && one.phrase === thing.items.find((word) => word.is === is)?.phrase,
          )),
    );
    const [bearing] = latest(bearings);
    if (bearing) bearing.isUsed = true;
    const base =
      { x: 0, east: 0, y: 90, top: 90, north: 90, west: 180, south: 270 }[bearing?.is ?? 'x'] ?? Number(bearing?.is);
    const angle = work.agreed(angles.filter((item) => !apart.includes(item)));
    const turn = work.takes(thing, 'straddling') ? 180 / count.value : work.takes(thing, 'diagonal') ? 45 : undefined;
    work.takes(thing, 'centre', 'even', 'first', 'total');
    for (const word of thing.items) if (angle && word.kind === 'role' && word.is === 'offset') word.isUsed = true;
    const isSaid = angle !== undefined || turn !== undefined || bearing !== undefined;
    // "At 90°, on the +Y axis" says one thing twice.
    const start = isSaid ? derived(angle?.value === base ? base : base + (angle?.value ?? turn ?? 0)) : undefined;
    return { kind: 'circle', count, circle, start };
  }

  /** The axis of a figure: its own, or that of the only figure in its phrase that has one. */
  private axisFor(item: Item): Axis | undefined {
    const chain = item.chain ?? [];
    const before = this.thing.items.filter(
      (one) => one.phrase === item.phrase && one.axis && one.role !== item.role && one.axis !== 'both',
    );
    const isEnough = before.length <= this.pitches.filter(({ phrase }) => phrase === item.phrase).length;
    const isPair = chain.length === 2 && chain.every(({ role }) => role === item.role);
    const partner = isPair ? axisOf(chain.find((one) => one !== item)?.axis, this.outline) : undefined;
    return (
      axisOf(item.axis, this.outline) ??
      (isPair ? (partner ? other(partner) : AXES[chain.indexOf(item)]) : undefined) ??
      (isEnough
        ? axisOf((before.findLast(({ start }) => start < item.start) ?? before[0])?.axis, this.outline)
        : undefined)
    );
  }

  private grid(chosen: 'corners' | 'row' | undefined): Layout {
    const { work, thing, outline, counts, distances } = this;
    const edge = thing.items.find(
      ({ kind, is }) =>
        kind === 'place' && /^(north|south|east|west)$/.test(is) && distances.some((item) => isFrom(item, 'edges')),
    );
    const crossed = counts.find((item) => /^rows/.test(item.role ?? '') || item.axis);
    const alongRows = axisOf(counts.find(({ role }) => /^rows/.test(role ?? ''))?.axis, outline);
    const along =
      directionOf(thing, outline) ??
      alongRows ??
      (edge ? (ENDS[edge.is as Place]?.x ? 'y' : 'x') : undefined) ??
      (says(thing.items, 'grid') || counts.length > 1
        ? undefined
        : [...this.pitches, ...counts].map((item) => axisOf(item.axis, outline)).find(Boolean)) ??
      outline.long;
    const across = other(along);
    const rows = figuresOf(counts, 'rows', 'rowsOf');
    const isPerRow = (item: Item): boolean =>
      rows.some(({ role, start }) => role === 'rowsOf' && start < item.start) ||
      (rows.length > 0 && thing.items.some(({ is, phrase }) => is === 'each' && phrase === item.phrase));
    const axisOfCount = (item: Item): Axis | undefined =>
      rows.includes(item)
        ? across
        : item.role === 'columns'
          ? along
          : (this.axisFor({ ...item, phrase: -1, chain: item.chain?.map((one) => one) }) ??
            this.pairAxis(item) ??
            (isPerRow(item) && !thing.items.some(({ is, phrase }) => is === 'total' && phrase === item.phrase)
              ? along
              : undefined));
    const totals = counts.filter((item) => !axisOfCount(item));
    const ends = thing.items.find(({ kind, is }) => kind === 'place' && is === 'ends');
    // "Two at each end" are four, and "two, one at each end" are two.
    const isPerEnd =
      ends !== undefined &&
      totals.length === 1 &&
      amountOf(totals[0]) > 1 &&
      thing.items.filter(isCount).length === 1 &&
      totals[0]?.phrase === ends.phrase &&
      (says(thing.items, 'each') || /each|either|[各每]/i.test(work.said(ends)));
    const total = isPerEnd ? undefined : work.agreed(totals);
    const count: Each<Size> = Object.fromEntries(
      AXES.map((axis) => [axis, work.agreed(counts.filter((item) => axisOfCount(item) === axis))]),
    );
    if (isPerEnd) Object.assign(count, { [along]: derived(2), [across]: work.agreed(totals) });

    const squares = figuresOf(thing.items, 'side').filter(({ isUsed }) => !isUsed);
    const bothWays = thing.items.filter(
      ({ kind, is }) =>
        (kind === 'axis' && is === 'both') ||
        (kind === 'role' && is === 'side') ||
        (is === 'square' && thing.kind === 'hole'),
    );
    const isBoth = bothWays.length > 0 || squares.length > 0 || thing.items.some(({ axis }) => axis === 'both');
    for (const word of bothWays) word.isUsed = true;
    const isOfRows = (item: Item): boolean =>
      item.role === 'gauge' ||
      (item.axis === undefined &&
        rows.some(({ role, phrase }) => role === 'rows' && phrase === item.phrase) &&
        !counts.some((one) => !rows.includes(one) && one.phrase === item.phrase) &&
        this.pitches.length > 1);
    const directed = this.pitches.map((item) =>
      isOfRows(item) ? (axisOf(item.axis, outline) ?? across) : this.axisFor(item),
    );
    const isCornered =
      work.takes(thing, 'corners') || chosen === 'corners' || distances.some((item) => isFrom(item, 'corners'));
    const isLine = work.takes(thing, 'row') || chosen === 'row' || (says(thing.items, 'centreline') && !isBoth);
    const isTwoWay =
      isBoth ||
      (directed.includes('x') && directed.includes('y')) ||
      (directed.includes(across) && directed.includes(undefined));
    const isInset =
      this.pitches.length === 0 &&
      !says(thing.items, 'even') &&
      (distances.some((item) => isFrom(item, 'edges', 'corner', 'longEdges')) ||
        distances.some((item) => (item.places?.length ?? 0) > 1));
    const isUnsure =
      total?.value === 4 &&
      !crossed &&
      !isCornered &&
      !isLine &&
      !isTwoWay &&
      this.pitches.length === 1 &&
      distances.length === 0 &&
      !directed[0] &&
      !thing.items.some(({ kind }) => kind === 'axis');
    const shape = isUnsure
      ? says(thing.items, 'grid') || 3 * (work.agreed(this.pitches)?.value ?? 0) >= outline[along]
        ? 'square'
        : work.choose(thing, 'layout', ['row', 'square'])
      : undefined;
    if (isUnsure && !shape) return this.unknown();
    const isFour = total?.value === 4 && !count.x && !count.y && !isLine && (isTwoWay || isInset || shape === 'square');
    if (isCornered || isFour) for (const axis of AXES) count[axis] ??= derived(2);
    const isGrid = (work.takes(thing, 'grid') && !isLine) || isTwoWay;
    const isAtEnds = work.takes(thing, 'ends') || work.takes(thing, 'eitherSide');
    for (const axis of AXES) {
      const known = count[other(axis)];
      if (total && known && !count[axis]) count[axis] = derived(total.value / known.value);
    }
    if (!count.x && !count.y && !(isGrid && (this.pitches.length > 0 || !total))) {
      const isPlural = says(thing.items, 'row') || this.pitches.length > 0 || says(thing.items, 'even');
      const isPair = isAtEnds || (distances.some((item) => isFrom(item, 'ends')) && !isPlural);
      count[along] =
        total ??
        (isPair
          ? derived(2)
          : isPlural || thing.items.some((item) => item.kind === 'feature' && /[^s]s$/i.test(work.said(item)))
            ? undefined
            : derived(1));
      count[across] = derived(1);
    } else if (!isGrid && rows.length === 0 && !figuresOf(counts, 'columns').length && !isCornered)
      for (const axis of AXES) count[axis] ??= derived(1);
    const product = (count.x?.value ?? Number.NaN) * (count.y?.value ?? Number.NaN);
    if (total && (differ(total.value, product) || AXES.some((axis) => (count[axis]?.value ?? 0) % 1 > 0)))
      work.conflict(
        totals[0] as Item,
        (counts.find((item) => !totals.includes(item)) ??
          thing.items.find((item) => item.is === 'corners' || isFrom(item, 'corners')) ??
          totals[0]) as Item,
      );

    const pitchesOn = (axis: Axis): Item[] => [
      ...squares,
      ...this.pitches.filter((_, at) => {
        const isShared =
          (isBoth || shape === 'square' || (rows.length === 0 && count[across]?.value !== 1)) &&
          !directed.some(Boolean);
        const free =
          directed.includes(along) && count[across]?.value !== 1
            ? across
            : count[along]?.value === 1 && count[across]?.value !== 1
              ? across
              : along;
        return directed[at] ? directed[at] === axis : isShared || axis === free;
      }),
    ];
    const isCentred = work.takes(thing, 'centre') || AXES.every((axis) => count[axis]?.value !== 1);
    const isOnLine = work.takes(thing, 'centreline');
    work.takes(thing, 'even', 'first', 'each', 'total', 'rectangular');
    if (edge) edge.isUsed = true;
    if (isCornered || isFour) work.takes(thing, 'edges');
    const [x, y] = AXES.map((axis) => {
      const isRow = count[other(axis)]?.value !== 1 && count[axis]?.value === 1;
      const isSaid = says(thing.items, 'centre') || (isOnLine && axis === across);
      return this.run(axis, count[axis], pitchesOn(axis), this.distancesOn(axis, along, count, isOnLine, edge), {
        mayCentre: isSaid
          ? 'words'
          : isCentred ||
              isRow ||
              outline.isRound ||
              work.steps.some(({ tool }) => tool === 'add_boss') ||
              (axis === along && count[axis]?.value === 2 && pitchesOn(axis).length > 0) ||
              (axis === across && distances.some((item) => isFrom(item, 'centre'))) ||
              figuresOf(thing.items, 'offset').length > 0
            ? 'rule'
            : undefined,
        isCornered: isCornered || isPerEnd || (ends !== undefined && axis === along),
      });
    }) as [Run, Run];
    if (x.count.value * y.count.value > MOST_COPIES)
      refuse(`A pattern has at most ${MOST_COPIES} places.`, 'Give fewer.');
    return { kind: 'grid', x, y };
  }

  private pairAxis(item: Item): Axis | undefined {
    return item.chain?.length === 2 && item.chain.every(isCount) ? AXES[item.chain.indexOf(item)] : undefined;
  }

  /** Each distance that holds on an axis, with the ends that it is from. */
  private distancesOn(
    axis: Axis,
    along: Axis,
    count: Each<Size>,
    isOnLine: boolean,
    edge: Item | undefined,
  ): [Item, number[]][] {
    const { outline } = this;
    const isSingle = count[axis]?.value === 1;
    const both = isSingle ? [-1] : [-1, 1];
    const named = (item: Item, on: Axis): number[] =>
      (item.places ?? []).flatMap((place) => {
        if (place === 'ends') return on === outline.long ? both : [];
        if (place === 'end')
          return on === (count[other(along)]?.value === 1 && count[along]?.value !== 1 ? along : outline.long)
            ? [-1]
            : [];
        if (place === 'longEdges') return on === outline.long ? [] : both;
        if (place === 'longEdge') return on === outline.long ? [] : [-1];
        const end = ENDS[place as Place]?.[on];
        return end && (item.chain?.length !== 2 || this.axisFor(item) === on) ? [end] : [];
      });
    const own = this.distances.filter((item) => named(item, axis).length > 0);
    const corner = this.thing.items.find(({ kind, is }) => kind === 'place' && CORNERS.includes(is as 'southWest'));
    const general = this.distances.filter((item) => {
      if (!isFrom(item, 'edges', 'corners', 'corner') || own.some(({ edition }) => edition >= item.edition))
        return false;
      const said = axisOf(item.axis, outline) ?? (item.chain?.length === 2 ? this.axisFor(item) : undefined);
      if (said) return said === axis;
      if (edge) return ENDS[edge.is as Place]?.[axis] !== undefined;
      if (!isSingle || corner) return true;
      // Of a row, "the edge" is its side only where something else has placed its ends.
      return (
        !isOnLine &&
        (count[other(axis)]?.value === 1 ||
          this.distances.some((one) => named(one, other(axis)).length > 0) ||
          (this.thing.items.some(({ is }) => is === 'centre') && this.pitches.length > 0))
      );
    });
    if (corner && general.length > 0) corner.isUsed = true;
    const side = ENDS[(corner ?? edge)?.is as Place]?.[axis];
    const isFirst = says(this.thing.items, 'first') && this.pitches.length > 0;
    return [
      ...own.map((item): [Item, number[]] => [item, named(item, axis)]),
      ...general.map((item): [Item, number[]] => [item, side ? [side] : isFirst ? [-1] : both]),
    ];
  }

  /** A distance from the centre along an axis, with its sign. */
  private offsetOn(axis: Axis): { size: Size; isSigned: boolean } | undefined {
    const { work, thing, outline } = this;
    const figures = [
      ...figuresOf(thing.items, 'offset'),
      ...this.distances.filter((item) => isFrom(item, 'centre', 'centreline')),
    ];
    for (const item of latest(figures)) {
      const words = thing.items.filter(
        ({ kind, is, phrase }) =>
          phrase === item.phrase && (kind === 'bearing' || (kind === 'place' && /^(east|west|north|south)$/.test(is))),
      );
      const word =
        figures.filter(({ phrase }) => phrase === item.phrase).length === words.length
          ? words[figures.filter(({ phrase }) => phrase === item.phrase).indexOf(item)]
          : undefined;
      const ends =
        word &&
        ENDS[(word.kind === 'bearing' ? ['east', 'north', 'west', 'south'][Number(word.is) / 90] : word.is) as Place];
      const on = ends
        ? ends.x
          ? 'x'
          : 'y'
        : (axisOf(item.axis, outline) ??
          directionOf(thing, outline) ??
          (isFrom(item, 'centreline') ? other(outline.long) : outline.long));
      if (on !== axis && item.axis !== 'both') continue;
      if (word) word.isUsed = true;
      const { value, source } = work.sizeOf(item);
      return { size: derived(value * (ends?.[axis] ?? 1), ends ? source : 'rule'), isSigned: ends !== undefined };
    }
    return undefined;
  }

  private run(
    axis: Axis,
    said: Size | undefined,
    pitches: Item[],
    distances: [Item, number[]][],
    { mayCentre, isCornered }: { mayCentre?: 'words' | 'rule'; isCornered: boolean },
  ): Run {
    const { work, thing } = this;
    const [extent, half = 0] = [this.outline[axis], this.half[axis]];
    const name = axis === 'x' ? 'X' : 'Y';
    const fromEnd = (end: number): Size | undefined => {
      const size = work.agreed(distances.filter(([, ends]) => ends.includes(end)).map(([item]) => item));
      return size && derived(size.value + half, size.source);
    };
    let [low, high] = [fromEnd(-1), fromEnd(1)];
    let pitch = said?.value === 1 ? undefined : work.agreed(pitches);
    const offset = this.offsetOn(axis);
    const fitting = low && high && pitch ? (extent - low.value - high.value) / pitch.value + 1 : Number.NaN;
    const isRowCount = thing.items.every((item) => !isCount(item)) && !says(thing.items, 'grid');
    const count =
      said ??
      (differ(fitting, Math.round(fitting)) || !(fitting >= 1)
        ? work.ask(thing, isRowCount ? 'count' : `count${name}`)
        : derived(Math.round(fitting)));
    const gaps = count.value - 1;
    const isMirrored = offset && !offset.isSigned && count.value === 2 && !pitch;
    if (isMirrored) pitch = derived(2 * offset.size.value);
    if (gaps !== 0 && !pitch && !(low && high)) {
      if (isCornered && !low && !high) low = high = work.ask(thing, 'inset');
      else if ((low ?? high) && (isCornered || mayCentre === 'words' || says(thing.items, 'even')))
        low = high = low ?? high;
      else pitch = work.ask(thing, `pitch${name}`);
    }
    const span = gaps === 0 ? 0 : pitch ? gaps * pitch.value : extent - (low?.value ?? 0) - (high?.value ?? 0);
    const isCentredToo = mayCentre === 'words' && gaps > 0 && !says(thing.items, 'first') && pitch && (low ?? high);
    const ends = low && high ? low.value + high.value : isCentredToo ? 2 * isCentredToo.value : Number.NaN;
    if (differ(ends + span, extent))
      refuse(
        `The pitches and edge distances come to ${work.length(ends + span)}, and the part measures ${work.length(extent)} that way.`,
        'Correct one of them, or leave one out.',
      );
    if (gaps > 0 && span <= 0 && !pitch)
      refuse(
        `The edge distances come to ${work.length(ends)}, and the part measures ${work.length(extent)} that way.`,
        'Give smaller distances, or a larger part.',
      );
    const centred = (extent - span) / 2;
    let first = low ?? (high && derived(extent - high.value - span));
    if (!first && offset && !isMirrored) first = derived(centred + offset.size.value, offset.size.source);
    if (!first && !mayCentre && !isMirrored) {
      const choices =
        Number.isNaN(centred) || centred < 0 ? [] : [{ value: derived(centred).value, label: OPTIONS.centred }];
      // A row that is too long fits nowhere, which the check says of it centred.
      first = centred < 0 ? undefined : work.ask(thing, `from${name}`, choices);
    }
    // A rule is shown by the distance that it comes to.
    if (!first && mayCentre === 'rule' && !this.outline.isRound && centred > 0) first = derived(centred, 'rule');
    const step = gaps === 0 ? 0 : span / gaps;
    const start = first ? first.value - extent / 2 : -span / 2;
    const centres = Array.from(
      { length: Math.min(count.value || 1, MOST_COPIES) },
      (_, at) => derived(start + at * step).value,
    );
    const isEven = gaps > 0 && !pitch && low !== undefined && high !== undefined && !differ(low.value, high.value);
    return { count, pitch: gaps === 0 || isEven ? undefined : (pitch ?? derived(step)), first, isEven, centres };
  }
}

export function layoutOf(work: Working, thing: Thing, outline: Outline, half: Each<number> = {}): Layout {
  const listed = figuresOf(thing.items, 'from').filter(({ isListed }) => isListed);
  if (listed.length === 0) return new Placing(work, thing, outline, half).layout();
  const counts = thing.items.filter(isCount);
  if (differ(work.agreed(counts)?.value ?? listed.length, listed.length))
    work.conflict(counts[0] as Item, listed[0] as Item);
  const shared = thing.items.filter(
    (item) => item.kind !== 'feature' && !listed.includes(item) && !counts.includes(item),
  );
  const centres = listed.flatMap((item) =>
    centresOf(new Placing(work, { ...thing, items: [...shared, item] }, outline, half).layout()),
  );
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
