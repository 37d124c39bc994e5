// Conditions on a text: "fire rating is EI60", "mark starts with D2", "with no comments", "exterior".
import type { Filter } from '../../bridge/element-set.ts';
import type { Field, Value } from '../../bridge/model.ts';
import { fold, keyOf } from '../../words/tokens.ts';
import { nearestFirst } from '../choices.ts';
import type { Draft } from '../draft.ts';
import { fieldsOf, fieldWordsOf, findField, needField } from '../filling/fields.ts';
import type { Sentence } from '../sentence.ts';
import { has, is, type Tag, type TagOf } from '../tag.ts';
import { readValue } from '../typed-value.ts';
import { blank, byPresence, unfilled } from './by-presence.ts';
import { anyOf, type Condition, claim } from './condition.ts';

/** The model's own spelling of a text. One that no element holds is asked about, since "none" would mislead. */
function heldText(draft: Draft, field: Field, tags: Tag[]): Value | undefined {
  const text = draft.sentence.textOf(tags);
  const keys = [keyOf(text), tags.map((tag) => (is(tag, 'value') && tag.held) || tag.key).join(' ')];
  const values = field.values ?? [];
  const held =
    values.find((value) => fold(value) === fold(text)) ?? values.find((value) => keys.includes(keyOf(value)));
  if (held !== undefined || values.length === 0) return held ?? text;
  const choices = nearestFirst(
    values.map((value) => ({ value, label: value })),
    text,
  );
  return draft.ask({ id: `value:${tags[0]?.key}`, about: 'value', reason: 'unknown', words: text, choices }) as Value;
}

/** A name or an adjective is a parameter's value only after "is" or a comparison. */
function valueAt(sentence: Sentence, start: Tag | undefined, isLinked: boolean): Tag[] {
  const isName = is(start, 'named') && start.of === 'element';
  const isLetter = /^[A-Z]$/.test(start?.text ?? '');
  const canStart =
    isName ||
    isLetter ||
    (isLinked && is(start, 'direction')) ||
    // The 后 of 名字后面 is no name.
    (is(start, 'unknown', 'value', 'quantity') &&
      (isLinked || !is(start, 'unknown') || !/^\p{Script=Han}$/u.test(start.text))) ||
    (isLinked && is(start, 'named', 'trait'));
  const goesOn = (tag: Tag): boolean => !start?.isQuoted && is(tag, 'unknown', 'quantity');
  return canStart ? sentence.run(start, (tag) => tag === start || goesOn(tag)) : [];
}

function byValue(draft: Draft, tag: Tag): Condition | undefined {
  const { sentence } = draft;
  const negation = sentence.cued('not').find((other) => other === sentence.after(tag, 'is'));
  const first = sentence.after(negation ?? tag, 'is', 'with', 'of', 'base');
  // "A fire rating of EI60".
  const isStated = first?.key === 'of' && has(sentence.before(tag), 'a') && is(sentence.after(first), 'value');
  const next = isStated ? sentence.after(first) : first;
  const leading = is(next, 'comparison') && sentence.isFree(next) ? next : undefined;
  const start = leading ? sentence.after(leading, 'than') : next;
  const isLinked =
    leading !== undefined ||
    tag.key.endsWith(' by') ||
    sentence.stretch(tag, start ?? tag).some((other) => has(other, 'is'));
  const values = valueAt(
    sentence,
    start,
    isLinked ||
      /^(starts|ends)$/.test(sentence.free('comparison').find((other) => other === sentence.after(start))?.is ?? ''),
  );
  // A parameter may hold a word that says nothing elsewhere: "furnished by the owner".
  const isHeld =
    is(start, 'cue', 'boundary', 'action') &&
    sentence.isFree(start) &&
    findField(draft, fieldWordsOf(tag))?.values?.some((value) => keyOf(value) === start.key);
  if (isHeld) values.push(start);
  if (values.length === 0 || (is(tag, 'unknown') && !isLinked)) return undefined;

  const trailing = sentence
    .free('comparison')
    .find((other) => other.follows && other === sentence.after(values.at(-1)));
  const how = (leading ?? trailing)?.is ?? '=';
  const tags = [tag, negation, leading, trailing, ...values];
  const field = needField(draft, tag);
  if (!field) return claim(draft, tags);
  if (is(tag, 'property') && tag.property === 'system' && is(start, 'value') && !isLinked) return undefined;
  // In "the manufacturer of D101", the mark is not the manufacturer.
  const isOfElement = is(start, 'named') && !isLinked && !field.builtIn.some((id) => /_(MARK|NUMBER|GUID)$/.test(id));
  if (isOfElement || (sentence.before(start)?.key === 'of' && is(start, 'named'))) return undefined;
  const isText = field.kind === 'text' || field.kind === 'element';
  const isWhole = how === '=' || how === '!=';
  // "60 min" is neither over nor under a bare 30, so no element would fit.
  const isNumber = (text: string): boolean => Number.isFinite(Number(text));
  const hasNoOrder = /^[<>]/.test(how) && isNumber(sentence.textOf(values)) && !field.values?.some(isNumber);
  const value =
    isText && (isWhole || hasNoOrder)
      ? heldText(draft, field, values)
      : readValue(field.kind, sentence.textOf(values), draft.bareLength);
  if (value === undefined) return isText ? claim(draft, tags) : undefined;
  draft.mentioned.push(field.key);
  if (how === '=') draft.tested.push(field);
  // "Is not EI60" includes those with no value, as `!=` would not.
  const isNegated = (how === '!=') !== (negation !== undefined);
  const filter: Filter = { field: field.key, is: isWhole ? '=' : how, value };
  return claim(draft, tags, isNegated ? { not: filter } : filter, isWhole && !isNegated ? field.key : undefined);
}

