// What a question wants to see: which parameters, in which groups and order, and as which figure.
import type { Field } from '../../bridge/model.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import { categoryName, glossary } from '../../words/glossary.ts';
import { keyOf } from '../../words/tokens.ts';
import { COST, type Draft } from '../draft.ts';
import { has, is, isWholeNumber, LEVELS, ROOMS, type Tag } from '../tag.ts';
import { fieldByKey, fieldQuestion, fieldWordsOf, findField, needField } from './fields.ts';
import { categoriesOf } from './subject.ts';
import { isTypeName } from './types.ts';

const ADDS_UP = ['length', 'area', 'volume', 'perimeter'];

/** The field of a word that is no parameter: "level", "room", "type", "family". */
function builtInGroup(tag: Tag | undefined): string | undefined {
  if (is(tag, 'category')) return { [LEVELS]: '@level', [ROOMS]: '@room' }[tag.ids[0] ?? ''];
  const cue = (['type', 'family', 'category'] as const).find((name) => has(tag, name));
  return cue && `@${cue}`;
}

function keysOf(draft: Draft, tags: Tag[]): string[] | undefined {
  const keys = tags.map((tag) => builtInGroup(tag) ?? needField(draft, tag)?.key);
  return keys.every((key) => key !== undefined) ? [...new Set(keys)] : undefined;
}

function giveKeys(draft: Draft, parameter: ToolParameter, tags: Tag[]): void {
  const keys = keysOf(draft, tags);
  if (keys?.length) draft.give(parameter, keys);
}

function asksFor({ sentence }: Draft, action: string): boolean {
  return sentence.tags.some((tag) => is(tag, 'action') && tag.actions[0] === action);
}

export function claimGroups(draft: Draft, parameter: ToolParameter): () => void {
  const { sentence } = draft;
  const hasOtherSubject = (tag: Tag): boolean =>
    sentence
      .remaining()
      .some(
        (other) =>
          other !== tag &&
          (is(other, 'category') ||
            (is(other, 'named') && other.of !== 'level') ||
            has(other, 'selection', 'everything')),
      );
  const canGroup = (tag: Tag | undefined): tag is Tag =>
    sentence.isFree(tag) &&
    (is(tag, 'category')
      ? builtInGroup(tag) !== undefined && hasOtherSubject(tag)
      : builtInGroup(tag) !== undefined || is(tag, 'property', 'field'));
  const tags: Tag[] = [];
  for (const cue of sentence.cued('group')) {
    const next = sentence.after(cue, 'distinct');
    // "By door type", 每种门 and 各类型: the noun between is the subject's.
    const afterNoun = is(next, 'category') && has(sentence.after(next), 'type', 'family') ? sentence.after(next) : next;
    for (
      let tag = afterNoun;
      canGroup(tag);
      tag = has(sentence.after(tag), 'and') ? sentence.after(tag, 'and', 'group') : undefined
    ) {
      tags.push(tag);
      sentence.take(cue, tag);
    }
    if (sentence.isFree(cue) && is(next, 'unknown') && !has(cue, 'all')) {
      tags.push(next);
      sentence.take(cue, next);
    }
  }
  if (tags.length > 0) sentence.take(...sentence.cued('group'));
  const whichLevels = sentence
    .free('category')
    .find((tag) => tag.ids[0] === LEVELS && is(sentence.before(tag), 'action') && canGroup(tag));
  const isCount = asksFor(draft, 'count');
  if (!isCount) sentence.take(whichLevels);
  return () => {
    if (tags.length > 0 || isCount) return giveKeys(draft, parameter, tags);
    // "Which types are on Level 2" and "what fire ratings do the doors have" are answered by their groups.
    const isText = (tag: Tag): boolean => {
      const field = findField(draft, fieldWordsOf(tag));
      return (
        field?.kind === 'text' &&
        !draft.isAboutNamed &&
        !/^(@name|ROOM_NAME)$/.test(field.key) &&
        !has(sentence.before(tag), 'with', 'and')
      );
    };
    const unmarked = [
      whichLevels,
      ...sentence.cued('type', 'family', 'category'),
      ...sentence.free('property', 'field').filter(isText),
    ];
    const [only, ...others] = unmarked.filter((tag) => tag !== undefined);
    if (!only || others.length > 0 || has(sentence.before(only), 'with', 'and')) return;
    sentence.take(only);
    draft.cost -= COST.unsaid * 1.05;
    giveKeys(draft, parameter, [only]);
  };
}

