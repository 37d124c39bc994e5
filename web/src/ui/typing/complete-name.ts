// Which names the words before the caret could be the start of.
import { glossary } from '../../words/glossary.ts';
import { fold, type Token, tokenize } from '../../words/tokens.ts';
import { type KnownName, NAME_KINDS } from './name-index.ts';

/** Chinese has no spaces, so a name may start at any of the last few characters. */
const MOST_TOKENS = 10;
const COMPARING = /(?:than|over|under|least|most|[于过<>=≤≥])\s*$/i;

export interface Completion {
  name: KnownName;
  /** Where the text that it replaces starts. */
  from: number;
}

/** The end of the request, from one of its words on. */
interface Tail {
  from: number;
  /** In the form of a name's key. It ends in a space only if its last word is finished. */
  key: string;
  /** So little would fit the inside of too many names. */
  mustLead: boolean;
}

/** "The" and "to" start many names, and are nearly never meant to. */
function isGrammar(key: string): boolean {
  const senses = glossary().get(key);
  return senses?.every(({ kind }) => kind === 'cue' || kind === 'action' || kind === 'comparison') ?? false;
}

function tailOf(tokens: Token[], isFinished: boolean): Tail | undefined {
  const [first] = tokens;
  if (!first) return undefined;
  const words = tokens.map(({ text }) => text).join(' ');
  const isAlone = tokens.length === 1;
  if (isGrammar(words) || (isAlone && first.kind !== 'han' && words.length < 2)) return undefined;
  const mustLead = isFinished || (isAlone && first.kind === 'han');
  return { from: first.start, key: ` ${words}${isFinished ? ' ' : ''}`, mustLead };
}

/** Longest first. */
function tailsOf(before: string): Tail[] {
  const tokens = tokenize(fold(before));
  const last = tokens.at(-1);
  if (!last || (last.kind === 'mark' && !/[-:]/.test(last.text))) return [];
  const isFinished = last.kind === 'mark' || last.end < before.length;
  const words = tokens.filter(({ kind }) => kind !== 'mark').slice(-MOST_TOKENS);
  // Many a type is named for its size, but what follows "than" or ">" is a quantity.
  const isQuantity = ({ kind, start }: Token): boolean => kind === 'number' && COMPARING.test(before.slice(0, start));
  return words.flatMap((first, at) => (isQuantity(first) ? [] : (tailOf(words.slice(at), isFinished) ?? [])));
}

/** Lower is better; `undefined` if the name does not fit. */
function rankOf({ key, otherKey, kind }: KnownName, tail: Tail): number | undefined {
  const at = key.indexOf(tail.key);
  if (at !== 0 && (tail.mustLead || (at < 0 && !otherKey?.includes(tail.key)))) return undefined;
  return (at === 0 ? 0 : at > 0 ? 1 : 2) * NAME_KINDS.length + NAME_KINDS.indexOf(kind);
}

/** All that fit, best first. A name that is already typed in full is not among them. */
export function completeName(before: string, index: KnownName[]): Completion[] {
  const found = new Map<KnownName, Completion>();
  for (const tail of tailsOf(before)) {
    // The 21 of "900 x 21" is not also Level 21.
    if (found.size > 0 && /^ \d/.test(tail.key)) break;
    const whole = `${tail.key.trimEnd()} `;
    const ranked: KnownName[][] = [];
    let isWhole = false;
    for (const name of index) {
      const rank = rankOf(name, tail);
      if (rank === undefined) continue;
      if (name.key === whole) isWhole = true;
      else if (!found.has(name)) {
        ranked[rank] ??= [];
        ranked[rank].push(name);
      }
    }
    for (const name of ranked.flat()) found.set(name, { name, from: tail.from });
    // The last word of a name that is under way is not the start of another.
    if (isWhole || ranked.slice(0, NAME_KINDS.length).some(Boolean)) break;
  }
  return [...found.values()];
}
