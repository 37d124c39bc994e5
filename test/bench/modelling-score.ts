// Holds what a rehearsal made against a case's label. Lengths are in mm.
import type { Change } from '../../web/src/bridge/run.ts';

type Hole = (number | null)[];

export interface Expected {
  refuses?: string;
  /** Counts by category, and `wallLength`. */
  added?: Record<string, number>;
  /** West, south, east and north, of centres and centre lines. */
  extent?: number[];
  positions?: Record<string, number[][] | { x: number[]; y: number[] }>;
  elevations?: number[];
  volume?: number;
  size?: number[];
  holes?: Hole[];
}

export interface MeasuredPart {
  volume: number;
  size: number[];
  holes: Hole[];
  fault?: string;
}

const TOLERANCE = { assembly: 1, part: 0.05, volume: 1e-4 };
/** A label that does not count one of these expects none. */
const BUILT = [
  'Structural Columns',
  'Structural Framing',
  'Floors',
  'Roofs',
  'Doors',
  'Windows',
  'Furniture',
  'Levels',
];
const PLACED = ['Walls', 'Structural Columns', 'Furniture', 'Grids'];

function isNear(got: Hole, wanted: Hole, tolerance: number): boolean {
  return wanted.every((value, at) =>
    value === null ? got[at] === null : Math.abs((got[at] ?? Number.NaN) - value) <= tolerance,
  );
}

/** Each has a match in the other list. Storeys repeat a position, so the counts are held apart. */
function areAlike(got: Hole[], wanted: Hole[], tolerance: number): boolean {
  const covers = (these: Hole[], those: Hole[]) =>
    those.every((one) => these.some((other) => isNear(other, one, tolerance)));
  return covers(got, wanted) && covers(wanted, got);
}

function figureOf({ values }: Change, name: string): number {
  const value = values.find((one) => one.name === name)?.after;
  return Number(typeof value === 'object' ? value?.value : value);
}

function boxOf({ after }: Change): { centre: number[]; isEastWest: boolean } {
  const points = (after?.loops.length ? after.loops : (after?.lines ?? [])).flat();
  const [[west = 0, east = 0] = [], [south = 0, north = 0] = []] = [0, 1].map((axis) => {
    const along = points.map((point) => point[axis] ?? 0);
    return [Math.min(...along), Math.max(...along)];
  });
  return { centre: [(west + east) / 2, (south + north) / 2], isEastWest: east - west > north - south };
}

/** Where an element lies along one axis. Walls and grid lines are taken to run along an axis. */
function placesOf(change: Change, axis: number): number[] {
  const { centre, isEastWest } = boxOf(change);
  const middle = centre[axis] ?? 0;
  if (isEastWest !== (axis === 0)) return [middle];
  if (change.categoryName === 'Grids') return [];
  const half = change.categoryName === 'Walls' ? figureOf(change, 'Length') / 2 : 0;
  return [middle - half, middle + half];
}

export function faultsOfAssembly(changes: Change[], { added = {}, extent, positions, elevations }: Expected): string[] {
  const of = (category: string) => changes.filter((one) => one.kind === 'added' && one.categoryName === category);
  const faults: string[] = [];
  const hold = (name: string, got: Hole[], wanted: Hole[], tolerance = TOLERANCE.assembly) => {
    if (!areAlike(got, wanted, tolerance)) faults.push(`${name} ${JSON.stringify(got)}, not ${JSON.stringify(wanted)}`);
  };
  const singly = (values: number[]) => values.map((value) => [value]);

  const { wallLength = 0, ...counts } = { ...Object.fromEntries(BUILT.map((name) => [name, 0])), ...added };
  hold('wall length', [[of('Walls').reduce((sum, wall) => sum + figureOf(wall, 'Length'), 0)]], [[wallLength]]);
  for (const [category, count] of Object.entries(counts)) hold(category, [[of(category).length]], [[Number(count)]], 0);
  if (extent) {
    const placed = PLACED.map(of).find((some) => some.length > 0) ?? [];
    const along = [0, 1].map((axis) => placed.flatMap((one) => placesOf(one, axis)));
    hold('extent', [[...along.map((all) => Math.min(...all)), ...along.map((all) => Math.max(...all))]], [extent]);
  }
  for (const [category, wanted] of Object.entries(positions ?? {})) {
    const centres = of(category).map((one) => boxOf(one).centre);
    if (Array.isArray(wanted)) hold(category, centres, wanted);
    else
      for (const [axis, places] of [wanted.x, wanted.y].entries())
        hold(category, singly(of(category).flatMap((one) => placesOf(one, axis))), singly(places));
  }
  if (elevations) hold('elevations', singly(of('Levels').map((one) => figureOf(one, 'Elevation'))), singly(elevations));
  return faults;
}

export function faultsOfPart(parts: MeasuredPart[], { volume = 0, size = [], holes = [] }: Expected): string[] {
  const [part] = parts;
  if (!part || parts.length > 1) return [`${parts.length} parts`];
  const hasHoles = part.holes.length === holes.length && areAlike(part.holes, holes, TOLERANCE.part);
  return [
    part.fault,
    Math.abs(part.volume / volume - 1) > TOLERANCE.volume && `volume ${part.volume}, not ${volume}`,
    !isNear(part.size, size, TOLERANCE.part) && `size ${part.size}, not ${size}`,
    !hasHoles && `holes ${JSON.stringify(part.holes)}, not ${JSON.stringify(holes)}`,
  ].flatMap((fault) => fault || []);
}
