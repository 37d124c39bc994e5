// "– with sprinklers | 60" means nothing without the "Office" over it, so each row is given the titles that scope it.
import { type Cell, filled, type Row } from './cells.ts';

/** From the outermost in. */
const MARKERS = [/^\d+\. /, /^[a-hj-uw-z]\. /, /^(?:[-–•]|[ivx]+\. )/];

export const isTitle = (row: Row): boolean => filled(row.cells).length === 1 && filled(row.cells)[0] === row.cells[0];

export function scoped(rows: Row[], cellText: (cell: Cell) => string): string[][] {
  let titles: { row: Row; column: number }[] = [];
  return rows.flatMap((row, at) => {
    titles = titles.filter((title) => isUnder(row, title.row, title.column));
    const texts = row.cells.map((cell, column) => {
      const over = titles.filter((title) => title.row.cells[title.column] === title.row.cells[column]);
      const scope = over.map((title) => cellText(title.row.cells[column] as Cell).replace(/[:：]$/, ''));
      return [...(over.every((title) => row.cells[title.column] === cell) ? scope : []), cellText(cell)]
        .filter(Boolean)
        .join(': ');
    });
    const next = rows[at + 1];
    const column = row.cells.indexOf(filled(row.cells).at(-1) as Cell);
    const isOnlyTitle = column === 0 || (column === 1 && row.cells.length > 2 && row.cells[0] === next?.cells[0]);
    if (next && isOnlyTitle && isUnder(next, row, column)) {
      titles.push({ row, column });
      return [];
    }
    if (next && rankOf(row, 0) === 0 && rankOf(next, 0) === 1) titles.push({ row, column: 0 });
    return [texts];
  });
}

function rankOf(row: Row, column: number): number {
  return MARKERS.findIndex((marker) => marker.test(row.cells[column]?.lines[0]?.text ?? ''));
}

function isUnder(row: Row, title: Row, column: number): boolean {
  const [line, over] = [row.cells[column]?.lines[0], title.cells[column]?.lines[0]];
  if (!line || !over || line === over || (column > 0 && row.cells[0] !== title.cells[0])) return false;
  const [rank, titleRank] = [rankOf(row, column), rankOf(title, column)];
  if (rank >= 0) return rank > titleRank;
  return line.left > over.left + 3 || (line.left > over.left - 2 && !row.isRuledOff && !isTitle(row));
}

/** The first cells of a table's next page, whose lettered rows go on under the last title of the page before. */
export function carriedOver(last: string, labels: string[]): string[] {
  const [, title] = /^(\d+\. .*?): [a-z]\. /.exec(last) ?? [];
  const end = labels.findIndex((label) => !/^[b-z]\. /.test(label));
  return labels.map((label, at) => (title && (end < 0 || at < end) ? `${title}: ${label}` : label));
}
