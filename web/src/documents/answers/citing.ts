import type { Quote, QuotedRow } from './quote.ts';

export function rowText(columns: string[], { cells, group }: Pick<QuotedRow, 'cells' | 'group'>): string {
  const named = cells.flatMap((cell, at) => (!cell ? [] : columns[at] ? `${columns[at]}: ${cell}` : cell));
  return [...(group ? [group] : []), ...new Set(named)].join('; ');
}

/** The code's number, with the year where the number lacks it. */
export function editionOf({ metadata: { code, title, date, kind } }: Quote): string {
  const year = date.slice(0, 4);
  const parts = [
    title.includes(code) ? '' : code,
    code.includes(year) || title.includes(year) ? '' : kind === 'minutes' ? date : year,
  ];
  return parts.filter(Boolean).join(', ');
}
