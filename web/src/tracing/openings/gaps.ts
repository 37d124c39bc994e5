import { type Band, DEGREE, type Span, uncovered } from '../walls/band.ts';
import { type Nearby, spansIn } from '../walls/nearby.ts';
import { THICKEST } from '../walls/pairing.ts';
import { areInLine, NARROWEST_OPENING, shareThickness } from '../walls/runs.ts';

/** An empty stretch ahead of a wall's end, as thick as that wall. */
export interface Gap {
  band: Band;
  /** Whether something stands at its far end. */
  isClosed: boolean;
  /** Whether that is more of the same wall. */
  isInWall: boolean;
}

const LONGEST_GAP = 15_000;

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

/** A gap between two pieces of one wall is given twice, once from each. */
export function findGaps(walls: Nearby<Band>, lines: Nearby<Band>, columns: Nearby<Band>): Gap[] {
  return walls.items.flatMap((wall) => [wall, wall.reversed()].flatMap((out) => gapsAhead(out, walls, lines, columns)));
}
