// `lintel index`: the pane builds the pack exactly as it would on first use, and here someone waits for it.
import { copyFile, mkdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { withPane } from './batch/with-pane.ts';
import { cacheFolder } from './folders.ts';
import { causeOf } from './read-file.ts';

export interface IndexOptions {
  revit?: string;
  out?: string;
}

export async function index({ revit, out }: IndexOptions): Promise<void> {
  const cannotWrite = (error: NodeJS.ErrnoException): never => {
    throw new Error(`Cannot write to ${out}: ${error.code === 'EEXIST' ? 'it is not a folder' : causeOf(error)}.`);
  };
  if (out !== undefined) await mkdir(out, { recursive: true }).catch(cannotWrite);
  const { title, audit, pack, meaning } = await withPane(
    { revitFolder: revit, isLazy: true },
    console.error,
    async (pane) => {
      await pane.load();
      return pane.indexApi(console.error);
    },
  );
  if (!pack) throw new Error('The pack could not be written.');

  const built = join(cacheFolder('packs'), pack);
  const file = out === undefined ? built : resolve(out, pack);
  if (file !== built) await copyFile(built, file).catch(cannotWrite);
  const read =
    audit.meanScore === null ? 'no documentation' : `${(100 * audit.meanScore).toFixed(2)}% of their documentation`;
  console.error(`${title}: ${audit.records} records, with ${read}${meaning === 'whole' ? '' : ' and no vectors'}.`);
  for (const { kind, count, names } of audit.gaps) console.error(`  ${kind}: ${count}, such as ${names[0]}`);
  console.log(`Wrote ${file} (${Math.round((await stat(file)).size / 1e6)} MB).`);
}
