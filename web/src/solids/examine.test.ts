import { expect, test } from 'vitest';
import { constructionOf } from './construction.ts';
import { examine, isUnsound } from './examine.ts';
import { describePart, partFault } from './faults.ts';
import { loadKernel } from './kernel.ts';

const kernel = await loadKernel();

const plate = (given) => ({ tool: 'create_plate', arguments: { length: 120, width: 70, ...given } });
const holes = (given) => ({ tool: 'drill_holes', arguments: { diameter: 20, at: [[0, 0]], ...given } });
const { part } = describePart([plate({ thickness: 10 }), holes({})]);

/** As Revit would hand it over, far from the origin. */
function meshed(workpiece) {
  const made = { construction: constructionOf(workpiece), mesh: null, volume: null };
  const { points, triangles, volume } = examine(kernel, { part: workpiece, made });
  return { construction: null, volume, mesh: { points: [...points].map((at) => at + 3e6), triangles: [...triangles] } };
}

test('Revit’s mesh is held against the description', () => {
  const right = meshed(part);
  expect(examine(kernel, { part, made: right })).toMatchObject({ size: [120, 70, 10], isDrawnFromDescription: false });
  expect(examine(kernel, { part, made: right }).fault).toBeUndefined();
  expect(examine(kernel, { part, made: meshed({ ...part, cuts: [] }) }).fault).toBe('differs');
  const torn = { ...right, mesh: { ...right.mesh, triangles: right.mesh.triangles.slice(3) } };
  expect(examine(kernel, { part, made: torn }).fault).toBe('open');
  expect(examine(kernel, { part, made: { ...right, mesh: null } }).isDrawnFromDescription).toBe(true);
});

test('a solid in two pieces is found out', () => {
  const severed = { ...part, cuts: [{ ...part.cuts[0], kind: 'pocket', width: 90, radius: 0 }] };
  expect(examine(kernel, { part: severed, made: meshed(severed) }).fault).toBe('pieces');
  expect(isUnsound(examine(kernel, { part: severed, made: meshed(severed) }))).toBe(true);
});

test('a fault is told in both languages as soon as its figures are known', () => {
  expect(partFault([plate({}), holes({ depth: 30 })])).toBeUndefined();
  expect(partFault([plate({ thickness: 25 }), holes({ depth: 30 })])).toMatchObject({
    step: 1,
    message: 'The Ø20 hole at (0, 0) is 30 mm deep, and the part is only 25 mm thick there.',
    said: { zh: expect.stringContaining('(0, 0) 处 Ø20 的孔深 30 mm，而零件在该处只有 25 mm 厚。') },
  });
  expect(partFault([plate({}), holes({ at: [[55, 0]] })]).message).toContain('120 × 70 mm part by 5 mm');
  expect(partFault([plate({}), holes({ counterboreDiameter: 16 })]).message).toContain('Ø16 is no wider than its Ø20');
});
