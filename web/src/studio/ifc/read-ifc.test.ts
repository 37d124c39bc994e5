import { describe, expect, test, vi } from 'vitest';
import { cabin, IfcText, read } from './ifc.fixture.ts';
import { areaOf } from './polygons.ts';
import { readIfc } from './read-ifc.ts';

vi.setConfig({ testTimeout: 60_000 });

const near = (...values) => values.map((value) => expect.closeTo(value, 1));

describe.each([
  ['IFC4', 'MILLI', 'mm'],
  ['IFC2X3', 'METRE', 'm'],
  ['IFC4X3_ADD2', 'CENTI', 'cm'],
  ['IFC2X3', 'FOOT', 'ft'],
  ['IFC4', 'INCH', 'in'],
])('%s in %s', (schema, unit, shown) => {
  test('gives the same building', async () => {
    const { building, all, valuesOf } = await read(cabin({ schema, unit }).ifc);
    const [[wall], [door], [window], [room], [desk]] = ['Walls', 'Doors', 'Windows', 'Rooms', 'Furniture'].map(all);

    expect(building).toMatchObject({ title: 'Cabin', lengthUnit: shown });
    expect(building.levels).toMatchObject([
      { name: 'Ground', elevation: 0 },
      { name: 'Upper', elevation: 3000 },
    ]);
    expect(building.elements.map(({ level }) => level)).toEqual(Array(5).fill(building.levels[1].id));
    expect(wall.location).toEqual({ start: near(0, 100, 3000), end: near(6000, 100, 3000) });
    expect(wall.box).toEqual({ min: near(0, 0, 3000), max: near(6000, 200, 5800) });
    expect(valuesOf(wall)).toMatchObject({
      CURVE_ELEM_LENGTH: 6000,
      WALL_ATTR_WIDTH_PARAM: 200,
      WALL_USER_HEIGHT_PARAM: 2800,
      HOST_AREA_COMPUTED: expect.closeTo(6 * 2.8 - 0.9 * 2.1 - 1.2, 3),
    });
    expect(door).toMatchObject({ host: wall.id, room: room.id, location: { point: near(1450, 100, 3000) } });
    expect(valuesOf(door)).toMatchObject({ FAMILY_WIDTH_PARAM: 900, FAMILY_HEIGHT_PARAM: 2100, ALL_MODEL_MARK: 'D-1' });
    expect(valuesOf(window).INSTANCE_SILL_HEIGHT_PARAM).toBe(900);
    expect(room.builtIn).toMatchObject({
      ROOM_NAME: 'Study',
      ROOM_NUMBER: '201',
      ROOM_AREA: 18,
      ROOM_PERIMETER: 20_000,
    });
    expect(desk).toMatchObject({ room: room.id, location: { point: near(1600, 1800, 3000), rotation: 90 } });
  });
});

describe('the plan', () => {
  test('cuts a wall at its door and window', async () => {
    const [{ outline }] = (await read(cabin().ifc)).all('Walls');
    const areas = outline.loops.map((loop) => Math.abs(areaOf([loop])) / 200);
    expect(areas.sort((a, b) => a - b)).toEqual([1000, 1100, 2000]);
  });

  test.each([
    ['SINGLE_SWING_LEFT', [[1000, 1100]]],
    ['SINGLE_SWING_RIGHT', [[1900, 1100]]],
    [
      'DOUBLE_DOOR_SINGLE_SWING',
      [
        [1000, 650],
        [1900, 650],
      ],
    ],
    [
      'DOUBLE_SWING_LEFT',
      [
        [1000, 1100],
        [1000, -900],
      ],
    ],
    ['SLIDING_TO_LEFT', [[1900, 100]]],
  ])('draws the leaves of a door that is %s', async (operation, tips) => {
    const [door] = (await read(cabin({ operation }).ifc)).all('Doors');
    expect(door.outline.lines.map((line) => line[1])).toEqual(tips);
  });

  test('gives a type the outline of an instance, unturned and at the origin', async () => {
    const { all, typeOf } = await read(cabin().ifc);
    const [loop] = typeOf(all('Furniture')[0]).outline.loops;
    expect(loop.map(([x, y]) => [Math.abs(x), Math.abs(y)])).toEqual(Array(4).fill([800, 400]));
  });

  test('puts nothing in the corner that an L-shaped room leaves out', async () => {
    const { ifc, on } = cabin();
    ifc.element('FURNITURE', 'Bench', { on, at: [4500, 3000, 3000], size: [500, 500, 400] });
    expect((await read(ifc)).all('Furniture').map(({ room }) => room !== undefined)).toEqual([true, false]);
  });

  test('counts heights from the storeys of a building that stands above the sea', async () => {
    const { all, valuesOf } = await read(cabin({ ground: 412_000 }).ifc);
    expect(all('Walls')[0].box.min[2]).toBe(3000);
    expect(valuesOf(all('Windows')[0]).INSTANCE_SILL_HEIGHT_PARAM).toBe(900);
  });

  test('keeps its precision at survey coordinates', async () => {
    const ifc = new IfcText({ unit: 'METRE' });
    ifc.element('SLAB', 'S', {
      on: ifc.storey('G', 0),
      at: [512_345_678, 5_412_345_678, -250],
      turn: 30,
      size: [4000, 3000, 250],
    });
    const { all, valuesOf } = await read(ifc);
    expect(valuesOf(all('Floors')[0])).toMatchObject({
      HOST_AREA_COMPUTED: expect.closeTo(12, 2),
      HOST_VOLUME_COMPUTED: expect.closeTo(3, 3),
      FLOOR_ATTR_DEFAULT_THICKNESS_PARAM: 250,
      FLOOR_HEIGHTABOVELEVEL_PARAM: 0,
    });
  });
});

