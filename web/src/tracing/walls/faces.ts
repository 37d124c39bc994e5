// Lines are gathered by direction, and those that overlap or continue each other become one face.
import type { Point } from '../traced.ts';
import { Band, cross, dot, sum } from './band.ts';
import { connected } from './nearby.ts';

/** Measured along and across its family's axis. */
export interface Face {
  from: number;
  to: number;
  offset: number;
}

export interface Family {
  axis: Band;
  faces: Face[];
}

/** In mm: how far a line's end may be off its direction, and how far apart two lines of one face may be. */
const [ASKEW, ASIDE, BREAK] = [6, 4, 10];
const [LEAST_ANGLE, MOST_ANGLE] = [0.0003, 0.1];

function byDirection(lines: Band[]): Band[][] {
  const families: { way: Point; lines: Band[] }[] = [];
  for (const line of lines.toSorted((a, b) => b.length - a.length)) {
    const within = Math.min(Math.max(ASKEW / line.length, LEAST_ANGLE), MOST_ANGLE);
    const family = families.find(({ way }) => Math.abs(cross(way, line.way)) <= within);
    if (family) family.lines.push(dot(family.way, line.way) < 0 ? line.reversed() : line);
    else families.push({ way: line.way, lines: [line] });
  }
  return families.map((family) => family.lines);
}

function merged(pieces: Face[]): Face {
  const weight = sum(pieces.map(({ from, to }) => to - from));
  return {
    from: pieces.reduce((least, { from }) => Math.min(least, from), Infinity),
    to: pieces.reduce((most, { to }) => Math.max(most, to), -Infinity),
    offset: sum(pieces.map(({ from, to, offset }) => offset * (to - from))) / weight,
  };
}

export function familiesOf(lines: Band[]): Family[] {
  return byDirection(lines).map((parallel) => {
    const { start } = parallel[0] as Band;
    const pull = (side: 0 | 1) => start[side] + sum(parallel.map(({ way, length }) => way[side] * length ** 2));
    const axis = new Band(start, [pull(0), pull(1)]);
    const pieces = parallel.map((line): Face => {
      const [from, to] = axis.shadowOf(line);
      return { from, to, offset: axis.local(line.middle)[1] };
    });
    const faces = connected(pieces, ({ from, to, offset }) => [from, offset, to + BREAK, offset + ASIDE]).map(merged);
    return { axis, faces };
  });
}

export function linesOf({ axis, faces }: Family): Band[] {
  return faces.map(({ from, to, offset }) => axis.stretch(from, to, 0, offset));
}
