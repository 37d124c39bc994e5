// Doors and windows: from blocks, then from loose swings, then from loose lines in gaps, then from what is left.
import type { Doubt, Point, TracedOpening } from '../traced.ts';
import { Band, bandRound, boundsOf, coveredShare, distance, dot, uncovered } from '../walls/band.ts';
import { arcsAndLines, type Curve } from '../walls/curves.ts';
import { doubt } from '../walls/doubts.ts';
import type { Linework, Mark, Role } from '../walls/linework.ts';
import { connected, indexed, Nearby, touching } from '../walls/nearby.ts';
import { NARROWEST_OPENING, shareThickness } from '../walls/runs.ts';
import {
  BESIDE,
  bestOf,
  FRAME,
  type Hosts,
  inkAlong,
  isLeaf,
  isSwing,
  radiiOf,
  type Seat,
  seatLines,
  seatSwing,
} from './seats.ts';

export interface Opening extends Seat, Pick<TracedOpening, 'kind' | 'block'> {
  isGuess?: boolean;
}

/** A loose line, with what its layer says it is. */
class Stroke extends Band {
  constructor(
    { start, end }: Band,
    readonly role: Role,
  ) {
    super(start, end);
  }
}

const NARROWEST_DOOR = 450;

function swingsOf({ paths }: Mark): { swings: Curve[]; lines: Band[] } {
  // A block that is scaled more one way than the other has a slightly oval swing.
  const parted = paths.map((path) => ({ path, ...arcsAndLines(path, (radius) => radius / 25) }));
  return {
    swings: parted.flatMap(({ curves }) => curves.filter(isSwing)),
    lines: parted.flatMap(({ path, curves, lines }) => (curves.some(isSwing) ? lines : path)),
  };
}

function overlapOf(a: Band, b: Band): number {
  if (!a.isParallel(b, 0.3) || Math.abs(a.offsetOf(b)) > (a.thickness + b.thickness) / 2) return -Infinity;
  const [from, to] = a.shadowOf(b);
  return Math.min(to, a.length) - Math.max(from, 0);
}

/** One door of several swings: two leaves, or one leaf that swings both ways. */
function together<Leaf extends Seat>(leaves: Leaf[]): Leaf {
  const main = leaves.reduce((a, b) => (b.band.length > a.band.length + 10 ? b : a));
  const [from, , to] = boundsOf(
    leaves.flatMap(({ band }) => [band.start, band.end].map((end) => main.band.local(end))),
  );
  if (to - from < main.band.length + 150) return main;
  return { ...main, band: main.band.stretch(from, to), leaves: 'double', hand: undefined };
}

/** Glass is drawn as lines right across the opening, one at least of them inside the wall. */
function isGlazed(band: Band, ink: Band[]): boolean {
  const along = ink.filter((line) => line.isParallel(band) && line.within(band, BESIDE, 0));
  const panes = connected(along, (line) => [band.offsetOf(line), 0, band.offsetOf(line) + 4, 0])
    .filter((row) => coveredShare(band.length, inkAlong(band, row, BESIDE, 0)) > 0.8)
    .map(([line]) => Math.abs(band.offsetOf(line as Band)));
  return panes.length > 1 && panes.some((offset) => offset < band.thickness / 2 - 10);
}

function named(seat: Seat, { role, isNamed, block }: Omit<Mark, 'paths'>, ink: Band[]): Opening {
  const looksLike = seat.leaves && seat.band.length >= NARROWEST_DOOR && !isGlazed(seat.band, ink) ? 'door' : undefined;
  // Some offices keep doors on the windows' layer.
  const isGuess =
    role === 'either' ? !seat.leaves && !isGlazed(seat.band, ink) : role === 'window' && !isNamed && !!looksLike;
  const isDoor = role === 'door' || isGuess || (role === 'either' && looksLike);
  if (isDoor) return { leaves: 'plain', ...seat, kind: 'door', block, isGuess };
  return { ...seat, leaves: undefined, facing: undefined, hand: undefined, kind: 'window', block };
}

