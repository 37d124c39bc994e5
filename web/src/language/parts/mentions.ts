// Whether a noun brings a new feature or speaks again of an earlier one.
import { figuresOf, type Item, isCount, isFigure, says } from './figures.ts';
import type { Role } from './lexicon.ts';
import type { Sharing, Thing } from './sharing.ts';
import { takes } from './takes.ts';

export interface Mention {
  /** The noun, or the figure that stands for one. */
  head: Item;
  /** What stands before it as its own, and what follows it in its phrase. */
  before: Item[];
  after: Item[];
}

const OF_SIZE: (Role | undefined)[] = ['diameter', 'thread', 'length', 'width', 'side', 'radius', 'chamfer'];

const sameValue = (one: Item, other: Item): boolean => one.quantity?.value === other.quantity?.value;

export function sizesIn({ before, after }: Mention): Item[] {
  const [next] = after;
  const isOwn = (item: Item): boolean => before.includes(item) || (item.chain ?? []).includes(next as Item);
  return [...before, ...after].filter(
    (item) => isFigure(item) && (item.role ? OF_SIZE.includes(item.role) : !item.axis && isOwn(item)),
  );
}

/** The earlier feature that a noun only speaks of again: "the first hole", 孔深20. `kin` are those that it could be. */
export function continued(kin: Thing[], mention: Mention, { isRound, text }: Sharing): Thing | undefined {
  const lead = text.slice(0, (mention.before[0] ?? mention.head).start);
  const { head, before, after } = mention;
  const last = kin.at(-1);
  if (!last) return undefined;
  // "…, and bore 60 through the centre".
  if (head.places?.[0] === 'bore' && figuresOf(last.items, 'diameter', 'thread').length > 0) return undefined;
  // "Four M6 on a square, Ø21 thru in the centre".
  if (head.role === 'diameter' && says(after, 'centre') && figuresOf(last.items, 'thread').length > 0) return undefined;
  const sizes = sizesIn(mention);
  const own = [...before, ...after];
  const isSized = figuresOf(last.items, undefined, ...OF_SIZE).length > 0;
  const isBrought = before.some((item) => item.kind === 'article' || (item.role === 'count' && !item.axis));
  if (says(before, 'each') && !isBrought && sizesIn({ head, before, after: [] }).length === 0) return last;
  if (head.is === 'counterbore') {
    const isWhole =
      isBrought &&
      (figuresOf(own, 'diameter').length > 1 ||
        before.some(
          (item) =>
            isCount(item) &&
            item.quantity?.value !== 1 &&
            !last.items.some((one) => isCount(one) && sameValue(one, item)),
        ));
    return isSized && isWhole ? undefined : last;
  }
  const again = kin.findLast(
    ({ items }) =>
      sizes.length > 0 &&
      sizes.every((size) =>
        items.some((one) => (!size.role || !one.role || one.role === size.role) && sameValue(one, size)),
      ),
  );
  const isPlaced = own.some(({ kind }) => kind === 'point' || kind === 'place');
  if (
    again &&
    !isBrought &&
    head.kind === 'feature' &&
    !(isPlaced && again.items.some(({ kind }) => kind === 'point' || kind === 'place') && !says(own, 'first'))
  )
    return again;
  // 中心通孔76，另有4个孔.
  const isOneOfItsOwn =
    isSized && says(last.items, 'centre') && !last.items.some((one) => one.isPlural || isCount(one));
  if (isOneOfItsOwn && before.some((one) => isCount(one) && one.quantity?.value !== 1)) return undefined;
  const isCounted = last.items.some((item) => item.kind === 'article' || isCount(item));
  const isWhole =
    isSized ||
    (isBrought &&
      isCounted &&
      !/\ball $/.test(lead) &&
      last.items.some(({ kind, role }) => kind === 'place' || role === 'from'));
  if (sizes.length > 0)
    return isWhole && (isBrought || sizes.some((size) => !size.role || !takes(last, size, isRound))) ? undefined : last;
  // "One hole in each corner" and "the four holes" count those that have been described.
  const counts = before.filter(isCount);
  const isOfThem =
    says(own, 'first', 'each') ||
    own.some(({ kind }) => kind === 'bearing' || kind === 'axis') ||
    (counts.length > 0 &&
      counts.every((item) =>
        last.items.some((one) => isCount(one) && sameValue(one, item) && item.quantity?.value !== 1),
      )) ||
    last.items.some(({ role, is }) => is === 'row' || role === 'rows' || role === 'rowsOf') ||
    last.items.at(-1)?.phrase === head.phrase;
  const isOwn =
    before.some(({ kind }) => kind === 'article') ||
    (isPlaced && !own.some(({ role }) => role === 'pitch')) ||
    !own.some((item) => isFigure(item) && !isCount(item));
  return isBrought && isCounted && isOwn && !isOfThem ? undefined : last;
}

/** The feature that a later message changes; `null` where it could be any of several. */
export function changed(kin: Thing[], mention: Mention, message: Item[]): Thing | null | undefined {
  const own = [...mention.before, ...mention.after];
  const isBrought = own.some(({ kind, role }) => kind === 'article' || role === 'count');
  const isNew = says(message, 'another') || (isBrought && says(own, 'centre', 'corners') && !says(message, 'change'));
  const isOfPattern = sizesIn(mention).length === 0 && !own.some(({ kind }) => kind === 'article' || kind === 'number');
  if (kin.length === 0 || (isNew && mention.head.is !== 'counterbore' && !isOfPattern)) return undefined;
  const has = (items: Item[], ...roles: Item['role'][]): boolean => figuresOf(items, ...roles).length > 0;
  const placesOf = (items: Item[]): string[] => items.flatMap((one) => [one.is, ...(one.places ?? [])]);
  const tests: ((thing: Thing) => boolean)[] = [
    ({ items }) => own.some(({ kind, is }) => kind === 'place' && placesOf(items).some((said) => said.startsWith(is))),
    ({ items }) =>
      figuresOf(own, 'diameter').some((size) => figuresOf(items, 'diameter').some((one) => sameValue(one, size))),
    ({ items }) => has(own, 'diameter') && !has(items, 'diameter', undefined),
    ({ items }) => has(own, 'depth') && says(items, 'blind') && !has(items, 'depth'),
    ({ items }) =>
      mention.head.isPlural === true &&
      items.some((one) => (isCount(one) && one.quantity?.value !== 1) || one.is === 'corners'),
  ];
  return [kin, ...tests.map((test) => kin.filter(test))].find((some) => some.length === 1)?.[0] ?? null;
}
