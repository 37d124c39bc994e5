// Puts a request's subject and conditions together as an element set.
import type { ElementSet, Filter } from '../../bridge/element-set.ts';
import type { Json } from '../../bridge/run.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import { COST, type Draft, type Present } from '../draft.ts';
import { isTypeName } from '../filling/types.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, isWholeNumber, meansAllOfThem, PAPER, type Tag } from '../tag.ts';
import { conditionsByMeasure } from './by-measure.ts';
import { conditionsByName } from './by-name.ts';
import { conditionsByAdjective, conditionsByText } from './by-text.ts';
import { conditionsByView, ofViewKinds } from './by-view.ts';
import { allOf, anyOf, type Condition } from './condition.ts';
import { type Exception, exceptionsIn } from './exceptions.ts';
import { conditionsByRange, rangeEnd } from './ranges.ts';
import { conditionByRelation } from './relations.ts';
import { categoriesOf, findSubject, pointedAt, type Subject } from './subject.ts';

/** "Copper pipes (Copper Type L)" says one type twice, and "corridor 1C01" one room. */
function overlap(...both: [Condition | undefined, Condition]): boolean {
  const [some = [], others = []] = both.map((one) =>
    (one?.filter && 'or' in one.filter ? one.filter.or : [one?.filter]).flatMap((filter) =>
      filter && 'ids' in filter ? filter.ids : JSON.stringify(filter),
    ),
  );
  return both[1].family !== 'level' && some.some((filter) => others.includes(filter));
}

/** Applies each "not" to the condition after it, and to those listed with that one: "not on Level 1 or Level 2". */
function combined(draft: Draft, conditions: Condition[], andMeansEither: boolean): Filter[] {
  const { sentence } = draft;
  const groups: { conditions: Condition[]; isNegated: boolean }[] = [];
  for (const condition of conditions) {
    const negation = [sentence.before(condition.first, 'is', 'in', 'with', 'a', 'type')].find(
      (tag) => has(tag, 'not', 'without') && sentence.isFree(tag),
    );
    sentence.take(negation);
    const group = groups.at(-1);
    const previous = group?.conditions.at(-1);
    const joints = previous ? sentence.stretch(previous.last, condition.first).slice(1, -1) : [];
    const isAdjacent = joints.every((tag) => tag.kind === 'cue');
    const isSameFamily = condition.family !== undefined && condition.family === previous?.family;
    // "The kitchen, room 102" says which of the kitchens.
    const isApposed = overlap(previous, condition) && !joints.some((tag) => has(tag, 'and'));
    const isListed = joints.some((tag) => has(tag, 'and', 'pause')) && (isSameFamily || andMeansEither) && !isApposed;
    const or = joints.find((tag) => has(tag, 'or'));
    if (group && !negation && isAdjacent && (or || isListed)) {
      sentence.take(or);
      group.conditions.push(condition);
    } else {
      // Two levels that are not listed together are two thoughts, such as "from" and "to": one tool cannot hold both.
      const clashes =
        !negation &&
        condition.family &&
        groups.some(
          (other) =>
            !other.isNegated &&
            other.conditions[0]?.family === condition.family &&
            !overlap(other.conditions[0], condition),
        );
      if (clashes) sentence.release(condition.first);
      else groups.push({ conditions: [condition], isNegated: negation !== undefined });
    }
  }
  return groups.flatMap(({ conditions: either, isNegated }) => {
    const settled = either.flatMap(({ filter }) => filter ?? []);
    // A choice of nothing fits nothing. Left out, it would fit everything.
    const filter = anyOf(settled.flatMap((one) => ('or' in one ? one.or : [one])));
    return settled.length === 0 ? [] : [isNegated ? { not: filter } : filter];
  });
}

