import type { Parsed } from '../../documents/documents.ts';
import type { Opened } from '../library/place.ts';

export interface Located {
  /** Indexes into the contents' blocks. */
  blocks: number[];
  /** Of a table's row. */
  cells?: string[];
  page?: number;
}

/** A stored citation has a clause's number, since indexes change with the readers. */
export function locate(
  { passages, tables }: Parsed,
  { passage = -1, table = -1, row = -1, clause, page }: Opened,
): Located {
  const numbered = [
    ...passages.filter(({ kind, number }) => kind === 'clause' && number === clause),
    ...tables.filter(({ number }) => number && number === clause?.replace(/^(table|表)\s*/i, '')),
  ];
  const found = passages[passage] ?? tables[table] ?? numbered.find((each) => each.page === page) ?? numbered[0];
  const itsRow = tables[table]?.rows[row];
  return { blocks: found?.blocks ?? [], cells: itsRow?.cells, page: page ?? itsRow?.page ?? found?.page };
}
