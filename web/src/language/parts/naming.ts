// What a noun does: it names the body, starts a feature, or takes up an earlier one.
import { isBody } from './asides.ts';
import { figuresOf, type Item, isCount, isFigure, says } from './figures.ts';
import type { FeatureKind, Trait } from './lexicon.ts';
import { changed, continued, type Mention, sizesIn } from './mentions.ts';
import { has, type Sharing, type Thing } from './sharing.ts';
import { BODY_TRAITS, CUTS } from './sizes.ts';
import { takes } from './takes.ts';

const OPENINGS = [...CUTS, 'notch', 'rebate'];

const isSize = (item: Item): boolean => isFigure(item) && !isCount(item);

/** A square hole is a cut-out, and a triangle off a corner a chamfer. */
export function kindOf({ held }: Sharing, { head, before }: Mention): FeatureKind {
  const isOblong = before.some(
    ({ chain = [] }) => chain.length > 1 && chain.every(({ role }) => !role) && (chain[0]?.quantity?.value ?? 0) > 24,
  );
  const isSquare = before.some(({ is, role }) => role === 'side' || /^(side|square|rectangular)$/.test(is));
  const triangle = before.find(({ is }) => is === 'triangular');
  if (triangle && held.some(({ is }) => /corner|East|West/.test(is))) {
    triangle.isUsed = true;
    return 'chamfer';
  }
  return head.is === 'hole' && (isSquare || isOblong) ? 'window' : (head.is as FeatureKind);
}

export function nameBody(sharing: Sharing, mention: Mention): void {
  const { head, before, after } = mention;
  const { body, feature, isRound } = sharing;
  const near = [...before, ...after.slice(0, 1)];
  const isSized = before.some(isSize) || (isFigure(after[0]) && takes(body, after[0], isRound));
  const isFirst = !body.items.some((item) => isBody(item) && !item.isTalk);
  const isBrought = before.some((item) => item.kind === 'article' || isCount(item));
  const isAnother =
    !isFirst && !isRound && head.edition === 0 && figuresOf(body.items, undefined).length > 1 && isBrought;
  if (isAnother && /^(disc|rod|cone|frustum)$/.test(head.is) && has({ items: near }, 'diameter')) {
    nameFeature(sharing, 'boss', mention);
    return;
  }
  // "A second plate 100 x 50" is not understood.
  if (isAnother && near.some(({ chain = [] }) => chain.length > 1)) head.kind = 'unmade';
  else body.items.push(head);
  for (const item of before) {
    // One of them is no count: "1 no. base plate".
    if (isCount(item) && item.quantity?.value === 1) item.isUsed = true;
    else if (isSized || isFirst || BODY_TRAITS.includes(item.is as Trait)) body.items.push(item);
    else sharing.held.push(item);
  }
  // "A hole through a new plate, 150 by 80".
  const next = sharing.items.find((item) => item.start > head.start && isFigure(item));
  const isSizedLater = isFirst && next?.phrase === head.phrase + 1 && (next.chain?.length ?? 0) > 1;
  if (isSized || isSizedLater || (isFirst && !feature) || (isRound && isFigure(after[0]))) sharing.subject = body;
}

/** The features that a noun could be. "The hole", 孔 and 槽 may be any opening that has just been described. */
function kinOf({ features, feature }: Sharing, said: FeatureKind, mention: Mention): Thing[] {
  const { head, before, after } = mention;
  const kind = said === 'counterbore' ? 'hole' : said;
  const isBare =
    head.kind === 'feature' &&
    !before.some((item) => item.kind === 'article' || isSize(item)) &&
    !(head.isPlural && feature && !feature.items.some((item) => item.isPlural || isCount(item)));
  const isVague =
    isBare && (said === 'hole' || OPENINGS.includes(said)) && !has({ items: after }, 'diameter', 'thread');
  const isSynonym =
    OPENINGS.includes(kind) &&
    !before.some(isSize) &&
    feature?.items.some((item) => item.kind === 'feature' && item.phrase === head.phrase);
  const isMeant = (one: Thing): boolean =>
    one === feature || (head.edition > 0 && !features.some((other) => other.kind === kind));
  return features.filter(
    (one) => one.kind === kind || (OPENINGS.includes(one.kind) && isMeant(one) && (isVague || isSynonym)),
  );
}

