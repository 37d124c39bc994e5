import { dxf, line, text } from '../../documents/drawings/dxf.fixture.ts';

export const ENGLISH = {
  walls: 'A-WALL',
  doors: 'A-DOOR',
  windows: 'A-GLAZ',
  columns: 'S-COLS',
  grids: 'S-GRID',
  rooms: 'A-AREA-IDEN',
};

/**
 * Two rooms in 200 walls, 8 by 5 m, with a 120 partition and a door in it, two windows to the south, and a gap to the
 * north that leaves the eastern room open. It is drawn twice, 30 m apart.
 */
export function lodge(layers = ENGLISH): Buffer {
  const plan = (east: number, title: string) => {
    const draw = (layer: string, ...points: number[]) =>
      points
        .slice(2)
        .flatMap((x, at) =>
          at % 2 ? [] : [line(layer, east + (points[at] ?? 0), points[at + 1] ?? 0, east + x, points[at + 3] ?? 0)],
        );
    const box = (layer: string, x: number, y: number, toX: number, toY: number) =>
      draw(layer, x, y, toX, y, toX, toY, x, toY, x, y);
    return [
      ...draw(
        layers.walls,
        1000,
        -100,
        -100,
        -100,
        -100,
        5100,
        5500,
        5100,
        5500,
        4900,
        4060,
        4900,
        4060,
        2900,
        3940,
        2900,
        3940,
        4900,
        100,
        4900,
        100,
        100,
        1000,
        100,
        1000,
        -100,
      ),
      ...draw(
        layers.walls,
        2200,
        -100,
        5000,
        -100,
        5000,
        100,
        4060,
        100,
        4060,
        2000,
        3940,
        2000,
        3940,
        100,
        2200,
        100,
        2200,
        -100,
      ),
      ...draw(
        layers.walls,
        6350,
        -100,
        8100,
        -100,
        8100,
        5100,
        6500,
        5100,
        6500,
        4900,
        7900,
        4900,
        7900,
        100,
        6350,
        100,
        6350,
        -100,
      ),
      ...draw(layers.doors, 3940, 2900, 3040, 2900),
      [0, 'ARC', 8, layers.doors, 10, east + 3940, 20, 2900, 40, 900, 50, 180, 51, 270],
      ...[-100, -30, 30, 100].flatMap((y) => [
        ...draw(layers.windows, 1000, y, 2200, y),
        ...draw(layers.windows, 5000, y, 6350, y),
      ]),
      ...box(layers.columns, 1700, 3600, 2300, 4000),
      ...box(layers.columns, 6800, 1000, 7200, 1400),
      ...[0, 8000].flatMap((x, at) => [
        ...draw(layers.grids, x, -1500, x, 6500),
        text('TAGS', east + x - 100, 6800, `${at + 21}`),
      ]),
      ...[0, 5000].flatMap((y, at) => [
        ...draw(layers.grids, -1500, y, 9500, y),
        text('TAGS', east - 2200, y - 150, 'PQ'.charAt(at)),
      ]),
      text(layers.rooms, east + 600, 1900, 'Boot'),
      text(layers.rooms, east + 600, 1500, 'room'),
      text(layers.rooms, east + 600, 1100, '18.4 m2'),
      text(layers.rooms, east + 5000, 3000, '值班室'),
      text('NOTES', east + 2000, -2500, title),
    ];
  };
  return dxf([...plan(0, 'Ground plan'), ...plan(30_000, 'Upper plan')], { header: [9, '$INSUNITS', 70, 1] });
}
