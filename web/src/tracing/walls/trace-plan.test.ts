import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Drawn, MOST_LINES, type PlanToTrace, type Point, TooManyLines } from '../traced.ts';
import { Band, distance } from './band.ts';
import { faultsOf, looseEnds } from './faults.fixture.ts';
import { arc, block, CONVENTIONS, faces, generatedPlan, LAYERS, line, outline, symbol } from './plans.fixture.ts';
import { tracePlan } from './trace-plan.ts';

const trace = (entities: Drawn[], more: Partial<PlanToTrace> = {}) =>
  tracePlan({ entities, mmPerUnit: 1, layers: LAYERS, ...more });
const wall = (x1: number, y1: number, x2: number, y2: number, thickness = 200) =>
  new Band([x1, y1], [x2, y2], thickness);
const across = (offsets: number[], from = 0, to = 5000) => offsets.map((y) => line('wall', [from, y], [to, y]));
const thicknesses = ({ walls }: { walls: { thickness: number }[] }) => walls.map(({ thickness }) => thickness).sort();
const reasons = ({ doubts }: ReturnType<typeof trace>) => doubts.map(({ reason }) => reason);
const near = (...point: Point) => point.map((value) => expect.closeTo(value));
const gap = wall(2000, 0, 2900, 0);
const broken = [wall(0, 0, 2000, 0), wall(2900, 0, 6000, 0)].map((piece) => line('wall', ...outline(piece)));

test.each(CONVENTIONS)('a plan drawn as %s comes back as it was laid out', (convention) => {
  const comesBack = fc.property(fc.nat(), (seed) => {
    const { plan, walls, holes, back } = generatedPlan(seed, convention);
    expect(faultsOf(tracePlan(plan), walls, holes, back)).toEqual([]);
  });
  fc.assert(comesBack, { seed: 10, numRuns: 4, endOnFailure: true });
});

describe('lines side by side', () => {
  test.each([
    ['finishes', [0, 15, 215, 230], [230]],
    ['a cavity', [0, 102, 177, 277, 290], [290]],
    ['a centre line', [0, 120, 240], [240]],
    ['a narrow shaft', [0, 200, 400, 600], [200, 200]],
    ['a duct', [0, 100, 550, 750], [100, 200]],
    ['a corridor', [0, 200, 1100, 1300], [200, 200]],
  ])('with %s', (_, offsets, expected) => {
    expect(thicknesses(trace([...across(offsets), ...across([9000, 9200])]))).toEqual([...expected, 200].sort());
  });

  test('are two walls where each goes on alone', () => {
    expect(thicknesses(trace([...across([0, 200], 0, 6000), ...across([250, 370], 2000, 8000)]))).toEqual([120, 200]);
  });

  test('may be two walls where each half is as thick as others are', () => {
    const { walls, doubts } = trace([...across([0, 200, 250, 450]), ...across([9000, 9200])]);
    expect(doubts).toMatchObject([{ reason: 'one-wall-or-two', isLeftOut: false }]);
    expect(doubts[0]?.otherwise?.drop.map((place) => walls[place]?.thickness)).toEqual([450]);
    expect(doubts[0]?.otherwise?.add.map(({ start, thickness }) => [start[1], thickness])).toEqual([
      [100, 200],
      [350, 200],
    ]);
  });

  test('need not be quite parallel', () => {
    const traced = trace([line('wall', [0, 0], [6000, 0]), line('wall', [0, 280], [6000, 320])]);
    expect(thicknesses(traced)).toEqual([300]);
  });

  test('share a type with those of nearly their thickness', () => {
    expect(thicknesses(trace([...across([0, 200]), ...across([3000, 3203, 6000, 6215], 0, 2000)]))).toEqual([
      200, 200, 215,
    ]);
  });
});

describe('centre lines meet', () => {
  test('where the thickness changes along one face', () => {
    const { walls } = trace([wall(0, 0, 3000, 0), wall(3000, 50, 6000, 50, 300)].flatMap(faces));
    expect(looseEnds(walls).sort()).toEqual([
      [0, 0],
      [6000, 50],
    ]);
  });

  test('inside a column', () => {
    const column = line('column', ...outline(wall(-400, 0, 400, 0, 800)));
    const { walls } = trace([column, ...[wall(400, -300, 4000, -300), wall(-300, 400, -300, 4000)].flatMap(faces)]);
    expect(walls.map(({ start }) => start)).toEqual([
      [-300, -300],
      [-300, -300],
    ]);
  });

  test('at a sharp fork', () => {
    const { walls } = trace([wall(0, 0, 8000, 0), wall(1800, 200, 7000, 1500)].flatMap(faces));
    expect(walls[1]?.start).toEqual(near(1000, 0));
  });

  test('at a window that goes round the corner', () => {
    const panes = [-100, 0, 100].map((out) => line('window', [1500, out], [out, out], [out, 1200]));
    const traced = trace([...[wall(1500, 0, 5000, 0), wall(0, 1200, 0, 5000)].flatMap(faces), block('window', panes)]);
    expect([traced.openings.length, looseEnds(traced.walls).length]).toEqual([2, 2]);
  });

  test('at a door in a round room', () => {
    const ring = [2900, 3100].map((radius) => arc('wall', [0, 0], radius, 0.15, 2 * Math.PI - 0.3));
    const traced = trace([...ring, ...symbol({ kind: 'single', band: wall(2966, -448, 2966, 448) }, 'door')]);
    expect(traced.openings.map(({ width }) => Math.abs(width - 896) < 25)).toEqual([true]);
    expect(looseEnds(traced.walls)).toEqual([]);
  });

  test.each([900, 4000, 30_000])('along a curve of radius %d', (radius) => {
    const curve = [-100, 100].map((side) => arc('wall', [0, 0], radius + side, 0, Math.PI / 2));
    const traced = trace([
      ...curve,
      ...[wall(radius, 0, radius, -3000), wall(0, radius, -3000, radius)].flatMap(faces),
    ]);
    expect(looseEnds(traced.walls)).toHaveLength(2);
    expect(new Set(thicknesses(traced))).toEqual(new Set([200]));
    expect(reasons(traced)).toEqual(['curve-as-chords']);
    const middles = traced.walls.map(({ start, end }) => new Band(start, end).middle);
    for (const middle of middles.filter(([x, y]) => x > 0 && y > 0))
      expect(Math.abs(distance(middle, [0, 0]) - radius)).toBeLessThan(10);
  });
});

