// Names that come as a list or a range: "A, B, C", "11 to 15".
import type { Filling } from './filling.ts';
import { type Item, isComma, isLink } from './items.ts';

export interface Series {
  items: Item[];
  isRange: boolean;
}

export const isNaming = (item?: Item): boolean => item?.aspect === 'name' || item?.aspect === 'number';
export const textOf = ({ items, isRange }: Series): string =>
  items.map(({ text }) => text).join(isRange ? ' to ' : ', ');
const shapeOf = (item?: Item): string | undefined => item?.text.replace(/\d+/g, '0').replace(/^[A-Z]{1,2}$/, 'A');

/** `undefined` where letters could be skipped, as I and O often are. */
export function lengthOf({ items, isRange }: Series): number | undefined {
  if (!isRange) return items.length > 1 ? items.length : undefined;
  const [first = '', last = ''] = items.map(({ text }) => text);
  if (!/^[A-Z]$/.test(first))
    return Math.abs(Number(/\d+$/.exec(last)?.[0]) - Number(/\d+$/.exec(first)?.[0])) + 1 || undefined;
  const maySkip = [...'IOZ'].some((one) => one > first && one < last);
  return maySkip ? undefined : last.charCodeAt(0) - first.charCodeAt(0) + 1;
}

export function seriesIn(filling: Filling, isName: (item: Item) => boolean): Series[] {
  const all: Series[] = [];
  for (const item of filling.free(isName)) {
    const last = all.at(-1);
    const joints = last ? filling.between(last.items.at(-1) as Item, item) : [];
    const isJoint = (one: Item): boolean => isComma(one) || isLink(one, 'to', 'and') || one.key === '/';
    const isRange = joints.some(({ link }) => link === 'to');
    const isJoined = joints.length < 3 && joints.every(isJoint) && shapeOf(last?.items[0]) === shapeOf(item);
    if (last && isJoined && !last.isRange && !(isRange && last.items.length > 1))
      Object.assign(last, { items: [...last.items, item], isRange });
    else all.push({ items: [item], isRange: false });
  }
  return all;
}

/** Of a list of lengths as the reader writes it; NaN if there is none. */
export const sumOf = (list: unknown): number =>
  typeof list === 'string' ? (list.match(/[\d.]+/g) ?? []).reduce((sum, one) => sum + Number(one), 0) : Number.NaN;
