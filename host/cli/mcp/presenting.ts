// Results and previews in few words: what is empty is left out, and what is long comes in pages.
import type { Outline, Value } from '../../../web/src/bridge/model.ts';
import type { Change, OutputFile, Rehearsal, Result, Row, Tally, Warning } from '../../../web/src/bridge/run.ts';
import type { Reply } from './gateway-tool.ts';
import { firstThatFit, PAGE_BYTES } from './replies.ts';

export const PAGE_ITEMS = 200;
const FIRST = { rows: 50, changes: 20, rowsOfAPreview: 10, ids: 10 };
/** Of a longer run, the earlier steps give only their totals. */
const STEPS_WITH_ROWS = 10;

export const some = <Item>(items: Item[] | undefined): Item[] | undefined => (items?.length ? items : undefined);

const rounded = (number: number): number => Math.round(number * 1e4) / 1e4;

function shown(value: Value): Value {
  return value !== null && typeof value === 'object' ? { ...value, value: rounded(value.value) } : value;
}

/** Where the list goes on, as the call to make. */
export function more(tool: string, args: object, offset: number, total: number): Reply | undefined {
  return offset < total ? { tool, arguments: { ...args, offset } } : undefined;
}

export function rowsPage(
  result: string,
  rows: Row[],
  offset: number,
  total: number,
  most = PAGE_ITEMS,
  bytes = PAGE_BYTES,
): Reply {
  const cells = firstThatFit(
    rows.map((row) => row.cells.map(shown)),
    most,
    bytes,
  );
  return { totalRows: total, rows: cells, more: more('get_page', { result }, offset + cells.length, total) };
}

export function changesPage(
  ticket: string | null,
  all: Change[],
  offset: number,
  total: number,
  most = PAGE_ITEMS,
  bytes = PAGE_BYTES,
): Reply {
  const changes = firstThatFit(all.map(changeOf), most, bytes);
  return {
    totalChanges: total,
    changes,
    more: ticket ? more('get_page', { ticket }, offset + changes.length, total) : undefined,
  };
}

function resultOf(result: Result, most: number, bytes: number): Reply {
  const { id, figure, columns, rows, total, elements, source, decidedBy, notes } = result;
  return {
    result: id,
    figure: figure === undefined ? undefined : shown(figure),
    elements,
    ...(total > 0 && { columns: columns.map(({ name }) => name), ...rowsPage(id, rows, 0, total, most, bytes) }),
    source,
    decidedBy: some(decidedBy),
    notes: some(notes),
  };
}

/** One step's result stands alone, and those of several are listed. */
export function resultsOf(results: Result[], most = FIRST.rows, bytes = PAGE_BYTES): Reply {
  const brief = Math.max(0, results.length - STEPS_WITH_ROWS);
  const each = results.map((result, step) => {
    if (step >= brief) return resultOf(result, most, bytes / results.length);
    const { id, figure, total, notes } = result;
    return { result: id, figure, totalRows: total || undefined, notes: some(notes) };
  });
  return each.length === 1 ? (each[0] as Reply) : { steps: each };
}

/** A tool that returns what it changed gets these rows, which say less than the changes do. */
export function withoutEcho(result: Result): Result {
  const isEcho = result.columns.map(({ key }) => key).join() === '@name,@category,@level';
  return isEcho ? { ...result, total: 0 } : result;
}

export function talliesOf(tallies: Tally[]): Reply[] {
  return tallies.map(({ kind, count, types, categoryName, isDirect }) => ({
    kind,
    count,
    ofWhichTypes: types,
    category: categoryName,
    isKnockOn: !isDirect || undefined,
  }));
}

export function filesOf(files: OutputFile[] | undefined): Reply[] | undefined {
  return some(files)?.map(({ folder, name, inPlaceOf, rows }) => ({
    folder,
    name,
    inPlaceOf: inPlaceOf ?? undefined,
    rows: rows ?? undefined,
  }));
}

/** A warning or a check, with the first of its elements. */
export function findingOf({ elements, ...rest }: Warning): Reply {
  return { ...rest, elements: elements.length, ids: some(elements.slice(0, FIRST.ids)) };
}

export function previewOf({ ticket, tallies, changes, total, warnings, checks, files, results }: Rehearsal): Reply {
  // A rehearsal's new elements are gone again, so its results are not offered as element sets.
  const said = results.map(withoutEcho).map((result, step) => {
    const {
      result: _,
      elements: __,
      ...rest
    } = resultOf(result, FIRST.rowsOfAPreview, PAGE_BYTES / 4 / results.length);
    return { step, ...rest };
  });
  return {
    tallies: talliesOf(tallies),
    warnings: some(warnings)?.map(findingOf),
    checks: some(checks)?.map(findingOf),
    files: filesOf(files),
    // A script's own words, such as "Updated 52 walls", must not be taken for what has happened.
    resultsIfApplied: some(
      said.filter((each) => Object.values(each).filter((value) => value !== undefined).length > 1),
    ),
    ...(total > 0 && changesPage(ticket, changes, 0, total, FIRST.changes, PAGE_BYTES / 2)),
  };
}

function changeOf({ kind, isDirect, id, categoryName, name, type, level, host, values, offset, after }: Change): Reply {
  return {
    kind,
    isKnockOn: !isDirect || undefined,
    id: id ?? undefined,
    category: categoryName,
    name,
    type: (type !== name && type) || undefined,
    level: level ?? undefined,
    host: host ?? undefined,
    values: some(values)?.map((value) => ({
      field: value.name,
      old: kind === 'added' ? undefined : shown(value.before),
      new: shown(value.after),
    })),
    movedBy: offset?.map(rounded),
    planBounds: kind === 'added' && after ? boundsOf(after) : undefined,
  };
}

function boundsOf({ loops, lines }: Outline): number[][] | undefined {
  const points = some((loops.length > 0 ? loops : lines).flat());
  return (
    points &&
    [Math.min, Math.max].map((extreme) =>
      [0, 1].map((axis) => Math.round(extreme(...points.map((point) => point[axis] as number)))),
    )
  );
}
