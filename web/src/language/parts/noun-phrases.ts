// The figures and words that stand before a noun as its own: "four Ø14 blind holes", "a new 300 x 200 x 15 plate".
import { isBody } from './asides.ts';
import { type Item, isCount, isFigure } from './figures.ts';

/** A preposition or a Chinese verb starts another phrase. */
const BREAK =
  /\b(?:in(?! \w+ (?:hole|slot))|on|of|at|into|onto|to|is|are|it|its|the|has|needs?|wants?|from|over)\b|[在开打钻挖铣切割留设加做放有是倒]/;
/** They place a feature, and are no size of its own. */
const PLACING = /^(from|pitch|gauge|circle|offset|angle)$/;

export const isNoun = (item: Item | undefined): boolean => isBody(item) || item?.kind === 'feature';

/** `items` are those of the noun's phrase, without its small words. */
export function modifiersOf(noun: Item, items: Item[], text: string): Item[] {
  const found: Item[] = [];
  let next = noun;
  for (const item of items.slice(0, items.indexOf(noun)).reverse()) {
    const isAnotherChain =
      isFigure(item) &&
      !item.role &&
      found.some((one) => isFigure(one) && !isCount(one) && one.chain !== item.chain) &&
      (item.chain?.length ?? 0) > 1;
    const isOfBody =
      noun.kind === 'feature' &&
      (item.chain?.length ?? 0) > (/^(hole|rounding|chamfer|counterbore)$/.test(noun.is) ? 2 : 3);
    const isAdjective = /^(number|by|trait|article|counter|axis)$/.test(item.kind) || /^(centre|side)$/.test(item.is);
    // The 11 of "11 thru, c'bore 18" is the hole's.
    if (noun.is === 'counterbore' && item.is === 'through') break;
    const isOfCorners =
      isBody(noun) && (item.role === 'chamfer' || (item.role === 'radius' && items.some(({ is }) => is === 'corners')));
    const isPlacing = isOfCorners || (PLACING.test(item.role ?? '') && item.chain?.length === 1);
    if (BREAK.test(text.slice(item.end, next.start)) || !isAdjective || isAnotherChain || isOfBody || isPlacing) break;
    // The 760 of 760顺台面长向 is said again, and is not the plate's.
    if (isBody(noun) && isFigure(item) && text.slice(item.end, noun.start).match(/[顺沿]/)) break;
    // In 钢板200×100孔径20 the sizes are those of the noun before them.
    const lead = items[items.indexOf(item.chain?.[0] ?? item) - 1];
    if (
      isFigure(item) &&
      !isCount(item) &&
      isBody(lead) &&
      noun.kind === 'feature' &&
      (item.chain?.length ?? 0) > 1 &&
      !BREAK.test(text.slice(lead.end, item.start))
    )
      break;
    found.unshift(item);
    if (item.kind === 'article' || isCount(item)) break;
    next = item;
  }
  return found;
}
