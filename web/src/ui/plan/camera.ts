import type { Outline } from '../../bridge/model.ts';
import type { PlanPoint } from '../../words/measure.ts';

/** In mm, with north up. */
export interface Box {
  west: number;
  south: number;
  east: number;
  north: number;
}

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

/** The model's point at the middle of the canvas, and the pixels to a millimetre. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

const SMALLEST_SCALE = 1e-6;
const LARGEST_SCALE = 2;

export function boxAround(outlines: Outline[]): Box | undefined {
  const box = { west: Infinity, south: Infinity, east: -Infinity, north: -Infinity };
  for (const { loops, lines } of outlines) {
    for (const [x, y] of [...loops, ...lines].flat()) {
      box.west = Math.min(box.west, x);
      box.east = Math.max(box.east, x);
      box.south = Math.min(box.south, y);
      box.north = Math.max(box.north, y);
    }
  }
  return box.west <= box.east ? box : undefined;
}

export function grown({ west, south, east, north }: Box, mm: number): Box {
  return { west: west - mm, south: south - mm, east: east + mm, north: north + mm };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.west <= b.east && b.west <= a.east && a.south <= b.north && b.south <= a.north;
}

export function fitted(box: Box, { width, height }: Size, margin: number): Camera {
  const across = Math.max(width - 2 * margin, 1) / Math.max(box.east - box.west, 1);
  const down = Math.max(height - 2 * margin, 1) / Math.max(box.north - box.south, 1);
  return { x: (box.west + box.east) / 2, y: (box.south + box.north) / 2, scale: bounded(Math.min(across, down)) };
}

function bounded(scale: number): number {
  return Math.min(Math.max(scale, SMALLEST_SCALE), LARGEST_SCALE);
}

export function toScreen([x, y]: PlanPoint, camera: Camera, size: Size): PlanPoint {
  return [size.width / 2 + (x - camera.x) * camera.scale, size.height / 2 - (y - camera.y) * camera.scale];
}

export function toModel([left, top]: PlanPoint, camera: Camera, size: Size): PlanPoint {
  return [camera.x + (left - size.width / 2) / camera.scale, camera.y - (top - size.height / 2) / camera.scale];
}

export function visibleBox(camera: Camera, size: Size): Box {
  const [west, north] = toModel([0, 0], camera, size);
  const [east, south] = toModel([size.width, size.height], camera, size);
  return { west, south, east, north };
}

/** The model's point `about` stays where it is on the screen. */
export function zoomed(camera: Camera, factor: number, [x, y]: PlanPoint): Camera {
  const scale = bounded(camera.scale * factor);
  const kept = camera.scale / scale;
  return { x: x + (camera.x - x) * kept, y: y + (camera.y - y) * kept, scale };
}
