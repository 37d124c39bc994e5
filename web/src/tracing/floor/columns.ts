import type { Entity, Point } from '../../documents/drawings/drawing.ts';
import type { Column } from './floor.ts';
import {
  boxRound,
  clustersOf,
  distance,
  dot,
  headingOf,
  leftOf,
  plus,
  type Segment,
  segmentsOf,
  times,
} from './plane.ts';

/** In mm. */
const [SLIMMEST, STOUTEST] = [70, 2500];
const TOUCHING = 2;
/** A circle's points are this close to its radius, and there are at least so many. */
const [ROUNDNESS, FEWEST_ON_CIRCLE] = [0.03, 10];

type Found = Omit<Column, 'id'>;

/** The smallest rectangle round a shape has a side along one of its edges. */
function rectangleRound(edges: Segment[]): Required<Found> {
  const points = edges.flat();
  const longest = edges.toSorted((a, b) => distance(...b) - distance(...a)).slice(0, 8);
  const fits = longest.map(headingOf).map((along) => {
    const { west, south, east, north } = boxRound(points.map((at): Point => [dot(at, along), dot(at, leftOf(along))]));
    const centre = plus(times(along, (west + east) / 2), times(leftOf(along), (south + north) / 2));
    const [first, second] = [Math.round(east - west), Math.round(north - south)];
    const [x, y] = first <= second ? along : leftOf(along);
    const angle = (Math.round((Math.atan2(y, x) * 1800) / Math.PI) + 3600) % (first === second ? 900 : 1800);
    return { centre, width: Math.min(first, second), depth: Math.max(first, second), angle: angle / 10 };
  });
  return fits.reduce((best, fit) => (fit.width * fit.depth < best.width * best.depth ? fit : best));
}

function columnOf(edges: Segment[]): Found {
  const box = rectangleRound(edges);
  const radii = edges.map(([at]) => distance(at, box.centre));
  const radius = radii.reduce((widest, one) => Math.max(widest, one));
  const onCircle = radii.filter((one) => one > radius * (1 - ROUNDNESS));
  const isRound = onCircle.length >= FEWEST_ON_CIRCLE && 2 * radius < box.width * (1 + 3 * ROUNDNESS);
  return isRound ? { centre: box.centre, width: Math.round(2 * radius), angle: 0 } : box;
}

/** Lines that touch or lie within one another are one column, so its outline and its fill are not two. */
export function findColumns(entities: Entity[], mmPerUnit: number): Found[] {
  const shapes = entities.map((entity) => segmentsOf([entity], mmPerUnit)).filter((edges) => edges.length > 0);
  const small = shapes.filter((edges) => edges.every((edge) => distance(...edge) <= STOUTEST * Math.SQRT2));
  const boxOf = (edges: Segment[]) => boxRound(edges.flat(), TOUCHING);
  const outlines = clustersOf(small, boxOf).map((cluster) => cluster.flat());
  return clustersOf(outlines, boxOf)
    .map((cluster) => columnOf(cluster.flat()))
    .filter(({ width, depth = width }) => width >= SLIMMEST && depth <= STOUTEST);
}
