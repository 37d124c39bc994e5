import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { read } from './ifc.fixture.ts';
import { areaOf } from './polygons.ts';

const folder = new URL('../../../../../shared/eval/models/', import.meta.url);

const CLASSES = {
  Walls: /IFCWALL(STANDARDCASE)?\(/g,
  Doors: /IFCDOOR\(/g,
  Windows: /IFCWINDOW\(/g,
  Rooms: /IFCSPACE\(/g,
  Floors: /IFCSLAB\(.*\.FLOOR\./g,
  StructuralColumns: /IFCCOLUMN\(/g,
  StructuralFraming: /IFCBEAM\(/g,
  Furniture: /IFCFURNISHINGELEMENT\(/g,
  PipeCurves: /IFCPIPESEGMENT\(/g,
  DuctCurves: /IFCDUCTSEGMENT\(/g,
};

describe.for(['duplex', 'structure', 'fzk-haus', 'heatpump'])('%s.ifc', (name) => {
  test('has an element on a level, and on the plan, for each record', { timeout: 120_000 }, async ({ skip }) => {
    skip(!existsSync(folder), 'The real models are not beside this checkout.');
    const bytes = readFileSync(new URL(`${name}.ifc`, folder));
    const { building, all } = await read(bytes);

    for (const [category, records] of Object.entries(CLASSES)) {
      expect(all(category).length, category).toBe(bytes.toString().match(records)?.length ?? 0);
    }
    expect(building.elements.filter(({ level, outline }) => !level || !outline?.loops.length)).toEqual([]);
    expect([...all('Doors'), ...all('Windows')].filter(({ host }) => !host)).toEqual([]);
    for (const { outline, builtIn } of all('Floors')) {
      expect(areaOf(outline.loops) / 1e6 / builtIn.HOST_AREA_COMPUTED).toBeCloseTo(1, 1);
    }
  });
});
