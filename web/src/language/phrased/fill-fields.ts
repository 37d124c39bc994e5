// The parameters that a tool with its own words reads, compares or writes, and their values.
import type { Field } from '../../bridge/model.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import type { Draft } from '../draft.ts';
import { fieldByKey, fieldIn, fieldQuestion, fieldWordsOf, findField } from '../filling/fields.ts';
import { builtInField } from '../filling/groups.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, ROOMS, type Tag } from '../tag.ts';
import { readValue } from '../typed-value.ts';
import { ledText } from './fill-texts.ts';
import { mayBeLeftOut } from './fill-values.ts';
import { following, leadsTo, plays } from './leads.ts';
import { actionsOf } from './phrases.ts';

/** "With no mark" and "width over 900" say which elements. */
function isTested(sentence: Sentence, tag: Tag): boolean {
  const [before, after] = [sentence.before(tag, 'a', 'real'), sentence.after(tag, 'is', 'not')];
  const isFree = (other: Tag | undefined): boolean => sentence.isFree(other) && !plays(other, 'idle');
  return (
    (is(tag, 'property') && tag.isAdjective === true) ||
    (has(before, 'without', 'empty', 'placeholder') && isFree(before)) ||
    ((is(after, 'comparison', 'quantity', 'value') || has(after, 'empty', 'filled') || after?.isQuoted === true) &&
      isFree(after))
  );
}

/** In a list of parameters, "level" and "type" are two more. */
const isColumn = (tag: Tag): boolean => builtInField(tag) !== undefined && !/s$/.test(tag.key);

function listFrom(sentence: Sentence, first: Tag | undefined, fits: (tag: Tag) => boolean): Tag[] {
  const tags: Tag[] = [];
  for (let tag = first; tag && sentence.isFree(tag) && (fits(tag) || (tags.length > 0 && isColumn(tag))); ) {
    tags.push(tag);
    const joint = sentence.after(tag);
    tag = has(joint, 'and', 'pause') ? sentence.after(joint, 'and', 'group') : undefined;
  }
  return tags;
}

export function claimLedFields(draft: Draft, parameter: ToolParameter): Tag[] {
  const { sentence } = draft;
  for (const lead of leadsTo(sentence, parameter)) {
    const isNamed = (tag: Tag): boolean =>
      is(tag, 'property', 'field') ? !isTested(sentence, tag) : builtInField(tag) !== undefined;
    // "By colour" names a parameter that the model lacks, but "in the lobby" names none.
    const isSure = !is(lead, 'cue') || has(lead, 'group');
    // 写到家具的注释 says the elements' noun again.
    const [owner] = following(sentence, lead).slice(-1);
    const isOwner =
      is(owner, 'category') && sentence.free('category').some((other) => other !== owner && other.key === owner.key);
    const way = isOwner ? [owner, ...following(sentence, owner)] : following(sentence, lead);
    const fits = (tag: Tag): boolean =>
      (isNamed(tag) && (isSure || !is(tag, 'category'))) ||
      (isSure && is(tag, 'unknown') && !is(sentence.after(tag), 'category'));
    const tags = listFrom(sentence, way.at(-1), fits).slice(0, parameter.type === 'field' ? 1 : undefined);
    // "The Mark heading" has its parameter first.
    const before = sentence.before(lead, 'of');
    if (
      tags.length === 0 &&
      parameter.type === 'field' &&
      /heading|header|标 题|列 名|表 头/.test(lead.key) &&
      before &&
      sentence.isFree(before) &&
      isNamed(before)
    ) {
      sentence.take(lead, before);
      return [before];
    }
    if (tags.length === 0) continue;
    sentence.take(lead, ...way, ...tags);
    return tags;
  }
  return [];
}

