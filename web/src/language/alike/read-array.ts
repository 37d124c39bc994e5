// What is set out both ways: a frame's bays, grid lines, rows of furniture.
import { type Counted, countsIn, isOuterPair } from './counts.ts';
import type { Filling } from './filling.ts';
import { FURNITURE, type Item, isLink, isOption, isThing } from './items.ts';
import { capital } from './outline.ts';
import { gridNamesIn } from './read-grid-names.ts';
import { isMainFurniture } from './read-types.ts';
import { type Fact, factsOf, otherWay, shareOut, type Way } from './ways.ts';

/** In mm. A greater length with no word is the whole's. */
const WIDEST_BAY = 12_000;
const OF_ARRAY = ['bay', 'row', 'file', 'column', 'gridline', 'grid', 'frame', undefined];

const isInBays = (filling: Filling): boolean => filling.slot('baysX') !== undefined;

/** "Rows run north" is said of no value. */
function rowsWay(filling: Filling): Way | undefined {
  for (const word of filling.free(({ axis }) => axis === 'x' || axis === 'y')) {
    const lead = filling.before(word, 'phrase').find(({ link, key }) => link !== 'in' && key !== ':');
    const hasValue = filling.around(word, 'phrase').some(({ kind }) => kind === 'length' || kind === 'count');
    const isOfRows = lead?.thing === 'row' && (word.lies || /^(run|沿)/.test(word.key) || !hasValue);
    if (!isOfRows && lead?.axis !== 'along') continue;
    if (word.side !== 'west' && word.side !== 'south') filling.use(word);
    return word.axis as Way;
  }
  return undefined;
}

/** Grid lines that lie north to south are counted and spaced to the east. */
function turnLines(filling: Filling): void {
  const isOfGrids = filling.mentions('gridline') || !filling.slot('columnType', 'countX');
  // "Three grid lines running north".
  const isRunning = (word: Item): boolean =>
    /^run/.test(word.key) &&
    !filling.slot('columnType', 'countX') &&
    /^(gridline|count)$/.test(filling.beside(word, -1)?.thing ?? filling.beside(word, -1)?.kind ?? '');
  for (const word of filling.free((one) => one.side && isRunning(one)))
    Object.assign(word, { side: undefined, lies: true });
  for (const word of filling.free(({ lies, axis, side }) => isOfGrids && (lies || (axis && !side)))) {
    const phrase = filling.around(word, 'phrase');
    const next = filling.beside(word, 1);
    const isOfLines = word.lies
      ? !phrase.some((one) => isThing(one, 'bay', 'column') || one.isOfBay) &&
        (word.key.length > 3 || next?.kind !== 'length')
      : /^(north south|east west|n s|e w)$/.test(word.key) && isThing(next, 'gridline', 'row');
    // "1 to 5 going west to east" is the order of the names.
    const name = filling.beside(word, -1);
    const isOrder =
      / to /.test(word.key) &&
      (word.key.startsWith('going') || name?.kind === (word.axis === 'x' ? 'count' : 'label')) &&
      filling.beside(word, -2)?.link === 'to';
    if (isOfLines && !isOrder) word.axis = otherWay(word.axis as Way);
  }
}

/** "Twenty desks in four rows" starts with the whole, and "four rows, five desks" goes on with one row. */
function totalAmong(filling: Filling, counts: Counted[]): Counted | undefined {
  const isLine = ({ thing }: Counted): boolean => thing === 'row' || thing === 'file' || thing === 'bay';
  const has = (one: Counted, test: (word: Item) => unknown): boolean => filling.around(one.item, 'phrase').some(test);
  const others = (one: Counted): number[] =>
    counts
      .filter((other) => other !== one)
      .flatMap(({ item, value }) => (item.shape ? item.numbers.map((n) => n.value) : value));
  return counts.find((one, at) => {
    if (one.item.shape || isLine(one) || one.thing === 'gridline') return false;
    const [a, b] = others(one).map((value) => value + Number(counts.some(({ thing }) => thing === 'bay')));
    if (a && b) return a * b === one.value;
    if (a && a * a === one.value && filling.items.some(({ axis }) => axis === 'both')) return true;
    const isOwn = isLink(filling.beside(one.item, -1), 'of', 'by', 'each') || has(one, ({ axis }) => axis);
    const isLater = counts.slice(at + 1).some((other) => isLine(other) || has(other, ({ axis }) => axis === 'along'));
    const isBeforeRows = counts[at + 1]?.item.phrase === one.item.phrase && isLater && one.noun !== undefined;
    return (
      isBeforeRows || (!isOwn && (isLater || (counts.length === 1 && isInBays(filling) && one.thing === 'column')))
    );
  });
}

