// Seeded plans whose walls and openings are known, drawn as different offices draw them.
import clipping, { type Polygon } from 'polygon-clipping';
import type { Drawn, PlanToTrace, Point } from '../traced.ts';
import { Band } from './band.ts';

export const CONVENTIONS = ['tianzheng', 'aia', 'revit', 'polylines', 'hatches', 'unbroken', 'unclean'] as const;
export type Convention = (typeof CONVENTIONS)[number];

export interface Hole {
  kind: 'single' | 'double' | 'plain' | 'window';
  /** From the hinge, opening to its left. */
  band: Band;
}

export const LAYERS = { walls: ['wall'], doors: ['door', 'both'], windows: ['window', 'both'], columns: ['column'] };

export const line = (layer: string, ...path: Point[]): Drawn => ({ type: 'LWPOLYLINE', layer, paths: [path] });
export const block = (layer: string, parts: Drawn[]): Drawn => ({ type: 'INSERT', layer, block: '*U1', parts });
export const faces = (wall: Band) => wall.faces().map(({ start, end }) => line('wall', start, end));

export function outline(band: Band): Point[] {
  const [half, { length }] = [band.thickness / 2, band];
  return [band.at(0, -half), band.at(length, -half), band.at(length, half), band.at(0, half), band.at(0, -half)];
}

export function arc(layer: string, [x, y]: Point, radius: number, from: number, sweep: number): Drawn {
  const steps = Math.ceil(Math.abs(sweep) / 0.131);
  const angles = Array.from({ length: steps + 1 }, (_, step) => from + (sweep * step) / steps);
  return line(layer, ...angles.map((angle): Point => [x + radius * Math.cos(angle), y + radius * Math.sin(angle)]));
}

export function randomFrom(seed: number): () => number {
  let state = Math.imul(seed + 1, 2654435761);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 1664525) + 1013904223;
    return (state >>> 0) / 2 ** 32;
  };
}

export function redrawn(entities: Drawn[], redraw: (path: Point[]) => Point[][]): Drawn[] {
  return entities.map((one) => ({
    ...one,
    paths: one.paths?.flatMap(redraw),
    parts: one.parts && redrawn(one.parts, redraw),
  }));
}

export function symbol({ kind, band }: Hole, layer: string, hingeAt = band.thickness / 2): Drawn[] {
  const { length, thickness, way } = band;
  const swing = (hinge: number, radius: number, turn: number) => [
    arc(layer, band.at(hinge, hingeAt), radius, Math.atan2(way[1], way[0]) + Math.PI / 2, (-turn * Math.PI) / 2),
    line(
      layer,
      ...outline(new Band(band.at(hinge + 20 * turn, hingeAt), band.at(hinge + 20 * turn, hingeAt + radius), 40)),
    ),
  ];
  if (kind === 'single') return swing(0, length, 1);
  if (kind === 'double') return [...swing(0, length / 2, 1), ...swing(length, length / 2, -1)];
  if (kind === 'plain')
    return [band.stretch(0, length * 0.55, 30, 15), band.stretch(length * 0.45, length, 30, -15)].map((panel) =>
      line(layer, ...outline(panel)),
    );
  return [line(layer, ...outline(band)), line(layer, ...outline(band.stretch(0, length, thickness / 4)))];
}

/** A rectangle, parted again and again into rooms. */
function layOut(random: () => number): { walls: Band[]; holes: Hole[] } {
  const pick = <Item>(...items: Item[]) => items[Math.floor(random() * items.length)] as Item;
  const between = (low: number, high: number) => 50 * Math.round((low + random() * (high - low)) / 50);
  const [wide, deep, outer] = [between(9000, 18000), between(7000, 12000), pick(200, 240, 300, 370, 490)];
  const inner = [pick(90, 100, 120), pick(150, 200, 240)];
  const corners = outline(new Band([0, deep / 2], [wide, deep / 2], deep));
  const walls = corners.slice(1).map((end, side) => new Band(corners[side] as Point, end, outer));
  function part(west: number, south: number, east: number, north: number): void {
    if (Math.max(east - west, north - south) < 5500) return;
    const isWide = east - west > north - south;
    const at = isWide ? between(west + 2200, east - 2200) : between(south + 2200, north - 2200);
    const thickness = pick(...inner);
    walls.push(isWide ? new Band([at, south], [at, north], thickness) : new Band([west, at], [east, at], thickness));
    part(west, south, isWide ? at : east, isWide ? north : at);
    part(isWide ? at : west, isWide ? south : at, east, north);
  }
  part(0, 0, wide, deep);

  const clear = Math.max(outer / 2 + 100, 300);
  const holes = walls.flatMap((wall, place) => {
    const joints = walls.flatMap(({ start, end }) => [start, end]).filter((end) => wall.holds(end));
    const stops = [0, wall.length, ...joints.map((joint) => wall.local(joint)[0])].sort((a, b) => a - b);
    return stops.slice(1).flatMap((to, bay) => {
      const kind = place < 4 ? pick('window', 'window', 'double') : pick('single', 'single', 'double', 'plain');
      const width = kind === 'single' ? pick(700, 800, 900) : pick(1200, 1500, 1800);
      const [first, last] = [(stops[bay] as number) + clear, to - clear - width];
      if (last < first) return [];
      const from = pick(first, last, first + random() * (last - first));
      const band = wall.stretch(Math.round(from), Math.round(from) + width);
      return { kind, band: pick(band, band.reversed()) } as Hole;
    });
  });
  return { walls, holes };
}

