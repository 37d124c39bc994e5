import { LengthUnit, MM_PER } from '../../words/measure.ts';
import type { Entity, IfcFile } from './ifc-file.ts';

export type Dimension = 'length' | 'area' | 'volume' | 'angle';

/** How many mm, m², m³ or degrees one of the file's units is. */
export type Scales = Record<Dimension, number>;

const PER_SI: Scales = { length: 1000, area: 1, volume: 1, angle: 180 / Math.PI };
const PREFIXES: Record<string, number> = {
  KILO: 1e3,
  HECTO: 100,
  DECA: 10,
  DECI: 0.1,
  CENTI: 0.01,
  MILLI: 1e-3,
  MICRO: 1e-6,
};
/** A prefix belongs to the metre, so it counts twice in a square millimetre. */
const POWERS: Record<string, number> = { SQUARE_METRE: 2, CUBIC_METRE: 3 };
const MAX_CONVERSIONS = 8;

export function scaleOf(unit: Entity | undefined, dimension: Dimension): number | undefined {
  let scale = PER_SI[dimension];
  for (let step = 0; unit && step < MAX_CONVERSIONS; step++) {
    if (unit.kind === 'IfcSIUnit') {
      return scale * (PREFIXES[unit.text('Prefix') ?? ''] ?? 1) ** (POWERS[unit.text('Name') ?? ''] ?? 1);
    }
    const conversion = unit.one('ConversionFactor');
    scale *= conversion?.number('ValueComponent') ?? 0;
    unit = scale > 0 ? conversion?.one('UnitComponent') : undefined;
  }
  return undefined;
}

/** Areas and volumes have units of their own: a file in millimetres nearly always gives square metres. */
export function readScales(file: IfcFile): Scales | undefined {
  const [project] = file.all('IfcProject');
  const units = project?.one('UnitsInContext')?.many('Units') ?? [];
  const stated = (type: string, dimension: Dimension): number | undefined =>
    scaleOf(
      units.find((unit) => unit.text('UnitType') === type),
      dimension,
    );
  const length = stated('LENGTHUNIT', 'length');
  if (!length) return undefined;
  return {
    length,
    area: stated('AREAUNIT', 'area') ?? PER_SI.area,
    volume: stated('VOLUMEUNIT', 'volume') ?? PER_SI.volume,
    angle: stated('PLANEANGLEUNIT', 'angle') ?? PER_SI.angle,
  };
}

export function shownUnit({ length }: Scales): LengthUnit {
  return LengthUnit.options.find((unit) => Math.abs(MM_PER[unit] / length - 1) < 1e-3) ?? 'm';
}

/** Exporters write 2010 mm as 2009.99999999, which would then be "less than 2010". */
export function tidy(value: number, dimension: Dimension = 'length'): number {
  return Number(value.toFixed(dimension === 'length' ? 3 : 6)) + 0;
}
