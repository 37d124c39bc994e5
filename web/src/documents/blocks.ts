// What every reader makes of a file: its headings, paragraphs and tables in reading order, without the page's furniture.

interface Placed {
  /** Counted from 1 in the file. Only a PDF has pages. */
  page?: number;
}

export interface Heading extends Placed {
  kind: 'heading';
  /** A smaller level scopes a greater. Levels may be skipped. */
  level: number;
  text: string;
}

/** A whole paragraph or list item, which starts with its number or letter as printed. */
export interface Paragraph extends Placed {
  kind: 'paragraph';
  text: string;
  /** The start of `text` that is bold, where the file says so. */
  bold?: string;
  /** A diagram's caption or labels, which are no part of the clause that they interrupt. */
  isFigure?: boolean;
  /** Set apart from the running text, in a box or a quotation. */
  isAside?: boolean;
}

export interface Table extends Placed {
  kind: 'table';
  /** As printed, with its number. */
  caption?: string;
  /** A merged cell's text is repeated in each cell that it covers. A footnote's mark is in brackets after a space. */
  rows: string[][];
  /** How many of the first rows are headers. */
  headerRows: number;
  /** The page of each row, where the table runs over several. */
  rowPages?: number[];
  notes: string[];
}

export type Block = Heading | Paragraph | Table;

export interface Contents {
  blocks: Block[];
  pages?: number;
  /** What the file says of itself outside its text: its properties, front matter and running headers. */
  about: { title?: string; author?: string; date?: string; furniture?: string[] };
  /** The pages that have no text, such as scanned ones. */
  unread?: number[];
}

export interface Reading {
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

export type Cause = 'scan' | 'locked' | 'broken' | 'empty' | 'too-large' | 'old-word' | 'dwg' | 'unknown-kind';

/** The pane words each cause in its own language. The message is the detail, in English. */
export class Unreadable extends Error {
  constructor(
    readonly reason: Cause,
    message: string,
  ) {
    super(message);
  }
}
