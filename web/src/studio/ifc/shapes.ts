// Where an element stands, how it looks in plan and what it measures, by the kind of thing it is.
import type { Outline } from '../../bridge/model.ts';
import { boundsOf } from '../../tracing/walls/band.ts';
import type { PlanPoint, Vector } from '../../words/measure.ts';
import type { BuildingElement } from '../building.ts';
import { mapOutline, placeOutline } from '../plan-shapes.ts';
import { along, extrusionOf, itemsOf, type Line, straightLine, unit } from './axes.ts';
import type { Measured } from './built-ins.ts';
import type { Entity } from './ifc-file.ts';
import { dot, extentAlong, minus, normalOf, type Piece, piecesOf, placementOf, volumeOf } from './meshes.ts';
import { cutAt, DETAIL, facingUp, inPlan, shadowOf, topEdges } from './outlines.ts';
import { areaOf, convexHull, type Loop, perimeterOf, simplify } from './polygons.ts';
import type { Source } from './source.ts';
import { tidy } from './units.ts';

/** Revit's usual cut plane, above the level. */
const CUT_HEIGHT = 1200;

export interface Shape extends Pick<BuildingElement, 'location' | 'box' | 'outline'> {
  measured: Measured;
}

/** An element's solids, and what every kind of shape starts from. */
export interface Body {
  source: Source;
  entity: Entity;
  pieces: Piece[];
  points: Vector[];
  hull: Loop;
  bottom: number;
  top: number;
  /** Of its level, if it has one. */
  elevation: number | undefined;
  place: (point: Vector) => Vector;
}

export type Shaper = (body: Body) => Shape;

export function bodyOf(source: Source, entity: Entity, ids: number[], elevation: number | undefined): Body | undefined {
  const pieces = piecesOf(source, ids);
  if (pieces.length === 0) return undefined;
  const points = pieces.flatMap((piece) => piece.points);
  const [bottom, top] = extentAlong(points, [0, 0, 1]);
  const hull = convexHull(points.map(inPlan));
  if (hull.length === 0) return undefined;
  return { source, entity, pieces, points, hull, bottom, top, elevation, place: placementOf(source, entity) };
}

export function shapeOf(body: Body, shaper: Shaper): Shape {
  const [west, south, east, north] = boundsOf(body.hull);
  const { outline, measured, location } = shaper(body);
  const volume = volumeOf(body.pieces);
  return {
    ...(location && { location }),
    box: { min: tidyPoint([west, south, body.bottom]), max: tidyPoint([east, north, body.top]) },
    outline: mapOutline(outline ?? { loops: [simplify(body.hull)], lines: [] }, (point) => point),
    measured: {
      height: toTenth(body.top - body.bottom),
      base: aboveLevel(body, body.bottom),
      volume: volume && volume / 1e9,
      ...measured,
    },
  };
}

/** Meshes are in single precision, so finer figures from them are noise. */
export function toTenth(length: number): number {
  return Math.round(length * 10) / 10;
}

export function aboveLevel({ elevation }: Body, height: number): number | undefined {
  return elevation === undefined ? undefined : toTenth(height - elevation);
}

export function tidyPoint([x, y, z]: Vector): Vector {
  return [tidy(x), tidy(y), tidy(z)];
}

function filled(loops: Loop[] | undefined, lines: PlanPoint[][] = []): Outline | undefined {
  return loops?.length ? { loops, lines } : undefined;
}

/** The direction of the element's own x axis in plan, in degrees. */
export function rotationOf({ place }: Body): number {
  const [x, y] = minus(place([1, 0, 0]), place([0, 0, 0]));
  return tidy((Math.atan2(y, x) * 180) / Math.PI, 'angle');
}

