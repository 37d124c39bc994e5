// Joins numbers into points, products and lists.
import { inMillimetres } from '../../words/coordinates.ts';
import type { LengthUnit } from '../../words/measure.ts';
import { keyOf } from '../../words/tokens.ts';
import { amountOf, type Item, isComma, isLink, isNumber, isThing } from './items.ts';

/** What a list of lengths can be said of. */
const LISTED = ['spacing', 'width', 'depth', 'elevation'];
/** In mm. Of two numbers round a comma, a greater one is a coordinate. */
const WIDEST_BAY = 30_000;

const isListWord = (one?: Item): boolean => LISTED.includes(one?.aspect ?? '') || isThing(one, 'bay', 'level');
const isListJoint = (one?: Item): boolean => isComma(one) || one?.link === 'and' || one?.key === '/';

function joined(parts: Item[], text: string, change: Partial<Item>): Item {
  const [first, last] = [parts[0] as Item, parts.at(-1) as Item];
  const said = text.slice(first.start, last.end);
  const numbers = parts.flatMap((part) => part.numbers);
  return { ...first, end: last.end, text: said, key: keyOf(said), numbers, ...change };
}

/** The number at this place has a noun or a word of its own after it: "900 door", "450 round columns", "300 overhang". */
function isOwned(items: Item[], at: number): boolean {
  const next = items
    .slice(at + 1)
    .find(({ kind, link }) => kind !== 'unknown' && link !== 'square' && link !== 'measure');
  const isOfNext = next?.aspect && isNumber(items[items.indexOf(next) + 1]) && next.leads;
  if (next?.aspect) return !LISTED.includes(next.aspect) && !isOfNext;
  return (
    next?.kind === 'type' ||
    next?.link === 'by' ||
    (next?.kind === 'word' && !next.link && !isThing(next, 'bay') && !!next.thing)
  );
}

/** How many items from here on are a point, if any. */
function pointAt(items: Item[], at: number): number {
  const [x, comma, y, after] = items.slice(at);
  if (!isNumber(x)) return 0;
  const [lead, earlier] = items
    .slice(0, at)
    .filter(({ key }) => key !== ':')
    .reverse();
  const isPlaceWord = (one?: Item): boolean =>
    one?.anchor !== undefined || isLink(one, 'point', 'start', 'first', 'around');
  const isLed =
    isPlaceWord(lead) || isLink(lead, 'from', 'to') || (isLink(lead, 'at', 'on', 'of') && isPlaceWord(earlier));
  if (lead?.link === 'point' && x.kind === 'length' && comma?.kind === 'length') return 2;
  // "Centre 80 m east, 80 m north".
  if (
    isPlaceWord(lead) ||
    (isLink(lead, 'at', 'on', 'of', 'from') &&
      (isPlaceWord(earlier) || !earlier || earlier.kind === 'pause' || amountOf(x) > WIDEST_BAY))
  ) {
    const [east, joint, north, way] = items.slice(at + 1);
    if (east?.side === 'east' && isListJoint(joint) && isNumber(north) && way?.side === 'north') return 5;
  }
  if (!isComma(comma) || !isNumber(y) || lead?.link === 'by' || isLink(after, 'by')) return 0;
  const isTight = comma?.text === ',' && y.start === x.end + 1;
  const goesOn =
    (isComma(after) || (after?.link === 'and' && !isTight)) && isNumber(items[at + 4]) && !isOwned(items, at + 4);
  const isInList =
    (isComma(lead) && isNumber(earlier)) || (goesOn && !(isTight && items[at + 4]?.start !== after?.end));
  const isFar = [x, y].some((one) => amountOf(one) <= 0 || amountOf(one) > WIDEST_BAY);
  if (!isTight && (isOwned(items, at + 2) || (x.kind !== y.kind && after !== undefined && !isFar))) return 0;
  if (x.kind === 'count' && y.kind === 'count') return isTight && isLed && !isInList ? 3 : 0;
  // 距起点2米、6米.
  if (earlier?.aspect === 'offset' || (comma?.text === '、' && !isFar)) return 0;
  if (isLed && (isFar || !isInList)) return 3;
  if (isInList || lead?.aspect || isListWord(lead) || (!isFar && lead?.axis)) return 0;
  if (isFar) return 3;
  const isOfBays = isListWord(after) || after?.axis !== undefined || (isLink(lead, 'at', 'of') && isListWord(earlier));
  return !isOfBays && comma?.text === ',' && (isTight || isLink(lead, 'at', 'on')) ? 3 : 0;
}

function withPoints(items: Item[], text: string, lengthUnit: LengthUnit): Item[] {
  const out: Item[] = [];
  for (let at = 0; at < items.length; at++) {
    const parts = items.slice(at, at + pointAt([...out, ...items.slice(at)], out.length));
    const numbers = parts.flatMap((part) => part.numbers);
    const typedIn = numbers.findLast((one) => one.typedIn)?.typedIn;
    const point = inMillimetres({ parts: numbers, typedIn }, lengthUnit);
    out.push(parts.length > 0 ? joined(parts, text, { kind: 'point', point }) : (items[at] as Item));
    at += Math.max(parts.length - 1, 0);
  }
  return out;
}

