// The point of a drawing by which it is placed in the model.
import type { Point } from '../../documents/drawings/drawing.ts';
import { axisOf, type Floor } from './floor.ts';
import { distance, distanceTo, dot, headingOf, leftOf, minus, plus, type Segment, times } from './plane.ts';

function crossing(one: Segment, other: Segment): Point[] {
  const [heading, across] = [headingOf(one), leftOf(headingOf(other))];
  const slant = dot(heading, across);
  if (Math.abs(slant) < 0.1) return [];
  const point = plus(one[0], times(heading, dot(minus(other[0], one[0]), across) / slant));
  return distanceTo(point, one) < 1 && distanceTo(point, other) < 1 ? [point] : [];
}

function gridCrossings({ grids }: Floor): Point[] {
  return grids.flatMap(({ ends }, at) => grids.slice(at + 1).flatMap((other) => crossing(ends, other.ends)));
}

const corners = ({ walls, columns }: Floor): Point[] => [
  ...walls.flatMap(axisOf),
  ...columns.map(({ centre }) => centre),
];

/** The south-western crossing of grids, which other storeys share, or else such a corner. */
export function firstAnchor(floor: Floor): Point {
  const crossings = gridCrossings(floor);
  return (crossings.length > 0 ? crossings : corners(floor)).sort((a, b) => a[0] + a[1] - b[0] - b[1])[0] ?? [0, 0];
}

export function anchorNear(floor: Floor, point: Point): Point {
  return (
    [...gridCrossings(floor), ...corners(floor)].sort((a, b) => distance(a, point) - distance(b, point))[0] ?? point
  );
}
