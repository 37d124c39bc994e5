// What is traced from a plan. Whatever the drawing's unit, results are in mm, in the drawing's own coordinates.

export type Point = [x: number, y: number];

/** As much of a drawing's entity as tracing reads, in the drawing's units. */
export interface Drawn {
  type: string;
  layer: string;
  paths?: Point[][];
  fill?: 'solid' | 'pattern';
  block?: string;
  madeFrom?: string;
  copies?: number;
  attributes?: { value: string }[];
  parts?: Drawn[];
}

export interface PlanToTrace {
  /** Model space at its top level, with blocks unflattened. */
  entities: Drawn[];
  mmPerUnit: number;
  /** In the drawing's units. Without one, everything is traced. */
  region?: { west: number; south: number; east: number; north: number };
  /** A layer may be for both doors and windows. */
  layers: { walls: string[]; doors: string[]; windows: string[]; columns?: string[] };
  /** What a block's name or tag says it is, which outranks its layer. `other` is a label, a cupboard or the like. */
  kindOf?: (block: Drawn) => 'door' | 'window' | 'other' | undefined;
}

/** Straight. A curved wall is a chain of them. */
export interface TracedWall {
  start: Point;
  end: Point;
  /** Walls of nearly one thickness have exactly the same. */
  thickness: number;
}

export interface TracedOpening {
  kind: 'door' | 'window';
  /** On the host's centre line. The whole width lies within the host. */
  centre: Point;
  width: number;
  /** An index into the walls. */
  host: number;
  /** Of a door. `plain` has no swing: it slides, folds or goes overhead. */
  leaves?: 'single' | 'double' | 'plain';
  /** A unit vector across the wall, to the side that the door swings to. */
  facing?: Point;
  /** A unit vector along the wall, from a single door's hinge to its latch. */
  hand?: Point;
  block?: string;
}

export type Reason =
  /** Left out: a line on a wall layer that is in no wall. */
  | 'unpaired-line'
  /** Left out: a door or window with no wall at it. */
  | 'no-host'
  /** Left out: it lies where another door or window does. */
  | 'overlapping-opening'
  /** Two readings: traced as one wall, and may be several side by side. */
  | 'one-wall-or-two'
  /** Two readings: traced as two walls with a space between, and may be one. */
  | 'two-walls-or-one'
  /** Two readings: a gap with no door or window in it, left open. */
  | 'open-passage'
  /** Two readings: nothing says which it is, and it was traced by its shape. */
  | 'door-or-window'
  /** Two readings: no wall is drawn at this door or window, so its host is made from its own lines. */
  | 'assumed-host'
  /** A curved wall, traced as straight pieces. */
  | 'curve-as-chords';

export interface Doubt {
  reason: Reason;
  isLeftOut: boolean;
  /** The stretch to highlight. */
  place: [from: Point, to: Point];
  /** The other reading of one wall or two: indexes of the walls to drop, and the walls in their place. */
  otherwise?: { drop: number[]; add: TracedWall[] };
}

export interface Traced {
  walls: TracedWall[];
  openings: TracedOpening[];
  doubts: Doubt[];
}

/** The most straight pieces that the chosen layers may have within the region. */
export const MOST_LINES = 200_000;

export class TooManyLines extends Error {
  constructor() {
    super(`At most ${MOST_LINES} lines can be traced at once. Choose a smaller region or fewer layers.`);
  }
}
