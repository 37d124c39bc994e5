import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { buildCatalog } from '../../index-build/catalog.ts';
import { readApiFile } from '../../web/src/bridge/api.ts';
import { allPages } from '../../web/src/bridge/host.ts';
import { useHost } from '../support/host.ts';
import { toolText } from './contract.ts';

const scratch = mkdtempSync(join(tmpdir(), 'lintel-examples-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
const running = useHost({ building: null });

function folderOf(name: string, files: Record<string, string | Buffer>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), content);
  }
  return join(scratch, name);
}

const ask = (...folders: string[]) => running.host.call('api.examples', { folders });
const short = (calls: string[] = []) => calls.map((name) => name.replace('Autodesk.Revit.DB.', ''));
const inClass = (members: string, name = 'Command') => `using Autodesk.Revit.DB;\nclass ${name}\n{\n${members}\n}\n`;
const DELETES = inClass('void Run(Document document, ElementId id) { document.Delete(id); /* é */ }');

const NOISY = `using System;
using Autodesk.Revit.DB;

namespace Samples
{
    public class Walls : System.Windows.Forms.Form, IFailuresPreprocessor
    {
        /// <summary>
        /// Draws a <see cref="Wall"/> &amp; marks it.
        /// </summary>
        public void Draw(Document document, Level level)
        {
            InitializeComponent();
            okButton.Click += new EventHandler(OnOk);
            // Tell the user.
            MessageBox.Show("On " + level.Elevation);
            var line = Line.CreateBound(new XYZ(0, 0, 0), XYZ.BasisX * 2);
            var wall = Wall.Create(document, line, level.Id, false);
            if (wall == null) { Debug.WriteLine("none"); _logger?.Warn("none"); }
            if (wall == null) TaskDialog.Show("a", "b");
            else wall.get_Parameter(BuiltInParameter.ALL_MODEL_MARK).Set(Math.Log(2));
            Log(document.Delete(wall.Id));
        }

        void OnPick(object sender, EventArgs e) { label.Text = ((Level)list.SelectedItem).Name; }
        void OnOk(object sender, RoutedEventArgs e) { ((Document)Tag).Regenerate(); }
        void Report(Level level) { Console.WriteLine(level.Elevation); }
        int Twice(int count) => count * 2;

        public FailureProcessingResult PreprocessFailures(FailuresAccessor failures)
        {
            failures.GetFailureMessages();
            return FailureProcessingResult.Continue;
        }
    }
}
`;

test('tools are linked to records by what their scripts call, and by the tools that they call', async () => {
  const saved = {
    office_walls: 'return context.Call("create_walls");',
    going_round: 'if (document.Title == "") context.Call("going_round"); return null;',
    no_api: 'return 1;',
  };
  for (const [name, script] of Object.entries(saved))
    await running.host.call('tools.save', { text: toolText(name, script) });
  const { items, problems } = await ask();
  const named = (title: string) => items.find((each) => each.title === title);

  expect(problems).toEqual([]);
  expect(named('create_walls')).toMatchObject({ source: 'tool', code: expect.stringContaining('Wall.Create(') });
  expect(short(named('create_walls')?.calls)).toEqual(['Level.ProjectElevation', 'Wall', 'Wall.Create', 'Element.Id']);
  expect(named('office_walls')).toMatchObject({ source: 'own-tool', calls: named('create_walls')?.calls });
  expect(short(named('going_round')?.calls)).toEqual(['Document.Title']);
  expect(named('no_api')).toBeUndefined();
});

