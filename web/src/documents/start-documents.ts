import type { Host } from '../bridge/host.ts';
import type { Documents } from './documents.ts';
import { workerReaders } from './read-in-worker.ts';
import { openShelf } from './shelf.ts';

export function startDocuments(host: Host): Documents {
  const documents = openShelf(host, workerReaders());
  // Whoever needs the list asks again, and is told what failed.
  const refresh = (): void => void documents.refresh().catch(() => undefined);
  host.on('documents.changed', refresh);
  refresh();
  return documents;
}
