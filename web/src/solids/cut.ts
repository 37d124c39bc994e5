// One cut at one place.
import type { Cut, Pair } from '../bridge/solid.ts';
import { distance, edgesOf } from './flat.ts';
import { nounOf, type Said, say } from './refusal.ts';

export type Cutter = Omit<Cut, 'at'>;
export type Placed = Cutter & { x: number; y: number };

export function cutter(kind: string, length: number, width: number, radius: number, depth?: number): Cutter {
  return { kind, length, width, radius, depth: depth ?? null, counterbore: null, countersink: null, thread: null };
}

export function circle(kind: string, diameter: number, depth?: number): Cutter {
  return cutter(kind, diameter, diameter, diameter / 2, depth);
}

/** Whether it comes out at a side. */
export const isOpen = ({ kind }: Cutter): boolean => kind === 'notch' || kind === 'groove';
export const isRound = ({ length, width, radius }: Cutter): boolean => length === width && length === 2 * radius;
export const isOnAxis = (cut: Placed): boolean => isRound(cut) && cut.x === 0 && cut.y === 0;

/** Its counterbore or countersink, or else itself. */
export function mouthOf<Some extends Cutter>(cut: Some): Some {
  if (cut.counterbore) return { ...cut, ...circle('counterbore', ...cut.counterbore) };
  if (!cut.countersink) return cut;
  return { ...cut, ...circle('countersink', cut.countersink, (cut.countersink - cut.length) / 2) };
}

/** Negative inside it. */
export function distanceTo(cut: Placed, x: number, y: number): number {
  const east = Math.abs(x - cut.x) - cut.length / 2 + cut.radius;
  const north = Math.abs(y - cut.y) - cut.width / 2 + cut.radius;
  return Math.hypot(Math.max(east, 0), Math.max(north, 0)) + Math.min(Math.max(east, north), 0) - cut.radius;
}

/** Negative where they overlap. */
export function gapBetween(one: Placed, { length, width, radius, x, y }: Placed): number {
  return distanceTo(
    { ...one, length: one.length + length, width: one.width + width, radius: one.radius + radius },
    x,
    y,
  );
}

/** How far one stays inside the other. */
export function marginIn(outer: Placed, { length, width, radius, x, y }: Placed): number {
  const [east, north] = [Math.abs(x - outer.x) + length / 2 - radius, Math.abs(y - outer.y) + width / 2 - radius];
  return -radius - distanceTo(outer, outer.x + east, outer.y + north);
}

/** How near a polygon's edges come to a cut, and negative where they pass through it. */
export function clearance(polygon: Pair[], cut: Placed): number {
  let least = Math.min(...polygon.map((point) => distanceTo(cut, ...point)));
  for (const [from, to] of edgesOf(polygon)) {
    const at = (share: number): number =>
      distanceTo(cut, from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share);
    if (at(0) - distance(from, to) > least) continue;
    // A cut is convex, so the distance to it has one low point along an edge.
    let [low, high] = [0, 1];
    while (high - low > 1e-11) {
      const third = (high - low) / 3;
      if (at(low + third) < at(high - third)) high -= third;
      else low += third;
    }
    least = Math.min(least, at(low));
  }
  return least;
}

export function labelOf(cut: Placed): Said {
  const { length, width, x, y } = cut;
  const sentence = isRound(cut) ? 'Ø{diameter} {Kind} at ({x}, {y})' : '{length} × {width} {Kind} at ({x}, {y})';
  return say(sentence, { diameter: length, length, width, x, y, Kind: nounOf(cut.kind) });
}
