import { IfcAPI, LogLevel } from 'web-ifc';
import { ProblemError } from '../../bridge/problem.ts';
import type { Building } from '../building.ts';
import { checkStep } from './check-step.ts';
import { datumOf, readGrids, readLevels } from './datums.ts';
import { ElementReader } from './elements.ts';
import { IfcFile } from './ifc-file.ts';
import { Properties } from './properties.ts';
import { refusal } from './refusal.ts';
import { readRelations } from './relations.ts';
import { withRevitIds } from './revit-ids.ts';
import { readScales, shownUnit } from './units.ts';

export interface ReadOptions {
  fileName: string;
  /** Where web-ifc's WASM file is. Node finds it unaided. */
  wasmUrl?: string;
  /** Told the share that is done, from 0 to 1, at most once for each percent. */
  onProgress?: (share: number) => void;
}

export interface IfcReading {
  building: Building;
  /** What the user should know: what was left out, renamed or measured. */
  notes: string[];
}

/** With this many, a round column's volume is within 1% of the true one. */
const CIRCLE_SEGMENTS = 32;
const SHARE_OF_PARSING = 0.2;

/** Reads an IFC file as Revit would hold it. A file that cannot be read rejects with a `ProblemError`. */
export async function readIfc(bytes: Uint8Array, { fileName, wasmUrl, onProgress }: ReadOptions): Promise<IfcReading> {
  let percent = -1;
  const progress = (share: number): void => {
    if (Math.floor(share * 100) === percent) return;
    percent = Math.floor(share * 100);
    onProgress?.(percent / 100);
  };
  progress(0);
  const { step, header, notes } = checkStep(bytes, fileName);

  // An instance for each file, because WASM memory never shrinks and a fault can leave it in any state.
  const api = new IfcAPI();
  const onOneThread = true;
  await api.Init(wasmUrl ? () => wasmUrl : undefined, onOneThread);
  api.SetLogLevel(LogLevel.LOG_LEVEL_OFF);
  try {
    const model = api.OpenModel(step, { CIRCLE_SEGMENTS });
    if (model < 0) throw refusal(fileName, 'has a header that is not valid IFC');
    const building = readBuilding(new IfcFile(api, model), { fileName, header, notes, progress });
    progress(1);
    return { building, notes };
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    throw refusal(
      fileName,
      `could not be read: ${error instanceof Error ? error.message : 'its geometry is not valid'}`,
    );
  }
}

interface Job {
  fileName: string;
  header: string;
  notes: string[];
  progress: (share: number) => void;
}

function readBuilding(file: IfcFile, { fileName, header, notes, progress }: Job): Building {
  const scales = readScales(file);
  if (!scales) throw refusal(fileName, 'does not state the unit of its lengths');
  const programs = [...file.all('IfcApplication')].map((application) => application.text('ApplicationFullName'));
  const isFromRevit = /\bRevit\b/i.test(programs.length > 0 ? programs.join() : header);
  const unplaced = { file, scales, relations: readRelations(file), isFromRevit, notes };
  const source = { ...unplaced, datum: datumOf(unplaced) };

  const properties = new Properties(source);
  const levels = readLevels(source, properties);
  const grids = readGrids(source);
  const { types, elements } = new ElementReader(source, properties, levels).read((share) =>
    progress(SHARE_OF_PARSING + share * (1 - SHARE_OF_PARSING)),
  );
  const [invalid] = file.invalid;
  if (invalid) notes.push(`Records that are not valid IFC are left out (${file.invalid.size}, the first #${invalid}).`);
  if (levels.length + elements.length === 0) throw refusal(fileName, 'holds no storeys and no building elements');
  return {
    title: fileName.replace(/(.)\.ifc$/i, '$1') || 'IFC',
    lengthUnit: shownUnit(scales),
    levels,
    grids,
    types,
    elements: isFromRevit ? withRevitIds(file, elements, [...levels, ...grids, ...types]) : elements,
  };
}
