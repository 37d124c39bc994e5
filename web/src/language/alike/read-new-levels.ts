// Levels that are to be made: their names and elevations, and the numbers of their sheets.
import { countsIn } from './counts.ts';
import type { Filling } from './filling.ts';
import { type Item, isChinese, isLink, isNumber, isThing } from './items.ts';
import { isNaming, lengthOf, type Series, seriesIn, textOf } from './series.ts';

function readSheetNumber(filling: Filling): void {
  const isOfSheet = (item: Item): boolean => {
    const lead = filling.before(item).find((one) => isNaming(one) || isThing(one, 'sheet', 'level'));
    if (isNumber(item))
      return (
        filling.before(item, 'phrase').find((one) => !isLink(one, 'from', 'start', 'at') && one.key !== ':')?.aspect ===
        'number'
      );
    const looksSo = /^[A-Z]{1,3}[-.]?\d{3}|^[A-Z]{1,3}[-.]\d|\d\.\d/.test(item.text);
    return (
      item.kind === 'label' &&
      /\d/.test(item.text) &&
      (lead?.aspect === 'number' || (looksSo && (lead?.aspect !== 'name' || filling.mentions('sheet'))))
    );
  };
  const all = filling.free(isOfSheet);
  const numbers = all.map(({ text }) => Number(/\d+$/.exec(text)?.[0]));
  const countsOn = numbers.every((number, at) => at === 0 || number === (numbers[at - 1] ?? 0) + 1);
  const isRange = all.length === 2 && filling.between(all[0] as Item, all[1] as Item).some(({ link }) => link === 'to');
  if (all[0] && (countsOn || isRange)) filling.put(['number'], all[0].text, all);
}

