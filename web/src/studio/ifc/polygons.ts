import type { PlanPoint } from '../../words/measure.ts';

export type Loop = PlanPoint[];

/** Twice the area of a triangle: positive if it runs anticlockwise. */
export function turn(a: PlanPoint, b: PlanPoint, c: PlanPoint): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

export function distance(a: PlanPoint, b: PlanPoint): number {
  return Math.hypot(b[0] - a[0], b[1] - a[1]);
}

function sides(loop: Loop): [PlanPoint, PlanPoint][] {
  return loop.map((point, index) => [point, loop[(index + 1) % loop.length] as PlanPoint]);
}

/** Holes run clockwise, and so count against it. */
export function areaOf(loops: Loop[]): number {
  return loops.flatMap((loop) => sides(loop).map(([a, b]) => turn(loop[0] as PlanPoint, a, b) / 2)).reduce(add, 0);
}

export function perimeterOf(loops: Loop[]): number {
  return loops
    .flatMap(sides)
    .map(([a, b]) => distance(a, b))
    .reduce(add, 0);
}

function add(a: number, b: number): number {
  return a + b;
}

export function contains(loops: Loop[], point: PlanPoint): boolean {
  const crossed = loops
    .flatMap(sides)
    .filter(([a, b]) => a[1] > point[1] !== b[1] > point[1] && turn(a, b, point) > 0 === b[1] > a[1]);
  return crossed.length % 2 === 1;
}

export function convexHull(points: PlanPoint[]): Loop {
  const half = (sorted: PlanPoint[]): Loop => {
    const chain: Loop = [];
    for (const point of sorted) {
      while (chain.length > 1 && turn(chain.at(-2) as PlanPoint, chain.at(-1) as PlanPoint, point) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [...half(sorted), ...half(sorted.reverse())];
}

/** Drops the corners that are under half a millimetre off the line between their neighbours. */
export function simplify(loop: Loop): Loop {
  const kept: Loop = [];
  for (const [index, point] of loop.entries()) {
    const before = kept.at(-1) ?? (loop.at(-1) as PlanPoint);
    const after = loop[index + 1] ?? kept[0] ?? point;
    if (Math.abs(turn(before, point, after)) > distance(before, after) / 2) kept.push(point);
  }
  return kept.length < 3 ? loop : kept;
}

/** The rim of a patch of triangles that lie in one plane: the edges that no two of them share, joined up. */
export function rimOf(triangles: Loop[]): Loop[] {
  const points = new Map<string, PlanPoint>();
  const neighbours = new Map<string, Set<string>>();
  const toggle = (from: string, to: string): void => {
    const next = neighbours.get(from) ?? new Set();
    if (!next.delete(to)) next.add(to);
    neighbours.set(from, next);
  };
  const keyOf = (point: PlanPoint): string => {
    const key = `${Math.round(point[0] * 10)} ${Math.round(point[1] * 10)}`;
    points.set(key, point);
    return key;
  };
  for (const [a, b] of triangles.flatMap(sides)) {
    const [from, to] = [keyOf(a), keyOf(b)];
    if (from === to) continue;
    toggle(from, to);
    toggle(to, from);
  }

  const loops: Loop[] = [];
  for (const start of neighbours.keys()) {
    const loop: Loop = [];
    for (let at = start; ; ) {
      const [next] = neighbours.get(at) ?? [];
      if (next === undefined) break;
      loop.push(points.get(at) as PlanPoint);
      toggle(at, next);
      toggle(next, at);
      at = next;
    }
    if (loop.length > 2) loops.push(simplify(loop));
  }
  return loops;
}
