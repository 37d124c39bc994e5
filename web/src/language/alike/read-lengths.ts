// Lengths: what each measures, of which thing, and which way.
import type { Axis } from '../../words/glossary/modelling.ts';
import type { Filling } from './filling.ts';
import type { Item } from './items.ts';
import { capital } from './outline.ts';
import { isNumber } from './runs.ts';
import { type Along, axisOf, onPlan, toAxes } from './ways.ts';

const NOT_MEASURES = ['name', 'number', 'top', 'base'];
const USUAL_AXIS: Record<string, Axis> = { width: 'x', length: 'x', depth: 'y' };
const SIZES = ['width', 'depth', 'length', 'size'];

/** The word that says what each number measures. "3000 high sill 900" and "height 3000 sill 900" pair alike. */
export function labelsOf(filling: Filling): Map<Item, Item> {
  const labels = new Map<Item, Item>();
  const isOpen = (item?: Item): item is Item => {
    const isCounted =
      item?.kind === 'count' && (filling.beside(item, 1)?.thing || filling.beside(item, 1)?.link === 'measure');
    return item !== undefined && isNumber(item) && filling.isFree(item) && !labels.has(item) && !isCounted;
  };
  for (const word of filling.free(({ aspect }) => aspect && !NOT_MEASURES.includes(aspect))) {
    const fits = (item?: Item): item is Item =>
      isOpen(item) &&
      (item.shape !== 'product' || ['size', 'spacing'].includes(word.aspect ?? '')) &&
      (item.kind === 'length' ||
        filling.vocabulary.lengthUnit !== 'mm' ||
        word.leads === true ||
        /\p{Script=Han}/u.test(word.key));
    const isBetween = (item: Item): boolean => item.axis !== undefined || item.key === ':' || item.key === '/';
    const before = filling.before(word, 'phrase').find((item) => !isBetween(item));
    const after = filling
      .after(word, 'phrase')
      .find(
        (item) =>
          !(
            isBetween(item) ||
            ['at', 'of', 'each', 'in', 'from'].includes(item.link ?? '') ||
            item.option ||
            item.link === 'end' ||
            item.link === 'point' ||
            item.side ||
            item.thing === 'row' ||
            item.aspect === word.aspect
          ),
      );
    const number = (word.leads ? [after, before] : [before, after]).find(fits);
    if (number) labels.set(number, word);
    if (number || (before && labels.get(before)?.aspect === word.aspect) || word.aspect === 'size') filling.use(word);
    // "Spaced at 6 m centres" says it twice.
    else if (
      word.aspect === 'spacing' &&
      [...labels.values()].some(({ aspect, clause }) => aspect === 'spacing' && clause === word.clause)
    )
      filling.use(word);
  }
  for (const number of labels.keys()) number.kind = 'length';
  return labels;
}

/** The thing that a length is of: the noun straight after it, or else the last before it. */
function ownerOf(filling: Filling, item: Item): { thing?: string; isNear: boolean } {
  const next = filling
    .after(item, 'phrase')
    .find((one) => !one.aspect && one.link !== 'square' && one.kind !== 'unknown' && one.option?.[0] !== 'measured');
  if (next?.thing && next.link !== 'each')
    return { thing: next.implies === 'grid' ? 'grid' : next.thing, isNear: true };
  const last = filling.before(item).find((one) => one.thing && !filling.isDenied(one));
  if (
    last?.thing === 'corridor' &&
    filling.before(item, 'phrase').some(({ link, start }) => link === 'each' && start > last.start)
  )
    return { isNear: false };
  return { thing: last?.thing, isNear: last?.phrase === item.phrase };
}