function countFacts(filling: Filling, counts: Counted[]): (Fact & { isUnsure: boolean })[] {
  const hasRows = counts.some(({ thing }) => thing === 'row');
  return counts.flatMap(({ item, value, thing, noun }) => {
    const isOfGrid =
      thing === undefined || thing === 'grid' || thing === 'frame' || noun?.implies === 'grid' || noun?.key === '轴 网';
    const [next, second] = filling.after(noun ?? item);
    const isOfMembers =
      (next?.link === 'of' && second?.thing === 'column') ||
      /^[根条道]$/.test(filling.beside(item, 1)?.key ?? '') ||
      hasRows ||
      (thing === undefined &&
        !item.shape &&
        filling.items.some(({ thing, isPlural }) => isPlural && /^(column|gridline)$/.test(thing ?? '')));
    const isOfBays = thing === 'bay' || (isOfGrid && !isOfMembers && (!!filling.earlier || filling.mentions('bay')));
    const isUnsure = isInBays(filling) && isOfGrid && !isOfMembers && !isOfBays;
    const usual = thing === 'row' ? 'across' : thing === 'file' || hasRows ? 'along' : undefined;
    const values = item.shape ? item.numbers.map((one) => one.value) : [value];
    return values.map((count, at) => {
      const gaps = isOfBays ? count : count - 1;
      return {
        item,
        kind: 'count' as const,
        value: gaps,
        at: item.shape && at,
        usual,
        gaps: isUnsure ? undefined : gaps,
        isUnsure,
      };
    });
  });
}

function lengthFacts(filling: Filling, isOneBay: boolean, counted: number): Fact[] {
  const lengths = filling.lengths('spacing', 'gap', 'overall', 'size', 'width', 'depth', 'length', undefined);
  return lengths.flatMap((item) => {
    // "At 0, 6 and 13.2 m" are places.
    const places = item.shape === 'list' && item.numbers[0]?.value === 0 ? filling.lengthsOf(item) : [];
    if (places.length > 1)
      item.numbers = places.slice(1).map((place, at) => ({ value: place - (places[at] ?? 0), unit: 'mm' }));
    const { aspect, isOfBay } = item.label ?? {};
    const [lead, next] = [filling.before(item, 'phrase'), filling.after(item, 'phrase')];
    const noun = lead.find(({ thing }) => thing);
    const isOfBays = next[0]?.thing === 'bay' || lead[0]?.link === 'at' || (noun?.thing === 'bay' && !aspect);
    const isWhole =
      (aspect === 'overall' && !isOfBays) ||
      filling
        .before(item, 'clause')
        .some(
          (one) =>
            one.aspect === 'overall' &&
            !lengths.some(({ label, shape }) => label === one && shape) &&
            !isOfBays &&
            aspect !== 'spacing' &&
            item.shape !== 'list',
        ) ||
      ((next[1]?.key === '等 分' || /^ in \w+ (?:equal )?bays/.test(filling.text.slice(item.end))) &&
        aspect !== 'spacing') ||
      (!isOfBays &&
        !isOfBay &&
        aspect !== 'spacing' &&
        item.shape !== 'list' &&
        Math.max(...filling.lengthsOf(item)) > WIDEST_BAY);
    const kind = aspect === 'gap' ? 'gap' : isWhole && !isOneBay ? 'size' : 'spacing';
    // "Rows 2.4 m apart", but not "3 rows at 2.4 m".
    const isOfRows =
      noun?.thing === 'row' && noun.isPlural && !lead.some(({ kind }) => kind === 'count') && !isInBays(filling);
    const usual = isOfRows ? 'across' : ({ width: 'x', length: 'x', depth: 'y' } as const)[aspect as 'width'];
    // "3 by 2 bays at 6 and 8 m".
    if (lengths.length === 1 && item.shape === 'list' && item.numbers.length === 2 && counted === 2)
      item.shape = 'product';
    return factsOf(filling, item, kind, usual);
  });
}

