// A drawing gives its curves as short straight pieces. The circles are found again, as they survive any placing.
import type { Point } from '../traced.ts';
import { Band, boundsOf, cross, DEGREE, distance, dot, sum } from './band.ts';
import { connected } from './nearby.ts';

export interface Curve {
  centre: Point;
  radius: number;
  /** Anticlockwise from here, in radians. */
  from: number;
  sweep: number;
}

const SHARPEST_BEND = 23 * DEGREE;
/** How far a chord may stray to either side of its arc, in mm. */
const CHORD_ERROR = 6;

export function pointOn({ centre: [x, y], radius }: Pick<Curve, 'centre' | 'radius'>, angle: number): Point {
  return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
}

const bend = (a: Band, b: Band) => Math.atan2(cross(a.way, b.way), dot(a.way, b.way));

function circleThrough(chords: Band[], slack: (radius: number) => number): Curve | undefined {
  const points = [(chords[0] as Band).start, ...chords.map(({ end }) => end)];
  const [a, b, c] = [0, 1, 2].map((third) => points[Math.floor((third * points.length) / 3 + third / 3)]) as [
    Point,
    Point,
    Point,
  ];
  const base = new Band(a, c);
  const [along, across] = base.local(b);
  const centre = base.at(base.length / 2, (along * (along - base.length) + across ** 2) / (2 * across));
  const radius = distance(centre, a);
  if (!points.every((point) => Math.abs(distance(point, centre) - radius) <= slack(radius))) return undefined;
  const [x, y] = (across < 0 ? a : points.at(-1)) as Point;
  const sweep = sum(chords.map(({ length }) => 2 * Math.asin(Math.min(length / radius / 2, 1))));
  return { centre, radius, from: Math.atan2(y - centre[1], x - centre[0]), sweep };
}

/** Parts a path into its arcs and its other lines. */
export function arcsAndLines(path: Band[], slack: (radius: number) => number): { curves: Curve[]; lines: Band[] } {
  const runs: Band[][] = [];
  for (const line of path) {
    const run = runs.at(-1) ?? [];
    const [before, last] = [run.at(-2), run.at(-1)];
    const turn = last ? bend(last, line) : 0;
    const goesOn =
      last &&
      Math.abs(turn) > DEGREE / 2 &&
      Math.abs(turn) < SHARPEST_BEND &&
      Math.abs(Math.log(line.length / last.length)) < 0.2 &&
      (!before || bend(before, last) * turn > 0);
    if (goesOn) run.push(line);
    else runs.push([line]);
  }
  // Two long lines at a slight angle are a kink.
  const isCurved = (run: Band[]) => run.length > 2 || (run.length === 2 && path.length === 2);
  const circles = runs.map((run) => (isCurved(run) ? circleThrough(run, slack) : undefined));
  return {
    curves: circles.filter((curve) => curve !== undefined),
    lines: runs.filter((_, place) => !circles[place]).flat(),
  };
}

/** Cuts arcs about one centre at the same angles, so that their chords are parallel and pair as any lines do. */
export function chordsOf(curves: Curve[]): Band[] {
  return connected(curves, ({ centre }) => boundsOf([centre], 10)).flatMap((rings) => {
    const widest = rings.reduce((a, b) => (b.radius > a.radius ? b : a));
    const longest = Math.min(4 * Math.sqrt(CHORD_ERROR / widest.radius), 15 * DEGREE);
    const step = widest.sweep / Math.ceil(widest.sweep / longest);
    return rings.flatMap(({ radius, from, sweep }) => {
      const start = ((((from - widest.from + 1e-3) % (2 * Math.PI)) + 2 * Math.PI) % (2 * Math.PI)) - 1e-3;
      const chords: Band[] = [];
      for (let place = Math.floor(start / step); place * step < start + sweep; place++) {
        const middle = (place + 0.5) * step;
        const onChord = (angle: number) => {
          const out = (radius * (1 + Math.cos(step / 2))) / 2 / Math.cos(angle - middle);
          return pointOn({ centre: widest.centre, radius: out }, widest.from + angle);
        };
        const ends = [Math.max(place * step, start), Math.min((place + 1) * step, start + sweep)] as const;
        chords.push(new Band(onChord(ends[0]), onChord(ends[1])));
      }
      return chords.filter(({ length }) => length > 1);
    });
  });
}
