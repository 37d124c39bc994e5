// The pane's shelf and clause finder, in this process.
import { createHash } from 'node:crypto';
import { basename, join } from 'node:path';
import type { Host } from '../../../../../web/src/bridge/host.ts';
import { Finder } from '../../../../../web/src/documents/answers/finder.ts';
import type { ShelvedDocument } from '../../../../../web/src/documents/documents.ts';
import { readDocument } from '../../../../../web/src/documents/read-document.ts';
import { openShelf, type Readers } from '../../../../../web/src/documents/shelf.ts';
import { built, cacheFolder } from '../../../folders.ts';
import { parsedFiles } from './parsed-files.ts';
import { preparePdf } from './pdf-under-node.ts';

const READERS: Readers = {
  // The built file's name holds a hash of all the readers' code.
  version: basename(import.meta.url),
  isReadOnly: true,
  async read(original, reading) {
    if (original.format === 'pdf') await preparePdf();
    return readDocument(original, reading, `${join(built.cli, 'pdfjs')}/`);
  },
};

export const finder = new Finder();
const indexed = new Set<string>();

/** Those that the host lets this user read now. Each one in force is indexed, or else named in `unsearched`. */
export async function documentsInForce(
  host: Host,
  dataFolder: string,
): Promise<{ inForce: ShelvedDocument[]; unsearched: string[] }> {
  const folder = join(cacheFolder('documents'), createHash('sha256').update(dataFolder).digest('hex').slice(0, 16));
  const store = parsedFiles(folder, READERS.version);
  const shelf = openShelf(host, READERS, store);
  const listed = await shelf.refresh();
  // The shelf clears the cache when its list changes, and a new shelf's list starts empty.
  if (listed.length + shelf.folderFaults.value.length === 0) await store.keepOnly([]);
  const inForce = listed.filter(({ format, metadata }) => format !== 'dxf' && metadata.status === 'in-force');
  for (const id of indexed) if (!inForce.some((one) => one.id === id) && indexed.delete(id)) finder.remove(id);

  const unsearched = shelf.broken.value.map(({ id, message }) => `${id}: ${message}`);
  for (const fault of shelf.folderFaults.value) unsearched.push(Object.values(fault).join(': '));
  for (const { id, file } of inForce.filter((one) => !indexed.has(one.id))) {
    try {
      finder.add(id, await shelf.parsed(id));
      indexed.add(id);
    } catch (error) {
      unsearched.push(`${file}: ${(error as Error).message}`);
    }
  }
  return { inForce, unsearched };
}
