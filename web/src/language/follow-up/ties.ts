// Takes from a message the words that only tie it to the one before.
import { ADDITION, AGAIN, CORRECTION, POLITE } from '../../words/glossary/conversation.ts';
import { keysOf } from '../../words/glossary.ts';
import { fold, type Token, tokenize } from '../../words/tokens.ts';

export type Tie = 'again' | 'addition' | 'correction';

export interface Untied {
  text: string;
  tie?: Tie;
}

type Phrases = [key: string, tie: Tie | undefined][];

const KINDS: [{ opening: string; closing: string }, Tie | undefined][] = [
  [CORRECTION, 'correction'],
  [ADDITION, 'addition'],
  [AGAIN, 'again'],
  [POLITE, undefined],
];

function phrasesAt(end: 'opening' | 'closing'): Phrases {
  const phrases = KINDS.flatMap(([words, tie]): Phrases => keysOf(words[end]).map((key) => [key, tie]));
  return phrases.sort(([a], [b]) => b.length - a.length);
}

const [OPENINGS, CLOSINGS] = [phrasesAt('opening'), phrasesAt('closing')];
const INTERJECTIONS = keysOf(CORRECTION.interjection).map((key): Phrases[number] => [key, 'correction']);
const PAUSE = /^[,，.。!?:;…~]$/;

const keyOf = (tokens: Token[]): string => tokens.map(({ text }) => text).join(' ');
const lengthOf = (key: string): number => key.split(' ').length;

function opening(tokens: Token[]): Phrases[number] | undefined {
  const opens = ([key]: Phrases[number]): boolean => keyOf(tokens.slice(0, lengthOf(key))) === key;
  const isApart = ([key]: Phrases[number]): boolean => {
    const next = tokens[lengthOf(key)];
    const isVerbatim = /^(i|on|in|the|make|use|to|not|level|wait|sorry|actually)$/.test(next?.text ?? '');
    return next?.kind === 'mark' || (key === 'no' && (next?.kind === 'number' || isVerbatim));
  };
  // The 那 of 那些 and 那根梁 points at something.
  if (/^那 [些个扇樘根道面段块间条张台件堵片几]/.test(keyOf(tokens))) return undefined;
  // The 行 of 行政 is no assent.
  const isWord = ([key, tie]: Phrases[number]): boolean =>
    tie !== undefined || !/^[好行嗯]$/.test(key) || isApart([key, tie]);
  return (
    OPENINGS.find((phrase) => opens(phrase) && isWord(phrase)) ??
    INTERJECTIONS.find((phrase) => opens(phrase) && isApart(phrase))
  );
}

export function untied(message: string): Untied {
  let tokens = tokenize(fold(message));
  const ties = new Set<Tie | undefined>();
  for (let before = -1; before !== tokens.length; ) {
    before = tokens.length;
    const [first, second] = tokens;
    const isDash = first?.text === '-' && (second?.start ?? Infinity) > first.end;
    const isDecimal = first?.text === '.' && second?.kind === 'number' && second.start === first.end;
    if ((PAUSE.test(first?.text ?? '') && !isDecimal) || isDash) tokens = tokens.slice(1);
    if (PAUSE.test(tokens.at(-1)?.text ?? '')) tokens = tokens.slice(0, -1);
    const start = opening(tokens);
    if (start) tokens = tokens.slice(lengthOf(start[0]));
    const end = CLOSINGS.find(([key]) => keyOf(tokens.slice(-lengthOf(key))) === key);
    if (end) tokens = tokens.slice(0, -lengthOf(end[0]));
    ties.add(start?.[1]).add(end?.[1]);
  }
  const text = message.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0);
  return { text, tie: (['correction', 'addition', 'again'] as const).find((tie) => ties.has(tie)) };
}