/** Any words are a name after "called", or before an elevation: "Podium at 17.5 m", 设备层 19500. */
function wordedNames(filling: Filling): Item[][] {
  const isWord = (one: Item): boolean =>
    filling.isFree(one) &&
    (one.kind === 'unknown' ||
      one.kind === 'label' ||
      (one.kind === 'level' && !one.ids?.length) ||
      (one.kind === 'word' &&
        (/^[A-Z]/.test(one.text) || isChinese(one)) &&
        !one.link &&
        (!one.aspect || one.aspect === 'top') &&
        !isThing(one, 'sheet', 'plan') &&
        one.key !== '标 高'));
  const runs: Item[][] = [];
  for (const item of filling.items) {
    const last = runs.at(-1)?.at(-1);
    const isNext = last !== undefined && filling.text.slice(last.end, item.start).trim() === '';
    if (isNext && (isWord(item) || (item.kind === 'count' && /^\d/.test(item.text)))) runs.at(-1)?.push(item);
    else if (isWord(item)) runs.push([item]);
  }
  let isListing = false;
  return runs.filter((run, at) => {
    const [first, last] = [run[0] as Item, run.at(-1) as Item];
    const previous = runs[at - 1]?.at(-1);
    const isJoined = previous && /^(?:[,，、/ ]|and|和)+$/.test(filling.text.slice(previous.end, first.start));
    isListing =
      filling.before(first).find(({ key, link }) => key !== ':' && link !== 'each')?.aspect === 'name' ||
      (isListing && !!isJoined);
    const next = filling
      .after(last, 'clause')
      .find((one) => !isLink(one, 'at', 'a') && one.key !== ':' && one.aspect !== 'elevation' && one.thing !== 'level');
    const isCapital =
      /^[A-Z"“]/.test(filling.text.slice(first.start)) ||
      (isChinese(first) &&
        filling.wordsOf(run).length > 1 &&
        filling
          .before(first, 'clause')
          .every(
            ({ key, link }) =>
              key === ':' || link === 'and' || key === '标 高' || link === 'measure' || key.length === 1,
          ));
    return isListing || (isCapital && next?.kind === 'length' && run.some(({ thing }) => thing !== 'level'));
  });
}

/** Before unknown words are passed over, as they may be names. */
export function readLevelNames(filling: Filling): void {
  readSheetNumber(filling);
  if (!filling.slot('names')) return;
  const isCoded = ({ kind, ids, text, end }: Item): boolean =>
    (kind === 'label' && !(/^A[0-4]$/.test(text) && /^ ?(?:plan|sheet|title|图)/.test(filling.text.slice(end)))) ||
    (kind === 'level' && ids?.length === 0 && !/^(地下室|basement)$/.test(text));
  const worded = wordedNames(filling);
  const all = seriesIn(filling, isCoded);
  const coded = all.flatMap(({ items }) => items).filter((item) => !worded.flat().includes(item));
  const range = all.find(({ isRange }) => isRange);
  // 地下室标高B1 has one name, not two.
  const isHeading = (run: Item[]): boolean =>
    filling
      .after(run.at(-1) as Item)
      .slice(0, 2)
      .some((one) => one.kind === 'label') && isChinese(run[0]);
  const named = [...worded.filter((run) => !isHeading(run)), ...coded.map((item) => [item])].sort(
    (a, b) => (a[0]?.start ?? 0) - (b[0]?.start ?? 0),
  );
  const texts = new Set(named.map((run) => (run.length === 1 ? (run[0]?.text ?? '') : filling.wordsOf(run))));
  if (texts.size === 0) return;
  const series: Series = range ?? { items: [...texts].map((text) => ({ text }) as Item), isRange: false };
  filling.put(['names'], textOf(series), []);
  // What is left of a name says only that a level is meant.
  for (const [first, ...rest] of named) {
    filling.drop(...rest);
    filling.use(first);
    Object.assign(first ?? {}, { kind: 'word', thing: undefined, aspect: undefined, side: undefined });
  }
  const count = lengthOf(series);
  if (count && !filling.earlier) filling.put(['count'], count, []);
}

/** The level that a length is above, or `undefined` for the one before it in the request. */
function readRise(filling: Filling, item: Item): { sign: number; from?: Item } | undefined {
  const word = [...filling.after(item, 'phrase').slice(0, 1), ...filling.before(item, 'phrase').slice(0, 2)].find(
    (one) => isLink(one, 'above', 'below'),
  );
  if (!word) return undefined;
  const from = [filling.beside(word, 1), filling.beside(word, -1)].find(
    (one) => one?.kind === 'level' && one.ids?.length === 1,
  );
  filling.use(word);
  return { sign: word.link === 'above' ? 1 : -1, from };
}

export function readElevations(filling: Filling): void {
  for (const { item, value, thing } of countsIn(filling).filter(({ item }) => !item.shape))
    if (thing === 'level' && !(value === 1 && filling.value('count'))) filling.put(['count'], value, [item]);
  // Levels have no place on plan, so two numbers round a comma are two elevations.
  for (const item of filling.free(({ kind }) => kind === 'point'))
    Object.assign(item, { kind: 'length', shape: 'list' });
  const isStep = (item: Item): boolean =>
    /^(storeyHeight|spacing|height)$/.test(item.label?.aspect ?? '') ||
    (!item.shape &&
      [-1, 1].some(
        (step) => filling.beside(item, step)?.link === 'each' && filling.beside(item, step)?.clause === item.clause,
      ) &&
      !/^\+/.test(item.text));
  const lengths = filling
    .lengths('storeyHeight', 'spacing', 'height', 'elevation', undefined)
    .filter(({ shape }) => shape !== 'product');
  const isOneLevel =
    !filling.earlier && !filling.items.some((one) => one.isPlural && one.thing === 'level') && !lengths.some(isStep);
  const anchors = filling.free(({ kind, ids }) => kind === 'level' && ids?.length === 1);
  const others = lengths.filter((item) => !isStep(item));
  const count = filling.number('count');
  // "Three levels above Roof at 3.5 m", "five levels from 15 m at 3.5 m".
  const elevationOf = (level?: Item): number | undefined =>
    filling.vocabulary.levels.find(({ id }) => id === level?.ids?.[0])?.elevation;
  // What is above a level has no lower elevation, so such a length is some storey's height.
  const floor = elevationOf(anchors.find((one) => [-1, 1].some((side) => filling.beside(one, side)?.link === 'above')));
  const isLow = (item: Item): boolean =>
    floor !== undefined &&
    filling.lengthsOf(item).some((one) => one <= floor) &&
    !filling
      .around(item, 'phrase')
      .some(
        (one) =>
          isLink(one, 'above', 'below') && Math.abs(filling.between(one, item).length) < 2 && one.start > item.start,
      );
  const isToHighest =
    count > 2 &&
    !others.some(isLow) &&
    others.length === 2 &&
    !lengths.some(isStep) &&
    filling.before(others[1] as Item, 'phrase').some((one) => isLink(one, 'last', 'to') || one.aspect === 'top');
  if (isToHighest) {
    const [low = 0, high = 0] = others.flatMap((item) => filling.lengthsOf(item));
    filling.put(['storeyHeight'], (high - low) / (count - 1), others.slice(1));
  }
  const step = isToHighest
    ? undefined
    : (lengths.find(isStep) ??
      (others.every(({ shape }) => !shape) && count > others.length && others.length + anchors.length === 2
        ? others.at(-1)
        : undefined));
  if (step && !step.shape) filling.putLength(['storeyHeight'], step);

  const listed = lengths.filter(
    (item) => filling.isFree(item) && (item.shape || isStep(item) || isChinese(filling) || !isLow(item)),
  );
  const elevations: number[] = [];
  for (const item of listed) {
    const rise = readRise(filling, item) ?? (isStep(item) ? { sign: 1 } : undefined);
    const base =
      elevationOf(rise?.from) ??
      (elevations.length === 0 && anchors.length === 1 && rise ? elevationOf(anchors[0]) : undefined);
    if (base !== undefined) filling.use(...anchors);
    for (const length of filling.lengthsOf(item)) {
      const from = isStep(item) ? (elevations.at(-1) ?? base) : (base ?? elevations.at(-1));
      elevations.push(rise ? (from ?? 0) + rise.sign * length : length);
    }
  }
  const [only] = listed;
  if (only && elevations.length === 1) {
    if (elevations[0] === filling.lengthsOf(only)[0]) filling.putLength(['elevation'], only);
    else filling.put(['elevation'], elevations[0] ?? 0, [only]);
    if (isOneLevel) filling.imply('count', 1);
  } else if (elevations.length > 1 && filling.putList('elevations', elevations, listed))
    filling.put(['count'], elevations.length, []);
  for (const item of anchors.filter((one) => filling.isFree(one) && elevations.length === 0)) {
    const word = filling.around(item, 'clause').find((one) => isLink(one, 'below'));
    filling.put([word ? 'below' : 'above'], { id: item.ids?.[0] ?? '' }, [item, word]);
  }
  // With elevations of their own, "above Roof" only says where they come.
  const isUnder =
    !/between|之间/i.test(filling.text) &&
    anchors.some((anchor) => elevations.some((one) => one <= (elevationOf(anchor) ?? 0))) &&
    !filling.items.some((one) => isLink(one, 'below'));
  if (!isUnder) filling.use(...anchors);
}
