// Shares a description's figures and words out among its body and its features, a phrase at a time.
import { groupsOf } from '../../words/groups.ts';
import { fold } from '../../words/tokens.ts';
import { isBody } from './asides.ts';
import { type Item, isCount, isFigure, says } from './figures.ts';
import { impliedBy, isOfMouth } from './implied.ts';
import type { Shape, Trait } from './lexicon.ts';
import type { Mention } from './mentions.ts';
import { kindOf, nameBody, nameFeature } from './naming.ts';
import { isNoun, modifiersOf } from './noun-phrases.ts';
import { shapeOf } from './shape.ts';
import { has, type Sharing, speaksOf, type Thing } from './sharing.ts';
import { BODY_TRAITS, CUTS, ROUND_SHAPES, SIZES } from './sizes.ts';
import { takes } from './takes.ts';

export interface Things {
  body: Thing;
  shape: Shape;
  isRound: boolean;
  features: Thing[];
}

const SHARED = /^(number|point|place|axis|bearing|trait|article|role|counter)$/;

const isBodyTrait = (item: Item): boolean => item.kind === 'trait' && BODY_TRAITS.includes(item.is as Trait);
const isInChain = ({ items }: Thing, { chain = [] }: Item): boolean => chain.some((one) => items.includes(one));
const mayHave = ({ isRound }: Sharing, { kind }: Thing, { role }: Item): boolean =>
  !role || SIZES[kind === 'body' ? (isRound ? 'turned' : 'flat') : kind].includes(role);
const nounAfter = ({ items }: Sharing, item: Item): Item | undefined =>
  items.find((one) => one.kind === 'feature' && one.start > item.start && one.sentence === item.sentence);

function mentionsIn(phrase: Item[], text: string): Mention[] {
  const nouns = phrase.filter(isNoun).map((head) => ({ head, before: modifiersOf(head, phrase, text) }));
  return nouns.map(({ head, before }, at) => {
    const next = nouns[at + 1];
    const end = (next?.before[0] ?? next?.head)?.start ?? Infinity;
    return { head, before, after: phrase.filter(({ start }) => start > head.start && start < end) };
  });
}

/** "In the middle is a hole" says where before it says what. */
function leadsToNoun(sharing: Sharing, item: Item, phrase: Item[]): boolean {
  const { body, subject, feature, isRound } = sharing;
  const next = phrase.find((one) => isNoun(one) && one.start > item.start);
  // "Also, 60 from the east edge, a hole".
  const isAfresh =
    sharing.held.some(({ is, sentence }) => is === 'another' && sentence === item.sentence) &&
    nounAfter(sharing, item) !== undefined;
  const isAhead = isAfresh || phrase.some((one) => one.kind === 'feature' && one.start > item.start);
  if (!isAhead || isBodyTrait(item) || speaksOf(phrase, feature)) return false;
  if (!isFigure(item)) return true;
  const isSecond = isRound && item.role === 'diameter' && has(body, 'outer', 'diameter') && next?.is !== 'boss';
  const isOfBody =
    subject === body && !isCount(item) && !isSecond && (takes(body, item, isRound) || isInChain(body, item));
  return !isOfBody && ((next ?? nounAfter(sharing, item))?.kind === 'feature' || !mayHave(sharing, body, item));
}

/** The "four" of "four Ø14" and the 四角 of 四角R10 wait for the feature that the figure stands for. */
function leadsToFigure(sharing: Sharing, item: Item, phrase: Item[]): boolean {
  const { feature } = sharing;
  if (isFigure(item) && !isCount(item) && item.role !== 'circle') return false;
  const rest = phrase.filter(({ start }) => start > item.start);
  const end = rest.findIndex(isNoun);
  const isAgain = item.kind === 'point' && feature?.items.some(({ kind }) => kind === 'point');
  if (isAgain) return has({ items: rest }, 'diameter');
  const standsForOne = (one: Item): boolean => one.role !== 'bore' && impliedBy(sharing, one, phrase) !== undefined;
  return (isCount(item) || !speaksOf(phrase, feature)) && rest.slice(0, end < 0 ? undefined : end).some(standsForOne);
}

function putWord(sharing: Sharing, item: Item, phrase: Item[]): void {
  const { body, subject, feature, held, isRound } = sharing;
  const ahead = nounAfter(sharing, item);
  const cuts = sharing.features.filter(({ kind }) => kind === 'hole' || CUTS.includes(kind));
  const isBySize = phrase.some((one) => isFigure(one) && (isRound || body.items.includes(one)));
  const isOfFirst = !feature && (!ahead || item.kind === 'point' || (item.kind === 'axis' && held.length === 0));
  // "On the centreline, drill six holes" starts a sentence about the next feature.
  const isOfNext = ahead !== undefined && feature?.items.every(({ sentence }) => sentence < item.sentence);
  const isDone =
    /^(rounding|chamfer)$/.test(feature?.kind ?? '') && !speaksOf(phrase, feature) && !/corner|East|West/.test(item.is);
  // "The other corners stay as they are".
  if (feature && phrase.some(({ kind }) => kind === 'not') && !phrase.some(isNoun) && !speaksOf(phrase, feature))
    item.isUsed = true;
  // "Make it through" is said of the one cut.
  else if (item.edition > 0 && !feature && /^(through|blind)$/.test(item.is) && cuts.length === 1 && !ahead)
    cuts[0]?.items.push(item);
  else if (item.is === 'roundEnds' && !feature && ahead?.is !== 'slot' && ahead?.is !== 'groove') body.items.push(item);
  else if (item.kind === 'bearing' && feature && !isOfNext) feature.items.push(item);
  else if (isBodyTrait(item) || (subject === body && (isBySize || isOfFirst))) body.items.push(item);
  else (feature && !isOfNext && !isDone ? feature.items : held).push(item);
}