/** Rounded corners after a pocket are the pocket's, unless the words go back to the plate. */
function isOfLastCut({ feature, items, text }: Sharing, { head, before, after }: Mention): boolean {
  if (!feature || !CUTS.includes(feature.kind)) return false;
  const isAfresh = feature.items.every(({ sentence }) => sentence < head.sentence);
  const isOfPlate = (one: Item): boolean =>
    one.is === 'outer' ||
    (isBody(one) && one.start < head.start) ||
    (one.is === 'and' && !says([...before, ...after], 'inner')) ||
    (isAfresh && /^(四|4|all)/.test(text.slice(one.start, one.end)));
  return !items.some((one) => one.phrase === head.phrase && isOfPlate(one));
}

/** The bare number of "a 14 hole", "hole 14" and "14 thru" is its diameter. That of "4 holes" and 4孔 may be a count. */
function sizeHole({ text }: Sharing, mention: Mention): void {
  const { head, before, after } = mention;
  const [size] =
    head.kind === 'feature' ? sizesIn(mention).filter(({ role, chain }) => !role && chain?.length === 1) : [head];
  const isOwn =
    size !== undefined &&
    !size.role &&
    !has({ items: size.start > head.start ? [...before, ...after] : before }, 'diameter', 'thread');
  const isThrough = after[after.indexOf(size as Item) + 1]?.is === 'through';
  const isSingular = !head.isPlural && /[a-z]/.test(text.slice(head.start, head.end + 5));
  if (isOwn && (isSingular || isThrough || before.some(isCount) || size.quantity?.unit)) size.role = 'diameter';
}

export function nameFeature(sharing: Sharing, said: FeatureKind, mention: Mention): void {
  const { head, before, after } = mention;
  const kind = said === 'counterbore' ? 'hole' : said;
  const own = [...before, ...after];
  const kin = kinOf(sharing, said, mention);
  const message = sharing.items.filter(({ edition }) => edition === head.edition);
  const begun = kin.filter(({ items }) => items.some(({ edition }) => edition === head.edition));
  const isChange = head.edition > 0 && begun.length === 0;
  const meant = isChange ? changed(kin, mention, message) : continued(begun, mention, sharing);
  const denial = message.findLast((one) => one.kind === 'not' && one.phrase === head.phrase && one.start < head.start);
  // One of a pattern cannot be taken out.
  const isOfMember =
    isChange &&
    meant?.items.some((one) => one.is === 'corners' || (isCount(one) && one.quantity?.value !== 1)) &&
    [...own, ...sharing.held].some(
      (one) => isCount(one) || one.kind === 'article' || /^(north|south|east|west|first)/.test(one.is),
    );
  if (denial && isOfMember) return void Object.assign(denial, { kind: 'unknown' });
  if (denial && head.kind === 'feature' && (isChange ? meant : !own.some(isSize))) {
    const taken = isChange ? (meant?.items ?? []) : [];
    for (const item of [denial, head, ...own, ...sharing.held.splice(0), ...taken])
      Object.assign(item, { kind: item === denial ? 'not' : 'idle', isUsed: true });
    if (isChange) sharing.features = sharing.features.filter((one) => one !== meant);
    return;
  }
  const cut = said === 'rounding' && isOfLastCut(sharing, mention) ? sharing.feature : undefined;
  if (cut) for (const item of figuresOf(own, undefined)) if (item.chain?.length === 1) item.role = 'radius';
  // Where it could be any of several, its words are left over.
  const thing = cut ?? meant ?? { kind, number: meant === null ? -1 : ++sharing.made, items: [] };
  if (!cut && meant === undefined) sharing.features.push(thing);
  Object.assign(sharing, { subject: thing, feature: thing });
  if (said === 'hole') sizeHole(sharing, mention);
  const size = before.at(-1);
  if (said === 'counterbore' && isFigure(size) && !size.role && size.chain?.length === 1 && has(thing, 'diameter'))
    size.role = 'diameter';
  thing.items.push(...new Set([...sharing.held.splice(0), ...before]), ...(head.kind === 'feature' ? [head] : []));
}
