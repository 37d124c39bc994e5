import type { PlanPoint } from '../../words/measure.ts';
import type { BuildingElement } from '../building.ts';
import { contains } from './polygons.ts';
import { append } from './relations.ts';
import { turned } from './shapes.ts';

/** From the centre of a wall to a point that is clear of it. */
const PAST_THE_WALL = 500;
/** An element that stands on the structural floor is a little below a room that begins at the finish. */
const BELOW_THE_FINISH = 300;

const IN_NO_ROOM = new Set(['OST_Rooms', 'OST_StructuralFoundation']);

/** Finds the room of each family instance that the file puts only on a storey, as Revit does: by where it stands. */
export function findRooms(elements: BuildingElement[]): void {
  const roomsByLevel = new Map<number | undefined, BuildingElement[]>();
  for (const element of elements) if (element.category === 'OST_Rooms') append(roomsByLevel, element.level, element);

  for (const element of elements) {
    const { category, location, level } = element;
    if (element.room || IN_NO_ROOM.has(category) || !location || !('point' in location)) continue;
    const [x, y, z] = location.point;
    // A door belongs to the room it opens into, or failing that, like a window, to the one on either side.
    const offsets = category === 'OST_Doors' || category === 'OST_Windows' ? [PAST_THE_WALL, -PAST_THE_WALL] : [0];
    for (const offset of offsets) {
      const [dx, dy] = turned([0, offset], location.rotation);
      const room = roomsByLevel.get(level)?.find((candidate) => holds(candidate, [x + dx, y + dy], z));
      if (room) element.room ??= room.id;
    }
  }
}

function holds({ box, outline }: BuildingElement, [x, y]: PlanPoint, z: number): boolean {
  if (!box || !outline || z < box.min[2] - BELOW_THE_FINISH || z > box.max[2]) return false;
  return x >= box.min[0] && x <= box.max[0] && y >= box.min[1] && y <= box.max[1] && contains(outline.loops, [x, y]);
}
