// Whether a request describes a part. Slabs, columns, openings and questions are for other readers.
import { keyOf } from '../../words/tokens.ts';
import type { Vocabulary } from '../reading.ts';
import { isBody } from './asides.ts';
import { type Item, isCount, isFigure } from './figures.ts';
import { figuresOf } from './things.ts';

const QUESTION = /^\s*(?:is|are|does|do|did|was|were|will|would(?! you| like)|should|has|have)\b/i;

/** Before the asides are settled: "a block wall" and 钢板墙 are walls. */
export function namesElement(items: Item[], text: string, { types }: Vocabulary): boolean {
  const at = items.findIndex(isBody);
  const after = items.slice(at + 1).find((item) => !isBody(item));
  const isModifier =
    at >= 0 &&
    ((after?.kind === 'foreign' && after.is === '') ||
      (after?.kind === 'role' && after.is === 'wall' && items[at]?.is === 'block') ||
      (after?.is === 'window' && after.kind === 'feature'));
  const key = ` ${keyOf(text)} `;
  const isType = types.some(
    ({ name }) =>
      /\p{L}{3}.*\d|\p{L}{3} \p{L}{3}/u.test(name) && key.includes(` ${keyOf(name)} `) && !/plate|板/i.test(name),
  );
  return isModifier || isType || QUESTION.test(text);
}

export function describesPart(items: Item[]): boolean {
  const noun = items.find(isBody);
  const count = (...kinds: Item['kind'][]): number => items.filter(({ kind }) => kinds.includes(kind)).length;
  const sizes = items.filter((item) => isFigure(item) && !isCount(item));
  const hasFeature = items.some(({ kind, is }) => kind === 'feature' && is !== 'window');
  const isSolid = sizes.some(({ chain }) => chain?.length === 3) || new Set(sizes.map(({ role }) => role)).size > 2;
  const isTurned = figuresOf(items, 'diameter', 'outer', 'radius', 'bore').length > 0;
  const first = items.find(
    ({ kind }) => kind === 'foreign' || kind === 'feature' || kind === 'body' || kind === 'everyday',
  );
  const isOfOthers = items.some(
    ({ kind, is, role }) =>
      (kind === 'foreign' && (is === 'verb' || noun?.kind !== 'body' || sizes.length < 2)) ||
      ((role === 'wall' || is === 'wall') && !isTurned && noun?.is !== 'tube'),
  );
  // A run from one point or level to another is a pipe's or a column's.
  const isRun =
    count('level') > 1 ||
    (count('point') > 1 && !hasFeature && !isTurned && noun?.kind !== 'body') ||
    (count('point') > 1 && noun?.kind === 'everyday' && !hasFeature);
  const isChange =
    items.some(({ is, kind }) => kind === 'trait' && is === 'change') &&
    sizes.length < 2 &&
    !items.some(({ kind }) => kind === 'article');
  if (isOfOthers || isRun || isChange || first?.kind === 'foreign' || count('unknown') > 2 + sizes.length) return false;
  if (!noun) return isSolid && hasFeature && count('unknown') === 0;
  if (items.some(({ kind }) => kind === 'body')) {
    const isWanted = items.some(
      ({ kind, is }) => is === 'wish' || is === 'change' || is === 'another' || kind === 'article',
    );
    return sizes.length > 0 || count('point') > 2
      ? count('unknown') <= sizes.length || hasFeature
      : isWanted && count('unknown') === 0 && (hasFeature || noun.is !== 'ring');
  }
  // A pipe of the building has a size and a length, and nobody says its wall.
  if (noun.is === 'tube')
    return (
      isSolid ||
      (isTurned && sizes.some(({ role, chain }) => role === 'wall' || role === 'bore' || chain?.length === 2))
    );
  if (/^(rod|shaft|ring)$/.test(noun.is))
    return isTurned && sizes.length > 1 && sizes.some(({ role, sign }) => role !== 'diameter' || sign);
  return (
    isSolid ||
    (sizes.length > 1 &&
      (hasFeature ||
        isTurned ||
        figuresOf(items, 'flats').length > 0 ||
        (count('unknown') === 0 && !/^(plate)$/.test(noun.is)) ||
        items.some(({ kind }) => kind === 'aside')))
  );
}
