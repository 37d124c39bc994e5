// What a description says that its steps do not. Words that only say again what the figures do are let go.
import { type Word, wishesAmong } from '../talk.ts';
import { figuresOf, type Item, isCount, isFigure, says } from './figures.ts';
import type { Thing } from './sharing.ts';
import type { Things } from './things.ts';
import type { Working } from './working.ts';

/** Without one of these, another part would be made. */
const TELLING =
  /^(toEdge|blind|tapped|counterbored|straddling|diagonal|triangular|hexagonal|truncated|pointed|stepped|hollow|eitherSide|offset|flats)$/;
const SIDES = /^((north|south)(East|West)?|east|west|corners?|ends?|longEdges?|midSides)$/;

/** "The 12 runs east" and "the four holes" speak of a figure that has been read. */
function isRestated(work: Working, item: Item, items: Item[]): boolean {
  const value = item.quantity?.value ?? 0;
  const isSame = ({ quantity }: Item): boolean =>
    [1, 25.4].some((unit) => Math.abs((quantity?.value ?? 0) - value * unit) < 0.01);
  const isNamed =
    item.axis !== undefined ||
    isCount(item) ||
    item.role !== undefined ||
    /(?:the|that|its|那个) ?$/i.test(work.text.slice(0, item.start));
  // "12 thick, not 10".
  if (item.edition > 0 && /(?:\bnot|instead of|不是) ?$/i.test(work.text.slice(0, item.start))) return true;
  const isOfCorners =
    isCount(item) &&
    (value === 1 || /^ ?(?:\w+ )?(?:corners|edges|sides|ends)|^个?[角边]/i.test(work.text.slice(item.end)));
  return (
    isOfCorners ||
    (isNamed &&
      items.some(
        (one) =>
          one.isUsed &&
          isFigure(one) &&
          isSame(one) &&
          (!item.role || one.role === item.role || item.role === 'overall'),
      ))
  );
}

function matters(work: Working, item: Item, items: Item[], thing?: Thing): boolean {
  // With several cuts, "make it through" could be said of any.
  if (item.edition > 0 && item.is === 'through' && thing?.kind === 'body') return true;
  if (isFigure(item)) return item.by !== undefined || !isRestated(work, item, items);
  if (/^(unknown|point)$/.test(item.kind)) return true;
  if (item.kind === 'bearing')
    return !items.some(({ kind, isUsed }) => kind === 'bearing' && isUsed) && /clock|点/.test(work.said(item));
  // A noun that belongs to nothing could have meant any of several features.
  if (item.kind === 'feature') return !thing;
  // A pocket is what hollows it, and an offset what makes it eccentric.
  if (item.is === 'hollow' && items.some(({ is }) => is === 'pocket')) return false;
  if (item.is === 'offset' && figuresOf(items, 'offset').some(({ isUsed }) => isUsed)) return false;
  if (item.kind !== 'place')
    return (
      /^(trait|role)$/.test(item.kind) &&
      TELLING.test(item.is) &&
      !(/^(hollow|stepped)$/.test(item.is) && (thing?.kind !== 'body' || work.text[item.end] === '孔'))
    );
  if (
    /^corners?$/.test(item.is) &&
    thing &&
    (says(thing.items, 'squareEnds') || figuresOf(thing.items, 'radius').length > 0)
  )
    return false;
  const isPlaced =
    thing &&
    (figuresOf(thing.items, 'from', 'circle', 'pitch', 'offset').length > 0 ||
      thing.items.some(({ kind }) => kind === 'point'));
  return thing !== undefined && thing.kind !== 'body' && SIDES.test(item.is) && (!isPlaced || item.is === 'midSides');
}

function wordOf(item: Item, items: Item[]): Word['is'] {
  const { kind, was = kind, is, isUsed, isPurpose } = item;
  if (isPurpose) return 'purpose';
  if (was === 'not' || was === 'reason') return was === 'not' ? 'denial' : was;
  if (/^(unknown|foreign|unmade)$/.test(was)) return 'unknown';
  if (/^(point|level)$/.test(kind) || (kind === 'number' && !isCount(item))) return 'value';
  // The two of 两个吊耳 are of something unknown.
  const next = items.find(({ start, kind, was }) => start > item.start && (was ?? kind !== 'idle'));
  if (
    isCount(item) &&
    next?.was === 'unknown' &&
    !items.some((one) => one.clause === item.clause && one.kind === 'feature')
  )
    return 'known';
  const isFirst =
    /^(feature|body|everyday)$/.test(kind) && items.find((one) => one.kind === kind && one.is === is) === item;
  return isFirst || (isUsed && is !== 'round' && (isCount(item) ? (item.quantity?.value ?? 0) > 1 : true))
    ? 'telling'
    : 'known';
}

/** It refuses a part that would have to be turned, or cut from below. */
export function leftOverIn(work: Working, items: Item[], { body, features }: Things): Item[] {
  const thingOf = (item: Item): Thing | undefined => [body, ...features].find((thing) => thing.items.includes(item));
  const unused = items.filter(({ isUsed }) => !isUsed);
  const turned = unused.filter((item) => {
    const thing = thingOf(item);
    if (item.kind === 'trait')
      return (
        /^(upright|lying)$/.test(item.is) &&
        thing === body &&
        !/^(vertical|horizontal|竖|水平|垂直)/i.test(work.said(item))
      );
    const isBelow =
      item.kind === 'role'
        ? item.places?.join() === 'bottom'
        : item.is === 'bottom' && /under|face|surface|[底下背反][面部]/i.test(work.said(item));
    const isOpen = thing && says(thing.items, 'through') && !thing.items.some(({ is }) => is === 'counterbore');
    return isBelow && thing !== undefined && thing !== body && !isOpen;
  });
  if (turned.length > 0) work.unmade(...turned);
  const words = items
    .filter(
      ({ kind, was, isName }) =>
        !isName && was !== 'aside' && (was ?? !/^(idle|pause|joint|article|by|lead)$/.test(kind)),
    )
    .map((item) => ({
      ...item,
      item,
      clause: item.clause ?? 0,
      is: wordOf(item, items),
      isPassedOver: item.was !== undefined,
    }));
  const wishes = wishesAmong(work.text, words).map(({ item }) => item);
  return items.filter((item) => wishes.includes(item) || (!item.isUsed && matters(work, item, items, thingOf(item))));
}
