// Sorts what is drawn by the roles of its layers, in mm and within the region.
import { type Drawn, MOST_LINES, type PlanToTrace, type Point, TooManyLines } from '../traced.ts';
import { Band, type Bounds, bandRound, boundsOf, clipped, distance } from './band.ts';
import { arcsAndLines, type Curve, chordsOf } from './curves.ts';
import { touching } from './nearby.ts';

export type Role = 'door' | 'window' | 'either';

export interface Mark {
  role: Role;
  /** Whether a block's name gives the role, and not only a layer. */
  isNamed?: boolean;
  block?: string;
  paths: Band[][];
}

export interface Linework {
  walls: Band[];
  /** Those of the walls' lines that stand for arcs. */
  chords: Band[];
  columns: Band[];
  /** One for each block that is a door or a window. */
  blocks: Mark[];
  /** One for each other entity on their layers. */
  loose: Mark[];
}

const WIDEST_COLUMN = 1600;
/** An overhead door's track reaches this far into the room. */
const DEEPEST_SYMBOL = 5000;
/** A block with more of these is a piece of plan, not one door or window. */
const [MOST_WALL_LINES, MOST_INNER_OPENINGS] = [12, 2];
/** Further out than this, in mm, a coordinate is damaged. */
const FURTHEST = 1e12;
const NOTATION = /DIMENSION|LEADER|TABLE|WIPEOUT/;

const leaves = (drawn: Drawn): Drawn[] => (NOTATION.test(drawn.type) ? [] : (drawn.parts?.flatMap(leaves) ?? [drawn]));

export function readLinework({ entities, mmPerUnit, region, layers, kindOf }: PlanToTrace): Linework {
  const [walls, doors, windows] = [new Set(layers.walls), new Set(layers.doors), new Set(layers.windows)];
  const columns = new Set(layers.columns);
  const inMm = ([x, y]: Point): Point => [x * mmPerUnit, y * mmPerUnit];
  const limits: Bounds = region
    ? boundsOf([inMm([region.west, region.south]), inMm([region.east, region.north])], 1)
    : [-FURTHEST, -FURTHEST, FURTHEST, FURTHEST];
  const found: Linework = { walls: [], chords: [], columns: [], blocks: [], loose: [] };
  const curves: Curve[] = [];
  const columnLines: Band[] = [];
  let count = 0;

  function pathsOf({ paths = [] }: Drawn): Band[][] {
    const cut = paths.map((path) =>
      path.slice(1).flatMap((to, place) => {
        const line = new Band(inMm(path[place] as Point), inMm(to));
        const shares = line.length > 0.5 && line.length < FURTHEST && clipped(line.start, line.end, limits);
        if (!shares || shares[0] === shares[1]) return [];
        if (++count > MOST_LINES) throw new TooManyLines();
        return line.stretch(shares[0] * line.length, shares[1] * line.length);
      }),
    );
    return cut.filter((path) => path.length > 0);
  }

  function roleOf({ layer }: Drawn): Role | undefined {
    if (doors.has(layer)) return windows.has(layer) ? 'either' : 'door';
    return windows.has(layer) ? 'window' : undefined;
  }

  function markOf(block: Drawn, named: Role | undefined): Mark | undefined {
    if (!roleOf(block) && !named) return undefined;
    const held = leaves(block);
    const role = roleOf(block) ?? held.map(roleOf).find(Boolean);
    const isWall = (part: Drawn) => walls.has(part.layer) && !roleOf(part);
    const inner = block.parts?.filter((part) => part.parts && (named ? kindOf?.(part) === named : roleOf(part))) ?? [];
    if (!role || block.copies || inner.length > MOST_INNER_OPENINGS) return undefined;
    if (!named && held.filter(isWall).length > MOST_WALL_LINES) return undefined;
    const own = held.filter((part) => !isWall(part));
    const paths = (own.length > 0 ? own : held).flatMap(pathsOf);
    if (paths.length > 0 && bandRound(paths.flat()).thickness > DEEPEST_SYMBOL) return undefined;
    return { role: named ?? role, isNamed: named !== undefined, block: block.madeFrom ?? block.block, paths };
  }

  function read(drawn: Drawn, isSpent: boolean): void {
    if (NOTATION.test(drawn.type)) return;
    if (drawn.parts) {
      const kind = kindOf?.(drawn);
      const mark = isSpent || kind === 'other' ? undefined : markOf(drawn, kind);
      if (mark?.paths.length) found.blocks.push(mark);
      const isLabel = kind === 'other' && roleOf(drawn) !== undefined;
      for (const part of drawn.parts) read(part, isSpent || isLabel || mark !== undefined);
      return;
    }
    const role = roleOf(drawn);
    if (walls.has(drawn.layer) && !(role && isSpent)) {
      for (const path of pathsOf(drawn)) {
        const parted = arcsAndLines(path, () => 3);
        // Where its layer is for doors too, an arc of a leaf's size is a swing.
        const isSwing = ({ radius }: Curve) => role !== undefined && radius < 1500;
        if (role && parted.curves.some(isSwing)) found.loose.push({ role, paths: [path] });
        for (const curve of parted.curves) if (!isSwing(curve)) curves.push(curve);
        for (const line of parted.lines) found.walls.push(line);
      }
    } else if (role && !isSpent) {
      const paths = pathsOf(drawn);
      if (paths.length > 0) found.loose.push({ role, paths });
    } else if (columns.has(drawn.layer)) for (const line of pathsOf(drawn).flat()) columnLines.push(line);
  }

  for (const drawn of entities) read(drawn, false);
  found.chords = chordsOf(curves);
  found.walls = found.walls.concat(found.chords);
  found.columns = touching(columnLines, 5)
    .map(bandRound)
    .filter(({ start, end, thickness }) => distance(start, end) <= WIDEST_COLUMN && thickness > 0);
  return found;
}
