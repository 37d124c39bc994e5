import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { cabin, encoded, IfcText, read } from './ifc.fixture.ts';

vi.setConfig({ testTimeout: 60_000 });

const label = (text) => `IFCLABEL('${text}')`;
const length = (value) => `IFCLENGTHMEASURE(${value}.)`;
const program = 'Autodesk Revit 2024';

describe('values', () => {
  test.each([
    ['MILLI', '$', '17.5'],
    ['MILLI', '.MILLI.', '17500000.'],
    ['FOOT', 'FOOT', '188.368432'],
  ])("a room's stated area wins over its shape, in %s with areas in %s", async (unit, areaUnit, area) => {
    const { ifc, room } = cabin({ unit, areaUnit });
    const quantity = ifc.add(`IFCQUANTITYAREA('NetFloorArea',$,$,${area},$)`);
    ifc.relate(
      'DEFINESBYPROPERTIES',
      `(${room})`,
      ifc.rooted('ELEMENTQUANTITY', `'Qto_SpaceBaseQuantities',$,$,(${quantity})`),
    );
    const { all, notes } = await read(ifc);
    expect(all('Rooms')[0].builtIn.ROOM_AREA).toBe(17.5);
    expect(notes).toEqual([]);
  });

  test.each([
    ['Length', 'Mark'],
    [encoded('长度'), encoded('标记')],
    ['L\\X\\E4nge', 'Kennzeichen'],
  ])("Revit's %s and %s win over IFC's quantities, and have no twins", async (lengthName, markName) => {
    const { ifc, wall } = cabin({ program });
    ifc.properties(wall, 'BaseQuantities', { Length: length(6100), Height: length(2750) });
    ifc.properties(wall, 'Any', { [lengthName]: length(5900), [markName]: label('M7') });
    const [{ builtIn, others }] = (await read(ifc)).all('Walls');
    expect(builtIn).toMatchObject({ CURVE_ELEM_LENGTH: 5900, ALL_MODEL_MARK: 'M7', WALL_USER_HEIGHT_PARAM: 2750 });
    expect(others).toEqual([]);
  });

  test("ArchiCAD's area of a wall, which is its footprint, is not taken for Revit's", async () => {
    const { ifc, wall } = cabin();
    ifc.properties(wall, 'ArchiCADQuantities', { Fläche: 'IFCAREAMEASURE(1.2)' });
    const [{ builtIn, others }] = (await read(ifc)).all('Walls');
    expect(builtIn.HOST_AREA_COMPUTED).toBeCloseTo(13.71);
    expect(others).toEqual([]);
  });

  test('other properties keep their kinds, and what is empty or a placeholder has no value', async () => {
    const { ifc, door } = cabin({ unit: 'METRE' });
    ifc.properties(door, 'Pset_DoorCommon', { FireRating: label('Fire Rating'), Finish: label('Oak') });
    ifc.properties(door, 'Ours', {
      Finish: label('Ash'),
      Reach: length(2),
      Opens: 'IFCPLANEANGLEMEASURE(1.5707963268)',
      Keys: 'IFCINTEGER(3)',
      Locks: 'IFCBOOLEAN(.F.)',
      Tested: 'IFCLOGICAL(.U.)',
      Supplier: label(''),
    });
    const { all, valuesOf } = await read(ifc);
    expect(valuesOf(all('Doors')[0])).not.toHaveProperty('FIRE_RATING');
    expect(all('Doors')[0].others.map(Object.values)).toEqual([
      ['Finish', 'text', 'Oak'],
      ['Finish (Ours)', 'text', 'Ash'],
      ['Reach', 'length', 2000],
      ['Opens', 'angle', 90],
      ['Keys', 'integer', 3],
      ['Locks', 'yesno', false],
      ['Tested', 'yesno', null],
      ['Supplier', 'text', null],
    ]);
  });

  test("an offset from another level is restated from the element's own", async () => {
    const { ifc, wall } = cabin({ program });
    ifc.properties(wall, 'Constraints', {
      'Base Constraint': label('Level: Ground'),
      'Base Offset': length(3000),
      'Top Constraint': label('Up to level: Upper'),
    });
    const { all, building } = await read(ifc);
    expect(all('Walls')[0]).toMatchObject({ topLevel: building.levels[1].id, builtIn: { WALL_BASE_OFFSET: 0 } });
  });

  test('any text survives its encoding', async () => {
    const names = fc.sample(fc.string({ unit: 'grapheme', minLength: 1 }), { seed: 7, numRuns: 100 });
    const ifc = new IfcText();
    for (const [index, name] of names.entries()) ifc.storey(`${index} ${encoded(name)} it''s`, index);
    expect((await read(ifc)).building.levels.map(({ name }) => name)).toEqual(
      names.map((name, index) => `${index} ${name} it's`),
    );
  });
});

describe('types', () => {
  test.each([
    ['Flush:900 wide:900 wide:314', '900 wide'],
    ['Flush:900 wide:314', 'Flush:900 wide'],
    ['Flush:900 wide:314', undefined],
  ])('Revit names a door %s and its type %s', async (name, typeName) => {
    const ifc = new IfcText({ program });
    const doors = [ifc.element('DOOR', name), ifc.element('DOOR', name)];
    if (typeName) for (const door of doors) ifc.type('DOORTYPE', typeName, [door]);
    const { building, all } = await read(ifc);
    expect(building.types).toMatchObject([{ family: 'Flush', name: '900 wide' }]);
    expect(all('Doors').map(({ type }) => type)).toEqual(Array(2).fill(building.types[0].id));
  });

  test("a wall's layers give its type a width and a material", async () => {
    const { ifc, wall } = cabin();
    const layer = (name, thickness) =>
      ifc.add(`IFCMATERIALLAYER(${ifc.add(`IFCMATERIAL('${name}')`)},${thickness}.,$)`);
    ifc.relate(
      'ASSOCIATESMATERIAL',
      `(${wall})`,
      ifc.add(`IFCMATERIALLAYERSET((${layer('Brick', 190)},${layer('Plaster', 15)}),$)`),
    );
    ifc.properties(wall, 'Handover', { Material: label('Material') });
    const { all, typeOf } = await read(ifc);
    expect(typeOf(all('Walls')[0])).toMatchObject({
      builtIn: { WALL_ATTR_WIDTH_PARAM: 205 },
      others: [{ name: 'Material', value: 'Brick, Plaster' }],
    });
  });

  test('a type holds what its instances agree on, and one that none uses is kept', async () => {
    const ifc = new IfcText();
    const doors = [800, 900].map((width) => ifc.element('DOOR', 'D', { tail: `$,2100.,${width}.` }));
    ifc.type('DOORTYPE', 'Scale 1:20', doors);
    ifc.type('DOORTYPE', 'Spare', []);
    ifc.properties(doors, 'Pset_DoorCommon', { IsExternal: 'IFCBOOLEAN(.T.)' });
    ifc.properties(doors[0], 'Pset_DoorCommon', { FireRating: label('EI30') });
    const { building, all } = await read(ifc);
    expect(building.types.map(({ name, builtIn }) => [name, builtIn])).toEqual([
      ['Scale 1:20', { FAMILY_HEIGHT_PARAM: 2100, FUNCTION_PARAM: 1 }],
      ['Spare', {}],
    ]);
    expect(all('Doors').map(({ builtIn }) => [builtIn.FAMILY_WIDTH_PARAM, builtIn.FIRE_RATING])).toEqual([
      [800, 'EI30'],
      [900, undefined],
    ]);
  });
});
