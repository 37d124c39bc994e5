// Tests of a parameter: "wider than 900", 宽度不到1米, "with no mark", "exterior".
import type { Comparison, Filter } from '../../bridge/element-set.ts';
import type { Field, Value } from '../../bridge/model.ts';
import { PLACEHOLDERS, PROPERTIES } from '../../words/glossary/properties.ts';
import { fold, keyOf } from '../../words/tokens.ts';
import { nearestFirst } from '../choices.ts';
import type { Draft } from '../draft.ts';
import { has, is, ROOMS, type Tag, type TagOf } from '../tag.ts';
import { quantityAs, readValue, UNIT_OF } from '../typed-value.ts';
import { type FieldWords, fieldsOf, fieldWordsOf, findField, needField } from './fields.ts';
import { isWithin, unusualLength } from './plausible.ts';

/** One test, and the tags that said it. It has no filter while a question about it is open. */
export interface Test {
  first: Tag;
  last: Tag;
  filter?: Filter;
  /** Tests of one family exclude each other, so "and" between them means either: Level 1 and Level 2. */
  family?: string;
}

const OPPOSITE: Partial<Record<Comparison, Comparison>> = {
  '=': '!=',
  '!=': '=',
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
};

export function anyOf(filters: Filter[]): Filter {
  return filters.length === 1 && filters[0] ? filters[0] : { or: filters };
}

export function allOf(filters: Filter[]): Filter {
  return filters.length === 1 && filters[0] ? filters[0] : { and: filters };
}

/** Empty, or holding a placeholder. Revit's own families put the parameter's name there. */
function unfilled({ key, name, values }: Field): Filter {
  const placeholders = [fold(name), ...PLACEHOLDERS.split('|')];
  const held = (values ?? []).filter((value) => placeholders.includes(fold(value).trim()));
  return anyOf([{ field: key, is: 'empty' }, ...held.map((value): Filter => ({ field: key, is: '=', value }))]);
}

function claim(
  draft: Draft,
  tags: (Tag | undefined)[],
  field: Field | undefined,
  filter: Filter | undefined,
  family?: string,
): Test {
  const said = tags.filter((tag) => tag !== undefined).sort((a, b) => a.start - b.start);
  const [first, last] = [said[0], said.at(-1)] as [Tag, Tag];
  draft.sentence.take(...said);
  if (field) draft.mentioned.push(field.key);
  return { first, last, filter, family };
}

/** A quantity as a value of a field. A bare length that the field cannot mean is asked about. */
function measureOf(draft: Draft, field: Field, tag: TagOf<'quantity'>, words: FieldWords): Value | undefined {
  const value = field.kind === 'text' ? tag.text : quantityAs(field.kind, tag.quantity, draft.bareLength);
  const question = { id: `value:${tag.start}`, about: 'value', reason: 'unknown', words: tag.text, field } as const;
  const parameter = { name: 'value', type: 'value', title: { en: field.name } } as const;
  if (value === undefined) return draft.ask({ ...question, parameter }) as Value | undefined;
  const usual = PROPERTIES[words.properties?.[0] ?? '']?.usual;
  const mm = field.kind === 'length' && !tag.quantity.unit ? Math.abs((value as { value: number }).value) : 0;
  if (!usual || mm === 0 || isWithin(mm, usual)) return value;
  return draft.ask({ ...question, ...unusualLength(draft, tag, usual, (length) => ({ value: length, unit: 'mm' })) }) as
    | Value
    | undefined;
}

function impliedProperty(draft: Draft, { quantity }: TagOf<'quantity'>): FieldWords | undefined {
  if (quantity.unit === 'm3') return { properties: ['volume'] };
  const isArea = quantity.unit === 'm2' || (!quantity.unit && draft.categories[0] === ROOMS);
  return isArea ? { properties: ['area'] } : undefined;
}

