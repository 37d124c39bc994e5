import type { Point, Traced } from '../traced.ts';
import { Band, coveredShare, distance, sum } from './band.ts';
import type { Hole } from './plans.fixture.ts';

export function looseEnds(walls: Traced['walls']): Point[] {
  const axes = walls.map(({ start, end }) => new Band(start, end));
  return axes.flatMap((axis) =>
    [axis.start, axis.end].filter((end) => !axes.some((other) => other !== axis && other.holds(end, 1))),
  );
}

/** How a tracing differs from the plan that was drawn. */
export function faultsOf(traced: Traced, walls: Band[], holes: Hole[], back = (point: Point) => point): string[] {
  const got = traced.walls.map(({ start, end, thickness }) => new Band(back(start), back(end), thickness));
  const at = (point: Point) => point.map(Math.round).join();
  const faults = looseEnds(traced.walls).map((end) => `loose end at ${at(back(end))}`);
  for (const wall of walls) {
    const alike = got.filter(({ thickness }) => Math.abs(thickness - wall.thickness) <= 1);
    const spans = alike.map((one) => wall.within(new Band(one.start, one.end), 2));
    if (coveredShare(wall.length, spans) < 0.97) faults.push(`no wall from ${at(wall.start)} to ${at(wall.end)}`);
  }
  const extra = sum(got.map(({ length }) => length)) - sum(walls.map(({ length }) => length));
  if (extra > 50 || got.length > walls.length) faults.push(`${got.length - walls.length} walls, ${extra} mm too many`);
  if (traced.openings.length !== holes.length) faults.push(`${traced.openings.length} of ${holes.length} openings`);
  for (const { kind, band } of holes) {
    const one = traced.openings.find(({ centre }) => distance(back(centre), band.middle) < 5);
    const towards = ([x, y]: Point = [0, 0]) =>
      band.local(back([(one?.centre[0] ?? 0) + 99 * x, (one?.centre[1] ?? 0) + 99 * y]));
    const isRight =
      one &&
      (one.leaves ?? one.kind) === kind &&
      Math.abs(one.width - band.length) <= 1 &&
      got[one.host]?.holds(band.middle) &&
      (kind !== 'single' || towards(one.hand)[0] > band.length / 2 + 90) &&
      (kind === 'window' || kind === 'plain' || towards(one.facing)[1] > 90);
    if (!isRight) faults.push(`${kind} at ${at(band.middle)} is ${one ? `${one.leaves} ${one.width}` : 'missing'}`);
  }
  return faults;
}
