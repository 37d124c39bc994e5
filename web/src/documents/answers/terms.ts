// The terms of a document or a question: English stems and Chinese characters, their pairs, and the glossary's phrases.
import { searchTerms } from '../../words/search-terms.ts';

export interface Word {
  text: string;
  key: string;
  isChinese: boolean;
}

const WORD = /\p{Script=Han}|\d+(?:\.\d+)*|(?:(?!\p{Script=Han})[\p{L}\p{M}])+/gu;
const HAN = /\p{Script=Han}/u;
/** Their stems are other words: a stair's going is not "go". */
const UNSTEMMED =
  /^(going|accessible|lighting|building|rating|lining|flats|changing|dining|parking|landing|footing|extinguisher)s?$/;
/** So that "width of the stair" is "stair width". */
const JOINERS = new Set(['a', 'an', 'the', 'of', 's']);

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (const word of text.normalize('NFKC').toLowerCase().match(WORD) ?? []) {
    if (JOINERS.has(word)) continue;
    const isChinese = HAN.test(word);
    const isPlain = isChinese || /^\d/.test(word);
    const key = isPlain ? word : (UNSTEMMED.exec(word)?.[1] ?? searchTerms(word).at(-1) ?? word);
    words.push({ text: word, key, isChinese });
  }
  return words;
}

/** Two English words make one term in either order. */
export function termOf(words: Word[]): string {
  const keys = words.map(({ key }) => key);
  return (words.length === 2 && !words[0]?.isChinese ? keys.sort() : keys).join(' ');
}

/** Phrases with what each stands for, to be found in a text. */
export class Phrases<Meaning> {
  readonly #meanings = new Map<string, Meaning[]>();
  readonly #starts = new Set<string>();

  /** `phrases` are parted by `|`. */
  add(phrases: string, meaning: Meaning): this {
    for (const phrase of phrases.split(/[|\n]/)) {
      let key = '';
      for (const word of wordsOf(phrase)) {
        key += ` ${word.key}`;
        this.#starts.add(key);
      }
      if (key) this.#meanings.set(key, [...(this.#meanings.get(key) ?? []), meaning]);
    }
    return this;
  }

  /** Those that start at a word, shortest first. */
  at(words: Word[], start: number): { length: number; meanings: Meaning[] }[] {
    const found = [];
    let key = '';
    for (let end = start; end < words.length; end++) {
      key += ` ${words[end]?.key}`;
      if (!this.#starts.has(key)) break;
      const meanings = this.#meanings.get(key);
      if (meanings) found.push({ length: end - start + 1, meanings });
    }
    return found;
  }

  in(words: Word[]): Meaning[] {
    return words.flatMap((_, start) => this.at(words, start).flatMap(({ meanings }) => meanings));
  }
}