/** "1500 from the west end". */
function readOffset(filling: Filling, item: Item, label: Item | undefined, opening?: string): boolean {
  const isEnd = (one?: Item): boolean =>
    one?.link === 'end' || one?.link === 'point' || Boolean(one?.side) || one?.anchor !== undefined;
  const [from, end] = filling.after(item, 'phrase');
  const named =
    from?.link === 'from' && isEnd(end) ? end : label?.aspect === 'offset' ? filling.beside(label, 1) : undefined;
  if (!named && label?.aspect !== 'offset') return false;
  if (named?.anchor || !filling.putLength([`${opening}Offset`, ...(opening ? [] : ['offset'])], item)) return true;
  if (named?.side) filling.put([`${opening}From`], named.side, [named]);
  // The far end is no side, and "the corner" could be either.
  else if (named && !/^(start|beginning|起 点|起 始 点)/.test(named.key) && isEnd(named))
    filling.doubt([`${opening}From`], [named], { reason: 'several' });
  return true;
}

function spread(filling: Filling, item: Item, axis: Axis | undefined, usual?: Axis): Along[] {
  const lengths = filling.lengthsOf(item);
  if (item.shape === 'product')
    return lengths.map((value, at) => ({
      item,
      at,
      value,
      axis: at === 1 && axis !== 'both' && filling.beside(item, 1)?.axis ? axis : undefined,
    }));
  return [{ item, at: 0, value: lengths.reduce((a, b) => a + b), axis, usual }];
}

const listText = (lengths: number[]): string => `${lengths.join(', ')} mm`;

function readSpacings(filling: Filling, values: Along[]): void {
  const [only, ...others] = values;
  const counts = filling.items.filter((item) => item.kind === 'count' || item.count);
  const bays = counts.filter(
    (item) => filling.beside(item, 1)?.thing !== 'level' && item.thing !== 'level' && item.key !== '一',
  );
  if (only && others.length === 0 && !filling.earlier) {
    // "3 by 2 bays at 6 and 8 m".
    if (
      only.item.numbers.length === 2 &&
      !only.axis &&
      only.item.shape === 'list' &&
      bays.flatMap(({ numbers }) => numbers).length === 2
    ) {
      only.item.shape = 'product';
      readSpacings(filling, spread(filling, only.item, undefined));
      return;
    }
    // One spacing is for both ways, unless it stands between the two counts or has a way of its own.
    const isBetween =
      bays.some(({ start }) => start < only.item.start) && bays.some(({ start }) => start > only.item.start);
    const lastCount = filling.before(only.item, 'phrase').find((item) => bays.includes(item));
    const isAfterBoth =
      bays.length > 1 &&
      lastCount &&
      filling.before(only.item, 'phrase').some(({ axis, start }) => axis && start > lastCount.start) &&
      !filling.after(only.item, 'phrase').some(({ axis }) => axis) &&
      !/\p{Script=Han}/u.test(filling.text);
    if (!only.item.shape && !only.usual && ((!only.axis && !isBetween) || isAfterBoth)) only.axis = 'both';
  } else if (only && others.length === 0 && !only.axis && !only.usual) {
    const open = (['x', 'y'] as const).filter(
      (axis) => !['spacing', 'spacings', 'size'].some((key) => filling.value(key + capital(axis))),
    );
    if (open.length !== 1 && only.item.shape && open.length === 0) return;
    only.axis = open.length === 1 || only.item.shape ? open[0] : 'both';
  }
  // 每跨8400 runs as the bays before it do.
  for (const one of values.filter(({ axis, usual, item }) => !axis && !usual && item.shape !== 'product')) {
    const last = filling.before(one.item).find((item) => isNumber(item) || item.count);
    if (
      last &&
      bays.includes(last) &&
      last.clause >= one.item.clause - 1 &&
      filling.around(last, 'phrase').some(({ axis }) => axis === 'x' || axis === 'y')
    )
      one.axis = axisOf(filling, last);
  }
  for (const [axis, { item, at }] of Object.entries(toAxes(values) ?? {})) {
    const [lengths, way] = [filling.lengthsOf(item), capital(axis)];
    const isEven = lengths.every((length) => length === lengths[0]);
    if (item.shape === 'list' && !isEven) {
      if (lengths.some((length) => length < 100)) filling.doubt([`spacings${way}`], [item], { reason: 'unusual' });
      else filling.put([`spacings${way}`], listText(lengths), [item]);
    } else filling.putLength([`spacing${way}`], item, at);
    if (item.shape === 'list')
      filling.put([`bays${way}`, `count${way}`], lengths.length + Number(!filling.slot('baysX')), []);
    filling.use(...(filling.isFree(item) ? [] : values.map((one) => one.item)));
  }
}

