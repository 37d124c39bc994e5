// Revit does not run here, but its compiler errors can be had: the host and every tool, against each year's signatures.
import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, test } from 'vitest';
import { built } from '../../host/cli/folders.ts';
import { ToolFile } from '../../web/src/bridge/tool.ts';

const run = promisify(execFile);
const root = resolve(import.meta.dirname, '../..');
const makeRefs = join(root, '../shared/revit-api/make-refs.mjs');
/** A folder with a folder for each year, each like a Revit install. */
const refs = process.env.LINTEL_REVIT_REFS ?? join(root, '.build/revit-refs');
const NEWEST_SIGNATURES = 2025;

/** The table in web/src/bridge/tool.ts. */
const LOCALS = {
  elements: 'IReadOnlyList<Element>',
  host: 'Element',
  level: 'Level',
  type: 'ElementType',
  category: 'BuiltInCategory',
  field: 'Field',
  fields: 'IReadOnlyList<Field>',
  value: 'FieldValue',
  length: 'double',
  angle: 'double',
  count: 'int',
  point: 'XYZ',
  points: 'IReadOnlyList<XYZ>',
  offset: 'XYZ',
  text: 'string',
  choice: 'string',
};

async function buildHost(year) {
  const signatures = String(Math.min(year, NEWEST_SIGNATURES));
  if (!existsSync(join(refs, signatures, 'RevitAPI.dll'))) await run(process.execPath, [makeRefs, signatures, refs]);
  const properties = [`RevitYear=${year}`, `RevitRefs=${refs}`, 'UseSharedCompilation=false'].map((set) => `-p:${set}`);
  const wanted = ['TargetFramework', 'TargetPath', 'DefineConstants'].map((name) => `-getProperty:${name}`);
  const { stdout } = await run(
    'dotnet',
    ['build', 'host/Lintel.Host', '-t:Build', '-nodeReuse:false', ...properties, ...wanted, '-getItem:ReferencePath'],
    { cwd: root, maxBuffer: 50e6 },
  );
  const { Properties, Items } = JSON.parse(stdout);
  const references = Items.ReferencePath.map((item) => item.FullPath);
  // A script meets netstandard.dll in Revit, as the signatures do here.
  const facade = references.map((path) => join(dirname(path), 'Facades/netstandard.dll')).find(existsSync);
  return {
    framework: Properties.TargetFramework,
    references: [...new Set([...references, facade ?? [], Properties.TargetPath].flat())],
    symbols: Properties.DefineConstants.split(';').filter((symbol) => symbol.startsWith('REVIT')),
  };
}

async function compile(requests) {
  const compiling = run('dotnet', [built.compiler], { maxBuffer: 50e6 });
  compiling.child.stdin.end(requests.map((request) => `${JSON.stringify(request)}\n`).join(''));
  const lines = (await compiling).stdout.trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

describe('for each Revit year', () => {
  test.for([
    [2022, 'net48'],
    [2023, 'net48'],
    [2024, 'net48'],
    [2025, 'net8.0-windows'],
    [2027, 'net10.0-windows'],
  ])(
    '%i: the host builds for %s, and every tool compiles with no warning',
    { timeout: 600_000 },
    async (row, { skip }) => {
      skip(!existsSync(makeRefs) && !existsSync(refs), "Revit's signatures are absent. Set LINTEL_REVIT_REFS.");
      const [year, expected] = row;
      const { framework, references, symbols } = await buildHost(year);
      expect(framework).toBe(expected);

      const tools = readdirSync(built.tools).map((name) =>
        ToolFile.parse(JSON.parse(readFileSync(join(built.tools, name, 'tool.json'), 'utf8'))),
      );
      const scripts = tools.map(({ script, parameters }) => ({
        body: script,
        parameters: parameters.map(({ name, type, optional }) => ({
          name,
          type: LOCALS[type] + (optional ? '?' : ''),
        })),
      }));
      // ElementId.Value came in 2024, so this shows that each year's own signatures were used.
      const probe = {
        body: 'record Pair(long Id); return new Pair(document.ProjectInformation.Id.Value);',
        parameters: [],
      };
      const [probed, ...replies] = await compile(
        [probe, ...scripts].map((script) => ({ ...script, references, symbols })),
      );

      expect(probed.errors.map(({ id }) => id)).toEqual(year < 2024 ? ['CS1061'] : []);
      const faults = replies.flatMap(({ errors, warnings, failure }, index) =>
        [...errors, ...warnings, ...(failure ? [{ line: 1, message: failure }] : [])].map(
          ({ line, message }) => `${tools[index].name}:${line}: ${message}`,
        ),
      );
      expect(faults).toEqual([]);
      expect(replies.filter(({ assembly }) => assembly).length).toBe(tools.length);
      expect(tools.length).toBeGreaterThan(20);
    },
  );
});
