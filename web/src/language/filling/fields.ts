// From the words for a parameter to the parameter that the elements really have.
import type { Field } from '../../bridge/model.ts';
import { PROPERTIES } from '../../words/glossary/properties.ts';
import { keysOf } from '../../words/glossary.ts';
import { keyOf } from '../../words/tokens.ts';
import { fieldChoices, nearestFirst } from '../choices.ts';
import type { Draft } from '../draft.ts';
import type { Question, Vocabulary } from '../reading.ts';
import { is, type Tag } from '../tag.ts';

/** What a field is known by: the glossary's properties, likeliest first, or the key of its own name. */
export interface FieldWords {
  properties?: string[];
  key?: string;
}

const NAME: Omit<Field, 'category'> = {
  key: '@name',
  name: 'Name',
  builtIn: ['@name'],
  kind: 'text',
  scope: 'instance',
  isReadOnly: false,
  values: null,
};

const byCategory = new WeakMap<Vocabulary, Map<string, { field: Field; key: string }[]>>();

function keyedFields(vocabulary: Vocabulary, category: string): { field: Field; key: string }[] {
  const cache = byCategory.get(vocabulary) ?? new Map();
  byCategory.set(vocabulary, cache);
  if (!cache.has(category)) {
    const fields = vocabulary.fields.filter((field) => field.category === category);
    cache.set(
      category,
      fields.map((field) => ({ field, key: keyOf(field.name) })),
    );
  }
  return cache.get(category);
}

export function fieldsOf({ vocabulary, categories }: Draft): Field[] {
  return categories.flatMap((category) => keyedFields(vocabulary, category).map(({ field }) => field));
}

export function fieldIn(
  vocabulary: Vocabulary,
  category: string,
  { properties = [], key }: FieldWords,
): Field | undefined {
  const keyed = keyedFields(vocabulary, category);
  const fields = [...keyed.map(({ field }) => field), { ...NAME, category }];
  for (const id of properties.flatMap((property) => PROPERTIES[property]?.heldIn.match(/\S+/g) ?? [])) {
    const builtIn = fields.find((field) => field.builtIn.includes(id));
    if (builtIn) return builtIn;
  }
  // An office's or an IFC file's own parameter may go by the property's English or Chinese name.
  const nouns = properties.map((property) => keysOf(PROPERTIES[property]?.nouns ?? ''));
  const names = [key, ...nouns.flatMap((keys) => [keys[0], keys.find((noun) => !/[a-z]/.test(noun))])];
  // An export may fill a text called "Area" with its own name.
  const isMeasure = properties.some((property) => PROPERTIES[property]?.degrees);
  const same =
    names
      .map((name) => keyed.filter((other) => other.key === name && !(isMeasure && other.field.kind === 'text')))
      .find((found) => found.length > 0) ?? [];
  const builtIn = same.filter(({ field }) => field.builtIn.length > 0);
  const candidates = builtIn.length > 0 ? builtIn : same;
  return new Set(candidates.map(({ field }) => field.key)).size === 1 ? candidates[0]?.field : undefined;
}

export function fieldWordsOf(tag: Tag): FieldWords {
  if (is(tag, 'property')) return { properties: [tag.property], key: tag.key };
  if (is(tag, 'trait')) return { properties: [tag.trait.property] };
  if (is(tag, 'action') && tag.property) return { properties: [tag.property] };
  return is(tag, 'comparison', 'extreme') ? { properties: tag.properties } : { key: tag.key };
}

/** The one field that the words mean for all the request's categories. */
export function findField({ vocabulary, categories }: Draft, words: FieldWords): Field | undefined {
  const inModel = categories.filter((id) => keyedFields(vocabulary, id).length > 0);
  const [first, ...others] = inModel.map((category) => fieldIn(vocabulary, category, words));
  if (!first || others.some((other) => other?.key !== first.key)) return undefined;
  const lists = [first, ...others].map((field) => field?.values);
  return { ...first, values: lists.every(Boolean) ? [...new Set(lists.flatMap((values) => values ?? []))] : null };
}

export function fieldQuestion(draft: Draft, words?: string, fits?: (field: Field) => boolean): Partial<Question> {
  const choices = nearestFirst(fieldChoices(fieldsOf(draft).filter((field) => fits?.(field) ?? true)), words);
  return { reason: words ? 'unknown' : 'missing', words, ...(choices.length > 0 && { choices }) };
}

export function fieldByKey(draft: Draft, key: unknown): Field | undefined {
  return fieldsOf(draft).find((field) => field.key === key);
}

/** Finds the field, or asks which is meant. While the elements are unknown, the question has to wait. */
export function needField(
  draft: Draft,
  tag: Tag,
  words: FieldWords = fieldWordsOf(tag),
  fits?: (field: Field) => boolean,
): Field | undefined {
  const found = findField(draft, words);
  if (found || draft.categories.length === 0) return found;
  const isSaid = words.key !== undefined || words.properties !== undefined;
  const question = fieldQuestion(draft, isSaid ? tag.text : undefined, fits);
  return fieldByKey(draft, draft.ask({ id: `field:${tag.key}`, about: 'parameter', reason: 'missing', ...question }));
}
