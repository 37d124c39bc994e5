// Reference assemblies made from each Revit year's signatures. Builds that use the same folder share their outputs.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root } from '../../build/programs.js';
import { SHORT_LIVED } from '../../build/quick-dotnet.js';
import { REVIT_YEARS } from '../../host/cli/bundle/years.ts';

const NEWEST_SIGNATURES = 2025;
const makeRefs = join(root, '../shared/revit-api/make-refs.mjs');
const refs = process.env.LINTEL_REVIT_REFS ?? join(root, '.build/revit-refs');

/** Why a test must be skipped, if it must. */
export const NO_SIGNATURES =
  existsSync(makeRefs) || existsSync(refs) ? undefined : "Revit's signatures are absent. Set LINTEL_REVIT_REFS.";

/** A folder with a folder for each year, each like a Revit install, that serves for these years. */
export async function revitRefs(years = REVIT_YEARS): Promise<string> {
  const wanted = new Set(years.map((one) => String(Math.min(one, NEWEST_SIGNATURES))));
  const missing = [...wanted].filter((year) => !existsSync(join(refs, year, 'RevitAPIUI.dll')));
  // One run makes what the years have in common once.
  for (const year of missing.length > 1 && !existsSync(refs) ? ['all'] : missing) {
    await promisify(execFile)(process.execPath, [makeRefs, year, refs], { env: { ...process.env, ...SHORT_LIVED } });
  }
  return refs;
}
