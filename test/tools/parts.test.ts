// Parts on the real host: the solids that the tools make against exact formulas, and their refusals against the pane's.
import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asProblem } from '../../web/src/bridge/problem.ts';
import { PartSolid } from '../../web/src/bridge/solid.ts';
import { examine } from '../../web/src/solids/examine.ts';
import { describePart } from '../../web/src/solids/faults.ts';
import { loadKernel } from '../../web/src/solids/kernel.ts';
import { useHost } from '../support/host.ts';

const lintel = useHost();
const { PI } = Math;
const RUNS = Number(process.env.LINTEL_PART_RUNS ?? 24);
const hashes = new Map();
const kernel = await loadKernel();

const step = (tool, given) => ({ tool, arguments: given });
const plate = (more = {}) => step('create_plate', { length: 200, width: 100, thickness: 10, ...more });
const disc = (diameter) => (PI * diameter ** 2) / 4;
const frustum = (foot, top, height) => (PI * height * (foot ** 2 + foot * top + top ** 2)) / 12;
const between = (min, max) => fc.integer({ min: min * 2, max: max * 2 }).map((halves) => halves / 2);

async function run(steps) {
  for (const { tool } of steps) if (!hashes.has(tool)) hashes.set(tool, (await lintel.step(tool)).hash);
  const request = { document: await lintel.document(), key: randomUUID(), label: 'Part' };
  return lintel.host.call('change.rehearse', {
    ...request,
    steps: steps.map((one) => ({ ...one, hash: hashes.get(one.tool) })),
  });
}

function placed([first, ...later]) {
  return [
    step(first.tool, { ...first.arguments, level: 'Level 2', point: [90_000, -7000] }),
    ...later.map((one) => step(one.tool, { part: { step: 0 }, ...one.arguments })),
  ];
}

const rehearse = (steps) => run(placed(steps));
const solidIn = ({ changes }) => PartSolid.parse(changes[0].solid);

const plates = fc
  .record({
    length: between(300, 900),
    width: between(200, 400),
    thickness: between(20, 60),
    corner: between(1, 20),
    isRounded: fc.boolean(),
    hole: between(4, 16),
    deep: between(2, 15),
  })
  .map(({ length, width, thickness, corner, isRounded, hole, deep }) => ({
    steps: [
      step('create_plate', { length, width, thickness, [isRounded ? 'cornerRadius' : 'chamfer']: corner }),
      step('drill_corner_holes', { diameter: hole, inset: 30, counterboreDiameter: hole + 6, counterboreDepth: deep }),
      step('drill_hole_grid', { diameter: hole, depth: deep, countX: 3, countY: 1, pitchX: 25, fromSouth: 30 }),
      step('drill_holes', { diameter: hole, countersinkDiameter: hole + 8, at: [[70, 30]], from: 'northEast' }),
      step('cut_pocket', { length: 50, width: 30, depth: deep, cornerRadius: 5 }),
      step('cut_slot', { length: 50, width: hole, along: 'y', at: [60, 0] }),
      step('cut_notch', { side: 'north', length: 40, width: 25 }),
      step('cut_groove', { width: hole, depth: deep, along: 'y', offset: -60 }),
    ],
    size: [length, width, thickness],
    volume:
      (length * width - (isRounded ? 4 - PI : 2) * corner ** 2 - 6 * disc(hole) - (50 - hole) * hole - 40 * 25) *
        thickness -
      (4 * disc(hole + 6) - disc(hole) + 50 * 30 - (4 - PI) * 25 + hole * width) * deep -
      (frustum(hole, hole + 8, 4) - disc(hole) * 4),
  }));

const flanges = fc
  .record({
    diameter: between(200, 1500),
    height: between(5, 40),
    bore: between(10, 60),
    hub: between(90, 120),
    count: fc.integer({ min: 1, max: 12 }),
    startAngle: between(0, 90),
  })
  .map(({ diameter, height, bore, hub, count, startAngle }) => ({
    steps: [
      step('create_cylinder', { diameter, height, bore }),
      step('add_boss', { diameter: hub, height: 30, topDiameter: 80 }),
      step('drill_bolt_circle', { diameter: 12, depth: 4, count, circle: diameter - 40, startAngle }),
    ],
    size: [diameter, diameter, height + 30],
    volume: disc(diameter) * height + frustum(hub, 80, 30) - disc(bore) * (height + 30) - count * disc(12) * 4,
  }));

const others = fc.tuple(between(60, 300), between(60, 300)).chain(([a, b]) =>
  fc.constantFrom(
    {
      steps: [step('create_cylinder', { diameter: a, height: b, topDiameter: 0 })],
      size: [a, a, b],
      volume: frustum(a, 0, b),
    },
    {
      steps: [step('create_cylinder', { diameter: a, height: b, wall: 1 })],
      size: [a, a, b],
      volume: PI * (a - 1) * b,
    },
    {
      steps: [
        step('create_prism', {
          outline: [
            [0, 0],
            [0, b],
            [a, 0],
          ],
          thickness: 8,
        }),
      ],
      size: [a, b, 8],
      volume: 4 * a * b,
    },
    {
      steps: [
        step('create_revolved', {
          profile: [
            [a, 0],
            [a + 9, 0],
            [a, b],
          ],
        }),
      ],
      size: [2 * a + 18, 2 * a + 18, b],
      volume: 9 * PI * b * (a + 3),
    },
    {
      steps: [
        plate(),
        step('add_boss', { diameter: 50, height: b }),
        step('drill_holes', { diameter: 20, at: [[0, 0]] }),
      ],
      size: [200, 100, b + 10],
      volume: 200_000 + disc(50) * b - disc(20) * (b + 10),
    },
  ),
);

