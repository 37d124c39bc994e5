import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaOf, contains, convexHull, rimOf, turn } from './polygons.ts';

const point = fc.tuple(fc.nat(6), fc.nat(6));

test('no point lies outside the hull', () => {
  fc.assert(
    fc.property(fc.array(point, { minLength: 3 }), (points) => {
      const hull = convexHull(points);
      return hull.every((corner, index) =>
        points.every((each) => turn(corner, hull[(index + 1) % hull.length], each) >= 0),
      );
    }),
    { seed: 1 },
  );
});

test('the rim of any tiles holds those tiles and no others', () => {
  fc.assert(
    fc.property(fc.uniqueArray(point, { selector: String, size: 'max', maxLength: 40 }), point, (tiles, probe) => {
      const triangles = tiles.flatMap(([x, y]) => {
        const corner = (dx, dy) => [(x + dx) * 1000, (y + dy) * 1000];
        return [
          [corner(0, 0), corner(1, 0), corner(1, 1)],
          [corner(0, 0), corner(1, 1), corner(0, 1)],
        ];
      });
      expect(areaOf(triangles)).toBe(tiles.length * 1e6);
      expect(
        contains(
          rimOf(triangles),
          probe.map((at) => at * 1000 + 500),
        ),
      ).toBe(tiles.map(String).includes(String(probe)));
    }),
    { seed: 1 },
  );
});
