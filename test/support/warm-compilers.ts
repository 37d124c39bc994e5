// Roslyn spends seconds warming up and then milliseconds on a script. So the tests' hosts share the real compiler's
// processes: what a host starts in its place only passes each line on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { OPTIMISE_LATE } from '../../build/quick-dotnet.js';
import { built } from '../../host/cli/folders.ts';

type Compiler = ReturnType<typeof startCompiler>;

const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

function startCompiler() {
  const child = spawn('dotnet', [built.compiler], { env: { ...process.env, ...OPTIMISE_LATE } });
  // Writing to one that has died fails, and the missing reply reports the death.
  child.stdin.on('error', () => {});
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { child, replies, lastWords: text(child.stderr) };
}

/** Each request has a process to itself: the one that was used last, if that is free. */
function compilerPool() {
  const all: Compiler[] = [];
  let free: Compiler[] = [];
  return {
    async answer(request: string, asker: Socket) {
      free = free.filter(({ child }) => child.exitCode === null);
      const compiler = free.pop() ?? all[all.push(startCompiler()) - 1];
      compiler.child.stdin.write(`${request}\n`);
      const { done, value } = await compiler.replies.next();
      if (done) return void asker.end(await compiler.lastWords);
      free.push(compiler);
      asker.write(`${value}\n`);
    },
    stop: () => all.forEach(({ child }) => void child.stdin.end()),
  };
}

/** A host starts an .exe beside the compiler's DLL in its place. One-off jobs still get a process of their own. */
function writeRelay(folder: string, socket: string): string {
  const relay = [process.execPath, join(import.meta.dirname, 'compiler-relay.js'), socket].map(quoted).join(' ');
  const script = `#!/bin/sh\n[ $# = 0 ] || exec dotnet ${quoted(built.compiler)} "$@"\nexec ${relay}\n`;
  writeFileSync(join(folder, 'Lintel.Compiler.exe'), script, { mode: 0o755 });
  symlinkSync(built.compiler, join(folder, 'Lintel.Compiler.dll'));
  return join(folder, 'Lintel.Compiler.dll');
}

/** Vitest's global setup. A test that needs a host with its own compiler sets LINTEL_COMPILER to nothing. */
export default async function setup() {
  // There a script cannot stand in for a program.
  if (process.platform === 'win32') return undefined;
  const folder = mkdtempSync(join(tmpdir(), 'lintel-compilers-'));
  const socket = join(folder, 'socket');
  const pool = compilerPool();
  const server = createServer((asker) => {
    // A host may be stopped while it waits.
    const requests = createInterface({ input: asker.on('error', () => {}) }).on('error', () => {});
    requests.on('line', (request) => pool.answer(request, asker));
  });
  await once(server.listen(socket), 'listening');
  process.env.LINTEL_COMPILER = writeRelay(folder, socket);
  return () => {
    server.close();
    pool.stop();
    rmSync(folder, { recursive: true, force: true });
  };
}
