// Names and numbers: of grid lines, levels, sheets and rooms, and whatever a sequence's own words lead to.
import { readTyped } from '../typed-value.ts';
import type { Filling } from './filling.ts';
import type { Item } from './items.ts';
import { capital } from './outline.ts';
import { isNumber } from './runs.ts';
import { axisOf } from './ways.ts';

interface Series {
  items: Item[];
  isRange: boolean;
}

const isNaming = (item?: Item): boolean => item?.aspect === 'name' || item?.aspect === 'number';
const textOf = ({ items, isRange }: Series): string => items.map(({ text }) => text).join(isRange ? ' to ' : ', ');
const shapeOf = (item?: Item): string | undefined => item?.text.replace(/\d+/g, '0').replace(/^[A-Z]$/, 'A');

/** `undefined` where letters could be skipped, as I and O often are. */
function lengthOf({ items, isRange }: Series): number | undefined {
  if (!isRange) return items.length > 1 ? items.length : undefined;
  const [first = '', last = ''] = items.map(({ text }) => text);
  if (/^[A-Z]$/.test(first))
    return [...'IOZ'].some((one) => one > first && one < last)
      ? undefined
      : last.charCodeAt(0) - first.charCodeAt(0) + 1;
  return Math.abs(Number(/\d+$/.exec(last)?.[0]) - Number(/\d+$/.exec(first)?.[0])) + 1 || undefined;
}

function seriesIn(filling: Filling, isName: (item: Item) => boolean): Series[] {
  const all: Series[] = [];
  for (const item of filling.free(isName)) {
    const [last, joint] = [all.at(-1), filling.beside(item, -1)];
    const isJoined =
      last &&
      !last.isRange &&
      last.items.at(-1) === filling.beside(item, -2) &&
      shapeOf(last.items[0]) === shapeOf(item);
    if (isJoined && (joint?.link === 'to' || joint?.link === 'and' || /[,，]/.test(joint?.key ?? '')))
      Object.assign(last, { items: [...last.items, item], isRange: joint?.link === 'to' });
    else all.push({ items: [item], isRange: false });
  }
  return all;
}

function readGridNames(filling: Filling): void {
  const isName = (item: Item): boolean => {
    const [before, after] = [filling.beside(item, -1), filling.beside(item, 1)];
    if (item.kind === 'label') return true;
    if (!isNumber(item) || item.shape || item.numbers[0]?.unit || after?.link === 'measure' || after?.thing === 'bay')
      return false;
    const isRange =
      (after?.link === 'to' && isNumber(filling.beside(item, 2))) ||
      (before?.link === 'to' && isNumber(filling.beside(item, -2)));
    const isListed =
      /[,，]/.test(before?.key ?? '') &&
      filling.beside(item, -2)?.numbers[0]?.value === (item.numbers[0]?.value ?? 0) - 1;
    const isLed = filling
      .before(item, 'phrase')
      .find(({ link, key, axis }) => link !== 'from' && link !== 'point' && link !== 'at' && key !== ':' && !axis);
    const startsList =
      /[,，]/.test(after?.key ?? '') &&
      filling.beside(item, 2)?.numbers[0]?.value === (item.numbers[0]?.value ?? 0) + 1;
    return (
      isRange ||
      isListed ||
      startsList ||
      isNaming(isLed) ||
      before?.key === '/' ||
      after?.key === '/' ||
      after?.key === '轴' ||
      (before?.link === 'from' && item.kind === 'count')
    );
  };
  const all = seriesIn(filling, isName).sort((a, b) => b.items.length - a.items.length);
  const isAt = (crossing: Item, line: Item): boolean =>
    crossing.text === line.text || (/^[A-Z]\d+$/.test(crossing.text) && crossing.text[0] === line.text);
  for (const series of all) {
    const [first] = series.items as [Item];
    // "11/P is at…" names a crossing.
    if (
      all.some(
        (other) => other !== series && other.items[0] && isAt(first, other.items[0]) && !filling.isFree(other.items[0]),
      )
    ) {
      filling.use(first);
      continue;
    }
    const said = axisOf(filling, first);
    const way = capital(said === 'x' || said === 'y' ? said : /^[A-Z]+$/.test(first.text) ? 'y' : 'x');
    if (!filling.put([`names${way}`], textOf(series), series.items)) continue;
    const lines = lengthOf(series);
    if (lines && !filling.earlier) filling.put([`bays${way}`], lines - 1, []);
    // The spacing beside the names runs as they do.
    if (!said && lines && filling.around(first, 'phrase').some(({ kind }) => kind === 'length'))
      first.axis = way === 'X' ? 'x' : 'y';
  }
}