/** "A structural bay" has four columns. */
function isOneBay(filling: Filling, counts: Counted[]): boolean {
  const isSingle = ({ item, thing, value }: Counted): boolean =>
    !item.shape &&
    (thing === 'bay'
      ? value === 1 &&
        ((filling.beside(item, 1)?.kind === 'length' && counts.length === 1) ||
          !filling.around(item, 'phrase').some(({ axis }) => axis))
      : value === 4 || value === 1);
  const hasBay =
    filling.items.some(({ thing, isPlural, key }) => thing === 'bay' && !isPlural && /bay|单|一/.test(key)) ||
    counts.some(({ thing }) => thing === 'bay');
  const hasBays = filling.items.some(({ thing, isPlural, shape }) => (thing === 'bay' && isPlural) || shape === 'list');
  const hasCorners =
    counts.some(({ thing, value }) => thing === 'column' && value === 4) &&
    counts.length === 1 &&
    !filling.mentions('row');
  const isTwoWay =
    filling.items.some(({ shape, axis, link }) => shape === 'product' || axis === 'both' || link === 'square') ||
    ['x', 'y'].every((way) => filling.items.some(({ axis }) => axis === way));
  return (
    isInBays(filling) &&
    !filling.earlier &&
    !hasBays &&
    counts.every(isSingle) &&
    (hasBay || (hasCorners && (isTwoWay || filling.mentions('slab'))))
  );
}

function putWay(filling: Filling, way: Way, facts: (Fact & { isUnsure?: boolean; text?: string })[]): void {
  const key = (name: string): string => `${name}${capital(way)}`;
  const keys = [key('bays'), key('count')];
  const more = Number(!isInBays(filling));
  const isBackwards = filling.items.some(({ side, axis }) => axis === way && (side === 'west' || side === 'south'));
  const [size, spacing] = ['size', 'spacing'].map((kind) => facts.find((one) => one.kind === kind));
  for (const fact of facts) {
    const { item, kind, at, gaps, value } = fact;
    const lengths = filling.lengthsOf(item);
    const known = facts.find((one) => one !== fact && one.gaps !== undefined)?.gaps;
    // They are named from the west and the south.
    if (kind === 'names' && isBackwards) filling.doubt([key('names')], [item], { reason: 'several' });
    else if (kind === 'names') filling.put([key('names')], fact.text ?? '', []);
    else if (kind === 'count' && fact.isUnsure && (known === value || known === value + 1)) filling.use(item);
    else if (kind === 'count' && fact.isUnsure)
      filling.doubt(keys, [item], {
        reason: 'several',
        choices: [value + 1, value].map((one) => ({ value: one, label: String(one) })),
      });
    else if (item.shape === 'list' && lengths.some((length) => length !== lengths[0]))
      filling.putList(key('spacings'), isBackwards ? lengths.toReversed() : lengths, [item]);
    else if (kind === 'size' && !spacing && known && !filling.slot(key(kind)))
      filling.put([key('spacing')], value / known, [item]);
    else if (kind !== 'count' && !(kind === 'size' && spacing)) filling.putLength([key(kind)], item, at);
    // A single line of columns is no frame.
    if (gaps !== undefined && gaps + more > 0 && !(kind === 'names' && filling.earlier))
      filling.put(keys, gaps + more, kind === 'count' ? [item] : []);
  }
  const gaps = size && spacing && (spacing.item.shape === 'list' ? spacing.gaps : size.value / spacing.value);
  const whole = spacing?.item.shape === 'list' ? spacing.value : Math.round(gaps ?? 0) * (spacing?.value ?? 0);
  if (size && gaps && Math.abs(whole - size.value) < 1) filling.put(keys, Math.round(gaps) + more, [size.item]);
}