/** "4 x 3" is two counts, "6 x 4 m" two lengths, and "4 x 6000" four times one length. */
function withProducts(items: Item[], text: string): Item[] {
  const out: Item[] = [];
  const hasBays = items.some((one) => isThing(one, 'bay', 'column', 'frame', 'grid', 'gridline'));
  for (const [at, item] of items.entries()) {
    const [first, by] = [out.at(-2), out.at(-1)];
    const next = items[at + 1];
    const isBare = !item.numbers[0]?.unit;
    const isTimes =
      first?.kind === 'count' &&
      !first.shape &&
      item.kind === 'length' &&
      (by?.key === '@' ||
        (by?.link === 'by' && isBare && amountOf(item) >= 1000) ||
        (hasBays && /[*]/.test(by?.text ?? '')));
    // The 3 of "at 6 m by 3 bays" starts the next phrase.
    const startsPhrase =
      first?.kind === 'length' &&
      item.kind === 'count' &&
      (isThing(next, 'bay', 'column', 'row') || next?.link === 'at' || Number.isInteger(amountOf(first)));
    const isJoined = (by?.link === 'by' || isTimes) && /^(by|at)$/.test(by?.link ?? '') && first?.shape !== 'list';
    // 4500×6.
    const isTimesAfter =
      hasBays &&
      isJoined &&
      first?.kind === 'length' &&
      !first.shape &&
      amountOf(first) >= 1000 &&
      item.kind === 'count' &&
      /[×*]/.test(by?.text ?? '') &&
      !next?.thing;
    if (isTimesAfter)
      out.splice(
        -2,
        2,
        joined([first, item], text, { shape: 'list', numbers: Array(amountOf(item)).fill(first.numbers[0]) }),
      );
    else if (!isNumber(first) || !isNumber(item) || !isJoined || startsPhrase) out.push(item);
    else if (isTimes)
      out.splice(
        -2,
        2,
        joined([first, item], text, {
          kind: 'length',
          shape: 'list',
          numbers: Array(amountOf(first)).fill(item.numbers[0]),
        }),
      );
    else
      out.splice(
        -2,
        2,
        joined([first, item], text, { kind: first.kind === item.kind ? item.kind : 'length', shape: 'product' }),
      );
  }
  return out;
}

/** The 6 of "6, 7.2 and 6 m" is a length, as the last is. */
function shareUnits(items: Item[]): void {
  for (const [last, item] of items.entries()) {
    if (item.kind !== 'length' || (item.numbers[0]?.unit ? item.numbers[0].typedIn === 'mm' : amountOf(item) >= 100))
      continue;
    let first = last;
    while (isListJoint(items[first - 1]) && isNumber(items[first - 2]) && !items[first - 2]?.numbers[0]?.unit)
      first -= 2;
    const lead = items[first - 1];
    const isAfterList = isLink(lead, 'and') && items.slice(0, first).some(({ kind }) => kind === 'length');
    const isOf = isLink(lead, 'of') && isListWord(items[first - 2]);
    const isLed =
      isListWord(lead) ||
      isLink(lead, 'at', 'each') ||
      lead?.key === ':' ||
      lead?.axis !== undefined ||
      isOf ||
      isAfterList;
    if (isLed && (last - first > 2 || !isComma(items[last - 1])))
      for (let at = first; at < last; at += 2) (items[at] as Item).kind = 'length';
  }
}

function withLists(items: Item[], text: string): Item[] {
  const out: Item[] = [];
  const isLength = (one?: Item): boolean => one?.kind === 'length' && one.shape !== 'product';
  for (let at = 0; at < items.length; at++) {
    const run = [items[at] as Item];
    const lead = out.at(-1);
    // "Height 3000, 900 …" and "columns 400, 6000 …" are no lists.
    const mayList = (!lead?.aspect || LISTED.includes(lead.aspect)) && !isThing(lead, 'column', 'wall', 'beam', 'slab');
    while (isLength(run[0]) && mayList) {
      let next = at + 1;
      while (isListJoint(items[next]) && next < at + 3) next++;
      // "At 6000, 4500 deep" has a word for each.
      const hasOwnWord =
        lead?.aspect && items[next + 1]?.aspect && items[next + 1]?.aspect !== lead.aspect && !items[next + 1]?.leads;
      const isThen = items
        .slice(at + 1, next)
        .some(({ key }) => /^(then|thereafter|after that|之 后|然 后)$/.test(key));
      // 8×6000=48000 says its sum.
      const isApart = text.charAt(items[next]?.end ?? 0) === '处';
      if (
        /=/.test(text.slice(items[at]?.end, items[next]?.start)) ||
        !isLength(items[next]) ||
        (isOwned(items, next) && !isApart) ||
        hasOwnWord ||
        (isThen && items[next + 1]?.aspect)
      )
        break;
      run.push(items[next] as Item);
      at = next;
    }
    out.push(run.length > 1 ? joined(run, text, { shape: 'list' }) : (run[0] as Item));
  }
  return out;
}

export function inRuns(items: Item[], text: string, pointUnit: LengthUnit): Item[] {
  shareUnits(items);
  return withLists(withProducts(withPoints(items, text, pointUnit), text), text);
}
