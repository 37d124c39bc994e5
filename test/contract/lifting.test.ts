// Scripts as people and LLMs write them, lifted by Roslyn and run beside what they were.
import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { folderOf } from '../../web/src/tools/folder-of.ts';
import { liftedTool, proposalsOf, readScript } from '../../web/src/tools/lift.ts';
import { useHost } from '../support/host.ts';

const lintel = useHost();
const names = { levels: [], types: [], rooms: [] };

beforeAll(async () => {
  const document = await lintel.document();
  for (const kind of ['levels', 'types']) names[kind] = (await lintel.host.call(`model.${kind}`, { document })).items;
});

function toolOf(script, effect = 'read') {
  const yaml = `format: 1\ntitle: Trial\ndescription: A script.\neffect: ${effect}`;
  return JSON.parse(compileToolFolder({ set: 'trials', name: 'trial', yaml, script }));
}

async function proposed(tool, ...others) {
  const alike = await Promise.all(others.map((other) => readScript(lintel.host, toolOf(other))));
  return proposalsOf(tool, await readScript(lintel.host, tool), alike, names);
}

/** Through its folder, as a saved tool goes. */
async function outcomeOf(tool, given = {}) {
  const { name, hash, findings } = await lintel.host.call('tools.draft', { text: compileToolFolder(folderOf(tool)) });
  expect(findings, tool.script).toEqual([]);
  const run = { document: await lintel.document(), key: randomUUID(), steps: [{ tool: name, hash, arguments: given }] };
  const reply = await (tool.effect === 'read'
    ? lintel.host.call('run.read', run)
    : lintel.host.call('change.rehearse', { ...run, label: 'Trial' }));
  const [{ figure, rows, notes }] = reply.results;
  return { figure, rows, notes, changes: reply.changes };
}

const told = ({ parameter, hint }) => `${parameter.type} ${parameter.default}${hint ? ` as ${hint}` : ''}`;
const all = (kind) => `new FilteredElementCollector(document).OfClass(typeof(${kind})).Cast<${kind}>()`;

const WALL = `var level = ${all('Level')}.FirstOrDefault(l => l.Name == "Level 2")
    ?? throw new ToolException("There is no Level 2.", "Make it.");
var type = ${all('WallType')}.First(t => t.Name == "Core - Concrete 200mm");
const double MmPerFoot = 304.8;
const double height = 3000 / MmPerFoot, half = height / 2;
var line = Line.CreateBound(new XYZ(0, -5000 / 304.8, 0), new XYZ(6.5 / 0.3048, -5000 / 304.8, 0));
var wall = Wall.Create(document, line, type.Id, level.Id, height, half - half, false, false);
wall.LookupParameter("Comments").Set("New \\"wing\\"");
context.Note($"One wall of 3000 mm on Level 2, {wall.Name}");
return wall;`;

