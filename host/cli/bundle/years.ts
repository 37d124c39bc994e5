import { existsSync } from 'node:fs';
import { join } from 'node:path';

export const REVIT_YEARS = [2022, 2023, 2024, 2025, 2026, 2027];

/** From this year on, a later year with no references of its own is built against the newest that there are. */
const FIRST_TO_STAND_IN = 2025;
const REFERENCES = ['RevitAPI.dll', 'RevitAPIUI.dll'];

export interface YearToBuild {
  year: number;
  /** The year whose references it is built against. */
  against: number;
}

/** Without a folder, the build finds each year's references itself. */
export function yearsToBuild(refs: string | undefined): YearToBuild[] {
  if (refs === undefined) return REVIT_YEARS.map((year) => ({ year, against: year }));

  const given = REVIT_YEARS.filter((year) => existsSync(join(refs, String(year))));
  if (given.length === 0) {
    const cause = existsSync(refs) ? `has no folder named ${REVIT_YEARS.join(', ')}` : 'does not exist';
    throw new Error(
      `${refs} ${cause}. --refs needs a folder for each Revit year, such as ${join(refs, '2025')}, ` +
        `that holds ${REFERENCES.join(' and ')}.`,
    );
  }
  const missing = given
    .flatMap((year) => REFERENCES.map((file) => join(refs, String(year), file)))
    .filter((file) => !existsSync(file));
  if (missing.length > 0) throw new Error(`Copy these from that year's Revit folder:\n  ${missing.join('\n  ')}`);

  return REVIT_YEARS.flatMap((year) => {
    const against = given.findLast((one) => one === year || (one >= FIRST_TO_STAND_IN && one < year));
    return against ? [{ year, against }] : [];
  });
}
