import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeOf } from '../../tools/csharp-text.ts';
import { t } from '../text/later-text.ts';
import { adapt } from './adapt.ts';
import { misfitIn } from './advice.ts';
import { COMMAND } from './pasted.fixture.ts';
import { unfence } from './unfence.ts';

const adapted = (text) => adapt(text, []);
const command = (body, members = '') =>
  `class C : IExternalCommand\n{\n  public Result Execute(ExternalCommandData data, ref string why, ElementSet set)\n  {\n    ${body}\n  }\n${members}}`;

test.each([
  ['return 1;', 'return 1;'],
  ['```csharp\nreturn 1;\n```', 'return 1;'],
  ['\uFEFF```\r\nreturn 1;\r\n```\r\n', 'return 1;'],
  ['Here it is:\n\n```C#\nreturn 1;\n```\n\nThen:\n\n```xml\n<AddIn/>\n```', 'return 1;'],
  ['1. Paste this:\n   ```cs\n   if (a)\n     b();\n   ```', 'if (a)\n  b();'],
  ['```cs\nvar a = 1;\n```\nand\n```cs\nreturn a;', 'var a = 1;\n\nreturn a;'],
  ['return 1;\n```', 'return 1;\n'],
  ['return 1;\n```\n\nThis returns one.', 'return 1;\n'],
  ['return "```";', 'return "```";'],
])('pasting %j gives %j', (pasted, code) => expect(unfence(pasted)).toBe(code));

test.each([
  ['Document document = this.ActiveUIDocument.Document;\nreturn uiDoc.ActiveView;', 'return document.ActiveView;'],
  ['var doc = commandData.Application.ActiveUIDocument.Document;', 'var doc = document;'],
  [command('return Result.Failed;'), 'throw new ToolException("The script stopped.", "Nothing was changed.");'],
  [
    command('why = "No; " + a;\n    return Result.Failed;'),
    'throw new ToolException("No; " + a, "Nothing was changed.");',
  ],
  [
    command('if (a) why = "A";\n    return Result.Failed;'),
    'var why = "";\nif (a) why = "A";\nthrow new ToolException("The script stopped.", "Nothing was changed.");',
  ],
  [
    `namespace N;\n${command('return Result.Succeeded;', '  private static int F() { static int G() => 1; return G(); }\n')}\npublic class D { public int E; }`,
    'return null;\n\nint F() { static int G() => 1; return G(); }\n\npublic class D { public int E; }',
  ],
])('%j is adapted', (text, script) => expect(adapted(text)).toBe(`${script}\n`));

test.each([
  '// uidoc.Document\nreturn "doc";',
  'var doc = document; return doc.Title;',
  'if (TaskDialog.Show("Doors", "Delete?", TaskDialogCommonButtons.Yes) == yes) Delete();',
  'TaskDialog.Show("Doors", "Delete?", buttons);',
])('%j is left alone', (text) => expect(adapted(text)).toBe(text));

test('a command keeps its strings and comments, and nothing of Revit’s window', () => {
  const script = adapted(COMMAND);
  expect(script).toContain('\nconst string Remark = "Checked {by} uidoc.Document";\n');
  expect(script).toContain('\nDocument doc = document; // The model }\n');
  expect(codeOf(script)).not.toMatch(/\b(UI\w*|uidoc|Result|TaskDialog|namespace|class|message)\b/);
});

test.each([
  [COMMAND, 'command'],
  ['import clr\ndoc = __revit__.ActiveUIDocument.Document', 'python'],
  ['using System;\npublic static class A { public static void Run(Document d) { } }', 'uncalled'],
  ['public void MyMacro()\n{\n  Do();\n}', 'uncalled'],
  ['A.Run();\nstatic class A { public static void Run() { } }', undefined],
  ['foreach (var a in b) { a.Do(); }', undefined],
  ['using (var t = new Transaction(document, "A")) { t.Start(); }', undefined],
  ['if (a) { } else if (b) { }', undefined],
  ['return new Pair(1) { B = 2 };', undefined],
])('%j is of the wrong kind: %s', (text, kind) => expect(misfitIn(text)?.message).toBe(t().script.misfit[kind]?.[0]));

test('whatever is cut out of a command, code keeps its places, and text that is not adapted is not lost', () =>
  fc.assert(
    fc.property(fc.nat(COMMAND.length), fc.nat(80), (at, length) => {
      const text = COMMAND.slice(0, at) + COMMAND.slice(at + length);
      expect(codeOf(text).replace(/./g, '.')).toBe(text.replace(/./g, '.'));
      expect(adapted(text).includes('OST_Doors')).toBe(text.includes('OST_Doors'));
    }),
    { seed: 6 },
  ));
