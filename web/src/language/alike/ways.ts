// Which way each count, spacing and size runs. All ways of sharing them out are tried, and the words choose among them.
import type { Axis } from '../../words/glossary/modelling.ts';
import type { Filling } from './filling.ts';
import { type Item, isChinese, isOption, isThing } from './items.ts';

export type Way = 'x' | 'y';

/** Something that is said of one direction. */
export interface Fact {
  item: Item;
  /** Each direction has one of each kind. */
  kind: 'count' | 'spacing' | 'size' | 'gap' | 'names';
  /** A count, or a length in mm. Of a list it is the sum. */
  value: number;
  /** Which number of the item, where it is a product. */
  at?: number;
  /** The direction that it has unless the words give another: 开间 is x, and the number of rows is across them. */
  usual?: Axis;
  /** How many gaps it makes that direction have. */
  gaps?: number;
}

export interface Sharing {
  x: Fact[];
  y: Fact[];
  /** The rows run north. */
  isTurned: boolean;
}

/** There are two to the power of this many ways. */
const MOST_FACTS = 10;
/** A word of direction that is this far from every value is about none of them. */
const FURTHEST = 6;
const COST = { unusual: 2.5, overruled: 0.3, twice: 1.5, disagrees: 20, outOfOrder: 0.2, reordered: 1, turned: 0.7 };

export const otherWay = (way: Way): Way => (way === 'x' ? 'y' : 'x');

function onPlan(axis: Axis | undefined, isTurned: boolean): Axis | undefined {
  if (axis !== 'along' && axis !== 'across') return axis;
  return (axis === 'along') === isTurned ? 'y' : 'x';
}

/** Chinese says the direction before its value, and English mostly after. */
function reach(filling: Filling, word: Item, { item, at }: Fact): number {
  const isAfter = word.start > item.start;
  // In "3 x 2 (x by y)" the directions are in the order of the numbers.
  const inPair = [1, -1].findIndex(
    (step) => filling.beside(word, step)?.link === 'by' && filling.beside(word, 2 * step)?.axis,
  );
  const isFarPart = at !== undefined && at !== (inPair >= 0 ? inPair : isAfter ? item.numbers.length - 1 : 0);
  const againstOrder = isAfter === isChinese(word) ? (isAfter ? 0.4 : 0.2) : 0;
  return item.label === word ? 0 : filling.distance(word, item) + againstOrder + Number(isFarPart) * 2;
}

/** What it costs for two facts to have the same direction, and what to have different ones. */
function tie(filling: Filling, one: Fact, other: Fact, areNeighbours: boolean): [same: number, different: number] {
  if (one.item === other.item) return [Infinity, 0];
  const disagree = one.gaps !== undefined && other.gaps !== undefined && one.gaps !== other.gaps;
  if (one.kind === other.kind) return [one.value === other.value ? COST.twice : Infinity, 0];
  const isProduct = one.at !== undefined || other.at !== undefined;
  const pull =
    areNeighbours && !isProduct
      ? Math.max(
          0,
          2.5 -
            filling.distance(one.item, other.item) / 2 -
            Number(one.kind !== 'count' && other.kind === 'count' && one.item.clause !== other.item.clause) * 0.5,
        )
      : 0;
  return [Number(disagree) * COST.disagrees, pull];
}

/** A lone spacing is for both ways, and so is any value beside "each way" or "square". */
function factsOfBoth(filling: Filling, facts: Fact[], words: Item[]): Fact[] {
  const said = filling
    .free(({ axis, link }) => axis === 'both' || link === 'square')
    .flatMap((word) => {
      const owner = filling.nearest(word, (one) => isThing(one, 'beam') || facts.some(({ item }) => item === one));
      const fact = facts.find(({ item, at }) => item === owner && at === undefined && item.clause >= word.clause - 1);
      if (!fact || fact.item.clause > word.clause) return [];
      filling.use(word);
      // "4 bays of 6 m each way".
      const mates = facts.filter(({ item, at }) => item.phrase === fact.item.phrase && at === undefined);
      return [fact, ...mates.filter((one) => facts.every((other) => other === one || other.kind !== one.kind))];
    });
  const lone = (['spacing', 'gap'] as const).flatMap((kind) => {
    const [only, ...others] = facts.filter((one) => one.kind === 'spacing' || one.kind === 'gap');
    if (only?.kind !== kind || others.length > 0 || only.usual || only.item.shape) return [];
    const counts = facts.filter((one) => one.kind === 'count' || one.kind === 'names');
    const isBetween = [-1, 1].every((side) =>
      counts.some(({ item }) => Math.sign(item.start - only.item.start) === side),
    );
    const hasWay = words.some(
      (word) =>
        word.phrase === only.item.phrase &&
        counts.every((count) => reach(filling, word, count) > reach(filling, word, only)),
    );
    // Desks are seldom as far apart along a row as from row to row.
    const isOfRow =
      !filling.slot('baysX') && words.some((word) => word.axis === 'along' && word.clause === only.item.clause);
    return isBetween || hasWay || isOfRow ? [] : [only];
  });
  return [...new Set([...said, ...lone])];
}

