// What a request is about: a category, things that it names, or the selection.
import { keyOf } from '../../words/tokens.ts';
import type { Draft, Present } from '../draft.ts';
import { fieldIn, fieldWordsOf } from '../filling/fields.ts';
import { isTypeName, typesFitting } from '../filling/types.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, LEVELS, ROOMS, type Tag, type TagOf, VIEWS } from '../tag.ts';
import { paperIn } from './by-view.ts';

export interface Subject {
  nouns: TagOf<'category'>[];
  /** Levels, rooms, grids or elements that are themselves meant, rather than a place to look in. */
  named: TagOf<'named'>[];
  /** The words that point at the selection or at the last result. */
  pointer?: Tag;
  categories: string[];
}

/** 门窗 and 梁柱 are lists with no joint. */
function isPair(first?: Tag, second?: Tag): boolean {
  return first?.text.length === 1 && second?.text.length === 1 && first.end === second.start;
}

/** The first tag and those listed with it: "doors, windows and walls". */
function listed<Kind extends Tag>(sentence: Sentence, tags: Kind[]): Kind[] {
  const end = tags.findIndex((tag, at) => {
    const previous = tags[at - 1];
    return (
      previous &&
      (sentence.before(tag, 'and', 'or', 'pause', 'all', 'a') !== previous ||
        (sentence.before(tag) === previous && !isPair(previous, tag)))
    );
  });
  const list = end < 0 ? tags : tags.slice(0, end);
  // A comma alone makes no list of two: "the doors, levels 1 up".
  const isJoined =
    list.length > 2 ||
    isPair(list[0], list[1]) ||
    list
      .slice(1)
      .every(
        (tag) => has(sentence.before(tag, 'all', 'a'), 'and', 'or') || sentence.before(tag, 'all', 'a')?.text === '、',
      );
  return isJoined ? list : list.slice(0, 1);
}

/** Of the categories that one noun can mean, those that the model has. */
export function categoriesOf({ vocabulary }: Draft, { ids }: TagOf<'category'>): string[] {
  const inModel = vocabulary.categories.filter(({ id }) => ids.includes(id));
  const placed = inModel.filter(({ count }) => count > 0);
  return placed.length > 0 ? placed.map(({ id }) => id) : [inModel[0]?.id ?? ids[0] ?? ''];
}

export function pointedAt({ situation }: Draft, pointer: Tag): Present | undefined {
  if (has(pointer, 'activeView')) return { set: { activeView: true }, count: 1, categories: [paperIn(pointer)] };
  if (situation.ofLastStep) return situation.ofLastStep;
  if (/select|选/.test(pointer.key)) return situation.selection;
  if (has(pointer, 'selection')) return situation.selection ?? situation.previous;
  return situation.followsRequest ? situation.previous : situation.selection;
}

/** "The sofas" and "the counter tops" are furniture, if only furniture's families have those words. */
function categoryOfTypeWords({ vocabulary, sentence }: Draft, words: Tag[]): string[] {
  const nouns = words.filter(
    (tag) => !tag.isQuoted && /\p{L}{3}|\p{Script=Han}/u.test(tag.text) && !has(sentence.after(tag), 'to'),
  );
  const fitting = nouns.map(
    (noun) =>
      new Set(
        typesFitting(
          vocabulary.types.filter(({ count }) => count > 0),
          [noun],
        ).map(({ category }) => category),
      ),
  );
  return [...(fitting.find(({ size }) => size === 1) ?? [])];
}

/** "The Support department" is rooms, if only rooms have that text. */
function categoryHolding({ vocabulary, tool }: Draft, [tag]: TagOf<'value'>[]): string[] {
  if (!tag || tool.effect === 'write') return [];
  const holding = vocabulary.fields.filter(({ values }) =>
    values?.some((value) => keyOf(value) === (tag.held ?? tag.key)),
  );
  const categories = [...new Set(holding.map(({ category }) => category))];
  return categories.length === 1 ? categories : [];
}

/** "The area of each department" is about rooms, if only rooms have a department. */
function categoryWithField({ sentence, vocabulary, tool }: Draft): string[] {
  const words = tool.effect === 'read' ? sentence.tags.filter((tag) => is(tag, 'property', 'field')) : [];
  const having = words.map((tag) =>
    vocabulary.categories.filter(({ id }) => fieldIn(vocabulary, id, fieldWordsOf(tag))),
  );
  return having.find(({ length }) => length === 1)?.map(({ id }) => id) ?? [];
}

/** Whether a pronoun means the last result, though the request has a noun or a type too. */
function pointsBack({ sentence, situation }: Draft, tag: Tag): boolean {
  const subjects = sentence.remaining().filter((other) => is(other, 'category') || isTypeName(other));
  // In "list the doors and count them", it means the request's own.
  const comesFirst = subjects.every(({ start }) => start > tag.start);
  if (tag.key === 'ones')
    return subjects.length === 0 || (subjects.every(isTypeName) && situation.previous !== undefined);
  if (!/^(those|them|那 些|它 们|其 中)$/.test(tag.key) || !comesFirst) return false;
  return situation.previous !== undefined || subjects.length === 0 || is(sentence.after(tag), 'category');
}