describe('elements', () => {
  test.each([
    ['SLAB', '$,.FLOOR.', 'Floors'],
    ['SLAB', '$,.ROOF.', 'Roofs'],
    ['SLAB', '$,.BASESLAB.', 'StructuralFoundation'],
    ['COVERING', '$,.CEILING.', 'Ceilings'],
    ['COLUMN', '$', 'StructuralColumns'],
    ['BEAM', '$', 'StructuralFraming'],
    ['MEMBER', '$', 'GenericModel'],
    ['BUILDINGELEMENTPROXY', '$', 'GenericModel'],
    ['DUCTSEGMENT', '$', 'DuctCurves'],
  ])('an IFC%s (%s) is in %s', async (kind, tail, category) => {
    const ifc = new IfcText();
    ifc.element(kind, 'A', { on: ifc.storey('G', 0), size: [300, 300, 3000], tail });
    expect((await read(ifc)).all(category)).toHaveLength(1);
  });

  test('an IFC2x3 segment is what its type says, and runs between its connectors', async () => {
    const ifc = new IfcText({ schema: 'IFC2X3' });
    const segment = ifc.element('FLOWSEGMENT', 'A', { on: ifc.storey('G', 0), size: [150, 600, 400] });
    ifc.type('DUCTSEGMENTTYPE', 'Sheet', [segment]);
    for (const x of [60, 0, 150]) {
      const port = ifc.element('DISTRIBUTIONPORT', '', { at: [x, 300, 200] });
      ifc.relate('CONNECTSPORTTOELEMENT', port, segment);
    }
    expect((await read(ifc)).all('DuctCurves')[0].builtIn.CURVE_ELEM_LENGTH).toBe(150);
  });

  test('a stair is one element, and the parts of an assembly are on its storey', async () => {
    const ifc = new IfcText();
    const on = ifc.storey('G', 0);
    const part = (kind, x) => ifc.element(kind, 'P', { at: [x, 0, 0], size: [1000, 1000, 200] });
    ifc.relate('AGGREGATES', ifc.element('STAIR', 'S', { on }), `(${part('STAIRFLIGHT', 0)},${part('SLAB', 1000)})`);
    ifc.relate('AGGREGATES', ifc.element('ELEMENTASSEMBLY', 'T', { on }), `(${part('BEAM', 5000)})`);
    const { building } = await read(ifc);
    const level = building.levels[0].id;
    expect(building.elements).toMatchObject([
      { category: 'OST_Stairs', level, box: { max: [2000, 1000, 200] } },
      { category: 'OST_StructuralFraming', level },
    ]);
  });

  test('one with no shape or storey is kept, has no sizes, and is reported', async () => {
    const ifc = new IfcText();
    ifc.element('WALL', 'A');
    const { all, notes, valuesOf } = await read(ifc);
    expect(Object.keys(valuesOf(all('Walls')[0])).sort()).toEqual(['ALL_MODEL_MARK', 'IFC_GUID']);
    expect(notes).toEqual([expect.stringMatching(/no shape.*: 1\.$/), expect.stringMatching(/no storey: 1\.$/)]);
  });
});

test('a grid that is repeated on each storey is read once, and levels get names of their own', async () => {
  const ifc = new IfcText();
  for (const elevation of [0, 3000]) {
    const axis = (name, ...ends) => ifc.add(`IFCGRIDAXIS('${name}',${ifc.line(...ends)},.T.)`);
    const tail = `(${axis('A', [0, 0], [9000, 0])}),(${axis('1', [0, 0], [0, 9000])}),$`;
    ifc.element('GRID', '', { on: ifc.storey('Floor', elevation), at: [500, 0, elevation], tail });
  }
  const { building } = await read(ifc);
  expect(building.grids).toMatchObject([{ name: 'A', start: [500, 0, 0], end: [9500, 0, 0] }, { name: '1' }]);
  expect(building.levels.map(({ name }) => name)).toEqual(['Floor', 'Floor (2)']);
});

test('progress rises from 0 to 1', async () => {
  const shares = [];
  await readIfc(Buffer.from(String(cabin().ifc)), { fileName: 'a.ifc', onProgress: (share) => shares.push(share) });
  expect([shares[0], shares.at(-1), shares.length > 4]).toEqual([0, 1, true]);
  expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
});

test('an element takes the id in its tag, unless another has it', async () => {
  const ifc = new IfcText({ program: 'Autodesk Revit 2024' });
  const on = ifc.storey('Ground', 0);
  for (const tag of ["'402117'", "'402117'", "'W-3'"])
    ifc.element('WALL', 'Wall', { on, size: [1000, 200, 2800], tail: tag });
  const ids = (await read(ifc)).all('Walls').map(({ id }) => id);
  expect(ids.filter((id) => id === 402117)).toHaveLength(1);
  expect(new Set(ids).size).toBe(3);
});
