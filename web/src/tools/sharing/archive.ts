// Tools as a zip file of their folders. It is read in memory, and no path in it is ever written to.
import { strToU8, unzipSync, zipSync } from 'fflate';
import type { FolderFiles } from '../../bridge/sharing.ts';
import type { Cause } from './source.ts';

export const MOST_BYTES = 10_000_000;
const MOST_UNPACKED_BYTES = 20_000_000;
const MOST_ENTRIES = 10_000;

export class ArchiveError extends Error {
  constructor(readonly reason: Cause) {
    super(reason.is);
  }
}

export function pack(folders: Record<string, FolderFiles>): Uint8Array<ArrayBuffer> {
  const entries = Object.entries(folders).flatMap(([name, files]) =>
    Object.entries(files).map(([path, text]) => [`${name}/${path}`, strToU8(text)]),
  );
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}

/** The files that may be a tool's, by their paths with `/`. @throws ArchiveError */
export function unpack(bytes: Uint8Array): [path: string, bytes: Uint8Array][] {
  let [room, entries] = [MOST_UNPACKED_BYTES, MOST_ENTRIES];
  try {
    const files = unzipSync(bytes, {
      filter({ name, size, originalSize }) {
        // macOS adds a shadow of each file.
        const isWanted = /\.(ya?ml|cs)(\.txt)?$/i.test(name) && !/(^|[/\\])(__MACOSX|\.[^./\\])/.test(name);
        if (isWanted) room -= Math.max(size, originalSize);
        if (--entries < 0 || room < 0) throw new ArchiveError({ is: 'large' });
        return isWanted;
      },
    });
    // PowerShell 5 writes backslashes, and tar starts with ./
    return Object.entries(files).map(([path, file]) => [path.replaceAll('\\', '/').replace(/^(\.\/)+/, ''), file]);
  } catch (error) {
    throw error instanceof ArchiveError ? error : new ArchiveError({ is: 'damaged' });
  }
}
