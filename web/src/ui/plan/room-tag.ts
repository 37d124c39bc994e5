import type { PlanPoint } from '../../words/measure.ts';
import { overlaps } from './camera.ts';
import type { Drawing, Figure } from './drawing.ts';

/** Heights to try, as shares of the room's depth, from the middle outwards. */
const HEIGHTS = [0.5, 0.38, 0.62, 0.27, 0.73, 0.16, 0.84];
/** The clear floor that a name wants, in mm either side of its middle. */
const CLEAR = { across: 900, up: 300 };

export interface RoomTag {
  centre: PlanPoint;
  /** Of the room, at that height. */
  width: number;
}

const placed = new WeakMap<Figure, RoomTag>();

/** Where a room's name goes: inside the room, whatever its shape, and off the furniture if there is space. */
export function roomTag(room: Figure, drawing: Drawing): RoomTag {
  const known = placed.get(room);
  if (known) return known;
  const { box, loops } = room;
  const contents = drawing.filter((other) => other.pen.isObstacle && overlaps(other.box, box));
  const tags = HEIGHTS.map((share) => widestAt(loops, box.south + share * (box.north - box.south)));
  const widest = Math.max(...tags.map(({ width }) => width));
  const roomy = tags.filter(({ width }) => width >= widest * 0.6);
  const isClear = ({ centre: [x, y] }: RoomTag): boolean => {
    const space = { west: x - CLEAR.across, east: x + CLEAR.across, south: y - CLEAR.up, north: y + CLEAR.up };
    return !contents.some((other) => overlaps(other.box, space));
  };
  const tag = roomy.find(isClear) ?? (roomy[0] as RoomTag);
  placed.set(room, tag);
  return tag;
}

/** Where a horizontal line at `y` crosses the loops' edges, from west to east. */
export function crossings(loops: PlanPoint[][], y: number): number[] {
  const xs = loops.flatMap((loop) =>
    loop.flatMap(([x1, y1], index) => {
      const [x2, y2] = loop.at(index - 1) ?? [x1, y1];
      return y1 > y === y2 > y ? [] : [x1 + ((y - y1) / (y2 - y1)) * (x2 - x1)];
    }),
  );
  return xs.sort((a, b) => a - b);
}

function widestAt(loops: PlanPoint[][], y: number): RoomTag {
  const xs = crossings(loops, y);
  let widest: RoomTag = { centre: [0, y], width: 0 };
  for (let index = 0; index < xs.length; index += 2) {
    const [from = 0, to = 0] = xs.slice(index, index + 2);
    if (to - from > widest.width) widest = { centre: [(from + to) / 2, y], width: to - from };
  }
  return widest;
}
