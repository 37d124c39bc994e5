import type { Outline } from '../../bridge/model.ts';
import type { PlanPoint } from '../../words/measure.ts';
import type { BuildingType } from '../building.ts';
import { mapOutline, rectangle, swing } from '../plan-shapes.ts';

type Values = BuildingType['builtIn'];

/** Every type of the sample, in use or not. */
export const TYPES: BuildingType[] = [];

const INTERIOR = 0;
const EXTERIOR = 1;
/** The wall that a door's or window's type is drawn in. */
const TYPICAL_WALL = 200;

function type(category: string, family: string, name: string, builtIn: Values = {}, outline?: Outline): BuildingType {
  const made = { id: 101 + TYPES.length, category, family, name, builtIn, others: [], ...(outline && { outline }) };
  TYPES.push(made);
  return made;
}

function block(width: number, depth: number, ...lines: PlanPoint[][]): Outline {
  return { loops: [rectangle(-width / 2, -depth / 2, width / 2, depth / 2)], lines };
}

function disc(diameter: number): Outline {
  const angles = Array.from({ length: 16 }, (_, step) => (step * Math.PI) / 8);
  const circle = angles.map((angle): PlanPoint => [Math.cos(angle), Math.sin(angle)]);
  return mapOutline({ loops: [circle], lines: [] }, ([x, y]) => [(x * diameter) / 2, (y * diameter) / 2]);
}

function across(width: number, y: number): PlanPoint[] {
  return [
    [-width / 2, y],
    [width / 2, y],
  ];
}

/** A door or window at the origin, in a wall along x. A door opens towards +y. */
export function openingOutline(opening: BuildingType, wallWidth: number): Outline {
  const width = Number(opening.builtIn.FAMILY_WIDTH_PARAM);
  if (opening.category === 'OST_Windows') return block(width, wallWidth, across(width, -25), across(width, 25));
  const hinges = opening.family.startsWith('Double') ? [-width / 2, width / 2] : [-width / 2];
  const leaves = hinges.map((x) => swing([x, wallWidth / 2], hinges.length === 2 ? 0 : width / 2, 1));
  return mapOutline(block(width, wallWidth, ...leaves), (point) => point);
}

function opening(category: string, family: string, width: number, height: number, more: Values): BuildingType {
  const size = { FAMILY_WIDTH_PARAM: width, FAMILY_HEIGHT_PARAM: height };
  const made = type(category, family, `${width} x ${height}mm`, { ...size, ...more });
  made.outline = openingOutline(made, TYPICAL_WALL);
  return made;
}

function wall(name: string, width: number, use: number, rating = ''): BuildingType {
  return type('OST_Walls', 'Basic Wall', name, {
    WALL_ATTR_WIDTH_PARAM: width,
    FUNCTION_PARAM: use,
    FIRE_RATING: rating,
  });
}

function floor(name: string, thickness: number): BuildingType {
  return type('OST_Floors', 'Floor', name, { FLOOR_ATTR_DEFAULT_THICKNESS_PARAM: thickness, FUNCTION_PARAM: INTERIOR });
}

function door(mark: string, family: string, width: number, height: number, use: number, rating = ''): BuildingType {
  const values = { ALL_MODEL_TYPE_MARK: mark, FUNCTION_PARAM: use, FIRE_RATING: rating };
  return opening('OST_Doors', family, width, height, values);
}

function window(mark: string, family: string, width: number, height: number): BuildingType {
  return opening('OST_Windows', family, width, height, { ALL_MODEL_TYPE_MARK: mark });
}

function squareColumn(side: number): BuildingType {
  return type('OST_StructuralColumns', 'Concrete Square Column', `${side} x ${side}mm`, {}, block(side, side));
}

export const walls = {
  brick: wall('Exterior - Brick 300mm', 300, EXTERIOR),
  rendered: wall('Exterior - Rendered Block 250mm', 250, EXTERIOR),
  core: wall('Core - Concrete 200mm', 200, INTERIOR, '120 min'),
  corridor: wall('Interior - Blockwork 150mm', 150, INTERIOR, '60 min'),
  partition: wall('Interior - Partition 100mm', 100, INTERIOR),
  acoustic: wall('Interior - Acoustic 125mm', 125, INTERIOR),
};

export const floors = {
  ground: floor('Ground Slab 300mm', 300),
  upper: floor('Concrete Slab 250mm', 250),
  timber: floor('Timber Deck 150mm', 150),
};

export const flatRoof = type('OST_Roofs', 'Basic Roof', 'Flat Roof 250mm');
export const stair = type('OST_Stairs', 'Cast-In-Place Stair', 'Concrete Stair');

export const doors = {
  single: door('D1', 'Single Flush', 900, 2100, INTERIOR),
  narrow: door('D2', 'Single Flush', 800, 2100, INTERIOR),
  fire: door('D3', 'Single Fire', 1000, 2100, INTERIOR, '60 min'),
  double: door('D4', 'Double Glazed', 1600, 2100, INTERIOR),
  entrance: door('D5', 'Double Entrance', 1800, 2400, EXTERIOR),
  exit: door('D6', 'Single Exit', 1100, 2100, EXTERIOR, '30 min'),
  cupboard: door('D7', 'Single Flush', 700, 2100, INTERIOR),
};

export const windows = {
  wide: window('W1', 'Casement', 1800, 1500),
  narrow: window('W2', 'Casement', 1200, 1500),
  high: window('W3', 'Awning', 900, 600),
  picture: window('W4', 'Fixed', 2400, 1800),
};

export const columns = {
  small: squareColumn(300),
  medium: squareColumn(400),
  large: squareColumn(500),
  round: type('OST_StructuralColumns', 'Concrete Round Column', '450mm Diameter', {}, disc(450)),
};

export const beams = {
  main: type('OST_StructuralFraming', 'Concrete Beam', '300 x 600mm'),
  tie: type('OST_StructuralFraming', 'Concrete Beam', '250 x 450mm'),
  transfer: type('OST_StructuralFraming', 'Concrete Beam', '400 x 800mm'),
};

export const furniture = {
  desk: type('OST_Furniture', 'Desk', '1600 x 800mm', {}, block(1600, 800)),
  smallDesk: type('OST_Furniture', 'Desk', '1200 x 600mm', {}, block(1200, 600)),
  chair: type('OST_Furniture', 'Chair', 'Task Chair', {}, block(480, 480, across(480, -160))),
  table: type('OST_Furniture', 'Table', '3000 x 1200mm', {}, block(3000, 1200)),
  roundTable: type('OST_Furniture', 'Table', '900mm Round', {}, disc(900)),
  sofa: type('OST_Furniture', 'Sofa', 'Three Seater', {}, block(2100, 850, across(2100, -225))),
  shelving: type('OST_Furniture', 'Shelving', '1800 x 450mm', {}, block(1800, 450)),
};

export const fixtures = {
  wc: type('OST_PlumbingFixtures', 'WC', 'Wall Hung', {}, block(380, 600, across(380, -150))),
  basin: type('OST_PlumbingFixtures', 'Basin', '450mm Round', {}, disc(450)),
};

export const pipes = {
  copper: type('OST_PipeCurves', 'Pipe Types', 'Copper'),
  plastic: type('OST_PipeCurves', 'Pipe Types', 'PVC'),
  steel: type('OST_PipeCurves', 'Pipe Types', 'Carbon Steel'),
};

export const ducts = {
  rectangular: type('OST_DuctCurves', 'Rectangular Duct', 'Galvanised'),
  round: type('OST_DuctCurves', 'Round Duct', 'Spiral'),
};