function readLevelNames(filling: Filling): void {
  const isOfSheet = (item: Item): boolean => {
    const lead = filling.before(item).find((one) => isNaming(one) || one.thing === 'sheet' || one.thing === 'level');
    const looksSo = /\d{3}|[-.]/.test(item.text);
    return (
      lead?.aspect === 'number' ||
      (lead?.thing === 'sheet' && looksSo) ||
      (looksSo && /^[A-Z]/.test(item.text) && lead?.aspect !== 'name')
    );
  };
  const sheets = seriesIn(
    filling,
    (item) =>
      (item.kind === 'label' && isOfSheet(item)) ||
      (isNumber(item) &&
        filling.before(item, 'phrase').find(({ link, key }) => link !== 'from' && key !== ':')?.aspect === 'number'),
  );
  for (const { items, isRange } of sheets)
    if (isRange || items.length === 1) filling.put(['number'], items[0]?.text ?? '', items);
  const lead = filling.free(({ aspect }) => aspect === 'name')[0];
  const rest = lead ? filling.after(lead).filter(({ key }) => key !== ':') : [];
  const end = rest.findIndex(
    (one) => !(one.kind === 'unknown' || one.kind === 'label' || /^([,，]|and|和)$/.test(one.key)),
  );
  const worded = rest.slice(0, end < 0 ? undefined : end);
  if (worded.some(({ kind }) => kind === 'unknown')) {
    const names = filling
      .wordsOf(worded)
      .split(/[,，、]|\band\b|和/)
      .map((name) => name.trim())
      .filter(Boolean);
    filling.put(['names'], names.join(', '), worded);
  }
  const all = seriesIn(filling, ({ kind, ids }) => kind === 'label' || (kind === 'level' && ids?.length === 0));
  const whole = all.find(({ items }) => items.length > 1);
  const items = all.flatMap((one) => one.items);
  const series = whole ?? {
    items: items.filter((one, at) => items.findIndex(({ key }) => key === one.key) === at),
    isRange: false,
  };
  const again = items.filter(({ key }) => key === series.items[0]?.key || !whole);
  const count = lengthOf(series);
  if (
    series.items.length > 0 &&
    filling.put(['names'], textOf(series), [...series.items, ...again]) &&
    count &&
    !filling.earlier
  )
    filling.put(['count'], count, []);
}

/** The words after a lead, as far as they go. */
function textAfter(filling: Filling, lead: Item): Item[] {
  const rest = filling.after(lead, 'clause').filter(({ key }) => key !== ':');
  const end = rest.findIndex(
    (one) =>
      (one.link && one.link !== 'a' && one.link !== 'measure') ||
      one.kind === 'level' ||
      one.kind === 'point' ||
      one.aspect,
  );
  return rest[0]?.kind === 'label' ? rest.slice(0, 1) : rest.slice(0, end < 0 ? undefined : end);
}

function readRoomName(filling: Filling): void {
  for (const lead of filling.free(isNaming)) {
    const words = textAfter(filling, lead);
    const text = words.length === 1 ? (words[0]?.text ?? '') : filling.wordsOf(words);
    if (words.length > 0) filling.put([lead.aspect ?? ''], text, [lead, ...words]);
  }
  // "A meeting room" and 值班室 are names as well.
  const noun = filling.items.find(
    ({ thing, key, link }) =>
      thing === 'room' &&
      link !== 'each' &&
      (key !== '间' || filling.items.every((one) => one.thing !== 'room' || one.key === '间')),
  );
  if (!noun) return;
  const words: Item[] = [];
  for (
    let one = filling.beside(noun, -1);
    one?.kind === 'unknown' && filling.isFree(one) && !one.isOtherWork;
    one = filling.beside(one, -1)
  )
    words.push(one);
  if (noun.key === '间' && words.length === 0)
    for (let one = filling.beside(noun, 1); one?.kind === 'unknown'; one = filling.beside(one, 1)) words.push(one);
  if (words.length === 0 || words.some(({ key }) => SHAPES.test(key))) return;
  const said = filling.wordsOf(noun.key === '间' && noun.start < (words[0]?.start ?? 0) ? words : [...words, noun]);
  const article = filling.before(noun, 'clause').find(({ key, link }) => key === '间' || link === 'a');
  const whole = article && /^\p{Script=Han}{2,6}$/u.exec(filling.text.slice(article.end, noun.end))?.[0];
  const name = whole && !whole.includes('的') ? whole : said;
  filling.use(...words);
  if (!filling.value('name')) filling.put(['name'], capital(noun.isPlural ? name.replace(/s$/, '') : name), []);
}

/** These say what a room is like, and are no part of its name. */
const SHAPES = /round|circ|curv|oval|triang|hexa|octa|angled|slop|stagger|mirror|rotat|skew|[圆弧斜错]/;

export function readOwnWords(filling: Filling): void {
  for (const lead of filling.free(({ parameter }) => parameter)) {
    const parameter = filling.slot(lead.parameter ?? '');
    const isValue = (one?: Item): boolean =>
      one !== undefined && filling.isFree(one) && (one.numbers.length > 0 || one.kind === 'point') && !one.shape;
    const next = filling.after(lead, 'phrase').find(({ link, key }) => link !== 'of' && link !== 'at' && key !== ':');
    const value = [next, filling.beside(lead, -1)].find(isValue);
    if (parameter?.type === 'text') {
      const words = textAfter(filling, lead);
      if (words.length > 0)
        filling.put([parameter.name], words.length === 1 ? (words[0]?.text ?? '') : filling.wordsOf(words), [
          lead,
          ...words,
        ]);
    } else if (parameter?.options && 'yes' in parameter.options)
      filling.put([parameter.name], filling.beside(lead, -1)?.link === 'no' ? 'no' : 'yes', [
        lead,
        filling.beside(lead, -1)?.link === 'no' ? filling.beside(lead, -1) : undefined,
      ]);
    else if (parameter?.type === 'length' && value) filling.putLength([parameter.name], value, 0, [lead]);
    else if (parameter && value) {
      const typed = readTyped(parameter, value.text, filling.vocabulary);
      if (typed !== undefined) filling.put([parameter.name], typed, [lead, value]);
    }
  }
}

export function readNames(filling: Filling): void {
  if (filling.slot('namesX')) readGridNames(filling);
  else if (filling.slot('names', 'sheetType')) readLevelNames(filling);
  else readRoomName(filling);
}
