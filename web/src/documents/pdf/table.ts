import { groupsOf } from '../../words/groups.ts';
import type { Table } from '../blocks.ts';
import { type Cell, filled, type Row, rowsOf } from './cells.ts';
import { type Grid, gridOf } from './grid.ts';
import { type Box, commonest, cut, holds, joinedRules, type Marks, middleX, WHITE, widthOf } from './layout.ts';
import { hadRoom, type Line, linesOf, MARKER, NOTE, partsOf } from './lines.ts';
import { joinLines } from './mend.ts';
import { isTitle, scoped } from './row-titles.ts';

const STUCK_MARKS = /(?:(?<=[\p{L}\d)²])[*†‡§#]+|(?<=\d ?[a-z]+)\+[*†‡§#]*)(?= |$)/gu;
const MOST_RUNS = 6000;
const MOST_RULES = 8000;
const MOST_HEADER_ROWS = 5;

/** The table in `box`; several if it takes a new header part of the way down; none if its text makes no grid. */
export function tablesOf(box: Box, marks: Marks, words: Set<string>): Table[] {
  if (marks.runs.length > MOST_RUNS || marks.rules.length > MOST_RULES) return [];
  // White on white pads a cell, and is not read.
  const tints = [...marks.fills, ...marks.art];
  const lines = linesOf(marks.runs.filter((run) => run.colour !== WHITE || tints.some((tint) => holds(tint, run))));
  const noteLines = lines.slice(notesStart(lines, box, marks));
  const runs = lines.slice(0, lines.length - noteLines.length).flatMap((line) => line.runs);
  const grid = gridOf(box, { ...marks, runs });
  if (grid.xs.length < 3) return [];
  const rows = withoutPictures(rowsOf(grid, runs), grid, marks.art);
  if (!rows.some((row) => filled(row.cells).length >= 2)) return [];

  // A key to the table's signs may stand over its notes.
  const last = rows.at(-1);
  if (last && noteLines.length > 0 && isTitle(last) && last.cells[0] !== rows.at(-2)?.cells[0])
    noteLines.unshift(...(rows.pop()?.cells[0]?.lines ?? []));

  const textOf = (some: Line[]): string =>
    joinLines(
      some.map((line) => line.text),
      words,
    );
  const isNewNote = (line: Line, before: Line, [first = line]: Line[]): boolean =>
    NOTE.test(line.text) ||
    (MARKER.test(line.text) && line.left < first.left + 3) ||
    line.base - before.base > 1.3 * line.size ||
    (/[.:。]$/.test(before.text) && hadRoom(before, line, widthOf(box), 3));
  const notes = cut(noteLines, isNewNote)
    .map(textOf)
    .filter((note) => note.replace(NOTE, '') !== '');
  const cellText = (cell: Cell): string =>
    textOf(cell.lines).replace(STUCK_MARKS, (signs) => signs.replace(/./g, ' ($&)'));

  const [head, body] = [styleOf(rows.slice(0, 1)), styleOf(rows.slice(rows.length >> 1))];
  const looksLikeHeader = (row: Row): boolean =>
    head !== body &&
    filled(row.cells.slice(1)).length > 0 &&
    filled(row.cells.slice(1)).every((cell) => styleOf([{ ...row, cells: [cell, cell] }]) === head);
  const isNewHeader = (row: Row, before: Row, part: Row[]): boolean =>
    part.length > MOST_HEADER_ROWS &&
    looksLikeHeader(row) &&
    !looksLikeHeader(before) &&
    filled(row.cells).length > 2 &&
    row.cells.every((cell) => !/^\d/.test(cellText(cell))) &&
    row !== rows.at(-1);
  return cut(rows, isNewHeader).map((part) => {
    const headerRows = headerRowsOf(part, grid, looksLikeHeader);
    const texts = [
      ...part.slice(0, headerRows).map((row) => row.cells.map(cellText)),
      ...scoped(part.slice(headerRows), cellText),
    ];
    if (part[0] !== rows[0])
      for (const row of texts.slice(0, headerRows)) row[0] ||= cellText(rows[0]?.cells[0] as Cell);
    return { kind: 'table', rows: texts, headerRows, notes: [...notes] };
  });
}

function styleOf(rows: Row[]): string | undefined {
  const styles = rows
    .flatMap((row) => filled(row.cells.slice(1)))
    .map((cell) =>
      commonest(
        cell.lines.flatMap((line) => line.runs),
        (run) => `${run.isBold} ${run.colour}`,
      ),
    );
  return [...groupsOf(styles, (style) => style)].sort((a, b) => b[1].length - a[1].length)[0]?.[0];
}

function notesStart(lines: Line[], box: Box, { rules }: Marks): number {
  const isAlone = (line: Line): boolean =>
    line.left < box.left + 0.15 * widthOf(box) &&
    partsOf(line, 2).length === 1 &&
    !rules.some(
      (rule) => rule.top < line.base && rule.bottom > line.base && rule.left > line.left && rule.left < line.right,
    );
  const named = lines.findIndex(
    (line, at) => (at > 0 || lines.every(isAlone)) && NOTE.test(line.text) && lines.slice(at).every(isAlone),
  );
  if (named >= 0) return named;
  const last = joinedRules(rules, 14).findLast(
    (rule) => widthOf(rule) > 0.8 * widthOf(box) && rule.top < (lines.at(-1)?.top ?? 0),
  );
  const under = lines.findIndex((line) => last && line.base > last.top);
  const isNotes =
    under > 1 &&
    lines.slice(under).every(isAlone) &&
    lines.slice(under).some((line) => widthOf(line) > 0.7 * widthOf(box));
  return isNotes ? under : lines.length;
}

/** A column of sketches holds only their letters. */
function withoutPictures(rows: Row[], { xs }: Grid, art: Box[]): Row[] {
  const isPictures = (column: number): boolean => {
    const box = { left: xs[column] ?? 0, right: xs[column + 1] ?? 0, top: -Infinity, bottom: Infinity };
    const runs = rows.flatMap((row) => row.cells[column]?.lines ?? []).flatMap((line) => line.runs);
    return (
      art.filter((shape) => holds(box, shape)).length > 12 &&
      runs.every((run) => run.text.length <= 4 || middleX(run) < box.left)
    );
  };
  const kept = xs.slice(1).map((_, column) => !isPictures(column));
  return rows
    .map((row) => ({ ...row, cells: row.cells.filter((_, column) => kept[column]) }))
    .filter((row) => filled(row.cells).length > 0);
}

/** Counts the header's rows, and widens each of its cells over the columns that the rule under it joins. */
function headerRowsOf(rows: Row[], { xs, level }: Grid, looksLikeHeader: (row: Row) => boolean): number {
  let count = 1;
  for (; count < Math.min(rows.length - 1, MOST_HEADER_ROWS); count++) {
    const [row, next] = [rows[count - 1], rows[count]] as [Row, Row];
    const values = filled(next.cells.slice(1));
    const isFigures =
      values.filter((cell) => /^[\d.,]+$/.test(cell.lines.at(-1)?.text ?? '')).length >= 0.6 * values.length;
    for (let column = 1; column < row.cells.length && (!isFigures || looksLikeHeader(next)); column++) {
      if (column === 1 && count === 1) continue;
      const [left, cell, x] = [row.cells[column - 1] as Cell, row.cells[column] as Cell, xs[column] ?? 0];
      const under = level.find(
        (rule) => Math.abs(rule.top - row.bottom) < 3 && rule.left < x - 14 && rule.right > x + 14,
      );
      // A rule across the whole table says nothing of its columns.
      const isJoined = under && (widthOf(under) < 0.9 * ((xs.at(-1) ?? 0) - (xs[0] ?? 0)) || looksLikeHeader(next));
      if (isJoined && cell.lines.length === 0) row.cells[column] = left;
      else if (isJoined && left.lines.length === 0)
        row.cells = row.cells.map((one, at) => (at > 0 && one === left ? cell : one));
    }
    const isParted = row.cells.some(
      (cell, at) =>
        at > 1 &&
        cell === row.cells[at - 1] &&
        cell.lines.length > 0 &&
        filled(next.cells.slice(at - 1, at + 1)).length === 2,
    );
    const isTall = rows[0]?.cells[0] === next.cells[0] && (!isFigures || isParted);
    const isUnderTitle = isTitle(row) && count === 1 && !isFigures;
    if (!(looksLikeHeader(next) || isTall || isUnderTitle || (isParted && !isFigures))) break;
  }
  return count;
}