function measured(draft: Draft, tag: TagOf<'quantity'>, earlier?: FieldWords): [Test, FieldWords] | undefined {
  const { sentence } = draft;
  const free = <Found extends Tag>(other: Found | undefined | false): Found | undefined =>
    other && sentence.isFree(other) ? other : undefined;
  const lead = sentence.before(tag, 'than', 'is', 'in');
  const comparison = free(is(lead, 'comparison') && !lead.follows && lead);
  const second = sentence.after(tag, 'and', 'to');
  const between = free([lead, sentence.after(second)].find((other) => has(other, 'between')));
  const upper = free(between && is(second, 'quantity') && second);
  const opening = comparison ?? (between === lead ? between : undefined) ?? tag;
  const negation = free([sentence.before(opening, 'is')].find((other) => has(other, 'not')));
  const subject = sentence.before(negation ?? opening, 'is', 'in');
  const trailing = sentence.after(upper ?? tag);
  const bound = free([trailing, sentence.after(trailing)].find((other) => is(other, 'comparison') && other.follows));
  const adjective = bound === trailing ? sentence.after(bound) : trailing;
  const isAdjective = is(adjective, 'property') && (adjective.isAdjective || !is(subject, 'property', 'field'));
  const isOwnSubject = isAdjective && is(sentence.after(adjective, 'is'), 'comparison', 'quantity') && !bound;
  const named = free(isAdjective && !isOwnSubject && adjective) ?? free(is(subject, 'property', 'field') && subject);
  const compared = comparison ?? bound ?? upper;
  const unknown = free(
    !named &&
      !comparison?.properties &&
      (compared || has(sentence.before(tag), 'is')) &&
      is(subject, 'unknown') &&
      subject,
  );
  const source = named ?? unknown ?? (comparison?.properties && comparison);
  const words = source
    ? fieldWordsOf(source)
    : tag.quantity.unit || compared
      ? (impliedProperty(draft, tag) ?? (compared && earlier))
      : undefined;
  if (!words && !compared) return undefined;

  const unit = (upper ?? tag).quantity.unit;
  const field = needField(draft, source ?? tag, words ?? {}, ({ kind }) =>
    unit ? UNIT_OF[kind] === unit : kind !== 'text',
  );
  if (field?.kind === 'text') return undefined;
  // In "between 2 and 3 m" the unit is that of both.
  const scale =
    upper &&
    !tag.quantity.unit &&
    upper.quantity.unit &&
    upper.quantity.value / Number.parseFloat(upper.key.replace(' ', '.'));
  const lower = scale ? { ...tag, quantity: { ...upper.quantity, value: tag.quantity.value * scale } } : tag;
  const [value, most] = [lower, upper].map((one) => field && one && measureOf(draft, field, one, words ?? {}));
  const said = (comparison ?? (is(bound, 'comparison') ? bound : undefined))?.is ?? '=';
  const test = (how: Comparison, against?: Value): Filter | undefined =>
    field && against !== undefined ? { field: field.key, is: how, value: against } : undefined;
  const ends = [test('>=', value), test('<=', most)].filter((end) => end !== undefined);
  const range = ends.length === 2 ? { and: ends } : undefined;
  const filter = upper
    ? range && (negation ? { not: range } : range)
    : test(negation ? (OPPOSITE[said] ?? said) : said, value);
  const tags = [tag, upper, upper && between, comparison, bound, negation, named, unknown];
  return [claim(draft, tags, field, filter, said === '=' && !upper && !negation ? field?.key : undefined), words ?? {}];
}

/** The model's own spelling of a text. One that no element holds is asked about, since "none" would mislead. */
function heldText(draft: Draft, field: Field, tags: Tag[]): Value | undefined {
  const [first] = tags as [Tag];
  const text = draft.sentence.textOf(tags);
  if (field.kind !== 'text' && field.kind !== 'element') return readValue(field.kind, text, draft.bareLength);
  const keys = [keyOf(text), tags.map((tag) => tag.key).join(' ')];
  const held =
    field.values?.find((value) => fold(value) === fold(text)) ??
    field.values?.find((value) => keys.includes(keyOf(value)));
  if (held !== undefined || !field.values?.length) return held ?? text;
  const choices = nearestFirst(
    field.values.map((value) => ({ value, label: value })),
    text,
  );
  return draft.ask({ id: `value:${first.start}`, about: 'value', reason: 'unknown', words: text, choices }) as
    | Value
    | undefined;
}

