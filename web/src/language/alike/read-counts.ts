// How many: of bays, of things each way, of storeys, and of the openings in each wall.
import type { Filling } from './filling.ts';
import type { Item } from './items.ts';
import { capital, markOf } from './outline.ts';
import { isMainFurniture } from './read-types.ts';
import { type Along, axisOf, onPlan, partnerOf, toAxes } from './ways.ts';

interface Counted {
  item: Item;
  value: number;
  thing?: string;
  noun?: Item;
}

const OPENINGS = ['door', 'window'];
const ARRAYS = ['grid', 'frame'];

/** The noun may follow at a distance: "five 30 ft bays", "6 large Casement windows". */
function nounAfter(filling: Filling, count: Item): Item | undefined {
  for (const item of filling.after(count, 'clause')) {
    if (item.thing) return item.link === 'each' ? undefined : item;
    const isBetween =
      item.kind === 'length' ||
      item.kind === 'unknown' ||
      item.aspect ||
      item.link === 'measure' ||
      (item.link === 'of' && filling.beside(item, -1) === count) ||
      item.link === 'square' ||
      (item.link === 'by' && filling.beside(item, 1)?.kind !== 'count');
    if (!isBetween) return undefined;
  }
  return undefined;
}

function countsIn(filling: Filling): Counted[] {
  const counts: Counted[] = [];
  for (const item of filling.items) {
    if (item.count) counts.push({ item, value: item.count, thing: item.thing, noun: item });
    if (item.kind !== 'count' || !filling.isFree(item)) continue;
    const [lead, led] = filling.before(item, 'clause');
    const [noun, last] = [nounAfter(filling, item), counts.at(-1)];
    const isInRow = (lead?.link === 'of' && led?.thing === 'row') || lead?.axis === 'along';
    const named =
      filling.before(item, 'phrase').find(({ thing, link }) => thing && link !== 'each')?.thing ??
      (filling.beside(item, 1)?.link === 'each' && !filling.beside(item, 1)?.option
        ? filling.before(item).find(({ thing }) => OPENINGS.includes(thing ?? ''))?.thing
        : undefined);
    const isElided = last && !named && !isInRow && last.thing !== 'row';
    const thing =
      noun?.thing ??
      (isInRow
        ? undefined
        : isElided
          ? last.thing
          : (named ??
            (item.shape
              ? undefined
              : filling.before(item).find(({ thing, implies }) => thing === 'column' && !implies)?.thing)));
    counts.push({ item, value: item.numbers[0]?.value ?? 0, thing, noun });
  }
  return counts;
}

