// A table's text, put into the cells of its grid. A merged cell is one object in each place that it covers.
import { groupsOf } from '../../words/groups.ts';
import { covers, type Grid } from './grid.ts';
import { cut, middleX, middleY, type Run } from './layout.ts';
import { hadRoom, type Line, linesOf, MARKER, partsOf } from './lines.ts';

export interface Cell {
  lines: Line[];
}

export interface Row {
  cells: Cell[];
  top: number;
  bottom: number;
  /** Whether a rule runs over the row's first cell. */
  isRuledOff: boolean;
}

const FIGURE = /^(?:[<>≤≥]? ?[\d.,:]+ ?(?:[a-z%°²³]{1,3})?(?: \(.{1,2}\))*|N\/A|[-–—])$/;

export const filled = (cells: Cell[]): Cell[] => [...new Set(cells)].filter((cell) => cell.lines.length > 0);

export function rowsOf(grid: Grid, runs: Run[]): Row[] {
  const { xs } = grid;
  const ys = [...grid.ys, ...unruledSubheads(grid, runs)].sort((a, b) => a - b);
  const bands = groupsOf(runs, (run) => indexIn(ys, middleY(run)));
  const isRuled = (y: number, column: number): boolean =>
    grid.level.some((rule) => Math.abs(rule.top - y) < 3 && covers(rule, xs[column] ?? 0, xs[column + 1] ?? 0));
  const isBoxed = grid.upright.some((rule) => xs.slice(1, -1).some((x) => Math.abs(rule.left - x) < 3));
  const rows = ys.slice(1).flatMap((bottom, at) => {
    const top = ys[at] ?? 0;
    const band = bands.get(at) ?? [];
    const row = { cells: cellsOf(grid, band, top, bottom, runs), top, bottom, isRuledOff: isRuled(top, 0) };
    return unruledRows(row, xs, isBoxed && ys.length > 3, band.length > 0.5 * runs.length || ys.length <= 4);
  });
  for (const [at, row] of rows.entries()) {
    const above = rows[at - 1];
    if (!above) continue;
    const isBand = ys.includes(row.top);
    const isTitle = above.cells.slice(1).every((cell) => cell.lines.length === 0);
    for (const [column, cell] of row.cells.entries()) {
      const upper = above.cells[column] as Cell;
      const isLeading = row.cells
        .slice(0, column + 1)
        .every((one, left) => one.lines.length === 0 || one === above.cells[left]);
      const isOpen = isBand ? !isRuled(row.top, column) : isLeading && !isTitle;
      const isSameSpan = row.cells.every((one, other) => (one === cell) === (above.cells[other] === upper));
      if (!isOpen || cell === upper || !isSameSpan) continue;
      const [last, first] = [upper.lines.at(-1), cell.lines[0]];
      const isBoxedCell = isBoxed && row.cells.some((_, other) => isRuled(row.top, other));
      const runsOn =
        last &&
        first &&
        first.base - last.base < (isBoxedCell ? 1.9 : 1.3) * first.size &&
        (isBoxedCell || !MARKER.test(first.text));
      if (last ? !first || runsOn : isBoxedCell) {
        upper.lines.push(...cell.lines);
        row.cells = row.cells.map((one) => (one === cell ? upper : one));
      }
    }
  }
  return rows;
}

/** Where a header over several columns has theirs under it, with no rule between. */
function unruledSubheads(grid: Grid, runs: Run[]): number[] {
  const [top = 0, bottom = 0] = grid.ys;
  const cells = cellsOf(
    grid,
    runs.filter((run) => middleY(run) < bottom),
    top,
    bottom,
    runs,
  );
  const spanning = cells.filter((cell, at) => cell === cells[at - 1]);
  return spanning
    .flatMap((cell) => cell.lines.filter((line, at) => at > 0 && partsOf(line).length > 1))
    .slice(0, 1)
    .map((line) => line.top);
}

const indexIn = (edges: number[], at: number): number =>
  Math.max(
    0,
    Math.min(
      edges.length - 2,
      edges.findLastIndex((edge) => edge <= at),
    ),
  );

