// The lines that the file itself gives for walls, beams, pipes and grids, in a record's own coordinates.
import type { Vector } from '../../words/measure.ts';
import type { Entity } from './ifc-file.ts';
import { cross, dot, minus, transform } from './meshes.ts';

export type Line = [Vector, Vector];

function vectorOf(values: unknown[] | undefined, otherwise: Vector = [0, 0, 0]): Vector {
  return values?.length ? [Number(values[0]), Number(values[1] ?? 0), Number(values[2] ?? 0)] : otherwise;
}

export function unit(vector: Vector): Vector {
  const length = Math.hypot(...vector) || 1;
  return [vector[0] / length, vector[1] / length, vector[2] / length];
}

export function along(from: Vector, direction: Vector, distance: number): Vector {
  return [from[0] + direction[0] * distance, from[1] + direction[1] * distance, from[2] + direction[2] * distance];
}

function pointsOf(curve: Entity): Vector[] {
  const point = (entity: Entity): Vector => vectorOf(entity.values('Coordinates'));
  if (curve.kind === 'IfcPolyline') return curve.many('Points').map(point);
  if (curve.one('BasisCurve')?.kind === 'IfcLine') return [...curve.many('Trim1'), ...curve.many('Trim2')].map(point);
  const list = curve.kind === 'IfcIndexedPolyCurve' ? curve.one('Points') : undefined;
  const size = list?.kind.endsWith('3D') ? 3 : 2;
  const values = list?.values('CoordList') ?? [];
  return Array.from({ length: values.length / size }, (_, n) => vectorOf(values.slice(n * size, (n + 1) * size)));
}

/** The ends of a curve, if it is straight. */
export function straightLine(curve: Entity | undefined): Line | undefined {
  const points = curve ? pointsOf(curve) : [];
  const [start, end] = [points[0], points.at(-1)];
  if (!start || !end) return undefined;
  const span = minus(end, start);
  const isOnLine = (point: Vector): boolean => Math.hypot(...cross(minus(point, start), span)) < dot(span, span) * 1e-4;
  return points.every(isOnLine) ? [start, end] : undefined;
}

export function itemsOf(entity: Entity, representation: 'Axis' | 'Body'): Entity[] {
  const all = entity.one('Representation')?.many('Representations') ?? [];
  return all.find((shape) => shape.text('RepresentationIdentifier') === representation)?.many('Items') ?? [];
}

/** The centre line of a body that is one extrusion, and its radius if it is round. */
export function extrusionOf(entity: Entity): { line: Line; radius: number | undefined } | undefined {
  const [solid, ...more] = itemsOf(entity, 'Body');
  if (solid?.kind !== 'IfcExtrudedAreaSolid' || more.length > 0) return undefined;
  const profile = solid.one('SweptArea');
  const position = solid.one('Position');
  const direction = (owner: Entity | undefined, name: string, otherwise: Vector): Vector =>
    unit(vectorOf(owner?.one(name)?.values('DirectionRatios'), otherwise));
  const origin = (owner: Entity | undefined): Vector => vectorOf(owner?.one('Location')?.values('Coordinates'));

  const z = direction(position, 'Axis', [0, 0, 1]);
  const y = unit(cross(z, direction(position, 'RefDirection', Math.abs(z[0]) > 0.999 ? [0, 1, 0] : [1, 0, 0])));
  const matrix = [...cross(y, z), 0, ...y, 0, ...z, 0, ...origin(position), 1];
  const start = origin(profile?.one('Position'));
  const end = along(start, direction(solid, 'ExtrudedDirection', [0, 0, 1]), solid.number('Depth') ?? 0);
  return { line: [transform(matrix, start), transform(matrix, end)], radius: profile?.number('Radius') };
}
