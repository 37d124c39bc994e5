// Whether a request describes a part. Slabs, columns, openings and questions are for other readers.
import { keyOf } from '../../words/tokens.ts';
import type { Vocabulary } from '../reading.ts';
import { isAboutExisting } from '../talk.ts';
import { isBody } from './asides.ts';
import { figuresOf, type Item, isCount, isFigure } from './figures.ts';

const QUESTION = /^\s*(?:is|are|does|do|did|was|were|will|would(?! you| like)|should|has|have)\b/i;

const SHAPES = /^(round|rectangular|square|triangular|hexagonal|hollow|truncated|stepped)$/;

const isForeign = ({ was, is, isTalk }: Item): boolean => was === 'foreign' && is !== 'verb' && !isTalk;

function namesType(text: string, { types }: Vocabulary): boolean {
  const key = ` ${keyOf(text)} `;
  return types.some(
    ({ name }) =>
      /\p{L}{3}.*\d|\p{L}{3} \p{L}{3}/u.test(name) && key.includes(` ${keyOf(name)} `) && !/plate|板/i.test(name),
  );
}

/** It starts with a question or an order to do something else: "move the plate". */
function isOtherWork(items: Item[], text: string): boolean {
  const first = items.find(({ kind, was }) => was ?? !/^(idle|pause|article)$/.test(kind));
  const sizes = items.filter((item) => isFigure(item) && !isCount(item));
  const verbs = items.filter(({ was, is, isTalk }) => was === 'foreign' && is === 'verb' && !isTalk);
  const isChange =
    items.some(({ is }) => is === 'change') && sizes.length < 2 && !items.some(({ kind }) => kind === 'article');
  const isLed = first !== undefined && verbs.includes(first) && !first.isName && items[0]?.kind !== 'article';
  return (
    QUESTION.test(text) ||
    isAboutExisting(text) ||
    /\bselected\b|选中/.test(text) ||
    isChange ||
    isLed ||
    (verbs.length > 0 && sizes.length < 4 && !items.some(({ kind }) => kind === 'feature'))
  );
}

/** An element is what it is about: "a block wall", "a hole in the floor", "eight chairs in a ring". */
function isOfElement(items: Item[], text: string): boolean {
  const solid = items.filter(({ kind, was }) => kind !== 'idle' || was);
  const sizes = items.filter((item) => isFigure(item) && !isCount(item));
  const feature = items.find(({ kind, is }) => kind === 'feature' && is !== 'window');
  const isStrong = items.some(
    (item) => (item.kind === 'body' && sizes.length > 1) || (isBody(item) && feature && sizes.length > 3),
  );
  return solid.some((item, at) => {
    const [before, next] = [solid[at - 1], solid[at + 1]];
    const touches = (one?: Item, other?: Item): boolean => /^[ -]?$/.test(text.slice(one?.end, other?.start));
    const isWall = item.is === 'wall' && item.kind === 'role';
    const isHead =
      isBody(before) &&
      touches(before, item) &&
      !(isBody(next) && touches(item, next)) &&
      (isForeign(item) || item.is === 'window' || (before.is === 'block' && /^wall/.test(text.slice(item.start))));
    const isModifier = item.isName
      ? next?.isName || isBody(next)
      : touches(item, next) &&
        (isBody(next) || next?.kind === 'feature' || next?.was === 'unknown' || next?.is === 'top');
    // "A ceiling rose plate", "a cabinet door that is 18 thick".
    const isInName = touches(item, next) && next?.isName === true;
    const isFirst = !items.some((one) => one.start < item.start && (isBody(one) || one.kind === 'feature'));
    // After a whole body and its feature, an element is only what the part is for.
    const isLate = feature !== undefined && item.start > feature.start && sizes.length > 3;
    return (
      isHead ||
      ((isForeign(item) || isWall) &&
        !isModifier &&
        !isInName &&
        !isLate &&
        !item.isPurpose &&
        (!isStrong || (isFirst && !feature)))
    );
  });
}

/** Anything may be called anything: "a hearth stone, 1200 x 500, notched in its north edge". */
function mayBePart(items: Item[]): boolean {
  const sizes = items.filter((item) => isFigure(item) && !isCount(item));
  const hasFeature = items.some(({ kind, is, isTalk }) => kind === 'feature' && is !== 'boss' && !isTalk);
  const isTurned = figuresOf(items, 'outer', 'bore').length > 0 || figuresOf(items, 'diameter').length > 1;
  const isPlanned = sizes.some(
    ({ chain = [], role }) => chain.length > 1 || /^(side|diameter|length)$/.test(role ?? ''),
  );
  const isDescribed =
    sizes.length > 0 || items.some(({ kind, was, is }) => kind === 'trait' || was === 'aside' || is === 'cone');
  return (
    (isDescribed && items.some(({ kind }) => kind === 'body')) ||
    isTurned ||
    (hasFeature && (isPlanned || items.some(isBody)))
  );
}