/** "The longest", 面积最大, "sorted by width". */
export function claimSort(draft: Draft, parameter: ToolParameter): () => void {
  const { sentence } = draft;
  const [extreme] = sentence.free('extreme');
  const [cue] = sentence.cued('sort');
  const beside = [sentence.before(extreme), sentence.after(extreme), sentence.after(cue), sentence.before(cue)];
  const by = sentence.free('property', 'field').filter((tag) => has(sentence.before(tag), 'group'));
  const afterNoun = extreme && !extreme.properties ? [sentence.after(sentence.after(extreme))] : [];
  const named = [...beside, ...by, ...afterNoun].find(
    (tag) => sentence.isFree(tag) && is(tag, 'property', 'field') && !(is(tag, 'property') && tag.isAdjective),
  );
  if (!extreme && !(cue && named)) return () => {};
  sentence.take(extreme, cue, named, ...by.filter((tag) => tag === named).map((tag) => sentence.before(tag)));
  if (extreme) {
    const number = [sentence.before(extreme), sentence.after(extreme, 'in', 'first')].find(isWholeNumber);
    sentence.take(number, ...(number ? sentence.cued('first') : []));
    draft.implied.options.push(extreme.which === 'max' ? 'descending' : 'ascending');
    draft.implied.limit = number?.quantity.value ?? 1;
  }
  return () => {
    const tag = (named ?? extreme) as Tag;
    const field = needField(draft, tag, named || extreme?.properties ? fieldWordsOf(tag) : { properties: ['area'] });
    if (field) draft.give(parameter, field.key);
    if (field) draft.mentioned.unshift(field.key);
  };
}

/** The columns of a list: those asked for, or else those that it was tested or sorted by. */
export function fillColumns(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  const isColumn = (tag: Tag): boolean => builtInGroup(tag) !== undefined && has(sentence.before(tag), 'with', 'and');
  const tags = sentence.remaining().filter((tag) => is(tag, 'property', 'field') || isColumn(tag));
  sentence.take(...tags);
  // A list starts each row with the name anyway.
  const asked = tags.filter((tag) => !is(tag, 'property') || tag.property !== 'name');
  if (asked.length > 0) giveKeys(draft, parameter, asked);
  else if (draft.mentioned.length > 0) draft.give(parameter, [...new Set(draft.mentioned)]);
}

/** The parameter that a figure comes from. Without "total", only what plainly adds up is totalled. */
function fillMeasured(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  const [extreme] = sentence.free('extreme');
  const [said] = sentence.free('property', 'field');
  const unit = asksFor(draft, 'count') ? sentence.free('unit')[0] : undefined;
  const isStated = sentence.free('option').some(({ option }) => option === 'sum' || option === 'mean');
  const isGrouped = sentence.tags.some((tag) => has(tag, 'group') && !sentence.isFree(tag));
  const addsUp = is(said, 'property') && ADDS_UP.includes(said.property);
  const isEach =
    asksFor(draft, 'list') || sentence.cued('group').length > 0 || /[^s]s$/.test(said?.key ?? '') || draft.isAboutNamed;
  const isTotal = addsUp ? isGrouped || !isEach || asksFor(draft, 'sum') : !said && unit !== undefined;
  const tag = said ?? extreme ?? unit;
  if (!tag || !(extreme || isStated || isTotal)) return;
  const words = is(tag, 'unit') ? { properties: ['length'] } : fieldWordsOf(tag);
  const field = needField(draft, tag, words, ({ kind }) => !['text', 'yesno', 'element'].includes(kind));
  const same = sentence.free('property').filter((other) => is(said, 'property') && other.property === said.property);
  sentence.take(tag, extreme, ...same);
  // A list can say which element is the longest as well as how long it is.
  if (extreme) draft.cost += COST.unclear;
  else if (!isStated) draft.cost -= COST.slight * 2;
  if (extreme || !isStated) draft.implied.options.push(extreme?.which ?? 'sum');
  if (field) draft.give(parameter, field.key);
  else draft.defer(parameter);
}