function seatBlock(mark: Mark, hosts: Hosts): Opening | undefined {
  const { swings, lines } = swingsOf(mark);
  const widest = swings.reduce((most, { radius }) => Math.max(most, radius), 0);
  const leaves = swings.flatMap((swing) => seatSwing(swing, lines, hosts) ?? []);
  const main = bestOf(leaves.filter(({ band }) => band.length > widest * 0.7));
  const swung = main && together(leaves.filter(({ band }) => overlapOf(main.band, band) > -2000));
  const bySwing = swung && named(swung, mark, lines);
  if (bySwing?.kind === 'door' && !bySwing.isAssumed) return bySwing;
  // A casement's swing is no part of its width, and a fold's arcs may lie across the gap that its lines fill.
  const byLines = seatLines(swung && lines.length > 0 ? lines : mark.paths.flat(), hosts);
  return byLines && (bySwing?.kind !== 'door' || byLines.gap?.isInWall) ? named(byLines, mark, lines) : bySwing;
}

/** A window that goes round a corner is one in each wall. */
function withOtherLeg(opening: Opening, ink: Band[], hosts: Hosts): Opening[] {
  const leg = ink.filter((line) => line.length >= NARROWEST_DOOR && !line.isParallel(opening.band, 0.5));
  const seat = opening.kind === 'window' && leg.length > 1 ? seatLines(leg, hosts) : undefined;
  const isOwnGap = seat?.gap && !seat.band.isParallel(opening.band, 0.5) && isGlazed(seat.band, leg);
  return isOwnGap ? [opening, { ...opening, ...seat }] : [opening];
}

function seatLooseSwings(marks: Mark[], hosts: Hosts): { doors: Opening[]; left: Stroke[] } {
  const parted = marks.map((mark) => ({ mark, ...swingsOf(mark) }));
  const ink = new Nearby(
    parted.flatMap(({ mark, lines }) => lines.map((line) => new Stroke(line, mark.role))),
    (line) => line.bounds(),
  );
  const spent = new Set<Band>();
  const unseated: Stroke[] = [];
  const leaves = parted.flatMap(({ mark, swings }) =>
    swings.flatMap((swing) => {
      const near = ink.in(boundsOf([swing.centre], swing.radius + FRAME));
      const seat = seatSwing(swing, near, hosts);
      const radii = radiiOf(swing);
      if (!seat) unseated.push(...radii.map((radius) => new Stroke(radius, mark.role)));
      else for (const line of near) if (radii.some((radius) => isLeaf(line, radius))) spent.add(line);
      return seat ? { ...seat, role: mark.role } : [];
    }),
  );
  const areOneDoor = (a: Seat, b: Seat) =>
    overlapOf(a.band, b.band) > (dot(a.hand ?? [0, 0], b.hand ?? [0, 0]) < 0 && latchesMeet(a, b) ? -60 : BESIDE);
  const doors = connected(leaves, ({ band }) => band.bounds(60), areOneDoor)
    .map(together)
    .filter(({ band }) => band.length >= NARROWEST_OPENING)
    .map((seat) => named(seat, seat, ink.in(seat.band.bounds(BESIDE))));
  return { doors, left: [...ink.items.filter((line) => !spent.has(line)), ...unseated] };
}

function latchesMeet(a: Seat, b: Seat): boolean {
  const latch = ({ band, hand }: Seat) => (hand && dot(band.way, hand) > 0 ? band.end : band.start);
  return distance(latch(a), latch(b)) < BESIDE;
}

function roleOf(ink: Stroke[]): Role {
  const lengths = { door: 0, window: 0, either: 0 };
  for (const { role, length } of ink) lengths[role] += length;
  return (['door', 'window', 'either'] as const).reduce((a, b) => (lengths[b] > lengths[a] ? b : a));
}

