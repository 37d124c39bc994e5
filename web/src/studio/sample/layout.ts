// The office's design: a corridor from west to east, with a row of rooms on either side.
import type { BuildingLevel } from '../building.ts';

export const COLUMN_LINES = [0, 6000, 12_000, 18_000, 24_000, 30_000];
export const LENGTH = 30_000;
export const DEPTH = 14_400;
export const CORRIDOR = { south: 6000, north: 8400 };
export const BEAM_LINES = [0, CORRIDOR.south, CORRIDOR.north, DEPTH];
export const SLAB_THICKNESS = 250;

/** Rooms are whole modules wide, and each module has one window. */
export const MODULE = 3000;

export const DEPARTMENTS = {
  Lobby: 'Circulation',
  Corridor: 'Circulation',
  Stair: 'Circulation',
  Office: 'Workplace',
  'Open Office': 'Workplace',
  'Meeting Room': 'Shared',
  Boardroom: 'Shared',
  Cafe: 'Shared',
  Kitchen: 'Shared',
  Toilet: 'Support',
  Storage: 'Support',
  'Plant Room': 'Support',
  'Server Room': 'Support',
};
export type RoomName = keyof typeof DEPARTMENTS;

export interface Storey {
  number: number;
  level: BuildingLevel;
  above: BuildingLevel;
  /** From west to east: a name and a width in modules. */
  south: [RoomName, number][];
  north: [RoomName, number][];
}

function level(id: number, name: string, elevation: number): BuildingLevel {
  return { id, name, elevation, builtIn: {}, others: [] };
}

const first = level(1, 'Level 1', 0);
const second = level(2, 'Level 2', 4000);
const third = level(3, 'Level 3', 7600);
export const ROOF = level(4, 'Roof', 11_200);
export const LEVELS = [first, second, third, ROOF];

// biome-ignore format: a row of rooms reads best as one line
export const STOREYS: Storey[] = [
  {
    number: 1, level: first, above: second,
    south: [['Cafe', 3], ['Kitchen', 1], ['Lobby', 2], ['Meeting Room', 2], ['Meeting Room', 2]],
    north: [['Stair', 1], ['Toilet', 1], ['Toilet', 1], ['Storage', 1], ['Open Office', 3], ['Plant Room', 2], ['Stair', 1]],
  },
  {
    number: 2, level: second, above: third,
    south: [['Open Office', 4], ['Meeting Room', 2], ['Open Office', 4]],
    north: [['Stair', 1], ['Toilet', 1], ['Toilet', 1], ['Kitchen', 1], ['Office', 1], ['Office', 1], ['Meeting Room', 2], ['Server Room', 1], ['Stair', 1]],
  },
  {
    number: 3, level: third, above: ROOF,
    south: [['Boardroom', 3], ['Office', 1], ['Office', 1], ['Office', 1], ['Open Office', 4]],
    north: [['Stair', 1], ['Toilet', 1], ['Toilet', 1], ['Kitchen', 1], ['Open Office', 4], ['Storage', 1], ['Stair', 1]],
  },
];

/** From the floor to the underside of the slab above. */
export function clearHeight({ level, above }: Storey): number {
  return above.elevation - level.elevation - SLAB_THICKNESS;
}
