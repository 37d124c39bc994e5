// A description's figures, each with the words that say what it measures.
import type { Place, Role, Trait } from './lexicon.ts';
import type { Token } from './scan.ts';

/** A token, or a number with its words. What nothing has used in the end is asked about. */
export interface Item extends Token {
  role?: Role;
  /** A `circle` given by its radius. */
  isRadius?: boolean;
  /** What a distance is measured from. */
  places?: string[];
  axis?: string;
  /** The figures that x joins, with itself. */
  chain?: Item[];
  /** 0 for the request, and one more for each message that changed it. */
  edition: number;
  sentence: number;
  phrase: number;
  /** Its role is that of a sign such as R, or of the word "centres" before it. */
  label?: 'sign' | 'centres';
  /** It is one of several figures that share their word. */
  isListed?: boolean;
  isPlural?: boolean;
  isUsed?: boolean;
  /** It is added to the size as it stood, or taken from it. */
  by?: 1 | -1;
}

const COUNTS: (Role | undefined)[] = ['count', 'rows', 'rowsOf', 'columns', 'sections'];
export const isFigure = (item: Item | undefined): item is Item & { kind: 'number' } => item?.kind === 'number';
export const isCount = (item: Item | undefined): boolean => COUNTS.includes(item?.role);
export const says = (items: Item[], ...words: (Trait | Place)[]): boolean =>
  items.some(({ kind, is }) => (kind === 'trait' || kind === 'place') && words.includes(is as Trait));
export const figuresOf = (items: Item[], ...roles: (Role | undefined)[]): Item[] =>
  items.filter((item) => isFigure(item) && roles.includes(item.role));
export const isWhole = (item: Item | undefined): boolean =>
  isFigure(item) && !item.role && !item.quantity?.unit && Number.isInteger(item.quantity?.value);
export const amountOf = (item: Item | undefined): number => item?.quantity?.value ?? Number.NaN;
