// A CAD drawing as plain data, seen from above. Blocks are expanded, and every point is in the drawing's own units.

export type Point = [x: number, y: number];

export interface Box {
  west: number;
  south: number;
  east: number;
  north: number;
}

/** Curves are cut into short straight pieces. A closed path ends where it starts. */
export type Path = Point[];

export interface Arc {
  centre: Point;
  radius: number;
  /** In radians, never negative. */
  sweep: number;
}

export interface Lettering {
  /** Without its formatting codes. */
  value: string;
  at: Point;
  height: number;
  /** In radians, anticlockwise. */
  angle: number;
  align: 'left' | 'center' | 'right';
  anchor: 'top' | 'middle' | 'bottom';
  /** How much wider than usual the letters are. */
  stretch: number;
  /** The width at which lines wrap. */
  wrap?: number;
}

export interface Attribute {
  tag: string;
  value: string;
}

/** A layout's window on model space. */
export interface Viewport {
  looksAt: Point;
  scale: number;
  twist: number;
}

export interface Entity {
  /** As DXF spells it: LINE, INSERT, MTEXT. */
  type: string;
  /** Inside a block, layer 0 has become the block's layer. */
  layer: string;
  handle?: string;
  /** Absent where nothing of it can be drawn. */
  box?: Box;
  paths?: Path[];
  fill?: 'solid' | 'pattern';
  /** The true arcs among its paths. */
  arcs?: Arc[];
  text?: Lettering;
  block?: string;
  /** The dynamic block of which an anonymous `block` is a state. */
  madeFrom?: string;
  at?: Point;
  /** How many times a block is placed, where one insert is an array. */
  copies?: number;
  attributes?: Attribute[];
  /** What a block or a dimension holds, where it stands. */
  parts?: Entity[];
  viewport?: Viewport;
}

export interface Space {
  name: string;
  /** At the top level, as the file lists them. */
  entities: Entity[];
}

export interface Drawing {
  /** Such as AC1018. */
  version: string;
  codePage: string;
  /** What the text was read as, which the code page may belie. */
  encoding: string;
  /** $INSUNITS, which may be wrong. */
  unitCode: number;
  layers: { name: string; isOff: boolean }[];
  /** Model space, then the layouts in the order of their tabs. */
  spaces: [Space, ...Space[]];
  /** Blocks that are placed and not in the file, such as external references. */
  missingBlocks: string[];
  /** How many entities of each type are counted but cannot be drawn. */
  undrawn: [type: string, count: number][];
}

export interface DrawingFile {
  id: string;
  name: string;
  isSuperseded?: boolean;
  load(): Promise<Drawing>;
}
