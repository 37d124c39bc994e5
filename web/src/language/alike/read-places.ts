// Where: points and the corners that they are, levels and what stands on each, and directions.
import type { Json } from '../../bridge/run.ts';
import { chosenIds, levelChoices } from '../choices.ts';
import { LEVELS } from '../tag.ts';
import type { Filling } from './filling.ts';
import type { Item } from './items.ts';
import { partnerOf } from './ways.ts';

const ANGLES = { east: 0, north: 90, west: 180, south: 270 };

/** The whole's size each way, where the values give it. */
function extentOf(filling: Filling): number[] | undefined {
  const sizes = ['X', 'Y'].map((way) => {
    const bays = filling.value(`bays${way}`) ?? Number(filling.value(`count${way}`)) - 1;
    return Number(filling.value(`size${way}`) ?? Number(filling.value(`spacing${way}`)) * Number(bays));
  });
  return sizes.every(Number.isFinite) ? sizes : undefined;
}

function readPoint(filling: Filling, item: Item): void {
  const [x = 0, y = 0] = item.point ?? [];
  const lead = filling.before(item, 'clause');
  const near = [
    ...lead.slice(
      0,
      Math.min(
        ...[lead.findIndex(({ kind }) => kind === 'point' || kind === 'length'), lead.length].filter((at) => at >= 0),
      ),
    ),
    ...filling.after(item, 'phrase').slice(0, 2),
  ];
  const corner = near.find(({ anchor, option }) => anchor && !option);
  const middle = near.some(({ link }) => link === 'first')
    ? undefined
    : near.find(({ anchor, option }) => anchor && option);
  const word = corner ?? middle;
  const [east, north] = word?.anchor ?? [0, 0];
  if (!corner && filling.put(['centre'], [x, y], [item, middle])) return;
  if (lead[0]?.link === 'to' || lead[0]?.link === 'end') filling.put(['end', 'corner'], [x, y], [item, word]);
  else if (east === 0 && north === 0) filling.put(['origin', 'start'], [x, y], [item, word]);
  else {
    const [width, depth] = extentOf(filling) ?? [];
    if (width === undefined || depth === undefined) filling.doubt(['origin'], [word, item], { reason: 'unknown' });
    else filling.put(['origin'], [x - east * width, y - north * depth], [item, word], 'rule');
  }
}

export function readPoints(filling: Filling): void {
  const items = filling.free(({ kind }) => kind === 'point');
  const points = items.map(({ point = [] }) => point);
  const [first = [], second = []] = points;
  const isClosed = points.length > 3 && String(first) === String(points.at(-1));
  if (points.length === 2 && filling.slot('corner')) {
    const corners = filling.items.filter(({ anchor, option }) => anchor && !option);
    filling.put(
      ['origin'],
      first.map((part, at) => Math.min(part, second[at] ?? 0)),
      items,
    );
    filling.put(
      ['corner'],
      first.map((part, at) => Math.max(part, second[at] ?? 0)),
      corners,
    );
  } else if (points.length === 2 && filling.slot('end')) {
    filling.put(['start', 'origin'], first, items);
    filling.put(['end'], second, []);
  } else if (points.length >= Math.max(filling.slot('outline')?.min ?? 2, 2))
    filling.put(
      ['outline'],
      isClosed && filling.slot('outline')?.name === 'outline' ? points.slice(0, -1) : points,
      items,
    );
  else if (items.length === 1) readPoint(filling, items[0] as Item);
}

/** "15 m long, going east" gives a wall's end, and a length between two ends must be theirs. */
export function readRun(filling: Filling): void {
  const [length, ...others] = filling.free(({ kind, shape }) => kind === 'length' && !shape);
  const [way] = filling.free(({ axis, side, link }) => axis === 'x' || axis === 'y' || (side && !link));
  const [start, end] = ['start', 'end'].map((key) => filling.value(key) as [number, number] | undefined);
  if (!length || others.length > 0 || !start) return;
  const [mm = 0] = filling.lengthsOf(length);
  const step = way?.side === 'west' || way?.side === 'south' ? -mm : mm;
  if (end && Math.abs(Math.hypot(end[0] - start[0], end[1] - start[1]) - mm) < 1) filling.use(length);
  else if (!end && way)
    filling.put(
      ['end'],
      way.axis === 'x' || way.side === 'east' || way.side === 'west'
        ? [start[0] + step, start[1]]
        : [start[0], start[1] + step],
      [length, way],
    );
}

export function readDirections(filling: Filling): void {
  for (const item of filling.free(({ axis, thing }) => axis && !thing)) {
    const { side, axis = '' } = item;
    const phrase = filling.around(item, 'phrase');
    const isFirst = phrase.some(({ link }) => link === 'first' || link === 'point');
    if (phrase.some(({ thing }) => thing === 'beam') && filling.put(['beamsAlong'], axis, [item])) continue;
    if (filling.slot('direction'))
      filling.put(['direction'], side ?? (axis === 'y' ? 'north' : axis === 'both' ? '' : 'east'), [item]);
    else if (side && isFirst && filling.slot('startAngle')) filling.put(['startAngle'], ANGLES[side], [item]);
    else if (
      side !== 'west' &&
      side !== 'south' &&
      filling.slot('runs') &&
      !phrase.some(({ kind }) => kind === 'length')
    )
      filling.put(['runs'], axis, [item]);
  }
  for (const item of filling.free(({ side, link }) => side && !link))
    filling.put(['startAngle'], ANGLES[item.side ?? 'east'], [item]);
}

