// What each tool of the set `parts` does to a part's description. It gives undefined while a size is still unknown.
import { z } from 'zod';
import type { Pair, Workpiece } from '../bridge/solid.ts';
import { cornered, cylinder, plate, prism, revolved, signsOf, withBoss } from './blanks.ts';
import { type Cutter, circle, cutter, mouthOf } from './cut.ts';
import { tidy } from './flat.ts';
import { Impossible, nounOf } from './refusal.ts';
import { MOST_CUTS, requireSizes, withCut } from './seating.ts';
import { halfOf, sizeOf } from './workpiece.ts';

const size = z.number().transform(tidy);
const maybe = size.nullish().transform((given) => given ?? undefined);
const text = z
  .string()
  .nullish()
  .transform((given) => given ?? undefined);
const point = z.tuple([size, size]);
const count = z.int().min(1).max(MOST_CUTS);
/** Until it is known, the part is so thick that no cut is too deep. */
const height = maybe.transform((given) => given ?? 1e6);

const Drill = z.object({
  diameter: size,
  depth: maybe,
  counterboreDiameter: maybe,
  counterboreDepth: maybe,
  countersinkDiameter: maybe,
  thread: text,
});

type Step = (given: unknown, part: Workpiece | undefined) => Workpiece | undefined;

function first<Shape extends z.ZodRawShape>(
  shape: Shape,
  make: (given: z.output<z.ZodObject<Shape>>) => Workpiece,
): Step {
  return (given) => {
    const { data } = z.object(shape).safeParse(given);
    return data && make(data);
  };
}

function later<Shape extends z.ZodRawShape>(
  shape: Shape,
  make: (part: Workpiece, given: z.output<z.ZodObject<Shape>>) => Workpiece,
): Step {
  return (given, part) => {
    const { data } = z.object(shape).safeParse(given);
    return part && data && make(part, data);
  };
}

function drilling<Shape extends z.ZodRawShape>(
  shape: Shape,
  place: (part: Workpiece, given: z.output<z.ZodObject<Shape>>) => Pair[],
): Step {
  return (given, part) => {
    const { data: drill } = Drill.safeParse(given);
    const hole = drill && holeOf(drill);
    return hole && later(shape, (whole, data) => withCut(whole, hole, place(whole, data)))(given, part);
  };
}

export const FIRST_STEPS: Record<string, Step> = {
  create_plate: first(
    { length: size, width: size, thickness: height, cornerRadius: maybe, chamfer: maybe, corners: text },
    (given) => plate(given.length, given.width, given.thickness, given.cornerRadius, given.chamfer, given.corners),
  ),
  create_prism: first({ outline: z.array(point), thickness: height }, ({ outline, thickness }) =>
    prism(outline, thickness),
  ),
  create_cylinder: first({ diameter: size, height, bore: maybe, wall: maybe, topDiameter: maybe }, (given) =>
    cylinder(given.diameter, given.height, given.bore, given.wall, given.topDiameter),
  ),
  create_revolved: first({ profile: z.array(point) }, ({ profile }) => revolved(profile)),
};

