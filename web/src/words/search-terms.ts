import { stemmer } from 'stemmer';

/** A run of Chinese characters, or a word of any other script with its digits. */
const RUN = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{M}\p{N}])+/gu;
/** The same for plain English, several times faster. */
const [ASCII, ASCII_RUN] = [/^[\s -~]*$/, /[a-zA-Z\d]+/g];
const HAN = /^\p{Script=Han}/u;
/** Where an identifier's parts meet: Wall|Type, XYZ|Point, Level|2, 900|mm. "IDs" stays whole. */
const JOINT =
  /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})(?!\p{Lu}s(?!\p{Ll}))|(?<=\p{L})(?=\p{N})|(?<=\p{N})(?=\p{L})/u;
const LATIN_ACCENT = /(?<=[a-zA-Z])\p{M}+/gu;

/** Only words that tell no request from another. "How", "which", "all" and "not" do. */
const STOP_WORDS = new Set('a an and are as at be i is it me my of please s the'.split(' '));

/**
 * The terms by which a text is indexed and looked up. English words are stemmed. An identifier gives its parts and
 * itself. Chinese gives each character and each pair, as a dictionary would split trade terms such as 幕墙.
 */
export function searchTerms(text: string): string[] {
  // NFKD also turns the full-width letters and digits of a Chinese keyboard into plain ones.
  const runs =
    (ASCII.test(text) ? text.match(ASCII_RUN) : text.normalize('NFKD').replace(LATIN_ACCENT, '').match(RUN)) ?? [];
  const terms: string[] = [];
  for (const run of runs)
    for (const term of known.get(run) ?? (HAN.test(run) ? chineseTerms(run) : wordTerms(run))) terms.push(term);
  return terms;
}

function chineseTerms(run: string): string[] {
  const characters = [...run];
  return [...characters, ...characters.slice(1).map((character, before) => characters[before] + character)];
}

/** An API's documentation says the same few thousand words a million times. */
const known = new Map<string, string[]>();
const MOST_KNOWN = 100_000;

function wordTerms(word: string): string[] {
  let terms = known.get(word);
  if (!terms) {
    const parts = partsOf(word);
    terms = (parts.length > 1 ? [...parts, word.toLowerCase()] : parts)
      .filter((part) => !STOP_WORDS.has(part))
      .map(stemmer);
    if (known.size >= MOST_KNOWN) known.clear();
    known.set(word, terms);
  }
  return terms;
}

/** The words of an identifier, in lower case: `GetElementIds` and `WALL_BASE_OFFSET` have three each. */
export function partsOf(identifier: string): string[] {
  return (identifier.match(RUN) ?? []).flatMap((run) => run.split(JOINT)).map((part) => part.toLowerCase());
}
