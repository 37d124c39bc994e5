// What the minutes say that is in no work order, so that an action that was missed is one click away.
import type { Contents } from '../blocks.ts';
import type { Action } from './action.ts';
import { sourceOfRow } from './action-table.ts';
import { calendarOf } from './calendar.ts';
import { findActions, linesOf } from './find-actions.ts';
import { actionOf } from './prose.ts';
import { missingFrom } from './revise.ts';
import { sentencesOf } from './sentences.ts';

/** Actions that the user has removed come first, and then every other sentence and row. */
export function passedOver(contents: Contents, meeting: string): (orders: Action[]) => Action[] {
  const { actions } = findActions(contents, meeting);
  const calendar = calendarOf(contents.blocks.flatMap(linesOf), meeting);
  const others = contents.blocks.flatMap((block) => {
    if (block.kind === 'heading') return [];
    if (block.kind === 'paragraph') return sentencesOf(block.text).map((source) => ({ source, page: block.page }));
    return block.rows
      .map((row, at) => ({ source: sourceOfRow(row), page: block.rowPages?.[at] ?? block.page }))
      .slice(block.headerRows);
  });
  const taken = actions.map(({ source }) => source).join('\n');
  const rest = others
    .filter(({ source }) => !taken.includes(source))
    .map(({ source, page }) => ({ ...actionOf(source, source, { calendar }), page }));
  return (orders) => missingFrom(orders, [...actions, ...rest]);
}
