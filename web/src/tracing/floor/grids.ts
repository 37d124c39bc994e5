import type { Entity, Point } from '../../documents/drawings/drawing.ts';
import { middleOf } from '../../documents/drawings/entities.ts';
import type { Grid } from './floor.ts';
import {
  areParallel,
  boxRound,
  clustersOf,
  distance,
  dot,
  finderOf,
  headingOf,
  leftOf,
  minus,
  type Segment,
  segmentsOf,
  times,
} from './plane.ts';

/** In mm. */
const SHORTEST = 2500;
const WIDEST_DASH_GAP = 1000;
const IN_LINE = 5;
/** A bubble stands beyond the dimension strings, and may be set aside from a close neighbour. */
const [LABEL_BEYOND, LABEL_ASIDE] = [6000, 700];
/** A, 12, B2, 1/A, C.5, 2-3. A longer number is a dimension. */
const LABEL = /^(?:[A-Z]{1,2}\d{0,2}|\d{1,2}[A-Za-z]?)(?:[-./](?:[A-Z]{1,2}|\d{1,2}))?['′]?$/;

type Found = Omit<Grid, 'id'>;

function joined(dashes: Segment[]): Segment {
  const [x, y] = headingOf(dashes[0] as Segment);
  const along: Point = x + y < 0 ? [-x, -y] : [x, y];
  const ends = dashes.flat().sort((a, b) => dot(a, along) - dot(b, along));
  return [ends[0] as Point, ends.at(-1) as Point];
}

function areInLine(one: Segment, other: Segment): boolean {
  return areParallel(one, other) && Math.abs(dot(minus(other[0], one[0]), leftOf(headingOf(one)))) < IN_LINE;
}

/** The long lines, each named by the nearest label beyond either end. `texts` may be on any layer. */
export function findGrids(entities: Entity[], texts: Entity[], mmPerUnit: number): Found[] {
  const dashes = segmentsOf(
    entities.filter(({ arcs, fill }) => !arcs?.length && !fill),
    mmPerUnit,
  );
  const grids = clustersOf(dashes, (dash) => boxRound(dash, WIDEST_DASH_GAP / 2), areInLine)
    .map((cluster): Found => ({ ends: joined(cluster) }))
    .filter(({ ends }) => distance(...ends) >= SHORTEST);
  const labels = texts.flatMap(({ text, box }) => {
    const name = text?.value.normalize('NFKC').trim() ?? '';
    return box && LABEL.test(name) ? { name, at: times(middleOf(box), mmPerUnit) } : [];
  });
  const near = finderOf(labels, ({ at }) => boxRound([at]));
  const pairs = grids.flatMap((grid) =>
    [grid.ends, grid.ends.toReversed() as Segment].flatMap(([from, end]) =>
      near(boxRound([end], LABEL_BEYOND)).flatMap((label) => {
        const [heading, away] = [headingOf([from, end]), minus(label.at, end)];
        const [beyond, aside] = [dot(away, heading), Math.abs(dot(away, leftOf(heading)))];
        return beyond > -LABEL_ASIDE && aside < LABEL_ASIDE ? { grid, label, cost: Math.abs(beyond) + 10 * aside } : [];
      }),
    ),
  );
  const used = new Set<string>();
  for (const { grid, label } of pairs.sort((a, b) => a.cost - b.cost)) {
    if (grid.name || used.has(label.name)) continue;
    grid.name = label.name;
    used.add(label.name);
  }
  // Revit names a grid after the last one, so those with no name come when every name is taken.
  return grids.sort(
    (a, b) => +!a.name - +!b.name || (a.name ?? '').localeCompare(b.name ?? '', 'en', { numeric: true }),
  );
}