/** A half-open sliding door fills only part of its gap, so a short gap within one wall needs less ink. */
function seatInGaps(ink: Nearby<Stroke>, hosts: Hosts, found: Opening[], isInWall: boolean): Opening[] {
  const taken = indexed(found.map(({ band }) => band));
  const isIn = (bands: Nearby<Band>, { middle }: Band) =>
    bands.in(boundsOf([middle], 10)).some((band) => band.holds(middle, 10));
  const isFree = (line: Band) => !isIn(taken, line) && (isInWall || !isIn(hosts.walls, line));
  return hosts.gaps.items
    .filter((gap) => gap.isClosed && gap.isInWall === isInWall)
    .flatMap((gap) => {
      const near = ink.in(gap.band.bounds(BESIDE)).filter((line) => line.within(gap.band, 60) && isFree(line));
      if (near.length === 0) return [];
      const others = taken.in(gap.band.bounds()).filter((band) => overlapOf(gap.band, band) > 0);
      const shadows = others.map((band) => gap.band.shadowOf(band));
      return uncovered([0, gap.band.length], shadows).flatMap((span) => {
        const band = gap.band.stretch(...span);
        const own = near.filter((line) => line.within(band, 60, -20));
        const share = coveredShare(band.length, inkAlong(band, own, 2 * BESIDE, 0));
        const isFilled = share > (isInWall && band.length < 3000 ? 0.3 : 0.7);
        if (band.length < NARROWEST_OPENING || !isFilled) return [];
        return named({ band, gap, score: share }, { role: roleOf(own) }, own);
      });
    })
    .sort((a, b) => b.score - a.score);
}

/** Parts the openings into the first at each place, and the others. */
function firstAtEachPlace(openings: Opening[]): [Opening[], Opening[]] {
  const nearby = new Nearby(openings, ({ band }) => band.bounds());
  const kept = new Set<Opening>();
  for (const opening of openings) {
    const { band } = opening;
    const clashes = (other: Opening) => overlapOf(band, other.band) > Math.min(band.length, other.band.length) / 4;
    if (!nearby.in(band.bounds()).some((other) => kept.has(other) && clashes(other))) kept.add(opening);
  }
  return [[...kept], openings.filter((opening) => !kept.has(opening))];
}

export function findOpenings({ blocks, loose }: Linework, hosts: Hosts): { openings: Opening[]; doubts: Doubt[] } {
  const doubts: Doubt[] = [];

  const placed = blocks.flatMap((mark) => {
    const opening = seatBlock(mark, hosts);
    if (!opening) doubts.push(doubt('no-host', bandRound(mark.paths.flat())));
    return opening ? withOtherLeg(opening, mark.paths.flat(), hosts) : [];
  });
  const { doors, left } = seatLooseSwings(loose, hosts);
  const doorsFirst = [...placed, ...doors].sort((a, b) => a.kind.localeCompare(b.kind));
  const [sure, doubled] = firstAtEachPlace(doorsFirst);
  for (const { band } of doubled) doubts.push(doubt('overlapping-opening', band));

  const ink = new Nearby(left, (line) => line.bounds());
  const [inWalls] = firstAtEachPlace([...sure, ...seatInGaps(ink, hosts, sure, true)]);
  const [found] = firstAtEachPlace([...inWalls, ...seatInGaps(ink, hosts, inWalls, false)]);
  const taken = indexed(found.map(({ band }) => band));
  const isAt = (point: Point) => taken.in(boundsOf([point], FRAME)).some((band) => band.holds(point, BESIDE));
  const rest = touching(
    left.filter(({ middle }) => !isAt(middle)),
    30,
  ).flatMap((ink) => {
    const outline = bandRound(ink);
    if (outline.length < NARROWEST_DOOR || outline.thickness < 10) return [];
    const seat = seatLines(ink, hosts);
    const isPartOfAnother = ink.some(({ start, end }) => isAt(start) || isAt(end));
    if (!seat && !isPartOfAnother) doubts.push(doubt('no-host', outline));
    if (!seat || (isPartOfAnother && outline.thickness >= 500)) return [];
    return withOtherLeg(named(seat, { role: roleOf(ink) }, ink), ink, hosts);
  });
  return { openings: firstAtEachPlace([...found, ...rest])[0], doubts };
}

/** The pieces of wall that the openings need: their own width, or all of a gap that they mostly fill. */
export function hostPieces(openings: Opening[]): Band[] {
  const seats = indexed(openings.map(({ band }) => band));
  return openings.map(({ band, gap }) => {
    if (!gap) return band;
    const own = seats.in(gap.band.bounds()).filter((other) => shareThickness(gap.band, other));
    const shadows = own.map((other) => gap.band.shadowOf(other));
    return gap.isClosed && coveredShare(gap.band.length, shadows) > 0.6 ? gap.band : band;
  });
}
