import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Transport } from '../../web/src/bridge/host.ts';
import { built, cacheFolder } from './folders.ts';

const STOP_WITHIN_MS = 5000;
const LOG_LINES_KEPT = 20;

export interface HostOptions {
  dataFolder: string;
  /** The compiled built-in tools; by default, those that were built with Lintel. */
  toolsFolder?: string;
  /** The shipped skills; by default, Lintel's own, and with `null` none. */
  skillsFolder?: string | null;
  /** Stands for the folder in which the model lies: its `.ai-rules/skills` are the project's. */
  projectFolder?: string;
  /** Where compiled scripts are kept; by default, in the user's cache. */
  cacheFolder?: string;
  /** Where search packs are read and written; by default, in the user's cache. */
  packsFolder?: string;
  /** A Revit installation, whose API `api.*` describes in place of the stand-in's. */
  revitFolder?: string;
  /** Office rules to try, which hold beside the machine's. */
  policyFile?: string;
  /** The groups that the user counts as being in, for that file alone, with commas between them. */
  groups?: string;
  /** Starts the compiler only for a script that is in no cache, which saves seconds where nobody sits waiting. */
  isLazy?: boolean;
  /** Takes each line that the host logs. */
  log?(line: string): void;
}

export interface HostProcess extends Transport {
  readonly pid: number | undefined;
  /** Resolves when the process has ended, with its exit status and last words. */
  readonly ended: Promise<string>;
  stop(): Promise<void>;
}

/** Starts Lintel.Studio, which speaks one JSON-RPC message a line on its standard input and output. */
export async function spawnHost(options: HostOptions): Promise<HostProcess> {
  if (!existsSync(built.studio)) throw new Error(`${built.studio} is missing. Run \`npm run build\`.`);
  const { revitFolder, skillsFolder = built.skills, projectFolder } = options;
  if (revitFolder !== undefined && !existsSync(join(revitFolder, 'RevitAPI.dll'))) {
    throw new Error(`There is no RevitAPI.dll in ${resolve(revitFolder)}. Give the folder that Revit is installed in.`);
  }
  const flags = {
    '--data': options.dataFolder,
    '--tools': options.toolsFolder ?? built.tools,
    '--compiler': process.env.LINTEL_COMPILER || built.compiler,
    '--cache': options.cacheFolder ?? cacheFolder('compiled'),
    '--packs': options.packsFolder ?? cacheFolder('packs'),
    ...(skillsFolder !== null && { '--skills': skillsFolder }),
    ...(projectFolder !== undefined && { '--project': resolve(projectFolder) }),
    ...(revitFolder !== undefined && { '--revit': resolve(revitFolder) }),
    ...(options.policyFile !== undefined && { '--policy': resolve(options.policyFile) }),
    ...(options.groups && { '--groups': options.groups }),
  };
  const args = [...Object.entries(flags).flat(), ...(options.isLazy ? ['--lazy'] : [])];
  const child = spawn('dotnet', [built.studio, ...args], { windowsHide: true });
  await once(child, 'spawn').catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    throw new Error('Lintel needs .NET 10, and `dotnet` is not on PATH. Install it from https://dotnet.microsoft.com.');
  });

  const lastWords: string[] = [];
  createInterface({ input: child.stderr }).on('line', (line) => {
    if (lastWords.push(line) > LOG_LINES_KEPT) lastWords.shift();
    options.log?.(line);
  });
  // Writing to a host that has died fails, and `ended` reports the death.
  child.stdin.on('error', () => {});
  const ended = new Promise<string>((resolve) => {
    child.on('close', (code, signal) => {
      resolve([`Lintel's host stopped (${signal ?? `exit code ${code}`}).`, ...lastWords].join('\n'));
    });
  });

  return {
    pid: child.pid,
    ended,
    send: (message) => child.stdin.write(`${message}\n`),
    listen(onMessage, onClose) {
      createInterface({ input: child.stdout }).on('line', onMessage);
      ended.then(onClose);
    },
    async stop() {
      child.stdin.end();
      const impatience = setTimeout(() => child.kill('SIGKILL'), STOP_WITHIN_MS);
      await ended;
      clearTimeout(impatience);
    },
  };
}
