import { writeBcf } from '../../documents/minutes/bcf.ts';
import type { WorkOrder } from '../../documents/minutes/work-list.ts';
import { writeCsv } from '../../tables/csv.ts';
import { t } from '../text/later-text.ts';

export const FORMATS = ['xlsx', 'csv', 'bcf'] as const;
export type Format = (typeof FORMATS)[number];

const LONGEST_NAME = 80;

/** The cells of one order, each with its heading. */
function cellsOf(
  { action, owner, due, dueAsWritten, place, links, source, page }: WorkOrder,
  document: string,
): string[][] {
  const { columns } = t().minutes;
  return [
    [columns.action, action],
    [columns.owner, owner],
    [columns.due, due],
    [columns.dueAsWritten, dueAsWritten],
    [columns.place, place],
    [columns.links, links.map(({ label }) => label).join('; ')],
    [columns.ids, links.map(({ id }) => id).join('; ')],
    [columns.source, source],
    [columns.document, document],
    [columns.page, String(page ?? '')],
  ];
}

async function bytesOf(format: Format, orders: WorkOrder[], title: string): Promise<Uint8Array> {
  if (format === 'bcf') {
    const describe = (order: WorkOrder): string =>
      cellsOf(order, title)
        .flatMap(([heading, text]) => (text ? `${heading}: ${text}` : []))
        .join('\n');
    return writeBcf(orders, describe, new Date());
  }
  const rows = orders.map((order, at) => [[t().minutes.columns.number, String(at + 1)], ...cellsOf(order, title)]);
  const lines = [
    (rows[0] ?? []).map(([heading = '']) => heading),
    ...rows.map((row) => row.map(([, text = '']) => text)),
  ];
  return format === 'csv' ? writeCsv(lines) : (await import('../../tables/xlsx.ts')).writeXlsx(lines);
}

export async function exportOrders(format: Format, orders: WorkOrder[], title: string): Promise<File> {
  const name = t().minutes.fileName(
    title
      .replace(/[\\/:*?"<>|\p{C} ]+/gu, ' ')
      .slice(0, LONGEST_NAME)
      .trim(),
  );
  return new File([new Uint8Array(await bytesOf(format, orders, title))], `${name}.${format}`);
}
