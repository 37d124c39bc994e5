// Finds the word that says what each number measures.
import type { Filling } from './filling.ts';
import { type Item, isChinese, isLink, isNumber, isThing, OPENINGS } from './items.ts';
import { paired } from './pairing.ts';

const NOT_MEASURES = ['name', 'number', 'top', 'base'];
const OF_PRODUCTS = ['size', 'overall', 'spacing'];
const OF_LISTS = ['spacing', 'width', 'depth', 'elevation', 'offset', 'storeyHeight'];
/** A word is left without a number sooner than take one that is further off. */
const FURTHEST = 7;

/** "3 doors" and 3个 count, whatever word stands before them. */
function counts(filling: Filling, item: Item): boolean {
  const next = filling.after(item, 'phrase').find(({ kind }) => kind !== 'unknown');
  return (
    item.kind === 'count' && (next?.thing !== undefined || isLink(next, 'measure', 'by') || next?.kind === 'length')
  );
}

function costOf(filling: Filling, word: Item, number: Item): number {
  const aspect = word.aspect ?? '';
  const between = filling.between(word, number);
  const isBefore = number.start < word.start;
  const isSmall = number.kind === 'count' && filling.vocabulary.lengthUnit === 'mm';
  const isOneClause = between.every(({ kind, text }) => kind !== 'pause' || (text === '、' && aspect === 'offset'));
  if (
    !isOneClause ||
    (word.clause !== number.clause && aspect !== 'offset') ||
    between.some((one) => one.kind === 'length' || one.kind === 'point')
  )
    return Infinity;
  if (number.shape && !(number.shape === 'list' ? OF_LISTS : OF_PRODUCTS).includes(aspect)) return Infinity;
  if (
    isSmall &&
    (/^[a-z]/i.test(number.text) || between.some(({ key }) => key !== ':') || (number.shape && aspect !== 'size'))
  )
    return Infinity;
  // "Their centres 2 m from the middle" are no spacing.
  if (
    aspect === 'spacing' &&
    !isBefore &&
    filling.beside(number, 1)?.link === 'from' &&
    filling.beside(number, 2)?.kind !== 'point' &&
    /^cent/.test(word.key)
  )
    return Infinity;
  // The 900 of "sill of the 900 window" is the window's.
  const next = filling.after(number, 'phrase').find(({ kind }) => kind !== 'unknown');
  const isOfNoun =
    isThing(next, 'column', 'beam', 'slab', ...OPENINGS) &&
    (isBefore ? !/^(width|height|thickness|diameter|depth)$/.test(aspect) : next?.start !== number.end);
  if (isOfNoun && isBefore === false && number.shape) return Infinity;
  if (isOfNoun && isBefore && /^(spacing|gap)$/.test(aspect)) return Infinity;
  const isEitherWay =
    isChinese(word) || /^(sill|radius|diameter|overhang|overall|gap|storeyHeight|extension)$/.test(aspect);
  const againstOrder = isBefore === Boolean(word.leads) ? (word.leads ? 1.5 : isEitherWay ? 0.1 : 2.5) : 0;
  const weightOf = (one: Item): number =>
    (isLink(one, 'and', 'with') && aspect !== 'offset') || one.aspect ? 4 : one.thing || isNumber(one) ? 1.5 : 0.5;
  return between.reduce((sum, one) => sum + weightOf(one), againstOrder + Number(isOfNoun) * 3);
}

/** "28 m from the first centre to the last" and "an 18 m line" are the whole's length, whatever word stands by them. */
function isEndToEnd(filling: Filling, item: Item): boolean {
  const next = item.label ? [] : filling.after(item, 'sentence').filter(({ clause }) => clause === item.clause + 1);
  const clause = filling.wordsOf([...filling.around(item, 'clause'), ...(next.some(isNumber) ? [] : next)]);
  const isOfOpenings = filling.mentions(...OPENINGS);
  return (
    !isOfOpenings &&
    (/首尾(?!相[接连])|首末|最.+到最|\bfirst\b\D*\blast\b/.test(clause) ||
      /^ (?:long )?(?:line|row)\b/.test(filling.text.slice(item.end)))
  );
}

export function labelNumbers(filling: Filling): void {
  const words = filling.free(({ aspect }) => aspect && !NOT_MEASURES.includes(aspect));
  const numbers = filling.free((item) => (isNumber(item) || item.kind === 'angle') && !counts(filling, item));
  for (const [word, number] of paired(words, numbers, (one, other) => costOf(filling, one, other), FURTHEST)) {
    number.label = word;
    if (number.kind === 'count') number.kind = 'length';
    filling.use(word);
  }
  // "Three storeys at 3.5 m" and "two storeys 4 m high" give each storey's height.
  for (const item of numbers.filter((one) => one.kind === 'length' && !one.shape && !filling.slot('elevation'))) {
    const noun = filling.before(item, 'phrase').find((one) => !isLink(one, 'at', 'of', 'each'));
    const isOfStoreys = noun?.thing === 'level' && noun.kind === 'word' && !noun.link && (noun.isPlural || noun.count);
    if (isOfStoreys && (item.label?.aspect ?? 'height') === 'height') item.label = { ...item, aspect: 'storeyHeight' };
  }
  for (const item of numbers.filter((one) => one.kind === 'length' && !one.shape && !filling.slot('elevation')))
    if ((item.label?.aspect ?? 'spacing') === 'spacing' && isEndToEnd(filling, item))
      item.label = { ...item, aspect: 'overall' };
}
