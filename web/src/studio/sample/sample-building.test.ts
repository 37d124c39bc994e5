import { expect, test } from 'vitest';
import { Building } from '../building.ts';
import { areaOf } from '../ifc/polygons.ts';
import { sampleBuilding } from './sample-building.ts';

const { levels, grids, types, elements } = sampleBuilding();
const byId = new Map([...levels, ...grids, ...types, ...elements].map((part) => [part.id, part]));
const all = (...categories) => elements.filter(({ category }) => categories.includes(category.slice(4)));
const sizeOf = (element) => byId.get(element.type).builtIn;
const overlap = (a, b) =>
  [0, 1, 2].every((axis) => a.box.min[axis] < b.box.max[axis] && b.box.min[axis] < a.box.max[axis]);
const clashes = (some, others) =>
  some.flatMap((a) => others.filter((b) => a !== b && overlap(a, b)).map((b) => [a.id, b.id]));

test('is a valid building, and a fresh copy each time', () => {
  const changed = sampleBuilding();
  changed.types[0].builtIn.FIRE_RATING = 'changed';
  changed.levels[0].name = 'changed';
  expect(JSON.stringify(Building.parse(sampleBuilding()))).not.toContain('changed');
});

test('ids, marks and room numbers are unique', () => {
  expect(byId.size).toBe(levels.length + grids.length + types.length + elements.length);
  const labels = elements.flatMap(({ builtIn }) => builtIn.ALL_MODEL_MARK ?? builtIn.ROOM_NUMBER ?? []);
  expect(new Set(labels).size).toBe(all('Rooms', 'Doors', 'Windows', 'StructuralColumns').length);
});

test('every element has a type of its category, and a host and room on its level', () => {
  for (const { category, type, level, host, room } of elements) {
    if (category !== 'OST_Rooms') expect(byId.get(type).category).toBe(category);
    if (host) expect(byId.get(host)).toMatchObject({ category: 'OST_Walls', level });
    if (room) expect(byId.get(room)).toMatchObject({ category: 'OST_Rooms', level });
  }
});

test('every room has a door, and the area of its outline', () => {
  for (const { id, builtIn, outline } of all('Rooms')) {
    expect(builtIn.ROOM_AREA).toBeCloseTo(areaOf(outline.loops) / 1e6, 6);
    expect(builtIn.ROOM_NAME === 'Corridor' || all('Doors').some(({ room }) => room === id)).toBe(true);
  }
});

test("doors and windows lie within their walls, and come off those walls' areas", () => {
  for (const wall of all('Walls')) {
    const hosted = elements.filter(({ host }) => host === wall.id);
    for (const { box } of hosted) {
      expect(
        [0, 1, 2].every((axis) => box.min[axis] >= wall.box.min[axis] && box.max[axis] <= wall.box.max[axis]),
      ).toBe(true);
    }
    const holes = hosted.map(sizeOf).reduce((sum, size) => sum + size.FAMILY_WIDTH_PARAM * size.FAMILY_HEIGHT_PARAM, 0);
    const { CURVE_ELEM_LENGTH, WALL_USER_HEIGHT_PARAM, HOST_AREA_COMPUTED } = wall.builtIn;
    expect(HOST_AREA_COMPUTED).toBeCloseTo((CURVE_ELEM_LENGTH * WALL_USER_HEIGHT_PARAM - holes) / 1e6, 6);
  }
});

test('nothing stands where something else does', () => {
  const loose = all('Furniture', 'PlumbingFixtures', 'Stairs');
  expect(clashes(all('Rooms'), all('Rooms', 'Walls'))).toEqual([]);
  expect(clashes(loose, [...loose, ...all('Walls', 'StructuralColumns')])).toEqual([]);
  expect(clashes(all('Doors', 'Windows'), all('Doors', 'Windows', 'StructuralColumns'))).toEqual([]);
  expect(clashes(all('PipeCurves', 'DuctCurves'), all('StructuralColumns', 'StructuralFraming', 'Doors'))).toEqual([]);
});

test('columns stand where grid lines cross', () => {
  for (const { location } of all('StructuralColumns')) {
    const through = grids.filter(({ start, end }) =>
      [0, 1].some((axis) => start[axis] === end[axis] && start[axis] === location.point[axis]),
    );
    expect(through).toHaveLength(2);
  }
});

test.each(['Walls', 'Floors', 'Doors', 'Windows', 'StructuralColumns', 'StructuralFraming', 'Furniture', 'PipeCurves'])(
  '%s have several types in use, and a spare one',
  (category) => {
    const used = new Set(all(category).map(({ type }) => type)).size;
    expect(used).toBeGreaterThan(1);
    expect(types.filter((type) => type.category === `OST_${category}`).length).toBeGreaterThan(used);
  },
);