function excluded(draft: Draft, { cues, tags }: Exception, all: Condition[]): Filter[] {
  const { sentence, categories } = draft;
  const conditions = all.filter((condition) => tags.includes(condition.first));
  const nouns = sentence.free('category').filter((noun) => tags.includes(noun));
  const ids = nouns.flatMap((noun) => categoriesOf(draft, noun));
  const isSubject = ids.length > 0 && categories.length > 0 && categories.every((id) => ids.includes(id));
  // "Except walls and D201" lists two things, where "except walls on Level 1" describes one.
  const isJoined = (noun: Tag): boolean =>
    conditions.some(({ first, last }) => {
      const between = first.start > noun.start ? sentence.stretch(noun, first) : sentence.stretch(last, noun);
      return (
        between.slice(1, -1).every((tag) => tag.kind === 'cue') && between.some((tag) => has(tag, 'and', 'or', 'pause'))
      );
    });
  const isList = nouns.some(isJoined);
  const isUnclear = isList && (isSubject || conditions.some(({ family }) => family !== 'ids'));
  if (isUnclear || (conditions.length === 0 && (isSubject || nouns.length === 0))) return [];
  sentence.take(...cues, ...nouns, ...(isList ? tags.filter((tag) => has(tag, 'or')) : []));
  const filters = combined(draft, conditions, true);
  const ofCategory = ids
    .filter((id) => categories.length === 0 || categories.includes(id))
    .map((category) => ({ category }));
  // "The stairs and corridors" among rooms are both rooms.
  if (isList && ofCategory.length < ids.length) draft.cost += COST.unsaid;
  if (isList) return [{ not: anyOf([...ofCategory, ...filters]) }];
  if (ids.length > 0 && ofCategory.length === 0) {
    // "Leave the columns alone" adds nothing to a request about beams. If the noun is a level's name too,
    // as "Roof" is, that sense is the one that says something.
    draft.cost += COST.unsaid;
    return [];
  }
  if (ids.length > 0 && !isSubject) filters.unshift(anyOf(ofCategory));
  return filters.length > 0 ? [{ not: allOf(filters) }] : [];
}

function numeralBefore(sentence: Sentence, noun: Tag | undefined, conditions: Condition[]): Tag | undefined {
  let before = sentence.before(noun);
  while (before && conditions.some((condition) => condition.first === before || condition.last === before))
    before = sentence.before(before);
  return sentence.isFree(before) ? before : undefined;
}

/** "Delete the wall" must not delete fifty, nor "the 3 doors" be five. */
function notePromise(draft: Draft, { nouns, named, pointer }: Subject, conditions: Condition[]): void {
  const { sentence, tool } = draft;
  const [noun] = nouns;
  const head = noun ?? named[0] ?? sentence.tags.find(isTypeName);
  const numeral = numeralBefore(sentence, head, conditions);
  // "Add a door" and 加一扇窗 make one; they do not change one.
  if (has(numeral, 'a') || isWholeNumber(numeral)) draft.cost += draft.actions.includes('set') ? COST.unsaid : 0;
  if (head && isWholeNumber(numeral) && sentence.text[numeral.end] === '种') sentence.take(numeral);
  else if (head && isWholeNumber(numeral)) {
    sentence.take(numeral);
    draft.promised = { count: numeral.quantity.value, words: sentence.textOf([numeral, head]) };
  }
  if (draft.promised || tool.effect !== 'write' || sentence.tags.some((tag) => has(tag, 'all'))) return;
  const isCompound = is(sentence.after(noun), 'property', 'field') || has(sentence.after(noun), 'type');
  // "Where a door has no mark" is about every such door.
  const isAnyOne = has(sentence.before(noun), 'a') && sentence.tags.some(({ key }) => /^(where|wherever)$/.test(key));
  // Chinese nouns have no singular, but 那根梁 is one beam.
  const isPointedOut = /[这那该此][个扇樘根道面段块间条张台件堵片]/.test(sentence.text);
  if (pointer && /^(it|this|that|它)$/.test(pointer.key) && !draft.situation.ofLastStep)
    draft.promised = { count: 1, words: pointer.text };
  const [name, ...otherNames] = named;
  const family = sentence.tags.find(
    (tag) => is(tag, 'named') && tag.of === 'family' && !tag.isPlural && /[a-z]$/.test(tag.key),
  );
  if (!noun && family && conditions.some(({ first }) => first === family))
    draft.promised = { count: 1, words: family.text };
  if (name && otherNames.length === 0 && !name.isPlural) draft.promised = { count: 1, words: name.text };
  else if (!name && noun && nouns.length === 1 && (noun.isSingular || isPointedOut) && !isCompound && !isAnyOne)
    draft.promised = { count: 1, words: noun.text };
}

/** "Rename type 300x300" means the type: its elements have no names of their own. */
function typeItself({ tool }: Draft, { nouns }: Subject, [only, ...others]: Condition[]): ElementSet | undefined {
  const isRenamed = tool.actions[0] === 'rename' && nouns.every((noun) => noun.isSingular) && others.length === 0;
  const type = only?.filter && 'type' in only.filter ? only.filter.type : undefined;
  return isRenamed && typeof type === 'object' ? { ids: [type.id] } : undefined;
}

function setOf(filters: Filter[], within?: ElementSet): ElementSet | undefined {
  const [only] = filters;
  if (!only) return within;
  if (filters.length === 1 && 'ids' in only && !within) return only;
  return { filter: allOf(filters), ...(within && { within }) };
}

