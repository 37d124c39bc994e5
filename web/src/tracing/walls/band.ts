import type { Point } from '../traced.ts';

export type Span = [from: number, to: number];
export type Bounds = [west: number, south: number, east: number, north: number];

export const DEGREE = Math.PI / 180;

export const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const dot = (a: Point, b: Point) => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Point, b: Point) => a[0] * b[1] - a[1] * b[0];
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** A rectangle about a centre line: a wall, a gap, a column or, with no thickness, a line. */
export class Band {
  readonly length: number;
  readonly way: Point;

  constructor(
    readonly start: Point,
    readonly end: Point,
    readonly thickness = 0,
  ) {
    this.length = distance(start, end);
    this.way = this.length ? [(end[0] - start[0]) / this.length, (end[1] - start[1]) / this.length] : [1, 0];
  }

  get middle(): Point {
    return this.at(this.length / 2);
  }

  /** `across` is to the left. */
  at(along: number, across = 0): Point {
    const [x, y] = this.way;
    return [this.start[0] + x * along - y * across, this.start[1] + y * along + x * across];
  }

  local([x, y]: Point): [along: number, across: number] {
    const from: Point = [x - this.start[0], y - this.start[1]];
    return [dot(this.way, from), cross(this.way, from)];
  }

  stretch(from: number, to: number, thickness = this.thickness, across = 0): Band {
    return new Band(this.at(from, across), this.at(to, across), thickness);
  }

  reversed(): Band {
    return new Band(this.end, this.start, this.thickness);
  }

  /** At a corner a wall's faces go on past the end of its centre line. */
  withCorners(): Band {
    return this.stretch(-this.thickness / 2, this.length + this.thickness / 2);
  }

  faces(): Band[] {
    return [-0.5, 0.5].map((side) => this.stretch(0, this.length, 0, side * this.thickness));
  }

  bounds(margin = 0): Bounds {
    return boundsOf([this.start, this.end], margin + this.thickness / 2);
  }

  isParallel(other: Band, within = 2 * DEGREE): boolean {
    return Math.abs(cross(this.way, other.way)) < within;
  }

  holds(point: Point, margin = 0): boolean {
    const [along, across] = this.local(point);
    return along >= -margin && along <= this.length + margin && Math.abs(across) <= this.thickness / 2 + margin;
  }

  /** Where the other's ends fall along this one. */
  shadowOf({ start, end }: Band): Span {
    const [a, b] = [this.local(start)[0], this.local(end)[0]];
    return a < b ? [a, b] : [b, a];
  }

  /** How far to the left a nearly parallel band lies, where the two are closest. */
  offsetOf(other: Band): number {
    const along = Math.min(Math.max(other.local(this.middle)[0], 0), other.length);
    return this.local(other.at(along))[1];
  }

  /** The stretch of this centre line that is inside the other. */
  within(other: Band, margin = 0, endMargin = margin): Span | undefined {
    const half = other.thickness / 2 + margin;
    const box: Bounds = [-endMargin, -half, other.length + endMargin, half];
    const shares = clipped(other.local(this.start), other.local(this.end), box);
    return shares && [shares[0] * this.length, shares[1] * this.length];
  }
}

/** The shares of the way from one point to the other between which it is inside the bounds. */
export function clipped(a: Point, b: Point, [west, south, east, north]: Bounds): Span | undefined {
  let [from, to] = [0, 1];
  for (const [start, step, low, high] of [
    [a[0], b[0] - a[0], west, east],
    [a[1], b[1] - a[1], south, north],
  ] as const) {
    if (step === 0 && (start < low || start > high)) return undefined;
    if (step === 0) continue;
    const [enters, leaves] = [(low - start) / step, (high - start) / step];
    from = Math.max(from, Math.min(enters, leaves));
    to = Math.min(to, Math.max(enters, leaves));
  }
  return from <= to ? [from, to] : undefined;
}

export function boundsOf(points: Point[], margin = 0): Bounds {
  let [west, south, east, north] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    west = Math.min(west, x);
    south = Math.min(south, y);
    east = Math.max(east, x);
    north = Math.max(north, y);
  }
  return [west - margin, south - margin, east + margin, north + margin];
}

/** The rectangle round some lines, square to the longest of them, and no thicker than long. */
export function bandRound(lines: Band[]): Band {
  const axis = lines.reduce((a, b) => (b.length > a.length ? b : a));
  const [from, right, to, left] = boundsOf(lines.flatMap(({ start, end }) => [axis.local(start), axis.local(end)]));
  if (to - from >= left - right) return axis.stretch(from, to, left - right, (left + right) / 2);
  return new Band(axis.at((from + to) / 2, right), axis.at((from + to) / 2, left), to - from);
}

/** What the spans leave of a stretch. */
export function uncovered([from, to]: Span, spans: (Span | undefined)[]): Span[] {
  const left: Span[] = [];
  let reach = from;
  for (const [start, end] of spans.filter((span) => span !== undefined).sort((a, b) => a[0] - b[0])) {
    if (start >= to) break;
    if (start > reach) left.push([reach, start]);
    reach = Math.max(reach, end);
  }
  return reach < to ? [...left, [reach, to]] : left;
}

export function coveredShare(length: number, spans: (Span | undefined)[]): number {
  return 1 - sum(uncovered([0, length], spans).map(([from, to]) => to - from)) / length;
}