function readSizes(filling: Filling, values: Along[]): void {
  const isInRow = Boolean(filling.slot('depth')) && !filling.slot('sizeX');
  const isTurned =
    isInRow &&
    (filling.value('runs') === 'y' ||
      ['corridor', 'doorSide'].some((key) => /east|west/.test(String(filling.value(key)))));
  const hasLength = values.some(
    ({ usual, item }) => usual === 'x' && filling.around(item, 'phrase').some(({ aspect }) => aspect === 'length'),
  );
  const turned = values.map((one) =>
    isTurned && (one.axis === 'x' || one.axis === 'y')
      ? { ...one, axis: one.axis === 'x' ? ('y' as const) : ('x' as const) }
      : one,
  );
  const keys =
    filling.slot('length') && !filling.slot('depth')
      ? { x: ['sizeX', 'length'], y: ['sizeY', 'width'] }
      : { x: ['sizeX', 'width'], y: ['sizeY', 'depth'] };
  // Which side of an office is its "length" is anyone's guess.
  if (isInRow && hasLength && values.some(({ axis }) => !axis)) return;
  const placed = toAxes(turned);
  for (const [axis, { item, at }] of Object.entries(placed ?? {})) {
    const lengths = filling.lengthsOf(item);
    if (item.shape !== 'list') filling.putLength(keys[axis as 'x' | 'y'], item, at);
    else if (axis === 'x' && filling.put(['widths'], listText(lengths), [item]))
      filling.put(['count'], lengths.length, []);
  }
  if (placed && Object.values(placed).every(({ item }) => !filling.isFree(item)))
    filling.use(...values.map(({ item }) => item));
}

function readElevations(filling: Filling, items: Item[]): void {
  const lengths = items.flatMap((item) => filling.lengthsOf(item));
  const [first] = items;
  if (!first) return;
  if (lengths.length === 1) filling.putLength(['elevation'], first);
  else if (lengths.some((length) => length !== 0 && Math.abs(length) < 200))
    filling.doubt(['elevations'], items, { reason: 'unusual' });
  else if (filling.put(['elevations'], listText(lengths), items)) filling.put(['count'], lengths.length, []);
}