function draw(walls: Band[], holes: Hole[], convention: Convention, random: () => number): Drawn[] {
  const polygon = (band: Band): Polygon => [outline(band)];
  const columns = convention === 'tianzheng' ? walls.slice(0, 4).map((wall) => wall.stretch(-300, 300, 600)) : [];
  const cuts = convention === 'unbroken' ? [] : holes.map(({ band }) => band.stretch(0, band.length, 600));
  const rings = (bands: Band[]) =>
    clipping.difference(clipping.union([], ...bands.map(polygon)), ...[...cuts, ...columns].map(polygon)).flat();
  const bodies = (finish: number) =>
    walls.map((wall, place) => {
      const core = wall.stretch(0, wall.length, wall.thickness - 2 * finish);
      return place < 4 ? core.withCorners() : core;
    });
  const edges = (ring: Point[]) => ring.slice(1).map((end, place) => new Band(ring[place] as Point, end));
  const isJamb = ({ middle }: Band) => holes.some(({ band }) => band.holds(middle, 1));
  const asLines = (all: Point[][]) =>
    all
      .flatMap(edges)
      .filter((edge) => convention !== 'aia' || !isJamb(edge))
      .map(({ start, end }) => line('wall', start, end));
  const sloppy = (wall: Band) => wall.stretch(random() * 160 - 80, wall.length + random() * 160 - 80);

  const drawn =
    {
      revit: () => asLines([0, 13, 25].flatMap((finish) => rings(bodies(finish)))),
      polylines: () => rings(bodies(0)).map((ring) => line('wall', ...ring)),
      hatches: (): Drawn[] => [{ type: 'HATCH', layer: 'wall', fill: 'solid', paths: rings(bodies(0)) }],
      unclean: () => asLines(walls.flatMap((wall) => rings([sloppy(wall)]))),
    }[convention as string]?.() ?? asLines(rings(bodies(0)));
  const symbols = holes.flatMap((hole) => {
    const layer = convention === 'aia' ? 'both' : hole.kind === 'window' ? 'window' : 'door';
    const parts = symbol(hole, layer, convention === 'tianzheng' ? 0 : undefined);
    if (convention === 'revit') return block(layer, [block(layer, parts)]);
    const isLoose = convention === 'aia' || (convention !== 'tianzheng' && random() < 0.5);
    return isLoose ? parts : block(layer, parts);
  });
  return [...drawn, ...symbols, ...columns.map((column) => line('column', ...outline(column)))];
}

/** Turned, perhaps mirrored, far from the origin and in inches. `back` takes a traced point to the layout's own. */
export function generatedPlan(seed: number, convention: Convention) {
  const random = randomFrom(seed);
  const { walls, holes } = layOut(random);
  const [angle, flip] = [random() * 2 * Math.PI, random() < 0.5 ? 1 : -1];
  const frame = new Band([4e8, -3e7], [4e8 + 1e4 * Math.cos(angle), -3e7 + 1e4 * Math.sin(angle)]);
  const entities = redrawn(draw(walls, holes, convention, random), (path) => [
    path.map(([x, y]) => frame.at(x, y * flip).map((mm) => mm / 25.4) as Point),
  ]);
  const back = (point: Point): Point => [frame.local(point)[0], frame.local(point)[1] * flip];
  return { plan: { entities, mmPerUnit: 25.4, layers: LAYERS } satisfies PlanToTrace, walls, holes, back };
}
