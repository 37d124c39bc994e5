// The built-in tools on what an office's model has and the sample lacks. A script stages it, and another reads the outcome.
import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { useHost } from '../support/host.ts';

const building = sampleBuilding();
building.features.views.views.find(({ name }) => name === 'Overview').name = '{3D}';
const doors = building.elements.filter(({ category }) => category === 'OST_Doors');
for (const [at, door] of doors.entries())
  door.others.push({ name: 'Leakage', kind: 'airflow', value: at < 3 ? 120 : 40 });

const lintel = useHost({ building });
const ALL = 'IEnumerable<T> All<T>() => new FilteredElementCollector(document).OfClass(typeof(T)).Cast<T>();';
const named = (category, value) => ({ filter: { and: [{ category }, { field: '@name', is: '=', value }] } });

async function script(code: string) {
  const yaml = 'format: 1\ntitle: Stage\ndescription: Stages a model.\neffect: write';
  const text = compileToolFolder({ set: 'trials', name: 'stage', yaml, script: `${ALL}\n${code}` });
  const { name, hash, findings } = await lintel.host.call('tools.draft', { text });
  expect(findings).toEqual([]);
  return { tool: name, hash, arguments: {} };
}

/** The last step's result. Nothing is applied, so the tests share one model. */
async function outcome(...steps) {
  const request = {
    document: await lintel.document(),
    key: randomUUID(),
    label: 'Trial',
    steps: await Promise.all(steps),
  };
  return (await lintel.host.call('change.rehearse', request)).results.at(-1);
}

test('what is named after the view {3D} leaves out the braces, which Revit would refuse', async () => {
  const views = named('OST_Views', '{3D}');
  const sheets = await outcome(lintel.step('create_sheets', { views, titleBlock: 'A1 metric' }));
  const copies = await outcome(lintel.step('duplicate_views', { views, name: '{name} for review' }));
  expect([sheets.rows[0].cells[1], copies.rows[0].cells[0]]).toEqual(['3D', '3D View: 3D for review']);
});

test('a filter takes a flow in the unit that the project shows', async () => {
  const over = { category: 'OST_Doors', test: 'over', value: 100 };
  const inView = await outcome(lintel.step('apply_view_filter', { ...over, field: 'Leakage', color: 'red' }));
  const inSchedule = await outcome(
    lintel.step('create_schedule', { ...over, filterBy: 'Leakage', name: 'Leaky' }),
    script(
      'return new FilteredElementCollector(document, All<ViewSchedule>().Single(one => one.Name == "Leaky").Id).Count();',
    ),
  );
  expect([inView.rows[0].cells[3], inSchedule.figure]).toEqual([3, 3]);
});

test('a new layer leaves the structural and the variable layer as they were', async () => {
  const slab =
    'var type = All<FloorType>().Single(one => one.Name == "Concrete Slab 250mm"); var layers = type.GetCompoundStructure();';
  const { figure } = await outcome(
    script(
      `${slab} (layers.StructuralMaterialIndex, layers.VariableLayerIndex) = (1, 0); type.SetCompoundStructure(layers);`,
    ),
    lintel.step('set_type_layers', {
      type: 'Concrete Slab 250mm',
      action: 'add',
      layer: 2,
      use: 'substrate',
      thickness: 20,
    }),
    script(`${slab} return $"{layers.StructuralMaterialIndex} {layers.VariableLayerIndex}";`),
  );
  expect(figure).toBe('2 0');
});

test('a copied material shows the colour that it is given, not its rendered look', async () => {
  const { figure } = await outcome(
    script('foreach (var one in All<Material>()) one.UseRenderAppearanceForShading = true;'),
    lintel.step('create_material', { name: 'Red Brick', source: 'Facing Brick', colour: 'red' }),
    script('return All<Material>().Single(one => !one.UseRenderAppearanceForShading).Name;'),
  );
  expect(figure).toBe('Red Brick');
});

test("a sheet's copy keeps its viewports' turn and its schedules' segments", async () => {
  const { figure } = await outcome(
    script(`var sheet = All<ViewSheet>().Single(one => one.SheetNumber == "A102");
      All<Viewport>().Single(port => port.SheetId == sheet.Id).Rotation = ViewportRotation.Clockwise;
      var schedule = ViewSchedule.CreateSheetList(document);
      schedule.Split(2);
      ScheduleSheetInstance.Create(document, sheet.Id, schedule.Id, XYZ.Zero, 1);`),
    lintel.step('duplicate_sheets', { sheets: named('OST_Sheets', 'Upper Floor'), contents: 'views' }),
    script(`return All<Viewport>().Count(port => port.Rotation == ViewportRotation.Clockwise)
      + " " + All<ScheduleSheetInstance>().Count(placed => placed.SegmentIndex == 1);`),
  );
  expect(figure).toBe('2 2');
});

test.each([{ clear: 'filters' }, { rows: 'each' }])(
  'a key schedule, edited with %j, is refused in plain words',
  async (edit) => {
    const edited = outcome(
      script('return ViewSchedule.CreateKeySchedule(document, new ElementId(BuiltInCategory.OST_Rooms));'),
      lintel.step('edit_schedule', { schedule: { step: 0 }, ...edit }),
    );
    await expect(edited).rejects.toMatchObject({
      problem: { code: 'refused', message: expect.stringContaining('key schedule') },
    });
  },
);

test("a script that moves one of a repeated group's members fails, as in Revit", async () => {
  const moved = outcome(
    script('ElementTransformUtils.CopyElement(document, All<Group>().Single().Id, new XYZ(0, 200, 0));'),
    script('ElementTransformUtils.MoveElement(document, All<Group>().First().GetMemberIds()[0], XYZ.BasisX);'),
  );
  await expect(moved).rejects.toThrow('outside Edit Group');
});
