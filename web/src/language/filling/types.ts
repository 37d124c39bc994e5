// From the words for a type to the model's types.
import type { ElementType } from '../../bridge/model.ts';
import type { ToolParameter } from '../../bridge/tool.ts';
import { synonymsOf } from '../../words/glossary.ts';
import { keyOf } from '../../words/tokens.ts';
import { nearestFirst, typeChoices } from '../choices.ts';
import { COST, type Draft } from '../draft.ts';
import type { Question } from '../reading.ts';
import { has, is, type Tag } from '../tag.ts';

const keys = new WeakMap<ElementType, string>();
const SIZE_WORDS = /(?<=^| )(?:x|mm|毫 米)(?= |$)/g;

function keyOfType(type: ElementType): string {
  const key = keys.get(type) ?? ` ${keyOf(`${type.family} ${type.name}`)} `;
  keys.set(type, key);
  return key;
}

export function isTypeName(tag: Tag | undefined): boolean {
  return is(tag, 'named') && (tag.of === 'type' || tag.of === 'family');
}

/** Whether a tag could be part of a type's name. */
export function describesType(tag: Tag | undefined): boolean {
  return isTypeName(tag) || is(tag, 'unknown', 'value', 'trait', 'quantity', 'field');
}

export function typesOf({ vocabulary }: Draft, categories: string[]): ElementType[] {
  return vocabulary.types.filter((type) => categories.length === 0 || categories.includes(type.category));
}

/** Words may come in any order, but numbers only in theirs: 300x450 is not 450x300. */
function holds(key: string, said: string): boolean {
  if (synonymsOf(said).some((same) => key.includes(` ${same} `))) return true;
  const words = said.replace(SIZE_WORDS, '').match(/(?:\p{Script=Han} ?)+|\S+/gu) ?? [];
  let numbersFrom = 0;
  return (
    words.length > 0 &&
    words.every((word) => {
      if (!/\d/.test(word)) return synonymsOf(word.trim()).some((same) => key.includes(` ${same} `));
      const at = key.indexOf(` ${word} `, numbersFrom);
      numbersFrom = at + word.length + 1;
      return at >= 0;
    })
  );
}

/** The types that fit every one of the tags. */
export function typesFitting(types: ElementType[], tags: Tag[]): ElementType[] {
  return tags.reduce((fitting, tag) => {
    const ids = new Set(is(tag, 'named') ? tag.ids : []);
    const named = fitting.filter((type) => ids.has(type.id));
    return named.length > 0 ? named : fitting.filter((type) => holds(keyOfType(type), tag.key));
  }, types);
}

export function typeQuestion(types: ElementType[], fitting: ElementType[], words: string): Partial<Question> {
  return fitting.length > 1
    ? { reason: 'several', words, choices: typeChoices(fitting) }
    : { reason: 'unknown', words, choices: nearestFirst(typeChoices(types), words) };
}

/** Binds the one type that the tags fit. Even a model's only type is not taken unless it was asked for. */
export function settleType(draft: Draft, parameter: ToolParameter, categories: string[], tags: Tag[]): void {
  const types = typesOf(draft, categories);
  const [only, ...others] = tags.length > 0 ? typesFitting(types, tags) : [];
  if (tags.length === 0) draft.askFor(parameter, { choices: typeChoices(types) });
  else if (only && others.length === 0) draft.give(parameter, { id: only.id });
  else
    draft.askFor(parameter, typeQuestion(types, only ? [only, ...others] : [], tags.map((tag) => tag.text).join(' ')));
}

/** The type of what a tool makes: the words beside the noun or after "type", and any name of a type. */
export function fillNewType(draft: Draft, parameter: ToolParameter): void {
  const { sentence } = draft;
  const categories = draft.categories.length > 0 ? draft.categories : (parameter.categories ?? []);
  const isAnchor = (tag: Tag | undefined): boolean =>
    is(tag, 'category') || isTypeName(tag) || has(tag, 'type', 'family');
  const runs: Tag[][] = [];
  for (const tag of sentence.remaining()) {
    if (!runs.at(-1)?.includes(tag) && describesType(tag)) runs.push(sentence.run(tag, describesType));
  }
  const types = typesOf(draft, categories);
  const tags = runs
    .filter((run) => {
      const beside = [sentence.before(run[0], 'is', 'pause'), sentence.after(run.at(-1), 'in')];
      const isNumber = run.every((tag) => is(tag, 'quantity'));
      if (isNumber) return is(beside[1], 'category') || has(beside[0], 'type');
      return run.some(isTypeName) || beside.some(isAnchor) || typesFitting(types, run).length > 0;
    })
    .flat();
  sentence.take(...tags, ...sentence.cued('type', 'family'));
  if (tags.some((tag) => is(tag, 'quantity'))) draft.cost += COST.slight;
  settleType(draft, parameter, categories, tags);
}
