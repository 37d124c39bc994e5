import type { Line } from './lines.ts';

const CAPTION =
  /^(?:(Table|TABLE|续?\s?表|附表)|Diagram|DIAGRAM|Figure|FIGURE|Fig\.|图)\s*((?:[A-Z]{1,2}[.-]?)?\d+(?:[.．\-–]\d+)*[A-Za-z]?|[A-Z]\b|[IVX]+\b)[.:：]?\s*(.*)$/;

export const CONTINUED = /\bcontinued\b|\bcont(?:'d|\.)|^续|[(（]续[)）]/i;

/** A sentence may start with "Table 2 gives", and a line with the "Table 2." that ends one. */
export function captionKind({ text }: Pick<Line, 'text'>): 'table' | 'figure' | undefined {
  if (/^续\s?表$/.test(text)) return 'table';
  const [, table, number, title = ''] = CAPTION.exec(text) ?? [];
  if (!number || (title === '' && text.endsWith('.'))) return undefined;
  if (!CONTINUED.test(title) && /^[a-z,;)(]|^[的中所规]|[。；，]/.test(title)) return undefined;
  return table ? 'table' : 'figure';
}

export const captionNumber = (caption: string): string | undefined => CAPTION.exec(caption)?.[2];
