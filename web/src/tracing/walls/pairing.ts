// Wherever parallel faces lie side by side, the cut across them is read as walls and the spaces between walls.
import { type Band, sum } from './band.ts';
import type { Face, Family } from './faces.ts';
import { connected } from './nearby.ts';

export const [THINNEST, THICKEST] = [40, 800];
/** More lines than this side by side are a pattern. */
const [MOST_IN_CUT, MOST_ABREAST] = [24, 150];
/** Readings whose costs are closer than this are both likely. */
const CLOSE_CALL = 1.1;
const STRAY_LINE = 2.2;

/** A stretch along which the same faces lie side by side, in order, none further than a wall from the next. */
interface Cut {
  from: number;
  to: number;
  faces: Face[];
}

type Pair = [low: Face, high: Face];
type WallCost = (pair: Pair) => number;

const widthOf = ([low, high]: Pair) => high.offset - low.offset;
const outerOf = ({ faces }: Cut) => [faces[0], faces.at(-1)] as Pair;

function cutsOf(faces: Face[]): Cut[] {
  const events = faces.flatMap((face) => [face.from, face.to].map((at) => ({ at, face }))).sort((a, b) => a.at - b.at);
  const abreast = new Set<Face>();
  const latest = new Map<Face, Cut>();
  const cuts: Cut[] = [];
  events.forEach(({ at: from, face }, place) => {
    if (!abreast.delete(face)) abreast.add(face);
    const to = events[place + 1]?.at ?? from;
    if (to === from || abreast.size > MOST_ABREAST) return;
    const stacks: Face[][] = [];
    for (const one of [...abreast].sort((a, b) => a.offset - b.offset)) {
      if (one.offset - (stacks.at(-1)?.at(-1)?.offset ?? -Infinity) > THICKEST) stacks.push([]);
      stacks.at(-1)?.push(one);
    }
    for (const stack of stacks.filter(({ length }) => length > 1 && length <= MOST_IN_CUT)) {
      const last = latest.get(stack[0] as Face);
      if (last?.to === from && last.faces.length === stack.length && last.faces.every((one, n) => one === stack[n]))
        last.to = to;
      else {
        const cut = { from, to, faces: stack };
        latest.set(stack[0] as Face, cut);
        cuts.push(cut);
      }
    }
  });
  return cuts.filter(({ from, to }) => to - from > 5);
}

/** Tells whether at least this share of the walls' length has about a given thickness. */
export function usualAmong(walls: { thickness: number; length: number }[], share: number) {
  const lengths = new Map<number, number>();
  for (const { thickness, length } of walls)
    lengths.set(Math.round(thickness / 4), (lengths.get(Math.round(thickness / 4)) ?? 0) + length);
  const enough = share * sum([...lengths.values()]);
  return (thickness: number) => sum([-1, 0, 1].map((by) => lengths.get(Math.round(thickness / 4) + by) ?? 0)) > enough;
}

/** A narrow space is more likely a wall's layer or cavity than the air between two walls. */
function spaceCost(width: number): number {
  if (width < 20) return 4;
  if (width < 130) return 1.8;
  return width < 290 ? 0.5 : 0;
}

/** The cheapest way to part the faces into walls, spaces and stray lines. */
function cheapest(faces: Face[], costOf: WallCost): { cost: number; walls: Pair[] } {
  const best = [{ cost: 0, walls: [] as Pair[] }];
  faces.forEach((high, last) => {
    const ways = faces.slice(0, last + 1).map((low, first) => {
      const { cost, walls } = best[first] as (typeof best)[0];
      const space = first > 0 ? spaceCost(widthOf([faces[first - 1] as Face, low])) : 0;
      const pair: Pair = [low, high];
      if (widthOf(pair) < THINNEST) return { cost: cost + space + STRAY_LINE, walls };
      return { cost: cost + space + costOf(pair), walls: [...walls, pair] };
    });
    best.push(ways.reduce((a, b) => (b.cost < a.cost ? b : a)));
  });
  return best.at(-1) as (typeof best)[0];
}

function otherReading(cut: Cut, walls: Pair[], cost: number, costOf: WallCost, isUsual: (width: number) => boolean) {
  const outer = outerOf(cut);
  const [low, high] = outer;
  if (cut.faces.length < 3 || cut.to - cut.from < Math.max(widthOf(outer), 500)) return undefined;
  if (walls.length > 1) return costOf(outer) - cost < CLOSE_CALL ? [outer] : undefined;
  if (walls[0]?.[0] !== low || walls[0][1] !== high) return undefined;
  const isWall = (pair: Pair) => widthOf(pair) >= 70 && isUsual(widthOf(pair));
  const first = cut.faces.find((face) => isWall([low, face]));
  const second = first && cut.faces.findLast((face) => face.offset >= first.offset && isWall([face, high]));
  return first && second
    ? ([
        [low, first],
        [second, high],
      ] as Pair[])
    : undefined;
}

/** A stretch of several faces, and the walls that it could also be read as. */
export interface CloseCall {
  band: Band;
  otherwise: Band[];
}

/** The stretches of wall that have both faces drawn. Some are false, such as the one between a door's two jambs. */
export function pairFaces(families: Family[]): { pieces: Band[]; closeCalls: CloseCall[] } {
  const cuts = families.flatMap(({ axis, faces }) =>
    connected(faces, ({ from, to, offset }) => [from, offset, to, offset + THICKEST])
      .flatMap(cutsOf)
      .map((cut) => ({ ...cut, axis, thickness: widthOf(outerOf(cut)), length: cut.to - cut.from })),
  );
  const plain = cuts.filter(({ thickness, length }) => thickness <= THICKEST && length > 2 * thickness);
  const isUsual = usualAmong(plain, 0.02);
  // Two faces that go on by themselves somewhere are a wall also where they pass another.
  const partners = new Map<Face, Set<Face>>();
  for (const [low, high] of plain.filter(({ length }) => length > 400).map(outerOf))
    partners.set(low, (partners.get(low) ?? new Set<Face>()).add(high));

  const pieces: Band[] = [];
  const closeCalls: CloseCall[] = [];
  for (const cut of cuts) {
    const [first, last] = outerOf(cut);
    const costOf: WallCost = (pair) => {
      const width = widthOf(pair);
      if (width > THICKEST + 1) return Infinity;
      const goesOn = partners.get(pair[0])?.has(pair[1]) && (pair[0] !== first || pair[1] !== last);
      const oddness = width < 70 ? 1.5 : Math.max(width - 350, 0) / 150;
      return 1 + oddness - (isUsual(width) ? 0.9 : 0) - (goesOn && width >= 70 ? 1.2 : 0);
    };
    const { cost, walls } = cheapest(cut.faces, costOf);
    const bandOf = (pair: Pair) =>
      cut.axis.stretch(cut.from, cut.to, widthOf(pair), pair[0].offset + widthOf(pair) / 2);
    pieces.push(...walls.map(bandOf));
    const otherwise = otherReading(cut, walls, cost, costOf, isUsual)?.map(bandOf);
    if (otherwise) closeCalls.push({ band: bandOf([first, last]), otherwise });
  }
  return { pieces, closeCalls };
}
