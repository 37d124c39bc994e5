// The rehearsed model, laid back over the drawing. It takes nothing from the tracing, so it checks that too.
import type { Outline } from '../../bridge/model.ts';
import type { Change } from '../../bridge/run.ts';
import type { Drawing, Point } from '../../documents/drawings/drawing.ts';
import { flattened } from '../../documents/drawings/entities.ts';
import { MM_PER_UNIT } from '../../documents/drawings/units.ts';
import type { TracedWall } from '../traced.ts';
import { axisOf, type Scope } from './floor.ts';
import {
  band,
  between,
  boxRound,
  distance,
  distanceTo,
  finderOf,
  isWithin,
  minus,
  plus,
  type Segment,
  segmentsOf,
  times,
} from './plane.ts';

/** In mm, in the drawing's coordinates. */
export interface Built {
  walls: TracedWall[];
  doors: Point[];
  shapes: (Outline & { category: string })[];
}

export interface Agreement {
  /** The share of the wall layers' line length that lies in a built wall. */
  covered: number;
  /** The share of the built walls' faces that lies on such a line. Openings keep it under 1. */
  drawn: number;
  /** Stretches of those lines that are in no built wall, the longest first. */
  missed: Segment[];
}

/** In mm. */
const [SAMPLE, ON_LINE, SHORTEST_MISS] = [100, 10, 300];

function wallOf([a, b, c, d, ...more]: Point[], { values }: Change): TracedWall[] {
  if (!a || !b || !c || !d || more.length > 0) return [];
  const one = { start: between([a, d]), end: between([b, c]), thickness: distance(a, d) };
  const other = { start: between([a, b]), end: between([d, c]), thickness: distance(a, b) };
  // A pier may be thicker than it is long.
  const said = values.find(({ key }) => key === 'CURVE_ELEM_LENGTH')?.after;
  const length = (typeof said === 'object' && said?.value) || Math.max(one.thickness, other.thickness);
  return [Math.abs(other.thickness - length) <= Math.abs(one.thickness - length) ? one : other];
}

/** `move` took the drawing's points to the model's. */
export function builtOf(changes: Change[], move: Point): Built {
  const back = (paths: Point[][]): Point[][] => paths.map((path) => path.map((point) => minus(point, move)));
  const added = changes.flatMap((change) => {
    const { kind, category, after } = change;
    return kind === 'added' && category && after
      ? { change, category, loops: back(after.loops), lines: back(after.lines) }
      : [];
  });
  const of = (category: string) => added.filter((shape) => shape.category === category && shape.loops.length > 0);
  return {
    walls: of('OST_Walls').flatMap(({ loops: [loop = []], change }) => wallOf(loop, change)),
    doors: of('OST_Doors').map(({ loops: [loop = []] }) => times(loop.reduce(plus, [0, 0]), 1 / loop.length)),
    shapes: added.map(({ category, loops, lines }) => ({ category, loops, lines })),
  };
}

/** Equal pieces of about the sample's length, but not countless ones for a line that strays far off. */
function samplesOf(line: Segment): Segment[] {
  const count = Math.min(Math.ceil(distance(...line) / SAMPLE), 2000);
  return Array.from({ length: count }, (_, at) => [between(line, at / count), between(line, (at + 1) / count)]);
}

const lengthOf = (lines: Segment[]): number => lines.reduce((sum, line) => sum + distance(...line), 0);

export function agreementOf(
  { spaces: [model] }: Drawing,
  { unit, layers, region }: Scope,
  walls: TracedWall[],
): Agreement {
  const mmPerUnit = MM_PER_UNIT[unit];
  const drawn = flattened(model.entities).filter(({ layer, fill }) => !fill && layers.walls.includes(layer));
  const lines = segmentsOf(drawn, mmPerUnit);
  const wallsNear = finderOf(walls, (wall) => boxRound(axisOf(wall), wall.thickness / 2 + ON_LINE));
  const linesNear = finderOf(lines, (line) => boxRound(line, ON_LINE));
  const isInWall = (at: Point): boolean =>
    wallsNear(boxRound([at])).some((wall) => distanceTo(at, axisOf(wall)) <= wall.thickness / 2 + ON_LINE);
  const isOnLine = (at: Point): boolean => linesNear(boxRound([at])).some((line) => distanceTo(at, line) <= ON_LINE);

  let whole = 0;
  const missed = lines.flatMap((line) => {
    const samples = samplesOf(line).filter((sample) => isWithin(times(between(sample), 1 / mmPerUnit), region));
    whole += lengthOf(samples);
    const runs: Segment[] = [];
    for (const [from, to] of samples.filter((sample) => !isInWall(between(sample)))) {
      const last = runs.at(-1);
      if (last && distance(last[1], from) < 1) last[1] = to;
      else runs.push([from, to]);
    }
    return runs;
  });
  const faces = walls.flatMap((wall) => {
    const [a, b, c, d] = band(axisOf(wall), wall.thickness);
    return [...samplesOf([a, b]), ...samplesOf([d, c])];
  });
  return {
    covered: whole && 1 - lengthOf(missed) / whole,
    drawn: lengthOf(faces.filter((face) => isOnLine(between(face)))) / (lengthOf(faces) || 1),
    missed: missed.filter((run) => distance(...run) >= SHORTEST_MISS).sort((a, b) => distance(...b) - distance(...a)),
  };
}
