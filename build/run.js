// What every npm script runs. It uses nothing but Node, so that it works in a fresh clone.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { installPackages } from './install-packages.js';
import { build, PARTS } from './parts.js';
import { dotnet, packageProgram, root, typeScript } from './programs.js';
import { undoGlobalLink } from './undo-global-link.js';

const [task = '', ...args] = process.argv.slice(2);

/** @type {Record<string, () => Promise<unknown>>} */
const TASKS = {
  build: () => build(args.length > 0 ? args : Object.keys(PARTS)),

  async prepare() {
    await build(Object.keys(PARTS));
    undoGlobalLink();
  },

  async start() {
    await build(Object.keys(PARTS));
    // npm runs scripts in the package's root, but the user's paths are relative to where they typed.
    process.chdir(process.env.INIT_CWD ?? root);
    process.argv = [process.execPath, resolve(root, 'dist/cli/lintel.js'), ...args];
    await import(new URL('../dist/cli/lintel.js', import.meta.url).href);
  },

  /** With arguments, it runs only vitest, and passes them on. */
  async test() {
    await prepareToTest();
    await checkAll(
      () => packageProgram('vitest', ['run', ...args]),
      async () => args.length > 0 || dotnet('test', ['Lintel.slnx', '--configuration', 'Release']),
    );
  },

  async bench() {
    await prepareToTest();
    await typeScript('test/bench/bench.ts', args);
  },

  lint: () =>
    checkAll(
      () => packageProgram('@biomejs/biome', ['check', '--error-on-warnings']),
      () => packageProgram('typescript', []),
      () => lintProject('Lintel.slnx'),
      () => dotnet('format', ['whitespace', 'host/tools', '--folder', '--verify-no-changes']),
      lintAddin,
    ),
};

/**
 * Goes on after a failure, so that one run shows every fault.
 * @param {(() => Promise<unknown>)[]} checks
 * @returns {Promise<void>}
 */
async function checkAll(...checks) {
  /** @type {string[]} */
  const failures = [];
  for (const check of checks) await check().catch((error) => failures.push(error.message));
  if (failures.length > 0) throw new Error(failures.join('\n'));
}

/**
 * `dotnet format` passes over the rules that AnalysisLevel turns on, so it takes a build to apply them.
 * @param {string} project
 * @param {Record<string, string>} [properties]
 * @returns {Promise<void>}
 */
function lintProject(project, properties = {}) {
  return checkAll(
    () => dotnet('build', [project, '--configuration', 'Release', '--verbosity', 'quiet'], properties),
    () => dotnet('format', [project, '--verify-no-changes'], properties),
  );
}

/**
 * Beyond its layout, the add-in can be judged only with Revit's signatures, which the tests leave in .build.
 * @returns {Promise<void>}
 */
function lintAddin() {
  const RevitRefs = process.env.LINTEL_REVIT_REFS ?? resolve(root, '.build/revit-refs');
  return existsSync(resolve(RevitRefs, '2025'))
    ? lintProject('host/Lintel.Addin', { RevitYear: '2025', RevitRefs })
    : dotnet('format', ['whitespace', 'host/Lintel.Addin', '--folder', '--verify-no-changes']);
}

/** @returns {Promise<void>} */
async function prepareToTest() {
  process.env.LINTEL_MODEL_SOURCE ||= 'package';
  await Promise.all([build(Object.keys(PARTS)), typeScript('build/prepare-tests.ts', [])]);
}

try {
  const run = TASKS[task];
  if (!run) throw new Error(`Usage: node build/run.js ${Object.keys(TASKS).join('|')}`);
  await installPackages();
  await run();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
