import { Spline, XYZ } from '@node-projects/acad-ts';
import type { Arc, Path, Point } from '../drawing.ts';
import type { DxfRecord } from './records.ts';

export const TURN = 2 * Math.PI;
export const DEGREE = Math.PI / 180;
const STEP = 7.5 * DEGREE;
/** The library's work doubles with each degree, and grows with the square of the points. */
const HIGHEST_DEGREE = 5;
const MOST_CONTROL_POINTS = 100;

/** Anticlockwise from one angle to the other. The same angle twice is a whole turn. */
export function sweepBetween(start: number, end: number): number {
  const sweep = (((end - start) % TURN) + TURN) % TURN;
  return sweep < 1e-9 ? TURN : sweep;
}

export function ellipse([x, y]: Point, [dx, dy]: Point, ratio: number, start: number, sweep: number): Path {
  const steps = Math.max(Math.ceil(Math.abs(sweep) / STEP), 2);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = start + (sweep * step) / steps;
    const [along, across] = [Math.cos(angle), Math.sin(angle) * ratio];
    return [x + dx * along - dy * across, y + dy * along + dx * across];
  });
}

/** A vertex's bulge bends the piece that starts at it. */
export function polyline(vertices: DxfRecord[], isClosed: boolean): { paths: Path[]; arcs: Arc[] } {
  const path: Path = [];
  const arcs: Arc[] = [];
  vertices.forEach((vertex, index) => {
    const [x, y] = vertex.point(10);
    const next = (vertices[index + 1] ?? (isClosed ? vertices[0] : undefined))?.point(10);
    const bulge = vertex.number(42);
    path.push([x, y]);
    if (!next || Math.abs(bulge) < 1e-6) return;
    const offset = (1 / bulge - bulge) / 4;
    const centre: Point = [(x + next[0]) / 2 - (next[1] - y) * offset, (y + next[1]) / 2 + (next[0] - x) * offset];
    const sweep = 4 * Math.atan(bulge);
    path.push(...ellipse(centre, [x - centre[0], y - centre[1]], 1, 0, sweep).slice(1, -1));
    arcs.push({ centre, radius: Math.hypot(x - centre[0], y - centre[1]), sweep: Math.abs(sweep) });
  });
  if (isClosed && path[0]) path.push(path[0]);
  return { paths: [path], arcs };
}

/** A spline that is too intricate, or has only fit points, is drawn through its points. */
export function spline(record: DxfRecord, degree: number, weightCode: number): Path {
  const [controls, fits] = [record.points(10), record.points(11)];
  const knots = record.all(40).map(Number);
  const rough = fits.length > 1 ? fits : controls;
  const isWellFormed = degree >= 1 && controls.length > degree && knots.length === controls.length + degree + 1;
  if (!isWellFormed || degree > HIGHEST_DEGREE || controls.length > MOST_CONTROL_POINTS) return rough;
  const weights = record.all(weightCode).map(Number);
  const curve = Object.assign(new Spline(), {
    degree,
    knots,
    controlPoints: controls.map(([x, y]) => new XYZ(x, y, 0)),
    weights: controls.map((_, index) => weights[index] ?? 1),
  });
  const { success, points } = curve.tryPolygonalVertexes(controls.length * 3);
  return success ? points.map(({ x, y }) => [x, y]) : rough;
}
