import type { PlanPoint } from '../../words/measure.ts';
import type { BuildingType } from '../building.ts';
import { placeOutline, rectangle } from '../plan-shapes.ts';
import type { Draft } from './draft.ts';
import type { RoomName, Storey } from './layout.ts';
import { fixtures, furniture, stair } from './types.ts';

/** The faces of a room's walls. */
export type Inside = Record<'west' | 'east' | 'south' | 'north', number>;

/** A type, its place from the middle of its group, its rotation and its height. */
type Piece = [type: BuildingType, x: number, y: number, rotation: number, height: number];

const CLEAR_OF_COLUMNS = 100;

const chair = (x: number, y: number, rotation: number): Piece => [furniture.chair, x, y, rotation, 900];
const desk = (y: number): Piece => [furniture.desk, 0, y, 0, 740];
const roundTable: Piece[] = [[furniture.roundTable, 0, 0, 0, 740], chair(-750, 0, 270), chair(750, 0, 90)];
const meetingTable: Piece[] = [
  [furniture.table, 0, 0, 0, 740],
  ...[-1000, 0, 1000].flatMap((x) => [chair(x, -900, 0), chair(x, 900, 180)]),
];

/** A group is repeated along its room, once for each `pitch` of the width. */
const GROUPS: Partial<Record<RoomName, { pitch: number; pieces: Piece[] }>> = {
  Office: { pitch: 3000, pieces: [desk(0), chair(0, 750, 180)] },
  'Open Office': { pitch: 3000, pieces: [desk(-400), chair(0, -1150, 0), desk(400), chair(0, 1150, 180)] },
  'Meeting Room': { pitch: 6000, pieces: meetingTable },
  Boardroom: { pitch: 9000, pieces: meetingTable },
  Cafe: { pitch: 3000, pieces: roundTable },
  Kitchen: { pitch: 3000, pieces: roundTable },
  Lobby: { pitch: 6000, pieces: [[furniture.sofa, 2200, 0, 90, 800]] },
  Storage: {
    pitch: 3000,
    pieces: [
      [furniture.shelving, 1150, 0, 90, 2000],
      [furniture.shelving, -1150, 0, 270, 2000],
    ],
  },
  Toilet: {
    pitch: 3000,
    pieces: [-700, 700].flatMap((offset): Piece[] => [
      [fixtures.wc, offset, 2550, 180, 400],
      [fixtures.basin, 1200, offset / 2, 0, 850],
    ]),
  },
};

export function furnish(draft: Draft, storey: Storey, name: RoomName, room: number, inside: Inside): void {
  const width = inside.east - inside.west;
  const middleY = (inside.south + inside.north) / 2;
  if (name === 'Stair') drawStair(draft, storey, room, [inside.west + width / 2, inside.north - CLEAR_OF_COLUMNS]);
  const group = GROUPS[name];
  if (!group) return;
  const count = Math.round(width / group.pitch);
  for (let index = 0; index < count; index++) {
    const middleX = Math.round(inside.west + ((index + 0.5) * width) / count);
    for (const [type, x, y, rotation, height] of group.pieces) {
      draft.instance(type, storey.level, [middleX + x, middleY + y, rotation], [0, height], { room });
    }
  }
}

/** Two flights, with their half landing against the facade. */
function drawStair(draft: Draft, { level, above }: Storey, room: number, landing: PlanPoint): void {
  const treads = Array.from({ length: 11 }, (_, tread) => -1200 - tread * 280);
  const flight = (left: number): PlanPoint[][] =>
    treads.map((y) => [
      [left, y],
      [left + 1200, y],
    ]);
  const plan = {
    loops: [rectangle(-1300, -4280, 1300, 0)],
    lines: [...flight(-1300), ...flight(100), rectangle(100, -4280, -100, -1200).toReversed()],
  };
  const rise = above.elevation - level.elevation;
  draft.shape(stair.category, level, placeOutline(plan, landing, 0), [0, rise], { type: stair.id, room });
}
