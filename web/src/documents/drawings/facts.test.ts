// Real drawings against what ezdxf counts in them.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { Entity } from './drawing.ts';
import { boxOf, byLayer, grouped, inserts } from './entities.ts';
import { findOpenings } from './openings.ts';
import { findPlans, inPlan, sheetTitles } from './plans.ts';
import { readDrawing } from './read-drawing.ts';
import { findUnits } from './units.ts';

const folder = new URL('../../../../../shared/eval/drawings/', import.meta.url);
const factsFile = new URL('facts.json', folder);
const facts = existsSync(factsFile) ? JSON.parse(readFileSync(factsFile, 'utf8')).drawings : {};
const read = (name: string) => readDrawing(readFileSync(new URL(name, folder)));

function table<Item>(items: Item[], keyOf: (item: Item) => string, value = (group: Item[]): unknown => group.length) {
  return Object.fromEntries(grouped(items, keyOf).map(([key, group]) => [key, value(group)]));
}

const blockOf = ({ block = '' }: Entity): string => block;

describe.skipIf(!existsSync(factsFile))('real drawings (needs ../shared/eval/drawings)', () => {
  const named = (ending: string) => Object.keys(facts).filter((name) => name.endsWith(ending));

  it('has each of the counts', () => {
    expect(named('.dxf').length).toBeGreaterThan(0);
    for (const name of named('.dxf')) {
      const { computed, model_labelled: labelled } = facts[name];
      const drawing = read(name);
      const [{ entities }, ...layouts] = drawing.spaces;
      const [doors, windows] = [findOpenings(entities, 'door'), findOpenings(entities, 'window')];
      const { sha256: _, release: __, wall_extents, sheet_titles, door_inserts_per_copy, ...counts } = computed;

      expect({
        version: drawing.version,
        code_page: drawing.codePage,
        text_encoding: drawing.encoding.replace('windows-', 'cp'),
        insunits: drawing.unitCode,
        entities_per_layout: Object.fromEntries(drawing.spaces.map((space) => [space.name, space.entities.length])),
        inserts_on_door_layers: doors.blocks.length,
        arcs_on_door_layers: doors.loose.filter(({ type }) => type === 'ARC').length,
        inserts_on_window_layers: windows.blocks.length,
        entities_per_layer: Object.fromEntries(
          byLayer(entities).map(([layer, held]) => [layer, { total: held.length, ...table(held, ({ type }) => type) }]),
        ),
        inserts_per_block: table(inserts(entities), blockOf),
        attribute_values: table(
          entities.filter(({ attributes }) => attributes),
          blockOf,
          (blocks) =>
            table(
              blocks.flatMap(({ attributes = [] }) => attributes),
              ({ tag }) => tag,
              (same) => table(same, ({ value }) => value),
            ),
        ),
        paper_space: Object.fromEntries(
          layouts
            .filter((layout) => layout.entities.length > 0)
            .map(({ name, entities: held }) => [
              name,
              { inserts: inserts(held).map(blockOf), texts: held.flatMap(({ text }) => text?.value ?? []) },
            ]),
        ),
      }).toEqual(counts);

      const walls = boxOf(entities.filter(({ layer }) => labelled.layers.walls.includes(layer)));
      expect([walls?.west, walls?.south, walls?.east, walls?.north]).toEqual(
        wall_extents.flat().map((value: number) => expect.closeTo(value, 0.9)),
      );
      expect(findUnits(drawing).suggested).toBe({ inches: 'in', millimetres: 'mm' }[labelled.apparent_units as string]);
      if (sheet_titles)
        expect(
          sheetTitles(entities)
            .map(({ text }) => text?.value)
            .sort(),
        ).toEqual(sheet_titles);
      if (door_inserts_per_copy)
        expect(findPlans(entities, doors.blocks).map((plan) => inPlan(doors.blocks, plan).length)).toEqual(
          Object.values(door_inserts_per_copy),
        );
    }
  }, 60_000);

  it('knows a DWG by its first bytes', () => {
    expect(named('.dwg').length).toBeGreaterThan(0);
    for (const name of named('.dwg')) expect(() => read(name)).toThrow(expect.objectContaining({ reason: 'dwg' }));
  });
});
