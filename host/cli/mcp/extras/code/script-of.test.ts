import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scriptOf } from './script-of.ts';

const declared = (code: string, parameters: string[] = []) =>
  [...scriptOf(code, parameters).matchAll(/var (\w+) = (?:document|new Imported)/g)].map(([, name]) => name);

test.each([
  ['return doc.Title + app.Application.VersionName;', ['doc', 'app']],
  ['var doc = uidoc.Document;\nreturn doc.Title;', ['uidoc']],
  ['return $"{doc.Title}";', ['doc']],
  ['// doc\nreturn "uidoc" + other.app;', []],
])('%j is given %j', (code, names) => {
  expect(declared(code)).toEqual(names);
});

test('a parameter keeps its name, and Lintel’s own script is left as it is', () => {
  expect(declared('return app;', ['app'])).toEqual([]);
  expect(scriptOf('return document.Title;', [])).toBe('return document.Title;');
});

test('usings and classes stay outside the function that holds the statements', () => {
  const script = scriptOf(
    'using System.Text;\nreturn Of.Name(doc);\nstatic class Of { int a; }\nrecord Pair(int A);',
    [],
  );
  expect(script).toMatch(/^using System.Text;\nvar doc.*Of.Name\(doc\); \}, showsIds: true\);\nstatic class Of/);
});

test('no line is added before any of the author’s', () => {
  const pieces = [
    '\n',
    '\r\n',
    ' ',
    'doc',
    'using Autodesk.Revit.UI;',
    'new UIDocument(doc)',
    'new {',
    '}',
    '"',
    '//',
    ';',
    'class A ',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30 }), (parts) => {
      const code = parts.join('');
      expect(scriptOf(code, []).split('\n')).toHaveLength(code.split('\n').length);
    }),
    { seed: 9 },
  );
});