export function readLengths(filling: Filling, labels: Map<Item, Item>): void {
  const [spacings, sizes, elevations]: [Along[], Along[], Item[]] = [[], [], []];
  const isArray = Boolean(filling.slot('spacingX'));
  const hasLength = [...labels.values()].some(({ aspect }) => aspect === 'length');
  for (const item of filling.free(
    ({ kind, shape }) => kind === 'length' || (kind === 'count' && shape === 'product'),
  )) {
    const label = labels.get(item);
    const { thing, isNear } = ownerOf(filling, item);
    const [lead, next] = [filling.beside(item, -1), filling.beside(item, 1)];
    const isOpening = (one: Item): boolean =>
      (one.thing === 'door' || one.thing === 'window') && !filling.isDenied(one);
    const opening =
      (
        filling.around(item, 'phrase').find(isOpening) ??
        filling.before(item).find(isOpening) ??
        filling.items.find(isOpening)
      )?.thing ?? ['window', 'door'].find((one) => filling.value(`${one}s`));
    if (readOffset(filling, item, label, opening)) continue;
    const isOfBays =
      ['bay', 'grid', 'gridline', 'row'].includes(thing ?? '') &&
      isNear &&
      (thing === 'bay' || item.shape !== 'product' || Math.max(...filling.lengthsOf(item)) <= 12_000);
    const isSpaced =
      !label &&
      (isOfBays ||
        lead?.link === 'at' ||
        (isArray &&
          (item.shape === 'list' ||
            (filling.value('baysX') === 1 && filling.value('baysY') === 1) ||
            thing === 'bay' ||
            filling.around(item, 'phrase').some(({ axis }) => axis === 'both' || (axis && !filling.slot('sizeX'))))));
    let aspect = label?.aspect ?? (isSpaced && !filling.slot('elevation') ? 'spacing' : undefined);
    const isOfEach = lead?.link === 'each' || next?.link === 'each' || filling.value('above') || filling.value('below');
    if (!label && !item.shape && isOfEach && filling.slot('storeyHeight')) aspect = 'storeyHeight';
    // "With 3 m walls".
    if (!label && !item.shape && next?.thing === 'wall' && !filling.slot('start')) aspect = 'height';
    if (isArray && label && aspect !== 'size' && SIZES.includes(aspect ?? '') && (label.isOfBay || thing === 'bay'))
      aspect = 'spacing';
    const usual =
      aspect !== 'spacing' && label?.aspect === 'width' && hasLength ? 'y' : USUAL_AXIS[label?.aspect ?? ''];
    const isOfCorridor =
      thing === 'corridor' &&
      !item.shape &&
      !label?.isOfBay &&
      (aspect ?? 'width') === 'width' &&
      (isNear || ![...labels].some(([other, word]) => other.clause === item.clause && word.aspect === 'depth'));
    const isOfPart =
      isNear &&
      ['door', 'window', 'beam', 'chair'].includes(thing ?? '') &&
      aspect !== 'spacing' &&
      aspect !== 'sill' &&
      aspect !== 'radius' &&
      aspect !== 'diameter';
    if (filling.slot('start') && (aspect ?? 'length') === 'length' && !isOfPart) continue;
    if (isOfCorridor) filling.putLength(['corridorWidth'], item);
    else if (isOfPart) filling.putLength([`${thing}${capital(aspect)}`], item);
    else if (aspect === 'spacing' && isArray)
      spacings.push(
        ...spread(
          filling,
          item,
          axisOf(filling, item) ??
            (thing === 'row' && isNear && lead?.thing === 'row' ? onPlan(filling, 'across') : undefined),
          usual,
        ),
      );
    else if (aspect === 'spacing')
      !item.shape && filling.putLength([`${opening}Spacing`, 'spacing', 'storeyHeight', 'width'], item);
    else if (
      filling.slot('elevation') &&
      (aspect === 'elevation' || (!aspect && !filling.earlier) || (!aspect && lead))
    )
      elevations.push(item);
    else if (SIZES.includes(aspect ?? '') || (!aspect && (!isArray || thing === 'shell'))) {
      const isSquare = next?.link === 'square';
      const axis = isSquare ? 'both' : axisOf(filling, item);
      const isPaired = lead?.link === 'by' || filling.after(item, 'clause').some(({ link }) => link === 'by');
      if (aspect === 'length' && filling.slot('length')) filling.putLength(['length'], item);
      else if (axis || usual || item.shape === 'product' || isPaired) sizes.push(...spread(filling, item, axis, usual));
    } else if (aspect && !item.shape) {
      const same =
        aspect === 'height'
          ? ['storeyHeight']
          : aspect === 'storeyHeight' && !filling.value('storeys')
            ? ['height']
            : [];
      filling.putLength([`${thing}${capital(aspect)}`, aspect, ...same], item);
    }
  }
  readSpacings(filling, spacings);
  readSizes(filling, sizes);
  // Levels have no place on plan, so two numbers round a comma are two elevations.
  const pairs = filling.slot('elevations') ? filling.free(({ kind }) => kind === 'point') : [];
  readElevations(
    filling,
    [...elevations, ...pairs].sort((a, b) => a.start - b.start),
  );
  for (const item of filling.free(({ kind }) => kind === 'angle')) {
    const isOfFirst = filling
      .around(item, 'phrase')
      .some(({ link }) => link === 'first' || link === 'point' || link === 'from');
    if (isOfFirst) filling.put(['startAngle'], item.numbers[0]?.value ?? 0, [item]);
  }
}
