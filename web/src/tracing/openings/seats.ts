// Where in a wall, or in a gap of one, a symbol sits.
import type { Point, TracedOpening } from '../traced.ts';
import { Band, bandRound, boundsOf, DEGREE, type Span, sum } from '../walls/band.ts';
import { type Curve, pointOn } from '../walls/curves.ts';
import type { Nearby } from '../walls/nearby.ts';
import { NARROWEST_OPENING } from '../walls/runs.ts';
import type { Gap } from './gaps.ts';

export interface Seat extends Pick<TracedOpening, 'leaves' | 'facing' | 'hand'> {
  /** The opening itself, as thick as its wall. */
  band: Band;
  gap?: Gap;
  isAssumed?: boolean;
  score: number;
}

export interface Hosts {
  walls: Nearby<Band>;
  gaps: Nearby<Gap>;
  /** Walls and columns: whatever a door with no wall drawn may hang on. */
  supports: Nearby<Band>;
  /** For a wall that is not drawn. */
  thickness: number;
}

/** In mm: how far outside a wall's face a symbol may be, and how wide its frame. */
export const [BESIDE, FRAME] = [150, 200];
/** An end that is nearer than this to a jamb is at the jamb. */
const AT_JAMB = 45;

export const bestOf = (seats: Seat[]): Seat | undefined => seats.toSorted((a, b) => b.score - a.score)[0];

function hostsNear(place: Band, { walls, gaps }: Hosts): { band: Band; gap?: Gap }[] {
  const bounds = place.bounds(BESIDE);
  return [...gaps.in(bounds).map((gap) => ({ band: gap.band, gap })), ...walls.in(bounds).map((band) => ({ band }))];
}

/** A gap that the symbol fills is better evidence than a wall that runs on unbroken. */
function seatIn(host: Band, gap: Gap | undefined, [from, to]: Span, snap: number): Seat | undefined {
  const [start, end] = [Math.max(from, 0), Math.min(to, host.length)];
  if (end - start < (to - from) * (gap?.isInWall ? 0.45 : 0.75)) return undefined;
  if (!gap) return { band: host.stretch(start, end), score: 1.5 };
  const jambs = [from, host.length - to].filter((off) => Math.abs(off) <= FRAME).length;
  if (jambs === 0 && !gap.isInWall) return undefined;
  const band = host.stretch(start <= snap ? 0 : start, host.length - end <= snap ? host.length : end);
  return { band, gap, score: 0.2 + 1.2 * jambs + (gap.isInWall ? 1 : 0) };
}

export function isSwing({ radius, sweep }: Curve): boolean {
  return radius >= 200 && radius <= 1800 && sweep >= 12 * DEGREE && sweep <= 190 * DEGREE;
}

export function isLeaf(line: Band, radius: Band): boolean {
  return (
    line.isParallel(radius, 6 * DEGREE) &&
    Math.abs(line.length / radius.length - 1) < 0.2 &&
    radius.stretch(0.3 * radius.length, 0.7 * radius.length, 160).holds(line.middle)
  );
}

/** From the hinge to each place where the leaf may be when shut. */
export function radiiOf(swing: Curve): Band[] {
  const shares = swing.sweep > 150 * DEGREE ? [0, 0.5, 1] : [0, 1];
  return shares.map((share) => new Band(swing.centre, pointOn(swing, swing.from + share * swing.sweep)));
}

/** The leaf is drawn open, so the wall is along the radius that has none. */
export function seatSwing(swing: Curve, ink: Band[], hosts: Hosts): Seat | undefined {
  const belly = pointOn(swing, swing.from + swing.sweep * 0.45);
  const seats = radiiOf(swing).flatMap((shut) => {
    const open = Math.min(ink.filter((line) => isLeaf(line, shut)).length, 2);
    const drawn = hostsNear(shut, hosts).flatMap(({ band, gap }) => {
      const aside = Math.abs(band.local(shut.start)[1]) - band.thickness / 2;
      const seat =
        band.isParallel(shut, 15 * DEGREE) && aside <= BESIDE && seatIn(band, gap, band.shadowOf(shut), AT_JAMB);
      return seat ? { ...seat, score: seat.score - Math.max(aside, 0) / BESIDE } : [];
    });
    const isHung = hosts.supports.in(shut.bounds(3 * FRAME)).length > 0 && swing.radius >= 450;
    const behind = (-Math.sign(shut.local(belly)[1]) * hosts.thickness) / 2;
    const assumed = { band: shut.stretch(0, shut.length, hosts.thickness, behind), isAssumed: true, score: 0 };
    return [...drawn, ...(isHung ? [assumed] : [])].map((seat): Seat => {
      const { band } = seat;
      const [x, y] = band.way;
      const side = Math.sign(band.local(belly)[1] - band.local(shut.start)[1]);
      const hand: Point = band.local(shut.start)[0] < band.length / 2 ? [x, y] : [-x, -y];
      const score = seat.score - (open ? 1.4 + 0.2 * open : 0);
      return { ...seat, score, leaves: 'single', facing: [-y * side, x * side], hand };
    });
  });
  return bestOf(seats);
}

/** The stretches of a band beside or inside which the lines run. */
export function inkAlong(band: Band, ink: Band[], margin: number, endMargin: number): Span[] {
  return ink.flatMap((line) => {
    const part = line.within(band, margin, endMargin);
    return part ? [band.shadowOf(line.stretch(...part))] : [];
  });
}

/** For a symbol with no swing: a window, or a door that slides, folds or goes overhead. */
export function seatLines(ink: Band[], hosts: Hosts): Seat | undefined {
  const outline = bandRound(ink);
  const total = sum(ink.map(({ length }) => length));
  const seats = hostsNear(outline, hosts).flatMap(({ band, gap }) => {
    const spans = inkAlong(band, ink, BESIDE, Infinity);
    const from = spans.reduce((least, span) => Math.min(least, span[0]), Infinity);
    const to = spans.reduce((most, span) => Math.max(most, span[1]), -Infinity);
    // A slim symbol lies along its wall.
    const isAcross =
      outline.thickness < outline.length / 2 && outline.thickness < 500 && !band.isParallel(outline, 0.3);
    const seat = to - from >= NARROWEST_OPENING && !isAcross && seatIn(band, gap, [from, to], FRAME);
    if (!seat || seat.band.length < NARROWEST_OPENING) return [];
    const inside = sum(inkAlong(seat.band, ink, 10, 0).map(([start, end]) => end - start));
    return { ...seat, score: seat.score + inside / total };
  });
  return bestOf(seats) ?? assumedSeat(outline, hosts);
}

function assumedSeat(outline: Band, { supports, thickness }: Hosts): Seat | undefined {
  const isHeld = (end: Point) => supports.in(boundsOf([end], FRAME)).some((one) => one.holds(end, FRAME));
  if (outline.length < 450 || outline.thickness > Math.min(450, outline.length / 2)) return undefined;
  if (![outline.start, outline.end].some(isHeld)) return undefined;
  const band = outline.stretch(0, outline.length, outline.thickness < 60 ? thickness : outline.thickness);
  return { band, isAssumed: true, score: 0 };
}
