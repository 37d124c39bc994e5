// Coordinates that are given an axis at a time: "along y = 0, from x = 5000", "at x = 0, 6000, 9000".
import { inUnit } from '../../words/quantity.ts';
import type { Vocabulary } from '../reading.ts';
import { type Item, isNumber } from './items.ts';

interface Ordinates {
  /** From the axis's letter to the last number. */
  items: Item[];
  values: number[];
  isAt: boolean;
}

function ordinatesOf(all: Item[], axis: string, { lengthUnit }: Vocabulary): Ordinates | undefined {
  const [start, ...others] = [...all.keys()].filter(
    (at) => all[at]?.key === axis && all[at + 1]?.key === '=' && isNumber(all[at + 2]),
  );
  if (start === undefined || others.length > 0) return undefined;
  let last = start + 2;
  while (/^(,|，|and)$/.test(all[last + 1]?.key ?? '') && isNumber(all[last + 2]) && !all[last + 3]?.thing) last += 2;
  const items = all.slice(start, last + 1);
  const numbers = items.flatMap((item) => item.numbers);
  const unit = numbers.findLast(({ typedIn }) => typedIn)?.typedIn ?? lengthUnit;
  // Without such a word, "x = 6000" may be a size or a spacing.
  const isAt = /^(at|from|in|on)$/.test(all[start - 1]?.link ?? '');
  return { items, values: numbers.map((one) => inUnit(one, 'mm', unit) ?? 0), isAt };
}

/** One of each is a point. The places of several grid lines are their first crossing and their spacings. */
export function withOrdinates(all: Item[], vocabulary: Vocabulary): Item[] {
  const [x, y] = ['x', 'y'].map((axis) => ordinatesOf(all, axis, vocabulary));
  if (!x || !y || !(x.isAt || y.isAt)) return all;
  const isPoint = x.isAt && y.isAt && x.values.length === 1 && y.values.length === 1;
  const spacingsOf = ({ values }: Ordinates): number[] => values.slice(1).map((value, at) => value - (values[at] ?? 0));
  const areLines =
    all.some(({ thing }) => thing === 'gridline' || thing === 'grid') &&
    !all.some(({ aspect, thing }) => aspect === 'spacing' || thing === 'bay') &&
    [x, y].every((one) => one.values.length > 1 && spacingsOf(one).every((spacing) => spacing > 0));
  if (!isPoint && !areLines) return all;

  const point: Item = { ...(x.items[2] as Item), kind: 'point', point: [x.values[0] ?? 0, y.values[0] ?? 0] };
  const read = all.flatMap((item): Item[] => {
    const own = [x, y].find(({ items }) => items.includes(item));
    if (!own) return [item];
    if (isPoint) return item === x.items[0] ? [point] : [];
    if (item === own.items[0]) return [item];
    if (item === own.items[1]) return [{ ...item, kind: 'word', aspect: 'spacing', leads: true }];
    const numbers = spacingsOf(own).map((value) => ({ value, unit: 'mm' as const }));
    return item === own.items.at(-1) ? [{ ...item, kind: 'length', shape: 'list', numbers }] : [];
  });
  const pause: Item = { ...point, kind: 'pause', key: ';', numbers: [], point: undefined };
  return isPoint ? read : [...read, pause, point];
}