describe('a folder', () => {
  let folder: string;
  let found: Awaited<ReturnType<typeof ask>>;
  const from = (file: string) => found.items.filter((each) => each.file === file);

  beforeAll(async () => {
    folder = folderOf('样例 samples', {
      'noisy/Walls.cs': NOISY.replaceAll('\n', '\r\n'),
      'bom/A.cs': `\ufeff${DELETES}`,
      'utf16/A.CS': Buffer.from(`\ufeff${DELETES}`, 'utf16le'),
      'utf16be/A.cs': Buffer.from(DELETES, 'utf16le').swap16(),
      'ansi/A.cs': Buffer.from(DELETES, 'latin1'),
      'broken/A.cs': inClass('void Run(Document document) { var x = Missing.Id( ; document.Delete(unknown) }'),
      'one/One.csproj': '<Project><ItemGroup><Using Include="Autodesk.Revit.DB" /></ItemGroup></Project>',
      'one/Data/Store.cs': 'class Store { public static Level Item; }',
      'one/Command.cs': 'class Command { Level level; double Run() => Store.Item.Elevation + level.ProjectElevation; }',
      'one/Command old.cs': 'class Command { Wall level; object Run() => level.WallType; }',
      'two/Command.cs': `${inClass('object Run() => Store.Item.Width;')} class Store { public static Wall Item; }`,
      'script/flat.cs': 'using Autodesk.Revit.DB;\nConsole.WriteLine(1);\nvar up = new XYZ(0, 0, 1);\n',
      'skipped/Form.Designer.cs': DELETES,
      'skipped/Properties/AssemblyInfo.cs': DELETES,
      'skipped/obj/A.cs': DELETES,
      'skipped/Bin/A.cs': DELETES,
      'bad/binary.cs': Buffer.from([1, 2, 0, 0, 255]),
      'bad/deep.cs': inClass(`int x = ${'('.repeat(5000)}1${')'.repeat(5000)};`),
      'bad/huge.cs': ' '.repeat(2_000_001),
    });
    symlinkSync(folder, join(folder, 'bad/loop'), 'junction');
    found = await ask(folder);
  });

  test('is cut into the methods that call the API, without their noise', () => {
    const [draw, ...others] = from('noisy/Walls.cs');
    expect(others.map(({ title }) => title)).toEqual(['Walls.OnOk', 'Walls.PreprocessFailures']);
    expect(short(others[1].calls)).toContain('IFailuresPreprocessor.PreprocessFailures');
    expect(draw).toMatchObject({ title: 'Walls.Draw', source: 'folder', folder, line: 11 });
    expect(draw.summary).toBe('Draws a Wall & marks it.');
    expect(draw.code).toBe(`public void Draw(Document document, Level level)
{
    var line = Line.CreateBound(new XYZ(0, 0, 0), XYZ.BasisX * 2);
    var wall = Wall.Create(document, line, level.Id, false);
    if (wall == null) { }
    else wall.get_Parameter(BuiltInParameter.ALL_MODEL_MARK).Set(Math.Log(2));
    Log(document.Delete(wall.Id));
}`);
    const members = 'XYZ.#ctor XYZ.op_Multiply Element.Id Element.get_Parameter BuiltInParameter.ALL_MODEL_MARK';
    expect(short(draw.calls)).toEqual(expect.arrayContaining(members.split(' ')));
    expect(short(draw.calls)).not.toContain('Level.Elevation');
  });

  test('links to nothing but the catalog’s records', async () => {
    const { records } = buildCatalog(await readApiFile(running.host, 'metadata.json'), []);
    const names = new Set(records.map(({ name }) => name));
    expect(found.items.flatMap(({ calls }) => calls).filter((name) => !names.has(name))).toEqual([]);
  });

  test.each(['bom/A.cs', 'utf16/A.CS', 'utf16be/A.cs', 'ansi/A.cs'])('reads %s', (file) => {
    expect(from(file)).toMatchObject([{ title: 'Command.Run', line: 4, code: expect.stringContaining('é') }]);
  });

  test.each([
    ['broken/A.cs', ['Document', 'Document.Delete']],
    ['one/Command.cs', ['Level.Elevation', 'Level.ProjectElevation']],
    ['one/Command old.cs', ['Wall.WallType']],
    ['two/Command.cs', ['Wall.Width']],
    ['script/flat.cs', ['XYZ.#ctor', 'XYZ']],
  ])('links %s', (file, calls) => {
    expect(from(file).map((each) => short(each.calls))).toEqual([calls]);
  });

  test('passes over what is generated, and names what it could not read', () => {
    expect(found.items.filter(({ file }) => /^(skipped|bad)/.test(file ?? ''))).toEqual([]);
    expect(Object.fromEntries(found.problems.map(({ path, message }) => [basename(path), message]))).toEqual({
      'binary.cs': 'It is not text.',
      'deep.cs': 'Its code is nested too deeply.',
      'huge.cs': 'It is larger than 2 MB.',
      loop: expect.stringContaining('It is a link'),
    });
  });

  test('is read again when a file changes', async () => {
    expect(await ask(folder)).toEqual(found);
    writeFileSync(join(folder, 'bom/A.cs'), inClass('string Title(Document document) => document.Title;'));
    const after = await ask(folder);
    expect(after.fingerprint).not.toBe(found.fingerprint);
    expect(after.items.find(({ file }) => file === 'bom/A.cs')?.title).toBe('Command.Title');
  });
});

test('folders that cannot be read never hide one that can, which comes in pages', async () => {
  const long = (index: number) => `object M${index}(Wall wall) /* ${'墙'.repeat(5000)} */ => wall.Width;`;
  const large = folderOf('large', {
    'A.cs': inClass(Array.from({ length: 80 }, (_, index) => long(index)).join('\n')),
  });
  const deep = folderOf('deep', { [`${'d/'.repeat(41)}A.cs`]: DELETES });
  const many = folderOf('many', { 'A.cs': DELETES });
  for (let index = 0; index < 20_000; index++) writeFileSync(join(many, `${index}.cs`), ' ');
  const folders = [join(scratch, 'absent'), 'relative', deep, many, large];

  const first = await ask(...folders);
  expect(first.problems).toEqual([
    { path: folders[0], message: 'There is no such folder.' },
    { path: 'relative', message: 'It is not a full path.' },
    { path: deep, message: expect.stringContaining('nested more than 40 deep') },
    { path: many, message: expect.stringContaining('more than 20,000 C# files') },
  ]);
  expect(first.items.length).toBeLessThan(first.total);
  const all = await allPages((offset) => running.host.call('api.examples', { folders, offset }));
  expect(new Set(all.filter(({ source }) => source === 'folder').map(({ title }) => title)).size).toBe(80);
});
