// The names of grid lines. Numbers go east and letters north, unless the request says otherwise.
import { groupsOf } from '../../words/groups.ts';
import type { Filling } from './filling.ts';
import { amountOf, type Item, isChinese, isComma, isLink, isNumber, isThing } from './items.ts';
import { isNaming, lengthOf, type Series, seriesIn, textOf } from './series.ts';
import type { Fact } from './ways.ts';

function isName(filling: Filling, item: Item): boolean {
  const at = (step: number): Item | undefined => filling.beside(item, step);
  if (item.kind === 'label') return !isLink(at(-1), 'no', 'unlike');
  const isCounting = isLink(at(1), 'measure') || at(1)?.thing === 'bay';
  if (!isNumber(item) || item.shape || item.label || item.numbers[0]?.unit || amountOf(item) >= 1000 || isCounting)
    return false;
  if (!/^\d+$/.test(item.text)) return false;
  const isInSeries = [-1, 1].some((step) => {
    const [joint, other] = [at(step), at(2 * step)];
    if (joint?.key === '/' || joint?.link === 'and')
      return other?.kind === 'label' || amountOf(other) === amountOf(item) + step;
    return joint?.link === 'to' ? isNumber(other) : isComma(joint) && amountOf(other) === amountOf(item) + step;
  });
  const lead = filling
    .before(item, 'phrase')
    .find((one) => !isLink(one, 'from', 'start', 'at') && one.key !== ':' && !one.axis);
  const isCalled =
    isThing(at(-1), 'grid', 'gridline') && !at(-1)?.isPlural && !isChinese(at(-1)) && at(1)?.link === 'point';
  return (
    isInSeries ||
    isCalled ||
    isNaming(lead) ||
    at(1)?.key === '轴' ||
    (at(-1)?.link === 'from' && item.kind === 'count')
  );
}

/** "11/P is at…" and "from J to K" speak again of lines that have been named. */
function isAmong({ items }: Series, others: Series[]): boolean {
  const has = ({ items: [first, ...rest], isRange }: Series, { text }: Item): boolean => {
    const names = [first, ...rest].map((one) => one?.text ?? '');
    const [from = '', to = ''] = names;
    const isInside = isRange && text.length === from.length && text >= from && text <= to;
    return isInside || names.some((name) => name === text || (/^[A-Z]\d+$/.test(text) && name === text[0]));
  };
  return items.every((item) => others.some((other) => has(other, item)));
}

/** "24 ft from J to K and 22 ft from K to L" is a list. */
function joinSteps(filling: Filling, steps: Series[]): void {
  const lengths = steps.flatMap(({ items: [first] }) => {
    const length =
      first && filling.nearest(first, (one) => one.kind === 'length' && one.phrase === first.phrase && !one.shape);
    return length ? [{ length, isLetter: /^[A-Z]+$/.test(first.text) }] : [];
  });
  for (const group of groupsOf(lengths, ({ isLetter }) => isLetter).values()) {
    const [first, ...rest] = [...new Set(group.map(({ length }) => length))];
    if (!first || rest.length === 0) continue;
    Object.assign(first, { shape: 'list', numbers: [first, ...rest].flatMap(({ numbers }) => numbers) });
    filling.drop(...rest);
  }
}

export function gridNamesIn(filling: Filling): (Fact & { text: string })[] {
  if (!filling.slot('namesX')) return [];
  const sizeOf = (series: Series): number => lengthOf(series) ?? series.items.length;
  const kept: Series[] = [];
  const again: Series[] = [];
  for (const series of seriesIn(filling, (item) => isName(filling, item)).sort((a, b) => sizeOf(b) - sizeOf(a)))
    (isAmong(series, kept) ? again : kept).push(series);
  joinSteps(
    filling,
    again.filter(({ items }) => items.length === 2).sort((a, b) => (a.items[0]?.start ?? 0) - (b.items[0]?.start ?? 0)),
  );
  // "Y2 is 6 m north of Y1" gives a spacing, and no direction of its own.
  filling.drop(...again.flatMap(({ items }) => items));
  if (kept.length > 2) return [];
  return kept.map((series) => {
    const [item, last] = [series.items[0] as Item, series.items.at(-1) as Item];
    const lines = lengthOf(series);
    filling.drop(...filling.between(item, last), ...series.items.slice(1));
    // The commas of the list end no phrase.
    for (const one of filling.items.filter(({ start }) => start > item.start))
      Object.assign(one, {
        phrase: one.phrase - last.phrase + item.phrase,
        clause: one.clause - last.clause + item.clause,
      });
    filling.use(item);
    const usual = /^(?:[A-Z]+$|Y)/.test(item.text) ? 'y' : 'x';
    return { item, kind: 'names', value: item.start, text: textOf(series), usual, gaps: lines && lines - 1 };
  });
}
