// What `lintel bundle` says when it cannot make a bundle.
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gatherFiles } from '../../host/cli/bundle/contents.ts';
import { yearsToBuild } from '../../host/cli/bundle/years.ts';
import { BUILT_LINTEL, runCommand, scratchFolder } from '../support/command.ts';
import { writeFiles } from './windows-user.ts';

const scratch = scratchFolder();

function folderWithRefs(...years) {
  const folder = mkdtempSync(join(scratch, 'work-'));
  for (const year of years) writeFiles(join(folder, `refs/${year}`), { 'RevitAPI.dll': '', 'RevitAPIUI.dll': '' });
  return folder;
}

test.for([
  [[2023], '2023:2023'],
  [[2022, 2024, 2021], '2022:2022 2024:2024'],
  [[2025], '2025:2025 2026:2025 2027:2025'],
  [[2025, 2027], '2025:2025 2026:2025 2027:2027'],
  [[2024, 2026], '2024:2024 2026:2026 2027:2026'],
])('references for %j build %s', ([given, expected]) => {
  const years = yearsToBuild(join(folderWithRefs(...given), 'refs'));
  expect(years.map(({ year, against }) => `${year}:${against}`).join(' ')).toBe(expected);
});

test.for([
  { args: ['--refs', 'absent'], says: /absent does not exist\. --refs needs a folder for each Revit year/ },
  { args: ['--refs', 'refs/2025'], says: /2025 has no folder named 2022, .* RevitAPI\.dll and RevitAPIUI\.dll/ },
  { args: ['--refs', 'half'], says: /Copy these .*\n.*2024.RevitAPIUI\.dll\n$/ },
  { args: ['--out', 'absent/lintel.zip'], says: /Cannot write .*lintel\.zip: no such file or directory/ },
  { args: ['--out', 'refs'], says: /Cannot write .*refs: it is a folder/ },
  { args: ['--out', 'old.zip'], env: { PATH: '' }, says: /needs the \.NET 10 SDK/ },
  { args: ['--out', 'old.zip'], env: { LINTEL_MODEL_DIR: 'half' }, says: /lintel: .*half/ },
])('with $args, it names the cause before building anything', async ({ args, env, says }) => {
  const folder = folderWithRefs(2025);
  writeFiles(folder, { 'half/2024/RevitAPI.dll': '', 'old.zip': 'An earlier bundle' });
  const { code, stderr } = await runCommand([...BUILT_LINTEL, 'bundle', '--refs', 'refs', ...args], folder, env);
  expect(stderr).toMatch(says);
  expect(stderr).not.toContain('Building');
  expect(code).toBe(1);
  expect(readdirSync(folder)).toEqual(['half', 'old.zip', 'refs']);
  expect(readFileSync(join(folder, 'old.zip'), 'utf8')).toBe('An earlier bundle');
});

test('a build that copies one of Revit’s assemblies makes no bundle', () => {
  const programs = folderWithRefs();
  writeFiles(programs, { 'addin/2024/Lintel.Addin.dll': '', 'addin/2024/RevitAPIUI.dll': '' });
  expect(() => gatherFiles(programs, undefined)).toThrow('the build copied addin/2024/RevitAPIUI.dll.');
});
