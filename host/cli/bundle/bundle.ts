import { accessSync, constants, existsSync, rmSync, statSync } from 'node:fs';
import { mkdtemp, rename, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { type Zippable, zipSync } from 'fflate';
import { ensureModel, onlySource } from '../../../models/ensure-model.ts';
import { version } from '../../../package.json';
import { built } from '../folders.ts';
import { causeOf } from '../read-file.ts';
import { type Files, withChecksums } from './checksums.ts';
import { gatherFiles } from './contents.ts';
import { packsIn } from './packs.ts';
import { publishAddin, publishCompiler, requireSdk } from './publish.ts';
import { REVIT_YEARS, yearsToBuild } from './years.ts';

export const DEFAULT_BUNDLE = `lintel-${version}-revit.zip`;

export interface BundleOptions {
  refs?: string;
  packs?: string;
  out: string;
}

/** Everything that can be known to be missing is named before the first build starts. */
export async function bundle(options: BundleOptions): Promise<void> {
  const refs = options.refs === undefined ? undefined : resolve(options.refs);
  const out = resolve(options.out);
  const years = yearsToBuild(refs);
  requireWritable(out);
  for (const part of [built.pane, built.tools, built.skills]) {
    if (!existsSync(part)) throw new Error(`${part} is missing. Run \`npm run build\`.`);
  }
  const packs = options.packs === undefined ? {} : await packsIn(options.packs);
  await requireSdk();
  const model = await ensureModel({ log: console.error });
  if (!model && onlySource() !== 'none') {
    throw new Error('A bundle carries the search model. To make one without, set LINTEL_MODEL_SOURCE=none.');
  }

  const scratch = await mkdtemp(join(tmpdir(), 'lintel-bundle-'));
  const draft = `${out}.part`;
  process.once('exit', () => {
    for (const path of [scratch, draft]) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  });
  process.once('SIGINT', () => process.exit(130));

  for (const { year, against } of years) {
    console.error(
      `Building the add-in for Revit ${year}${against === year ? '' : `, against ${against}'s references`}…`,
    );
    await publishAddin(year, refs, scratch);
  }
  console.error('Building the compiler…');
  await publishCompiler(scratch);

  console.error('Packing…');
  const included = years.map(({ year }) => year);
  const zip = zipOf(withChecksums({ ...gatherFiles(join(scratch, 'programs'), model), ...packs }));
  try {
    await writeFile(draft, zip);
    await rename(draft, out);
  } catch (error) {
    throw new Error(`Cannot write ${out}: ${causeOf(error)}.`);
  }
  const left = REVIT_YEARS.filter((year) => !included.includes(year));
  if (left.length > 0) console.error(`Left out, for want of references: Revit ${left.join(', ')}.`);
  console.log(`Wrote ${out} (${Math.round(zip.length / 1e6)} MB), for Revit ${included.join(', ')}.`);
}

function requireWritable(file: string): void {
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
    accessSync(dirname(file), constants.W_OK);
  } catch (error) {
    throw new Error(`Cannot write ${file}: ${causeOf(error)}.`);
  }
}

function zipOf(files: Files): Uint8Array {
  const entries: Zippable = {};
  // The model's weights hardly shrink, and are nearly half of the bytes.
  for (const [path, content] of Object.entries(files))
    entries[path] = [content, { level: /\.(onnx|mcpb)$/.test(path) ? 0 : 3 }];
  return zipSync(entries);
}
