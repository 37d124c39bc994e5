// A tower of any size with one mix of elements, so that two sizes differ in nothing else.
import type { Building, BuildingElement, BuildingType } from '../../web/src/studio/building.ts';

const STOREYS = 20;
const STOREY_HEIGHT = 3500;
const BAY = 5000;
const TYPES_OF_A_CATEGORY = 25;
/** A room, two walls, a door, a window and five pieces of furniture. */
const ELEMENTS_OF_A_BAY = 10;
const FIRST_TYPE = { OST_Walls: 100, OST_Doors: 200, OST_Windows: 300, OST_Furniture: 400 };
const FIRST_ELEMENT = 1000;
const ROOM_NAMES = ['Office', 'Meeting Room', 'Store', 'Lobby', 'Laboratory', 'Workshop'];

function types(): BuildingType[] {
  return Array.from({ length: TYPES_OF_A_CATEGORY }, (_, at) => {
    const [thickness, width] = [100 + 10 * at, 700 + 25 * at];
    const type = (category: keyof typeof FIRST_TYPE, family: string, name: string, builtIn = {}): BuildingType => ({
      id: FIRST_TYPE[category] + at,
      ...{ category, family, name, builtIn, others: [] },
    });
    const opening = (height: number) => ({ FAMILY_WIDTH_PARAM: width, FAMILY_HEIGHT_PARAM: height });
    return [
      type('OST_Walls', 'Basic Wall', `Block ${thickness}mm`, {
        WALL_ATTR_WIDTH_PARAM: thickness,
        FUNCTION_PARAM: at % 2,
      }),
      type('OST_Doors', 'Single Flush', `${width} x 2100mm`, opening(2100)),
      type('OST_Windows', 'Fixed', `${width} x 1200mm`, opening(1200)),
      type('OST_Furniture', 'Desk', `${width} x 800mm`),
    ];
  }).flat();
}

function bay(number: number, baysInARow: number): BuildingElement[] {
  const [storey, place] = [number % STOREYS, Math.floor(number / STOREYS)];
  const [x, y, z] = [(place % baysInARow) * BAY, Math.floor(place / baysInARow) * BAY, storey * STOREY_HEIGHT];
  const room = FIRST_ELEMENT + number * ELEMENTS_OF_A_BAY;
  const shared = (at: number) => ({
    id: room + at,
    level: storey + 1,
    others: [{ name: 'Zone', kind: 'text' as const, value: `Zone ${place % 8}` }],
  });
  const placed = (at: number, category: keyof typeof FIRST_TYPE, builtIn = {}) => ({
    ...shared(at),
    category,
    type: FIRST_TYPE[category] + (place % TYPES_OF_A_CATEGORY),
    builtIn: { ALL_MODEL_MARK: `M${room + at}`, IFC_GUID: `${room + at}`.padStart(22, 'g'), ...builtIn },
  });
  const point = (east: number, north: number, up = 0): Pick<BuildingElement, 'location'> => ({
    location: { point: [x + east, y + north, z + up], rotation: 0 },
  });
  const wall = (at: number, east: number, north: number): BuildingElement => ({
    ...placed(at, 'OST_Walls', { WALL_USER_HEIGHT_PARAM: 3000, CURVE_ELEM_LENGTH: BAY, HOST_AREA_COMPUTED: 13 }),
    location: { start: [x, y, z], end: [x + east, y + north, z] },
  });
  const corner = (east: number, north: number): [number, number] => [x + east, y + north];
  return [
    {
      ...shared(0),
      category: 'OST_Rooms',
      builtIn: { ROOM_NAME: ROOM_NAMES[place % ROOM_NAMES.length] ?? '', ROOM_NUMBER: `R${number}`, ROOM_AREA: 23 },
      outline: { loops: [[corner(100, 100), corner(4900, 100), corner(4900, 4900), corner(100, 4900)]], lines: [] },
    },
    wall(1, BAY, 0),
    wall(2, 0, BAY),
    { ...placed(3, 'OST_Doors', { INSTANCE_SILL_HEIGHT_PARAM: 0 }), ...point(1000, 0), host: room + 1, room },
    { ...placed(4, 'OST_Windows', { INSTANCE_SILL_HEIGHT_PARAM: 900 }), ...point(3500, 0, 900), host: room + 1, room },
    ...[5, 6, 7, 8, 9].map((at) => ({ ...placed(at, 'OST_Furniture'), ...point((at - 4) * 800, 2500), room })),
  ];
}

/** `size` counts the elements, beside the levels and types. */
export function largeBuilding(size: number): Building {
  const bays = Math.ceil(size / ELEMENTS_OF_A_BAY);
  const baysInARow = Math.ceil(Math.sqrt(bays / STOREYS));
  return {
    title: `Tower of ${size}`,
    lengthUnit: 'mm',
    levels: Array.from({ length: STOREYS }, (_, at) => ({
      ...{ id: at + 1, name: `Level ${at + 1}`, elevation: at * STOREY_HEIGHT },
      ...{ builtIn: {}, others: [] },
    })),
    grids: [],
    types: types(),
    elements: Array.from({ length: bays }, (_, number) => bay(number, baysInARow)).flat(),
  };
}
