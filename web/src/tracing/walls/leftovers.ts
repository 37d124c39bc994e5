// What the first pairing leaves: walls whose faces are not quite parallel, and piers against other walls.
import { Band, coveredShare, DEGREE, uncovered } from './band.ts';
import { indexed, type Nearby, spansIn } from './nearby.ts';
import { THICKEST, THINNEST } from './pairing.ts';
import { drawnShare, ON_LINE } from './runs.ts';

const MOST_TAPER = 5 * DEGREE;

/** The stretches of the lines, of at least this length, that are in none of the bands. */
export function linesOutside(lines: Band[], bands: Band[], shortest: number, margin = 2 * ON_LINE): Band[] {
  const nearby = indexed(bands);
  return lines.flatMap((line) =>
    uncovered([0, line.length], spansIn(line, nearby, margin))
      .filter(([from, to]) => to - from >= shortest)
      .map((span) => line.stretch(...span)),
  );
}

/** The band between a line and each nearly parallel one, where they face each other, thinnest first. */
function facing(line: Band, lines: Nearby<Band>): { band: Band; other: Band }[] {
  return lines
    .in(line.bounds(THICKEST))
    .filter((other) => other !== line && line.isParallel(other, MOST_TAPER))
    .flatMap((other) => {
      const shadow = line.shadowOf(other);
      const [from, to] = [Math.max(shadow[0], 0), Math.min(shadow[1], line.length)];
      const side = Math.sign(line.offsetOf(other));
      const [near, far] = [from, to].map((along) => Math.abs(other.local(line.at(along))[1])) as [number, number];
      if (to - from < THINNEST || Math.min(near, far) < THINNEST || Math.max(near, far) > THICKEST) return [];
      const band = new Band(line.at(from, (side * near) / 2), line.at(to, (side * far) / 2), (near + far) / 2);
      return { band, other };
    })
    .sort((a, b) => a.band.thickness - b.band.thickness);
}

export function taperedWalls(lines: Band[], walls: Band[]): Band[] {
  const left = indexed(linesOutside(lines, walls, 100));
  return left.items.flatMap((line) => {
    const taken: Band[] = [];
    for (const { band, other } of facing(line, left)) {
      const isHidden = taken.some((nearer) => nearer.holds(band.middle, THICKEST) && overlap(nearer, band));
      if (!isHidden && other.length <= line.length && band.length > band.thickness) taken.push(band);
    }
    return taken;
  });
}

function overlap(a: Band, b: Band): boolean {
  const [from, to] = a.shadowOf(b);
  return Math.min(to, a.length) - Math.max(from, 0) > ON_LINE;
}

/** Small rectangles that stand free or against a wall. */
export function piers(lines: Nearby<Band>, walls: Band[]): Band[] {
  const faces = indexed([...lines.items, ...walls.flatMap((wall) => wall.faces())]);
  const standing = indexed(walls.map((wall) => wall.withCorners()));
  return linesOutside(lines.items, standing.items, 60, ON_LINE).flatMap((line) => {
    const isClosed = (band: Band) =>
      [0, band.length].every((along) => {
        const end = new Band(band.at(along, -band.thickness / 2), band.at(along, band.thickness / 2));
        return drawnShare(end, faces) > 0.9;
      });
    const isFree = (band: Band) => coveredShare(band.length, spansIn(band, standing, 0)) < 0.2;
    const found = facing(line, faces).find(({ band }) => band.length > 0.9 * line.length && isClosed(band));
    return found && isFree(found.band) ? [found.band] : [];
  });
}
