// What was read from each document, in the cache folder. It never fails: what it cannot read or keep is made again.
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { ParsedStore } from '../../../../../web/src/documents/shelf.ts';
import { pathsIn } from './installed.ts';

const FORMAT = 1;

/** What other `readers` left is read again. */
export function parsedFiles(folder: string, readers: string): ParsedStore {
  const fileOf = (id: string): string => join(folder, `${encodeURIComponent(id)}.json`);
  return {
    async read(id) {
      const stored = await readFile(fileOf(id), 'utf8')
        .then(JSON.parse)
        .catch(() => undefined);
      return stored?.format === FORMAT && stored.readers === readers ? stored.parsed : undefined;
    },
    async write(id, parsed) {
      const draft = `${fileOf(id)}.${randomUUID()}.part`;
      try {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        await writeFile(draft, JSON.stringify({ format: FORMAT, readers, parsed }));
        await rename(draft, fileOf(id));
      } catch {
        await rm(draft, { force: true }).catch(() => undefined);
      }
    },
    async keepOnly(ids) {
      const gone = pathsIn(folder).filter((file) => !ids.some((id) => basename(file).startsWith(basename(fileOf(id)))));
      await Promise.allSettled(gone.map((file) => rm(file)));
    },
  };
}
