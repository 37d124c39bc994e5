// The uses of a building that a text names, as a set of bits.
import { HOME, NOT_HOME, PUBLIC_USES } from '../../words/code-glossary/scopes.ts';
import { Phrases, wordsOf } from './terms.ts';

const [IS_HOME, IS_PUBLIC] = [1, 2];
const USES = new Phrases<number>().add(HOME, IS_HOME).add(NOT_HOME, IS_PUBLIC);
for (const [at, named] of PUBLIC_USES.entries()) USES.add(named, 4 << at);

/** "Buildings other than dwellings", "除住宅外": what follows is what the text is not about. */
const EXCLUSION = /\b(?:other than|except(?: for| in)?|excluding) [^,.;:()]{1,40}|除[^，。；外]{1,30}外|非住宅/gi;

export function withoutExclusions(text: string): string {
  return text.replace(EXCLUSION, ' ');
}

function named(text: string): number {
  return USES.in(wordsOf(text)).reduce((all, use) => all | use, 0);
}

export function usesIn(text: string): number {
  const excludesHomes = named(text.match(EXCLUSION)?.join(' ') ?? '') & IS_HOME;
  return named(withoutExclusions(text)) | (excludesHomes ? IS_PUBLIC : 0);
}

/** How a clause for some uses suits a question about others. */
export function suiting(clause: number, question: number): 'any' | 'unasked' | 'suits' | 'conflicts' {
  if (!clause) return 'any';
  if (!question) return clause & IS_PUBLIC ? 'any' : 'unasked';
  if (question === IS_PUBLIC && clause > IS_HOME) return 'any';
  return clause & (question > IS_HOME ? question | IS_PUBLIC : question) ? 'suits' : 'conflicts';
}