/** Each group of doors or windows has a count and a wall. A sequence takes the second as its "other". */
function readOpenings(filling: Filling, thing: string, counts: Counted[]): void {
  const nouns = filling.items.filter((item) => item.thing === thing && !filling.isDenied(item));
  const isSided = (item: Item): boolean =>
    [...OPENINGS, 'corridor'].includes(item.thing ?? '') &&
    !(filling.beside(item, -1)?.link === 'on' && !filling.beside(item, -1)?.side) &&
    !filling.isDenied(item);
  const isSide = (item: Item): boolean => Boolean(item.side) && item.link !== 'end' && !item.axis;
  const ownerOf = (side: Item): Item | undefined => {
    const leadsOn =
      filling.beside(side, 1)?.link === 'and' &&
      filling.beside(side, 2)?.side &&
      !filling.before(side, 'clause').some(isSided);
    const own = filling.around(side, 'phrase').some(({ thing: other }) => OPENINGS.includes(other ?? ''))
      ? (one: Item) =>
          isSided(one) &&
          (one.thing !== 'corridor' || filling.beside(one, 1) === side || filling.beside(one, -1) === side)
      : isSided;
    return (
      partnerOf(side, filling.around(side, 'phrase'), own, isSide) ??
      (leadsOn ? filling.after(side) : filling.before(side)).find(
        (one) => isSided(one) && (one.thing !== 'corridor' || one.clause >= side.clause - 1),
      )
    );
  };
  const sides = filling.free((item) => isSide(item) && ownerOf(item)?.thing === thing);
  const distinct = sides.filter((one, at) => sides.findIndex(({ side }) => side === one.side) === at);
  const [many, others, side, otherSide] = [
    `${thing}s`,
    `other${capital(thing)}s`,
    `${thing}Side`,
    `other${capital(thing)}Side`,
  ];
  if (thing === 'corridor') {
    for (const one of sides) filling.put(['corridor'], one.side ?? '', [one]);
    return;
  }
  const isArticled = (noun: Item): boolean =>
    filling
      .before(noun, 'phrase')
      .find((one) => one.link === 'a' || (one.thing && one.thing !== thing) || one.kind === 'count')?.link === 'a' &&
    !noun.isPlural &&
    !filling.beside(noun, 1)?.isPlural;
  const articled = nouns
    .filter((noun) => isArticled(noun) && filling.beside(noun, -1)?.thing !== thing)
    .map((item): Counted => ({ item, value: 1 }));
  const groups = [...counts.filter((one) => one.thing === thing && !one.item.shape), ...articled].sort(
    (a, b) => a.item.start - b.item.start,
  );
  const isSingular =
    nouns.length > 0 &&
    !filling.earlier &&
    (!nouns.some(({ isPlural }) => isPlural) || (thing === 'door' && filling.slot('corridor'))) &&
    !filling.items.some(({ aspect }) => aspect === 'spacing' && thing === 'window') &&
    (thing === 'door' ||
      nouns.some((noun) => /[a-z]/.test(noun.key) || filling.around(noun, 'clause').some(({ anchor }) => anchor)));
  const [first = isSingular ? { item: nouns[0] as Item, value: 1 } : undefined, second] = groups;
  const saysEach = (item: Item): boolean => filling.around(item, 'clause').some(({ link }) => link === 'each');
  const isPerRoom = filling.slot('corridor') && first && first.value > 1 && !saysEach(first.item);
  const isShared =
    first &&
    (distinct.length > 1 || filling.items.some(({ option }) => option?.[1] === 'all')) &&
    !second &&
    first.value > 1 &&
    !saysEach(first.item);
  if (first && isPerRoom && first.value === filling.value('count')) filling.put([many], 1, [first.item]);
  else if (first?.value === 1 && filling.around(first.item, 'phrase').some(({ aspect }) => aspect === 'spacing'))
    filling.doubt([many], []);
  else if (first && (isPerRoom || isShared)) filling.doubt([many], [first.item], { reason: 'several' });
  else if (first) filling.put([many], first.value, [first.item]);
  if (distinct.length === 4 && filling.put([side], 'all', sides)) return;
  const [wall, otherWall] = distinct;
  if (wall)
    filling.put(
      [side],
      wall.side ?? '',
      sides.filter((one) => one.side === wall.side),
    );
  if (otherWall && filling.put([otherSide], otherWall.side ?? '', [otherWall])) {
    if (isShared || !first) filling.doubt([others], []);
    else filling.put([others], (second ?? first).value, [second?.item]);
  } else if (second && !filling.put([others], second.value, [second.item]))
    filling.doubt([many], [second.item], { reason: 'several' });
  // "A door and a window in the south wall".
  const next =
    nouns[0] && filling.beside(nouns[0], 1)?.link === 'and'
      ? filling.after(nouns[0], 'clause').find(isSide)
      : undefined;
  if (
    !wall &&
    next &&
    OPENINGS.includes(ownerOf(next)?.thing ?? '') &&
    ownerOf(next)?.phrase === (nouns[0]?.phrase ?? 0) + 1 &&
    (ownerOf(next)?.start ?? 0) < next.start
  )
    filling.imply(side, next.side);
}

