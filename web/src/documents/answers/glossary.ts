// The glossary as look-ups. In a line `a|b = c|d`, a and b are a code's words for one thing, and c and d are everyday
// words for it. In `a|b < c|d`, c and d are only a case of it, or near it.
import { CHINESE } from '../../words/code-glossary/chinese.ts';
import { ENGLISH } from '../../words/code-glossary/english.ts';
import { BOUNDS, FILLERS, MEASURES, type Measure } from '../../words/code-glossary/measures.ts';
import { RELATIONS } from '../../words/code-glossary/relations.ts';
import { TOPICS } from '../../words/code-glossary/topics.ts';
import { Phrases, termOf, type Word, wordsOf } from './terms.ts';

export type Sense =
  | { is: 'same' | 'near'; terms: string[]; role: 'term' | 'topic' | 'hint' }
  | { is: 'measure'; terms: string[]; measure: Measure }
  | { is: 'bound'; terms: string[] }
  | { is: 'filler' };

export const SENSES = new Phrases<Sense>().add(FILLERS, { is: 'filler' });

function termsIn(phrases: string): string[] {
  return phrases.split('|').flatMap((phrase) => termOf(wordsOf(phrase)) || []);
}

for (const [role, lines] of [
  ['term', ENGLISH + CHINESE],
  ['topic', TOPICS],
  ['hint', RELATIONS],
] as const)
  for (const line of lines.split('\n')) {
    const [, named, sign, everyday = ''] = /^(.*?) ([=<]) ?(.*)$/.exec(line) ?? [];
    if (!named) continue;
    const terms = termsIn(named);
    SENSES.add(everyday, { is: sign === '=' ? 'same' : 'near', terms, role });
    SENSES.add(named, { is: 'near', terms: sign === '=' ? terms : [], role });
  }
for (const measure of MEASURES)
  SENSES.add(`${measure.named}|${measure.asked}`, { is: 'measure', terms: termsIn(measure.named), measure });
for (const { named, asked } of BOUNDS) SENSES.add(`${named}|${asked}`, { is: 'bound', terms: termsIn(named) });

/** What a text is indexed by. */
export function termsOf(words: Word[]): string[] {
  const terms: string[] = [];
  words.forEach((word, at) => {
    terms.push(word.key);
    if (at > 0) terms.push(termOf(words.slice(at - 1, at + 1)));
    for (const { length } of SENSES.at(words, at)) if (length > 2) terms.push(termOf(words.slice(at, at + length)));
  });
  return terms;
}
