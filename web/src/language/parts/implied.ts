// The feature that a figure stands for with no noun: "4 x Ø18", "11 thru", "R10", "C5".
import { isBody } from './asides.ts';
import { figuresOf, type Item, isCount, isFigure, says } from './figures.ts';
import type { FeatureKind } from './lexicon.ts';
import { has, type Sharing, speaksOf, type Thing } from './sharing.ts';
import { takes } from './takes.ts';

interface Place {
  item: Item;
  phrase: Item[];
  /** The next noun of the phrase. */
  noun?: Item;
  /** The counts that stand before it. */
  counts: Item[];
  /** The feature that is being spoken of, if it has a place for the figure. */
  taker?: Thing;
}

function corner({ feature }: Sharing, { item, phrase, taker }: Place): FeatureKind | undefined {
  if (item.role !== 'radius') return taker?.kind === 'chamfer' ? undefined : 'chamfer';
  const isAtCorners = says(phrase, 'corners', 'corner');
  const isOfPlate =
    phrase.some((one) => one.is === 'outer' || isBody(one)) ||
    (isAtCorners && (feature?.kind === 'hole' || phrase.some(({ is }) => is === 'and')));
  return taker && (!isOfPlate || taker.kind === 'rounding') ? undefined : 'rounding';
}

/** A bore is its body's own, unless that is flat or the bore stops short. Then it is a hole on the axis. */
function bore({ items, isRound }: Sharing, { item, phrase, noun, taker }: Place): FeatureKind | undefined {
  const next = items.find(
    (one) => one.sentence === item.sentence && one.start > item.start && (isFigure(one) || one.kind === 'feature'),
  );
  const isBlind = says(phrase, 'blind') || /^(depth|floor)$/.test(next?.role ?? '') || next?.is === 'counterbore';
  if (taker?.kind === 'groove' || noun?.is === 'groove' || (isRound && !isBlind)) return undefined;
  Object.assign(item, { role: 'diameter', places: ['bore'] });
  return noun?.is === 'hole' ? undefined : 'hole';
}

/** "11 thru" and "12 x 20 deep", where nothing else is being sized. */
function bareHole({ body, feature, subject, text }: Sharing, { item, phrase }: Place): FeatureKind | undefined {
  const { chain = [item] } = item;
  const next = phrase[phrase.indexOf(item) + 1];
  const isDrilled =
    chain.length === 1
      ? /^(through|blind)$/.test(next?.is ?? '') || (next?.kind === 'point' && /drill|hole|钻|孔/.test(text))
      : chain[1]?.role === 'depth';
  const isOpen = (thing: Thing): boolean =>
    thing.kind === 'hole'
      ? !has(thing, 'diameter', 'thread', undefined) ||
        thing.items.some((one) => one.is === 'counterbore' && phrase.includes(one))
      : !/^(rounding|chamfer|boss)$/.test(thing.kind);
  const isSizing = feature !== undefined && feature === subject && isOpen(feature);
  return isDrilled && !isSizing && has(body, undefined, 'diameter', 'outer', 'length', 'side') ? 'hole' : undefined;
}

/** "…, with a Ø20, 10 deep counterbore": the figure is that of the last hole's mouth. */
export function isOfMouth({ items, feature }: Sharing, item: Item): boolean {
  const isNear = (one: Item): boolean =>
    one.is === 'counterbore' && one.sentence === item.sentence && Math.abs(one.phrase - item.phrase) < 2;
  const isSecond =
    item.role === 'depth' ||
    (item.role === 'diameter' && figuresOf(feature?.items ?? [], 'diameter', 'thread').length === 1);
  return (
    feature?.kind === 'hole' &&
    isSecond &&
    items.some(isNear) &&
    !items.some(({ is, phrase }) => is === 'through' && phrase === item.phrase)
  );
}

function hole(sharing: Sharing, { item, phrase, noun, counts, taker }: Place): FeatureKind | undefined {
  const { body, feature, subject, isRound } = sharing;
  const isSized = feature !== undefined && has(feature, 'diameter', 'thread', undefined);
  // A centre hole after tapped ones is not their tapping drill.
  if (
    feature &&
    has(feature, 'thread') &&
    item.role === 'diameter' &&
    says(phrase, 'centre') &&
    !speaksOf(phrase, feature)
  )
    return 'hole';
  if (
    (taker && !(counts.length > 0 && isSized)) ||
    ((counts.length === 0 || phrase.some(({ is, start }) => is === 'counterbore' && start < item.start)) &&
      isOfMouth(sharing, item))
  )
    return undefined;
  if (item.role === 'thread' || !isRound) return 'hole';
  // "Equally spaced on Ø130".
  if (feature === subject && isSized && counts.length === 0 && says(phrase, 'even')) item.role = 'circle';
  if (item.role === 'circle') return undefined;
  const isDrilled =
    says(phrase, 'through', 'blind', 'tapped') ||
    has({ items: phrase }, 'depth', 'circle') ||
    noun?.is === 'counterbore';
  const isAtPoint = feature?.kind === 'hole' && phrase.some(({ kind }) => kind === 'point');
  const isSeveral = counts.some(({ quantity }) => quantity?.value !== 1);
  const hasOwn = has(body, 'diameter', 'outer', 'radius', undefined);
  return isSeveral || (hasOwn && (isDrilled || isAtPoint || counts.length > 0)) ? 'hole' : undefined;
}

export function impliedBy(sharing: Sharing, item: Item, phrase: Item[], noun?: Item): FeatureKind | undefined {
  const { feature, subject, isRound } = sharing;
  const { role, chain = [] } = item;
  if (!isFigure(item) || (chain[0] !== item && role !== 'bore')) return undefined;
  const counts = phrase.filter(
    (one) =>
      isCount(one) &&
      one.role === 'count' &&
      one.start < item.start &&
      !speaksOf([one], feature) &&
      !speaksOf([one], sharing.body),
  );
  const taker = feature === subject && takes(feature, item, isRound) ? feature : undefined;
  const place = { item, phrase, noun, counts, taker };
  if (role === 'bore') return bore(sharing, place);
  if (noun?.kind === 'feature' && noun.is !== 'counterbore') return undefined;
  const isBevel = chain[1]?.role === 'angle' && (says(phrase, 'corners', 'corner') || feature !== subject);
  if (role === 'chamfer' || isBevel || (role === 'radius' && !isRound)) return corner(sharing, place);
  if (role === 'wall') return isRound || taker ? undefined : 'pocket';
  if (role === 'diameter' || role === 'thread') return hole(sharing, place);
  return role ? undefined : bareHole(sharing, place);
}
