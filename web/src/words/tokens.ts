export interface Token {
  /** Folded. A number has lost its leading zeros, and a word its apostrophe. */
  text: string;
  kind: 'word' | 'number' | 'han' | 'mark';
  start: number;
  end: number;
}

// The full-width comma stays itself: unlike ",", it is never a decimal or thousands separator.
const SAME_AS: Record<string, string> = {
  '，': '，',
  '、': '，',
  '×': 'x',
  '−': '-',
  '–': '-',
  '—': '-',
  '‘': "'",
  '’': "'",
  '′': "'",
  '“': '"',
  '”': '"',
  '″': '"',
  º: '°',
};

/** Drops case, accents and character width. The result is as long as the text, so positions hold in both. */
export function fold(text: string): string {
  return text
    .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase())
    .replace(/[^ -~\u4e00-\u9fff]/g, (character) => {
      const plain = SAME_AS[character] ?? character.normalize('NFKD').toLowerCase().replace(/\p{M}/gu, '');
      return plain.length === 1 ? plain : character;
    })
    .replace(/(?<=[\dm'"] ?)\*(?= ?\d)/g, 'x');
}

const TOKEN = /(\d+(?:\.\d+)?)|(\p{Script=Han})|((?:(?!\p{Script=Han})\p{L})+(?:'[a-z]{1,2}\b)?)|\S/gu;

export function tokenize(folded: string): Token[] {
  return [...folded.matchAll(TOKEN)].map(({ 0: whole, 1: number, 2: han, 3: word, index: start }): Token => {
    const end = start + whole.length;
    if (number) return { text: number.replace(/^0+(?=\d)/, ''), kind: 'number', start, end };
    if (word) return { text: word.replace(/'s$|'/, ''), kind: 'word', start, end };
    return { text: whole, kind: han ? 'han' : 'mark', start, end };
  });
}

export function wordsOf(text: string): string[] {
  return tokenize(fold(text))
    .filter((token) => token.kind !== 'mark')
    .map((token) => token.text);
}

/** The model's names are read again after every edit, and are nearly all the same as before. */
const keys = new Map<string, string>();
const MOST_KEYS = 100_000;

/** The same for every way of typing one name: `300×450`, `300 x 450` and `300X450` share a key. */
export function keyOf(text: string): string {
  const known = keys.get(text);
  if (known !== undefined) return known;
  if (keys.size >= MOST_KEYS) keys.clear();
  const key = wordsOf(text).join(' ');
  keys.set(text, key);
  return key;
}

export function pluralOf(noun: string): string {
  if (/(s|x|ch|sh)$/.test(noun)) return `${noun}es`;
  return /[^aeiou]y$/.test(noun) ? `${noun.slice(0, -1)}ies` : `${noun}s`;
}
