// The other reading of a doubtful place, which the user may choose.
import type { Doubt, TracedWall } from '../traced.ts';
import { axisOf, type Floor, type Opening, type Wall, without } from './floor.ts';
import { areParallel, between, distance, distanceTo, dot, headingOf, minus, plus, times } from './plane.ts';

/** In mm. */
const NEAR = 50;

export function openingAt({ openings }: Floor, { place }: Doubt): Opening | undefined {
  const away = ({ centre }: Opening): number => distance(centre, between(place));
  return openings.filter((opening) => away(opening) < opening.width / 2).sort((a, b) => away(a) - away(b))[0];
}

/** Puts walls in the place of others, and moves their doors and windows across where they fit. */
function replaced(floor: Floor, old: Wall[], walls: Wall[]): Floor {
  const gone = new Set(old.map(({ id }) => id));
  const openings = floor.openings.flatMap((opening) => {
    if (!gone.has(opening.host)) return opening;
    const away = (wall: Wall): number => distanceTo(opening.centre, axisOf(wall));
    const [host] = walls.toSorted((a, b) => away(a) - away(b));
    if (!host) return [];
    const heading = headingOf(axisOf(host));
    return {
      ...opening,
      host: host.id,
      centre: plus(host.start, times(heading, dot(minus(opening.centre, host.start), heading))),
    };
  });
  return { ...floor, walls: [...floor.walls.filter(({ id }) => !gone.has(id)), ...walls], openings };
}

/** Carries the wall across the gap, and makes one wall of it and a like one beyond. */
function closed(floor: Floor, { place }: Doubt): Floor | undefined {
  const reaches = (wall: Wall): boolean =>
    place.some((end) => distanceTo(end, axisOf(wall)) <= wall.thickness / 2 + NEAR);
  const [first, ...others] = floor.walls.filter((wall) => areParallel(axisOf(wall), place) && reaches(wall));
  if (!first) return undefined;
  const heading = headingOf(axisOf(first));
  const along = (point: Wall['start']): number => dot(minus(point, first.start), heading);
  const at = (length: number): Wall['start'] => plus(first.start, times(heading, length));
  const alike = [
    first,
    ...others.filter((wall) => wall.thickness === first.thickness && distance(at(along(wall.start)), wall.start) < 1),
  ];
  // A wall that it runs into is met on its centre line.
  const crossings = floor.walls.filter(
    (wall) => Math.abs(dot(headingOf(axisOf(wall)), heading)) < 0.01 && reaches(wall),
  );
  const ends = [...alike.flatMap(axisOf), ...place, ...crossings.map(({ start }) => start)].map(along);
  return replaced(floor, alike, [{ ...first, start: at(Math.min(...ends)), end: at(Math.max(...ends)) }]);
}

function otherWalls(floor: Floor, { drop, add }: { drop: number[]; add: TracedWall[] }): Floor | undefined {
  const old = floor.walls.filter(({ id }) => drop.some((index) => id === `W${index + 1}`));
  if (old.length < drop.length || !old[0]) return undefined;
  return replaced(
    floor,
    old,
    add.map((wall, at) => ({ ...wall, id: `${old[0]?.id}${String.fromCharCode(97 + at)}` })),
  );
}

/** Nothing where the doubt leaves no choice. */
export function readOtherwise(floor: Floor, doubt: Doubt): Floor | undefined {
  if (doubt.otherwise) return otherWalls(floor, doubt.otherwise);
  if (doubt.reason === 'open-passage') return closed(floor, doubt);
  const opening = openingAt(floor, doubt);
  if (!opening) return undefined;
  if (doubt.reason === 'door-or-window') {
    const other: Opening = {
      ...opening,
      kind: opening.kind === 'door' ? 'window' : 'door',
      facing: undefined,
      hand: undefined,
    };
    return { ...floor, openings: floor.openings.map((one) => (one === opening ? other : one)) };
  }
  if (doubt.reason !== 'assumed-host') return undefined;
  const host = floor.walls.find(({ id }) => id === opening.host);
  const isOnlyForIt = host && distance(...axisOf(host)) < opening.width * 1.5;
  return without(floor, (piece) => piece === opening || (!!isOnlyForIt && piece === host));
}

export function withReadings(floor: Floor, otherwise: ReadonlySet<Doubt>): Floor {
  return floor.doubts
    .filter((doubt) => otherwise.has(doubt))
    .reduce((so, doubt) => readOtherwise(so, doubt) ?? so, floor);
}
