import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileToolFolder } from '../compile-folder.ts';
import { convertPeerTool, isPeerTool } from './convert.ts';
import { PARTITION, peerFile } from './partition.fixture.ts';
import { PeerToolError } from './refusal.ts';

function convert(text) {
  const { folder, remarks } = convertPeerTool('tool.yaml', text);
  return { ...JSON.parse(compileToolFolder(folder)), remarks };
}

test('a tool gets typed parameters, and its guesses are told', () => {
  const tool = convert(PARTITION);
  expect(tool).toMatchObject({
    name: 'my_draw_partition',
    title: { en: 'Draw a partition', zh: '画隔墙' },
    effect: 'write',
    examples: ['put up a partition', 'Draw partition'],
  });
  expect(tool.parameters.map((one) => [one.name, one.type, one.default ?? one.optional ?? one.categories])).toEqual([
    ['level', 'level', undefined],
    ['wallType', 'type', ['OST_Walls']],
    ['from', 'point', undefined],
    ['to', 'point', undefined],
    ['height', 'length', undefined],
    ['bearing', 'choice', 'no'],
    ['note', 'text', true],
  ]);
  expect(tool.remarks).toEqual([
    { kind: 'fallback', thing: 'type', category: 'OST_Walls' },
    { kind: 'asked', items: [{ title: { en: 'Height', zh: '隔墙高度' }, value: '2700 mm' }] },
    { kind: 'needs', items: ['The level must be a storey.'] },
    { kind: 'unchecked' },
  ]);
});

test('it is the same tool however its file was saved', () => {
  expect(convert(`\uFEFF${PARTITION.replaceAll('\n', '\r\n')}`)).toEqual(convert(PARTITION));
  expect([isPeerTool('A.YML', PARTITION), isPeerTool('tool.yaml', 'format: 1')]).toEqual([true, false]);
});

test.each([
  ['F({p} / 304.8);', {}, { type: 'length' }, 'F(Imported.Mm(p) / 304.8)'],
  ['F({p} / 0.3048);', { type: 'double', unit: 'mm' }, { type: 'length' }, '(Imported.Mm(p) / 1000) / 0.3048'],
  ['F({p});', { type: 'float', description: 'Depth in feet' }, { type: 'length' }, 'Imported.Mm(p) / 304.8'],
  [
    'F({p});',
    { type: 'double', description: 'Turn (degrees)', default: 0 },
    { type: 'angle', default: 0 },
    'Degrees(p)',
  ],
  ['F({p});', { type: 'double', description: 'Least area in m2' }, { type: 'text' }, 'Imported.Number(p)'],
  ['F({p});', { type: 'integer' }, { type: 'count' }, 'F(p)'],
  [
    'F("{p}");',
    { type: 'int', default: '' },
    { type: 'count', optional: true },
    'p is null ? "" : Imported.Text(p.Value)',
  ],
  [
    'F(new ElementId({p}));',
    { choices_from: 'elements:OST_Doors' },
    { type: 'host', categories: ['OST_Doors'] },
    'F(p.Id)',
  ],
  ['F(BuiltInCategory.{p});', {}, { type: 'category' }, 'F(p)'],
  ['F(DisplayStyle.{p});', { enum: ['HLR', 'Shading'] }, { type: 'choice' }, 'Imported.Member<DisplayStyle>(p)'],
  [
    'F("{p}" == "up", "down");',
    { description: 'Go up or down', default: 'up' },
    { type: 'choice', default: 'up' },
    'p ==',
  ],
  ['F("{p}" == "up");', { description: 'Go up or anywhere' }, { type: 'text' }, 'p =='],
  ['F("{p}");', { description: 'Corners in mm, as x,y; x,y' }, { type: 'points' }, 'Imported.Text(p)'],
  ['F("{p}");', { source: 'tool:floor_types' }, { type: 'type', categories: ['OST_Floors'] }, 'Imported.OwnName(p)'],
  [
    'F(t.FamilyName + ": " + t.Name == "{p}");',
    { choices_from: 'family_types' },
    { type: 'type' },
    'Imported.FullName(p)',
  ],
  ['var p = "{p}";', {}, { name: 'givenP' }, 'var p = givenP;'],
  [
    'const int A = {p}; const int B = A * 2; const int C = 3;',
    { type: 'int' },
    {},
    'int A = p; int B = A * 2; const int C',
  ],
])('%s with %j', (code, declared, parameter, script) => {
  const tool = convert(peerFile(code, [{ name: 'p', ...declared }]));
  expect(tool.parameters).toMatchObject([parameter]);
  expect(tool.script).toContain(script);
});

test.each([
  ['x y z', 'Position', ['point', 'length']],
  ['dx dy dz', 'Along it', ['offset']],
  ['x1 y1 x2 y2', 'Corner', ['point', 'point']],
  ['x y', 'Bay spacing', ['length', 'length']],
  ['start_x end_y', 'Position', ['length', 'length']],
])('the lengths %s, described as "%s", are %j', (names, description, types) => {
  const parameters = names.split(' ').map((name) => ({ name, type: 'double', unit: 'mm', description }));
  const tool = convert(peerFile(`F(${names.replace(/\w+/g, '{$&},')} 0);`, parameters));
  expect(tool.parameters.map(({ type }) => type)).toEqual(types);
});

