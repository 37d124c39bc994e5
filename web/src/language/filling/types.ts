// From the words for a type to the model's types.
import type { ElementType } from '../../bridge/model.ts';
import { synonymsOf } from '../../words/glossary.ts';
import { keyOf } from '../../words/tokens.ts';
import { nearestFirst, typeChoices } from '../choices.ts';
import type { Draft } from '../draft.ts';
import type { Question } from '../reading.ts';
import { is, type Tag } from '../tag.ts';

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
  const has = (word: string): boolean =>
    [word, word.replace(/(?<=[a-z]{3})s$/, ''), word.replace(/es$/, '')]
      .flatMap(synonymsOf)
      .some((same) => key.includes(` ${same} `));
  if (has(said)) return true;
  const words = said.replace(SIZE_WORDS, '').match(/(?:\p{Script=Han} ?)+|\S+/gu) ?? [];
  let numbersFrom = 0;
  return (
    words.length > 0 &&
    words.every((word) => {
      if (!/\d/.test(word)) return has(word.trim());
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
