// Brings the ends of centre lines together.
import type { Point } from '../traced.ts';
import { Band, boundsOf, coveredShare, cross, DEGREE, distance, dot } from './band.ts';
import { indexed, Nearby, spansIn } from './nearby.ts';
import { THICKEST } from './pairing.ts';
import { ON_LINE } from './runs.ts';

/** In mm: how far short of another wall one may stop, and still be meant to meet it. */
const SLACK = 120;
/** Further past another wall's face than this, an end is a nib. */
const OVERSHOOT = 45;
const [SHARPEST_FORK, SHALLOW] = [Math.sin(8 * DEGREE), Math.sin(20 * DEGREE)];
const FURTHEST_COLUMN = 2000;

interface End {
  wall: Band;
  /** The wall, turned so that this is its end. */
  out: Band;
  /** How much further a column carries it. */
  carry: number;
  point: Point;
  isJoined: boolean;
}

function endsOf(wall: Band, columns: Nearby<Band>): [End, End] {
  const endOf = (out: Band): End => {
    const ahead = out.stretch(out.length, out.length + FURTHEST_COLUMN);
    const through = spansIn(ahead, columns, wall.thickness / 4).map((span) => (span && span[0] < SLACK ? span[1] : 0));
    return { wall, out, carry: Math.max(0, ...through), point: out.end, isJoined: false };
  };
  return [endOf(wall.reversed()), endOf(wall)];
}

/** How far past its end the wall's centre line meets the other's. */
function aheadTo({ out }: End, other: Band): number {
  return other.local(out.end)[1] / cross(out.way, other.way);
}

/** How far before the centre lines meet a wall's two faces may stop being drawn. */
function cornerOf(wall: Band, other: Band): number {
  const [sin, cos] = [Math.abs(cross(wall.way, other.way)), Math.abs(dot(wall.way, other.way))];
  return (other.thickness + wall.thickness * cos) / 2 / sin;
}

function meetAcross(end: End, ends: Map<Band, [End, End]>, walls: Nearby<Band>): void {
  const { wall, out } = end;
  const meetings = walls.in(boundsOf([out.end], end.carry + 2 * THICKEST + FURTHEST_COLUMN / 2)).flatMap((other) => {
    if (wall.isParallel(other, SHARPEST_FORK)) return [];
    const [ahead, corner] = [aheadTo(end, other), cornerOf(wall, other)];
    if (ahead > end.carry + corner + SLACK || -ahead > Math.min(corner + OVERSHOOT, wall.length / 2)) return [];
    const [along] = other.local(out.at(out.length + ahead));
    const theirs = (ends.get(other) as [End, End])[along < other.length / 2 ? 0 : 1];
    const beyond = Math.max(-along, along - other.length);
    // At a shallow angle, two ends make a bend and not a corner.
    if (wall.isParallel(other, SHALLOW) && beyond > -other.thickness) return [];
    return beyond > theirs.carry + cornerOf(other, wall) + SLACK ? [] : { ahead, isTheirEnd: beyond > -ON_LINE };
  });
  const [nearest] = meetings.sort((a, b) => Math.abs(a.ahead) - Math.abs(b.ahead));
  if (!nearest) return;
  // Walls that end on this one from either side, out of line with each other, all need it.
  const ahead = Math.max(nearest.ahead, ...meetings.filter((one) => one.isTheirEnd).map((one) => one.ahead));
  end.point = out.at(out.length + ahead);
  end.isJoined = true;
}

