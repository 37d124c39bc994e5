// The actions of a table: a register of them, or minutes with a column for who is to act.
import type { Table } from '../blocks.ts';
import type { Action } from './action.ts';
import { columnOf, isBlank, isClosedStatus, type Label, saysClosed } from './labels.ts';
import { actionsInParagraph } from './paragraph.ts';
import { placeIn } from './places.ts';
import { actionOf, type Context, dueField, namesParties } from './prose.ts';

const HEADER_WITHIN = 3;

type Columns = Partial<Record<Label, number>>;

function columnsOf(header: string[], body: string[][], context: Context): Columns | undefined {
  const cellsOf = (at: number): string[] => body.map((row) => row[at] ?? '').filter((cell) => !isBlank(cell));
  const sizeOf = (at: number): number => cellsOf(at).join('').length;
  const holdsNames = (at: number): boolean =>
    cellsOf(at).filter((cell) => namesParties(cell, context)).length * 2 > cellsOf(at).length;
  const labels = header.map((text, at): Label | undefined => {
    // In British minutes, the column "Action" has the initials of whoever is to act.
    if (/^(?:actions?|by)$/i.test(text.trim()) && holdsNames(at)) return 'owner';
    if (/raised|opened|logged|closed|提出/i.test(text)) return undefined;
    return /^(?:date|by|时间|日期)$/i.test(text.trim()) ? 'due' : columnOf(text);
  });
  const columns: Columns = {};
  for (const [at, label] of labels.entries()) {
    const other = label && columns[label];
    if (label && (other === undefined || ((label === 'text' || label === 'action') && sizeOf(at) > sizeOf(other))))
      columns[label] = at;
  }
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
    columns.action !== undefined || (context.isListed && taskAt === columns.text) || owner !== '' || due !== '';
  const found = actionsInParagraph(task, { ...context, isListed: false });
  if (found.length === 0 && (!isAssigned || saysClosed(task))) return [];
  const source = sourceOfRow(row);
  const isSeveral = new Set(found.map((action) => action.owner).filter(Boolean)).size > 1;
  const isWhole = found.length === 0 || (taskAt !== columns.text && !isSeveral);
  const actions = isWhole ? [{ ...actionOf(task, source, context), owner: found[0]?.owner ?? '' }] : found;
  return actions.map((action) => ({
    ...action,
    owner: isSeveral ? action.owner || owner : owner || action.owner,
    ...(due && !(isSeveral && action.dueAsWritten) && dueField(due, context.calendar)),
    place:
      columns.place === undefined ? action.place || placeIn(cell(columns.text)) : cell(columns.place) || action.place,
    source,
  }));
}