/** The bounds of some points as an element turned by `rotation` sees them. */
export function boundsTurned(points: PlanPoint[], rotation: number): { min: PlanPoint; max: PlanPoint } {
  const [west, south, east, north] = boundsOf(
    placeOutline({ loops: [points], lines: [] }, [0, 0], -rotation).loops.flat(),
  );
  return { min: [west, south], max: [east, north] };
}

export function turned(point: PlanPoint, rotation: number): PlanPoint {
  return placeOutline({ loops: [[point]], lines: [] }, [0, 0], rotation).loops.flat()[0] as PlanPoint;
}

function standing(body: Body): Shape['location'] {
  const rotation = rotationOf(body);
  const { min, max } = boundsTurned(body.hull, rotation);
  const middle = turned([(min[0] + max[0]) / 2, (min[1] + max[1]) / 2], rotation);
  return { point: [...middle, toTenth(body.bottom)], rotation };
}

function cutThrough({ source, pieces, bottom, top, elevation }: Body): Outline | undefined {
  // The fraction keeps the plane off sills and joints, which lie at round heights.
  const usual = (elevation ?? bottom) + CUT_HEIGHT + 0.37;
  return filled(cutAt(source.file.api, pieces, usual > bottom && usual < top ? usual : (bottom + top) / 2 + 0.37));
}

function lengthOf([start, end]: Line): number {
  return Math.hypot(...minus(end, start));
}

function lineLocation([start, end]: Line): Shape['location'] {
  return lengthOf([start, end]) > 0 ? { start: tidyPoint(start), end: tidyPoint(end) } : undefined;
}