function fillWritten(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  const [said] = sentence.free('property', 'field');
  const tag =
    said ??
    sentence
      .free('unknown')
      .find(
        (other) =>
          has(sentence.after(other), 'in', 'to') ||
          is(sentence.after(other), 'action', 'comparison') ||
          has(sentence.before(other), 'to', 'parameters'),
      );
  sentence.take(tag);
  if (draft.categories.length === 0) return tag ? draft.defer(parameter) : void draft.askFor(parameter);
  let field: Field | undefined = tag && findField(draft, fieldWordsOf(tag));
  if (field) draft.give(parameter, field.key);
  else
    field = fieldByKey(
      draft,
      draft.askFor(
        parameter,
        fieldQuestion(draft, tag?.text, (other) => !other.isReadOnly),
      ),
    );
  // Renaming is another tool's work.
  if (is(tag, 'property') && tag.property === 'name') draft.cost += COST.unsaid;
  if (!said && tag) draft.cost += COST.unclear;
  if (field) draft.fields.set(parameter.name, field);
}

export function fillField(draft: Draft, parameter: ToolParameter): void {
  (parameter.optional ? fillMeasured : fillWritten)(draft, parameter);
}

export function fillChoice(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  const options = Object.entries(parameter.options ?? {});
  const keyFor = (tag: Tag): string | undefined =>
    options.find(([key, title]) => {
      const titles = Object.values(title).map(keyOf);
      const isTerm =
        !is(tag, 'named', 'unknown') &&
        glossary()
          .get(tag.key)
          ?.some((term) => term.kind === 'option' && term.option === key);
      const name = is(tag, 'category') ? categoryName(tag.ids[0] ?? '', 'en') : undefined;
      return (
        isTerm || (sentence.isFree(tag) && !is(tag, 'action', 'cue') && titles.includes(name ? keyOf(name) : tag.key))
      );
    })?.[0];
  const tags = sentence.tags.filter((tag) => (sentence.isFree(tag) || is(tag, 'action')) && keyFor(tag));
  const said = tags.map(keyFor);
  // With no parameter to add up, "in total" and 一共 only stress the count.
  const isCount =
    'count' in (parameter.options ?? {}) &&
    !draft.tool.parameters.some((other) => other.type === 'field' && draft.isSettled(other));
  const implied = draft.implied.options.find((key) => options.some(([option]) => option === key));
  const key = isCount
    ? (said.length > 0 && said.every((one) => one === 'sum')) || asksFor(draft, 'count')
      ? 'count'
      : undefined
    : (implied ?? said.find((one) => one !== 'sum') ?? said[0]);
  sentence.take(...tags.filter((tag) => keyFor(tag) === key || (key && keyFor(tag) === 'sum')));
  if (key) draft.give(parameter, key);
  if (!isCount) return;
  const isGrouped = draft.tool.parameters.some(
    (other) => other.roles?.includes('group') && other.name in draft.arguments,
  );
  if (!key && !isGrouped && !draft.actions.includes('sum')) draft.cost += COST.unclear;
  if (draft.isAboutNamed && !isGrouped) draft.cost += COST.unsaid / 2;
}

export function fillCategory(draft: Draft, parameter: ToolParameter): void {
  const [noun] = draft.sentence.free('category');
  const [id, ...others] = noun ? categoriesOf(draft, noun) : [];
  if (!noun || !id || draft.sentence.free('named').some(isTypeName)) return;
  draft.sentence.take(noun);
  if (id === LEVELS) draft.cost += COST.unsaid;
  const choices = draft.vocabulary.categories
    .filter((category) => noun.ids.includes(category.id))
    .map(({ id: value, name }) => ({ value, label: name }));
  if (others.length === 0) draft.give(parameter, id);
  else draft.askFor(parameter, { reason: 'several', words: noun.text, choices });
}