test('a part has the volume and the size that formulas give, and is as described', async () => {
  const property = fc.asyncProperty(fc.oneof(plates, flanges, others), async ({ steps, volume, size }) => {
    const examined = examine(kernel, solidIn(await rehearse(steps)));
    expect(examined.fault).toBeUndefined();
    expect(Math.abs(examined.volume / volume - 1)).toBeLessThan(2e-6);
    expect(examined.size).toEqual(size.map((length) => expect.closeTo(length, 3)));
  });
  await fc.assert(property, { seed: 10, numRuns: RUNS / 2, endOnFailure: true });
});

const small = between(1, 45);
const spot = fc.tuple(between(-70, 70), between(-50, 50));
const along = fc.constantFrom('x', 'y');
const some = (tool, required, optional = {}) =>
  fc
    .record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true })
    .map((given) => step(tool, given));
const rarely = (value) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, value);
const depth = between(1, 22);
const anyBlank = fc.oneof(
  some(
    'create_plate',
    { length: between(100, 200), width: between(60, 140), thickness: between(8, 30) },
    { cornerRadius: small, corners: fc.constantFrom('north', 'southWest') },
  ),
  some(
    'create_cylinder',
    { diameter: between(80, 200), height: between(8, 30), topDiameter: rarely(between(0, 200)) },
    { bore: rarely(small) },
  ),
);
const anyCut = fc.oneof(
  some('add_boss', { diameter: between(10, 120), height: small }),
  some(
    'drill_holes',
    { diameter: small, at: fc.array(fc.oneof(spot, fc.constant([0, 0])), { minLength: 1, maxLength: 2 }) },
    { depth, countersinkDiameter: rarely(small) },
  ),
  some('drill_corner_holes', {
    diameter: between(2, 14),
    inset: small,
    counterboreDiameter: small,
    counterboreDepth: depth,
  }),
  some('drill_hole_grid', {
    diameter: between(2, 14),
    countX: fc.integer({ min: 1, max: 6 }),
    countY: fc.constant(2),
    pitchX: small,
    fromSouth: small,
  }),
  some(
    'drill_bolt_circle',
    { diameter: between(2, 20), count: fc.integer({ min: 1, max: 9 }), circle: between(10, 180) },
    { depth },
  ),
  some('cut_pocket', { length: small, width: small }, { depth, at: spot, cornerRadius: between(0, 6) }),
  some('cut_slot', { length: between(10, 90), width: between(2, 20), along }, { depth, at: spot }),
  some(
    'cut_notch',
    { side: fc.constantFrom('north', 'east', 'southWest'), length: between(5, 110), width: between(5, 90) },
    { depth },
  ),
  some('cut_groove', { width: small, depth, along }, { offset: between(-60, 60) }),
);

test('the pane refuses just what the tools refuse, in their words, and what both allow is one solid', async () => {
  const property = fc.asyncProperty(anyBlank, fc.array(anyCut, { minLength: 1, maxLength: 3 }), async (blank, cuts) => {
    const steps = JSON.parse(JSON.stringify([blank, ...cuts]));
    const { part, fault } = describePart(steps);
    const made = await rehearse(steps).then(solidIn, (error) => asProblem(error).message);
    if (fault) return void expect(made).toContain(fault.message);
    expect(made.part?.cuts ?? made).toEqual(JSON.parse(JSON.stringify(part.cuts)));
    expect(examine(kernel, made).fault).toBeUndefined();
  });
  await fc.assert(property, { seed: 11, numRuns: RUNS * 2, endOnFailure: true });
});

test('the plan shows a notch and the holes that go through, on the part’s level', async () => {
  const { changes } = await rehearse([
    plate(),
    step('cut_notch', { side: 'northEast', length: 30, width: 20 }),
    step('drill_holes', { diameter: 10, at: [[0, 0]] }),
    step('drill_holes', { diameter: 10, depth: 5, at: [[30, 0]] }),
  ]);
  const [outline, ...holes] = changes[0].after.loops;
  expect(changes[0].level).toBe('Level 2');
  expect(holes).toHaveLength(1);
  expect(outline.map(([x, y]) => `${x - 90_000} ${y + 7000}`).sort()).toEqual([
    '-100 -50',
    '-100 50',
    '100 -50',
    '100 30',
    '70 30',
    '70 50',
  ]);
});

test('a part that was moved is drilled where it now stands, and only a new hole is warned of', async () => {
  const near = await rehearse([plate(), step('drill_holes', { diameter: 10, at: [[0, 41]] })]);
  expect(near.checks).toMatchObject([
    { skill: 'edge-distance', verdict: 'warn', message: expect.stringContaining('is 9 mm, or 0.9 times') },
  ]);
  await lintel.apply(near);
  const part = { filter: { category: 'OST_GenericModel' } };
  await lintel.apply(await lintel.rehearse('move_elements', { elements: part, offset: [500, 0, 40] }));

  const drilled = await run([step('drill_holes', { part, diameter: 10, depth: 4, at: [[50, 0]] })]);
  expect(drilled.checks ?? []).toEqual([]);
  expect(examine(kernel, solidIn(drilled)).volume).toBeCloseTo(200_000 - disc(10) * 14, 1);

  await lintel.apply(await lintel.rehearse('rotate_elements', { elements: part, angle: 30 }));
  await expect(run([step('cut_groove', { part, width: 5, depth: 2, along: 'x' })])).rejects.toThrow('has been turned');
});
