// What is set out along one line: a wall, a row of columns, a ring.
import { countsIn, isOuterPair } from './counts.ts';
import type { Filling } from './filling.ts';
import { amountOf, type Item, isLink, isOption, isThing, OPENINGS } from './items.ts';
import { isMainFurniture } from './read-types.ts';

const ANGLES = { east: 0, north: 90, west: 180, south: 270 };

function readDirection(filling: Filling): void {
  const words = filling.free(({ axis }) => axis === 'x' || axis === 'y');
  // With both ends given, the direction only says so again.
  if (filling.value('end')) filling.use(...words);
  const named = words.filter(({ side }) => side);
  for (const word of (named.length > 0 ? named : words).filter((one) => filling.isFree(one)))
    filling.put(['direction'], word.side ?? (word.axis === 'y' ? 'north' : 'east'), [word]);
  filling.use(...words.filter(({ axis }) => named.some((one) => one.axis === axis)));
}

/** The count of the sequence's own members. */
export function readCount(filling: Filling, ...things: string[]): void {
  const counts = countsIn(filling).filter(({ item, value }) => !item.shape && value > 1 && !isOuterPair(filling, item));
  for (const { item, value, thing } of counts) {
    const isOwn = thing === undefined || things.includes(thing) || isMainFurniture(filling, thing);
    const isTheRest = value === filling.number('count') - 1 && isLink(filling.beside(item, -1), 'other');
    // "One at each end, and six more between them".
    const isBetween = filling.value('end') && /^ (?:more|others)\b/.test(filling.text.slice(item.end));
    if (isTheRest) filling.use(item);
    else if (isBetween) filling.put(['count'], value + 2, [item]);
    else if (thing === 'bay' && filling.slot('spacing')) filling.put(['count'], value + 1, [item]);
    else if (isOwn) filling.put(['count'], value, [item]);
  }
}

export function readRow(filling: Filling): void {
  readCount(filling, 'column');
  readDirection(filling);
  for (const item of filling.lengths('spacing', undefined).filter(({ shape }) => shape !== 'product')) {
    const lengths = filling.lengthsOf(item);
    const isWhole = !item.label && /\b(?:over|across|along|for) (?:a )?$|排到$/.test(filling.text.slice(0, item.start));
    if (isWhole) item.label = { ...item, aspect: 'overall' };
    else if (lengths.every((length) => length === lengths[0])) filling.putLength(['spacing'], item);
    else filling.putList('spacings', lengths, [item]);
    if (item.shape && !filling.isFree(item)) filling.put(['count'], lengths.length + 1, []);
  }
  for (const item of filling.lengths('gap')) if (!item.shape) filling.putLength(['gap'], item);
  for (const item of filling.lengths('overall', 'length').filter(({ shape }) => !shape)) {
    const [whole = 0] = filling.lengthsOf(item);
    const [spacing, count] = [whole / (filling.number('count') - 1), whole / filling.number('spacing') + 1];
    if (Number.isFinite(spacing)) filling.put(['spacing'], spacing, [item]);
    else if (Number.isInteger(count)) filling.put(['count'], count, [item]);
  }
  // Between two points, a spacing gives the count.
  const [start, end] = ['origin', 'end'].map((key) => filling.value(key) as [number, number] | undefined);
  const gaps = start && end ? Math.hypot(end[0] - start[0], end[1] - start[1]) / filling.number('spacing') : Number.NaN;
  if (Math.abs(gaps - Math.round(gaps)) < 1e-4 && filling.put(['count'], Math.round(gaps) + 1, []))
    delete filling.arguments.spacing;
}

export function readRing(filling: Filling): void {
  readCount(filling, 'column', 'ring');
  const isFromCentre = (item: Item): boolean =>
    filling
      .around(item, 'clause')
      .some((one) => isOption(one, 'placing', 'middle') || one.link === 'point' || /^cent/.test(one.key)) &&
    (item.label?.aspect === 'offset' || filling.after(item, 'clause').some((one) => isLink(one, 'from')));
  for (const item of filling
    .lengths('radius', 'diameter', 'offset', 'spacing', undefined)
    .filter(({ shape }) => !shape)) {
    const isAcross =
      item.label?.aspect === 'diameter' || filling.around(item, 'clause').some(({ link }) => link === 'opposite');
    const aspect = isAcross ? 'diameter' : isFromCentre(item) ? 'radius' : item.label?.aspect;
    const isOfCircle = aspect === undefined && filling.beside(item, 1)?.thing === 'ring';
    if (aspect === 'radius' || aspect === 'diameter') filling.putLength([aspect], item);
    // A 10 m circle is 10 m across.
    else if (isOfCircle) filling.put(['diameter'], filling.lengthsOf(item)[0] ?? 0, [item], 'rule');
  }
  for (const item of filling.free(({ kind }) => kind === 'angle')) {
    const count = 360 / amountOf(item);
    const isStep = item.label?.aspect === 'spacing' || isLink(filling.beside(item, -1), 'each');
    const isOfFirst = filling
      .around(item, 'clause')
      .some((one) => isLink(one, 'first', 'start', 'from') || one.aspect === 'offset');
    if (isStep && Number.isInteger(count)) filling.put(['count'], count, [item]);
    else if (!isStep && isOfFirst) filling.put(['startAngle'], amountOf(item), [item]);
  }
  const ways = filling.free(({ side, axis }) => side || axis === 'x' || axis === 'y');
  const isAllRound = new Set(ways.map(({ side, axis }) => side ?? axis)).size > 1 && filling.number('count') % 2 === 0;
  const angles = ways.map(({ side, axis }) => ANGLES[side ?? (axis === 'x' ? 'east' : 'north')]);
  const step = 360 / filling.number('count');
  const [first = 0] = angles;
  if (filling.value('startAngle') !== undefined) filling.use(...ways.filter((_, at) => angles[at] === 0));
  else if (ways.length > 0 && (!isAllRound || angles.every((angle) => (angle - first) % step === 0)))
    filling.put(['startAngle'], first, isAllRound ? ways : ways.slice(0, 1));
}

/** The length of a wall is the one that is said to be long, or stands by its noun. */
export function readWall(filling: Filling): void {
  const isOfWall = (item: Item): boolean => {
    const noun = filling.nearest(item, (one) => isThing(one, 'wall', ...OPENINGS));
    const isDistance = filling.beside(item, 1)?.link === 'from' && filling.beside(item, 2)?.kind !== 'point';
    return item.label
      ? !item.shape
      : !item.shape && !isDistance && (noun?.thing === 'wall' || !!filling.beside(item, 1)?.axis);
  };
  const lengths = filling.lengths('length', 'overall', undefined).filter(isOfWall);
  const [length] = lengths.sort((a, b) => Number(!a.label) - Number(!b.label) || amountOf(b) - amountOf(a));
  if (length && !filling.value('end')) filling.putLength(['length'], length);
  // "A wall 12 x 3 m".
  for (const item of filling.lengths('size', undefined).filter(({ shape }) => shape === 'product' && !length))
    if (filling.nearest(item, ({ thing }) => thing)?.thing === 'wall' && filling.putLength(['length'], item))
      filling.putLength(['height'], item, 1);
  readDirection(filling);
}

/** In mm; NaN where it is not known. */
export function wallLengthOf(filling: Filling): number {
  const [start, end] = ['start', 'end'].map((key) => filling.value(key) as [number, number] | undefined);
  return start && end ? Math.hypot(end[0] - start[0], end[1] - start[1]) : filling.number('length');
}