function worded(draft: Draft, tag: Tag): Test | undefined {
  const { sentence } = draft;
  const lead = sentence.before(tag, 'a', 'all');
  const negation = [sentence.after(tag, 'is')].find((other) => has(other, 'not') && !has(other, 'empty'));
  const next = sentence.after(negation ?? tag, 'is', 'with');
  const comparison = is(next, 'comparison') && sentence.isFree(next) ? next : undefined;
  const start = comparison ? sentence.after(comparison, 'than') : next;
  const isLinked = comparison !== undefined || sentence.stretch(tag, start ?? tag).some((other) => has(other, 'is'));
  const canStart =
    is(start, 'unknown', 'value', 'quantity') ||
    (is(start, 'named') && (isLinked || start.of === 'element')) ||
    (isLinked && is(start, 'trait'));
  const values = canStart
    ? sentence.run(start, (other) => other === start || (!start?.isQuoted && is(other, 'unknown', 'quantity')))
    : [];
  if (is(tag, 'unknown') && (!isLinked || values.length === 0)) return undefined;

  const absence = [lead, next].find(
    (other, side) => sentence.isFree(other) && (has(other, 'empty') || (side === 0 && has(other, 'without'))),
  );
  const showsFields = draft.tool.parameters.some((parameter) => parameter.type === 'fields' && !parameter.roles);
  const isPossessed = has(lead, 'with') && (lead?.key !== 'with' || !showsFields || has(sentence.before(tag), 'a'));
  const mayBeUnfilled =
    findField(draft, fieldWordsOf(tag))?.kind === 'text' && !is(sentence.after(tag, 'in'), 'extreme');
  if (values.length === 0 && !absence && !(isPossessed && mayBeUnfilled && !comparison)) return undefined;

  const field = needField(draft, tag);
  if (values.length === 0 || absence) {
    const isEmpty = absence !== undefined && !(absence === next && negation);
    return claim(
      draft,
      [tag, absence, absence === next ? negation : undefined],
      field,
      field && (isEmpty ? unfilled(field) : { not: unfilled(field) }),
    );
  }
  const bound = [sentence.after(values.at(-1))].find((other) => is(other, 'comparison') && other.follows);
  const how = (comparison ?? (is(bound, 'comparison') ? bound : undefined))?.is ?? '=';
  const value = field && (how === '=' || how === '!=' ? heldText(draft, field, values) : sentence.textOf(values));
  if (field && value === undefined && field.kind !== 'text') return undefined;
  const filter: Filter | undefined =
    field && value !== undefined ? { field: field.key, is: how === '!=' ? '=' : how, value } : undefined;
  const isNegated = (how === '!=') !== (negation !== undefined);
  const family = how === '=' && !isNegated ? field?.key : undefined;
  return claim(
    draft,
    [tag, negation, comparison, bound, ...values],
    field,
    filter && isNegated ? { not: filter } : filter,
    family,
  );
}

export function findConditions(draft: Draft): Test[] {
  const { sentence } = draft;
  const tests: (Test | undefined)[] = [];
  let earlier: FieldWords | undefined;
  for (const tag of sentence.free('quantity')) {
    const found = sentence.isFree(tag) ? measured(draft, tag, earlier) : undefined;
    tests.push(found?.[0]);
    earlier = found?.[1];
  }
  for (const tag of sentence.free('property', 'field', 'unknown'))
    if (sentence.isFree(tag)) tests.push(worded(draft, tag));
  return tests.filter((test) => test !== undefined);
}

/** An adjective such as "exterior", or a text that just one of the elements' parameters holds. */
export function describedBy(draft: Draft, tag: TagOf<'trait' | 'value'>): Test | undefined {
  if (is(tag, 'value')) {
    const holding = fieldsOf(draft).flatMap((field) =>
      (field.values ?? []).filter((value) => keyOf(value) === tag.key).map((value) => ({ field, value })),
    );
    const builtIn = holding.filter(({ field }) => field.builtIn.length > 0);
    const [only, ...others] = builtIn.length > 0 ? builtIn : holding;
    if (!only || others.some(({ field }) => field.key !== only.field.key)) return undefined;
    return claim(draft, [tag], only.field, { field: only.field.key, is: '=', value: only.value }, only.field.key);
  }
  const field = needField(draft, tag);
  const { equals } = tag.trait;
  const value = field?.kind === 'yesno' && typeof equals !== 'boolean' ? true : equals;
  const filter: Filter | undefined =
    field && (value === undefined ? { not: unfilled(field) } : { field: field.key, is: '=', value });
  return claim(draft, [tag], field, filter, tag.trait.property);
}
