// A building small enough to check by eye, with the traps that real ones have: shared names and missing values.
import type { Building, BuildingElement, BuildingType } from '../../web/src/studio/building.ts';

const plain = { builtIn: {}, others: [] };

export const ID = {
  ground: '1',
  upper: '2',
  grid: '3',
  brick: '10',
  stud: '11',
  flush: '12',
  glazed: '13',
  wide: '14',
  south: '20',
  north: '21',
  partition: '22',
  front: '30',
  back: '31',
  inner: '32',
  kitchen: '40',
  study: '41',
  table: '50',
  pipe: '60',
};

function type(id: string, category: string, family: string, name: string, builtIn = {}): BuildingType {
  return { ...plain, id: +id, category, family, name, builtIn };
}

function wall(id: string, typeId: string, level: string, y: number): BuildingElement {
  const z = level === ID.ground ? 0 : 3000;
  const builtIn = { WALL_USER_HEIGHT_PARAM: 2800, WALL_STRUCTURAL_SIGNIFICANT: typeId === ID.brick };
  const location: BuildingElement['location'] = { start: [0, y, z], end: [8000, y, z] };
  return { ...plain, id: +id, category: 'OST_Walls', type: +typeId, level: +level, location, builtIn };
}

function door(id: string, typeId: string, host: BuildingElement, mark?: string): BuildingElement {
  const [, y, z] = (host.location as { start: [number, number, number] }).start;
  const builtIn = mark ? { ALL_MODEL_MARK: mark, IFC_GUID: `0guid${id}` } : {};
  const location: BuildingElement['location'] = { point: [2000, y, z], rotation: 0 };
  return { ...plain, id: +id, category: 'OST_Doors', type: +typeId, host: host.id, location, builtIn };
}

function room(id: string, level: string, name: string, number: string, area: number): BuildingElement {
  const builtIn = { ROOM_NAME: name, ROOM_NUMBER: number, ROOM_AREA: area };
  return { ...plain, id: +id, category: 'OST_Rooms', level: +level, builtIn };
}

export function house(more: BuildingElement[] = []): Building {
  const south = wall(ID.south, ID.brick, ID.ground, 0);
  const north = wall(ID.north, ID.brick, ID.ground, 6000);
  const partition = wall(ID.partition, ID.stud, ID.upper, 3000);
  const leaf = (width: number) => ({ FAMILY_WIDTH_PARAM: width, FAMILY_HEIGHT_PARAM: 2100 });
  return {
    title: 'Maison "Été"',
    lengthUnit: 'mm',
    levels: [
      { ...plain, id: +ID.upper, name: '二层', elevation: 3000 },
      { ...plain, id: +ID.ground, name: 'Nível 1', elevation: 0 },
    ],
    grids: [{ id: +ID.grid, name: 'A', start: [0, -1000, 0], end: [0, 7000, 0] }],
    types: [
      type(ID.brick, 'OST_Walls', 'Basic Wall', 'Brick 12"', { WALL_ATTR_WIDTH_PARAM: 300, FUNCTION_PARAM: 1 }),
      type(ID.stud, 'OST_Walls', 'Basic Wall', 'Stud', { WALL_ATTR_WIDTH_PARAM: 100, FUNCTION_PARAM: 0 }),
      type(ID.flush, 'OST_Doors', 'Flush', 'Standard', leaf(900)),
      type(ID.glazed, 'OST_Doors', 'Glazed', 'Standard', leaf(800)),
      type(ID.wide, 'OST_Doors', 'Flush', 'Wide', leaf(1200)),
      type('15', 'OST_Furniture', 'Table', 'Standard'),
    ],
    elements: [
      south,
      north,
      partition,
      door(ID.front, ID.flush, south, 'D1'),
      door(ID.back, ID.flush, north, 'D2'),
      door(ID.inner, ID.glazed, partition),
      room(ID.kitchen, ID.ground, 'Kitchen', '99', 12.5),
      room(ID.study, ID.upper, 'Study', '201', 20),
      { ...table(+ID.table), room: +ID.kitchen, others: [{ name: 'Cost', kind: 'number', value: 1.5 }] },
      {
        ...plain,
        id: +ID.pipe,
        category: 'OST_PipeCurves',
        level: +ID.upper,
        location: { start: [0, 1000, 5000], end: [4000, 1000, 5000] },
        builtIn: { RBS_PIPE_DIAMETER_PARAM: 50 },
      },
      ...more,
    ],
  };
}

export function table(id: number, builtIn = {}): BuildingElement {
  const location: BuildingElement['location'] = { point: [id * 10, 2000, 0], rotation: 0 };
  const box: BuildingElement['box'] = { min: [id * 10 - 4, 1996, 0], max: [id * 10 + 4, 2004, 700] };
  return { ...plain, id, category: 'OST_Furniture', type: 15, level: +ID.ground, location, box, builtIn };
}
