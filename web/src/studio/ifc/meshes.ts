import type { FlatMesh } from 'web-ifc';
import type { Vector } from '../../words/measure.ts';
import type { Entity } from './ifc-file.ts';
import type { Source } from './source.ts';

/** One solid of an element, in mm, Z up. Its triangles run anticlockwise, seen from outside. */
export interface Piece {
  points: Vector[];
  indices: Uint32Array;
}

export type Triangle = [Vector, Vector, Vector];

/** A 4 x 4 matrix, column by column. */
type Matrix = ArrayLike<number>;

export function transform(m: Matrix, [x, y, z]: Vector): Vector {
  const row = (r: number): number => (m[r] ?? 0) * x + (m[r + 4] ?? 0) * y + (m[r + 8] ?? 0) * z + (m[r + 12] ?? 0);
  return [row(0), row(1), row(2)];
}

export function minus(a: Vector, b: Vector): Vector {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: Vector, b: Vector): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** Its length is twice the triangle's area. */
export function normalOf([a, b, c]: Triangle): Vector {
  return cross(minus(b, a), minus(c, a));
}

export function trianglesOf({ points, indices }: Piece): Triangle[] {
  const corner = (at: number): Vector => points[indices[at] as number] as Vector;
  return Array.from({ length: indices.length / 3 }, (_, n) => [corner(3 * n), corner(3 * n + 1), corner(3 * n + 2)]);
}

/** Takes a point in a record's own coordinates and units to the model's. */
export function placementOf({ file, scales, datum }: Omit<Source, 'notes'>, entity: Entity): (point: Vector) => Vector {
  const [placement] = entity.ids('ObjectPlacement');
  const matrix = placement ? file.api.GetWorldTransformMatrix(file.model, placement) : undefined;
  return (point) => {
    const [x, y, z] = matrix ? transform(matrix, point) : point;
    return [x * scales.length, y * scales.length, z * scales.length - datum];
  };
}

/** The solids of some records, with their openings cut out. */
export function piecesOf(source: Source, ids: number[]): Piece[] {
  const { api, model } = source.file;
  const pieces: Piece[] = [];
  const inFileUnits = false;
  api.StreamMeshes(model, ids, (mesh) => collect(source, mesh, pieces), inFileUnits);
  return pieces;
}

function collect({ file: { api, model }, scales, datum }: Source, mesh: FlatMesh, pieces: Piece[]): void {
  for (let index = 0; index < mesh.geometries.size(); index++) {
    const { geometryExpressID, flatTransformation: matrix } = mesh.geometries.get(index);
    const geometry = api.GetGeometry(model, geometryExpressID);
    const vertices = api.GetVertexArray(geometry.GetVertexData(), geometry.GetVertexDataSize());
    const indices = api.GetIndexArray(geometry.GetIndexData(), geometry.GetIndexDataSize());
    geometry.delete();

    const points: Vector[] = [];
    // Each vertex is followed by its normal, and web-ifc turns the model so that Y is up.
    for (let at = 0; at < vertices.length; at += 6) {
      const [x, up, south] = transform(matrix, [vertices[at] ?? 0, vertices[at + 1] ?? 0, vertices[at + 2] ?? 0]);
      points.push([x * scales.length, -south * scales.length, up * scales.length - datum]);
    }
    const axis = (at: number): Vector => matrix.slice(at, at + 3) as Vector;
    const isMirrored = dot(axis(0), cross(axis(4), axis(8))) < 0;
    if (indices.length > 0 && points.every((point) => Number.isFinite(point[0] + point[1] + point[2]))) {
      pieces.push({ points, indices: isMirrored ? indices.reverse() : indices });
    }
  }
}

/** In mm³, or `undefined` if a surface is not closed and so holds no volume. */
export function volumeOf(pieces: Piece[]): number | undefined {
  let total = 0;
  for (const piece of pieces) {
    const origin = piece.points[0] as Vector;
    let volume = 0;
    let surface = 0;
    let gap: Vector = [0, 0, 0];
    for (const triangle of trianglesOf(piece)) {
      const normal = normalOf(triangle);
      volume += dot(minus(triangle[0], origin), normal) / 6;
      surface += Math.hypot(...normal);
      gap = minus(gap, normal);
    }
    if (Math.hypot(...gap) > surface * 1e-4) return undefined;
    total += Math.abs(volume);
  }
  return total;
}

/** The lowest and highest of the points along a direction. */
export function extentAlong(points: Vector[], direction: Vector): [number, number] {
  let [low, high] = [Infinity, -Infinity];
  for (const point of points) {
    const along = dot(point, direction);
    low = Math.min(low, along);
    high = Math.max(high, along);
  }
  return [low, high];
}
