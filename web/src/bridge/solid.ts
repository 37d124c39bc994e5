// A part as it was described and as it came out, in mm. It is read late, from a change's `solid`.
import { z } from 'zod';

const Pair = z.tuple([z.number(), z.number()]);
const Triple = z.tuple([z.number(), z.number(), z.number()]);
export type Pair = z.infer<typeof Pair>;
export type Triple = z.infer<typeof Triple>;

/** Corners, each x, y and a bulge: the tangent of a quarter of the angle through which the next edge turns. */
const Loop = z.array(Triple);
export type Loop = z.infer<typeof Loop>;

/** A rectangle with rounded corners, cut down from the top at each of its places. With no depth it goes through. */
const Cut = z.object({
  kind: z.string(),
  length: z.number(),
  width: z.number(),
  radius: z.number(),
  depth: z.number().nullable(),
  /** Each centre's x and y, and the height of the face that it is cut from. */
  at: z.array(Triple),
  /** Its diameter and depth. */
  counterbore: Pair.nullable(),
  /** Its diameter. The angle is 90°. */
  countersink: z.number().nullable(),
  thread: z.string().nullable(),
});
export type Cut = z.infer<typeof Cut>;

/** What the profile of radii and heights sweeps out, within the outline, less the cuts; from the middle of its underside. */
const Workpiece = z.object({
  kind: z.enum(['plate', 'prism', 'round']),
  outline: Loop.nullable(),
  profile: z.array(Pair),
  cuts: z.array(Cut),
});
export type Workpiece = z.infer<typeof Workpiece>;

/** Loops in plan about a base, extruded up from it. With no height they are radii and heights, revolved about it. */
const Piece = z.object({
  operation: z.enum(['union', 'difference', 'intersect']),
  base: Triple,
  height: z.number().nullable(),
  loops: z.array(Loop),
});
export type Piece = z.infer<typeof Piece>;

const Mesh = z.object({ points: z.array(z.number()), triangles: z.array(z.int()) });
export type Mesh = z.infer<typeof Mesh>;

export const PartSolid = z.object({
  part: Workpiece,
  /** In the model's coordinates. The stand-in gives the construction; Revit its volume and, unless too fine, its mesh. */
  made: z.object({ construction: z.array(Piece).nullable(), mesh: Mesh.nullable(), volume: z.number().nullable() }),
});
export type PartSolid = z.infer<typeof PartSolid>;