export function findSubject(draft: Draft, excepted: Set<Tag>): Subject {
  const { sentence } = draft;
  const isKept = (tag: Tag): boolean => !excepted.has(tag) && !has(sentence.before(tag, 'is', 'in'), 'not');
  const allNouns = sentence.free('category');
  const names = sentence.free('named').filter(isKept);
  const hasTypes = names.some(isTypeName);
  // With nothing else to be about, "this view" is the view itself and not a place.
  const isAlone =
    allNouns.length + names.length === 0 && sentence.cued('selection', 'everything', 'pronoun').length === 0;
  const pointer =
    sentence.cued('activeView').find((tag) => isAlone && (draft.tool.asks || !has(sentence.before(tag), 'in'))) ??
    sentence.cued('selection').find(isKept) ??
    sentence.cued('pronoun').find((tag) => isKept(tag) && pointsBack(draft, tag));
  const isBroad = sentence.cued('everything').length > 0 || pointer !== undefined;
  // 除了一层的窗都删掉 says "windows" only inside the exception.
  const isOnlyNoun = (): boolean =>
    !isBroad &&
    !hasTypes &&
    names.length === 0 &&
    [...excepted].some((tag) => tag.kind !== 'category' && tag.kind !== 'cue');
  // In "which level is door D101 on", the level is what is asked of the door.
  const isAskedOf = (noun: TagOf<'category'>): boolean =>
    is(sentence.before(noun), 'action') &&
    [LEVELS, ROOMS].includes(noun.ids[0] ?? '') &&
    !sentence.asksTo('count') &&
    draft.tool.effect === 'read' &&
    names.some((name) => name.of === 'element' || (name.of === 'room' && noun.ids[0] === LEVELS));
  // "The columns on all the other levels" and 其他楼层的柱子 are about columns.
  const isEverywhere = (noun: TagOf<'category'>): boolean =>
    noun.ids[0] === LEVELS &&
    has(sentence.before(noun), 'rest', 'all') &&
    allNouns.some((other) => other.ids[0] !== LEVELS);
  const kept = allNouns.filter((noun) => isKept(noun) && !isAskedOf(noun) && !isEverywhere(noun));
  const nouns = listed(sentence, kept.length === 0 && isOnlyNoun() ? allNouns.slice(0, 1) : kept);

  let categories = nouns.flatMap((noun) => categoriesOf(draft, noun));
  const canBeSubject = (of: string): TagOf<'named'>[] =>
    names.filter((name) => {
      if (name.of !== of) return false;
      if (name.categories.includes(VIEWS) && (hasTypes || isBroad)) return false;
      if (nouns.length > 0) return name.categories.some((category) => categories.includes(category));
      // "The Level 2 partitions" are walls.
      const word = sentence.free('unknown').filter((tag) => tag === sentence.after(name, 'of'));
      if (of !== 'element' && of !== 'grid' && categoryOfTypeWords(draft, word).length > 0) return false;
      // 二层有几个 counts something on that level.
      if (of === 'level' && sentence.asksTo('count') && sentence.free('property', 'field').length === 0) return false;
      // 二层的也删 is about something on that level, and not the level.
      const next = sentence.after(name);
      const owned = sentence.after(next, 'all', 'closing', 'geometry');
      const isVerbal = is(owned, 'direction') || (is(owned, 'action') && !owned.actions.includes('describe'));
      if (of !== 'element' && has(next, 'of') && (!owned || isVerbal)) return false;
      return of === 'element' || (!hasTypes && !isBroad && !/^(on|in|at|在)$/.test(sentence.before(name)?.key ?? ''));
    });
  const named = ['element', 'grid', 'room', 'level'].map(canBeSubject).find((tags) => tags.length > 0) ?? [];
  if (nouns.length === 0)
    categories = (named.length > 0 ? named : names.filter(isTypeName)).flatMap((name) => name.categories);
  if (categories.length === 0 && !isBroad)
    categories = categoryOfTypeWords(draft, sentence.free('unknown', 'value').filter(isKept));
  if (categories.length === 0 && !isBroad) categories = categoryHolding(draft, sentence.free('value').filter(isKept));
  if (categories.length === 0 && !isBroad && !draft.situation.previous) categories = categoryWithField(draft);
  const isUnsaid = categories.length === 0 && !isBroad;
  const pronoun = isUnsaid ? sentence.cued('pronoun').find(isKept) : undefined;
  return { nouns, named, pointer: pointer ?? pronoun, categories: [...new Set(categories)] };
}
