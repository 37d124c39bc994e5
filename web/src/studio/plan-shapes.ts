// Plan geometry that the sample building and the IFC reader share. Lengths are in mm, angles in degrees.
import type { Outline } from '../bridge/model.ts';
import type { PlanPoint } from '../words/measure.ts';

export function rectangle(left: number, bottom: number, right: number, top: number): PlanPoint[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

/** An open leaf and its arc, from a hinge to the jamb where it closes. `side` is the sign of y that it opens to. */
export function swing([x, y]: PlanPoint, closesAtX: number, side: number): PlanPoint[] {
  const reach = closesAtX - x;
  const steps = 8;
  const arc = Array.from({ length: steps + 1 }, (_, step): PlanPoint => {
    const angle = (step / steps) * (Math.PI / 2);
    return [x + reach * Math.sin(angle), y + side * Math.abs(reach) * Math.cos(angle)];
  });
  return [[x, y], ...arc];
}

/** Moves every point, and keeps it to a tenth of a millimetre. */
export function mapOutline({ loops, lines }: Outline, move: (point: PlanPoint) => PlanPoint): Outline {
  const moveAll = (path: PlanPoint[]): PlanPoint[] =>
    path.map(move).map(([x, y]) => [Math.round(x * 10) / 10 + 0, Math.round(y * 10) / 10 + 0]);
  return { loops: loops.map(moveAll), lines: lines.map(moveAll) };
}

/** Turns an outline about the origin, then moves it to a point. */
export function placeOutline(outline: Outline, [atX, atY]: PlanPoint, rotation: number): Outline {
  const cos = Math.cos((rotation * Math.PI) / 180);
  const sin = Math.sin((rotation * Math.PI) / 180);
  return mapOutline(outline, ([x, y]) => [atX + x * cos - y * sin, atY + x * sin + y * cos]);
}
