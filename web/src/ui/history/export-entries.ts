import { allPages, type Host } from '../../bridge/host.ts';
import type { Door } from '../../bridge/journal.ts';
import { readEntries } from './entry.ts';
import { EXPORTS, type ExportKind } from './export-formats.ts';

const LISTED_AT_ONCE = 5000;
const READ_AT_ONCE = 200;

export interface Query {
  text: string;
  filter?: string;
  door?: Door;
}

export interface Exported {
  file: File;
  written: number;
  leftOut: number;
}

/** Writes all that the query finds, newest first. `onProgress` may throw to stop it. */
export async function exportEntries(
  host: Host,
  query: Query,
  kind: ExportKind,
  onProgress?: (done: number, total: number) => void,
): Promise<Exported> {
  const { fileName, type, start, lineOf } = EXPORTS[kind]();
  const runs = await allPages((offset) => host.call('journal.search', { ...query, offset, limit: LISTED_AT_ONCE }));
  // A run that is recorded meanwhile pushes one entry on to the next page.
  const ids = [...new Set(runs.map(({ id }) => id))];
  const parts: BlobPart[] = [start];
  let written = 0;
  for (let done = 0; done < ids.length; done += READ_AT_ONCE) {
    onProgress?.(done, ids.length);
    const entries = await readEntries(host, ids.slice(done, done + READ_AT_ONCE));
    const lines = entries.flatMap((entry) => lineOf(entry) ?? []);
    written += lines.length;
    // The browser holds a blob outside the page's memory.
    parts.push(new Blob(lines));
  }
  return { file: new File(parts, fileName, { type }), written, leftOut: ids.length - written };
}
