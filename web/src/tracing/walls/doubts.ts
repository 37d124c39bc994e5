// What the user should look at: the places with two readings.
import type { Gap } from '../openings/gaps.ts';
import type { Doubt, Point, Reason, TracedWall } from '../traced.ts';
import { type Band, bandRound, boundsOf, coveredShare, type Span, uncovered } from './band.ts';
import { indexed, Nearby, spansIn, touching } from './nearby.ts';
import { type CloseCall, THICKEST } from './pairing.ts';
import { mergeInLine, ON_LINE, shareThickness } from './runs.ts';

const WIDEST_PASSAGE = 3000;
const LEFT_OUT: Reason[] = ['unpaired-line', 'no-host', 'overlapping-opening'];

export function doubt(reason: Reason, { start, end }: Band): Doubt {
  return { reason, isLeftOut: LEFT_OUT.includes(reason), place: [start, end] };
}

/** A gap between two corners is a corridor's mouth or a recess, so one of the walls must end free. */
export function openPassages(gaps: Gap[], walls: Band[]): Doubt[] {
  const nearby = indexed(walls);
  const wallsAt = (point: Point) => nearby.in(boundsOf([point], 50)).filter((wall) => wall.holds(point, 50)).length;
  const open = gaps
    .filter(({ band, isInWall }) => isInWall && band.length <= WIDEST_PASSAGE)
    .map(({ band }) => band)
    .filter((band) => coveredShare(band.length, spansIn(band, nearby, 0)) < 0.2)
    .filter(({ start, end }) => Math.min(wallsAt(start), wallsAt(end)) === 1);
  return mergeInLine(open).map((gap) => doubt('open-passage', gap));
}

/** One for each curved wall, from its one end to its other. */
export function curvedWalls(chords: Band[], walls: Band[]): Doubt[] {
  const nearby = indexed(chords);
  const curved = walls.filter((wall) =>
    nearby.in(wall.bounds(ON_LINE)).some((chord) => wall.isParallel(chord) && wall.holds(chord.middle, ON_LINE)),
  );
  return touching(
    curved.map((wall) => wall.stretch(0, wall.length, 0)),
    ON_LINE,
  ).map((chain) => doubt('curve-as-chords', bandRound(chain)));
}

/** No wall is in two of these, so that each can be chosen whatever is chosen for the others. */
export function otherReadings(calls: CloseCall[], walls: Band[], traced: (wall: Band) => TracedWall): Doubt[] {
  const nearby = new Nearby([...walls.entries()], ([, wall]) => wall.bounds());
  const alike = new Nearby(calls, ({ band }) => band.bounds());
  const spent = new Set<number>();
  return calls
    .toSorted((a, b) => b.band.length - a.band.length)
    .flatMap(({ band, otherwise }) => {
      const own = nearby
        .in(band.bounds())
        .filter(([, wall]) => shareThickness(band, wall) && wall.holds(band.middle, band.thickness));
      if (own.length === 0 || own.length === otherwise.length || own.some(([place]) => spent.has(place))) return [];
      for (const [place] of own) spent.add(place);

      const shadows = own.map(([, wall]) => band.shadowOf(wall));
      const [first, last] = [Math.max(...shadows.map(([at]) => at)), Math.min(...shadows.map(([, at]) => at))];
      const ends = alike
        .in(band.stretch(first, last).bounds())
        .filter((call) => shareThickness(band, call.band) && Math.abs(call.band.thickness - band.thickness) < ON_LINE)
        .flatMap((call) => band.shadowOf(call.band));
      // The other reading goes on into the corners.
      const [from, to] = [Math.min(0, ...ends), Math.max(band.length, ...ends)];
      const span: Span = [from - first < THICKEST ? first : from, last - to < THICKEST ? last : to];
      const stretch = band.stretch(...span);
      const kept = own.flatMap(([, wall]) =>
        uncovered([0, wall.length], [wall.shadowOf(stretch)])
          .map((part) => wall.stretch(...part))
          .filter(({ length }) => length > 2 * ON_LINE),
      );
      const add = [...otherwise.map((wall) => wall.stretch(...span)), ...kept].map(traced);
      const reason = otherwise.length > 1 ? 'one-wall-or-two' : 'two-walls-or-one';
      return { ...doubt(reason, stretch), otherwise: { drop: own.map(([place]) => place), add } };
    });
}