/** Joins two ends that face each other. Where their centre lines are out of line, it gives the step between them. */
function meetHeadOn(a: End, b: End): Band[] {
  const ahead = aheadTo(a, b.wall);
  const crossing = a.out.at(a.out.length + ahead);
  const reach = distance(a.out.end, b.out.end) + ON_LINE;
  const [thin, thick] = a.wall.thickness < b.wall.thickness ? [a, b] : [b, a];
  const onto = ({ out }: End, point: Point) => out.at(out.local(point)[0]);
  const isBend = [a, b].every(({ out }) => distance(crossing, out.end) <= Math.min(reach + SLACK, out.length));
  if (a.isJoined || b.isJoined) {
    const [held, free] = a.isJoined ? [a, b] : [b, a];
    free.point = onto(free, held.point);
  } else if (isBend && !a.wall.isParallel(b.wall, DEGREE / 2)) a.point = b.point = crossing;
  else {
    // The step is as thick as the thinner wall, and is kept inside the thicker one or the column.
    const inside = thick.carry > 0 ? thick.carry / 2 : 0;
    thick.point = thick.out.at(thick.out.length + inside);
    thin.point = onto(thin, thick.point);
  }
  if (distance(a.point, b.point) <= 2 * ON_LINE) {
    const [stays, moves] = a.isJoined || (!b.isJoined && a.wall.length > b.wall.length) ? [a, b] : [b, a];
    moves.point = stays.point;
  }
  a.isJoined = b.isJoined = true;
  return a.point === b.point ? [] : [new Band(a.point, b.point, thin.wall.thickness)];
}

function areHeadOn(a: End, b: End): boolean {
  if (a.wall === b.wall || dot(a.out.way, b.out.way) > 0 || !a.wall.isParallel(b.wall, SHALLOW)) return false;
  const [along, across] = a.out.local(b.point);
  const gap = along - a.out.local(a.point)[0];
  const carry = Math.max(a.carry, b.carry);
  const aside = a.carry && b.carry ? carry : (a.wall.thickness + b.wall.thickness) / 2 + ON_LINE;
  const overlap = Math.min(SLACK, a.wall.length / 2, b.wall.length / 2);
  return gap > -overlap && gap < carry + 2.5 * SLACK && Math.abs(across) <= aside;
}

function joined(walls: Band[], columns: Nearby<Band>): Band[] {
  const ends = new Map(walls.map((wall) => [wall, endsOf(wall, columns)]));
  const all = [...ends.values()].flat();
  function meetInPairs(mayMeet: (a: End, b: End) => boolean): Band[] {
    const tips = new Nearby(all, ({ point }) => boundsOf([point]));
    return all.flatMap((end) => {
      if (end.isJoined) return [];
      const [partner] = tips
        .in(boundsOf([end.point], end.carry + THICKEST))
        .filter((other) => areHeadOn(end, other) && mayMeet(end, other))
        .sort((a, b) => distance(a.point, end.point) - distance(b.point, end.point));
      return partner ? meetHeadOn(end, partner) : [];
    });
  }

  // Bends come first, or a chord of a tight curve would take the next but one for a wall across it.
  const bends = meetInPairs(
    (a, b) => !b.isJoined && !a.wall.isParallel(b.wall) && distance(a.point, b.point) < a.wall.thickness / 2,
  );
  const nearby = indexed(walls);
  for (const end of all) if (!end.isJoined) meetAcross(end, ends, nearby);
  const steps = [...bends, ...meetInPairs(() => true)];
  const healed = [...ends].flatMap(([wall, [start, end]]) => {
    const band = new Band(start.point, end.point, wall.thickness);
    return band.length > ON_LINE && dot(band.way, wall.way) > 0 ? [band] : [];
  });
  return [...healed, ...steps];
}

/** The ends and layers inside a corner pair as scraps of wall, which are dropped once the long walls fill it. */
export function healCorners(walls: Band[], columns: Nearby<Band>): Band[] {
  const isLong = ({ length, thickness }: Band) =>
    length > (thickness < 70 ? THICKEST : Math.min(4 * thickness, THICKEST));
  const solids = indexed(joined(walls.filter(isLong), columns).map((wall) => wall.withCorners()));
  const isScrap = (wall: Band) =>
    !isLong(wall) && wall.faces().every((face) => coveredShare(face.length, spansIn(face, solids, 2 * ON_LINE)) > 0.7);
  return joined(
    walls.filter((wall) => !isScrap(wall)),
    columns,
  );
}