/** The first piece is where the user put it, and the others follow from there. */
function readHeadings(filling: Filling): void {
  for (const word of filling.free(({ axis, side }) => axis && (side === 'west' || side === 'south')))
    filling.put([`heading${capital(word.axis)}`], word.side ?? '', [word]);
}

export function readArray(filling: Filling): void {
  const rows = rowsWay(filling);
  turnLines(filling);
  const names = gridNamesIn(filling);
  const said = countsIn(filling).filter(
    ({ thing, item, value }) =>
      (OF_ARRAY.includes(thing) || isMainFurniture(filling, thing)) &&
      !isOuterPair(filling, item) &&
      // "One frame" and "one on each corner" count no bays.
      !(value === 1 && !item.shape && thing !== 'bay' && thing !== 'file'),
  );
  const isRow = (one: Item): boolean =>
    one.implies === 'row' || /^(in a row|一 [排行列])$/.test(one.key) || (one.thing === 'row' && one.key === 'row');
  // One row of columns is no frame.
  if (
    isInBays(filling) &&
    !filling.earlier &&
    said.length === 1 &&
    said[0]?.thing === 'column' &&
    !said[0].item.shape &&
    filling.items.some(isRow)
  )
    return;
  const isSingle = isOneBay(filling, said);
  const total = isSingle ? undefined : totalAmong(filling, said);
  const counts = isSingle
    ? []
    : countFacts(
        filling,
        said.filter((one) => one !== total),
      );
  const isOneRow =
    !isInBays(filling) &&
    !filling.earlier &&
    said.length === counts.length &&
    counts.length <= 1 &&
    !filling.items.some(
      ({ thing, isPlural, key }) => thing === 'row' && (isPlural || (key === '排' && counts.length === 0)),
    ) &&
    [undefined, ...FURNITURE].includes(said[0]?.thing) &&
    !filling.items.some(({ axis }) => axis === 'along') &&
    filling.items.some(
      (one) => (one.thing === 'row' && !one.isPlural) || one.key === 'in a row' || one.side || isOption(one, 'laid'),
    );
  // "Twenty desks" alone does not say how many are in a row.
  const isLoose =
    !isOneRow &&
    counts.length === 1 &&
    !counts[0]?.usual &&
    said[0]?.thing !== 'bay' &&
    !total &&
    !filling.items.some(({ axis }) => axis);
  const facts = [...(isLoose ? [] : counts), ...names, ...lengthFacts(filling, isSingle, counts.length)];
  if (isOneRow) for (const fact of facts) fact.usual = 'along';
  const shared = shareOut(filling, facts, rows);
  if (!shared) return;
  const along = shared.isTurned ? 'y' : 'x';
  for (const way of ['x', 'y'] as const) putWay(filling, way, shared[way]);
  if (isSingle)
    for (const key of ['baysX', 'baysY'])
      filling.put(
        [key],
        1,
        said.map(({ item }) => item),
      );
  if (isOneRow) filling.imply(`count${capital(otherWay(along))}`, 1);

  const more = Number(isInBays(filling));
  const members = (way: Way): number => filling.number(`${more ? 'bays' : 'count'}${capital(way)}`) + more;
  for (const way of total ? (['x', 'y'] as const) : []) {
    const share = (total?.value ?? 0) / members(otherWay(way));
    if (Number.isInteger(share) && share > more)
      filling.imply(`${more ? 'bays' : 'count'}${capital(way)}`, share - more);
  }
  const [touching, lengthways] = ['gap', 'laid'].map((key) => filling.free((one) => isOption(one, key)));
  const isSpaced = ['spacing', 'gap'].some((kind) => filling.value(kind + capital(along)) !== undefined);
  if (filling.slot('gapX')) filling.use(...(lengthways ?? []));
  if (touching?.length || (lengthways?.length && !isSpaced)) filling.put([`gap${capital(along)}`], 0, touching ?? []);
  if (lengthways?.length && along === 'y') filling.imply('angle', 90);
  const [long] = filling.free((one) => isOption(one, 'long'));
  if (long?.option?.[1] === 'y') filling.put(['angle'], 90, [long]);
  else if (filling.slot('angle')) filling.use(long);
  readHeadings(filling);
}