/** `sure` takes the request at once, and `likely` only where no other reader makes sense of it. */
export function claimOf(items: Item[], text: string, vocabulary: Vocabulary): 'sure' | 'likely' | undefined {
  if (isOtherWork(items, text) || isOfElement(items, text.toLowerCase()) || namesType(text, vocabulary))
    return undefined;
  return describesPart(items, text) ? 'sure' : mayBePart(items) ? 'likely' : undefined;
}

function describesPart(items: Item[], text: string): boolean {
  const noun = items.find(isBody);
  const count = (kind: Item['kind']): number => items.filter((item) => item.kind === kind).length;
  const unknown = items.filter(({ was, isTalk, isName }) => was === 'unknown' && !isTalk && !isName).length;
  const sizes = items.filter((item) => isFigure(item) && !isCount(item));
  const has = (...roles: Item['role'][]): boolean => figuresOf(items, ...roles).length > 0;
  const hasFeature =
    items.some(
      ({ kind, is }, at) =>
        kind === 'feature' &&
        is !== 'window' &&
        !items.slice(Math.max(at - 2, 0), at).some((one) => one.kind === 'not'),
    ) ||
    has('thread', 'chamfer', 'bore') ||
    (has('wall') && has('depth') && noun !== undefined) ||
    (has('diameter') && items.some(({ is }) => is === 'through')) ||
    (has('radius') && items.some(({ is }) => is === 'corners'));
  const isTurned = has('diameter', 'outer', 'radius', 'bore');
  const isSolid =
    sizes.some(({ chain }) => chain?.length === 3) ||
    new Set(sizes.map(({ role }) => role).filter((role) => role !== 'pitch' && role !== 'gauge')).size > 2 ||
    (sizes.length > 2 && has('thickness', 'height'));
  const isTapered = has('diameter') && has('height') && items.some(({ is }) => is === 'truncated');
  // A run from one point or level to another is a pipe's or a column's.
  const levels = new Set(items.flatMap(({ kind, ids }) => (kind === 'level' ? String(ids) : [])));
  if (levels.size > 1 || (count('point') > 1 && !hasFeature && noun?.kind !== 'body')) return false;
  if (has('wall') && !isTurned && noun?.is !== 'tube' && !hasFeature && !has('floor')) return false;
  const isWanted = items.some(({ kind, is }) => /^(wish|change|another)$/.test(is) || kind === 'article');
  const isShaped =
    items.some(({ kind, is, was }) => was === 'aside' || (kind === 'trait' && SHAPES.test(is))) ||
    /\bsolid\b|实心/i.test(text);
  // "A boss on a part" is for the tool that adds one.
  const isFeatured =
    hasFeature &&
    !items.some(({ kind, start }) => kind === 'feature' && sizes.length === 0 && start < (noun?.start ?? 0));
  if (count('body') > 0) {
    return sizes.length > 0 || count('point') > 2
      ? unknown <= 2 * sizes.length || hasFeature
      : isWanted && (isFeatured || (unknown <= Number(isShaped) && (isShaped || noun?.is !== 'ring')));
  }
  // With its sizes still to be asked, it is a part by its features, its shape or its material.
  if (
    noun &&
    !/^(tube|shaft|rod)$/.test(noun.is) &&
    ((isFeatured && (isWanted || sizes.length > 0)) || (isShaped && unknown <= 1 && isWanted))
  )
    return true;
  // Any word will do for the noun, where the sizes and a feature show what it is.
  if (!noun && isTapered) return true;
  if (!noun)
    return hasFeature
      ? sizes.length > 2 && !/\bc\d+-[a-z]/i.test(text)
      : (isSolid || (isTurned && has('thickness', 'height'))) &&
          count('point') < 2 &&
          unknown === 0 &&
          items.some(({ isName, isTalk, was }) => (isName || isTalk) && was === 'unknown');
  // A pipe of the building has a size and a length, and nobody says its wall.
  if (noun.is === 'tube')
    return (
      isSolid ||
      (has('wall') && has('height', 'length')) ||
      (isTurned && sizes.some(({ role, chain }) => role === 'wall' || role === 'bore' || chain?.length === 2))
    );
  if (/^(rod|shaft|ring)$/.test(noun.is))
    return (isTurned || hasFeature) && sizes.length > 1 && sizes.some(({ role, sign }) => role !== 'diameter' || sign);
  const isSaid =
    hasFeature ||
    isTurned ||
    has('flats') ||
    (unknown === 0 && noun.is !== 'plate') ||
    items.some(({ was }) => was === 'aside');
  return isSolid || (isSaid && (sizes.length > 1 || has('side') || (isTurned && noun.is === 'block')));
}
