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

function testForWord(word: string): (key: string) => boolean {
  const singulars = [word, word.replace(/(?<=[a-z]{3})s$/, ''), word.replace(/es$/, '')];
  const forms = [...new Set(singulars.flatMap(synonymsOf))].map((same) => ` ${same} `);
  return (key) => forms.some((form) => key.includes(form));
}

/** Words may come in any order, but numbers only in theirs: 300x450 is not 450x300. */
function testFor(said: string): (key: string) => boolean {
  const hasWhole = testForWord(said);
  const words = said.replace(SIZE_WORDS, '').match(/(?:\p{Script=Han} ?)+|\S+/gu) ?? [];
  const numbers = words.filter((word) => /\d/.test(word)).map((word) => ` ${word} `);
  const others = words.filter((word) => !/\d/.test(word)).map((word) => testForWord(word.trim()));
  const hasNumbers = (key: string): boolean => {
    let from = 0;
    return numbers.every((number) => {
      const at = key.indexOf(number, from);
      from = at + number.length - 1;
      return at >= 0;
    });
  };
  return (key) => hasWhole(key) || (words.length > 0 && others.every((has) => has(key)) && hasNumbers(key));
}

/** The types that fit every one of the tags. */
export function typesFitting(types: ElementType[], tags: Tag[]): ElementType[] {
  return tags.reduce((fitting, tag) => {
    const ids = new Set(is(tag, 'named') ? tag.ids : []);
    const named = fitting.filter((type) => ids.has(type.id));
    if (named.length > 0) return named;
    const fits = testFor(tag.key);
    return fitting.filter((type) => fits(keyOfType(type)));
  }, types);
}

export function typeQuestion(types: ElementType[], fitting: ElementType[], words: string): Partial<Question> {
  return fitting.length > 1
    ? { reason: 'several', words, choices: typeChoices(fitting) }
    : { reason: 'unknown', words, choices: nearestFirst(typeChoices(types), words) };
}
