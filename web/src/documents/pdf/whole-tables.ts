// Gives each table the parts that were printed apart from it: its later pages, its notes, a caption left behind.
import type { Block, Table } from '../blocks.ts';
import { CONTINUED, captionKind, captionNumber } from './captions.ts';
import { NOTE } from './lines.ts';
import type { Piece } from './paragraphs.ts';

import { carriedOver } from './row-titles.ts';

export function withWholeTables(pieces: Piece[]): Block[] {
  const blocks: Block[] = [];
  for (const { isSmall, ...piece } of pieces) {
    let last = blocks.at(-1);
    if (
      piece.kind === 'table' &&
      !piece.caption &&
      last?.kind === 'paragraph' &&
      captionKind(last) === 'table' &&
      last.text.length < 200
    ) {
      piece.caption = last.text;
      blocks.pop();
      last = blocks.at(-1);
    }
    if (last?.kind !== 'table') blocks.push(piece);
    else if (piece.kind === 'table' && continues(last, piece)) append(last, piece);
    else if (piece.kind === 'paragraph' && !piece.isFigure && isNote(last, piece.text, isSmall))
      last.notes.push(piece.text);
    else if (piece.kind === 'paragraph' && isContinuation(last, piece.text)) continue;
    else blocks.push(piece);
  }
  return blocks.map((block) => (block.kind === 'table' ? withoutSpareColumns(block) : block));
}

function withoutSpareColumns(table: Table): Table {
  const { rows, headerRows } = table;
  const isSpare = (_: string, column: number): boolean =>
    rows.every(
      (row, at) =>
        row[column] === '' || (at < headerRows && rows.length > headerRows && row[column] === row[column - 1]),
    );
  const spare = rows[0]?.map(isSpare) ?? [];
  return { ...table, rows: rows.map((row) => row.filter((_, column) => !spare[column])) };
}

function isContinuation({ caption = '' }: Table, text: string): boolean {
  return (
    CONTINUED.test(text) &&
    text.length < caption.length + 24 &&
    [undefined, captionNumber(caption)].includes(captionNumber(text))
  );
}

function isNote({ notes }: Table, text: string, isSmall = false): boolean {
  if (captionKind({ text }) || /^\d+(?:\.\d+)+ /.test(text) || CONTINUED.test(text.slice(0, 12))) return false;
  const numberOf = (note = ''): number => Number(/^(\d+)(?![\d]|\.\d)/.exec(note.replace(NOTE, '').trim())?.[1]);
  return isSmall || NOTE.test(text) || numberOf(text) === numberOf(notes.at(-1)) + 1;
}

function continues(table: Table, next: Table): boolean {
  const lastPage = table.rowPages?.at(-1) ?? table.page ?? 0;
  if (next.page === lastPage || (next.rows.length > 0 && next.rows[0]?.length !== table.rows[0]?.length)) return false;
  if (next.caption) return next.caption === table.caption || isContinuation(table, next.caption);
  return next.page === lastPage + 1 && table.notes.length === 0;
}

function append(table: Table, next: Table): void {
  const keyOf = (row: string[]): string => row.join('').replace(/\s|\(.\)/g, '');
  const headers = new Set(table.rows.slice(0, table.headerRows).map(keyOf));
  const isRepeated = next.rows[0] !== undefined && headers.has(keyOf(next.rows[0]));
  const rows = next.rows.filter((row, at) => !(isRepeated && at < next.headerRows) && !headers.has(keyOf(row)));
  table.rowPages ??= table.rows.map(() => table.page ?? 0);
  const [above = [], first = []] = [table.rows.length > table.headerRows ? table.rows.at(-1) : [], rows[0]];
  // The page may end inside a row, or inside a cell that covers several.
  if (above.length > 0 && first[0] === '' && first.includes('', 1) && first.every((cell) => /^$|^\p{Ll}/u.test(cell))) {
    for (const [column, cell] of (rows.shift() ?? []).entries()) above[column] = `${above[column]} ${cell}`.trim();
  } else
    for (const row of rows) {
      if (row[0] !== '') break;
      row[0] = above[0] ?? '';
    }
  const labels = carriedOver(
    table.rows.at(-1)?.[0] ?? '',
    rows.map(([label = '']) => label),
  );
  for (const [at, row] of rows.entries()) {
    table.rows.push(row.with(0, labels[at] ?? ''));
    table.rowPages.push(next.page ?? 0);
  }
  table.notes.push(...next.notes.filter((note) => !table.notes.includes(note)));
}
