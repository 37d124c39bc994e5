import { expect, test } from 'vitest';
import { asksForFloor } from '../../documents/drawings/question.ts';
import { readDrawing } from '../../documents/drawings/read-drawing.ts';
import { compileToolFolder } from '../../tools/compile-folder.ts';
import { agreementOf } from './agreement.ts';
import { firstAnchor } from './anchor.ts';
import { findColumns } from './columns.ts';
import { piecesIn, type Scope, without } from './floor.ts';
import { floorSequence } from './floor-sequence.ts';
import { ENGLISH, lodge } from './plan.fixture.ts';
import { band, distance } from './plane.ts';
import { readFloor } from './read-floor.ts';
import { withReadings } from './readings.ts';
import { layersOf, proposeRoles } from './roles.ts';
import { onlyMatch, type Size, type SizedType, sizesOf } from './sizes.ts';
import { proposePlans, proposeUnit } from './survey.ts';

const drawing = readDrawing(lodge());
const layers = layersOf(proposeRoles(drawing, 1));
const plans = proposePlans(drawing, { unit: 'mm', layers });
const scope: Scope = { unit: 'mm', layers, region: plans[0]?.box };
const floor = readFloor(drawing, scope);
const type = (more: Partial<SizedType>): SizedType => ({
  id: '7',
  name: 'Any',
  family: '',
  category: 'OST_Walls',
  count: 0,
  kind: 'wall',
  canResize: true,
  ...more,
});

test.each([
  ['English', ENGLISH, 'name'],
  [
    'Chinese',
    { walls: '建-墙体', doors: '门', windows: '外窗', columns: '结构柱', grids: '轴线', rooms: '房间名称' },
    'name',
  ],
  [
    'pinyin',
    { walls: 'QIANG', doors: 'MEN', windows: 'CHUANG', columns: 'ZHUZI', grids: 'ZHOUXIAN', rooms: 'FANGJIAN' },
    'name',
  ],
  ['meaningless', { walls: 'L1', doors: 'L2', windows: 'L3', columns: 'L4', grids: 'L5', rooms: 'L6' }, 'shape'],
])('layers with %s names get their roles', (_, names, reason) => {
  const proposed = proposeRoles(readDrawing(lodge(names)), 1).filter(({ roles }) => roles.length > 0);
  expect(proposed).toMatchObject(Object.entries(names).map(([role, layer]) => ({ layer, roles: [role], reason })));
});

test('door swings outrank the header, and plans that stand apart have their titles', () => {
  expect(proposeUnit(drawing)).toEqual({ unit: 'mm', stated: 'in', radius: 900 });
  expect(plans.map(({ title }) => title)).toEqual(['Ground plan', 'Upper plan']);
});

test('one plan gives its own columns, labelled grids and room names', () => {
  expect(floor.columns).toMatchObject([
    { centre: [2000, 3800], width: 400, depth: 600, angle: 90 },
    { centre: [7000, 1200], width: 400, depth: 400, angle: 0 },
  ]);
  expect(floor.grids.map(({ name, ends }) => [name, ends[0]])).toEqual([
    ['21', [0, -1500]],
    ['22', [8000, -1500]],
    ['P', [-1500, 0]],
    ['Q', [-1500, 5000]],
  ]);
  expect(floor.rooms.map(({ name }) => name)).toEqual(['Boot room', '值班室']);
  expect(firstAnchor(floor)).toEqual([0, 0]);
});

test('a turned column keeps its sides, and a round one has a diameter', () => {
  const turned = band(
    [
      [0, 0],
      [300 * Math.cos(0.5), 300 * Math.sin(0.5)],
    ],
    500,
  );
  const circle = Array.from({ length: 25 }, (_, at): [number, number] => [
    5000 + 225 * Math.cos((at * Math.PI) / 12),
    225 * Math.sin((at * Math.PI) / 12),
  ]);
  const found = findColumns(
    [[...turned, turned[0]], circle].map((path) => ({ type: 'LWPOLYLINE', layer: '', paths: [path] })),
    1,
  );
  expect(found.map(({ width, depth, angle }) => [width, depth, angle])).toEqual([
    [300, 500, 28.6],
    [450, undefined, 0],
  ]);
});

