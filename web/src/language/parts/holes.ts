// Through, blind, counterbored and tapped holes.
import { formatLength } from '../../words/format.ts';
import type { Argument, Choice } from '../reading.ts';
import { depthByFloor, editionsOf, type Outline } from './body.ts';
import { amountOf, figuresOf, type Item, isCount, says } from './figures.ts';
import { centresOf, gapsAsPitches, layoutOf } from './layout.ts';
import type { Thing } from './sharing.ts';
import { OPTIONS } from './sizes.ts';
import { differ, latest, type Size, type Working } from './working.ts';

/** ISO 273's medium clearance holes, by the thread's size. Both are in mm. */
const CLEARANCE: Record<number, number> = {
  3: 3.4,
  4: 4.5,
  5: 5.5,
  6: 6.6,
  8: 9,
  10: 11,
  12: 13.5,
  16: 17.5,
  20: 22,
  24: 26,
  30: 33,
  36: 39,
};
/** A bare number up to this, where either would do, counts holes and is not their size. */
const FEW = 8;

const isWhole = (item: Item): boolean => !item.quantity?.unit && Number.isInteger(amountOf(item));

/** Says what each figure without a word is. */
function label(figures: Item[], { items }: Thing, text: string): void {
  const has = (...roles: Item['role'][]): boolean => figuresOf(figures, ...roles).length > 0;
  const isSized = (): boolean => has('diameter', 'thread', 'radius');
  const total = (): number => amountOf(figures.find(({ role, axis }) => role === 'count' && !axis));
  for (const item of figures)
    if (item.role === 'radius' && has('diameter', 'thread')) Object.assign(item, { role: 'circle', isRadius: true });
  for (const [first, second] of new Set(
    figures.map(({ chain = [] }) => chain).filter(({ length }) => length === 2),
  ) as Set<[Item, Item]>) {
    if (first.role && !second.role && /^(diameter|thread)$/.test(first.role)) second.role = 'depth';
    else if (!first.role && second.role === 'depth') first.role = 'diameter';
    else if (!first.role && second.role === 'diameter' && isWhole(first)) first.role = 'count';
    else if (!first.role && !second.role) {
      const areWhole = isWhole(first) && isWhole(second);
      const isGrid =
        total() > 1
          ? amountOf(first) * amountOf(second) === total()
          : isSized() ||
            says(items, 'grid') ||
            first.axis !== undefined ||
            (amountOf(second) <= FEW && !says(items, 'corners'));
      const areFew = Math.max(amountOf(first), amountOf(second)) <= 40;
      // Beside a gauge, "2 x 4" is two rows of four.
      if (has('rows', 'columns', 'rowsOf') && areFew) continue;
      if (areWhole && isGrid && areFew && has('gauge') && amountOf(first) < amountOf(second))
        [first.role, second.role] = ['rows', 'columns'];
      else if (areWhole && isGrid && areFew) first.role = second.role = 'count';
      else if (!isSized() && isWhole(first) && !has('count') && amountOf(first) <= 40)
        [first.role, second.role] = ['count', 'diameter'];
      else if (total() === 4 || says(items, 'corners', 'rectangular')) first.role = second.role = 'pitch';
    }
  }
  for (const item of figuresOf(figures, undefined).filter(({ chain }) => chain?.length === 1)) {
    const [before, after] = [text.slice(0, item.start), text.slice(item.end)];
    const isPlural = /^ (?:[a-z']+[ -]){0,3}?(?:holes|slots)\b/i.test(after) && !/\b(?:at|@) ?$/.test(before);
    const isAfterRows = /(?:rows? of|lines? of|每[排行]|各) ?$/i.test(before);
    const isChineseCount = /^[通盲]?孔/.test(after) && (isSized() || amountOf(item) <= FEW);
    const isCounted = figures.some((one) => one.role === 'count' && amountOf(one) > 1);
    if (
      isWhole(item) &&
      (isAfterRows ||
        /^ (?:per|in each) row/i.test(after) ||
        ((isPlural || isChineseCount) && (!isCounted || isSized())))
    )
      item.role = 'count';
    else if (item.axis === 'across' && !isSized()) Object.assign(item, { role: 'diameter', axis: undefined });
    else if (item.axis)
      item.role = isWhole(item) && amountOf(item) <= 20 ? 'count' : has('from') && !has('pitch') ? 'from' : 'pitch';
    else if (/(?:\bat|@) ?$/i.test(before) && isCounted) item.role = 'pitch';
    else if (!isSized() || (item.edition > 0 && figures.length === 2)) item.role = 'diameter';
    else if (isWhole(item) && !isCounted && amountOf(item) <= 40 && /^ (?:equal|even|on a)/i.test(after))
      item.role = 'count';
    if (item.role === 'from') item.places = figuresOf(figures, 'from')[0]?.places;
  }
}

/** The diameter of a hole that has a thread's name, and the thread if it is cut. */
function threaded(
  work: Working,
  thing: Thing,
  given: Size | undefined,
  isBlind: boolean,
): [Size | undefined, Argument | undefined] {
  const figure = latest(figuresOf(thing.items, 'thread'))[0];
  const [isTapped, isClear] = [work.takes(thing, 'tapped'), work.takes(thing, 'clearance')];
  const nominal = work.size(thing, 'thread');
  if (!figure || !nominal) {
    const size = isTapped ? (given ?? work.ask(thing, 'diameter')) : undefined;
    // The thread of "a 12 tapped hole" has no name but its size.
    return [size ?? given, size?.value ? { value: formatLength(size.value, 'mm'), source: size.source } : undefined];
  }
  const name = work
    .said(figure)
    .toUpperCase()
    .replace(/ ?[X×*] ?/, 'x');
  const thread: Argument = { value: /M[\d.x]+/.exec(name)?.[0] ?? name, source: 'words' };
  const isForBolt =
    isClear ||
    figure.places?.[0] === 'bolt' ||
    /bolt|screw|螺[栓钉]/i.test(work.text.slice(figure.end, figure.end + 8));
  // A tapping drill is a little narrower than its thread.
  if (isTapped && given && (given.value > nominal.value || given.value < 0.7 * nominal.value))
    work.conflict(figuresOf(thing.items, 'diameter', 'radius')[0] as Item, figure);
  if (isTapped) return [given ?? nominal, thread];
  if (given) {
    // The size of its bolt is shown as passed over.
    Object.assign(figure, { kind: 'idle', was: 'aside' });
    return [given, undefined];
  }
  // A drawing's "4-M10" is a thread, and no bolt passes through a blind hole.
  const isCallout =
    !thing.items.some(({ kind }) => kind === 'feature') ||
    /\d[-x×]$/i.test(work.text.slice(0, figure.start)) ||
    name.includes('x');
  if ((isBlind || isCallout) && !isForBolt)
    return [
      { ...nominal, source: 'rule' },
      { ...thread, source: 'rule' },
    ];
  const clear = CLEARANCE[nominal.value];
  const choices: Choice[] = [
    { value: nominal.value, label: OPTIONS.tapped, detail: String(thread.value) },
    ...(clear ? [{ value: clear, label: OPTIONS.clearance, detail: `Ø${clear} mm, ISO 273` }] : []),
  ];
  const answer = work.ask(thing, 'diameter', choices.slice(Number(isClear)));
  return [answer, answer.value === nominal.value ? { ...thread, source: 'answer' } : undefined];
}

/** The figures of the counterbore, as against the hole's own. */
function counterboreIn({ items }: Thing, figures: Item[]): Item[] {
  const noun = items.findLast(({ is, edition }) => is === 'counterbore' && edition === figures[0]?.edition);
  if (!noun && !says(items, 'counterbored')) return [];
  const diameters = figuresOf(figures, 'diameter').sort((a, b) => amountOf(b) - amountOf(a));
  const depths = figuresOf(figures, 'depth').sort((a, b) => amountOf(a) - amountOf(b));
  const isOwn = (item: Item): boolean =>
    noun !== undefined &&
    item.phrase === noun.phrase &&
    (item.start > noun.start ||
      (!items.some(({ is, phrase }) => is === 'hole' && phrase === noun.phrase) &&
        depths.some(({ phrase, start }) => phrase === noun.phrase && start < noun.start)));
  // Once the hole has its size, the one after the noun is the counterbore's, though it be the smaller.
  const holes = items.filter(({ is }) => is === 'hole' || is === 'through');
  const later = diameters.filter(({ start }) => noun && start > noun.start);
  const isInOrder =
    diameters.length === 2 &&
    later.length === 1 &&
    later.every(isOwn) &&
    holes.length > 0 &&
    holes.every(({ start }) => noun && start < noun.start);
  const widest =
    diameters.length > 1 || figuresOf(figures, 'thread').length > 0 ? diameters.slice(0, 1) : diameters.filter(isOwn);
  const beside = diameters.filter(
    ({ phrase }) => phrase === noun?.phrase && !holes.some((one) => one.phrase === phrase),
  );
  const wide = isInOrder ? later : diameters.length === 2 && beside.length === 1 ? beside : widest;
  const isBlind = says(items, 'blind') || (figures[0]?.edition ?? 0) > 0;
  const shallow =
    depths.length > 1
      ? depths.slice(0, 1)
      : depths.filter((item) => isOwn(item) || (!isBlind && item.start > (wide[0] ?? noun ?? { start: 0 }).start));
  return [...wide, ...shallow];
}

export function drill(work: Working, thing: Thing, outline: Outline, mustBeBlind = false): void {
  const { items } = thing;
  const editions = editionsOf(thing);
  // "A counterbore 20 wide", "opened up to 20".
  const mouthWord = items.find(({ is }) => is === 'counterbore');
  const [opened] = figuresOf(items, undefined).filter(
    (item) => mouthWord && item.phrase === mouthWord.phrase && item.chain?.length === 1,
  );
  if (opened) opened.role = 'diameter';
  for (const item of figuresOf(items, 'width')) item.role = 'diameter';
  for (const figures of editions) label(figures, thing, work.text);
  const ofCounterbore = editions.flatMap((figures) => counterboreIn(thing, figures));
  const own = items.filter((item) => !ofCounterbore.includes(item));
  // "Change the Ø14 holes to Ø18" names them by their old size.
  const sizes = figuresOf(own, 'diameter', 'radius');
  for (const item of sizes) if (item.edition > 0 && latest(sizes).length > 1 && item !== sizes.at(-1)) item.edition = 0;
  const throughs = items.filter(({ is }) => is === 'through');
  const depths = figuresOf(own, 'depth');
  const isThrough =
    work.takes(thing, 'through') && latest([...throughs, ...depths]).some((item) => throughs.includes(item));
  if (isThrough && latest([...throughs, ...depths]).some((item) => depths.includes(item)))
    work.conflict(throughs.at(-1) as Item, depths.at(-1) as Item);
  const isBlind = (work.takes(thing, 'blind') || mustBeBlind) && !isThrough;
  const given = work.agreed(depths) ?? depthByFloor(work, thing, outline);
  const [size, thread] = threaded(work, thing, work.diameter(sizes), isBlind || given !== undefined);
  const isCounterbored = work.takes(thing, 'counterbored') || items.some(({ is }) => is === 'counterbore');
  const cone = items.find(({ places }) => places?.[0] === 'cone');
  const mouth = (role: 'diameter' | 'depth'): Size =>
    work.agreed(figuresOf(ofCounterbore, role)) ?? work.ask(thing, role, [], cone ? 'countersink' : 'counterbore');
  const angles = figuresOf(items, 'angle').filter(
    ({ phrase, chain }) => phrase === cone?.phrase || (cone && chain?.length === 2),
  );
  if (differ(work.agreed(angles)?.value ?? 90, 90)) work.unmade(...angles);
  thing.items = items.filter((item) => !angles.includes(item));
  const hole = {
    diameter: size ?? work.ask(thing, 'diameter'),
    depth: isThrough ? undefined : (given ?? (isBlind ? work.ask(thing, 'depth') : undefined)),
    ...(isCounterbored &&
      (cone
        ? { countersinkDiameter: mouth('diameter') }
        : { counterboreDiameter: mouth('diameter'), counterboreDepth: mouth('depth') })),
    thread,
  };
  work.takes(thing, 'round', 'upright');
  if (sizes.some(({ places }) => places?.[0] === 'bore') && !items.some(({ role }) => role === 'from'))
    thing.items.push({ ...(sizes[0] as Item), kind: 'place', is: 'centre', role: undefined });
  // Distances to a hole's own edge are half its size short of those to its centre.
  const isToEdge =
    work.takes(thing, 'toEdge') || figuresOf(items, 'from').some((item) => /of (metal|material)/.test(work.said(item)));
  const radius = isToEdge ? hole.diameter.value / 2 : 0;
  const rounded = work.steps[0]?.arguments.cornerRadius;
  if (rounded && says(items, 'corners') && /concentric|同心/i.test(work.said(...items)))
    thing.items.push({
      ...(items[0] as Item),
      kind: 'number',
      role: 'from',
      places: ['corners'],
      quantity: { value: Number(rounded.value), unit: 'mm' },
    });
  gapsAsPitches(work, thing, hole.diameter.value);
  const layout = layoutOf(work, thing, outline, { x: radius, y: radius });
  if (layout.kind === 'circle') {
    work.add('drill_bolt_circle', { ...hole, count: layout.count, circle: layout.circle, startAngle: layout.start });
  } else if (layout.kind === 'points') {
    const from = layout.from
      ? ({
          value: layout.from,
          source: work.origin ? 'words' : '0.origin' in work.answers ? 'answer' : 'rule',
        } as const)
      : undefined;
    work.add('drill_holes', { ...hole, at: { value: layout.at, source: 'words' }, from });
  } else {
    const { x, y } = layout;
    const isSingle = x.count.value === 1 && y.count.value === 1;
    // One hole has a direction only if it lies down.
    const turned = items.filter(
      (item) => isSingle && item.kind === 'axis' && /横着|crosswise|transverse/i.test(work.said(item)),
    );
    if (turned.length > 0) work.unmade(...turned);
    if (!outline.isRound && [x, y].every(({ count, isEven }) => count.value === 2 && isEven))
      work.add('drill_corner_holes', {
        ...hole,
        inset: x.first,
        insetY: y.first?.value === x.first?.value ? undefined : y.first,
      });
    else if (isSingle || (outline.isRound && (x.first ?? y.first))) {
      const source =
        [x.first, y.first].find((one) => one && one.source !== 'words')?.source ??
        (items.some(
          (item) => /^(centre|centreline)$/.test(item.is) || (item.role && /^(from|offset)$/.test(item.role)),
        ) ||
        (items.some(isCount) && !isSingle)
          ? 'words'
          : 'rule');
      work.add('drill_holes', { ...hole, at: { value: centresOf(layout), source } });
    } else
      work.add('drill_hole_grid', {
        ...hole,
        countX: x.count,
        countY: y.count,
        pitchX: x.pitch,
        pitchY: y.pitch,
        fromWest: x.first,
        fromSouth: y.first,
      });
  }
}
