// A part before anything is cut from it.
import type { Loop, Pair, Triple, Workpiece } from '../bridge/solid.ts';
import { circle } from './cut.ts';
import { distance, edgesOf, ROUNDING, rectangle, sideOf, simplified, tidy, touchesItself } from './flat.ts';
import { figure, Impossible } from './refusal.ts';
import { requireSizes, requireWithinOutline } from './seating.ts';
import { heightOf } from './workpiece.ts';

/** The signs of x and y of a compass point such as `northEast`. */
export function signsOf(side = ''): Pair {
  return [
    Number(/east/i.test(side)) - Number(/west/i.test(side)),
    Number(/^north/.test(side)) - Number(/^south/.test(side)),
  ];
}

export function cornered(length: number, width: number, size: number, isRounded: boolean, corners?: string): Loop {
  const [east, north] = signsOf(corners);
  const needs: Pair[] = [
    [width, north ? size : 2 * size],
    [length, east ? size : 2 * size],
  ];
  for (const [side, need] of needs) {
    const blanks = { size: `${isRounded ? 'R' : 'C'}${figure(size)}`, need, side };
    if (need > side + ROUNDING)
      throw new Impossible('Corners of {size} need {need} mm of a side that is {side} mm long.', blanks);
  }
  return sound(rectangle(length, width, (x, y) => (x * east >= 0 && y * north >= 0 ? size : 0), isRounded));
}

export function plate(
  length: number,
  width: number,
  thickness: number,
  radius = 0,
  chamfer = 0,
  corners?: string,
): Workpiece {
  if (radius > 0 && chamfer > 0) throw new Impossible('A corner is either rounded or chamfered, not both.');
  requireSizes(length, width, thickness);
  return slab('plate', cornered(length, width, Math.max(radius, chamfer), radius > 0, corners), thickness);
}

export function prism(corners: Pair[], thickness: number): Workpiece {
  requireSizes(thickness);
  const outline = closed(corners);
  const centred = (point: Pair, axis: 0 | 1): number => {
    const all = outline.map((one) => one[axis]);
    return tidy(point[axis] - (Math.min(...all) + Math.max(...all)) / 2);
  };
  return slab(
    'prism',
    outline.map((point) => [centred(point, 0), centred(point, 1), 0]),
    thickness,
  );
}

export function cylinder(diameter: number, height: number, bore = 0, wall = 0, topDiameter = diameter): Workpiece {
  if (bore > 0 && wall > 0) throw new Impossible('A tube has either a bore or a wall thickness, not both.');
  requireSizes(diameter, height);
  const [foot, top] = [diameter / 2, topDiameter / 2];
  if (wall > 0 && wall >= Math.min(foot, top))
    throw new Impossible('A wall of {wall} mm leaves no bore in Ø{diameter}.', {
      wall,
      diameter: 2 * Math.min(foot, top),
    });
  const inside = (outer: number): number => requireBore(wall > 0 ? tidy(outer - wall) : bore / 2, outer);
  return round(
    sound(
      simplified([
        [inside(foot), 0],
        [foot, 0],
        [top, height],
        [inside(top), height],
      ]),
    ),
  );
}

export function revolved(points: Pair[]): Workpiece {
  if (points.flat().some((figure) => figure < 0))
    throw new Impossible("A profile's radii and heights cannot be negative.");
  const profile = closed(points);
  const onAxis = edgesOf(profile).filter(([from, to]) => from[0] === 0 && to[0] === 0).length;
  if (onAxis > 1 || profile.filter(([radius]) => radius === 0).length !== 2 * onAxis)
    throw new Impossible('A profile may meet the axis only along one of its edges.');
  requireSizes(...profile.map(([radius]) => 2 * radius || null));
  return round(profile);
}

export function withBoss(part: Workpiece, diameter: number, height: number, topDiameter = diameter): Workpiece {
  if (part.cuts.length > 0)
    throw new Impossible('A boss cannot be added once the part is cut.', {}, 'Add it before the holes and cuts.');
  requireSizes(diameter, height);
  const [{ profile }, z] = [part, heightOf(part)];
  const at = edgesOf(profile).findIndex(([from, to]) => from[1] === z && to[1] === z);
  if (at < 0 || profile.filter((point) => point[1] === z).length !== 2)
    throw new Impossible('The part has no one flat top for a boss to stand on.');
  const [foot, top] = [diameter / 2, topDiameter / 2];
  const bore = requireBore(profile[(at + 1) % profile.length]?.[0] ?? 0, Math.min(foot, top));
  requireWithinOutline(part, { ...circle('boss', 2 * Math.max(foot, top)), x: 0, y: 0 });
  const taller = profile.toSpliced(at + 1, 0, [foot, z], [top, tidy(z + height)], [bore, tidy(z + height)]);
  return { ...part, profile: sound(simplified(taller)) };
}

function requireBore(inner: number, outer: number): number {
  if (inner === 0 || inner < outer) return inner;
  throw new Impossible('A bore of Ø{bore} does not fit in Ø{diameter}.', { bore: 2 * inner, diameter: 2 * outer });
}

function round(profile: Pair[]): Workpiece {
  return { kind: 'round', outline: null, profile, cuts: [] };
}

function slab(kind: Workpiece['kind'], outline: Loop, thickness: number): Workpiece {
  const reach = Math.ceil(2 * Math.max(...outline.map(([x, y]) => Math.sqrt(x * x + y * y)))) + 1;
  return {
    kind,
    outline,
    profile: [
      [0, 0],
      [reach, 0],
      [reach, thickness],
      [0, thickness],
    ],
    cuts: [],
  };
}

function closed(points: Pair[]): Pair[] {
  const loop = simplified(points);
  const area = edgesOf(loop).reduce((sum, edge) => sum + sideOf([0, 0], ...edge), 0);
  if (loop.length < 3 || Math.abs(area) < ROUNDING || touchesItself(loop))
    throw new Impossible(
      'The outline crosses itself or encloses nothing.',
      {},
      'Give at least three corners, in order.',
    );
  return sound(area > 0 ? loop : loop.toReversed());
}

function sound<Corner extends Pair | Triple>(loop: Corner[]): Corner[] {
  requireSizes(...edgesOf(loop).map((edge) => distance(...edge)));
  return loop;
}
