// Sums on a part's outlines, in mm. This file, cut.ts, blanks.ts, seating.ts and steps.ts hold the rules of the host's
// ToolLibrary/Parts, so that a request is refused before its place is asked for. test/tools/parts.test.ts keeps the two alike.
import type { Loop, Pair, Triple } from '../bridge/solid.ts';

/** Just over Revit's short-curve tolerance, which bounds every edge and so every wall. */
export const LEAST = 0.8;
export const ROUNDING = 1e-5;

const SIDES_OF_AN_ARC = 32;

type Point = Pair | Triple;

export const tidy = (length: number): number => Math.round(length * 1e6) / 1e6 + 0;
export const isThin = (length: number): boolean => length < LEAST - ROUNDING;
export const distance = (from: Point, to: Point): number => Math.hypot(to[0] - from[0], to[1] - from[1]);

export function edgesOf<Corner>(loop: Corner[]): [from: Corner, to: Corner][] {
  return loop.map((from, at) => [from, loop[(at + 1) % loop.length] as Corner]);
}

/** Positive if the point is to the left. */
export function sideOf(from: Point, to: Point, point: Point): number {
  return (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
}

function isBetween(from: Point, to: Point, point: Point): boolean {
  return distance(from, point) + distance(point, to) - distance(from, to) < 1e-9;
}

function withoutRepeats<Corner extends Point>(loop: Corner[]): Corner[] {
  return edgesOf(loop).flatMap(([from, to]) => (distance(from, to) > ROUNDING ? [from] : []));
}

/** Without the corners at which it goes straight on. */
export function simplified(loop: Pair[]): Pair[] {
  const all = withoutRepeats(loop);
  return all.filter((point, at) => !isBetween(all.at(at - 1) as Pair, all[(at + 1) % all.length] as Pair, point));
}

export function touchesItself(loop: Pair[]): boolean {
  const edges = edgesOf(loop);
  const parts = (one: [Pair, Pair], [from, to]: [Pair, Pair]): boolean =>
    sideOf(...one, from) * sideOf(...one, to) < -ROUNDING;
  return edges.some(
    (edge) =>
      edges.filter((other) => isBetween(...other, edge[0])).length > 2 ||
      edges.some((other) => parts(edge, other) && parts(other, edge)),
  );
}

/** Where a loop crosses the line at this first coordinate, highest first. */
export function crossings(loop: Pair[], x: number): number[] {
  return edgesOf(loop)
    .filter(([from, to]) => from[0] <= x !== to[0] <= x)
    .map(([from, to]) => tidy(from[1] + ((to[1] - from[1]) * (x - from[0])) / (to[0] - from[0])))
    .sort((a, b) => b - a);
}

const CORNERS: Pair[] = [
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
];

/** A rectangle about the origin. Each corner, known by its signs, is rounded or cut off by a size that may be 0. */
export function rectangle(
  length: number,
  width: number,
  sizeAt: (x: number, y: number) => number,
  isRounded: boolean,
): Loop {
  return withoutRepeats(
    CORNERS.flatMap(([x, y]): Loop => {
      const alongX: Pair = [tidy(x * (length / 2 - sizeAt(x, y))), (y * width) / 2];
      const alongY: Pair = [(x * length) / 2, tidy(y * (width / 2 - sizeAt(x, y)))];
      return [
        [...(x === y ? alongY : alongX), isRounded ? Math.SQRT2 - 1 : 0],
        [...(x === y ? alongX : alongY), 0],
      ];
    }),
  );
}

/** A loop with each arc as chords. `sidesOf` says how many, from the arc's radius and angle. */
export function polygonOf(loop: Loop, sidesOf = (_radius: number, _angle: number) => SIDES_OF_AN_ARC): Pair[] {
  return edgesOf(loop).flatMap(([from, to]): Pair[] => {
    const half = 2 * Math.atan(from[2]);
    if (half === 0) return [[from[0], from[1]]];
    const sides = sidesOf(Math.abs(distance(from, to) / 2 / Math.sin(half)), Math.abs(2 * half));
    return Array.from({ length: sides }, (_, side) => {
      const [scale, turn] = [Math.sin((half * side) / sides) / Math.sin(half), half * (side / sides - 1)];
      const [x, y] = [(to[0] - from[0]) * scale, (to[1] - from[1]) * scale];
      return [from[0] + x * Math.cos(turn) - y * Math.sin(turn), from[1] + x * Math.sin(turn) + y * Math.cos(turn)];
    });
  });
}
