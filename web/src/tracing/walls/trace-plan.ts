import { findOpenings, hostPieces, type Opening } from '../openings/find-openings.ts';
import { findGaps, type Gap } from '../openings/gaps.ts';
import type { Doubt, PlanToTrace, Reason, Traced, TracedOpening } from '../traced.ts';
import { type Band, bandRound, boundsOf, coveredShare, sum } from './band.ts';
import { healCorners } from './corners.ts';
import { familiesOf, linesOf } from './faces.ts';
import { linesOutside, piers, taperedWalls } from './leftovers.ts';
import { readLinework } from './linework.ts';
import { indexed, Nearby, spansIn, touching } from './nearby.ts';
import { pairFaces } from './pairing.ts';
import { likely, mergeAtJunctions, mergeInLine, ON_LINE, withoutDoubles } from './runs.ts';
import { commonSizes } from './sizes.ts';

/** In mm: how far a size may be changed to share a type. */
const [THICKNESS_TOLERANCE, WIDTH_TOLERANCE] = [5, 10];
const WIDEST_PASSAGE = 3000;

function doubt(reason: Reason, { start, end }: Band): Doubt {
  return { reason, isLeftOut: reason === 'unpaired-line' || reason === 'no-host', place: [start, end] };
}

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
    const width = Math.min(widthOf(band.length), Math.floor(wall.length));
    const along = Math.min(Math.max(wall.local(band.middle)[0], width / 2), wall.length - width / 2);
    return { kind, centre: wall.at(along), width, host, leaves, facing, hand, block };
  });
}

function openPassages(gaps: Gap[], walls: Band[]): Band[] {
  const nearby = indexed(walls);
  const bands = gaps.filter(({ band, isInWall }) => isInWall && band.length <= WIDEST_PASSAGE).map(({ band }) => band);
  const isAtWall = (band: Band) => {
    const longer = band.stretch(-50, band.length + 50);
    return [longer.start, longer.end].every((end) => nearby.in(boundsOf([end])).some((wall) => wall.holds(end)));
  };
  return mergeInLine(
    bands.filter((band) => coveredShare(band.length, spansIn(band, nearby, 0)) < 0.2 && isAtWall(band)),
  );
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

  // At a corner the faces go on past the end of the centre line.
  const solids = walls.map((wall) => wall.stretch(-wall.thickness / 2, wall.length + wall.thickness / 2));
  const unpaired = linesOutside(lines.items, [...solids, ...columns.items], 100);
  const curves = touching(linework.chords, ON_LINE).filter((chords) => linesOutside(chords, solids, 100).length === 0);
  return {
    walls: walls.map(({ start, end, thickness }) => ({ start, end, thickness: thicknessOf(thickness) })),
    openings: hosted(openings, walls, doubts),
    doubts: [
      ...doubts,
      ...paired.doubts,
      ...unpaired.map((line) => doubt('unpaired-line', line)),
      ...openPassages(gaps, walls).map((gap) => doubt('open-passage', gap)),
      ...curves.map((chords) => doubt('curve-as-chords', bandRound(chords))),
    ],
  };
}
