import { expect, test } from 'vitest';
import { drawingOf } from '../../ui/plan/drawing.ts';
import { figureAt, snapped } from './pointing.ts';

const shape = (id, category, loops, lines = []) => ({ id, name: id, category, level: null, loops, lines });
// biome-ignore format: four corners read best on one line
const box = (west, south, east, north) => [[west, south], [east, south], [east, north], [west, north]];

// biome-ignore format: a shape a line
const drawing = drawingOf([
  shape('door', 'OST_Doors', [box(1000, -100, 1900, 100)]),
  shape('wall', 'OST_Walls', [box(0, -100, 6000, 100)]),
  shape('room', 'OST_Rooms', [box(0, 100, 6000, 5000), box(4000, 3000, 5000, 4000)]),
  shape('floor', 'OST_Floors', [box(0, 0, 6000, 5000)]),
  shape('A', 'OST_Grids', [], [[[-1000, 2010], [7000, 2010]]]),
  shape('1', 'OST_Grids', [], [[[3010, -1000], [3010, 6000]]]),
]);

test.each([
  ['a door before its wall', [1500, 0], 'door'],
  ['a wall that is only just missed, before the room', [500, 130], 'wall'],
  ['a grid line', [500, 2030], 'A'],
  ['a room before its floor', [500, 1000], 'room'],
  ['the floor through a hole in the room', [4500, 3500], 'floor'],
  ['nothing outside', [9000, 9000], undefined],
])('a click finds %s', (_, point, id) => {
  expect(figureAt(drawing, point, 50)?.id).toBe(id);
});

test.each([
  ['a crossing of grids', [3060, 1950], 'mm', undefined, [3010, 2010]],
  ['a wall’s corner', [5960, 130], 'mm', undefined, [6000, 100]],
  ['a round number', [1234, 1071], 'mm', undefined, [1250, 1050]],
  ['a whole inch', [1020, 1020], 'ft', undefined, [1016, 1016]],
  ['the line of the last point', [1234, 1071], 'mm', [1201, 4000], [1201, 1050]],
])('a pick snaps to %s', (_, point, unit, last, expected) => {
  expect(snapped(drawing, point, 100, unit, last)).toEqual(expected.map((part) => expect.closeTo(part)));
});
