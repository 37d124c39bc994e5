// What a formula stands for. Kinds are settled when the folder is compiled.
import type { ToolParameter } from '../../bridge/tool.ts';

/** Powers of length and of angle: an area is `length: 2`, and a count has neither. */
export interface Amount {
  is: 'amount';
  length: number;
  angle: number;
}

export type Kind =
  | Amount
  | { is: 'text'; options?: string[] }
  | { is: 'yesno' | 'point' | 'offset' | 'elements' | 'value' | 'other' }
  | { is: 'list'; of: Kind }
  | { is: 'row'; columns: Map<string, Kind> };

/** A compiled formula. */
export interface Term {
  kind: Kind;
  /** C# */
  code: string;
  /** What it is, if it is written out. */
  literal?: string | number;
}

/** What is wrong with a formula, in words for its author. */
export class FormulaError extends Error {}

export const amount = (length: number, angle = 0): Amount => ({ is: 'amount', length, angle });
export const listOf = (of: Kind): Kind => ({ is: 'list', of });

export const NUMBER = amount(0);
export const LENGTH = amount(1);
export const ANGLE = amount(0, 1);
export const TEXT: Kind = { is: 'text' };
export const YES_NO: Kind = { is: 'yesno' };
export const POINT: Kind = { is: 'point' };
export const OFFSET: Kind = { is: 'offset' };
export const ELEMENTS: Kind = { is: 'elements' };

/** What the model's parameters and a step's figure can hold. */
export const MEASURED = new Map<string, Kind>([
  ['length', LENGTH],
  ['area', amount(2)],
  ['volume', amount(3)],
  ['angle', ANGLE],
  ['number', NUMBER],
  ['text', TEXT],
  ['yesno', YES_NO],
]);

const DECLARED = new Map<string, Kind>([
  ...MEASURED,
  ...['elements', 'host', 'level', 'type', 'named'].map((type): [string, Kind] => [type, ELEMENTS]),
  ['count', NUMBER],
  ['point', POINT],
  ['points', listOf(POINT)],
  ['offset', OFFSET],
  ['value', { is: 'value' }],
]);

/** By the type of a parameter or a column. */
export function kindNamed(type: string): Kind {
  return DECLARED.get(type) ?? { is: 'other' };
}

export function kindOf({ type, kind, options }: Pick<ToolParameter, 'type' | 'kind' | 'options'>): Kind {
  if (options) return { is: 'text', options: Object.keys(options) };
  return kind === 'workset' ? { is: 'other' } : kindNamed(type);
}

const NOUNS = {
  text: 'text',
  yesno: 'a yes or no',
  point: 'a point',
  offset: 'an offset',
  elements: 'elements',
  value: 'a value of any kind',
  other: 'something that only a tool can read',
};

/** Two kinds are the same if their words are. */
export function wordsFor(kind: Kind): string {
  if (kind.is === 'list') return `a list (each ${wordsFor(kind.of)})`;
  if (kind.is === 'row')
    return `a row (${[...kind.columns].map(([name, of]) => `${name}: ${wordsFor(of)}`).join(', ')})`;
  if (kind.is !== 'amount') return NOUNS[kind.is];
  const named = kind.angle === 0 ? ['a number', 'a length', 'an area', 'a volume'][kind.length] : undefined;
  if (named) return named;
  return kind.length === 0 && kind.angle === 1 ? 'an angle' : `an amount in mm^${kind.length} deg^${kind.angle}`;
}

export function isSame(one: Kind, other: Kind): boolean {
  return wordsFor(one) === wordsFor(other);
}

export function amountCode(value: number, { length, angle }: Amount): string {
  return `run_.Amount(${value}d, ${length}, ${angle})`;
}

/** @throws FormulaError */
export function fitted(term: Term, kind: Kind, what: string): Term {
  if (isSame(term.kind, kind)) return term;
  // Nought is nought in any unit.
  if (term.literal === 0 && kind.is === 'amount') return { kind, code: amountCode(0, kind) };
  const hint =
    typeof term.literal === 'number' && kind.is === 'amount' ? ' Write its unit, as in 300 mm or 90 deg.' : '';
  throw new FormulaError(`${what} must be ${wordsFor(kind)}, but is ${wordsFor(term.kind)}.${hint}`);
}

/** The terms as one kind. @throws FormulaError */
export function alike(terms: Term[], what: string): { kind: Kind; terms: Term[] } {
  const lead = terms.find(({ literal }) => typeof literal !== 'number') ?? terms.find(({ literal }) => literal !== 0);
  const kind = lead?.kind ?? NUMBER;
  const stray = terms.find((term) => !isSame(term.kind, kind) && !(term.literal === 0 && kind.is === 'amount'));
  if (stray) {
    const hint =
      typeof stray.literal === 'number' && kind.is === 'amount' ? ' Write its unit, as in 300 mm or 90 deg.' : '';
    throw new FormulaError(`${what} cannot mix ${wordsFor(kind)} and ${wordsFor(stray.kind)}.${hint}`);
  }
  return { kind: kind.is === 'text' ? TEXT : kind, terms: terms.map((term) => fitted(term, kind, what)) };
}
