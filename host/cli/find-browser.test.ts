import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { findBrowser } from './find-browser.ts';

const folder = mkdtempSync(join(tmpdir(), 'lintel-browser-'));
afterAll(() => rmSync(folder, { recursive: true }));

function program(path) {
  const file = join(folder, path + (process.platform === 'win32' && !path.endsWith('.exe') ? '.EXE' : ''));
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, '', { mode: 0o755 });
  return file;
}

test('the setting comes before PATH', () => {
  const [onPath, chosen] = [program('bin/microsoft-edge'), program('My Browser/run')];
  expect(findBrowser({ PATH: dirname(onPath) })).toBe(onPath);
  expect(findBrowser({ PATH: dirname(onPath), LINTEL_BROWSER: chosen })).toBe(chosen);
});

test('a setting that names no program is an error, not a reason to take another browser', () => {
  expect(() => findBrowser({ LINTEL_BROWSER: join(folder, 'gone') })).toThrow(/LINTEL_BROWSER is ".*gone"/);
});

test('on Windows, Edge is found where it is installed, though it is not on PATH', () => {
  const edge = program('x86/Microsoft/Edge/Application/msedge.exe');
  expect(findBrowser({ PATH: folder, 'PROGRAMFILES(X86)': join(folder, 'x86') }, 'win32')).toBe(edge);
  expect(findBrowser({ PATH: folder }, 'win32')).toBeUndefined();
});
