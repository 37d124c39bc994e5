import Flatbush from 'flatbush';
import type { Box, Entity, Point } from '../../documents/drawings/drawing.ts';
import { boxOfPoints } from '../../documents/drawings/entities.ts';

export type Segment = [from: Point, to: Point];

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const times = ([x, y]: Point, factor: number): Point => [x * factor, y * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const leftOf = ([x, y]: Point): Point => [-y, x];
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const between = ([a, b]: Segment, share = 0.5): Point => plus(a, times(minus(b, a), share));
export const headingOf = ([a, b]: Segment): Point => times(minus(b, a), 1 / (distance(a, b) || 1));
export const areParallel = (a: Segment, b: Segment): boolean =>
  Math.abs(dot(leftOf(headingOf(a)), headingOf(b))) < 0.01;

export function distanceTo(point: Point, segment: Segment): number {
  const length = distance(...segment);
  const along = dot(minus(point, segment[0]), headingOf(segment));
  return distance(point, between(segment, length && Math.min(Math.max(along / length, 0), 1)));
}

/** The four corners of a strip along a centre line. */
export function band([from, to]: Segment, width: number): [Point, Point, Point, Point] {
  const half = times(leftOf(headingOf([from, to])), width / 2);
  return [minus(from, half), minus(to, half), plus(to, half), plus(from, half)];
}

export function boxRound(points: Point[], margin = 0): Box {
  const { west = 0, south = 0, east = 0, north = 0 } = boxOfPoints(points) ?? {};
  return { west: west - margin, south: south - margin, east: east + margin, north: north + margin };
}

export function cornersOf({ west, south, east, north }: Box): Point[] {
  return [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
  ];
}

export function isWithin([x, y]: Point, box?: Box): boolean {
  return !box || (x >= box.west && x <= box.east && y >= box.south && y <= box.north);
}

export function encloses(loop: Point[], [x, y]: Point): boolean {
  const crossed = loop.filter(([x1, y1], at) => {
    const [x2, y2] = loop.at(at - 1) as Point;
    return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
  });
  return crossed.length % 2 === 1;
}

/** The straight pieces of the entities' own paths, in mm. */
export function segmentsOf(entities: Entity[], mmPerUnit: number): Segment[] {
  return entities
    .flatMap(({ paths = [] }) => paths)
    .flatMap((path) =>
      path.slice(1).map((to, at): Segment => [times(path[at] as Point, mmPerUnit), times(to, mmPerUnit)]),
    )
    .filter((segment) => distance(...segment) > 0);
}

/** What it gives finds the items whose boxes meet a box. */
export function finderOf<Item>(items: Item[], boxOf: (item: Item) => Box): (box: Box) => Item[] {
  if (items.length === 0) return () => [];
  const index = new Flatbush(items.length);
  for (const { west, south, east, north } of items.map(boxOf)) index.add(west, south, east, north);
  index.finish();
  return ({ west, south, east, north }) => index.search(west, south, east, north).map((at) => items[at] as Item);
}

/** Items whose boxes meet, directly or through others. */
export function clustersOf<Item>(
  items: Item[],
  boxOf: (item: Item) => Box,
  belong: (one: Item, other: Item) => boolean = () => true,
): Item[][] {
  const find = finderOf(items, boxOf);
  const free = new Set(items);
  return items.flatMap((first) => {
    if (!free.delete(first)) return [];
    const cluster = [first];
    for (const one of cluster)
      for (const other of find(boxOf(one)))
        if (free.has(other) && belong(one, other) && free.delete(other)) cluster.push(other);
    return [cluster];
  });
}
