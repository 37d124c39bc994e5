// A two-column list of terms, as a spreadsheet saves it or a person types it.
import Papa from 'papaparse';
import type { OfficeTerm } from '../../language/reading.ts';
import { keyOf } from '../../words/tokens.ts';
import { byKey, faultOf, MOST_TERMS, type TermFault, tidy } from './term-rules.ts';

export const LARGEST_LIST = 500_000;

/** In order of preference: a line that has a tab may have commas too, and seldom the other way round. */
const DELIMITERS = ['\t', ';', ',', '，', '；', '|', '=', '：', ':'];
const TERM_HEADING = /^(?:(?:office )?terms?|abbreviations?|abbr|acronyms?|words?|术语|缩写|简称|词语)$/;
const MEANING_HEADING = /^(?:means|meanings?|definitions?|stands for|full name|含义|意思|释义|全称)$/;
/** A spreadsheet would run such a cell as a formula, so the export puts an apostrophe before it. */
const DISARMED = /^'(?=[-=+@])/;

export type Unreadable = 'encoding' | 'workbook' | 'large';

export interface LeftOut {
  line: number;
  text: string;
  fault: TermFault;
}

export interface TermList {
  /** Those that the import would add or give a new meaning. */
  terms: OfficeTerm[];
  changed: number;
  same: number;
  leftOut: LeftOut[];
}

interface Line {
  line: number;
  cells: string[];
  isBroken: boolean;
}

function linesOf(text: string, delimiter: string): Line[] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const broken = new Set(errors.map(({ row }) => row));
  let next = 1;
  return data
    .map((cells, row) => {
      const line = next;
      next += cells.join('').split('\n').length;
      return { line, cells: cells.map((cell) => tidy(cell).replace(DISARMED, '')), isBroken: broken.has(row) };
    })
    .filter(({ cells }) => cells.some(Boolean));
}

/** The delimiter that splits the most lines. The library's own guess wants even rows, which a title spoils. */
function splitLines(text: string): Line[] {
  const splits = (lines: Line[]): number =>
    lines.filter(({ cells, isBroken }) => !isBroken && cells.filter(Boolean).length > 1).length;
  return DELIMITERS.map((delimiter) => linesOf(text, delimiter)).reduce((best, lines) =>
    splits(lines) > splits(best) ? lines : best,
  );
}

function headingsIn({ cells }: Line): number[] | undefined {
  const words = cells.map((cell) => cell.toLowerCase().replace(/[\s:：*]+$/, ''));
  const columns = [TERM_HEADING, MEANING_HEADING].map((heading) => words.findIndex((word) => heading.test(word)));
  return columns.includes(-1) ? undefined : columns;
}

export function unreadable(text: string): Unreadable | undefined {
  if (text.length > LARGEST_LIST) return 'large';
  if (/^PK\p{Cc}|^\ufffd+\p{Cc}/u.test(text)) return 'workbook';
  return text.includes('\ufffd') || text.includes('\0') ? 'encoding' : undefined;
}

/** Every line with something on it is imported, already there, a heading or a title above one, or listed as left out. */
export function readTermList(text: string, existing: OfficeTerm[]): TermList {
  // Excel writes and honours a first line such as "sep=;".
  const all = splitLines(text.replace(/^\ufeff?(sep=.$)?/im, '').replace(/\r\n?/g, '\n'));
  const header = all.find(headingsIn);
  const isTitle = ({ line, cells }: Line): boolean =>
    header !== undefined && line < header.line && cells.filter(Boolean).length < 2;
  const lines = all.filter((line) => !headingsIn(line) && !isTitle(line));
  const margin = lines.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Infinity);
  const [termAt = margin, meansAt = margin + 1] = (header && headingsIn(header)) ?? [];
  const width = header?.cells.length ?? meansAt + 1;

  const known = byKey(existing);
  const seen = new Map<string, { line: number; means: string }>();
  const list: TermList = { terms: [], changed: 0, same: 0, leftOut: [] };
  let room = MOST_TERMS - known.size;

  function faultIn({ line, cells, isBroken }: Line, one: OfficeTerm, key: string): TermFault | undefined {
    if (isBroken) return { is: 'quotes' };
    if (line < (header?.line ?? 0)) return { is: 'above' };
    if (cells.slice(width).some(Boolean)) return { is: 'columns', figure: cells.filter(Boolean).length };
    const earlier = seen.get(key);
    if (earlier && earlier.means !== one.means) return { is: 'repeated', figure: earlier.line };
    return faultOf(one) ?? (room <= 0 && !earlier && !known.has(key) ? { is: 'full', figure: MOST_TERMS } : undefined);
  }

  for (const row of lines) {
    const { line, cells } = row;
    const one = { term: cells[termAt] ?? '', means: cells[meansAt] ?? '' };
    const key = keyOf(one.term);
    const fault = faultIn(row, one, key);
    if (fault) list.leftOut.push({ line, text: cells.filter(Boolean).join(' | '), fault });
    if (fault || seen.has(key)) continue;
    seen.set(key, { line, means: one.means });
    if (known.get(key)?.means === one.means) list.same++;
    else {
      list.terms.push(one);
      if (known.has(key)) list.changed++;
      else room--;
    }
  }
  return list;
}

/** With the mark by which Excel knows UTF-8. */
export function writeTermList(terms: OfficeTerm[]): string {
  const data = terms.map(({ term, means }) => [term, means]);
  return `\ufeff${Papa.unparse({ fields: ['Term', 'Means'], data }, { escapeFormulae: true })}\r\n`;
}
