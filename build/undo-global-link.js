import { cpSync, existsSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { root } from './programs.js';

/**
 * `npm install --global git+URL` hands its `--global` down to the install that it runs in its temporary clone. That
 * one replaces Lintel's global folder with a link to the clone, which npm then fills and deletes, reporting success.
 * This puts the folder back with the dependencies that npm had unpacked there,
 * and touches nothing but a link to that very clone.
 * @returns {void}
 */
export function undoGlobalLink() {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(root).startsWith('git-clone')) return;
  const folder = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/lintel');
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(root)) return;
  unlinkSync(folder);
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    cpSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), { recursive: true });
  }
}
