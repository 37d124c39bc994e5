// From pieces to whole walls, each of them once.
import { type Band, boundsOf, coveredShare, DEGREE, type Span, sum, uncovered } from './band.ts';
import { connected, indexed, type Nearby, spansIn } from './nearby.ts';
import { THICKEST, THINNEST, usualAmong } from './pairing.ts';

/** In mm. No one passes through a narrower gap. */
export const NARROWEST_OPENING = 300;
const LONGEST_JUNCTION = 1300;
export const ON_LINE = 8;

export const isStubby = ({ length, thickness }: Band) => length < thickness - ON_LINE;

/** What the shorter may be turned from the longer, since a short piece's direction is less sure. */
const skewOf = (a: Band, b: Band) => Math.min(DEGREE / 4 + ON_LINE / Math.min(a.length, b.length), 2 * DEGREE);

export function areInLine(a: Band, b: Band): boolean {
  const [long, short] = a.length < b.length ? [b, a] : [a, b];
  return (
    a.isParallel(b, skewOf(a, b)) && Math.abs(long.offsetOf(short)) + Math.abs(a.thickness - b.thickness) / 2 <= ON_LINE
  );
}

/** Whether the two are parallel, and one takes up more than half the thickness of the thinner. */
export function shareThickness(a: Band, b: Band): boolean {
  return a.isParallel(b, 3 * DEGREE) && Math.abs(a.offsetOf(b)) < Math.max(a.thickness, b.thickness) / 2;
}

function whole(pieces: Band[]): Band {
  const axis = pieces.reduce((a, b) => (b.length > a.length ? b : a));
  const [from, , to] = boundsOf(pieces.flatMap(({ start, end }) => [axis.local(start), axis.local(end)]));
  return axis.stretch(from, to);
}

/** Merges the pieces that are in line and touch, or have a gap of at most `reach` that may be closed. */
export function mergeInLine(pieces: Band[], reach = 0, mayClose = (_gap: Band, _a: Band, _b: Band) => true): Band[] {
  function areLinked(a: Band, b: Band): boolean {
    if (!areInLine(a, b)) return false;
    const [from, to] = a.shadowOf(b);
    const gap: Span = from > 0 ? [a.length, from] : [to, 0];
    return gap[1] - gap[0] <= 1 || (gap[1] - gap[0] <= reach && mayClose(a.stretch(...gap), a, b));
  }
  return connected(pieces, (piece) => piece.bounds(reach / 2), areLinked).map(whole);
}

/** Runs walls on through the places where another wall or a column interrupts their faces. */
export function mergeAtJunctions(pieces: Band[], lines: Nearby<Band>, columns: Nearby<Band>): Band[] {
  return mergeInLine(pieces, LONGEST_JUNCTION, (gap, a, b) => {
    const faces = isStubby(a) && isStubby(b) ? [] : gap.faces().flatMap((face) => spansIn(face, lines, ON_LINE));
    const free = uncovered([0, gap.length], [...spansIn(gap, columns, 0), ...faces]);
    return sum(free.map(([from, to]) => to - from)) < NARROWEST_OPENING;
  });
}

export function drawnShare(face: Band, lines: Nearby<Band>): number {
  return coveredShare(face.length, spansIn(face, lines, ON_LINE));
}

/** Where a wall's layers stop one by one, at a corner or a jamb, the last of them pair as a short thin wall. */
function withoutSlivers(pieces: Band[]): Band[] {
  const nearby = indexed(pieces);
  const isUsual = usualAmong(pieces, 0.03);
  return pieces.map((piece) => {
    if (isUsual(piece.thickness)) return piece;
    const owner = nearby.in(piece.bounds(NARROWEST_OPENING)).find((wall) => {
      const spare = (wall.thickness - piece.thickness) / 2;
      if (spare < ON_LINE / 2 || isStubby(wall) || !wall.isParallel(piece)) return false;
      const [from, to] = wall.shadowOf(piece);
      const reach = piece.thickness < 70 ? THICKEST : 1.3 * wall.thickness;
      const isAtEnd = from > -reach && to < wall.length + reach && to > -50 && from < wall.length + 50;
      return isAtEnd && piece.length < wall.length && Math.abs(wall.offsetOf(piece)) < spare + ON_LINE;
    });
    return owner ? owner.stretch(...owner.shadowOf(piece)) : piece;
  });
}

/** A piece that is thicker than long is a wall only if true walls are as thick. */
export function likely(pieces: Band[]): Band[] {
  const merged = mergeInLine(pieces, 2 * ON_LINE);
  const isUsual = usualAmong(
    merged.filter(({ length, thickness }) => length > 1.5 * thickness),
    0,
  );
  return withoutSlivers(merged).filter((piece) => piece.length > 15 && (!isStubby(piece) || isUsual(piece.thickness)));
}

/** Keeps the surest walls first, and of the others what they add. */
export function withoutDoubles(walls: Band[]): Band[] {
  const nearby = indexed(walls);
  const kept = new Map<Band, Band[]>();
  const sureness = (wall: Band) => (isStubby(wall) ? -wall.thickness : wall.length);
  for (const wall of walls.toSorted((a, b) => sureness(b) - sureness(a))) {
    const others = nearby.in(wall.bounds(ON_LINE)).flatMap((other) => kept.get(other) ?? []);
    const taken = others.filter((other) => shareThickness(wall, other)).map((other) => wall.shadowOf(other));
    const isExplained = (face: Band) =>
      coveredShare(
        face.length,
        others.map((other) => face.within(other, ON_LINE)),
      ) > 0.9;
    const parts = uncovered([0, wall.length], taken)
      .map((span) => wall.stretch(...span))
      .filter((part) => part.length >= THINNEST / 2 && !part.faces().every(isExplained));
    kept.set(wall, parts);
  }
  return [...kept.values()].flat();
}