/** "With Office in the name". */
function byPart(draft: Draft, tag: Tag): Condition | undefined {
  const { sentence } = draft;
  const link = sentence.before(tag);
  const part = sentence.before(link);
  const isPart = link?.key === 'in' && sentence.isFree(part) && has(sentence.before(part, 'a'), 'with', 'without');
  if (!part || !isPart || !(part.isQuoted || is(part, 'unknown', 'value', 'named', 'quantity', 'trait')))
    return undefined;
  const field = needField(draft, tag);
  if (field) draft.mentioned.push(field.key);
  return claim(draft, [part, tag], field && { field: field.key, is: 'contains', value: part.text });
}

/** In "set the mark to X where it is empty", "it" is the parameter that is written. */
function byWritten(draft: Draft): Condition | undefined {
  const { sentence } = draft;
  const [tag, ...others] = sentence.free('property', 'field');
  const link = sentence.remaining().find(({ key }) => /^(where|wherever|if)$/.test(key));
  const state = sentence.after(link, 'pronoun', 'is');
  if (!draft.takes('value') || !tag || others.length > 0 || !link || !sentence.isFree(state) || !state)
    return undefined;
  const field = findField(draft, fieldWordsOf(tag));
  if (!field || !(has(state, 'empty') || is(state, 'value'))) return undefined;
  const value = is(state, 'value') ? heldText(draft, field, [state]) : undefined;
  const filter = has(state, 'empty')
    ? anyOf(blank(field))
    : value === undefined
      ? undefined
      : { field: field.key, is: '=' as const, value };
  return claim(draft, sentence.stretch(link, state), filter);
}

/** In "by fire rating, skip the blanks", the blanks are those of the request's one parameter. */
function byBlanks(draft: Draft): Condition | undefined {
  const { sentence } = draft;
  const state = sentence.cued('empty').find((tag) => has(sentence.before(tag), 'except'));
  const [tag, ...others] = sentence.tags.filter((other) => is(other, 'property', 'field'));
  const field = state && tag && others.length === 0 && findField(draft, fieldWordsOf(tag));
  return field ? claim(draft, [state], anyOf(blank(field))) : undefined;
}

export function conditionsByText(draft: Draft): Condition[] {
  const { sentence } = draft;
  const written = byWritten(draft);
  if (written) return [written];
  const conditions = sentence.free('property', 'field', 'unknown').flatMap((tag) => {
    if (!sentence.isFree(tag)) return [];
    return byValue(draft, tag) ?? (is(tag, 'unknown') ? [] : (byPart(draft, tag) ?? byPresence(draft, tag) ?? []));
  });
  const blanks = byBlanks(draft);
  return blanks ? [...conditions, blanks] : conditions;
}

/** A text that one of the elements' parameters holds: "Hydronic Return pipes", "the Support department". */
function byHeldText(draft: Draft, tag: TagOf<'value'>): Condition | undefined {
  const { sentence } = draft;
  const holding = fieldsOf(draft).flatMap((field) =>
    (field.values ?? []).filter((value) => keyOf(value) === (tag.held ?? tag.key)).map((value) => ({ field, value })),
  );
  const label = sentence
    .free('property', 'field')
    .find(
      (other) =>
        other === sentence.after(tag, 'to', 'in') ||
        (other === sentence.before(tag) && is(other, 'property') && other.property === 'system'),
    );
  // "System" labels a system's name as well as its classification.
  const isLabel = (field: Field): boolean =>
    label !== undefined &&
    (field.key === findField(draft, fieldWordsOf(label))?.key ||
      (is(label, 'property') && label.property === 'system' && field.builtIn.includes('RBS_SYSTEM_NAME_PARAM')));
  const labelled = holding.filter(({ field }) => isLabel(field));
  const builtIn = holding.filter(({ field }) => field.builtIn.length > 0);
  const [only, ...others] = [labelled, builtIn].find((found) => found.length > 0) ?? holding;
  if (!only || others.some(({ field }) => field.key !== only.field.key)) return undefined;
  const { key } = only.field;
  if (labelled.length > 0) draft.tested.push(only.field);
  return claim(draft, [tag, labelled.length > 0 ? label : undefined], { field: key, is: '=', value: only.value }, key);
}

function byTrait(draft: Draft, tag: TagOf<'trait'>): Condition {
  const field = needField(draft, tag);
  const { equals, property } = tag.trait;
  const filter =
    field && (equals === undefined ? { not: unfilled(field) } : { field: field.key, is: '=' as const, value: equals });
  return claim(draft, [tag], filter, property);
}

export function conditionsByAdjective(draft: Draft): Condition[] {
  return draft.sentence
    .free('trait', 'value')
    .flatMap((tag) => (is(tag, 'trait') ? byTrait(draft, tag) : (byHeldText(draft, tag) ?? [])));
}
