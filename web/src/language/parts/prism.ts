// Flat parts that are no rectangles: a right-angled triangle, a hexagon, or any outline through points.
import type { Outline } from './body.ts';
import type { Item } from './figures.ts';
import { figuresOf, says } from './figures.ts';
import type { Thing } from './sharing.ts';
import { derived, type Size, type Working } from './working.ts';

function add(work: Working, corners: number[][], source: Size['source'], thickness: Size): Outline {
  const value = corners.map((corner) => corner.map((part) => derived(part).value));
  work.add('create_prism', { outline: { value, source }, thickness });
  const [x = 0, y = 0] = [0, 1].map((axis) => {
    const along = value.map((corner) => corner[axis] ?? 0);
    return Math.max(...along) - Math.min(...along);
  });
  return { x, y, long: y > x ? 'y' : 'x', isRound: false, height: thickness.value };
}

/** Its right angle is at the south-west, by rule. */
export function triangle(work: Working, x: Size, y: Size, thickness: Size): Outline {
  const corners = [
    [0, 0],
    [x.value, 0],
    [0, y.value],
  ];
  return add(work, corners, 'rule', thickness);
}

/** `undefined` for a body that is neither a hexagon nor given by its points. */
export function polygon(work: Working, body: Thing, points: Item[]): Outline | undefined {
  if (points.length === 0 && !says(body.items, 'hexagonal')) return undefined;
  const flats = points.length > 0 ? undefined : (work.size(body, 'flats') ?? work.ask(body, 'flats'));
  const [bare, ...others] = figuresOf(body.items, undefined);
  if (bare && others.length === 0 && flats?.source !== 'answer') bare.role = 'thickness';
  const thickness = work.size(body, 'thickness', 'height', 'length', 'depth') ?? work.ask(body, 'thickness');
  work.takes(
    body,
    'hexagonal',
    'triangular',
    'corners',
    'corner',
    ...(flats ? ['upright' as const] : ['lying' as const]),
  );
  for (const item of points) item.isUsed = item.coordinates?.parts.length === 2;
  const corners = flats
    ? Array.from({ length: 6 }, (_, at) =>
        [Math.cos, Math.sin].map((of) => (of((at * Math.PI) / 3) * flats.value) / Math.sqrt(3)),
      )
    : points.map((item) => work.pointOf(item));
  return add(work, corners, flats?.source ?? 'words', thickness);
}
