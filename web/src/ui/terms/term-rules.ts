import type { OfficeTerm } from '../../language/reading.ts';
import { keyOf } from '../../words/tokens.ts';

export const MOST_TERMS = 500;
export const LONGEST_TERM = 40;
export const LONGEST_MEANING = 200;

export interface TermFault {
  is:
    | 'no-term'
    | 'no-meaning'
    | 'long-term'
    | 'long-meaning'
    | 'circular'
    | 'taken'
    | 'full'
    | 'repeated'
    | 'above'
    | 'columns'
    | 'quotes';
  /** The limit, line or count that its message names. */
  figure?: number;
}

/** Spreadsheets and web pages leave line breaks, hard spaces and invisible characters in cells. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** What is wrong with a term whatever the list holds. */
export function faultOf({ term, means }: OfficeTerm): TermFault | undefined {
  if (keyOf(term) === '') return { is: 'no-term' };
  if ([...term].length > LONGEST_TERM) return { is: 'long-term', figure: LONGEST_TERM };
  if (keyOf(means) === '') return { is: 'no-meaning' };
  if ([...means].length > LONGEST_MEANING) return { is: 'long-meaning', figure: LONGEST_MEANING };
  return keyOf(term) === keyOf(means) ? { is: 'circular' } : undefined;
}

/** Terms that would be typed alike are one term. */
export function byKey(terms: OfficeTerm[]): Map<string, OfficeTerm> {
  return new Map(terms.map((one) => [keyOf(one.term), one]));
}

/** A term that is already there keeps its place, and takes the new meaning. */
export function withTerms(terms: OfficeTerm[], added: OfficeTerm[]): OfficeTerm[] {
  return [...byKey([...terms, ...added]).values()];
}

export function withoutTerm(terms: OfficeTerm[], { term }: OfficeTerm): OfficeTerm[] {
  return terms.filter((one) => one.term !== term);
}

export function withEdited(terms: OfficeTerm[], old: OfficeTerm, edited: OfficeTerm): OfficeTerm[] {
  return withTerms(
    terms.map((one) => (one.term === old.term ? { ...one, ...edited } : one)),
    terms.some(({ term }) => term === old.term) ? [] : [edited],
  );
}
