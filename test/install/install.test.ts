// Lintel as a user installs it, in a folder that cannot see the checkout's packages.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import which from 'which';
import { root } from '../../build/programs.js';
import { runCommand, SMALL_IFC, scratchFolder, startStudio } from '../support/command.ts';

// The installed compiler, not the tests' shared one.
vi.stubEnv('LINTEL_COMPILER', '');

const scratch = scratchFolder();
const isWindows = process.platform === 'win32';
// On Windows, npm and the commands that it installs are shell scripts.
const NPM = isWindows
  ? [process.execPath, join(dirname(which.sync('npm')), 'node_modules/npm/bin/npm-cli.js')]
  : ['npm'];

async function succeed(command, cwd) {
  const { code, stdout, stderr } = await runCommand(command, cwd);
  expect(code, stderr).toBe(0);
  return stdout;
}

async function tarball() {
  const [{ filename }] = JSON.parse(await succeed([...NPM, 'pack', '--json', '--pack-destination', scratch], root));
  return join(scratch, filename);
}

/** A repository of the files as they are now, committed or not. */
async function gitUrl() {
  const repository = join(scratch, 'lintel.git');
  await succeed(['git', 'init', '--bare', repository], scratch);
  const settings = ['user.name=test', 'user.email=test@example.invalid', 'commit.gpgsign=false'].flatMap((setting) => [
    '-c',
    setting,
  ]);
  const git = ['git', ...settings, '--git-dir', repository, '--work-tree', root];
  await succeed([...git, 'add', '--all'], root);
  await succeed([...git, 'commit', '--message', 'Install this'], root);
  return `git+${pathToFileURL(repository)}`;
}

test.for([
  { name: 'tarball', source: tarball },
  { name: 'git', source: gitUrl },
])('installed from $name, Studio starts and a batch runs', { timeout: 900_000 }, async ({ name, source }) => {
  const folder = join(scratch, name);
  mkdirSync(folder);
  const flags = ['--global', '--prefix', folder, '--no-audit', '--no-fund', '--prefer-offline'];
  await succeed([...NPM, 'install', ...flags, await source()], folder);

  const installed = join(folder, isWindows ? '' : 'lib', 'node_modules/lintel');
  expect(readdirSync(join(installed, 'node_modules')).filter((entry) => entry !== '.bin')).toEqual(['playwright-core']);
  const bundles = ['web', 'pane', 'cli', 'host/studio', 'host/compiler'];
  expect(bundles.filter((bundle) => !existsSync(join(installed, 'dist', bundle, 'NOTICES.md')))).toEqual([]);
  // What `lintel bundle` builds from. test/bundle runs it, from the checkout.
  const projects = ['Addin', 'Host', 'Compiler'].map((project) => `host/Lintel.${project}`);
  const needed = [
    ...projects,
    ':(glob)host/*',
    'host/install',
    'docs/revit.md',
    'LICENSE',
    'Directory.Build.*',
    '.editorconfig',
  ];
  const sources = (await succeed(['git', 'ls-files', '-z', ...needed], root)).split('\0');
  expect(sources.filter((file) => !existsSync(join(installed, file)))).toEqual([]);
  const lintel = isWindows ? [process.execPath, join(installed, 'dist/cli/lintel.js')] : [join(folder, 'bin/lintel')];

  const studio = await startStudio([...lintel, '--port', '0'], folder);
  expect(await (await fetch(studio.address)).text()).toContain('<script type="module"');
  await studio.stop();

  writeFileSync(
    join(folder, 'cases.jsonl'),
    JSON.stringify({ id: 1, kind: 'request', model: SMALL_IFC, say: 'count the levels' }),
  );
  const { stderr } = await runCommand([...lintel, 'batch', 'cases.jsonl', '--out', 'results.jsonl'], folder);
  expect(stderr).toMatch(/: 1 answer\.$/m);
  expect(stderr).not.toContain('by keyword alone');
  expect(JSON.parse(readFileSync(join(folder, 'results.jsonl'), 'utf8'))).toMatchObject({ id: 1, value: 3 });
});
