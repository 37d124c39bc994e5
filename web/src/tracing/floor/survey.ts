// What Lintel proposes before it traces: the unit, and the plans that stand apart on the sheet.
import type { Drawing } from '../../documents/drawings/drawing.ts';
import { byLayer, flattened, median } from '../../documents/drawings/entities.ts';
import { type Plan, plansAmong } from '../../documents/drawings/plans.ts';
import { findUnits, MM_PER_UNIT, swingRadius, type Unit, unitOfSwings } from '../../documents/drawings/units.ts';
import type { Scope } from './floor.ts';
import { boxRound, cornersOf } from './plane.ts';

export interface UnitProposal {
  unit?: Unit;
  stated?: Unit;
  /** The median radius of the door swings, in the drawing's units, if they told the unit. */
  radius?: number;
}

/** In mm. Wider than any door, so a plan does not fall apart at its openings. */
const BETWEEN_PLANS = 3000;

/** Door swings outrank the header, which is often left as the template had it. */
export function proposeUnit(drawing: Drawing): UnitProposal {
  const found = findUnits(drawing);
  const stated = found.stated === 'other' || found.stated === 'none' ? undefined : found.stated;
  if (found.suggested) return { unit: found.suggested, stated, radius: found.radius };
  // No name says which layer has the doors, so any whose quarter circles could be doors will do.
  const layers = found.swings.length === 0 ? byLayer(flattened(drawing.spaces[0].entities).filter(swingRadius)) : [];
  const swings = layers.map(([, arcs]) => arcs.map(swingRadius));
  const radii = swings.find((one) => stated && unitOfSwings(one) === stated) ?? swings.find(unitOfSwings);
  return radii ? { unit: unitOfSwings(radii), stated, radius: median(radii) } : { unit: stated, stated };
}

export function proposePlans({ spaces: [{ entities }] }: Drawing, { unit, layers }: Scope): Plan[] {
  const gap = BETWEEN_PLANS / MM_PER_UNIT[unit];
  const used = new Set([...layers.walls, ...layers.doors, ...layers.windows, ...layers.columns]);
  const pieces = flattened(entities).filter(({ paths, layer }) => paths && used.has(layer));
  return plansAmong(pieces, gap, (layer) => layers.walls.includes(layer), entities).map(({ box, title }) => ({
    box: boxRound(cornersOf(box), gap / 2),
    title,
  }));
}
