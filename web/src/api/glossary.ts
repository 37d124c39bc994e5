// The glossary of the API as a look-up, from what people say to what the API says.
import { searchTerms } from '../words/search-terms.ts';

export interface Sense {
  /** Words of the API, or a type or `Type.Member`. It is empty for a phrase that says nothing. */
  api: string;
  isName: boolean;
}

export interface Glossary {
  /** The senses of a phrase, commonest first. Its key is its English stems and Chinese characters, with spaces. */
  senses: Map<string, Sense[]>;
  /** In stems and characters. */
  longest: number;
}

export interface Unit {
  /** As typed, in lower case. */
  text: string;
  key: string;
  isChinese: boolean;
}

const UNIT = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu;

/** Words, and Chinese characters one by one. */
export function unitsOf(text: string): Unit[] {
  return (text.normalize('NFKC').match(UNIT) ?? []).map((word) => {
    const lower = word.toLowerCase();
    return { text: word, key: searchTerms(lower).at(-1) ?? lower, isChinese: /\p{Script=Han}/u.test(word) };
  });
}

/** Each line is `API words = phrase|phrase`. */
export function readGlossary(lines: string): Glossary {
  const senses = new Map<string, Sense[]>();
  let longest = 1;
  for (const line of lines.split('\n')) {
    const [left = '', phrases] = line.split('=');
    const api = left.trim();
    for (const phrase of phrases?.split('|') ?? []) {
      const units = unitsOf(phrase);
      const key = units.map((unit) => unit.key).join(' ');
      const known = senses.get(key) ?? [];
      if (key !== '' && !known.some((sense) => sense.api === api))
        senses.set(key, [...known, { api, isName: /[A-Z]/.test(api) }]);
      longest = Math.max(longest, units.length);
    }
  }
  return { senses, longest };
}
