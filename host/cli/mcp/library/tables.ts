// A `table` argument: read here, as the pane would read it, and handed to the host.
import { readFile, realpath, stat } from 'node:fs/promises';
import { isAbsolute, relative, resolve } from 'node:path';
import { z } from 'zod';
import type { Json } from '../../../../web/src/bridge/run.ts';
import { LARGEST_FILE, readTable } from '../../../../web/src/tables/read-table.ts';
import { type TableFault, UnreadableTable } from '../../../../web/src/tables/table-fault.ts';
import { holdTable } from '../../../../web/src/tables/transfer.ts';
import { quoted, refusal } from '../arguments.ts';
import type { Call } from '../gateway-tool.ts';

const Given = z.union([z.strictObject({ path: z.string() }), z.strictObject({ csv: z.string() })]);

const FAULTS: Record<TableFault['is'], string> = {
  large: 'It is larger than 30 MB.',
  long: 'It has more than 50,000 rows, 250 columns or a million cells.',
  'old-workbook': 'It is an XLS file, or has a password.',
  damaged: 'The workbook is damaged.',
  'not-a-table': 'It is neither CSV nor XLSX.',
  'no-ids': 'No column is headed Id or Lintel key, so its elements cannot be found.',
  'no-columns': 'It has ids but no other column with a heading.',
  'no-rows': 'It has headings but no rows.',
  quotes: 'A quotation mark is not closed, or is out of place.',
  repeated: 'Two columns have the same heading.',
  sheets: 'Several sheets have ids.',
};

export async function heldTable(parameter: string, value: Json, call: Call): Promise<Json> {
  const { data: given } = Given.safeParse(value);
  if (!given)
    throw refusal('invalid-argument', `${parameter} must be {"path": …} or {"csv": …}.`, 'Give one of the two.', {
      parameter,
    });
  const { host, listening } = await call.revit();
  try {
    const bytes = 'csv' in given ? Buffer.from(given.csv) : await exported(given.path, listening.exports);
    return { table: await holdTable(host, (await readTable(bytes)).table) };
  } catch (error) {
    if (!(error instanceof UnreadableTable)) throw error;
    const { is, ...where } = error.fault;
    const detail = Object.keys(where).length > 0 ? ` ${JSON.stringify(where)}` : '';
    throw refusal(
      'invalid-argument',
      `The table cannot be read. ${FAULTS[is]}${detail}`,
      'Correct it, or start from a file of export_table.',
      { parameter },
    );
  }
}

/** A client that has no access to the user's files gains none through Lintel. */
async function exported(path: string, folder: string | undefined): Promise<Uint8Array> {
  const outside = refusal(
    'invalid-path',
    `Tables are read only from Lintel's exports: ${folder ?? 'this Revit names none'}.`,
    'Give the full path of a file there, or pass its text as {"csv": …}.',
  );
  // First by its words, so that no other place is even looked at.
  if (!folder || !isInside(folder, resolve(path))) throw outside;
  const real = await realpath(path).catch(() => undefined);
  if (real && !isInside(await realpath(folder), real)) throw outside;
  const file = real ? await stat(real) : undefined;
  if (!real || !file?.isFile())
    throw refusal('file-error', `There is no file ${quoted(relative(folder, path))} in ${folder}.`, 'Check its path.');
  if (file.size > LARGEST_FILE) throw new UnreadableTable({ is: 'large' });
  return readFile(real).catch((error: Error) => {
    throw refusal('file-error', error.message, 'Ask the user to close it in any other program.');
  });
}

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(/[\\/]/)[0] !== '..';
}