/** The line through the middle of the body along one of its own axes. */
function middleLine({ points, place }: Body, lengthwise: (sizes: number[]) => number): Line {
  const ownAxes: Vector[] = [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  const spans = ownAxes.map((axis) => {
    const direction = unit(minus(place(axis), place([0, 0, 0])));
    const [low, high] = extentAlong(points, direction);
    return { direction, middle: (low + high) / 2, size: toTenth(high - low) };
  });
  const centre = spans.reduce((point: Vector, { direction, middle }) => along(point, direction, middle), [0, 0, 0]);
  const { direction, size } = spans[lengthwise(spans.map((span) => span.size))] as (typeof spans)[number];
  return [along(centre, direction, -size / 2), along(centre, direction, size / 2)];
}

const wall: Shaper = (body) => {
  const [curve] = itemsOf(body.entity, 'Axis');
  const outline = cutThrough(body);
  const axis = curve
    ? (straightLine(curve)?.map(body.place) as Line | undefined)
    : middleLine(body, ([x = 0, y = 0]) => (x >= y ? 0 : 1));
  if (!axis) return { outline, measured: {} };

  // Revit's location line is the wall's centre, where other programs often give one face.
  const direction = unit(minus(axis[1], axis[0]));
  const across: Vector = [-direction[1], direction[0], 0];
  const [near, far] = extentAlong(body.points, across);
  const centred = axis.map(([x, y]): Vector => {
    const point: Vector = [x, y, body.elevation ?? toTenth(body.bottom)];
    return along(point, across, toTenth((near + far) / 2 - dot(point, across)));
  }) as Line;
  const volume = volumeOf(body.pieces);
  const width = toTenth(far - near);
  return {
    outline,
    location: lineLocation(centred),
    measured: { length: lengthOf(centred), width, area: volume && volume / width / 1e6 },
  };
};

/** Revit extrudes a duct that is wider than long across its run, so its connectors are the surer guide. */
function betweenPorts({ source, entity, points: corners }: Body): Line | undefined {
  const ids = source.relations.ports.get(entity.id) ?? source.relations.nested.get(entity.id) ?? [];
  const ports = ids.flatMap((id) => source.file.get(id) ?? []).filter(({ kind }) => kind === 'IfcDistributionPort');
  const points = ports.map((port) => placementOf(source, port)([0, 0, 0]));
  if (!points[0]) return undefined;
  // Any further connectors are branches along the way.
  const farthest = (from: Vector): Vector =>
    points.reduce((best, point) => (lengthOf([from, point]) > lengthOf([from, best]) ? point : best));
  const end = farthest(points[0]);
  const line: Line = [farthest(end), end];
  const [low, high] = extentAlong(corners, unit(minus(end, line[0])));
  // Exporters leave out the connector at an open end, and then the others do not span the run.
  return lengthOf(line) > 0 && lengthOf(line) > (high - low) * 0.99 ? line : undefined;
}

const run: Shaper = (body) => {
  const [curve] = itemsOf(body.entity, 'Axis');
  const extrusion = extrusionOf(body.entity);
  const diameter = extrusion?.radius && 2 * extrusion.radius * body.source.scales.length;
  const drawn = straightLine(curve) ?? extrusion?.line;
  const line =
    betweenPorts(body) ??
    (drawn?.map(body.place) as Line | undefined) ??
    middleLine(body, (sizes) => sizes.indexOf(Math.max(...sizes)));
  const isBent = !drawn && curve !== undefined && curve.kind !== 'IfcMappedItem';
  if (isBent) return { outline: filled(shadowOf(body.pieces, DETAIL.fine)), measured: {} };
  return { location: lineLocation(line), measured: { length: lengthOf(line), diameter } };
};

const column: Shaper = (body) => {
  const slanted = extrusionOf(body.entity)?.line.map(body.place) as Line | undefined;
  const length = Math.max(toTenth(body.top - body.bottom), slanted ? lengthOf(slanted) : 0);
  return { location: standing(body), outline: cutThrough(body), measured: { length } };
};

const plate: Shaper = (body) => {
  const shadow = shadowOf(body.pieces, DETAIL.fine);
  const measured: Measured = { base: aboveLevel(body, body.top) };
  if (!shadow) return { measured };
  const normals = body.pieces.flatMap(facingUp).map(normalOf);
  const surface = normals.reduce((sum, normal) => sum + Math.hypot(...normal), 0);
  const slope = surface / normals.reduce((sum, normal) => sum + normal[2], 0);
  const volume = volumeOf(body.pieces);
  measured.area = (areaOf(shadow) * slope) / 1e6;
  measured.width = volume && toTenth(volume / (measured.area * 1e6));
  if (slope < 1.001) measured.perimeter = perimeterOf(shadow);
  return { outline: filled(shadow), measured };
};

const room: Shaper = (body) => {
  const shadow = shadowOf(body.pieces, DETAIL.fine);
  const measured = shadow ? { area: areaOf(shadow) / 1e6, perimeter: perimeterOf(shadow) } : {};
  return { location: standing(body), outline: filled(shadow), measured };
};

const detailed: Shaper = (body) => ({
  location: standing(body),
  outline: filled(shadowOf(body.pieces, DETAIL.coarse) ?? [simplify(body.hull)], topEdges(body.pieces)),
  measured: {},
});

const shadowed: Shaper = (body) => ({
  location: standing(body),
  outline: filled(shadowOf(body.pieces, DETAIL.coarse)),
  measured: {},
});

const plain: Shaper = (body) => ({ location: standing(body), measured: {} });

const SHAPERS: Record<string, Shaper> = {
  OST_Walls: wall,
  OST_Floors: plate,
  OST_Roofs: plate,
  OST_Ceilings: plate,
  OST_Rooms: room,
  OST_StructuralColumns: column,
  OST_StructuralFraming: run,
  OST_PipeCurves: run,
  OST_DuctCurves: run,
  OST_Furniture: detailed,
  OST_PlumbingFixtures: detailed,
  OST_Stairs: detailed,
  OST_Ramps: shadowed,
  OST_StairsRailing: shadowed,
  OST_StructuralFoundation: shadowed,
  OST_GenericModel: shadowed,
};

export function shaperFor(category: string): Shaper {
  return SHAPERS[category] ?? plain;
}
