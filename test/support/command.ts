// The `lintel` command as a user runs it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { afterAll, onTestFinished } from 'vitest';

const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A program and its first arguments. */
export const BUILT_LINTEL = [process.execPath, inProject('dist/cli/lintel.js')];

/** Three storeys: Cellar, Street and Loft. */
export const SMALL_IFC = inProject('test/support/three-storeys.ifc');

/** A folder that is removed after the file's tests. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'lintel test 测试-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** Without what vitest and `npm run` have added to it. */
function usersEnvironment() {
  const added =
    /^(NODE_ENV|VITEST.*|INIT_CWD|npm_(package|lifecycle)_.*|npm_config_(local_prefix|engine_strict|save_exact))$/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
}

function launch([program, ...args]: string[], cwd: string, env = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...usersEnvironment(), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]).then(([[code], stderr]) => ({ code, stderr }));
  function stop() {
    child.kill('SIGINT');
    return ended;
  }
  onTestFinished(async () => void (await stop()));
  return { stdout: child.stdout, ended, stop };
}

export async function runCommand(command: string[], cwd: string, env = {}) {
  const { stdout, ended } = launch(command, cwd, env);
  return { stdout: await text(stdout), ...(await ended) };
}

/** Resolves once the command has printed Studio's address. It is stopped with the test. */
export async function startStudio(command: string[], cwd: string) {
  const { stdout, ended, stop } = launch([...command, '--no-open', '--data', join(cwd, 'data')], cwd);
  for await (const line of createInterface({ input: stdout })) {
    const address = /http:\S+/.exec(line)?.[0];
    if (address) return { address, stop };
  }
  throw new Error(`Studio did not start: ${(await ended).stderr}`);
}
