import type { Quote } from './quote.ts';

/** The code's number, with the year where the number lacks it. */
export function editionOf({ metadata: { code, title, date } }: Quote): string {
  const year = date.slice(0, 4);
  const parts = [title.includes(code) ? '' : code, code.includes(year) || title.includes(year) ? '' : date];
  return parts.filter(Boolean).join(', ');
}
