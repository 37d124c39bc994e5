import type { Value } from '../bridge/model.ts';
import { ChangeKind, type Result, type Tally } from '../bridge/run.ts';
import type { Unit } from '../words/measure.ts';
import type { ExpectedResult, ToolTest } from './tool-tests.ts';
import { readMeasure } from './written.ts';

const TOLERANCE: Record<Unit, number> = { mm: 0.5, m2: 0.005, m3: 0.005, deg: 0.005 };
const MOST_ROWS_SHOWN = 12;

/** How a result differs from what was expected; nothing if it passes. `result.rows` must be all of its pages. */
export function compareResult(expected: ExpectedResult, result: Result): string[] {
  const rows = result.rows.map((row) => row.cells);
  const found = {
    layout: result.layout,
    columns: result.columns.map((column) => column.key),
    total: result.total,
    elements: result.elements,
    withoutValue: result.source?.withoutValue,
  };
  const differences: string[] = [];
  const check = (key: string, holds: boolean, wanted: unknown, got: unknown): void => {
    if (!holds) differences.push(`${key}: expected ${show(wanted)}, but got ${show(got)}`);
  };

  for (const [key, got] of Object.entries(found)) {
    const wanted = expected[key as keyof typeof found];
    check(key, wanted === undefined || JSON.stringify(wanted) === JSON.stringify(got), wanted, got);
  }
  const { figure, note } = expected;
  if (figure !== undefined) check('figure', fits(figure, result.figure ?? null), figure, result.figure);
  if (note !== undefined) check('note', result.notes.join('\n').includes(note), note, result.notes);
  if (expected.rows) {
    const holds = expected.rows.length === rows.length && expected.rows.every((row, at) => starts(row, rows[at] ?? []));
    check('rows', holds, expected.rows, rows);
  }
  for (const row of expected.hasRows ?? []) {
    const alike = rows.filter((cells) => starts(row.slice(0, 1), cells));
    const holds = alike.some((cells) => starts(row, cells));
    check('hasRows', holds, row, alike.length > 0 ? alike : rows);
  }
  return differences;
}

export function compareChanges(expected: NonNullable<ToolTest['changes']>, tallies: Tally[]): string[] {
  const listed = (counts: [unknown, number][]): string =>
    counts
      .filter(([, count]) => count > 0)
      .map(([category, count]) => `${count} ${category}`)
      .sort()
      .join(', ') || 'none';
  return ChangeKind.options.flatMap((kind) => {
    const wanted = listed(Object.entries(expected[kind] ?? {}));
    const direct = tallies.filter((tally) => tally.isDirect && tally.kind === kind);
    const got = listed(direct.map((tally) => [tally.category, tally.count]));
    return wanted === got ? [] : [`changes.${kind}: expected ${wanted}, but got ${got}`];
  });
}

function starts(wanted: Value[], cells: Value[]): boolean {
  return wanted.length <= cells.length && wanted.every((cell, at) => fits(cell, cells[at] ?? null));
}

function fits(wanted: Value, got: Value): boolean {
  if (typeof wanted === 'number' && typeof got === 'number') return Math.abs(wanted - got) < 1e-6;
  if (wanted === null || typeof wanted !== 'object') return wanted === got;
  // A type may well be named "300mm".
  const measure = typeof got === 'object' ? got : readMeasure(got);
  return measure?.unit === wanted.unit && Math.abs(measure.value - wanted.value) <= TOLERANCE[wanted.unit];
}

/** As it would be written in tests.yaml. */
function show(value: unknown): string {
  if (Array.isArray(value)) {
    const more = value.length > MOST_ROWS_SHOWN ? [`and ${value.length - MOST_ROWS_SHOWN} more`] : [];
    return `[${[...value.slice(0, MOST_ROWS_SHOWN).map(show), ...more].join(', ')}]`;
  }
  if (value && typeof value === 'object' && 'unit' in value && 'value' in value) return `${value.value} ${value.unit}`;
  return JSON.stringify(value) ?? 'nothing';
}
