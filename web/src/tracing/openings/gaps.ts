import { Band, boundsOf, cross, DEGREE, distance, dot, type Span, uncovered } from '../walls/band.ts';
import { Nearby, spansIn } from '../walls/nearby.ts';
import { THICKEST } from '../walls/pairing.ts';
import { areInLine, NARROWEST_OPENING, ON_LINE, shareThickness } from '../walls/runs.ts';

/** An empty stretch ahead of a wall's end, as thick as that wall. */
export interface Gap {
  band: Band;
  /** Whether something stands at its far end. */
  isClosed: boolean;
  /** Whether that is more of the same wall. */
  isInWall: boolean;
}

const [LONGEST_GAP, LONGEST_CHORD] = [15_000, 3000];

function gapsAhead(wall: Band, walls: Nearby<Band>, lines: Nearby<Band>, columns: Nearby<Band>): Gap[] {
  const ray = wall.stretch(wall.length, wall.length + LONGEST_GAP);
  const others = walls.in(ray.bounds()).filter((other) => other !== wall);
  const inLine = others.filter((other) => shareThickness(ray, other) && ray.shadowOf(other)[1] > 0);
  const [next] = inLine.sort((a, b) => ray.shadowOf(a)[0] - ray.shadowOf(b)[0]);
  const reach = next ? Math.min(ray.shadowOf(next)[0], LONGEST_GAP) : LONGEST_GAP;
  if (reach < NARROWEST_OPENING) return [];
  const core = ray.stretch(0, reach, wall.thickness / 2);
  const crossing = lines.in(core.bounds()).map((line): Span | undefined => {
    const part = line.isParallel(ray, 10 * DEGREE) ? undefined : line.within(core);
    return part && ray.shadowOf(line.stretch(...part));
  });
  const solid = [...crossing, ...others.map((other) => ray.within(other)), ...spansIn(core, columns, 0)];
  return uncovered([0, reach], solid)
    .filter(([from, to]) => from <= THICKEST + 100 && to - from >= NARROWEST_OPENING)
    .map(([from, to]) => ({
      band: ray.stretch(from, to),
      isClosed: to < LONGEST_GAP,
      isInWall:
        next !== undefined && reach - to < NARROWEST_OPENING && from < NARROWEST_OPENING && areInLine(wall, next),
    }));
}

/** In a curved wall, the ends on either side of a gap are turned alike from the straight line between them. */
function gapsInCurves(mouths: Band[]): Gap[] {
  const nearby = new Nearby(mouths, ({ start }) => boundsOf([start]));
  return mouths.flatMap((mouth) =>
    nearby.in(boundsOf([mouth.start], LONGEST_CHORD)).flatMap((other) => {
      const band = new Band(mouth.start, other.start, mouth.thickness);
      const [leaves, arrives] = [cross(band.way, mouth.way), cross(band.way, other.way)];
      const areFacing = dot(band.way, mouth.way) > 0.9 && dot(band.way, other.way) < -0.9;
      const isCurve = Math.abs(leaves - arrives) < 0.15 && Math.abs(leaves + arrives) > 0.04;
      const isFree = Math.min(mouth.length, other.length) > band.length / 2 && band.length >= NARROWEST_OPENING;
      const isAlike = Math.abs(other.thickness - mouth.thickness) < ON_LINE;
      return areFacing && isCurve && isFree && isAlike ? { band, isClosed: true, isInWall: true } : [];
    }),
  );
}

/** A gap between two pieces of one wall is given twice, once from each. */
export function findGaps(walls: Nearby<Band>, lines: Nearby<Band>, columns: Nearby<Band>): Gap[] {
  const ends = walls.items.flatMap((wall) => [wall, wall.reversed()]);
  const ahead = ends.flatMap((out) => gapsAhead(out, walls, lines, columns).map((gap) => ({ out, gap })));
  const atEnds = ahead.filter(({ out, gap }) => !gap.isInWall && distance(out.end, gap.band.start) < out.thickness);
  return [...ahead.map(({ gap }) => gap), ...gapsInCurves(atEnds.map(({ gap }) => gap.band))];
}
