// What every npm script runs. It uses nothing but Node, so that it works in a fresh clone.
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { resolve } from 'node:path';
import { withCompilerServer } from './compiler-server.js';
import { installPackages } from './install-packages.js';
import { build, PARTS } from './parts.js';
import { dotnet, packageProgram, root, typeScript } from './programs.js';
import { undoGlobalLink } from './undo-global-link.js';

const { PRIORITY_LOW } = constants.priority;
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
    await checkAtOnce(prepareToTest(), ...(args.length > 0 ? [] : [typeScript('test/support/make-revit-refs.ts', [])]));
    const vitest = packageProgram('vitest', ['run', ...args]);
    if (args.length > 0) return vitest;
    // The .NET tests are built whenever vitest leaves a core idle, and then run beside it.
    const solution = ['Lintel.slnx', '--configuration', 'Release'];
    const building = withCompilerServer((server) =>
      dotnet('build', [...solution, '--verbosity', 'quiet'], server, PRIORITY_LOW),
    );
    const testing = building.then(() => dotnet('test', [...solution, '--no-build']));
    await checkAtOnce(vitest, testing);
  },

  reference: () => typeScript('build/tool-reference.ts', []),

  async bench() {
    await prepareToTest();
    await typeScript('test/bench/bench.ts', args);
  },

  // The two projects build in folders of their own.
  lint: () =>
    withCompilerServer((server) =>
      checkAtOnce(
        checkAll(
          () => packageProgram('@biomejs/biome', ['check', '--error-on-warnings']),
          () => packageProgram('typescript', []),
          () => dotnet('format', ['whitespace', 'host/tools', '--folder', '--verify-no-changes']),
          () => lintProject('Lintel.slnx', server),
        ),
        lintAddin(server),
      ),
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
 * @param {Promise<unknown>[]} running
 * @returns {Promise<void>}
 */
async function checkAtOnce(...running) {
  await Promise.allSettled(running);
  await checkAll(...running.map((check) => () => check));
}

/**
 * The build applies the analyzers and the rules of style, which are warnings. `dotnet format` is told to pass over
 * those, and adds the layout and the order of `using` lines.
 * @param {string} project
 * @param {Record<string, string>} properties
 * @returns {Promise<void>}
 */
function lintProject(project, properties) {
  const layoutOnly = { ...properties, CustomAfterMicrosoftCommonTargets: resolve(root, 'build/layout-only.targets') };
  return checkAll(
    () => dotnet('build', [project, '--configuration', 'Release', '--verbosity', 'quiet'], properties),
    () => dotnet('format', [project, '--verify-no-changes', '--no-restore', '--diagnostics', 'IMPORTS'], layoutOnly),
  );
}

/**
 * Beyond its layout, the add-in can be judged only with Revit's signatures, which the tests leave in .build.
 * @param {Record<string, string>} properties
 * @returns {Promise<void>}
 */
function lintAddin(properties) {
  const RevitRefs = process.env.LINTEL_REVIT_REFS ?? resolve(root, '.build/revit-refs');
  return existsSync(resolve(RevitRefs, '2025'))
    ? lintProject('host/Lintel.Addin', { ...properties, RevitYear: '2025', RevitRefs })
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
