// Heights, and the sizes in plan of a room, a shell or the offices of a row.
import { countsIn } from './counts.ts';
import type { Filling } from './filling.ts';
import { amountOf, type Item, isLink, isOption, isThing } from './items.ts';
import { capital } from './outline.ts';
import { type Fact, factsOf, shareOut, type Way } from './ways.ts';

const SIZES = ['width', 'depth', 'length', 'size', 'overall', undefined];

/** The thing that a length is of: the noun straight after it, or else the last before it. */
function ownerOf(filling: Filling, item: Item): Item | undefined {
  const next = filling
    .after(item, 'phrase')
    .find(
      (one) =>
        !one.aspect &&
        one.link !== 'square' &&
        !isOption(one, 'measured') &&
        !(one.axis && filling.beside(one, 1)?.thing === 'corridor'),
    );
  return next?.thing && next.link !== 'each'
    ? next
    : filling.before(item).find(({ thing, isDenied }) => thing && !isDenied);
}

/** The lengths that have a word for one parameter, and no direction. */
export function readHeights(filling: Filling): void {
  for (const item of filling.lengths('height', 'storeyHeight', 'sill', 'overhang', 'extension', 'thickness')) {
    const aspect = item.label?.aspect ?? '';
    const owner = ownerOf(filling, item);
    const isOfPart =
      isThing(owner, 'door', 'window', 'beam', 'chair') && owner?.phrase === item.phrase && aspect === 'height';
    const same = {
      height: ['storeyHeight'],
      storeyHeight: filling.number('storeys') > 1 ? [] : ['height'],
      overhang: owner?.thing === 'gridline' || !filling.slot('overhang') ? ['extension'] : [],
      extension: owner?.thing === 'slab' ? ['overhang'] : [],
    }[aspect];
    const keys =
      aspect === 'height' || aspect === 'storeyHeight' ? [aspect, ...(same ?? [])] : [...(same ?? []), aspect];
    if (!item.shape) filling.putLength([`${owner?.thing}${capital(aspect)}`, ...(isOfPart ? [] : keys)], item);
  }
  // "With 3 m walls", "brick x 2600".
  for (const item of filling
    .lengths(undefined)
    .filter(({ shape }) => !shape && !filling.slot('start') && !filling.value('height'))) {
    const [lead, next] = [filling.beside(item, -1), filling.beside(item, 1)];
    const isOfWalls =
      next?.thing === 'wall'
        ? !next.isDenied && lead?.link !== 'by' && !filling.beside(item, 2)?.option
        : (lead?.link === 'at' ? filling.beside(item, -2) : lead)?.thing === 'wall' &&
          !next?.axis &&
          next?.link !== 'by';
    if (isOfWalls && (filling.lengthsOf(item)[0] ?? 0) <= 6000) filling.putLength(['height'], item);
  }
}

function sizeFacts(filling: Filling, usual: Record<string, Fact['usual']>): Fact[] {
  const isPlanned = (item: Item): boolean => {
    const isDistance =
      filling.beside(item, 1)?.link === 'from' &&
      filling.beside(item, 2)?.kind !== 'point' &&
      !filling.beside(item, 2)?.anchor;
    const owner = ownerOf(filling, item);
    const isOfOpening = isThing(owner, 'door', 'window') && owner?.phrase === item.phrase;
    const hasWay = filling
      .around(item, 'clause')
      .some(({ axis, link }) => axis || link === 'by' || link === 'square' || link === 'each');
    return !isDistance && !isOfOpening && (item.label !== undefined || item.shape !== undefined || hasWay);
  };
  // "A 6 x 4 room" has no unit, and is asked about.
  const isSize = (item: Item): boolean =>
    item.shape === 'product' || filling.after(item, 'phrase').find(({ link }) => link !== 'in')?.axis !== undefined;
  for (const item of filling.free((one) => one.kind === 'count' && isSize(one))) item.kind = 'length';
  const lengths = filling.lengths(...SIZES).filter(isPlanned);
  for (const item of lengths.filter(({ numbers, shape }) => shape === 'product' && numbers.length === 3))
    filling.putLength(['height'], item, 2);
  return lengths.flatMap((item) => factsOf(filling, item, 'size', usual[item.label?.aspect ?? '']));
}

export function readSizes(filling: Filling): void {
  const hasLength = filling.lengths('length').length > 0;
  const facts = sizeFacts(filling, { length: 'x', width: hasLength ? 'y' : 'x', depth: 'y' }).filter(
    ({ item }) => item.shape !== 'list',
  );
  // The user's own sequence may call them anything.
  const keys =
    filling.slot('length') && !filling.slot('depth') ? { x: 'length', y: 'width' } : { x: 'width', y: 'depth' };
  const shared = shareOut(filling, facts);
  for (const way of ['x', 'y'] as const)
    for (const { item, at } of shared?.[way] ?? []) filling.putLength([`size${capital(way)}`, keys[way]], item, at);
  filling.use(...filling.free(({ axis }) => axis && facts.length > 0));
  // An area gives the size that is missing, or both of a square.
  for (const item of filling.free(({ numbers }) => numbers[0]?.unit === 'm2')) {
    const area = amountOf(item) * 1e6;
    const [x, y] = [filling.number('sizeX'), filling.number('sizeY')];
    const side = filling.items.some(({ link, key }) => link === 'square' || key === '正 方 形')
      ? Math.sqrt(area)
      : Number.NaN;
    const sizes = [x || area / y || side, y || area / x || side];
    if (Math.abs((sizes[0] ?? 0) * (sizes[1] ?? 0) - area) < 1e4)
      for (const [at, key] of ['sizeX', 'sizeY'].entries()) filling.put([key], sizes[at] ?? 0, [item]);
  }
}

