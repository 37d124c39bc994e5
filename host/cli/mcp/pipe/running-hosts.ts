import { readdir, readFile, rm, rmdir } from 'node:fs/promises';
import { createConnection } from 'node:net';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { dataFolder } from '../../folders.ts';

/** Only what a host makes, so that a file cannot send a client to another machine or program. */
const ADDRESS = /^(\\\\\.\\pipe\\lintel-[0-9a-f]{32}|\/(.*\/)?lintel-[0-9a-f]{32}\/pipe)$/;
const PROBE_MS = 1000;

export const ListeningHost = z.object({
  format: z.literal(1),
  pid: z.int().positive(),
  /** New at each launch, so it tells a restarted process from the one before. */
  instance: z.string(),
  address: z.string().regex(ADDRESS),
  token: z.string(),
  environment: z.enum(['revit', 'studio']),
  year: z.int(),
  /** Only the host knows it, since an office may move the user's Documents anywhere. */
  exports: z.string().optional(),
});
export type ListeningHost = z.infer<typeof ListeningHost>;

/** The user's Revits and Studios that have MCP switched on, by process id. It removes what killed ones have left. */
export async function runningHosts(folder = dataFolder()): Promise<ListeningHost[]> {
  const running = join(folder, 'running');
  const names = await readdir(running).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT') return [];
    throw error;
  });
  const found = await Promise.all(
    names.filter((name) => /^\d+\.json$/.test(name)).map((name) => hostIn(join(running, name))),
  );
  return found.filter((host) => host !== undefined).sort((a, b) => a.pid - b.pid);
}

async function hostIn(path: string): Promise<ListeningHost | undefined> {
  const host = await readFile(path, 'utf8')
    .then((text) => ListeningHost.parse(JSON.parse(text)))
    .catch(() => undefined);
  if (!host) return undefined;
  // Another program may have been given a dead host's process id.
  if (isAlive(host.pid)) return (await isListening(host.address)) ? host : undefined;
  // Another client may be tidying too.
  await tidy(path, host.address).catch(() => {});
  return undefined;
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    // A Revit that runs as administrator may not be signalled.
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** A host that is slow, or that refuses, is still there: leaving it out would make another seem the only one. */
function isListening(address: string): Promise<boolean> {
  const socket = createConnection({ path: address, timeout: PROBE_MS });
  return new Promise<boolean>((resolve) => {
    socket.on('connect', () => resolve(true));
    socket.on('timeout', () => resolve(true));
    socket.on('error', ({ code }: NodeJS.ErrnoException) => resolve(code !== 'ENOENT' && code !== 'ECONNREFUSED'));
  }).finally(() => socket.destroy());
}

async function tidy(path: string, address: string): Promise<void> {
  await rm(path);
  if (process.platform === 'win32') return;
  await rm(address, { force: true });
  await rmdir(dirname(address));
}