test('a gap can be closed, which makes one wall of two', () => {
  const north = ({ walls }: typeof floor) => walls.filter(({ start, end }) => start[1] > 4900 && end[1] > 4900);
  const closed = withReadings(floor, new Set(floor.doubts.filter(({ reason }) => reason === 'open-passage')));
  expect(north(floor)).toHaveLength(2);
  expect(north(closed).map(({ start, end }) => Math.round(distance(start, end)))).toEqual([8000]);
});

test('a wall that is left out takes its door, and its lines are missed', () => {
  const less = without(floor, (piece) => 'thickness' in piece && piece.thickness === 120);
  expect(less.openings.map(({ kind }) => kind)).toEqual(['window', 'window']);
  expect(agreementOf(drawing, scope, floor.walls).missed).toEqual([]);
  const { covered, missed } = agreementOf(drawing, scope, less.walls);
  expect(missed).toHaveLength(4);
  expect(covered).toBeCloseTo(0.85, 1);
});

test('a type is proposed only if it alone has the size', () => {
  const size = sizesOf(floor)[0] as Size;
  expect(onlyMatch(size, [type({ width: 120 }), type({ id: '8', width: 125 })])).toMatchObject({ type: { id: '7' } });
  expect(onlyMatch(size, [type({ width: 120 }), type({ id: '8', width: 120 })])).toBeUndefined();
});

test('the sequence has a row for each piece, and text from the drawing stays text', () => {
  const choices = Object.fromEntries(
    sizesOf(floor).map(({ key, kind }) => [key, { is: 'copy' as const, type: type({ id: kind, kind }) }]),
  );
  const rooms = [{ id: 'R1', at: [1, 2] as [number, number], name: '=height: {x}' }];
  const { folder } = floorSequence({ name: 'a: b.dxf', floor: { ...floor, rooms }, choices, anchor: [-5, 0] });
  expect(folder.steps).toMatch(/- \[D1, W\d, \[4000, 2450\], =door900, \[3500, 2450\], \[4000, 2900\]\]/);
  const tool = JSON.parse(compileToolFolder(folder));
  expect(JSON.parse(tool.lists.rooms.rows)).toEqual([['R1', { literal: '=height: {x}' }, [1, 2]]]);
  expect(tool.parameters.filter((parameter: object) => 'default' in parameter)).toEqual([]);
});

test.each([
  ['build a floor from the drawing', true],
  ['Please model the ground floor from the consultant’s DXF', true],
  ['create walls from lodge-a1 on Level 2', true],
  ['trace the CAD drawing', true],
  ['convert this drawing into a Revit model', true],
  ['根据图纸建模', true],
  ['把这张图转成模型', true],
  ['帮我翻模', true],
  ['create a floor from these points', false],
  ['create a floor plan from the drawing list', false],
  ['how many walls are in the drawing', false],
  ['新建图纸 A101 并放置模型视图', false],
  ['图纸里有多少门窗', false],
])('%s asks for a floor: %s', (say, asks) => {
  expect(asksForFloor(say, [{ name: 'lodge-a1.dxf' }])).toBe(asks);
});

test('a check’s categories give the pieces that it judges, each once', () => {
  const column = { id: 'C1', centre: [0, 0] as [number, number], width: 400, angle: 0 };
  const room = { id: 'R1', at: column.centre, name: 'Hall' };
  const floor = { walls: [], openings: [], columns: [column], grids: [], rooms: [room], doubts: [] };
  expect(piecesIn(floor, ['OST_Columns', 'OST_StructuralColumns', 'OST_Roofs'])).toEqual([column]);
});
