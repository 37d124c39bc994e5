// Levels and grids.
import type { BuildingGrid, BuildingLevel } from '../building.ts';
import { straightLine } from './axes.ts';
import { placementOf } from './meshes.ts';
import { asParameters } from './parameters.ts';
import type { Properties } from './properties.ts';
import { NAMES } from './property-names.ts';
import { tidyPoint } from './shapes.ts';
import type { Source } from './source.ts';
import { tidy } from './units.ts';

const LEVEL_FIELDS = new Set([...NAMES.roomName, ...NAMES.elevation, 'IfcGUID']);

/** A surveyed model stands at its height above the sea, while its storeys count from its ground floor. */
export function datumOf(source: Omit<Source, 'datum'>): number {
  const offsets = [...source.file.all('IfcBuildingStorey')].flatMap((storey) => {
    const elevation = storey.number('Elevation');
    if (elevation === undefined || storey.ids('ObjectPlacement').length === 0) return [];
    return tidy(placementOf({ ...source, datum: 0 }, storey)([0, 0, 0])[2] - elevation * source.scales.length);
  });
  // Some programs place every storey at zero, and its elements at their true heights.
  return offsets.every((offset) => Math.abs(offset - (offsets[0] ?? 0)) < 1) ? (offsets[0] ?? 0) : 0;
}

/** Revit allows no two levels or grids of one name. */
function uniqueNames(notes: string[], plural: string): (name: string) => string {
  const used = new Set<string>();
  const repeats = new Map<string, number>();
  return (name) => {
    let unique = name;
    while (used.has(unique)) {
      repeats.set(name, (repeats.get(name) ?? 1) + 1);
      unique = `${name} (${repeats.get(name)})`;
    }
    if (unique === `${name} (2)`) notes.push(`Several ${plural} are named ${name}, so the later ones are numbered.`);
    used.add(unique);
    return unique;
  };
}

export function readLevels(source: Source, properties: Properties): BuildingLevel[] {
  const unique = uniqueNames(source.notes, 'storeys');
  const levels = [...source.file.all('IfcBuildingStorey')].map((storey): BuildingLevel => {
    const stated = storey.number('Elevation');
    const guid = storey.text('GlobalId');
    const own = properties.of(storey, undefined).filter(({ name, isOfType }) => !isOfType && !LEVEL_FIELDS.has(name));
    return {
      id: storey.id,
      name: unique(storey.text('Name') ?? storey.text('LongName') ?? `#${storey.id}`),
      elevation: tidy(stated === undefined ? placementOf(source, storey)([0, 0, 0])[2] : stated * source.scales.length),
      builtIn: guid ? { IFC_GUID: guid } : {},
      others: asParameters(own).map(({ parameter }) => parameter),
    };
  });
  return levels.sort((a, b) => a.elevation - b.elevation);
}

export function readGrids(source: Source): BuildingGrid[] {
  const unique = uniqueNames(source.notes, 'grid lines');
  const grids: BuildingGrid[] = [];
  const seen = new Set<string | number>();
  const curved = new Set<string>();
  for (const grid of source.file.all('IfcGrid')) {
    const place = placementOf(source, grid);
    for (const axis of ['UAxes', 'VAxes', 'WAxes'].flatMap((name) => grid.many(name))) {
      const name = axis.text('AxisTag') ?? `#${axis.id}`;
      const [start, end] = straightLine(axis.one('AxisCurve'))?.map((point) => tidyPoint(place(point))) ?? [];
      if (!start || !end) {
        curved.add(name);
        continue;
      }
      // Exporters repeat the grid on every storey.
      const key = [name, ...[start[0], start[1], end[0], end[1]].map(Math.round)].join();
      if (!seen.has(key) && !seen.has(axis.id)) grids.push({ id: axis.id, name: unique(name), start, end });
      seen.add(key).add(axis.id);
    }
  }
  if (curved.size > 0) source.notes.push(`Grid lines that are not straight are left out: ${[...curved].join(', ')}.`);
  return grids;
}