function cellsOf({ xs, upright }: Grid, runs: Run[], top: number, bottom: number, all: Run[]): Cell[] {
  const columns = groupsOf(runs, (run) => indexIn(xs, middleX(run)));
  const lines = linesOf(runs);
  const isOpen = (column: number, since: number[]): boolean => {
    const x = xs[column] ?? 0;
    const drawn = upright.filter((rule) => Math.abs(rule.left - x) < 3);
    if (drawn.some((rule) => rule.top < (top + bottom) / 2 && rule.bottom > (top + bottom) / 2)) return false;
    const startsColumn = (run: Run): boolean =>
      all.filter((other) => Math.abs(other.left - run.left) < 0.15 && other.base !== run.base).length >= 2;
    const isCrossed = lines.some((line) =>
      line.runs.some((run, at) => {
        const before = line.runs[at - 1];
        if (run.left < x - 2 && run.right > x + 2) return true;
        return (
          before &&
          middleX(before) < x &&
          middleX(run) >= x &&
          run.left - before.right < 0.45 * line.size &&
          (run.isAfterSpace || !startsColumn(run))
        );
      }),
    );
    return isCrossed || (drawn.length > 0 && !(columns.has(column) && since.some((left) => columns.has(left))));
  };
  const spans = cut([...xs.keys()].slice(0, -1), (column, _, since) => !isOpen(column, since));
  return spans.flatMap((span) => {
    const cell = { lines: linesOf(span.flatMap((column) => columns.get(column) ?? [])) };
    return span.map(() => cell);
  });
}

/** Parts a band into rows where several of its cells start afresh on one line. */
function unruledRows(row: Row, xs: number[], isBoxed: boolean, isMostOfTable: boolean): Row[] {
  const cells = [...new Set(row.cells)];
  const startOf = (cell: Cell, base: number): 'new' | 'maybe' | 'no' | 'late' | undefined => {
    const at = cell.lines.findIndex((line) => line.base > base - 0.3 * line.size);
    const [before, line] = [cell.lines[at - 1], cell.lines[at]];
    if (!line) return undefined;
    if (line.base > base + 0.3 * line.size)
      return before && line.base - before.base < 1.3 * line.size ? 'no' : undefined;
    if (!before) return 'late';
    if (FIGURE.test(line.text) && FIGURE.test(before.text)) return 'new';
    if (isBoxed) return 'no';
    if (line.base - before.base > 1.65 * line.size || /^(?:\w{1,3}\.|[–•]) /.test(line.text)) return 'new';
    if (/^[a-z(（]/.test(line.text)) return 'no';
    const width = (xs[row.cells.lastIndexOf(cell) + 1] ?? 0) - (xs[row.cells.indexOf(cell)] ?? 0);
    return hadRoom(before, line, width, 1.7) ? 'new' : 'maybe';
  };
  const bases = cut(
    cells.flatMap((cell) => cell.lines).sort((a, b) => a.base - b.base),
    (line, before) => line.base - before.base > 2,
  );
  const tops = bases.slice(1).flatMap(([line]) => {
    const starts = cells.map((cell) => startOf(cell, line?.base ?? 0));
    const count = (kind: string): number => starts.filter((start) => start === kind).length;
    const isUnderTitle =
      starts.slice(0, Math.max(0, starts.indexOf('late'))).findLast(Boolean) === 'new' ||
      (starts[0] === 'new' &&
        MARKER.test(line?.text ?? '') &&
        cells.slice(1).every((cell) => (cell.lines[0]?.top ?? Infinity) > (line?.base ?? 0)) &&
        filled(cells).length > 1) ||
      (count('late') > 0 && starts[0] === 'new');
    const isRow = count('new') >= 2 || (isMostOfTable && count('new') >= 1 && count('maybe') >= 1);
    return line && count('no') === 0 && (isUnderTitle || isRow) ? [line.base - 0.5 * line.size] : [];
  });
  return [row.top, ...tops].map((top, at) => {
    const bottom = tops[at] ?? row.bottom;
    const isIn = (line: Line): boolean => (at === 0 || line.base > top) && (at === tops.length || line.base <= bottom);
    const parts = new Map(cells.map((cell) => [cell, { lines: cell.lines.filter(isIn) }]));
    return {
      cells: row.cells.map((cell) => parts.get(cell) as Cell),
      top,
      bottom,
      isRuledOff: at === 0 && row.isRuledOff,
    };
  });
}