/** With nothing said, a Revit user means the selection, and its chip says so. A question goes on from the last. */
function unsaidElements({
  situation: { ofLastStep, selection, previous },
  tool,
  sentence,
}: Draft): Present | undefined {
  const hasPlace = sentence.free('named').length > 0;
  if (ofLastStep) return ofLastStep;
  if (tool.effect === 'file') return hasPlace ? undefined : (previous ?? selection);
  if (tool.effect === 'write') return selection ?? (sentence.tags.some(meansAllOfThem) ? previous : undefined);
  return hasPlace || !sentence.tags.some((tag) => is(tag, 'action', 'option', 'extreme')) ? undefined : previous;
}

function conditionsOf(draft: Draft, related?: Condition): Condition[] {
  const finders = [
    conditionsByRange,
    conditionsByMeasure,
    conditionsByText,
    conditionsByView,
    conditionsByName,
    conditionsByAdjective,
  ];
  return [...(related ? [related] : []), ...finders.flatMap((find) => find(draft))].sort(
    (a, b) => a.first.start - b.first.start,
  );
}

export function fillElements(draft: Draft, parameter: ToolParameter): void {
  const { sentence, situation } = draft;
  const related = conditionByRelation(draft, () => {
    const inner = conditionsOf(draft);
    return inner.every(({ filter }) => filter) ? combined(draft, inner, false) : undefined;
  });
  const exceptions = exceptionsIn(sentence);
  const excepted = new Set(exceptions.flatMap(({ tags }) => tags));
  const subject = findSubject(draft, excepted);
  const { nouns, named, pointer } = subject;
  // "Wall elements" are walls, but "everything on the roof" is not the roof.
  const isBesideNoun = (tag: Tag): boolean =>
    nouns.some((noun) => sentence.after(noun) === tag || sentence.after(tag, 'with', 'is') === noun);
  const everything = sentence
    .cued('everything')
    .filter((tag) => !excepted.has(tag) && (nouns.length === 0 || isBesideNoun(tag)));
  const isUnsaid = subject.categories.length === 0 && !pointer && everything.length === 0;
  const present =
    situation.answered ?? (pointer ? pointedAt(draft, pointer) : isUnsaid ? unsaidElements(draft) : undefined);
  draft.categories = subject.categories.length > 0 ? subject.categories : (present?.categories ?? []);
  draft.isAboutNamed = named.length > 0 && !named.some((name) => name.isPlural || rangeEnd(sentence, name));
  sentence.take(...nouns, pointer, ...everything);

  const conditions = conditionsOf(draft, related);
  notePromise(draft, subject, conditions);
  const kept = conditions.filter((condition) => !excepted.has(condition.first));
  const filters = [
    ...combined(draft, kept, false),
    ...exceptions.flatMap((exception) => excluded(draft, exception, conditions)),
  ];
  const isByIds = named.length > 0 && kept.some(({ family }) => family === 'ids');
  // A filter with no category searches only the building.
  const isOnPaper =
    subject.categories.some((id) => PAPER.includes(id)) && !(filters.length === 1 && 'ids' in (filters[0] ?? {}));
  if ((!isByIds || isOnPaper) && subject.categories.length > 0)
    filters.unshift(anyOf(subject.categories.map((category) => ({ category }))), ...ofViewKinds(nouns));
  // A noun said twice adds nothing: "the doors, all doors on Level 1".
  const repeated = sentence.free('category').filter((noun) => noun.ids.some((id) => draft.categories.includes(id)));
  const isStressed = (noun: Tag): boolean =>
    sentence.tags.some(
      (tag, at) => /^(only|just|只)$/.test(tag.key) && [-1, 1].some((step) => sentence.tags[at + step] === noun),
    );
  sentence.take(...repeated.filter((noun) => exceptions.length > 0 || named.length > 0 || isStressed(noun)));

  const allowed = parameter.categories;
  if (allowed && draft.categories.some((category) => !allowed.includes(category))) draft.isMisread = true;
  // 每层最大的房间 is about rooms.
  if (has(sentence.before(nouns[0]), 'group') && sentence.free('category').length > 0) draft.cost += COST.missing;
  draft.cost += COST.slight + (named.length > 0 && nouns.length > 0 ? COST.unsaid / 2 : 0);
  const isEverything = everything.length > 0 && filters.length === 0 && !present && draft.tool.effect === 'read';
  const set = isEverything
    ? { filter: { and: [] } }
    : (typeItself(draft, subject, conditions) ?? setOf(filters, present?.set));
  if (!present && (pointer || isUnsaid))
    draft.askFor(parameter, pointer && !situation.selection ? { reason: 'nothing-selected', words: pointer.text } : {});
  else if (conditions.some((condition) => !condition.filter) && draft.questions.length > 0) draft.defer(parameter);
  else if (set && conditions.every((condition) => condition.filter))
    draft.give(
      parameter,
      set as Json,
      situation.answered ? 'answer' : isUnsaid && !situation.ofLastStep ? 'model' : 'words',
    );
}
