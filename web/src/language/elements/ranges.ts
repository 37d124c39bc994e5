// Several levels, rooms or marks said by their ends: "levels 1 to 3", "above Level 2", 二层以上, "D101 to D105".
import type { Filter } from '../../bridge/element-set.ts';
import type { Level } from '../../bridge/model.ts';
import type { Draft } from '../draft.ts';
import type { Sentence } from '../sentence.ts';
import { GRIDS, has, is, LEVELS, ROOMS, SHEETS, type Tag, type TagOf } from '../tag.ts';
import { anyOf, type Condition, claim } from './condition.ts';

type Name = TagOf<'named'>;

/** The name that ends a range which this one starts. */
export function rangeEnd(sentence: Sentence, first: Tag | undefined): Name | undefined {
  const joint = sentence.after(first);
  const isJoint =
    has(joint, 'to') ||
    /^(through|thru|up to)$/.test(joint?.key ?? '') ||
    (has(joint, 'and') && has(sentence.before(first), 'between'));
  const last = isJoint ? sentence.after(joint) : joint;
  if (
    !is(first, 'named') ||
    !is(last, 'named') ||
    first.of !== last.of ||
    !['level', 'room', 'element', 'grid'].includes(first.of)
  )
    return undefined;
  const isDashed = /^ ?[-–—~～] ?$/.test(sentence.text.slice(first.end, last.start));
  return (isJoint || isDashed) && first.ids.length > 0 && last.ids.length > 0 ? last : undefined;
}

function levelOf({ vocabulary }: Draft, tag: Name): Level | undefined {
  return tag.of === 'level' && tag.ids.length === 1 ? vocabulary.levels.find(({ id }) => id === tag.ids[0]) : undefined;
}

function byLevels(draft: Draft, tags: (Tag | undefined)[], fits: (elevation: number) => boolean): Condition {
  const ids = draft.vocabulary.levels.filter(({ elevation }) => fits(elevation)).map(({ id }) => id);
  const isItself = draft.categories.includes(LEVELS) || ids.length === 0;
  return claim(draft, tags, isItself ? { ids } : anyOf(ids.map((id) => ({ level: { id } }))), 'level');
}

function beyondLevel(draft: Draft, tag: Name, { elevation }: Level): Condition | undefined {
  const { sentence } = draft;
  const [lead, trail] = [sentence.before(tag, 'than'), sentence.after(tag)];
  const word =
    is(trail, 'comparison') && trail.follows ? trail : is(lead, 'comparison') && !lead.follows ? lead : undefined;
  if (!word || !sentence.isFree(word) || !/^[<>]/.test(word.is) || /^(over|under)$/.test(word.key)) return undefined;
  const isInclusive = word.is.endsWith('=');
  return byLevels(draft, [word, tag], (other) =>
    other === elevation ? isInclusive : other > elevation === word.is.startsWith('>'),
  );
}

/** Numbered grids and lettered ones are two series, and AA comes after Z. */
function gridsBetween({ vocabulary }: Draft, ...ends: Name[]): string[] | undefined {
  const kindOf = (name: string): string => name.replace(/\d+/g, '0').replace(/^[a-z]+$/i, 'A');
  const rank = (a: string, b: string): number =>
    (kindOf(a) === 'A' && a.length - b.length) || a.localeCompare(b, 'en', { numeric: true });
  const [low, high] = vocabulary.grids
    .filter(({ id }) => ends.some(({ ids }) => ids.includes(id)))
    .map(({ name }) => name)
    .sort(rank);
  if (!low || !high || kindOf(low) !== kindOf(high)) return undefined;
  const isOfSeries = (name: string): boolean => kindOf(name.replace(/\.\d+$/, '')) === kindOf(low);
  return vocabulary.grids
    .filter(({ name }) => isOfSeries(name) && rank(low, name) <= 0 && rank(name, high) <= 0)
    .map(({ id }) => id);
}

function between(draft: Draft, first: Name, last: Name): Condition | undefined {
  const { sentence } = draft;
  const tags = [
    ...sentence.stretch(first, last),
    ...[sentence.before(first), sentence.after(last)].filter((tag) => has(tag, 'between')),
  ];
  const [low, high] = [levelOf(draft, first)?.elevation, levelOf(draft, last)?.elevation];
  if (low !== undefined && high !== undefined)
    return byLevels(draft, tags, (other) => (other - low) * (other - high) <= 0);
  if (first.of === 'grid') {
    // "Move grid A to grid D" says where it goes.
    const isOfBoth = (first.nameAt === first.start || last.nameAt === last.start) && draft.categories.includes(GRIDS);
    const ids = isOfBoth ? gridsBetween(draft, first, last) : undefined;
    return ids && claim(draft, tags, { ids }, 'ids');
  }
  const [from = '', to = ''] = [first, last].map((tag) => sentence.text.slice(tag.nameAt ?? tag.start, tag.end));
  const isOneSeries =
    /\d$/.test(from) && from.replace(/\d+$/, '').toLowerCase() === to.replace(/\d+$/, '').toLowerCase();
  const isSubject = first.categories.some((category) => draft.categories.includes(category));
  if (first.of === 'level' || !isOneSeries || !isSubject || from.localeCompare(to, 'en', { numeric: true }) >= 0)
    return undefined;
  const field = { [ROOMS]: 'ROOM_NUMBER', [SHEETS]: 'SHEET_NUMBER' }[first.categories[0] ?? ''] ?? 'ALL_MODEL_MARK';
  const ends: Filter[] = [
    { category: first.categories[0] ?? '' },
    { field, is: '>=', value: from },
    { field, is: '<=', value: to },
  ];
  return claim(draft, tags, { and: ends }, 'ids');
}

export function conditionsByRange(draft: Draft): Condition[] {
  const { sentence } = draft;
  // In "move the desks from Level 1 to Level 2", the second level is where they go.
  const hasDestination = draft.takes('offset');
  return sentence.free('named').flatMap((tag) => {
    if (!sentence.isFree(tag)) return [];
    const [last, level] = [rangeEnd(sentence, tag), levelOf(draft, tag)];
    const isRange =
      last &&
      sentence.isFree(last) &&
      !(hasDestination && level && !/^levels|^[一二三四五六七八九十\d]+$/i.test(tag.text));
    return (isRange ? between(draft, tag, last) : level && beyondLevel(draft, tag, level)) ?? [];
  });
}