function putLevel(filling: Filling, keys: string[], item: Item, ...words: (Item | undefined)[]): boolean {
  const [id, ...more] = item.ids ?? [];
  if (id && more.length === 0) return filling.put(keys, { id }, [item, ...words]);
  filling.use(...words);
  return filling.doubt(keys, [item], {
    reason: id ? 'several' : 'unknown',
    choices: levelChoices(filling.vocabulary, item.ids),
  });
}

/** The model's levels from one to another, both included. */
function levelsFrom({ vocabulary }: Filling, from?: Json, to?: Json): string[] {
  const ids = vocabulary.levels.toSorted((a, b) => a.elevation - b.elevation).map(({ id }) => id);
  const [start, end] = [from, to].map((level) => ids.indexOf(chosenIds(level)[0] ?? ''));
  return start === undefined || start < 0 ? [] : ids.slice(start, to === undefined ? undefined : (end ?? 0) + 1);
}

function readLevelSet(filling: Filling, items: Item[]): void {
  const ids = items.flatMap((item, at) =>
    filling.beside(item, -1)?.link === 'to' && items[at - 1] === filling.beside(item, -2)
      ? levelsFrom(filling, { id: items[at - 1]?.ids?.[0] ?? '' }, { id: item.ids?.[0] ?? '' })
      : (item.ids ?? []),
  );
  if (items.length > 0 && items.every((item) => item.ids?.length === 1))
    filling.put(['levels'], { ids: [...new Set(ids)] }, items);
}

export function readLevels(filling: Filling): void {
  const all = filling.free(({ kind }) => kind === 'level');
  const isOnto =
    filling.slot('levels') &&
    (!filling.slot('level') ||
      all.length > 2 ||
      (all.length === 2 && !all.some((item) => filling.beside(item, -1)?.aspect === 'top')));
  const items = isOnto ? all.slice(0, Number(Boolean(filling.slot('level')))) : all;
  const [every] = filling.free(({ thing, link }) => thing === 'level' && link === 'each');
  if (every && all.length === 0 && !filling.slot('level'))
    filling.put(['levels'], { filter: { category: LEVELS } }, [every]);
  if (isOnto) readLevelSet(filling, all.slice(items.length));
  const listed = items.filter(
    (item) =>
      item.isPlural &&
      filling
        .before(item)
        .find(({ thing }) => thing && thing !== 'level')
        ?.thing?.match(/slab|beam/),
  );
  for (const item of items.filter((one) => listed.length < 2 || !listed.includes(one))) {
    const lead = filling
      .before(item, 'phrase')
      .filter(({ key, thing, link }) => key !== ':' && thing !== 'level' && link !== 'at' && link !== 'on');
    const [word, next] = [lead[0], filling.beside(item, 1)];
    const isPart = ({ thing }: Item): boolean => ['beam', 'slab', 'roof'].includes(thing ?? '');
    const part = partnerOf(item, filling.around(item, 'phrase'), isPart, ({ kind }) => kind === 'level');
    const isWhole =
      items.length === 1 &&
      !filling.earlier &&
      filling
        .around(item, 'clause')
        .some(({ thing }) => ['column', 'frame', 'wall', 'shell', 'room'].includes(thing ?? ''));
    const isLowest = levelsFrom(filling, { id: item.ids?.[0] ?? '' }).length === filling.vocabulary.levels.length;
    const top = lead.find(({ aspect }) => aspect === 'top');
    if (word?.link === 'above' || next?.link === 'above' || (filling.slot('above') && word?.link === 'from'))
      putLevel(filling, ['above'], item, word?.link === 'above' ? word : next);
    else if (word?.link === 'below' || next?.link === 'below')
      putLevel(filling, ['below'], item, word?.link === 'below' ? word : next);
    else if (word?.parameter) putLevel(filling, [word.parameter], item, word);
    else if (word?.link === 'to' || word?.aspect === 'top')
      putLevel(
        filling,
        ['top'],
        item,
        top,
        lead.find(({ aspect }) => aspect === 'height'),
      );
    else if (
      part &&
      word?.link !== 'from' &&
      !(next?.link === 'to' && filling.beside(item, 2)?.kind === 'level') &&
      !(isWhole && isLowest)
    )
      putLevel(filling, [`${part.thing}Level`, part.thing === 'slab' ? 'level' : 'top'], item);
    else if (word?.aspect === 'height' && filling.isFree(word)) putLevel(filling, ['top'], item, word);
    else putLevel(filling, ['level'], item, word?.aspect === 'base' ? word : undefined);
  }
  const storeys = levelsFrom(filling, filling.value('level'), filling.value('top'));
  const built = filling.slot('beams') ? storeys.slice(1) : storeys.slice(0, -1);
  const ids = listed.flatMap((item) => item.ids ?? []);
  if (
    listed.length > 1 &&
    ids[0] === built[0] &&
    ids.at(-1) === built.at(-1) &&
    (ids.length === built.length || filling.beside(listed[1] as Item, -1)?.link === 'to')
  )
    filling.put(['split'], 'yes', listed);
}

/** The top is where the beams or the roof are, or so many storeys up. */
export function topOf(filling: Filling): void {
  if (filling.value('top') || filling.value('height')) return;
  const storeys = Number(filling.value('storeys'));
  const id = storeys > 1 ? levelsFrom(filling, filling.value('level'))[storeys] : undefined;
  if (id) filling.imply('top', { id }, 'model');
  else if (!(storeys > 1)) filling.imply('top', filling.value('beamLevel') ?? filling.value('roofLevel'), 'rule');
}
