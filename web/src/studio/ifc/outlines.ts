// How solids look in plan: cut through, or seen from above.
import clipping from 'polygon-clipping';
import type { IfcAPI } from 'web-ifc';
import type { PlanPoint, Vector } from '../../words/measure.ts';
import { normalOf, type Piece, type Triangle, trianglesOf, volumeOf } from './meshes.ts';
import { areaOf, convexHull, type Loop, rimOf, simplify } from './polygons.ts';
import { append } from './relations.ts';

/** Joining triangles is slow, so a solid with more than this many facing up is drawn as its convex hull. */
export const DETAIL = { fine: 2000, coarse: 40 };
const MAX_LINE_POINTS = 300;
/** In mm²: handles, legs and the like are not drawn. */
const SMALLEST_FACE = 20_000;

export function inPlan([x, y]: Vector): PlanPoint {
  return [Math.round(x * 10) / 10, Math.round(y * 10) / 10];
}

export function cutAt(api: IfcAPI, pieces: Piece[], height: number): Loop[] {
  return pieces.flatMap(({ points, indices }) => {
    const plane = { point: [0, 0, height], normal: [0, 0, 1] };
    const { capPositions, capIndices } = api.SectionMesh(points.flat(), indices, plane, { weld: 0.05, closeGap: 2 });
    const corner = (at: number): Vector => [capPositions[at * 3] ?? 0, capPositions[at * 3 + 1] ?? 0, height];
    const cap = { points: Array.from({ length: capPositions.length / 3 }, (_, at) => corner(at)), indices: capIndices };
    return rimOf(trianglesOf(cap).map((triangle) => triangle.map(inPlan)));
  });
}

/** Exporters wind loose surfaces either way, so in a piece that is not a closed solid every sloping face counts. */
export function facingUp(piece: Piece): Triangle[] {
  const isSolid = volumeOf([piece]) !== undefined;
  return trianglesOf(piece).flatMap((triangle) => {
    const normal = normalOf(triangle);
    const upwards = normal[2] / Math.hypot(...normal);
    if (upwards > 0.01) return [triangle];
    return upwards < -0.01 && !isSolid ? [triangle.toReversed() as Triangle] : [];
  });
}

/** What the solids cover, holes left open. `undefined` if that cannot be worked out. */
export function shadowOf(pieces: Piece[], detail: number): Loop[] | undefined {
  const faces = pieces.map(facingUp);
  // A floor's or room's area is taken from its shadow, so that is exact or nothing.
  if (pieces.length > detail || (detail === DETAIL.fine && faces.flat().length > detail)) return undefined;
  const patches = pieces.flatMap((piece, index) => {
    const triangles = faces[index] ?? [];
    const isSimple = triangles.length > 0 && triangles.length <= detail;
    return isSimple ? triangles.map((triangle) => triangle.map(inPlan)) : [convexHull(piece.points.map(inPlan))];
  });
  const [patch, ...others] = patches.filter((loop) => areaOf([loop]) > 1).map((loop) => [loop]);
  if (!patch) return undefined;
  try {
    return clipping
      .union(patch, ...others)
      .flat()
      .map((ring) => simplify(ring.slice(1)));
  } catch {
    // polygon-clipping gives up on some nearly coincident edges.
    return undefined;
  }
}

/** The edges of level faces seen from above: a stair's treads, a sofa's cushions. Largest first. */
export function topEdges(pieces: Piece[]): PlanPoint[][] {
  const rims = pieces.flatMap((piece) => {
    const byHeight = new Map<number, Loop[]>();
    for (const triangle of facingUp(piece)) {
      const [a, b, c] = triangle.map((corner) => Math.round(corner[2]));
      if (a === b && b === c) append(byHeight, a, triangle.map(inPlan));
    }
    return [...byHeight.values()].flatMap(rimOf);
  });
  let budget = MAX_LINE_POINTS;
  return rims
    .map((rim) => ({ rim, area: Math.abs(areaOf([rim])) }))
    .sort((a, b) => b.area - a.area)
    .filter(({ rim, area }) => {
      budget -= rim.length;
      return area >= SMALLEST_FACE && budget >= 0;
    })
    .map(({ rim }) => [...rim, rim[0] as PlanPoint]);
}