describe('a gap', () => {
  const door = symbol({ kind: 'single', band: gap }, 'door');

  test('with nothing in it stays open', () => {
    const traced = trace(broken);
    expect([traced.walls.length, reasons(traced)]).toEqual([2, ['open-passage']]);
  });

  test('has one door where two are drawn', () => {
    const traced = trace([...broken, block('door', door), block('door', door)]);
    expect([traced.walls.length, traced.openings.length, reasons(traced)]).toEqual([1, 1, ['overlapping-opening']]);
  });

  test('has what a block is named, whatever its layer', () => {
    const entities = [...broken, block('window', symbol({ kind: 'plain', band: gap }, 'window'))];
    expect(trace(entities).openings).toMatchObject([{ kind: 'window' }]);
    expect(trace(entities, { kindOf: () => 'door' }).openings).toMatchObject([{ kind: 'door', leaves: 'plain' }]);
    expect(trace(entities, { kindOf: () => 'other' }).openings).toEqual([]);
  });

  test('has an overhead door that is drawn reaching into the room', () => {
    const overhead = line('door', [2000, 100], [2000, 2200], [2900, 2200], [2900, 100], [2000, 100]);
    for (const drawn of [overhead, block('door', [overhead])])
      expect(trace([...broken, drawn]).openings).toMatchObject([{ centre: [2450, 0], width: 900, leaves: 'plain' }]);
  });

  test('between two other walls gets a wall for its door, and says so', () => {
    const traced = trace([...[wall(1900, -3000, 1900, 3000), wall(3000, -3000, 3000, 3000)].flatMap(faces), ...door]);
    expect(traced.openings).toMatchObject([{ centre: near(2450, 0), width: 900, facing: near(0, 1) }]);
    expect([looseEnds(traced.walls).length, reasons(traced)]).toEqual([4, ['assumed-host']]);
  });
});

test('a window in an unbroken wall gives nothing to a stub that points past it', () => {
  const window = symbol({ kind: 'window', band: wall(1000, 0, 3400, 0) }, 'window');
  const walls = [wall(0, 0, 4000, 0), wall(-2000, 200, 800, 200), wall(3600, 100, 3600, 3000)];
  expect(trace([...walls.flatMap(faces), ...window]).openings).toMatchObject([{ centre: near(2200, 0), width: 2400 }]);
});

test('a single line and a door in a legend are left out', () => {
  const legend = block('door', symbol({ kind: 'single', band: wall(20_000, 0, 20_900, 0) }, 'door'));
  const traced = trace([...across([0, 200, 4000]), legend]);
  expect([traced.walls.length, traced.openings, reasons(traced)]).toEqual([1, [], ['no-host', 'unpaired-line']]);
});

test('only the region is traced, also in a floor that is one block', () => {
  const region = { west: 1000, south: -500, east: 3000, north: 500 };
  expect(trace([block('0', across([0, 200, 4000, 4200]))], { region }).walls).toEqual([
    { start: near(999, 100), end: near(3001, 100), thickness: 200 },
  ]);
});

test('any scribble gives walls with a length, and openings that fit them', () => {
  const place = fc.oneof(
    fc.nat(30).map((step) => step * 100),
    fc.nat(3000),
  );
  const path = fc.array(fc.tuple(place, place), { maxLength: 5 });
  const scribble = fc.tuple(fc.constantFrom('wall', 'wall', 'door', 'both', 'column'), path, fc.boolean());
  const holds = fc.property(fc.array(scribble, { maxLength: 40, size: 'max' }), (scribbles) => {
    const square = (points: Point[]) =>
      points.flatMap(([x, y], n): Point[] => [
        [points.at(n - 1)?.[0] ?? x, y],
        [x, y],
      ]);
    const { walls, openings } = trace(
      scribbles.map(([layer, at, isSquare]) => line(layer, ...(isSquare ? square(at) : at))),
    );
    for (const { start, end, thickness } of walls) expect(Math.min(distance(start, end), thickness)).toBeGreaterThan(5);
    for (const { centre, width, host } of openings)
      for (const end of [walls[host]?.start, walls[host]?.end])
        expect(distance(centre, end as Point)).toBeGreaterThan(width / 2 - 0.01);
  });
  fc.assert(holds, { seed: 10, numRuns: 40 });
});

test('too many lines are refused', () => {
  const path = Array.from({ length: MOST_LINES + 2 }, (_, step): Point => [step * 10, 0]);
  expect(() => trace([{ type: 'LWPOLYLINE', layer: 'wall', paths: [path] }])).toThrow(TooManyLines);
});
