// What is scored: each sentence of a passage and each row of a table, with what leads into it and what scopes it.
import type { FigureKind } from '../../words/code-glossary/measures.ts';
import type { DocumentTable, Passage } from '../clauses/passages.ts';
import { statedFigures, unitKinds } from './figure-kinds.ts';
import type { Span } from './quote.ts';
import { usesIn } from './uses.ts';

export interface Entry {
  /** In its passage's text, or the index of its row. */
  place: Span | number;
  text: string;
  /** The lines that it goes on from, or its table's headers. */
  lead: string;
  /** Its passage's name or nearest heading, or its table's caption. */
  title: string;
  headings: string;
  figures: FigureKind[];
  /** By `usesIn`: those that it names, or else that the nearest of its scopes does. */
  uses: number;
  isException?: boolean;
}

const SENTENCE_END = /(?<=[a-z)]{2}\.)\s+(?=[A-Z])|(?<=[。；])(?=\S)/;
const EXCEPTION = /^\W*(?:exceptions?\b|notes?\b|注)/i;
/** The ways that items are marked. Items marked alike are siblings. */
const MARKS = [
  /^\(?(?:i{1,3}|iv|vi{0,3}|ix|x)[.)]/,
  /^\(?[a-z][.)]/,
  /^[(（]?\d+[)）]/,
  /^\d+(?![.\d]*\d\.\d)[.、]?\s?(?!\d)/,
  /^[•–-]/,
];

function firstUses(scopes: string[]): number {
  for (const scope of scopes) {
    const uses = usesIn(scope);
    if (uses) return uses;
  }
  return 0;
}

export function sentencesOf({ text, title, headings }: Passage): Entry[] {
  const scopes = title ? [...headings, title] : headings;
  const scoped = firstUses(scopes.toReversed());
  const entries: Entry[] = [];
  const above: { mark: number; line: string }[] = [];
  let [start, isException] = [0, false];
  for (const line of text.split('\n')) {
    const mark = start === 0 ? -2 : MARKS.findIndex((pattern) => pattern.test(line));
    const sibling = above.findIndex((one) => one.mark === mark);
    if (sibling >= 0) above.length = sibling;
    isException ||= EXCEPTION.test(line);
    const leads = above.map((one) => one.line.split(SENTENCE_END).at(-1) ?? '');
    const sentences = line.split(SENTENCE_END);
    let at = start;
    for (const [index, sentence] of sentences.entries()) {
      at = text.indexOf(sentence, at);
      const lead = [...leads, ...sentences.slice(Math.max(0, index - 1), index)];
      entries.push({
        place: [at, at + sentence.length],
        text: sentence,
        lead: lead.join('\n'),
        title: scopes.at(-1) ?? '',
        headings: scopes.slice(0, -1).join('\n'),
        figures: statedFigures(sentence).map(({ kind }) => kind),
        uses: firstUses([sentence, ...leads.toReversed()]) || scoped,
        isException,
      });
      at += sentence.length;
    }
    above.push({ mark, line });
    start += line.length + 1;
  }
  return entries;
}

/** Not a row's own number, as in "3. Floors", nor one in the middle of a sentence. */
const BARE_NUMBER = /^\D{0,14}\d(?!\d*\. ?\p{L})/u;
const UNITLESS: FigureKind[] = ['count', 'length', 'area', 'share', 'slope', 'time'];

/** The kinds of figure in a cell. A bare number takes the unit of its header or the caption, and else may be any. */
export function cellKinds(table: DocumentTable, cell: string, column: number): FigureKind[] {
  const stated = statedFigures(cell).flatMap(({ kind }) => (kind === 'count' ? [] : kind));
  if (!BARE_NUMBER.test(cell) || stated.length > 0) return stated;
  const units = [table.columns[column] ?? '', table.caption].map(unitKinds).find((kinds) => kinds.length > 0);
  return units ?? UNITLESS;
}

/** `caller` is the clause that calls the table. Its sentence that does so often says more than the caption. */
export function rowsOf(table: DocumentTable, caller?: Passage): Entry[] {
  const name = new RegExp(`(?:table|diagram|表)\\s*${table.number.replace(/\W/g, '\\$&')}(?![.-]?\\d)`, 'i');
  const calling = caller?.text.split('\n').flatMap((line) => line.split(SENTENCE_END).filter((one) => name.test(one)));
  const headers = [...new Set(table.columns.flatMap((column) => column.split(' / ')))].join('\n');
  const scoped = firstUses([headers, table.caption, ...table.headings.toReversed()]);
  return table.rows.map(({ cells, group = '' }, place) => {
    const text = [group, ...new Set(cells)].join('\n');
    return {
      place,
      text,
      lead: headers,
      title: table.caption,
      headings: [...table.headings, ...(calling?.slice(0, 1) ?? [])].join('\n'),
      figures: cells.flatMap((cell, column) => cellKinds(table, cell, column)),
      uses: usesIn(text) || scoped,
    };
  });
}