test.each([
  [
    'a wall, with constants and messages',
    'write',
    WALL,
    [
      'level Level 2',
      'type Core - Concrete 200mm',
      'length 3000 as Height',
      'length -5000 as Y',
      'length 6500 as X',
      'text New "wing" as Comments',
    ],
  ],
  [
    'a row of columns, with a family, a loop and a function that converts',
    'write',
    `static double Mm(double value) => UnitUtils.ConvertToInternalUnits(value, UnitTypeId.Millimeters);
var levelName = "Level 1";
var level = new FilteredElementCollector(document).OfClass(typeof(Level)).First(e => e.Name.Equals(levelName)) as Level;
var symbol = ${all('FamilySymbol')}.First(s => s.FamilyName == "Concrete Round Column" && s.Name == "450mm Diameter");
symbol.Activate();
int spacingM = 6;
var made = new List<Element>();
for (var i = 0; i < 3; i++)
{
    var at = new XYZ(i * spacingM * 1.0 / 0.3048, Mm(20000), level.Elevation);
    made.Add(document.Create.NewFamilyInstance(at, symbol, level, StructuralType.Column));
    ElementTransformUtils.RotateElement(document, made[i].Id, Line.CreateBound(at, at + new XYZ(0, 0, 1)), 30 * Math.PI / 180);
}
return made;`,
    [
      'level Level 1 as Level',
      'type Concrete Round Column: 450mm Diameter',
      'length 6000 as Spacing',
      'count 3',
      'length 20000 as Y',
      'angle 30 as Angle',
    ],
  ],
  [
    'a question in millimetres, with a tolerance and an index',
    'read',
    `var least = 4000;
var walls = ${all('Wall')}
    .Where(w => w.get_Parameter(BuiltInParameter.CURVE_ELEM_LENGTH).AsDouble() * 304.8 > least)
    .Where(w => Math.Abs(((LocationCurve)w.Location).Curve.GetEndPoint(1).Y - ((LocationCurve)w.Location).Curve.GetEndPoint(0).Y) < 0.001)
    .Take(5).ToList();
return $"{walls.Count} over {least} mm, such as {walls[1].Name}, {Math.Round(walls[0].Width * 304.8, 2)} thick";`,
    ['length 4000 as Least', 'count 5 as Count'],
  ],
  [
    'an area and a category, behind a using line and Windows’ line ends',
    'read',
    `using System.Globalization;\r\n// 面积 😀\r\nreturn new FilteredElementCollector(document).OfCategory(BuiltInCategory.OST_Rooms).Cast<Room>()\r
    .Count(room => UnitUtils.ConvertFromInternalUnits(room.Area, UnitTypeId.SquareMeters) > 20.5 && room.Level.Name != "Level 3");`,
    ['category OST_Rooms', 'text 20.5 as Area (m²)', 'level Level 3'],
  ],
  [
    'numbering, with a prefix, feet, a rough conversion and whole-number division',
    'write',
    `var count = 0;
foreach (var door in new FilteredElementCollector(document).OfCategory(BuiltInCategory.OST_Doors).WhereElementIsNotElementType())
    door.get_Parameter(BuiltInParameter.ALL_MODEL_MARK).Set($"DR-{++count:000}");
int stepMm = 2501;
return new[] { Level.Create(document, 70), Level.Create(document, 25 * 3.28), Level.Create(document, (30000 + stepMm / 2) / 304.8) };`,
    [
      'category OST_Doors',
      'text DR- as ALL_MODEL_MARK',
      'length 2501 as Step',
      'length 21336 as Elevation',
      'length 25000 as Elevation',
      'length 30000 as Elevation',
    ],
  ],
  [
    'names that find no level, a case’s label, and a class',
    'read',
    `var levels = ${all('Level')}.ToList();
var count = levels.Count(l => l.Name == "level 1" || l.Name == "Attic");
switch (levels[0].Name) { case "Level 1": count += Rule.Extra; break; }
return count;
static class Rule { public static int Extra => 3000 / 304.8 > 1 ? 7 : 0; }`,
    ['text level 1', 'text Attic'],
  ],
  [
    'a level that is renamed and then spoken of',
    'write',
    `var levels = ${all('Level')}.ToDictionary(one => one.Name);
levels["Level 3"].Name = "Top";
context.Note("Level 3 is now Top.");
return levels["Level 3"];`,
    ['level Level 3', 'text Top as Name'],
  ],
  [
    'a list of sizes, a lambda, and factors that are themselves worked out',
    'write',
    `var toFeet = 1 / 304.8;
Func<double, double> metres = m => m * 1000 * toFeet;
var made = new List<Level> { Level.Create(document, metres(41.5)), Level.Create(document, 1000 / 304.8 * 1.5) };
foreach (var elevation in new[] { 50000.0, 53000 }) made.Add(Level.Create(document, elevation * toFeet));
return made;`,
    ['length 41500 as Elevation', 'length 1500 as Elevation', 'length 50000', 'length 53000'],
  ],
])('%s does the same when it is lifted', async (_, effect, script, expected) => {
  const tool = toolOf(script, effect);
  const proposals = await proposed(tool);
  const lifted = liftedTool(tool, proposals);
  expect(proposals.map(told)).toEqual(expected);
  expect(await outcomeOf(lifted)).toEqual(await outcomeOf(tool));
});

test('other arguments do what editing the script would', async () => {
  const tool = toolOf(WALL, 'write');
  const given = { givenLevel: 'Level 3', givenHeight: 2450, givenComments: '"); //' };
  const edited = WALL.replaceAll('Level 2', 'Level 3').replaceAll('3000', '2450').replace('New \\"wing\\"', '\\"); //');
  expect(await outcomeOf(liftedTool(tool, await proposed(tool)), given)).toEqual(
    await outcomeOf(toolOf(edited, 'write')),
  );
});

test('among scripts of one shape, what varied is advised, and so are names and sizes, but no constant', async () => {
  const script = (category, field, first, second, factor = 304.8) => `
return new FilteredElementCollector(document).OfCategory(BuiltInCategory.${category}).WhereElementIsNotElementType()
    .Where(e => e.LookupParameter("${field}")?.AsDouble() > 900 / ${factor})
    .Where(e => e.Name != "${first}" && e.Name != "${second}").Take(3).Count();`;
  const tool = toolOf(script('OST_Doors', 'Width', 'A', 'A'));
  const proposals = await proposed(
    tool,
    `// Again.${script('OST_Windows', 'Height', 'A', 'B', 304.79).replaceAll('    ', '\t')}`,
    script('OST_Walls', 'Length', 'C', 'D').replace('Count', 'Any'),
  );
  expect(proposals.map(({ parameter, others, isAdvised }) => [parameter.default, others, isAdvised])).toEqual([
    ['OST_Doors', ['OST_Windows'], true],
    ['Width', ['Height'], true],
    [900, [], true],
    ['A', [], true],
    ['A', ['B'], true],
    [3, [], false],
  ]);
});
