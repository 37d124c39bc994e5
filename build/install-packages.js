import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './programs.js';

/**
 * Runs `npm ci`, unless node_modules already holds what the lock file names.
 * @returns {Promise<void>}
 */
export async function installPackages() {
  if (isInstalled()) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('The packages are not installed. Run `npm ci`, or start this with `npm run`.');
  console.error('Installing packages…');
  // No package needs its install script, and our own `prepare` would start a second build.
  // The other flags undo what an outer `npm install --global`, `--omit=dev` or `npm pack --dry-run` hands down.
  const flags = ['--ignore-scripts', '--include=dev', '--global=false', '--dry-run=false', '--no-audit', '--no-fund'];
  await run(process.execPath, [npm, 'ci', '--prefix', root, ...flags]);
}

/** @returns {boolean} */
function isInstalled() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson('package-lock.json').packages;
  return Object.entries(locked).every(([folder, { version, optional }]) => {
    const manifest = join(folder, 'package.json');
    return folder === '' || optional || (existsSync(join(root, manifest)) && readJson(manifest).version === version);
  });
}

/** @param {string} file */
function readJson(file) {
  return JSON.parse(readFileSync(join(root, file), 'utf8'));
}
