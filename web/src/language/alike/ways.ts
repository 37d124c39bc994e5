// Which way a value runs, and which of x and y each value of a kind then goes to.
import type { Axis } from '../../words/glossary/modelling.ts';
import type { Filling } from './filling.ts';
import type { Item } from './items.ts';
import { isNumber } from './runs.ts';

export interface Along {
  item: Item;
  /** Which number of the item, where it is a product. */
  at: number;
  value: number;
  axis?: Axis;
  /** The axis that a word such as "wide" stands for unless the request says another. */
  usual?: Axis;
}

/**
 * The word that goes with each value, where a phrase has several. They all lead their values, as in "X向3跨Y向2跨",
 * or they all follow, as in "5 across 3 up".
 */
export function partnerOf(
  item: Item,
  phrase: Item[],
  isPartner: (one: Item) => unknown,
  isValue: (one: Item) => unknown,
): Item | undefined {
  const partners = phrase.filter(isPartner);
  const leads = (partners[0]?.start ?? 0) <= (phrase.find(isValue)?.start ?? 0);
  const before = partners.findLast(({ start }) => start <= item.start);
  const after = partners.find(({ start }) => start >= item.start);
  return leads ? (before ?? after) : (after ?? before);
}

/** Rows run along x unless the request turns them. */
export function rowsRunNorth(filling: Filling): boolean {
  return filling.items.some((item) => {
    if (item.axis !== 'along' && item.axis !== 'across' && item.thing !== 'row') return false;
    const phrase = filling.around(item, 'phrase');
    const way = phrase.find(({ axis }) => axis === 'x' || axis === 'y')?.axis;
    if (item.axis) return way === (item.axis === 'along' ? 'y' : 'x');
    return (
      way === 'y' &&
      !phrase.some(({ kind }) => kind === 'length') &&
      !/^(going|heading|往|向)/.test(phrase.find(({ axis }) => axis === 'y')?.key ?? '')
    );
  });
}

export function onPlan(filling: Filling, axis?: Axis): Axis | undefined {
  if (axis !== 'along' && axis !== 'across') return axis;
  return (axis === 'along') === rowsRunNorth(filling) ? 'y' : 'x';
}

/** Takes the words that say which way a value runs. West and south stay: every sequence grows east and north. */
export function axisOf(filling: Filling, item: Item): Axis | undefined {
  const phrase = filling.around(item, 'phrase');
  const isValue = (one: Item): boolean => isNumber(one) || one.kind === 'label' || one.count !== undefined;
  const words = phrase.filter(({ axis }) => axis);
  const partner = partnerOf(item, phrase, ({ axis }) => axis, isValue);
  const axis = onPlan(filling, partner?.axis);
  filling.use(
    ...words.filter(
      (word) => onPlan(filling, word.axis) === axis && word.side !== 'west' && word.side !== 'south' && !word.thing,
    ),
  );
  return axis;
}

/** What is said with its axis takes it, and the others take what is left, x first. `undefined` if there are too many. */
export function toAxes(values: Along[]): { x?: Along; y?: Along } | undefined {
  const placed: { x?: Along; y?: Along } = {};
  let loose = values.filter(({ axis }) => !axis);
  for (const one of values.filter(({ axis }) => axis)) {
    for (const axis of one.axis === 'both' ? (['x', 'y'] as const) : [one.axis as 'x' | 'y']) {
      if (placed[axis] && placed[axis].value !== one.value) return undefined;
      placed[axis] = one;
    }
    // "3 by 2, the 3 running east" says one of them twice.
    const twin = values.length > 2 ? loose.find(({ value }) => value === one.value) : undefined;
    loose = loose.filter((other) => other !== twin);
  }
  for (const one of loose.toSorted((a, b) => Number(!a.usual) - Number(!b.usual))) {
    const axis = ([one.usual, 'x', 'y'] as ('x' | 'y' | undefined)[]).find((way) => way && !placed[way]);
    if (!axis) return undefined;
    placed[axis] = one;
  }
  return placed;
}
