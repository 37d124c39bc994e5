// What each count is of.
import type { Filling } from './filling.ts';
import { amountOf, type Item, isChinese, isLink, isThing } from './items.ts';

export interface Counted {
  item: Item;
  value: number;
  /** `undefined` where the words do not say. */
  thing?: string;
  /** The word for the thing, where it has its own. */
  noun?: Item;
}

/** The noun may follow at a distance: "five 30 ft bays", "six of the big ones", 三间4米宽的办公室. */
function nounAfter(filling: Filling, count: Item): Item | undefined {
  for (const item of filling.after(count, 'clause')) {
    if (item.thing) return item.link === 'each' ? undefined : item;
    const isBetween =
      item.kind === 'length' ||
      item.aspect ||
      item.option ||
      isLink(item, 'measure', 'square', 'other') ||
      (item.link === 'of' && filling.beside(item, -1) === count && filling.beside(count, -1)?.link !== 'by') ||
      (item.link === 'by' && filling.beside(item, 1)?.kind !== 'count');
    if (!isBetween) return undefined;
  }
  return undefined;
}

/** "Doors: 5", 圆桌十张. */
function nounBefore(filling: Filling, count: Item): Item | undefined {
  const before = filling.before(count, 'phrase');
  const noun = before.find(({ thing, link, isDenied }) => thing && link !== 'each' && !isDenied);
  if (noun?.thing === 'row' && isChinese(noun) && filling.beside(count, 1)?.link === 'measure') return undefined;
  const isInRow =
    isThing(noun, 'row', 'ring', 'grid') &&
    before.slice(0, before.indexOf(noun as Item)).some(({ link }) => link === 'of');
  return isInRow ? undefined : noun;
}

/** The "two" of "the two end columns" and 首尾两根 is not how many there are. */
export const isOuterPair = ({ text }: Filling, item: Item): boolean =>
  amountOf(item) === 2 &&
  (/(?:outer|end|首尾|首末|两端|相邻)的? ?$/i.test(text.slice(0, item.start)) ||
    /^ (?:outer|end)\b(?! to)/.test(text.slice(item.end)));

/** The counts that are still free. */
export function countsIn(filling: Filling): Counted[] {
  const counts: Counted[] = [];
  for (const item of filling.free(({ kind, count }) => kind === 'count' || count)) {
    const noun = item.count ? item : (nounAfter(filling, item) ?? nounBefore(filling, item));
    const isOwn =
      noun && counts.every((one) => one.noun !== noun || one.item.start < noun.start === item.start < noun.start);
    // "Three bays by two" leaves its noun out.
    const last = counts.findLast(
      ({ thing, value }) => thing !== 'level' && (value > 1 || /^(bay|door|window)$/.test(thing ?? '')),
    );
    const isElided = !noun && last?.thing !== 'row' && !isLink(filling.beside(item, -1), 'of');
    // "Square bays, five in x" has it before the comma.
    const named = filling.before(item, 'sentence').find(({ thing }) => thing);
    const isOfBays =
      filling.slot('baysX') &&
      filling.beside(item, 1)?.key === '个' &&
      filling.around(item, 'clause').some(({ isOfBay }) => isOfBay);
    const elided = isOfBays
      ? 'bay'
      : (last?.thing ?? (named?.isPlural && isThing(named, 'bay', 'column') ? named.thing : undefined));
    counts.push({
      item,
      value: amountOf(item),
      thing: noun?.thing ?? (isElided ? elided : undefined),
      noun: isOwn ? noun : undefined,
    });
  }
  return counts;
}
