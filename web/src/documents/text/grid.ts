import { type Table, Unreadable } from '../blocks.ts';

export interface Cell {
  text: string;
  columns: number;
  rows: number;
  isHeader: boolean;
  isBold: boolean;
}

const MOST_COLUMNS = 200;
const MOST_CELLS = 500_000;
const MOST_HEADER_ROWS = 4;
const DATE = /\d{4} ?[-/.年] ?\d{1,2} ?[-/.月]|\d{1,2}[/.]\d{1,2}[/.]\d{4}|\d [A-Z][a-z]{2,8} \d{4}|\d, \d{4}/;

function spread(rows: Cell[][]): string[][] {
  const grid = rows.map((): string[] => []);
  let width = 0;
  for (const [top, cells] of rows.entries()) {
    let left = 0;
    for (const cell of cells) {
      while (grid[top]?.[left] !== undefined) left++;
      width = Math.max(width, left + cell.columns);
      if (width > MOST_COLUMNS || width * rows.length > MOST_CELLS) {
        throw new Unreadable('too-large', 'A table may have 200 columns and 500,000 cells at most.');
      }
      for (const row of grid.slice(top, top + cell.rows)) {
        for (let column = left; column < left + cell.columns; column++) row[column] = cell.text;
      }
      left += cell.columns;
    }
  }
  return grid.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ''));
}

/** A form, such as the head of a set of minutes, has its labels down the side. */
function isForm([label, ...values]: Cell[]): boolean {
  if (!label || values.length % 2 === 0 || !values[0]?.text) return false;
  if (/[:：]$/.test(label.text)) return !/[:：]$/.test(values[0].text);
  return (label.isBold && !values[0].isBold) || values.some(({ text }) => DATE.test(text));
}

/** Whether a row divides the merged headers above it, although the file does not mark it as a header. */
function dividesHeaders(grid: string[][], at: number): boolean {
  const [above, row, below] = [grid[at - 1], grid[at], grid[at + 1]];
  if (!above || !row || !below) return false;
  if (!above.some((text, column) => text && text === above[column + 1])) return false;
  if (new Set(row).size === 1) return false;
  if (row[0] === above[0] || !row[0]) return true;
  return !/\d/.test(row.join('')) && /\p{L}/u.test(row.at(-1) ?? '') && /^[\d.\s]+$/.test(below.at(-1) ?? '');
}

export function toTable(cells: Cell[][], caption: string): Table {
  const rows = spread(cells);
  const marked = cells.findIndex((row) => !row.every((cell) => cell.isHeader || !cell.text));
  let headerRows = marked > 0 ? marked : isForm(cells[0] ?? []) || rows.length < 2 ? 0 : 1;
  // A row across the whole table names it, and the headers come after.
  const [first = []] = rows;
  if (headerRows === 1 && rows.length > 2 && first[0] && first.length > 1 && new Set(first).size === 1) headerRows++;
  while (headerRows > 0 && headerRows < MOST_HEADER_ROWS && dividesHeaders(rows, headerRows)) headerRows++;
  const isFilled = (row: string[]) => row.some(Boolean);
  return {
    kind: 'table',
    ...(caption && { caption }),
    rows: rows.filter(isFilled),
    headerRows: rows.slice(0, headerRows).filter(isFilled).length,
    notes: [],
  };
}
