import { findOpenings, hostPieces, type Opening } from '../openings/find-openings.ts';
import { findGaps } from '../openings/gaps.ts';
import type { Doubt, PlanToTrace, Traced, TracedOpening } from '../traced.ts';
import { type Band, boundsOf, sum } from './band.ts';
import { healCorners } from './corners.ts';
import { curvedWalls, doubt, openPassages, otherReadings } from './doubts.ts';
import { familiesOf, linesOf } from './faces.ts';
import { linesOutside, piers, taperedWalls } from './leftovers.ts';
import { readLinework } from './linework.ts';
import { indexed, Nearby } from './nearby.ts';
import { pairFaces } from './pairing.ts';
import { likely, mergeAtJunctions, mergeInLine, withoutDoubles } from './runs.ts';
import { commonSizes } from './sizes.ts';

/** In mm: how far a size may be changed to share a type. */
const [THICKNESS_TOLERANCE, WIDTH_TOLERANCE] = [5, 10];

/** Of the thinner walls, as a door with no wall drawn is mostly in a screen. */
function thinWall(walls: Band[]): number {
  let left = sum(walls.map(({ length }) => length)) / 5;
  for (const { length, thickness } of walls.toSorted((a, b) => a.thickness - b.thickness)) {
    left -= length;
    if (left <= 0) return thickness;
  }
  return 0;
}

function hosted(openings: Opening[], walls: Band[], doubts: Doubt[]): TracedOpening[] {
  const nearby = new Nearby([...walls.entries()], ([, wall]) => wall.bounds());
  const widthOf = commonSizes(
    openings.map(({ band }) => [band.length, 1]),
    WIDTH_TOLERANCE,
  );
  return openings.flatMap(({ band, kind, leaves, facing, hand, block, isAssumed, isGuess }) => {
    const away = (wall: Band) => Math.abs(wall.local(band.middle)[1]);
    const [host, wall] =
      nearby
        .in(boundsOf([band.middle], band.thickness))
        .filter(([, one]) => one.isParallel(band, 0.3) && one.holds(band.middle, band.thickness / 2))
        .filter(([, one]) => one.length > band.length * 0.7)
        .sort(([, a], [, b]) => away(a) - away(b))[0] ?? [];
    if (host === undefined || !wall) {
      doubts.push(doubt('no-host', band));
      return [];
    }
    if (isAssumed) doubts.push(doubt('assumed-host', band));
    if (isGuess) doubts.push(doubt('door-or-window', band));
    const shadow = wall.shadowOf(band);
    const [from, to] = [Math.max(shadow[0], 0), Math.min(shadow[1], wall.length)];
    const width = Math.min(widthOf(to - from), Math.floor(wall.length));
    const along = Math.min(Math.max((from + to) / 2, width / 2), wall.length - width / 2);
    return { kind, centre: wall.at(along), width, host, leaves, facing, hand, block };
  });
}

/** The walls, doors and windows of a plan. docs/tracing.md gives the method. Throws `TooManyLines`. */
export function tracePlan(plan: PlanToTrace): Traced {
  const linework = readLinework(plan);
  const families = familiesOf(linework.walls);
  const lines = indexed(families.flatMap(linesOf));
  const columns = indexed(linework.columns);
  const paired = pairFaces(families);
  const parallel = likely(paired.pieces);
  const drawn = indexed(mergeAtJunctions([...parallel, ...taperedWalls(lines.items, parallel)], lines, columns));

  const gaps = findGaps(drawn, lines, columns);
  const { openings, doubts } = findOpenings(linework, {
    walls: drawn,
    gaps: new Nearby(gaps, ({ band }) => band.bounds()),
    supports: indexed(drawn.items.length > 0 ? [...drawn.items, ...columns.items] : []),
    thickness: thinWall(drawn.items),
  });

  const runs = withoutDoubles(mergeAtJunctions([...drawn.items, ...hostPieces(openings)], lines, columns));
  const joined = mergeInLine(healCorners(runs, columns));
  const walls = [...joined, ...withoutDoubles(piers(lines, joined))];
  const thicknessOf = commonSizes(
    walls.map(({ thickness, length }) => [thickness, length]),
    THICKNESS_TOLERANCE,
  );

  const traced = ({ start, end, thickness }: Band) => ({ start, end, thickness: thicknessOf(thickness) });
  const solids = walls.map((wall) => wall.withCorners());
  const unpaired = linesOutside(lines.items, [...solids, ...columns.items], 100);
  return {
    walls: walls.map(traced),
    openings: hosted(openings, walls, doubts),
    doubts: [
      ...doubts,
      ...otherReadings(paired.closeCalls, walls, traced),
      ...unpaired.map((line) => doubt('unpaired-line', line)),
      ...openPassages(gaps, walls),
      ...curvedWalls(linework.chords, walls),
    ],
  };
}
