// `lintel tool test` as an author uses it, on folders of their own.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { TEST_CACHE } from '../support/host.ts';

const root = resolve(import.meta.dirname, '../..');
const manual = readFileSync(join(root, 'docs/tools.md'), 'utf8');
const scratch = mkdtempSync(join(tmpdir(), 'Lintel 工具 '));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

function write(path, content) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), content);
}

function writeTool(folder, effect, script, ...tests) {
  write(`${folder}/tool.yaml`, `format: 1\ntitle: A\ndescription: B\neffect: ${effect}\n`);
  write(`${folder}/script.cs`, script);
  write(`${folder}/tests.yaml`, `format: 1\ntests:\n${tests.map((written) => `  - ${written}\n`).join('')}`);
}

function toolTest(...folders) {
  return spawnSync(process.execPath, [join(root, 'dist/cli/lintel.js'), 'tool', 'test', ...folders], {
    cwd: scratch,
    encoding: 'utf8',
    env: { ...process.env, LINTEL_CACHE_DIR: TEST_CACHE },
  });
}

test("the manual's example passes", () => {
  for (const [, path, text] of manual.matchAll(/^`(raise_walls\/.+)`:\n\n```\w+\n([^`]+)```/gm)) write(path, text);
  expect(toolTest('raise_walls')).toMatchObject({
    status: 0,
    stdout: 'ok   raise_walls: raises the parapet\n1 passed, 0 failed, on the stand-in for Revit.\n',
  });
});

test('a tool that needs Revit is skipped, and refused when another tool calls it', () => {
  const two = '{ name: two, expect: { figure: 2 } }';
  writeTool('revit/a_stairs', 'read\nneedsRevit: true', 'return typeof(StairsEditScope).Name;', two);
  writeTool(
    'revit/b_caller',
    'read',
    'return context.Call("a_stairs");',
    '{ name: calls, refuses: a_stairs needs Revit }',
  );
  expect(toolTest('revit')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(
      'skip a_stairs: two (needs Revit)\nok   b_caller: calls\n1 passed, 0 failed, 1 skipped',
    ),
  });
});

test('each kind of fault is reported at its place, and the other tests still run', () => {
  const two = '{ name: two, expect: { figure: 2 } }';
  writeTool('faults/a_recursion', 'read', 'int F() => F();\nreturn F();', two);
  writeTool('faults/b_typo', 'read', 'var n = 2;\nreturn m;', two);
  writeTool('faults/c_wrong', 'read', 'return 3;', two, '{ name: refuses, refuses: never }');
  writeTool('faults/d_utf16', 'read', Buffer.from('\uFEFFreturn 2;', 'utf16le'), two);
  writeTool('faults/e_right', 'read', '\uFEFFreturn 2;\r\n', two);
  write('faults/f_misnamed/script.cs', 'return 2;');

  const { status, stdout } = toolTest('faults');

  expect(status).toBe(1);
  expect(stdout).toContain('called itself too deeply');
  expect(stdout).toContain('script.cs:2:8: CS0103');
  expect(stdout).toContain('figure: expected 2, but got 3');
  expect(stdout).toContain('refuses: expected "never", but the tool ran');
  expect(stdout).toContain('script.cs is not UTF-8');
  expect(stdout).toContain('It has no tool.yaml.');
  expect(stdout).toContain('ok   e_right: two\n1 passed, 6 failed');
});

test('move, rotate and delete refuse a pinned element', () => {
  const pin = 'var level = document.GetElement(ElementIds.FromNumber(4)); level.Pinned = true; return level;';
  const edits = { move: 'offset: [0, 0, 500]', rotate: 'angle: 90', delete: '' };
  const tests = Object.entries(edits).map(
    ([edit, more]) =>
      `{ name: ${edit}, after: { tool: ${edit}_elements, arguments: { elements: { step: 0 }, ${more} }, expect: { elements: 1 } } }`,
  );
  writeTool('pin', 'write', pin, ...tests);

  const refusals = toolTest('pin').stdout.match(/"Roof" \(id 4\) is pinned, so it cannot be \w+/g);

  expect(refusals?.map((refusal) => refusal.split(' ').at(-1))).toEqual(['moved', 'rotated', 'deleted']);
});

test('a folder with no tool in it is an error', () => {
  mkdirSync(join(scratch, 'empty'));
  expect(toolTest('empty')).toMatchObject({ status: 1, stderr: expect.stringContaining('There is no tool.yaml') });
  expect(toolTest('absent')).toMatchObject({ status: 1, stderr: expect.stringContaining('no such file or directory') });
});