/** `undefined` where there is no way, as with three different spacings. `rows` is how they run, if that is known. */
export function shareOut(filling: Filling, all: Fact[], rows?: Way): Sharing | undefined {
  const words = filling.items.filter((one) => one.axis && one.axis !== 'both' && (filling.isFree(one) || one.aspect));
  const [long] = filling.free((one) => isOption(one, 'long') && !filling.slot('angle'));
  const [largest] = all.filter(({ kind }) => kind === 'size' || kind === 'spacing').sort((a, b) => b.value - a.value);
  if (long && largest) largest.usual = long.option?.[1] as Way;
  if (largest) filling.use(long);
  const both = factsOfBoth(filling, all, words);
  const facts = all.filter((fact) => !both.includes(fact)).sort((a, b) => a.item.start - b.item.start);
  if (facts.length > MOST_FACTS) return undefined;
  const reaches = words.map((word) => facts.map((fact) => reach(filling, word, fact)));
  const ties = facts.map((fact, at) =>
    facts.slice(0, at).map((other, index) => tie(filling, other, fact, index === at - 1)),
  );
  const isRelative = [...words.map(({ axis }) => axis), ...facts.map(({ usual }) => usual)].some((axis) =>
    /along|across/.test(axis ?? ''),
  );

  // A direction that stands by one value overrules what is usual for all of them.
  const hasWay = words.some(
    (word, index) => /^[xy]$/.test(word.axis ?? '') && (reaches[index] ?? []).some((one) => one < 1),
  );
  const isDirected = facts.map(({ usual }) => hasWay && /^[xy]$/.test(usual ?? ''));

  const costOf = (ways: Way[], isTurned: boolean): number => {
    const along = isTurned ? 'y' : 'x';
    const ofFacts = facts.map((fact, at) => {
      const place = fact.at ?? Math.min(facts.slice(0, at).filter(({ kind }) => kind === fact.kind).length, 1);
      const usual = onPlan(fact.usual, isTurned);
      const byOrder =
        (place === 0) === (ways[at] === along) ? 0 : fact.at === undefined ? COST.outOfOrder : COST.reordered;
      const tied = (ties[at] ?? []).map(([same, different], index) => (ways[index] === ways[at] ? same : different));
      const unusual = isDirected[at] ? COST.overruled : COST.unusual;
      return tied.reduce((a, b) => a + b, usual ? Number(usual !== ways[at]) * unusual : byOrder);
    });
    const ofWords = words.map((word, index) =>
      Math.min(FURTHEST, ...(reaches[index] ?? []).filter((_, at) => ways[at] === onPlan(word.axis, isTurned))),
    );
    return [...ofFacts, ...ofWords].reduce((a, b) => a + b, Number(isTurned) * COST.turned);
  };

  let best: { cost: number; ways?: Way[]; isTurned: boolean } = { cost: Infinity, isTurned: false };
  for (const isTurned of rows ? [rows === 'y'] : isRelative ? [false, true] : [false]) {
    for (let bits = 0; bits < 2 ** facts.length; bits++) {
      const ways = facts.map((_, at): Way => (bits & (1 << at) ? 'y' : 'x'));
      const cost = costOf(ways, isTurned);
      if (cost < best.cost) best = { cost, ways, isTurned };
    }
  }
  const { ways, isTurned } = best;
  if (!ways) return undefined;
  // West and south stay, for the reader that knows what they mean for its thing.
  filling.use(...words.filter(({ side, thing }) => side !== 'west' && side !== 'south' && !thing));
  const on = (way: Way): Fact[] => {
    const own = facts.filter((_, at) => ways[at] === way);
    return [...own, ...both.filter(({ kind }) => own.every((one) => one.kind !== kind))];
  };
  return { x: on('x'), y: on('y'), isTurned };
}

/** One fact for a length, and one for each number of a product. */
export function factsOf(filling: Filling, item: Item, kind: Fact['kind'], usual?: Axis): Fact[] {
  const lengths = filling.lengthsOf(item);
  if (item.shape === 'product') return lengths.slice(0, 2).map((value, at) => ({ item, kind, value, at }));
  const value = lengths.reduce((a, b) => a + b);
  return [{ item, kind, value, usual, gaps: item.shape && lengths.length }];
}

/** "East" beside a value, and with no opening to stand there, is a direction. */
export function sidesAsWays(filling: Filling): void {
  for (const item of filling.free(({ side, axis }) => side && !axis)) {
    const [lead, next] = [filling.beside(item, -1), filling.beside(item, 1)];
    const isHeading =
      isChinese(item) &&
      item.text.startsWith('朝') &&
      (!lead?.thing || isThing(lead, 'row', 'wall', 'column') || lead.key === '间');
    const isListed = (one?: Item): boolean => one?.side !== undefined && !one.axis && one.link === 'on';
    if ((next?.text === '、' || next?.link === 'and') && isListed(filling.beside(item, 2))) continue;
    const isOfOpening = filling
      .around(item, 'clause')
      .some((one) => isThing(one, 'door', 'window', 'corridor') && !one.isDenied);
    const isOfValue =
      [lead, next].some((one) => one?.phrase === item.phrase && /^(length|count)$/.test(one.kind)) && !next?.thing;
    const isPlace = /^(on|from)$/.test(lead?.link ?? '') || (item.link !== undefined && !isHeading);
    if (
      !isPlace &&
      (!isOfOpening ||
        (!filling.slot('doorSide') && !filling.slot('wall')) ||
        (isOfValue && lead?.kind === 'length') ||
        lead?.thing === 'wall')
    )
      Object.assign(item, { axis: /east|west/.test(item.side ?? '') ? 'x' : 'y', link: undefined });
  }
}
