// What a question asks: its subjects in a code's words, the measure, and the building that it is about.
import { type FigureKind, MEASURES } from '../../words/code-glossary/measures.ts';
import { CHINESE_NUMBER, DIGITS, ENGLISH_NUMBER, numberOf } from '../../words/numbers.ts';
import { SENSES, type Sense } from './glossary.ts';
import { termOf, type Word, wordsOf } from './terms.ts';
import { usesIn } from './uses.ts';
import { WEIGHTS } from './weights.ts';

/** One thing that a question says. An entry scores for the best of its terms, so synonyms do not add up. */
export interface Subject {
  /** A `term` is in the glossary and a `word` is not. Every answer needs a `topic`, and none a `hint`. */
  is: 'topic' | 'term' | 'word' | 'measure' | 'hint';
  same: string[];
  near: string[];
  /** Its words or characters, one by one. */
  parts: string[];
  weight: number;
  /** It names the kind of building, which a clause for all buildings does not. */
  isSetting: boolean;
}

export interface Question {
  subjects: Subject[];
  /** The kinds of figure that would answer it. None if it asks for no figure. */
  figures: FigureKind[];
  numbers: number[];
  uses: number;
  isChinese: boolean;
}

interface Piece {
  words: Word[];
  senses: Sense[];
}

const NUMBER = new RegExp(`${DIGITS}|${CHINESE_NUMBER}|\\b${ENGLISH_NUMBER}\\b`, 'g');
const IS_NUMBER = new RegExp(`^(?:${NUMBER.source})[个米层台部]?$`);
const ANY_FIGURE = MEASURES.flatMap(({ figures }) => figures);
const SEGMENTER = new Intl.Segmenter('zh', { granularity: 'word' });

/** The cut with the fewest and longest pieces, among the glossary's phrases and the words of the browser's dictionary. */
function piecesOf(words: Word[]): Piece[] {
  const spelled = words.map((word) => (word.isChinese && word.text.length === 1 ? word.text : ' ')).join('');
  const dictionary = new Map<number, number>();
  for (const { index, segment } of SEGMENTER.segment(spelled))
    if (segment.trim()) dictionary.set(index, segment.length);
  const best: { worth: number; pieces: Piece[] }[] = [];
  best[words.length] = { worth: 0, pieces: [] };
  for (let start = words.length - 1; start >= 0; start--) {
    const unknown = [1, dictionary.get(start) ?? 1].map((length) => ({ length, meanings: [] }));
    for (const { length, meanings } of [...unknown, ...SENSES.at(words, start)]) {
      const rest = best[start + length] as (typeof best)[number];
      const worth = rest.worth + length ** 1.5 * (meanings.length > 0 ? 1.1 : 1);
      if (worth > (best[start]?.worth ?? 0))
        best[start] = {
          worth,
          pieces: [{ words: words.slice(start, start + length), senses: meanings }, ...rest.pieces],
        };
    }
  }
  return best[0]?.pieces ?? [];
}

function textOf(words: Word[]): string {
  return words.map(({ text }) => text).join(words[0]?.isChinese ? '' : ' ');
}

function isFiller({ words, senses }: Piece): boolean {
  const says = (some: Sense[]): boolean => some.some(({ is }) => is === 'filler');
  return senses.length > 0 ? says(senses) : words.every((word) => says(SENSES.in([word])));
}

function termsOf(senses: Sense[], is: Sense['is']): string[] {
  return senses.flatMap((sense) => (sense.is === is && 'terms' in sense ? sense.terms : []));
}

function partsOf(words: Word[]): string[] {
  if (words.length === 1) return [];
  if (words[0]?.isChinese && words.length > 2) return words.slice(1).map((_, at) => termOf(words.slice(at, at + 2)));
  return words.filter((word) => !SENSES.in([word]).some(({ is }) => is === 'filler')).map(({ key }) => key);
}

/** The measure that is asked for is the one after "how" or with 多, or else the last in Chinese and the first in English. */
function askedAmong(measures: Piece[], isChinese: boolean): Piece | undefined {
  const asking = measures.filter(({ words }) => /^(?:how|[多几哪最])$/.test(words[0]?.text ?? ''));
  return isChinese ? (asking.at(-1) ?? measures.at(-1)) : (asking[0] ?? measures[0]);
}

export function readQuestion(text: string): Question {
  const words = wordsOf(text);
  const isChinese = words.some((word) => word.isChinese);
  const pieces = piecesOf(words);
  const measures = pieces.filter((piece) => !isFiller(piece) && piece.senses.some(({ is }) => is === 'measure'));
  const asking = askedAmong(measures, isChinese);
  // "How many square metres" asks for no count.
  const next =
    asking && /^(?:how many|几个|多少个)$/.test(textOf(asking.words)) ? pieces[pieces.indexOf(asking) + 1] : undefined;
  const asked = measures.find((piece) => piece === next) ?? asking;
  const subjects = new Map<string, Subject>();
  const add = (is: Subject['is'], said: Word[], weight: number, same: string[], near: string[] = []): void => {
    const key = `${same.toSorted()}`;
    const parts = is === 'term' || is === 'word' ? partsOf(said) : [];
    const isSetting = is !== 'hint' && usesIn(textOf(said)) > 0;
    const own = weight * (isSetting ? WEIGHTS.setting : 1);
    if (own > (subjects.get(key)?.weight ?? 0)) subjects.set(key, { is, same, near, parts, weight: own, isSetting });
  };

  pieces.forEach((piece, at) => {
    if (isFiller(piece) || (piece === asking && piece !== asked)) return;
    const { words, senses } = piece;
    const own = termOf(words);
    const [measured, bounds] = [termsOf(senses, 'measure'), termsOf(senses, 'bound')];
    const role = senses.flatMap((sense) => ('role' in sense ? sense.role : [])).at(-1);
    if (bounds.length > 0) add('hint', words, WEIGHTS.bound, bounds);
    if (measures.includes(piece))
      add('measure', words, piece === asked ? WEIGHTS.measure : WEIGHTS.laterMeasure, measured);
    else if (role)
      add(role, words, role === 'hint' ? WEIGHTS.plain : 1, [own, ...termsOf(senses, 'same')], termsOf(senses, 'near'));
    else if (IS_NUMBER.test(textOf(words))) add('hint', words, WEIGHTS.number, [own]);
    else if (words.length === 1 && words[0]?.isChinese) add('hint', words, WEIGHTS.part, [own]);
    else if (bounds.length === 0) add('word', words, WEIGHTS.plain, [own]);
    const before = pieces[at - 1];
    const pair = before && !isFiller(before) ? [...before.words.slice(-1), ...words.slice(0, 1)] : undefined;
    if (pair) add('hint', pair, WEIGHTS.pair, [termOf(pair)]);
  });

  return {
    subjects: [...subjects.values()],
    figures:
      asked?.senses.flatMap((sense) => (sense.is === 'measure' ? sense.measure.figures : [])) ??
      (/多少|how much/i.test(text) ? ANY_FIGURE : []),
    numbers: (text.toLowerCase().match(NUMBER) ?? []).map(numberOf).filter((number) => number > 2),
    uses: usesIn(text),
    isChinese,
  };
}
