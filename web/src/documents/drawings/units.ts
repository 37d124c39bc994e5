import type { Drawing, Entity } from './drawing.ts';
import { flattened, median } from './entities.ts';
import { findOpenings } from './openings.ts';

export const MM_PER_UNIT = { mm: 1, cm: 10, m: 1000, in: 25.4, ft: 304.8 };
export type Unit = keyof typeof MM_PER_UNIT;

export interface Units {
  /** What the header says. */
  stated: Unit | 'other' | 'none';
  /** The one unit in which most door swings are as wide as a door. */
  suggested?: Unit;
  swings: Entity[];
  /** The median, in the drawing's units. */
  radius?: number;
}

const CODES: Record<number, Units['stated']> = { 0: 'none', 1: 'in', 2: 'ft', 4: 'mm', 5: 'cm', 6: 'm' };
/** In mm. No two units are so close that a radius could be a leaf in both. */
export const [NARROWEST_LEAF, WIDEST_LEAF] = [550, 1300];
const FEWEST_SWINGS = 2;

export function swingRadius({ arcs = [] }: Entity): number {
  const quarters = arcs.filter(({ sweep }) => Math.abs(sweep - Math.PI / 2) < 0.2);
  return quarters.reduce((widest, { radius }) => Math.max(widest, radius), 0);
}

export function unitOfSwings(radii: number[]): Unit | undefined {
  return (Object.keys(MM_PER_UNIT) as Unit[]).find((unit) => {
    const leaves = radii
      .map((radius) => radius * MM_PER_UNIT[unit])
      .filter((mm) => mm >= NARROWEST_LEAF && mm <= WIDEST_LEAF);
    return leaves.length >= FEWEST_SWINGS && leaves.length * 2 > radii.length;
  });
}

export function findUnits({ unitCode, spaces: [model] }: Drawing): Units {
  const { blocks, undecided, loose } = findOpenings(model.entities, 'door');
  // A door's widest quarter circle is its swing. The others are handles and mouldings.
  const swings = [...blocks, ...undecided, ...loose].flatMap((door) =>
    flattened([door])
      .filter(swingRadius)
      .sort((a, b) => swingRadius(b) - swingRadius(a))
      .slice(0, 1),
  );
  const radii = swings.map(swingRadius);
  return { stated: CODES[unitCode] ?? 'other', suggested: unitOfSwings(radii), swings, radius: median(radii) };
}
