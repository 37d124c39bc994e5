// The parts of dist/, what each is made from, and how. A part is built again only when its sources differ.
import { createHash } from 'node:crypto';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { withCompilerServer } from './compiler-server.js';
import { writeDotnetNotices } from './dotnet-notices.js';
import { dotnet, packageProgram, root, typeScript } from './programs.js';

/** @typedef {{ sources: string[], make(): Promise<void> }} Part */

const SCRIPTS = ['web/src', 'index-build', 'build', 'package.json', 'package-lock.json', 'tsconfig.json'];
const PROJECTS = readdirSync(join(root, 'host'))
  .filter((name) => name.startsWith('Lintel.') && name !== 'Lintel.Addin')
  .map((name) => `host/${name}`);
const NOT_SOURCE = /\.(test|fixture)\.tsx?$|^(bin|obj)$/;

/**
 * By the name of their folder in dist/.
 * @type {Record<string, Part>}
 */
export const PARTS = {
  host: {
    sources: [...PROJECTS, 'host/Revit.props', 'Directory.Build.props', '.editorconfig'],
    make: () =>
      withCompilerServer(async (server) => {
        // One after the other, because they share projects.
        for (const name of ['Studio', 'Compiler']) {
          const output = `dist/host/${name.toLowerCase()}`;
          const flags = ['--configuration', 'Release', '--output', output, '--verbosity', 'quiet'];
          await dotnet('publish', [`host/Lintel.${name}`, ...flags], server);
          const assets = join(root, `artifacts/obj/Lintel.${name}/project.assets.json`);
          writeDotnetNotices(assets, join(root, output), join(root, 'LICENSE'));
        }
      }),
  },
  web: {
    sources: [...SCRIPTS, 'web', 'models', 'vite.config.ts'],
    make: () => packageProgram('vite', ['build']),
  },
  pane: {
    sources: [...SCRIPTS, 'web', 'models', 'vite.config.ts'],
    make: () => packageProgram('vite', ['build', '--config', 'build/pane.config.ts']),
  },
  cli: {
    sources: [...SCRIPTS, 'host/cli', 'models'],
    make: async () => {
      await packageProgram('vite', ['build', '--config', 'build/cli.config.ts']);
      // npx marks the command as executable only when it first links it.
      chmodSync(join(root, 'dist/cli/lintel.js'), 0o755);
    },
  },
  tools: {
    sources: [...SCRIPTS, 'host/tools'],
    make: () => typeScript('build/compile-tools.ts', []),
  },
  skills: {
    sources: ['skills'],
    make: async () => cpSync(join(root, 'skills'), join(root, 'dist/skills'), { recursive: true }),
  },
};

/**
 * Builds the stale ones among these parts, side by side.
 * @param {string[]} names
 * @returns {Promise<void>}
 */
export async function build(names) {
  // Waiting for all of them leaves no build running behind a failure.
  const outcomes = await Promise.allSettled(names.map(buildPart));
  const failures = outcomes.flatMap((outcome) => (outcome.status === 'rejected' ? [outcome.reason.message] : []));
  if (failures.length > 0) throw new Error(failures.join('\n'));
}

/**
 * @param {string} name
 * @returns {Promise<void>}
 */
async function buildPart(name) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  const output = `dist/${name}`;
  const stamp = join(root, '.build', `${name}.stamp`);
  const sources = fingerprint(part.sources);
  const state = () => `${sources}\n${filesIn(output).join('\n')}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === state()) return;

  console.error(`Building ${output}…`);
  for (const old of [stamp, join(root, output)]) rmSync(old, { recursive: true, force: true });
  await part.make();
  mkdirSync(join(root, '.build'), { recursive: true });
  writeFileSync(stamp, state());
}

/**
 * By content, since a checkout or a copy changes every file's time.
 * @param {string[]} paths
 * @returns {string}
 */
function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of new Set(paths.flatMap(filesIn))) hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  const found = statSync(join(root, path), { throwIfNoEntry: false });
  if (!found) return [];
  if (!found.isDirectory()) return [path];
  const names = readdirSync(join(root, path)).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => filesIn(`${path}/${name}`));
}
