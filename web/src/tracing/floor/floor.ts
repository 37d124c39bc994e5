// A floor as it is read from a plan: in mm, in the drawing's coordinates. Each piece has the id of its row in the sequence.
import type { Box, Point } from '../../documents/drawings/drawing.ts';
import type { Unit } from '../../documents/drawings/units.ts';
import type { Doubt, TracedOpening, TracedWall } from '../traced.ts';
import { band, headingOf, minus, plus, type Segment, times } from './plane.ts';

export const ROLES = ['walls', 'doors', 'windows', 'columns', 'grids', 'rooms'] as const;
export type Role = (typeof ROLES)[number];
export type Layers = Record<Role, string[]>;

/** How the user says that the drawing is to be read. */
export interface Scope {
  unit: Unit;
  layers: Layers;
  /** In the drawing's units. Without one, all of model space. */
  region?: Box;
}

export type Wall = TracedWall & { id: string };
export type Opening = Omit<TracedOpening, 'host'> & { id: string; host: string };

export interface Column {
  id: string;
  centre: Point;
  width: number;
  /** Never less than the width. A round column has none. */
  depth?: number;
  /** Of the width's direction, in degrees. */
  angle: number;
}

export interface Grid {
  id: string;
  ends: Segment;
  name?: string;
}

export interface RoomName {
  id: string;
  at: Point;
  name: string;
}

export interface Floor {
  walls: Wall[];
  openings: Opening[];
  columns: Column[];
  grids: Grid[];
  rooms: RoomName[];
  doubts: Doubt[];
}

export type Piece = Wall | Opening | Column | Grid | RoomName;

export const axisOf = ({ start, end }: TracedWall): Segment => [start, end];

export function piecesOf({ walls, openings, columns, grids, rooms }: Floor): Piece[] {
  return [...walls, ...openings, ...columns, ...grids, ...rooms];
}

/** The pieces that become elements of these categories. */
export function piecesIn({ walls, openings, columns, grids, rooms }: Floor, categories: string[]): Piece[] {
  const byCategory: Record<string, Piece[]> = {
    OST_Walls: walls,
    OST_Doors: openings.filter(({ kind }) => kind === 'door'),
    OST_Windows: openings.filter(({ kind }) => kind === 'window'),
    OST_StructuralColumns: columns,
    OST_Columns: columns,
    OST_Grids: grids,
    OST_Rooms: rooms,
  };
  return [...new Set(categories.flatMap((category) => byCategory[category] ?? []))];
}

/** A wall takes its doors and windows with it. */
export function without(floor: Floor, isLeftOut: (piece: Piece) => boolean): Floor {
  const kept = <Kind extends Piece>(pieces: Kind[]): Kind[] => pieces.filter((piece) => !isLeftOut(piece));
  const walls = kept(floor.walls);
  const hosts = new Set(walls.map(({ id }) => id));
  const openings = kept(floor.openings).filter(({ host }) => hosts.has(host));
  return {
    ...floor,
    walls,
    openings,
    columns: kept(floor.columns),
    grids: kept(floor.grids),
    rooms: kept(floor.rooms),
  };
}

const NAME_MARK = 300;

/** Its corners in plan, or a grid's ends. */
export function shapeOf(piece: Piece, { walls }: Floor): Point[] {
  const across = (centre: Point, heading: Point, width: number, depth: number): Point[] =>
    band([minus(centre, times(heading, width / 2)), plus(centre, times(heading, width / 2))], depth);
  if ('thickness' in piece) return band(axisOf(piece), piece.thickness);
  if ('ends' in piece) return piece.ends;
  if ('at' in piece) return across(piece.at, [1, 0], NAME_MARK, NAME_MARK);
  if ('angle' in piece) {
    const turn = (piece.angle * Math.PI) / 180;
    return across(piece.centre, [Math.cos(turn), Math.sin(turn)], piece.width, piece.depth ?? piece.width);
  }
  const host = walls.find(({ id }) => id === piece.host);
  return host ? across(piece.centre, headingOf(axisOf(host)), piece.width, host.thickness) : [piece.centre];
}
