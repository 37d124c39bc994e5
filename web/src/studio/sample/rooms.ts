import type { PlanPoint } from '../../words/measure.ts';
import type { BuildingElement, BuildingType } from '../building.ts';
import { rectangle } from '../plan-shapes.ts';
import type { Draft } from './draft.ts';
import { furnish, type Inside } from './furniture.ts';
import { CORRIDOR, clearHeight, DEPARTMENTS, DEPTH, LENGTH, MODULE, type RoomName, type Storey } from './layout.ts';
import { doors, walls, windows } from './types.ts';
import { drawFacades, Wall, widthOf } from './walls.ts';

const DOOR_OF: Partial<Record<RoomName, BuildingType>> = {
  Stair: doors.fire,
  'Plant Room': doors.fire,
  'Server Room': doors.fire,
  Toilet: doors.narrow,
  Storage: doors.narrow,
  Lobby: doors.double,
  Cafe: doors.double,
  Boardroom: doors.double,
};

const FACADE_FACE = widthOf(walls.brick) / 2;
const CORRIDOR_FACE = widthOf(walls.corridor) / 2;

/** One storey's walls, rooms, doors, windows and furniture. */
export function drawRooms(draft: Draft, storey: Storey): void {
  const { level, above } = storey;
  const facades = drawFacades(draft, level, above.elevation - level.elevation);
  const rooms = counter(storey, '');
  const windowMarks = counter(storey, 'W');
  const doorMarks = counter(storey, 'D');

  drawRow(storey.south, facades.south, 0, CORRIDOR.south);
  drawRow(storey.north, facades.north, DEPTH, CORRIDOR.north);
  drawCorridor();

  function wall(type: BuildingType, start: PlanPoint, end: PlanPoint): Wall {
    return new Wall(draft, type, level, [start, end], clearHeight(storey));
  }

  function drawRow(row: Storey['south'], facade: Wall, facadeY: number, corridorY: number): void {
    const corridorWall = wall(walls.corridor, [0, corridorY], [LENGTH, corridorY]);
    const outwards = Math.sign(facadeY - corridorY);
    const faces = [corridorY + outwards * CORRIDOR_FACE, facadeY - outwards * FACADE_FACE];
    const intoRoom = outwards > 0 ? 0 : 180;
    let west = 0;
    let westFace = FACADE_FACE;
    for (const [index, [name, modules]] of row.entries()) {
      const east = west + modules * MODULE;
      const next = row[index + 1]?.[0];
      const divider = next ? dividerBetween(name, next) : walls.brick;
      if (next) wall(divider, [east, corridorY], [east, facadeY]);
      const eastFace = widthOf(divider) / 2;
      const inside = {
        west: west + westFace,
        east: east - eastFace,
        south: Math.min(...faces),
        north: Math.max(...faces),
      };
      const room = drawRoom(draft, storey, name, rooms(), inside);

      corridorWall.insert(
        DOOR_OF[name] ?? doors.single,
        [west + MODULE / 2, corridorY, intoRoom],
        0,
        doorMarks(),
        room.id,
      );
      for (let x = west + MODULE / 2; x < east; x += MODULE) {
        const at: [number, number, number] = [x, facadeY, intoRoom];
        if (name === 'Lobby' && x < west + MODULE) facade.insert(doors.entrance, at, 0, doorMarks(), room.id);
        else if (DEPARTMENTS[name] === 'Support') facade.insert(windows.high, at, 1800, windowMarks(), room.id);
        else facade.insert(name === 'Stair' ? windows.narrow : windows.wide, at, 900, windowMarks(), room.id);
      }
      furnish(draft, storey, name, room.id, inside);
      west = east;
      westFace = eastFace;
    }
  }

  function drawCorridor(): void {
    const { id } = drawRoom(draft, storey, 'Corridor', rooms(), {
      west: FACADE_FACE,
      east: LENGTH - FACADE_FACE,
      south: CORRIDOR.south + CORRIDOR_FACE,
      north: CORRIDOR.north - CORRIDOR_FACE,
    });
    const closeEnd = (facade: Wall, x: number, rotation: number): void => {
      if (storey.number === 1) facade.insert(doors.exit, [x, DEPTH / 2, rotation], 0, doorMarks(), id);
      else facade.insert(windows.narrow, [x, DEPTH / 2, rotation], 900, windowMarks(), id);
    };
    closeEnd(facades.west, 0, 90);
    closeEnd(facades.east, LENGTH, 270);
  }
}

/** Gives 201, 202 and so on for the second storey. */
function counter(storey: Storey, prefix: string): () => string {
  let last = storey.number * 100;
  return () => `${prefix}${++last}`;
}

function dividerBetween(...names: RoomName[]): BuildingType {
  if (names.includes('Stair')) return walls.core;
  return names.includes('Meeting Room') || names.includes('Boardroom') ? walls.acoustic : walls.partition;
}

function drawRoom(draft: Draft, storey: Storey, name: RoomName, number: string, inside: Inside): BuildingElement {
  const { west, south, east, north } = inside;
  const height = clearHeight(storey);
  const area = (east - west) * (north - south);
  const isTiled = DEPARTMENTS[name] === 'Support' || name === 'Kitchen' || name === 'Lobby';
  return draft.shape(
    'OST_Rooms',
    storey.level,
    { loops: [rectangle(west, south, east, north)], lines: [] },
    [0, height],
    {
      location: { point: [(west + east) / 2, (south + north) / 2, storey.level.elevation], rotation: 0 },
      builtIn: {
        ROOM_NAME: name,
        ROOM_NUMBER: number,
        ROOM_DEPARTMENT: DEPARTMENTS[name],
        ROOM_AREA: area / 1e6,
        ROOM_PERIMETER: 2 * (east - west + north - south),
        ROOM_HEIGHT: height,
        ROOM_VOLUME: (area * height) / 1e9,
      },
      others: [{ name: 'Floor Covering', kind: 'text', value: isTiled ? 'Tile' : 'Carpet' }],
    },
  );
}
