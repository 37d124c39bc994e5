import type { Passage, TableRow } from '../clauses/passages.ts';
import type { Metadata } from '../metadata/metadata.ts';

/** A document in force, as a question may name it and a quote cites it. */
export interface Source {
  id: string;
  file: string;
  metadata: Metadata;
}

/** What is left out does not filter. */
export interface Filters {
  document?: string;
  kind?: string;
  discipline?: string;
  authority?: string;
}

export type Span = [start: number, end: number];

export interface QuotedRow extends Pick<TableRow, 'cells' | 'group'> {
  /** Its index in the table. */
  at: number;
  /** The columns of the cells that answer, where the question tells this row from the others. */
  marked: number[];
}

export interface Quote extends Source {
  kind: Passage['kind'] | 'table';
  /** Bare, and empty where there is none. */
  clause: string;
  headings: string[];
  page?: number;
  /** Its index among the document's passages, or its tables. */
  at: number;
  /** All that is shown. A table gives its caption, a line of `header: cell` to each row, and its notes. */
  text: string;
  /** In a passage's text: the sentence that fits best, and the figures in it that are of the kind asked for. */
  sentence?: Span;
  figures: Span[];
  table?: { caption: string; columns: string[]; rows: QuotedRow[]; rowsInAll: number; notes: string[] };
}

export interface Found {
  /** Best first, and none where the documents do not answer. */
  quotes: Quote[];
  /** Where they do not: what shares the most words with the question. */
  nearest: Quote[];
}