/** How a row of rooms runs: by a direction that is said of no size, or else by the side of its corridor or doors. */
function rowWay(filling: Filling): Way | undefined {
  const isOfSize = (word: Item): boolean =>
    [-1, 1, -2, 2].some((step) => {
      const one = filling.beside(word, step);
      const isSize = one?.kind === 'length' && one.phrase === word.phrase && filling.isFree(one);
      return (
        isSize &&
        !filling.between(word, one).some(({ thing }) => thing) &&
        !(word.side && one.label?.aspect !== 'overall')
      );
    });
  const [word, ...others] = filling.free((one) => (one.axis === 'x' || one.axis === 'y') && !isOfSize(one));
  const sides = ['corridor', 'doorSide', 'windowSide'].map((key) => String(filling.value(key)));
  const side = sides.find((one) => /^(north|south|east|west)$/.test(one));
  if (word) filling.put(['runs'], word.axis ?? '', [word, ...others.filter(({ axis }) => axis === word.axis)]);
  return (filling.value('runs') as Way | undefined) ?? (side ? (/east|west/.test(side) ? 'y' : 'x') : undefined);
}

function readRoomCount(filling: Filling): void {
  const counts = countsIn(filling).filter(
    ({ item, thing }) => !item.shape && [undefined, 'room', 'shell', 'row', 'bay'].includes(thing),
  );
  const hasTwoRows = counts.some(({ thing, value }) => thing === 'row' && value === 2);
  const isDouble = hasTwoRows || filling.items.some((one) => isOption(one, 'corridor', 'middle'));
  for (const { item, value, thing } of counts.filter((one) => one.value > 1)) {
    const isPerSide =
      filling
        .around(item, 'phrase')
        .some(({ link, thing: other, axis }) => (link === 'each' && other !== 'room') || axis === 'along') ||
      (hasTwoRows && isLink(filling.beside(item, -1), 'of'));
    if (thing === 'row') value === 2 && filling.put(['corridor'], 'middle', [item]);
    else if (!isDouble || isPerSide || filling.earlier) filling.put(['count'], value, [item]);
    else if (counts.some((other) => other.value * 2 === value && other.thing !== 'row')) filling.use(item);
    else filling.doubt(['count'], [item], { reason: 'several' });
  }
}

export function readOffices(filling: Filling): void {
  readRoomCount(filling);
  for (const item of filling.lengths('width', undefined).filter(({ shape, label }) => !shape && !label?.isOfBay)) {
    const owner = ownerOf(filling, item);
    const isOfEach = owner && filling.between(owner, item).some((one) => one.link === 'each' || one.thing === 'room');
    const hasDepth = filling.around(item, 'clause').some((one) => one.aspect === 'depth');
    if (owner?.thing === 'corridor' && (owner.phrase === item.phrase || !(isOfEach || hasDepth)))
      filling.putLength(['corridorWidth'], item);
  }
  const way = rowWay(filling);
  const isSplit =
    /\binto (?:\d+|two|three|four|five|six|seven|eight|nine|ten)\b|\b(?:split|divid\w+)\b[^.]* into|\bas \w+ equal\b|隔成|分成|分为|等分|均分/i.test(
      filling.text,
    );
  // Which side of an office is its "length" is anyone's guess.
  for (const item of filling.lengths('spacing'))
    if (!item.shape && filling.around(item, 'clause').every((one) => !isThing(one, 'door', 'window')))
      filling.putLength(['width'], item);
  const facts = sizeFacts(filling, { width: 'along', overall: 'along', depth: 'across' });
  if (facts.some(({ item }) => item.label?.aspect === 'length') && !isSplit && !filling.items.some(({ axis }) => axis))
    return;
  const wholes = facts.filter(({ item }) => item.label?.aspect === 'overall' && !item.shape);
  const shared = shareOut(
    filling,
    facts.filter((one) => facts.length < 3 || !wholes.includes(one)),
    way,
  );
  const [along, across] = shared?.isTurned ? [shared.y, shared.x] : [shared?.x, shared?.y];
  if (shared?.isTurned) filling.imply('runs', 'y');
  for (const { item, at, value } of across ?? []) {
    // The whole's depth takes in the corridor.
    const isWhole =
      filling.around(item, 'phrase').some(({ aspect }) => aspect === 'overall') && filling.value('corridorWidth');
    const rows = filling.value('corridor') === 'middle' ? 2 : 1;
    if (isWhole) filling.put(['depth'], (value - filling.number('corridorWidth')) / rows, [item]);
    else if (item.shape !== 'list') filling.putLength(['depth'], item, at);
  }
  for (const { item, at, value } of along ?? []) {
    const lengths = filling.lengthsOf(item);
    const isWhole =
      item.label?.aspect === 'overall' ||
      (isSplit && !item.label?.isOfBay && !filling.around(item, 'clause').some(({ link }) => link === 'each'));
    if (item.shape === 'list') filling.putList('widths', lengths, [item]) && filling.put(['count'], lengths.length, []);
    else if (!isWhole) filling.putLength(['width'], item, at);
    else if (filling.number('count') > 0) filling.put(['width'], value / filling.number('count'), [item]);
    else if (Number.isInteger(value / filling.number('width')))
      filling.put(['count'], value / filling.number('width'), [item]);
  }
}