/** Columns and grid lines are one more than their bays. */
function readArray(filling: Filling, all: Counted[]): void {
  const inBays = Boolean(filling.slot('baysX'));
  const bays = all
    .filter(({ thing }) => thing === 'bay')
    .flatMap(({ item, value }) => (item.shape ? item.numbers.map((one) => one.value) : value));
  // "4 x 3 (4 bays by 3)" says it twice.
  const twice = all.find(
    ({ item, thing }) =>
      thing !== 'bay' && item.shape && String(item.numbers.map(({ value }) => value)) === String(bays),
  );
  const counts = all.filter((one) => one !== twice);
  filling.use(twice?.item);
  const isOneBay =
    filling.items.some(({ thing, isPlural, key }) => thing === 'bay' && !isPlural && key !== '跨') &&
    counts.every(({ item, thing, value }) =>
      thing === 'bay'
        ? value === 1 && !item.shape && !filling.around(item, 'phrase').some(({ axis }) => axis)
        : thing === 'column' && value === 4 && !item.shape,
    );
  if (
    inBays &&
    isOneBay &&
    bays.length < 2 &&
    !filling.earlier &&
    !filling.items.some(({ shape }) => shape === 'list') &&
    (bays.length > 0 || filling.items.some(({ key }) => key === 'structural bay') || counts.length > 0)
  ) {
    for (const key of ['baysX', 'baysY'])
      filling.put(
        [key],
        1,
        counts.map(({ item }) => item),
      );
    return;
  }
  const hasAxis = (item: Item): boolean => filling.around(item, 'phrase').some(({ axis }) => axis);
  const isOfRows = (one: Counted): boolean =>
    one.thing === 'row' ||
    one.thing === 'bay' ||
    one.item.shape !== undefined ||
    filling.around(one.item, 'phrase').some(({ axis }) => axis === 'along');
  // "Twenty desks in four rows" starts with the whole, and "four rows, five desks" goes on with one row.
  const isTotal = ({ item, thing, noun }: Counted, at: number): boolean =>
    !item.shape &&
    !['bay', 'row', 'file', undefined].includes(thing) &&
    !['of', 'by'].includes(filling.beside(item, -1)?.link ?? '') &&
    !(hasAxis(item) && filling.after(noun ?? item, 'phrase').every(({ kind }) => kind !== 'count')) &&
    (counts.length > 2 ||
      counts.some((other, index) => other.item !== item && isOfRows(other) && (index > at || other.item.shape)));
  const total = counts.find(isTotal);
  const hasRows = counts.some(({ thing }) => thing === 'row');
  const values = counts
    .filter((one) => one !== total)
    .flatMap(({ item, value, thing, noun }) => {
      const isLine = thing === 'row' || thing === 'file';
      const said = (isLine || hasRows) && !inBays ? undefined : axisOf(filling, item);
      const axis = item.shape
        ? undefined
        : (said ??
          (thing === 'row' ? onPlan(filling, 'across') : isLine || hasRows ? onPlan(filling, 'along') : undefined));
      const isLoose =
        inBays &&
        (thing === undefined ||
          ARRAYS.includes(thing) ||
          noun?.implies === 'grid' ||
          (thing === 'gridline' && !noun?.isPlural && item.shape === 'product'));
      const ofColumns = noun && filling.beside(noun, 1)?.link === 'of' && filling.beside(noun, 2)?.thing === 'column';
      const isOfBays =
        thing === 'bay' || (isLoose && !ofColumns && (filling.earlier !== undefined || filling.mentions('bay')));
      const numbers = item.shape ? item.numbers.map((one) => one.value) : [value];
      return numbers.map((number, at): Along & { isLoose: boolean } => ({
        item,
        at,
        axis: said === 'both' ? said : axis,
        value: inBays && !isOfBays ? number - 1 : number,
        isLoose: isLoose && !ofColumns && !isOfBays && !hasRows,
      }));
    });
  const placed = toAxes(values);
  if (!placed) return;
  const isOneRow =
    !inBays &&
    !filling.earlier &&
    values.length === 1 &&
    !hasRows &&
    filling.items.some(({ thing, isPlural, key }) => (thing === 'row' && !isPlural) || key === 'in a row');
  if (isOneRow) placed[placed.x ? 'y' : 'x'] = { ...(values[0] as Along), value: 1 };
  // "Twenty desks" alone does not say how many are in a row.
  if (values.length === 1 && !values[0]?.axis && !isOneRow && counts[0]?.thing !== 'bay') return;
  for (const axis of ['x', 'y'] as const) {
    const [one, other] = [placed[axis], placed[axis === 'x' ? 'y' : 'x']];
    const keys = [`bays${capital(axis)}`, `count${capital(axis)}`];
    const share = total && other && total.value / (other.value + Number(inBays));
    if (one && values.find((same) => same === one)?.isLoose)
      filling.doubt(keys, [one.item], {
        reason: 'several',
        choices: [one.value + 1, one.value].map((value) => ({ value, label: String(value) })),
      });
    else if (one) filling.put(keys, one.value, []);
    else if (share && Number.isInteger(share)) filling.put(keys, share - Number(inBays), []);
  }
  filling.use(...values.map(({ item }) => item));
  const [x, y] = ['X', 'Y'].map(
    (axis) => Number(filling.value(`bays${axis}`) ?? filling.value(`count${axis}`)) + Number(inBays),
  );
  if (total?.value === (x ?? 0) * (y ?? 0)) filling.use(total.item);
}

