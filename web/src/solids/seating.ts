// Where a cut sits in a part, and whether it can. Cuts that go through never meet, so no two of them sever it.
import type { Pair, Triple, Workpiece } from '../bridge/solid.ts';
import {
  type Cutter,
  clearance,
  distanceTo,
  gapBetween,
  isOnAxis,
  isOpen,
  labelOf,
  marginIn,
  mouthOf,
  type Placed,
} from './cut.ts';
import { crossings, edgesOf, isThin, LEAST, polygonOf, ROUNDING, tidy } from './flat.ts';
import { Impossible } from './refusal.ts';
import { halfOf, heightOf, sizeOf } from './workpiece.ts';

export const MOST_CUTS = 500;

export function withCut(part: Workpiece, cut: Cutter, places: Pair[]): Workpiece {
  requireSizes(cut.length, cut.width, cut.depth);
  const made = part.cuts.flatMap((old) => old.at.map(([x, y]): Placed => ({ ...old, x, y })));
  const at = places.map(([x, y]): Triple => {
    if (made.length === MOST_CUTS) throw new Impossible('A part can have at most 500 holes and cuts.');
    const one = { ...cut, x: tidy(x), y: tidy(y) };
    const top = isOpen(cut) ? topOfOpen(part, one) : topOfEnclosed(part, one);
    for (const other of made) requireApart(one, other);
    made.push(one);
    return [one.x, one.y, top];
  });
  return { ...part, cuts: [...part.cuts, { ...cut, at }] };
}

export function requireSizes(...sizes: (number | null)[]): void {
  const size = sizes.find((one) => one !== null && isThin(one));
  if (typeof size === 'number')
    throw new Impossible('The part would have an edge or a wall of {size} mm, and Revit needs at least 0.8 mm.', {
      size,
    });
}

export function requireWithinOutline(part: Workpiece, cut: Placed): void {
  if (!part.outline) return;
  const polygon = polygonOf(part.outline);
  const gap = clearance(polygon, cut);
  if (gap >= 0 && crossings(polygon, cut.x).filter((y) => y > cut.y).length % 2 === 0) throw misses(part, cut);
  requireClear(part, cut, gap);
}

const misses = (part: Workpiece, cut: Placed): Error =>
  new Impossible('The {Cut} misses the {size} mm part.', { Cut: labelOf(cut), size: sizeOf(part) });

const severs = (part: Workpiece, cut: Placed): Error =>
  new Impossible('The {Cut} cuts right across the {size} mm part.', { Cut: labelOf(cut), size: sizeOf(part) });

const meetsBoss = (cut: Placed, radius: number): Error =>
  new Impossible('The {Cut} runs into the Ø{diameter} step.', { Cut: labelOf(cut), diameter: 2 * radius });

const thinWall = (cut: Placed, gap: number): Error =>
  new Impossible('The {Cut} leaves a wall of {gap} mm, and Revit needs at least 0.8 mm.', { Cut: labelOf(cut), gap });

function requireClear(part: Workpiece, cut: Placed, gap: number): void {
  if (!isThin(gap)) return;
  if (gap >= -ROUNDING) throw thinWall(cut, gap);
  const blanks = { Cut: labelOf(cut), size: sizeOf(part), by: -gap };
  throw new Impossible('The {Cut} breaks through an edge of the {size} mm part by {by} mm.', blanks);
}

function requireFloor(cut: Placed, thickness: number): void {
  if (cut.depth === null || !isThin(thickness - cut.depth)) return;
  const blanks = { Cut: labelOf(cut), depth: cut.depth, thickness };
  throw new Impossible('The {Cut} is {depth} mm deep, and the part is only {thickness} mm thick there.', blanks);
}

function topOfEnclosed(part: Workpiece, cut: Placed): number {
  const [top, mouth] = [topAt(part, cut), mouthOf(cut)];
  if (mouth !== cut && topAt(part, mouth) !== top) throw meetsBoss(mouth, cut.length / 2);
  return top;
}