/** "The 120 along the length" speaks again of a size, to give it its direction. */
function twinOwner(sharing: Sharing, item: Item, phrase: Item[]): Thing | undefined {
  const { subject, body, held } = sharing;
  const axis = item.axis ?? phrase.find(({ kind }) => kind === 'axis')?.is;
  const isTwin = ({ chain = [], quantity }: Item): boolean =>
    chain.length > 1 && quantity?.value === item.quantity?.value;
  const owner =
    axis && !item.role && item.chain?.length === 1
      ? [{ ...subject, items: held }, subject, sharing.feature ?? body, body].find(({ items }) => items.some(isTwin))
      : undefined;
  if (owner) item.axis = axis;
  return owner;
}

function putFigure(sharing: Sharing, item: Item, phrase: Item[]): void {
  const { body, subject, feature, features, isRound } = sharing;
  if (item.places?.[0] === 'overall' && !CUTS.includes(subject.kind) && (isRound || item.role !== 'length'))
    item.role = 'overall';
  const all = [subject, feature ?? body, body, ...features.toReversed()];
  const isSection = isRound && subject === body && mayHave(sharing, body, item);
  const thing =
    twinOwner(sharing, item, phrase) ??
    all.find((one) => isInChain(one, item) && mayHave(sharing, one, item)) ??
    (isOfMouth(sharing, item) ? feature : undefined) ??
    (isSection ? body : all.find((one) => takes(one, item, isRound)));
  // A size that has no place goes where it will be found to contradict another.
  const isDepth = item.role === 'depth';
  const rival =
    mayHave(sharing, body, item) && !(isDepth && (nounAfter(sharing, item) || has(sharing, 'wall')))
      ? isDepth || !item.role
        ? subject
        : body
      : undefined;
  ((thing ?? rival)?.items ?? sharing.held).push(item);
  if (thing === body && (item.role === 'bore' || isRound)) sharing.subject = body;
}

function readPhrase(sharing: Sharing, phrase: Item[]): void {
  const mentions = mentionsIn(phrase, sharing.text);
  for (const item of phrase) {
    const mention = mentions.find(({ head }) => head === item);
    if (mention && isBody(item)) nameBody(sharing, mention);
    else if (mention) nameFeature(sharing, kindOf(sharing, mention), mention);
    if (mention || !SHARED.test(item.kind) || mentions.some(({ before }) => before.includes(item))) continue;
    const noun = mentions.find(({ head }) => head.start > item.start)?.head;
    const implied = impliedBy(sharing, item, phrase, noun);
    if (implied) {
      const before = sharing.held.filter((one) => isCount(one) && phrase.includes(one));
      const after = phrase.filter(({ start }) => start >= item.start && start < (noun?.start ?? Infinity));
      nameFeature(sharing, implied, { head: item, before, after });
    }
    if (!implied && (leadsToNoun(sharing, item, phrase) || leadsToFigure(sharing, item, phrase)))
      sharing.held.push(item);
    else (isFigure(item) ? putFigure : putWord)(sharing, item, phrase);
  }
}

/** "Square corners" and "chamfer 10 instead" take back how the corners were. */
function takeBackCorners(sharing: Sharing, message: Item[]): void {
  const said = message.find(({ is }) => is === 'chamfer' || is === 'rounding')?.is;
  const isSquare = says(message, 'squareEnds') && !message.some(({ kind }) => kind === 'feature');
  const isInstead = said !== undefined && says(message, 'change') && !message.some(({ is }) => /East|West/.test(is));
  const gone = sharing.features.filter(
    ({ kind }) => /^(rounding|chamfer)$/.test(kind) && (isSquare || (isInstead && kind !== said)),
  );
  for (const item of gone.flatMap(({ items }) => items)) Object.assign(item, { kind: 'idle', isUsed: true });
  sharing.features = sharing.features.filter((one) => !gone.includes(one));
}

export function thingsIn(all: Item[], typed: string): Things {
  const [items, text] = [all.filter(({ kind }) => kind !== 'idle'), fold(typed)];
  const messages = [...groupsOf(items, ({ edition }) => edition).values()];
  const shape = shapeOf(messages[0] ?? [], text);
  const body: Thing = { kind: 'body', number: 0, items: [] };
  const isRound = ROUND_SHAPES.includes(shape);
  const sharing: Sharing = { items, text, isRound, body, features: [], made: 0, subject: body, held: [] };
  for (const message of messages) {
    takeBackCorners(sharing, message);
    for (const phrase of groupsOf(message, (item) => item.phrase).values()) readPhrase(sharing, phrase);
    // What found no feature after it goes to the last that can take it.
    for (const item of sharing.held.splice(0))
      (sharing.features.findLast((one) => !isFigure(item) || takes(one, item, isRound)) ?? body).items.push(item);
    Object.assign(sharing, { subject: body, feature: undefined });
  }
  return { body, shape, isRound, features: sharing.features };
}
