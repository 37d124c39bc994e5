import type { Workpiece } from '../bridge/solid.ts';
import { figure } from './refusal.ts';

export function heightOf({ profile }: Workpiece): number {
  return Math.max(...profile.map(([, z]) => z));
}

/** Half its extent along x, for 0, or y. */
export function halfOf({ outline, profile }: Workpiece, axis: 0 | 1): number {
  return Math.max(...(outline?.map((point) => Math.abs(point[axis])) ?? profile.map(([radius]) => radius)));
}

export function sizeOf(part: Workpiece): string {
  const length = figure(2 * halfOf(part, 0));
  return part.outline ? `${length} × ${figure(2 * halfOf(part, 1))}` : `Ø${length}`;
}
