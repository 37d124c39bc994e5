import { type Gathered, NOTES_LABEL } from './around-tables.ts';
import { readCaption } from './numbers.ts';
import type { DocumentTable, TableNote, TableRow } from './passages.ts';

const SIGNS = '[*†‡§#+^]';
const NOTE_MARK = new RegExp(
  String.raw`^(?:[(（[](\w{1,3})[)）\]]|(${SIGNS}{1,3}|[①-⑳])|(\d{1,2})(?![\d]|\.\d)|([a-z])[.)] )`,
);
const CELL_MARK = new RegExp(
  String.raw`[(（[](\w{1,3}(?:, ?\w{1,3}){0,5})[)）\]]|(${SIGNS})\2{0,2}(?!\d)|[①-⑳]|(?:[Nn]otes? |注 ?)(\d{1,2}(?:(?:, | and |、)\d{1,2}){0,5})`,
  'g',
);

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();
const spansAll = (row: string[]) => row.length > 1 && row.every((cell) => cell === row[0]);

const marksIn = (text: string) =>
  [...text.matchAll(CELL_MARK)].flatMap(
    ([whole, bracketed, , named]) => (bracketed ?? named)?.split(/, ?| and |、/) ?? [whole],
  );

function toNote(text: string): TableNote {
  const mark = NOTE_MARK.exec(text.replace(NOTES_LABEL, ''))?.slice(1).find(Boolean);
  return { ...(mark && { mark }), text: oneLine(text), isGeneral: true };
}

/** A note's own list, and the lines between it and the next number, are part of it. */
function toNotes(lines: string[]): TableNote[] {
  const notes: TableNote[] = [];
  const own = lines.filter((text) => text.replace(NOTES_LABEL, '').trim()).map(toNote);
  const isNumbered = (note?: TableNote) => /^\d/.test(note?.mark ?? '');
  const lastNumbered = own.findLastIndex(isNumbered);
  for (const [at, note] of own.entries()) {
    const last = notes.at(-1);
    const isItem = /^(?:[•–-] |(?:[a-z]|[ivx]+)[.)] )/.test(note.text);
    const goesOn = isNumbered(last)
      ? isItem || (!note.mark && at < lastNumbered)
      : isItem && !note.mark && /:/.test(last?.text ?? '');
    if (last && goesOn) last.text += ` ${note.text}`;
    else notes.push(note);
  }
  return notes;
}

export function toDocumentTable({ table, blocks }: Gathered, headings: string[]): DocumentTable {
  let caption = oneLine(table.caption ?? '');
  const headers = table.rows.slice(0, table.headerRows).map((row) => row.map(oneLine));
  if (headers.length > 1 && spansAll(headers[0] ?? [])) caption = oneLine(`${caption} ${headers.shift()?.[0]}`);
  const width = table.rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const columns = Array.from({ length: width }, (_, column) =>
    [...new Set(headers.map((row) => row[column]).filter(Boolean))].join(' / '),
  );

  let end = table.rows.length;
  while (end > table.headerRows + 1 && spansAll(table.rows[end - 1] ?? [])) end--;
  const notes = toNotes([...table.rows.slice(end).flatMap(([text = '']) => text.split('\n')), ...table.notes]);
  const byMark = new Map(notes.map(({ mark }, index) => [mark, index] as const).reverse());

  const rows: TableRow[] = [];
  const headerLines = new Set(headers.map(String));
  let group: string | undefined;
  for (let at = table.headerRows; at < end; at++) {
    const cells = columns.map((_, column) => oneLine(table.rows[at]?.[column] ?? ''));
    if (!cells.some(Boolean) || headerLines.has(String(cells))) continue;
    if (spansAll(cells) && at < end - 1) {
      const isNested = group && at > table.headerRows && spansAll(table.rows[at - 1] ?? []) && group.length < 300;
      group = isNested ? `${group} / ${cells[0]}` : cells[0];
      continue;
    }
    const referred = new Set(marksIn(`${group ?? ''} ${cells.join(' ')}`).flatMap((mark) => byMark.get(mark) ?? []));
    for (const index of referred) (notes[index] as TableNote).isGeneral = false;
    const page = table.rowPages?.[at] ?? table.page;
    rows.push({ cells, ...(group && { group }), notes: [...referred].sort((a, b) => a - b), ...(page && { page }) });
  }
  // A mark in a header or the caption bears on every row, whichever rows repeat it.
  for (const mark of marksIn(`${caption} ${columns.join(' ')}`)) {
    const note = notes[byMark.get(mark) ?? -1];
    if (note) note.isGeneral = true;
  }
  if (rows.length === 0) rows.push({ cells: columns, notes: [], ...(table.page && { page: table.page }) });

  const number = readCaption(caption)?.number ?? '';
  return { number, caption, headings, columns, rows, notes, ...(table.page && { page: table.page }), blocks };
}
