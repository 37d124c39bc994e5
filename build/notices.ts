// The licences of the packages in a bundle. Vite's own list leaves out what only a worker imports.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { NOTICE_FILE, type Notice, noticesText } from './notice-text.js';

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/;

/** `collect` goes into the main build and each worker's, and `write` into the main build alone. */
export function bundledNotices(): { collect: Plugin; write: Plugin } {
  const modules = new Set<string>();
  return {
    collect: {
      name: 'lintel:collect-notices',
      generateBundle(_, bundle): void {
        const ids = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
        for (const id of ids) modules.add(id);
      },
    },
    write: {
      name: 'lintel:write-notices',
      generateBundle(): void {
        this.emitFile({
          type: 'asset',
          fileName: 'NOTICES.md',
          source: noticesOf([...modules]),
        });
      },
    },
  };
}

export function noticesOf(modules: string[]): string {
  const folders = modules.flatMap((id) => PACKAGE_FOLDER.exec(id.replaceAll('\\', '/'))?.[0] ?? []);
  return noticesText([...new Set(folders)].sort().map(noticeOf));
}

function noticeOf(folder: string): Notice {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  return { name, version, licence: license, registry: 'npm', texts: texts.map(read) };
}
