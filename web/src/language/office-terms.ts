// An office's own words. Each stands for a phrase that Lintel knows, and is read as that phrase would be.
import type { Vocabulary } from './reading.ts';
import { is } from './tag.ts';
import { taggingsOf } from './tagging/taggings.ts';

/** The words of what a term is said to mean that neither the glossary nor the open model knows. */
export function unknownWordsIn(means: string, vocabulary: Vocabulary): string[] {
  const [plainest] = taggingsOf(means, vocabulary, []);
  return plainest?.tags.filter((tag) => is(tag, 'unknown') && !tag.isQuoted).map((tag) => tag.text) ?? [];
}