export const LATER_STEPS: Record<string, Step> = {
  add_boss: later({ diameter: size, height, topDiameter: maybe }, (part, given) =>
    withBoss(part, given.diameter, given.height, given.topDiameter),
  ),
  drill_holes: drilling({ at: z.array(point), from: text }, (part, { at, from }) =>
    at.map((one) => placeFrom(part, one, from)),
  ),
  drill_corner_holes: drilling({ inset: size, insetY: maybe }, (part, { inset, insetY = inset }) => {
    requirePlate(part);
    const [x, y] = [halfOf(part, 0) - inset, halfOf(part, 1) - insetY];
    if (x > 0 && y > 0) return grid([-x, x], [-y, y]);
    const blanks = { inset: x > 0 ? insetY : inset, size: sizeOf(part) };
    throw new Impossible('Holes {inset} mm from the edges meet or cross on the {size} mm part.', blanks);
  }),
  drill_hole_grid: drilling(
    { countX: count, countY: count, pitchX: maybe, pitchY: maybe, fromWest: maybe, fromSouth: maybe },
    (part, given) =>
      grid(
        row(given.countX, halfOf(part, 0), given.pitchX, given.fromWest),
        row(given.countY, halfOf(part, 1), given.pitchY, given.fromSouth),
      ),
  ),
  drill_bolt_circle: drilling({ count, circle: size, startAngle: z.number().nullish() }, (_, given) =>
    Array.from({ length: given.count }, (_, at) => {
      const angle = 2 * Math.PI * ((given.startAngle ?? 0) / 360 + at / given.count);
      return [(given.circle / 2) * Math.cos(angle), (given.circle / 2) * Math.sin(angle)];
    }),
  ),
  cut_pocket: later(
    { length: size, width: size, depth: maybe, cornerRadius: maybe, at: point.nullish(), from: text },
    (part, { length, width, depth, cornerRadius = 0, at, from }) => {
      cornered(length, width, cornerRadius, true);
      return withCut(part, cutter('pocket', length, width, cornerRadius, depth), [placeFrom(part, at ?? [0, 0], from)]);
    },
  ),
  cut_slot: later(
    { length: size, width: size, along: z.string(), depth: maybe, at: point.nullish(), from: text },
    (part, { length, width, along, depth, at, from }) => {
      if (length <= width)
        throw new Impossible('A slot {width} mm wide must be longer than that overall, and this one is {length} mm.', {
          length,
          width,
        });
      cornered(length, width, width / 2, true);
      const sizes: Pair = along === 'x' ? [length, width] : [width, length];
      return withCut(part, cutter('slot', ...sizes, width / 2, depth), [placeFrom(part, at ?? [0, 0], from)]);
    },
  ),
  cut_notch: later(
    { side: z.string(), length: size, width: size, depth: maybe, offset: maybe },
    (part, { side, length, width, depth, offset = 0 }) => {
      requirePlate(part);
      const [east, north] = signsOf(side);
      if (east && north && offset) throw new Impossible('A notch in a corner has no offset.');
      const at: Pair = [
        east ? east * (halfOf(part, 0) - length / 2) : offset,
        north ? north * (halfOf(part, 1) - width / 2) : offset,
      ];
      return withCut(part, cutter('notch', length, width, 0, depth), [at]);
    },
  ),
  cut_groove: later(
    { width: size, depth: size, along: z.string(), offset: maybe },
    (part, { width, depth, along, offset = 0 }) =>
      along === 'x'
        ? withCut(part, cutter('groove', 2 * halfOf(part, 0), width, 0, depth), [[0, offset]])
        : withCut(part, cutter('groove', width, 2 * halfOf(part, 1), 0, depth), [[offset, 0]]),
  ),
};

function requirePlate({ kind }: Workpiece): void {
  if (kind !== 'plate')
    throw new Impossible(
      'Only a rectangular plate has these corners and sides.',
      {},
      "Give positions from the part's centre.",
    );
}

/** From a corner, a point is measured into the part. */
function placeFrom(part: Workpiece, [x, y]: Pair, corner: string | undefined): Pair {
  const [east, north] = signsOf(corner);
  return east ? [east * (halfOf(part, 0) - x), north * (halfOf(part, 1) - y)] : [x, y];
}

function grid(xs: number[], ys: number[]): Pair[] {
  return ys.flatMap((y) => xs.map((x): Pair => [x, y]));
}

/** Empty while neither the pitch nor the start is known. */
function row(count: number, half: number, pitch?: number, start?: number): number[] {
  if (count === 1) return [start === undefined ? 0 : start - half];
  const step = pitch ?? (start === undefined ? undefined : (2 * (half - start)) / (count - 1));
  if (step === undefined) return [];
  const [span, room] = [step * (count - 1), 2 * half - (start ?? 0)];
  if (span <= 0 || span >= room) {
    const sentence =
      'A row of {count} holes at a pitch of {pitch} mm spans {span} mm, and there is room for {room} mm.';
    throw new Impossible(sentence, { count, pitch: step, span, room });
  }
  return Array.from({ length: count }, (_, at) => (start === undefined ? -span / 2 : start - half) + step * at);
}

function holeOf({
  diameter,
  depth,
  counterboreDiameter: wide,
  counterboreDepth: deep,
  countersinkDiameter,
  thread,
}: z.output<typeof Drill>): Cutter {
  if (wide && countersinkDiameter) throw new Impossible('A hole has either a counterbore or a countersink, not both.');
  const Kind = nounOf(wide ? 'counterbore' : 'countersink');
  const mouth = wide ?? countersinkDiameter;
  if (mouth !== undefined && mouth <= diameter)
    throw new Impossible('A {Kind} of Ø{mouth} is no wider than its Ø{diameter} hole.', { Kind, mouth, diameter });
  const hole: Cutter = {
    ...circle('hole', diameter, depth),
    counterbore: wide && deep ? [wide, deep] : null,
    countersink: countersinkDiameter ?? null,
    thread: thread?.trim() || null,
  };
  const { kind, radius, depth: sunk } = mouthOf(hole);
  if (kind === 'hole' || sunk === null) return hole;
  if (depth !== undefined && sunk >= depth)
    throw new Impossible('A {Kind} {sunk} mm deep is no shallower than its hole, which is {depth} mm deep.', {
      Kind,
      sunk,
      depth,
    });
  requireSizes(radius - hole.radius, sunk, depth === undefined ? null : depth - sunk);
  return hole;
}
