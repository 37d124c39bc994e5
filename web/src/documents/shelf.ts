import { signal } from '@preact/signals';
import { z } from 'zod';
import { allPages, type Host } from '../bridge/host.ts';
import { ProblemError } from '../bridge/problem.ts';
import { DocumentStore } from '../store/document-store.ts';
import { type Reading, Unreadable } from './blocks.ts';
import { type Documents, FORMATS, type Imported, type Parsed, type ShelvedDocument, STATUSES } from './documents.ts';
import { formatOf } from './format-of.ts';
import { DOCUMENT_KINDS } from './metadata/metadata.ts';
import { fetchOriginal, idOf, sendOriginal } from './originals.ts';
import type { Original, Read } from './read-document.ts';

const MOST_BYTES = 100_000_000;
const MOST_HELD = 4;

// The host has checked what matters. The rest may have been edited by hand, or be a later release's.
const text = z.string().catch('');
const Shelved = z.object({
  id: z.string(),
  file: z.string(),
  folder: z.string().optional().catch(undefined),
  format: z.enum(FORMATS),
  bytes: z.int(),
  pages: z.int().optional().catch(undefined),
  imported: z.string(),
  metadata: z.object({
    title: text,
    code: text,
    kind: z.enum(DOCUMENT_KINDS).catch('other'),
    discipline: text,
    date: text,
    authority: text,
    status: z.enum(STATUSES),
    keptBeside: z.string().optional(),
  }),
});

const Described = z.object({ metadata: z.object({ kind: z.string() }) });

export interface Readers {
  /** What was cached under another is read again. */
  version: string;
  /** For an MCP client, which may not edit a document's details, so that none are proposed. */
  isReadOnly?: boolean;
  read(original: Original, reading: Reading): Promise<Read>;
}

export type ParsedStore = Pick<DocumentStore<Parsed>, 'read' | 'write' | 'keepOnly'>;

export function openShelf(
  host: Host,
  readers: Readers,
  store: ParsedStore = new DocumentStore(readers.version),
): Documents {
  const all = signal<ShelvedDocument[]>([]);
  const broken = signal<Documents['broken']['value']>([]);
  const folderFaults = signal<Documents['folderFaults']['value']>([]);
  /** The office's documents whose details this page has set out to propose. */
  const described = new Set<string>();
  let describing: Promise<unknown> = Promise.resolve();
  const held = new Map<string, Promise<Parsed>>();
  let latest: Promise<unknown> = Promise.resolve();

  async function load(): Promise<ShelvedDocument[]> {
    const records = await allPages(async (offset) => {
      const page = await host.call('documents.list', { offset });
      if (JSON.stringify(page.broken) !== JSON.stringify(broken.value)) broken.value = page.broken;
      const { folderFaults: faults = [] } = page;
      if (JSON.stringify(faults) !== JSON.stringify(folderFaults.value)) folderFaults.value = faults;
      return page;
    });
    const listed = records.map((record) => Shelved.parse(record));
    if (JSON.stringify(listed) !== JSON.stringify(all.value)) {
      all.value = listed;
      // What a slow folder holds is not listed yet, and would all be read again.
      if (folderFaults.value.length === 0) void store.keepOnly(listed.map(({ id }) => id));
    }
    if (readers.isReadOnly) return all.value;
    for (const [at, document] of listed.entries()) {
      if (!document.folder || described.has(document.id) || Described.safeParse(records[at]).success) continue;
      described.add(document.id);
      // One that cannot be read keeps its file's name, and says why when it is opened.
      describing = describing.then(() => describe(document)).catch(() => undefined);
    }
    return all.value;
  }

  /** An office's document was never imported, so nothing has proposed its code, kind and date yet. */
  async function describe({ id, file, format }: ShelvedDocument): Promise<void> {
    const { parsed, metadata } = await readers.read({ file, format, bytes: await fetchOriginal(host, id) }, {});
    await store.write(id, parsed);
    await host.call('documents.edit', { id, metadata: { ...metadata } });
    await refresh();
  }

  /** In turn, so that an older reading never replaces a newer one. */
  function refresh(): Promise<ShelvedDocument[]> {
    const loading = latest.then(load);
    latest = loading.catch(() => undefined);
    return loading;
  }

  async function find(id: string): Promise<ShelvedDocument> {
    const found = (await refresh()).find((document) => document.id === id);
    if (found) return found;
    const message = 'The document is no longer in Library.';
    throw new ProblemError({ code: 'file-error', message, next: 'Import it again.' });
  }

  function hold(id: string, parsing: Promise<Parsed>): Promise<Parsed> {
    held.delete(id);
    held.set(id, parsing);
    for (const old of [...held.keys()].slice(0, -MOST_HELD)) held.delete(old);
    parsing.catch(() => held.delete(id));
    return parsing;
  }

  async function parse(id: string): Promise<Parsed> {
    const cached = await store.read(id);
    if (cached) return cached;
    const { file, format } = await find(id);
    const { parsed } = await readers.read({ file, format, bytes: await fetchOriginal(host, id) }, {});
    await store.write(id, parsed);
    return parsed;
  }

  async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
    // A DWG is told what it is, however large.
    formatOf(file.name, new Uint8Array(await file.slice(0, 8).arrayBuffer()));
    if (file.size > MOST_BYTES) throw new Unreadable('too-large', 'A document has at most 100 MB.');
    return new Uint8Array(await file.arrayBuffer());
  }

  async function importFile(chosen: File, reading: Reading = {}): Promise<Imported> {
    const bytes = await bytesOf(chosen);
    const [id, file, format] = [await idOf(bytes), chosen.name, formatOf(chosen.name, bytes)];
    const known = (await refresh()).find((document) => document.id === id);
    // One that is known is sent again all the same, which mends a damaged original.
    const read = known ? undefined : await readers.read({ file, format, bytes }, reading);
    const upload = await sendOriginal(host, bytes, reading.signal);
    const metadata = { status: 'in-force', ...(known ?? read)?.metadata };
    const pages = known?.pages ?? read?.parsed.contents.pages;
    const { isNew } = await host.call('documents.add', { upload, id, file, format, pages, metadata });
    // Before the list changes, since whoever follows it asks for the passages at once.
    if (read) await store.write(id, await hold(id, Promise.resolve(read.parsed)));
    return { document: await find(id), isNew };
  }

  return {
    all,
    broken,
    folderFaults,
    refresh,
    import: importFile,
    parsed: (id) => hold(id, held.get(id) ?? parse(id)),
    bytes: (id) => fetchOriginal(host, id),

    async edit(id, metadata) {
      await host.call('documents.edit', { id, metadata });
      await refresh();
    },

    async remove(id) {
      await host.call('documents.remove', { id });
      held.delete(id);
      await refresh();
    },
  };
}
