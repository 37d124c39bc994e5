import { ORDINALS } from '../../words/glossary/grammar.ts';
import { glossary, type Term } from '../../words/glossary.ts';
import { ENGLISH_NUMBER } from '../../words/numbers.ts';

const SHORTEST = 4;
/** Below this length a changed letter makes another real word too often: count and court, level and lever. */
const SHORTEST_WITH_WRONG_LETTER = 7;
const NUMBER_WORD = new RegExp(`^${ENGLISH_NUMBER}`);

/** A letter dropped, added, swapped with the next or, in a long word, mistyped. */
export function isSlipFor(typed: string, word: string): boolean {
  let at = 0;
  while (at < typed.length && typed[at] === word[at]) at += 1;
  const [rest, wanted] = [typed.slice(at), word.slice(at)];
  // "Deleted" and "drawn" describe elements; they are not orders.
  if (at === 0 || (wanted === '' && /^[dnrty]$/.test(rest))) return false;
  if (rest.slice(1) === wanted || rest === wanted.slice(1)) return true;
  if (rest === `${wanted[1]}${wanted[0]}${wanted.slice(2)}`) return true;
  return word.length >= SHORTEST_WITH_WRONG_LETTER && rest.slice(1) === wanted.slice(1);
}

/** A slip is never taken for a small word: that would drop it from the request unseen. */
function isWorthCorrectingTo(term: Term): boolean {
  if (term.kind === 'extreme' || term.kind === 'comparison') return term.properties !== undefined;
  return term.kind !== 'cue' && term.kind !== 'boundary' && term.kind !== 'direction';
}

/** Corrects a word that neither the glossary nor the model knows, where exactly one known word is a slip away. */
export class Spelling {
  private readonly known = new Set<string>(ORDINALS);
  private readonly targets = new Map<string, Set<string>>();

  constructor(nameKeys: Iterable<string>) {
    for (const [key, terms] of glossary()) this.learn(key, !key.includes(' ') && terms.some(isWorthCorrectingTo));
    for (const key of nameKeys) this.learn(key, true);
    this.learn('many selected except between types family pieces please building project currently', true);
  }

  correct(typed: string): string {
    if (typed.length < SHORTEST || this.known.has(typed) || NUMBER_WORD.test(typed)) return typed;
    const near = [...(this.targets.get(typed.charAt(0)) ?? [])].filter((word) => isSlipFor(typed, word));
    // Where only the number is in doubt, as with "dors" for "door" or "doors", the last letter decides.
    const stems = new Set(near.map((word) => word.replace(/s$/, '')));
    if (stems.size !== 1) return typed;
    return near.find((word) => word.endsWith('s') === typed.endsWith('s')) ?? near[0] ?? typed;
  }

  private learn(key: string, isTarget: boolean): void {
    // Only words of letters are ever corrected, and most of a model's names are numbers or Chinese.
    for (const word of key.match(/[^ \d\p{Script=Han}]{4,}/gu) ?? []) {
      this.known.add(word);
      if (!isTarget || word.length < SHORTEST || !/^[a-z]+$/.test(word)) continue;
      const initial = word.charAt(0);
      this.targets.set(initial, (this.targets.get(initial) ?? new Set<string>()).add(word));
    }
  }
}
