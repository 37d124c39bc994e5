// From a ranked passage or table to what the user is shown of it.
import { type DocumentTable, LONGEST_PASSAGE, type Passage } from '../clauses/passages.ts';
import { rowText } from './citing.ts';
import { cellKinds, type Entry } from './entries.ts';
import { statedFigures, takesIn } from './figure-kinds.ts';
import { termsOf } from './glossary.ts';
import type { Question } from './question.ts';
import type { Quote, QuotedRow, Source, Span } from './quote.ts';
import type { Ranked } from './ranking.ts';
import { wordsOf } from './terms.ts';

/** A row that scores this share of the best one is not ruled out by the question. */
const NEAR_ROW = 0.75;
const MOST_ROWS = 8;

/** The cells with a figure of the kind asked for, under the headers that share the most with the question. */
function answeringCells(table: DocumentTable, cells: string[], question: Question): number[] {
  const fits = cells.map((cell, column) => {
    const kinds = cellKinds(table, cell, column);
    const isAsked = question.figures.length === 0 || question.figures.some((kind) => kinds.includes(kind));
    if (kinds.length === 0 || !isAsked || (column === 0 && cells.length > 1)) return -1;
    const header = table.columns[column] ?? '';
    const terms = new Set(termsOf(wordsOf(header)));
    const shared = question.subjects.filter(({ same, near }) => [...same, ...near].some((term) => terms.has(term)));
    const isInRange = question.numbers.some((number) => header.split(' / ').some((part) => takesIn(part, number)));
    return shared.reduce((sum, { weight }) => sum + weight, isInRange ? 1 : 0);
  });
  const best = Math.max(0, ...fits);
  return fits.flatMap((fit, column) => (fit >= 0 && fit > best - 0.5 ? column : []));
}

function quoteTable(
  table: DocumentTable,
  { scores, score }: Ranked,
  question: Question,
): Pick<Quote, 'text' | 'page' | 'table'> {
  const { caption, columns } = table;
  const byScore = [...scores.keys()].sort((a, b) => (scores[b] as number) - (scores[a] as number));
  const isTied = scores.length > 1 && scores.every((other) => other > 0.98 * score);
  let room = LONGEST_PASSAGE - caption.length;
  const fits = (text: string): boolean => {
    if (text.length >= room) return false;
    room -= text.length + 1;
    return true;
  };
  const rows: QuotedRow[] = [];
  const noted = new Set<number>();
  for (const at of byScore.slice(0, isTied ? undefined : MOST_ROWS)) {
    const { cells, group, notes } = table.rows[at] as DocumentTable['rows'][number];
    const share = (scores[at] as number) / score;
    if (share < NEAR_ROW || !(fits(rowText(columns, { cells, group })) || rows.length === 0)) break;
    rows.push({ at, cells, group, marked: share > 0.98 && !isTied ? answeringCells(table, cells, question) : [] });
    for (const note of notes) if (!noted.has(note) && fits(table.notes[note]?.text ?? '')) noted.add(note);
  }
  const page = table.rows[byScore[0] as number]?.page ?? table.page;
  rows.sort((a, b) => a.at - b.at);
  const notes = table.notes
    .filter(({ isGeneral, text }, at) => noted.has(at) || (isGeneral && fits(text)))
    .map(({ text }) => text);
  return {
    page,
    text: [caption, ...rows.map((row) => rowText(columns, row)), ...notes].join('\n').trim(),
    table: { caption, columns, rows, rowsInAll: table.rows.length, notes },
  };
}

export function quoteOf(ranked: Ranked, source: Source, question: Question): Quote {
  const { index, owner, scores, score } = ranked;
  const { at } = owner;
  if (owner.isTable) {
    const table = index.parsed.tables[at] as DocumentTable;
    const { number: clause, headings } = table;
    return { ...source, kind: 'table', clause, headings, at, figures: [], ...quoteTable(table, ranked, question) };
  }
  const { kind, number: clause, headings, page, text } = index.parsed.passages[at] as Passage;
  const quote = { ...source, kind, clause, headings, page, at, text };
  // A clause that was asked for by its number alone has no sentence that answers more than another.
  if (question.subjects.length === 0) return { ...quote, figures: [] };
  const entry = index.entries[owner.first + scores.indexOf(score)] as Entry;
  const sentence = entry.place as Span;
  const figures = statedFigures(entry.text)
    .filter(({ kind }) => (question.figures.length > 0 ? question.figures.includes(kind) : kind !== 'count'))
    .map(({ span: [start, end] }): Span => [sentence[0] + start, sentence[0] + end]);
  return { ...quote, sentence, figures };
}
