// Has Manifold work out a part's solid, and holds it against the part's description. It runs in a worker or under Node.
import type { Manifold, ManifoldToplevel } from 'manifold-3d';
import type { Mesh, PartSolid, Piece, Triple } from '../bridge/solid.ts';
import { constructionOf } from './construction.ts';
import { polygonOf } from './flat.ts';

/** How far a chord may lie from its arc, in mm: far less than the thinnest wall. */
const SAG = 0.1;
/** A circle has at least these. A perforated plate gets fewer, since the work grows with the square of its corners. */
const SIDES = { usual: 48, perforated: 20 };
const MANY_LOOPS = 40;
/** Shares of the volume. Revit's own figure for a curved solid may come from its triangles. */
const TOLERANCE = { construction: 1e-4, revit: 5e-3 };
const SIZE_TOLERANCE = 0.01;

export type SolidFault = 'open' | 'pieces' | 'differs';

export interface Examined {
  /** In mm³: Revit's own figure, or else Manifold's for the construction. */
  volume: number;
  describedVolume: number;
  size: Triple;
  fault?: SolidFault;
  /** Revit gave no triangles, so these are the description's. */
  isDrawnFromDescription: boolean;
  /** About the middle of the solid. */
  points: Float32Array;
  triangles: Uint32Array;
}

/** An open mesh may be only how Revit cut a sound solid into triangles. */
export const isUnsound = ({ fault }: Pick<Examined, 'fault'>): boolean => fault === 'pieces' || fault === 'differs';

/** Manifold's objects live in its own heap, so each is handed to this, to be freed. */
type Keep = <Kept extends { delete(): void }>(kept: Kept) => Kept;

export function examine(kernel: ManifoldToplevel, { part, made }: PartSolid): Examined {
  const kept: { delete(): void }[] = [];
  const keep: Keep = (one) => {
    kept.push(one);
    return one;
  };
  try {
    const described = measured(kernel, keep, constructionOf(part));
    const built = made.construction && measured(kernel, keep, made.construction);
    const meshed = made.mesh && ofMesh(kernel, keep, made.mesh);
    const solid = built?.solid ?? meshed ?? described.solid;
    const volume = built?.volume ?? made.volume ?? described.volume;
    const [size, wanted] = [sizeOf(solid), sizeOf(described.solid)];
    // A part that was given a quarter turn has its length and width exchanged.
    const sorted = ([x, y, z]: Triple): number[] => [Math.min(x, y), Math.max(x, y), z];
    const differs =
      Math.abs(volume / described.volume - 1) > TOLERANCE[built ? 'construction' : 'revit'] ||
      sorted(size).some((length, axis) => Math.abs(length / (sorted(wanted)[axis] ?? 0) - 1) > SIZE_TOLERANCE);
    const fault =
      made.mesh && !meshed ? 'open' : solid.decompose().map(keep).length !== 1 ? 'pieces' : differs && 'differs';
    const { min, max } = solid.boundingBox();
    const mesh = keep(solid.translate(min.map((low, axis) => -(low + (max[axis] ?? 0)) / 2) as Triple)).getMesh();
    return {
      volume,
      describedVolume: described.volume,
      // Revit's triangles need not reach the widest point of a curve.
      size: built || differs ? size : wanted,
      ...(fault && { fault }),
      isDrawnFromDescription: solid === described.solid,
      points: mesh.vertProperties.slice(),
      triangles: mesh.triVerts.slice(),
    };
  } finally {
    for (const one of kept) one.delete();
  }
}

function sizeOf(solid: Manifold): Triple {
  const { min, max } = solid.boundingBox();
  return [max[0] - min[0], max[1] - min[1], max[2] - min[2]];
}

/** Chords lose volume with the square of their angle, so two evaluations give what true arcs would have. */
function measured(kernel: ManifoldToplevel, keep: Keep, pieces: Piece[]): { solid: Manifold; volume: number } {
  const solid = evaluated(kernel, keep, pieces, 1);
  return { solid, volume: (4 * evaluated(kernel, keep, pieces, 2).volume() - solid.volume()) / 3 };
}

function evaluated(kernel: ManifoldToplevel, keep: Keep, pieces: Piece[], fineness: number): Manifold {
  const least = SIDES[pieces.flatMap(({ loops }) => loops).length > MANY_LOOPS ? 'perforated' : 'usual'];
  // Whole quarters, so that a circle has a corner on each axis and its size is exact.
  const inQuarter = (radius: number): number =>
    fineness * Math.ceil(Math.max(least, Math.PI * Math.sqrt(radius / (2 * SAG))) / 4);
  const sidesOf = (radius: number, angle: number): number =>
    inQuarter(radius) * Math.ceil(angle / (Math.PI / 2) - 1e-6);
  const [east = 0, north = 0, up = 0] = pieces[0]?.base ?? [];
  const solidOf = ({ base, height, loops }: Piece): Manifold => {
    const polygons = loops.map((loop) => polygonOf(loop, sidesOf));
    const reach = Math.max(...(polygons[0] ?? []).map(([radius]) => radius));
    const section = keep(new kernel.CrossSection(polygons));
    const whole = keep(height === null ? section.revolve(4 * inQuarter(reach)) : section.extrude(height));
    return keep(whole.translate([base[0] - east, base[1] - north, base[2] - up]));
  };
  // Cuts that follow one another are made at once, so that the top face is triangulated once and not for each.
  let solid = keep(kernel.Manifold.union([]));
  let cutters: Manifold[] = [];
  for (const [at, piece] of pieces.entries()) {
    if (piece.operation === 'difference') cutters.push(solidOf(piece));
    else solid = keep(solid[piece.operation === 'union' ? 'add' : 'intersect'](solidOf(piece)));
    if (cutters.length === 0 || pieces[at + 1]?.operation === 'difference') continue;
    solid = keep(solid.subtract(keep(kernel.Manifold.union(cutters))));
    cutters = [];
  }
  return solid;
}

/** Undefined unless the triangles close a solid. */
function ofMesh(kernel: ManifoldToplevel, keep: Keep, { points, triangles }: Mesh): Manifold | undefined {
  // Single precision would be too coarse at the model's distance from its origin.
  const vertProperties = Float32Array.from(points, (value, at) => value - (points[at % 3] ?? 0));
  try {
    const mesh = new kernel.Mesh({ numProp: 3, vertProperties, triVerts: Uint32Array.from(triangles) });
    const solid = keep(new kernel.Manifold(mesh.merge()));
    return solid.volume() > 0 ? solid : undefined;
  } catch {
    return undefined;
  }
}
