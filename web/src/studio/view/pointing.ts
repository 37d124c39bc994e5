// What lies under the pointer. `reach` is how near counts as touching, in mm.
import { grown, overlaps } from '../../ui/plan/camera.ts';
import { AREAS, type Drawing, type Figure } from '../../ui/plan/drawing.ts';
import { crossings } from '../../ui/plan/room-tag.ts';
import { type LengthUnit, MM_PER, type PlanPoint } from '../../words/measure.ts';

type Segment = [PlanPoint, PlanPoint];

const METRIC_STEPS = [1, 5, 10, 50, 100, 500, 1000];
const IMPERIAL_STEPS = [1 / 8, 1 / 2, 1, 3, 6, 12, 60].map((inches) => inches * MM_PER.in);

function near(drawing: Drawing, [x, y]: PlanPoint, reach: number): Figure[] {
  const spot = grown({ west: x, east: x, south: y, north: y }, reach);
  return drawing.filter(({ box }) => overlaps(box, spot));
}

function segmentsOf({ loops, lines }: Figure): Segment[] {
  const paths = [...loops.map((loop) => [...loop, ...loop.slice(0, 1)]), ...lines];
  return paths.flatMap((path) => path.slice(1).map((point, index): Segment => [path[index] ?? point, point]));
}

function distance(a: PlanPoint, b: PlanPoint): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

function distanceTo([[x1, y1], [x2, y2]]: Segment, point: PlanPoint): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const along = ((point[0] - x1) * dx + (point[1] - y1) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return distance(point, [x1 + share * dx, y1 + share * dy]);
}

export function figureAt(drawing: Drawing, point: PlanPoint, reach: number): Figure | undefined {
  const candidates = near(drawing, point, reach);
  // A room must not take a click that only just misses a thin wall.
  const things = candidates.filter(({ category }) => !AREAS.includes(category));
  const holds = ({ pen, loops }: Figure): boolean =>
    pen.fill !== undefined && crossings(loops, point[1]).filter((x) => x < point[0]).length % 2 === 1;
  const touches = (figure: Figure): boolean => segmentsOf(figure).some((edge) => distanceTo(edge, point) <= reach);
  return things.findLast(holds) ?? things.findLast(touches) ?? candidates.findLast(holds);
}

function meeting([[x1, y1], [x2, y2]]: Segment, [[x3, y3], [x4, y4]]: Segment): PlanPoint[] {
  const cross = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3);
  if (Math.abs(cross) < 1e-6) return [];
  const share = ((x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3)) / cross;
  return [[x1 + share * (x2 - x1), y1 + share * (y2 - y1)]];
}

/** A crossing of grids, else a corner of a wall or column, else a round number, in line with the last point if it nearly is. */
export function snapped(
  drawing: Drawing,
  point: PlanPoint,
  reach: number,
  unit: LengthUnit,
  last?: PlanPoint,
): PlanPoint {
  const figures = near(drawing, point, reach);
  const grids = figures.filter(({ category }) => category === 'OST_Grids').flatMap(segmentsOf);
  const crossed = grids.flatMap((grid, index) => grids.slice(0, index).flatMap((other) => meeting(grid, other)));
  const corners = figures.filter(({ pen }) => pen.fill === 'plan-cut').flatMap(({ loops }) => loops.flat());
  const nearest = (points: PlanPoint[]): PlanPoint | undefined =>
    points
      .filter((other) => distance(other, point) <= reach)
      .sort((a, b) => distance(a, point) - distance(b, point))[0];

  const steps = unit === 'ft' || unit === 'in' ? IMPERIAL_STEPS : METRIC_STEPS;
  const step = steps.findLast((size) => size <= reach / 2) ?? steps[0] ?? 1;
  const rounded = (axis: 0 | 1): number =>
    last && Math.abs(last[axis] - point[axis]) <= reach ? last[axis] : Math.round(point[axis] / step) * step;
  return nearest(crossed) ?? nearest(corners) ?? [rounded(0), rounded(1)];
}