export function claimBareFields(draft: Draft, parameter: ToolParameter, isFirstOpen: boolean): Tag[] {
  const { sentence } = draft;
  // Where a verb says what is done with a parameter, as "add" does, none is taken without it.
  const verbs = parameter.words?.split('|').some((word) => actionsOf(word.trim()).includes('create'));
  if (verbs && mayBeLeftOut(parameter) && leadsTo(sentence, parameter).length === 0) return [];
  const free = sentence.free('property', 'field').filter((tag) => !isTested(sentence, tag) && !plays(tag, 'lead'));
  const others = free.filter((tag) => !tag.own?.length);
  const said = others.length > 0 ? others : free.filter((tag) => plays(tag, 'ask') || !mayBeLeftOut(parameter));
  const isListed = (tag: Tag): boolean =>
    [1, -1].some((step) => {
      const at = sentence.tags.indexOf(tag) + step;
      return has(sentence.tags[at], 'and', 'pause') && said.some((one) => one === sentence.tags[at + step]);
    });
  const all = sentence.remaining().filter((tag) => said.some((one) => one === tag) || (isColumn(tag) && isListed(tag)));
  const tags = !isFirstOpen ? [] : parameter.type === 'field' ? said.slice(0, 1) : all;
  sentence.take(...tags);
  return tags;
}

/** With no category to go by, a word will do that means one parameter wherever it is found. */
function fieldAnywhere({ vocabulary }: Draft, tag: Tag): Field | undefined {
  const found = vocabulary.categories.flatMap(({ id }) => fieldIn(vocabulary, id, fieldWordsOf(tag)) ?? []);
  return new Set(found.map(({ key }) => key)).size === 1 ? found[0] : undefined;
}

export function settleFields(draft: Draft, parameter: ToolParameter, tags: Tag[]): void {
  if (tags.length === 0 && mayBeLeftOut(parameter)) return;
  // The number of "its room's number" is the room's.
  const isOfRoom = (tag: Tag): boolean =>
    [draft.sentence.before(tag, 'of'), draft.sentence.after(tag, 'in')].some(
      (other) => plays(other, 'option') && /room|房 间/.test(other?.key ?? '') && parameter.name === 'source',
    );
  const fieldOf = (tag: Tag): Field | undefined =>
    isOfRoom(tag)
      ? fieldIn(draft.vocabulary, ROOMS, fieldWordsOf(tag))
      : draft.categories.length > 0
        ? findField(draft, fieldWordsOf(tag))
        : fieldAnywhere(draft, tag);
  const keys = tags.map((tag) => builtInField(tag) ?? fieldOf(tag)?.key);
  const isOne = parameter.type === 'field';
  // The tool's own word need not be a parameter of these elements.
  if (draft.tool.effect === 'read' && mayBeLeftOut(parameter) && tags.every((tag, at) => tag.own?.length && !keys[at]))
    return;
  if (keys.length > 0 && keys.every((key) => key !== undefined)) {
    draft.give(parameter, isOne ? (keys[0] as string) : [...new Set(keys)]);
  } else if (draft.categories.length === 0 && draft.questions.length > 0) draft.defer(parameter);
  else {
    const { choices, ...question } = fieldQuestion(draft, tags[keys.indexOf(undefined)]?.text);
    draft.askFor(parameter, isOne && choices ? { ...question, choices } : question);
  }
  const field = isOne && fieldByKey(draft, draft.arguments[parameter.name]?.value);
  if (field) draft.fields.set(parameter.name, field);
}

/** The rest is done once its parameter is known. */
export function claimOwnValue(draft: Draft, parameter: ToolParameter): () => void {
  const { sentence } = draft;
  const [lead, all] = ledText(draft, parameter) ?? [];
  // The "and" of "between 800 and 1100" leads to the next value.
  const tags = is(all?.[0], 'quantity') && has(all[1], 'and', 'to') ? all.slice(0, 1) : all;
  if (lead && tags) sentence.take(...sentence.stretch(lead, tags.at(-1) as Tag));
  return () => {
    const field = draft.fields.get(parameter.of ?? '');
    const words = tags && sentence.textOf(tags);
    const value = words && field ? readValue(field.kind, words, draft.bareLength) : undefined;
    if (value !== undefined) draft.give(parameter, value);
    else if (!words && mayBeLeftOut(parameter)) return;
    else if (!field && draft.questions.length > 0) draft.defer(parameter);
    else draft.askFor(parameter, { field, ...(words && { reason: 'unknown', words }) });
  };
}