test('the name of a level to be made is text, and so is an id that never becomes an ElementId', () => {
  const declared = [{ name: 'level_name', description: 'Name of the new level' }, { name: 'asset_id' }];
  const { parameters } = convert(peerFile('F("{level_name}", "{asset_id}");', declared));
  expect(parameters.map(({ type }) => type)).toEqual(['text', 'text']);
});

const ALL = (kind) => `new FilteredElementCollector(document).OfClass(typeof(${kind}))`;

test.each([
  [`var a = ${ALL('RoofType')}.FirstElement();`, [{ kind: 'first', thing: 'type', category: 'OST_Roofs' }]],
  [`var all = ${ALL('Level')}.ToList(); var a = all[0];`, [{ kind: 'first', thing: 'level' }]],
  [`var a = ${ALL('Level')}.OrderByDescending(l => l.Elevation).First();`, [{ kind: 'highestLevel' }]],
  [
    `var a = ${ALL('View')}.FirstOrDefault(v => v.Name == "Site"); if (a == null) a = ${ALL('View')}.First();`,
    [
      { kind: 'fallback', thing: 'view' },
      { kind: 'fixedNames', items: ['Site'] },
    ],
  ],
  ['Wall.Create(document, line, level.Id, false);', [{ kind: 'defaultType' }]],
  ['F(2.4 / 0.3048, 0 / 304.8, 1 / 304.8);', [{ kind: 'fixedSizes', items: ['2400 mm'] }]],
  [`var all = ${ALL('Level')}.ToList(); if (all.Count != 1) return 0; return all[0];`, []],
  [`// ${ALL('Level')}.First(l => l.Name == "A")\nreturn "a b".Split(' ').First();`, []],
])('the guesses of %s', (code, remarks) => expect(convert(peerFile(code)).remarks).toEqual(remarks));

test.each([
  ['return Line.CreateBound(a, b).Length == 1 ? new { Name = "x.Set(1)" } : null;', {}, 'read', 'host'],
  ['wall.Pinned = true;', {}, 'write', 'host'],
  ['Unheard.Of(document);', { validator: { kind: 'created_ids' } }, 'write', 'host'],
  ['options.DetailLevel = fine;', { read_only: true }, 'read', 'host'],
  ['new UIDocument(document).Selection.SetElementIds(ids);', {}, 'ui', 'host'],
  ['using (var t = new Transaction(document, "x")) { }', {}, 'write', 'own'],
])('the effect of %s with %j is %s', (code, rest, effect, transaction) => {
  expect(convert(peerFile(code, [], rest))).toMatchObject({ effect, transaction });
});

test.each([
  ['name: a\ncode_template: [', { kind: 'unreadable', detail: expect.stringContaining('tool.yaml:2') }],
  ['name: a\ncode_template:', { kind: 'unreadable', detail: 'tool.yaml:2: code_template: It needs a value.' }],
  [peerFile('x'.repeat(100_001)), { kind: 'unreadable', detail: expect.stringContaining('longer than') }],
  ['schema_version: 2\ncode_template: { body: x }', { kind: 'newer', version: 2 }],
  [peerFile('x', [{ name: 'a' }, { name: 'a' }]), { kind: 'twice', name: 'a' }],
  [
    peerFile(
      'x',
      Array.from({ length: 33 }, (_, at) => ({ name: `a${at}` })),
    ),
    { kind: 'tooMany', most: 32 },
  ],
  [peerFile('F({depth} / 304.8);'), { kind: 'undeclared', name: 'depth' }],
  [peerFile('return all.Where(e => {test});', [{ name: 'test' }]), { kind: 'pastedCode', name: 'test' }],
])('refusal %#', (text, refusal) => expect(() => convert(text)).toThrow(expect.objectContaining({ refusal })));

test('a damaged file gives a sound folder or a refusal, and never another error', () => {
  const insertion = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('"', '{', '}', '{height}', '\uFDD0', '_', ': '),
  );
  const damage = fc.tuple(fc.integer({ min: 0, max: PARTITION.length }), fc.nat(12), insertion);
  const survives = fc.property(damage, ([at, cut, inserted]) => {
    try {
      expect(convert(PARTITION.slice(0, at) + inserted + PARTITION.slice(at + cut)).script).not.toMatch(
        /[\uFDD0-\uFDEF]/,
      );
    } catch (error) {
      if (!(error instanceof PeerToolError)) throw error;
    }
  });
  fc.assert(survives, { seed: 7, numRuns: 100 });
});

test('a tool that is shown in Chinese keeps its English name, and no hint repeats a title', () => {
  const parameters = [{ name: 'grid_name', type: 'string', description: 'Grid name' }];
  const text = peerFile('return "{grid_name}";', parameters, {
    name: 'add_grid',
    display_name: '添加轴线',
    description: 'Adds it.',
  });
  const tool = JSON.parse(compileToolFolder(convertPeerTool('add_grid.yaml', text).folder));
  expect([tool.title, tool.description, tool.examples]).toEqual([
    { en: 'Add grid', zh: '添加轴线' },
    { en: 'Adds it.' },
    [],
  ]);
});