function readMain(filling: Filling, counts: Counted[]): void {
  const isDouble = filling.items.some(({ option }) => option?.join() === 'corridor,middle');
  for (const { item, value, thing } of counts.filter((one) => !one.item.shape)) {
    const isPerSide =
      filling.around(item, 'phrase').some(({ link, thing: other }) => link === 'each' && other !== 'room') ||
      (counts.some((other) => other.thing === 'row' && other.value === 2) && filling.beside(item, -1)?.link === 'of') ||
      filling.beside(item, -1)?.axis === 'along';
    if (thing === 'row') {
      if (value === 1 || (value === 2 && filling.put(['corridor'], 'middle', []))) filling.use(item);
    } else if (!isDouble || isPerSide || filling.earlier)
      filling.put(['count'], thing === 'bay' && filling.slot('spacing') ? value + 1 : value, [item]);
    else if (counts.some((other) => other.value * 2 === value && other.thing !== 'row')) filling.use(item);
    else filling.doubt(['count'], [item], { reason: 'several' });
  }
}

export function readCounts(filling: Filling): void {
  const counts = countsIn(filling);
  const rest: Counted[] = [];
  for (const one of counts.filter(({ thing }) => !OPENINGS.includes(thing ?? ''))) {
    const { item, value, thing = '', noun } = one;
    const isOfWhole =
      !filling.slot('baysX') ||
      ['bay', 'row', 'file', 'column', 'gridline', ''].includes(thing) ||
      (ARRAYS.includes(thing) && item.shape);
    const isCompanion = ['chair', 'table'].includes(thing) && !isMainFurniture(filling, thing);
    const isPlain =
      value === 1 &&
      !item.shape &&
      (isCompanion ||
        ['shell', 'frame', 'grid', 'ring', 'slab', 'roof', 'wall', 'corridor', 'plan', 'sheet'].includes(thing) ||
        noun?.implies ||
        (thing === 'gridline' && noun?.key === '轴 网'));
    const isOnly = value === 1 && !filling.slot('count', 'countX', 'baysX');
    if (thing === 'level' && filling.slot('storeys'))
      value === 1 ? filling.use(item) : filling.put(['storeys'], value, [item]);
    else if (
      isPlain ||
      (isOnly && noun && filling.outline.marks.has(markOf(noun))) ||
      (thing === 'wall' && value === 4) ||
      (thing === 'level' && value === 1 && !filling.slot('storeyHeight'))
    )
      filling.use(item);
    else if (
      isOfWhole &&
      !isCompanion &&
      !['wall', 'plan', 'sheet', 'corridor'].includes(thing) &&
      (thing !== 'level' || filling.slot('storeyHeight'))
    )
      rest.push(one);
  }
  if (filling.slot('baysX', 'countX')) readArray(filling, rest);
  else readMain(filling, rest);
  for (const { item, value, thing } of counts)
    if ((thing === 'plan' || thing === 'sheet') && value === filling.value('count')) filling.use(item);
  const [x = 0, y = 0] = ['baysX', 'baysY'].map((key) => Number(filling.value(key)));
  for (const { item, value, thing } of counts)
    if (thing === 'beam' && value === x * (y + 1) + y * (x + 1)) filling.use(item);
  for (const thing of [...OPENINGS, 'corridor']) readOpenings(filling, thing, counts);
}
