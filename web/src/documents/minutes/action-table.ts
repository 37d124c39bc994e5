// The actions of a table: a register of them, or minutes with a column for who is to act.
import type { Table } from '../blocks.ts';
import type { Action } from './action.ts';
import { dueIn } from './dates.ts';
import { columnOf, isBlank, isClosedStatus, type Label, saysClosed } from './labels.ts';
import { actionsInParagraph } from './paragraph.ts';
import { placeIn } from './places.ts';
import { actionOf, type Context, dueField, dueOf, isAttendee, namesParties } from './prose.ts';

const HEADER_WITHIN = 3;
const NOT_DUE = /raised|opened|logged|closed|\bstart|提出|原定|开始/i;

type Columns = Partial<Record<Label, number>>;

function isComing(cell: string, { calendar }: Context): boolean {
  return cell.length < 24 && dueOf(cell, calendar).due >= (calendar.meeting ?? '0');
}

function columnsOf(header: string[], body: string[][], context: Context): Columns | undefined {
  const cellsOf = (at: number): string[] => body.map((row) => row[at] ?? '').filter((cell) => !isBlank(cell));
  const sizeOf = (at: number): number => cellsOf(at).join('').length;
  const holds = (at: number, fits: (cell: string) => boolean): boolean =>
    cellsOf(at).filter(fits).length * 2 > cellsOf(at).length;
  const labels = header.map((text, at): Label | undefined => {
    // In British minutes, the column "Action" has the initials of whoever is to act.
    if (/^(?:actions?|by)$/i.test(text.trim()) && holds(at, (cell) => namesParties(cell, context))) return 'owner';
    if (NOT_DUE.test(text)) return undefined;
    return /^(?:date|by|时间|日期)$/i.test(text.trim()) ? 'due' : columnOf(text);
  });
  const columns: Columns = {};
  for (const [at, label] of labels.entries()) {
    const other = label && columns[label];
    if (label && (other === undefined || ((label === 'text' || label === 'action') && sizeOf(at) > sizeOf(other))))
      columns[label] = at;
  }
  // A header in other words is told by what stands under it, once another column is known to be of owners or dates.
  const unlabelled = [...header.keys()].filter((at) => !labels[at] && !NOT_DUE.test(header[at] ?? ''));
  if (columns.due !== undefined)
    columns.owner ??= unlabelled.find((at) => holds(at, (cell) => isAttendee(cell, context)));
  if (columns.owner !== undefined && (columns.action ?? columns.text) !== undefined)
    columns.due ??= unlabelled.find((at) => holds(at, (cell) => isComing(cell, context)));
  if (columns.owner !== undefined && columns.due !== undefined && (columns.action ?? columns.answer) === undefined)
    columns.text ??= unlabelled
      .filter((at) => at !== columns.owner && at !== columns.due)
      .sort((a, b) => sizeOf(b) - sizeOf(a))[0];
  const { action, answer, text, owner, due } = columns;
  return (action ?? answer ?? text) !== undefined &&
    (owner ?? due ?? (text === undefined ? undefined : action)) !== undefined
    ? columns
    : undefined;
}

/** Nothing for a table whose header shows no actions. */
export function actionsInTable({ rows, rowPages, page }: Table, context: Context): Action[] | undefined {
  for (const [headerAt, header] of rows.slice(0, HEADER_WITHIN).entries()) {
    const body = rows.slice(headerAt + 1);
    const columns = columnsOf(header, body, context);
    if (!columns) continue;
    const owners = header.flatMap((text, at) => (at === columns.owner || columnOf(text) === 'owner' ? at : []));
    return body.flatMap((row, at) =>
      row.join() === header.join() || new Set(row).size === 1
        ? []
        : inRow(row, columns, owners, context).map((action) => ({
            ...action,
            page: rowPages?.[headerAt + 1 + at] ?? page,
          })),
    );
  }
  return undefined;
}

export function sourceOfRow(row: string[]): string {
  return row.filter((text, at) => text.trim() && text !== row[at - 1]).join(' | ');
}

function inRow(row: string[], columns: Columns, owners: number[], context: Context): Action[] {
  const cell = (at = -1): string => (isBlank(row[at] ?? '') ? '' : (row[at] ?? '').trim());
  const taskAt = columns.action ?? (cell(columns.answer) ? columns.answer : columns.text);
  const task = cell(taskAt);
  const owner = [...new Set(owners.map(cell))].filter(Boolean).join(' ');
  const due = cell(columns.due);
  const others = row.filter((_, at) => at !== taskAt);
  if (
    !task ||
    [row[columns.status ?? -1] ?? '', owner, due].some(isClosedStatus) ||
    others.some((text) => text.length < 20 && saysClosed(text))
  )
    return [];

  const isAssigned =
    columns.action !== undefined ||
    (context.isListed && taskAt === columns.text) ||
    owner !== '' ||
    due !== '' ||
    /^(?:open|outstanding|未)/i.test(cell(columns.status));
  const found = actionsInParagraph(task, { ...context, isListed: false });
  if (found.length === 0 && (!isAssigned || saysClosed(task))) return [];
  const source = sourceOfRow(row);
  // A remark may put off the date that its column still shows.
  const putOff = row.find((text) => dueIn(text, context.calendar)?.isPutOff);
  const isSeveral = new Set(found.map((action) => action.owner).filter(Boolean)).size > 1;
  const isWhole = found.length === 0 || (taskAt !== columns.text && !isSeveral);
  const actions = isWhole ? [{ ...actionOf(task, source, context), owner: found[0]?.owner ?? '' }] : found;
  return actions.map((action) => ({
    ...action,
    owner: isSeveral ? action.owner || owner : owner || action.owner,
    ...(due && !(isSeveral && action.dueAsWritten) && dueField(due, context.calendar)),
    ...(putOff && !isSeveral && dueOf(putOff, context.calendar)),
    place:
      columns.place === undefined ? action.place || placeIn(cell(columns.text)) : cell(columns.place) || action.place,
    source,
  }));
}
