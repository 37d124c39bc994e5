// What a document is searched and quoted by. All of it is plain data, which can be stored or sent from a worker.

export interface Passage {
  /** Advice is an advisory note or commentary: it repeats a clause's number and requires nothing. Prose has no number. */
  kind: 'clause' | 'advice' | 'prose' | 'figure';
  /** Bare, such as `1.15`, `404.2.3` or `5.3.1A`. A figure has its own, which may equal a clause's. Else empty. */
  number: string;
  /** The clause's own name, such as "Clear Width", where it has one. */
  title?: string;
  /** What scopes it, outermost first: headings, then the numbers and names of the clauses above it. */
  headings: string[];
  /** As printed, from its number on, with a line to each paragraph or item. */
  text: string;
  /** Counted from 1, where a long clause is given in parts. */
  part?: number;
  /** How many characters at the start of `text` repeat the lead-in from an earlier part. */
  repeated?: number;
  page?: number;
  /** Indexes into `Contents.blocks`. */
  blocks: number[];
}

export interface TableRow {
  /** One to a column. A merged cell's text is in each cell that it covers. */
  cells: string[];
  /** The text of the row across the whole table under which this one stands. */
  group?: string;
  /** Indexes into the table's `notes`: those that a mark in this row or its group refers to. */
  notes: number[];
  page?: number;
}

export interface TableNote {
  /** Such as `4` or `†`, without brackets. */
  mark?: string;
  /** As printed, with its mark. */
  text: string;
  /** No row's mark refers to it, so it bears on the whole table. */
  isGeneral: boolean;
}

export interface DocumentTable {
  /** Bare. A table whose caption has none takes the one by which its clause calls it. Else empty. */
  number: string;
  /** As printed, with its number. Empty where there is none. */
  caption: string;
  headings: string[];
  /** Each column's headers from the top down, joined by " / ". Empty where a column has none. */
  columns: string[];
  rows: TableRow[];
  notes: TableNote[];
  /** The index in `passages` of the clause that calls the table, or else of the passage that it stands in. */
  calledBy?: number;
  page?: number;
  /** Indexes into `Contents.blocks`. */
  blocks: number[];
}

export interface Passages {
  passages: Passage[];
  tables: DocumentTable[];
}

/** A passage is longer only where one sentence is. */
export const LONGEST_PASSAGE = 2000;
