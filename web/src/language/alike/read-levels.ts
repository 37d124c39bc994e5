// The model's levels: what a thing stands on, what it reaches, and its storeys.
import type { Json } from '../../bridge/run.ts';
import { chosenIds, levelChoices } from '../choices.ts';
import { LEVELS } from '../tag.ts';
import { countsIn } from './counts.ts';
import type { Filling } from './filling.ts';
import { type Item, isComma, isLink, isOption, isThing } from './items.ts';

function putLevel(filling: Filling, keys: string[], item: Item, ...words: (Item | undefined)[]): boolean {
  const [id, ...more] = item.ids ?? [];
  if (id && more.length === 0) return filling.put(keys, { id }, [item, ...words]);
  filling.use(...words);
  return filling.doubt(keys, [item], {
    reason: id ? 'several' : 'unknown',
    choices: levelChoices(filling.vocabulary, item.ids),
  });
}

const upwards = ({ vocabulary }: Filling): string[] =>
  vocabulary.levels.toSorted((a, b) => a.elevation - b.elevation).map(({ id }) => id);

/** The model's levels from one to another, both included. */
function levelsFrom(filling: Filling, from?: Json, to?: Json): string[] {
  const ids = upwards(filling);
  const [start = -1, end = 0] = [from, to].map((level) => ids.indexOf(chosenIds(level)[0] ?? ''));
  return start < 0 ? [] : ids.slice(start, to === undefined ? undefined : end + 1);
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

/** The word that says what a level is for. */
const leadOf = (filling: Filling, item: Item): Item | undefined =>
  filling.before(item, 'phrase').find((one) => one.key !== ':' && one.thing !== 'level' && !isLink(one, 'at', 'on'));

const isTop = (word?: Item): boolean =>
  word?.link === 'to' || word?.aspect === 'top' || word?.key === 'height' || word?.key === '高 度';

/** The beams, slab or roof that a level is said of. */
function partOf(filling: Filling, item: Item): string | undefined {
  const isInRange = [-1, 1].some(
    (step) => isTop(filling.beside(item, step)) && filling.beside(item, 2 * step)?.kind === 'level',
  );
  const noun = filling.nearest(
    item,
    (one) => one.thing && one.thing !== 'level' && !one.isDenied && one.clause === item.clause,
  );
  return !isInRange && !isLink(leadOf(filling, item), 'from') && isThing(noun, 'beam', 'slab', 'roof')
    ? noun?.thing
    : undefined;
}

function readOne(filling: Filling, item: Item): void {
  const [word, part] = [leadOf(filling, item), partOf(filling, item)];
  const isLowest = item.ids?.[0] === upwards(filling)[0];
  if (word?.parameter) putLevel(filling, [word.parameter], item, word);
  else if (isTop(word)) putLevel(filling, ['top'], item, word);
  else if (part && (filling.earlier || (!isLowest && (part !== 'slab' || filling.slot('beams')))))
    putLevel(filling, [`${part}Level`, part === 'slab' ? 'level' : 'top'], item);
  else putLevel(filling, ['level'], item, word?.aspect === 'base' ? word : undefined);
}

/** Of several levels the lowest is the base and the highest the top, and those between make storeys. */
function readSpan(filling: Filling, items: Item[]): void {
  const ids = upwards(filling);
  const placeOf = (item: Item): number => ids.indexOf(item.ids?.[0] ?? '');
  const [low, high] = [Math.min(...items.map(placeOf)), Math.max(...items.map(placeOf))];
  const atTop = items.filter((item) => placeOf(item) === high);
  const slabs = new Set(
    items
      .filter((item) => partOf(filling, item) === 'slab' || (item.isPlural && !isTop(leadOf(filling, item))))
      .map(placeOf),
  );
  // A storey stands on its level, so "on Levels 1, 2 and 3" reaches the one above.
  const isListed = (item: Item): boolean =>
    filling.beside(item, -2)?.kind === 'level' &&
    (isComma(filling.beside(item, -1)) || isLink(filling.beside(item, -1), 'and'));
  const isRepeated =
    items.length > 2 ||
    filling.items.some((one) => isOption(one, 'split') || (one.thing === 'level' && !!one.count)) ||
    countsIn(filling).some(({ thing }) => thing === 'level');
  const isStoreyed = atTop.every(
    (item) =>
      !isTop(leadOf(filling, item)) &&
      (filling.slot('beams')
        ? isListed(item) && isRepeated && !partOf(filling, items[0] as Item)
        : partOf(filling, item) !== 'roof'),
  );
  const top = isStoreyed && new Set(items.map(placeOf)).size > high - low && ids[high + 1] ? high + 1 : high;
  if (!filling.slot('top')) return void putLevel(filling, ['level'], items[0] as Item);
  filling.put(['level'], { id: ids[low] ?? '' }, items);
  filling.put(['top'], { id: ids[top] ?? '' }, []);
  // "Walls from Level 1 to Level 3" are in one lift, unless the words say more.
  const range = atTop.find((item) => isTop(leadOf(filling, item)));
  const noun = range && filling.before(range, 'clause').find(({ thing }) => thing && thing !== 'level');
  const isSplit =
    filling.value('split') !== undefined ||
    filling.items.some(({ thing, link }) => thing === 'level' && link === 'each');
  if (isThing(noun, 'wall', 'column') && !isSplit && items.length > 2) filling.imply('split', 'no');
  const between = items.filter((item) => placeOf(item) > low && placeOf(item) < top);
  const [only] = slabs;
  const isOnePart =
    between.length > 0 &&
    between.every((item) => partOf(filling, item) && placeOf(item) === placeOf(between[0] as Item)) &&
    slabs.size < 2;
  if (isOnePart) for (const item of between) putLevel(filling, [`${partOf(filling, item)}Level`], item);
  else if (between.length > 0) filling.put(['storeys'], top - low, []);
  else if (
    slabs.size === 1 &&
    !filling.items.some((one) => isOption(one, 'split')) &&
    only === (filling.slot('beams') ? low : top)
  )
    filling.put(['slabLevel'], { id: ids[only] ?? '' }, []);
}

export function readLevels(filling: Filling): void {
  const all = filling.free(({ kind }) => kind === 'level');
  const [every] = filling.free(({ thing, link }) => thing === 'level' && link === 'each');
  if (every && all.length === 0 && !filling.slot('level'))
    filling.put(['levels'], { filter: { category: LEVELS } }, [every]);
  const isUpTo = all.length === 2 && all.some((item) => filling.beside(item, -1)?.aspect === 'top');
  if (filling.slot('levels') && (!filling.slot('level') || (all.length > 1 && !isUpTo))) {
    if (filling.slot('level')) putLevel(filling, ['level'], all.shift() as Item);
    readLevelSet(filling, all);
  } else if (
    new Set(all.map(({ ids }) => String(ids))).size > 1 &&
    all.every((item) => item.ids?.length === 1 && !leadOf(filling, item)?.parameter)
  )
    readSpan(filling, all);
  else for (const item of all) if (filling.isFree(item)) readOne(filling, item);

  for (const { item, value } of countsIn(filling).filter(({ thing, item }) => thing === 'level' && !item.shape)) {
    if (value === 1) filling.use(item);
    else filling.put(['storeys', ...(filling.slot('storeyHeight') ? ['count'] : [])], value, [item]);
  }
}

/** The top is where the beams or the roof are, or so many storeys up. */
export function topOf(filling: Filling): void {
  if (filling.value('top') || filling.value('height')) return;
  const storeys = filling.number('storeys');
  const id = storeys > 1 ? levelsFrom(filling, filling.value('level'))[storeys] : undefined;
  if (id) filling.imply('top', { id }, 'model');
  else if (!(storeys > 1))
    filling.imply(
      'top',
      filling.value('beamLevel') ?? filling.value('roofLevel') ?? (filling.slot('beams') && filling.value('slabLevel')),
      'rule',
    );
}