function topAt(part: Workpiece, cut: Placed): number {
  requireWithinOutline(part, cut);
  const { x, y, length, width, radius, depth } = cut;
  const far = Math.hypot(Math.abs(x) + length / 2 - radius, Math.abs(y) + width / 2 - radius) + radius;
  // A hole on the axis may widen a bore, so only its rim must be in the part.
  const near = isOnAxis(cut) ? far : Math.max(0, distanceTo(cut, 0, 0));
  const [top, bottom = 0, ...lower] = crossings(part.profile, (near + far) / 2);
  if (top === undefined && near > halfOf(part, 0) && !isOnAxis(cut)) throw misses(part, cut);
  if (!part.outline) requireClear(part, cut, halfOf(part, 0) - far);
  if (top === undefined) throw misses(part, cut);
  const under = edgesOf(part.profile)
    .filter(([from, to]) => from[1] === to[1] && from[1] < top)
    .filter(([from, to]) => Math.min(from[0], to[0]) < far && Math.max(from[0], to[0]) > near);
  requireFloor(cut, top - Math.max(bottom, ...under.map(([from]) => from[1])));
  for (const [inner, outer, foot] of sidesOf(part, depth === null ? -Infinity : top - depth)) {
    const gap = Math.max(inner - far, near - outer);
    if (foot >= top && (isThin(gap) || (isOnAxis(cut) && outer < near))) throw meetsBoss(cut, outer);
    requireClear(part, cut, gap);
  }
  const hangsInside = lower.length > 0 || part.profile.some((point) => point[0] < near && point[1] < bottom);
  if (isOnAxis(cut) && depth === null && hangsInside) throw severs(part, cut);
  return top;
}

/** The radii between which each wall or slope runs above a floor, and the height at which it starts. */
function sidesOf({ profile }: Workpiece, floor: number): Triple[] {
  return edgesOf(profile).flatMap(([from, to]): Triple[] => {
    const [low, high] = from[1] < to[1] ? [from, to] : [to, from];
    if (low[1] === high[1] || low[0] + high[0] === 0 || high[1] < floor) return [];
    const foot = low[0] + ((high[0] - low[0]) * Math.max(0, floor - low[1])) / (high[1] - low[1]);
    return [[Math.min(foot, high[0]), Math.max(foot, high[0]), low[1]]];
  });
}

function topOfOpen(part: Workpiece, cut: Placed): number {
  const [{ outline, profile }, { x, y, length, width }] = [part, cut];
  const radii = (isAt: (z: number) => boolean): number[] => profile.flatMap(([radius, z]) => (isAt(z) ? [radius] : []));
  const top = outline ? (crossings(profile, Math.max(...radii(() => true)) - LEAST)[0] ?? 0) : heightOf(part);
  const onTop = radii((z) => z === top);
  const grown = { ...cut, length: length + ROUNDING, width: width + ROUNDING };
  if (outline ? clearance(polygonOf(outline), grown) > 0 : distanceTo(cut, 0, 0) >= Math.max(...onTop))
    throw misses(part, cut);
  const spans = [isThin(2 * halfOf(part, 0) - length), isThin(2 * halfOf(part, 1) - width)];
  if (cut.depth === null && spans.includes(true)) throw severs(part, cut);
  for (const margin of [halfOf(part, 0) - Math.abs(x) - length / 2, halfOf(part, 1) - Math.abs(y) - width / 2]) {
    if (Math.abs(margin) > ROUNDING) requireClear(part, cut, margin);
  }
  if (!spans.includes(false)) throw severs(part, cut);
  if (!outline) requireClear(part, cut, Math.max(...onTop) - Math.abs(x + y) - Math.min(length, width) / 2);
  const boss = heightOf(part) > top ? Math.max(...radii((z) => z > top), Math.min(...onTop)) : 0;
  if (boss > 0 && isThin(distanceTo(cut, 0, 0) - boss)) throw meetsBoss(cut, boss);
  const undersides = edgesOf(profile).flatMap(([from, to]) => (to[0] > from[0] ? [Math.min(from[1], to[1])] : []));
  requireFloor(cut, top - Math.max(...undersides.filter((z) => z < top)));
  return top;
}

function requireApart(cut: Placed, other: Placed): void {
  const gap = gapBetween(mouthOf(cut), mouthOf(other));
  if (!isThin(gap) || goesOnBelow(cut, other) || goesOnBelow(other, cut)) return;
  if (gap >= -ROUNDING) throw thinWall(mouthOf(cut), gap);
  const isHidden = marginIn(other, cut) > -ROUNDING || marginIn(cut, other) > -ROUNDING;
  if (!isHidden && [cut, other].some((one) => isOpen(one) && one.depth !== null)) return;
  throw new Impossible('The {Cut} overlaps the {Other}.', {
    Cut: labelOf(mouthOf(cut)),
    Other: labelOf(mouthOf(other)),
  });
}

function goesOnBelow(inner: Placed, outer: Placed): boolean {
  const mouth = mouthOf(inner);
  return outer.depth !== null && !isThin(marginIn(outer, mouth)) && !isThin((mouth.depth ?? Infinity) - outer.depth);
}
