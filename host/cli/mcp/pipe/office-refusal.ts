import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { Problem } from '../../../../web/src/bridge/problem.ts';
import { isAlive } from './running-hosts.ts';

const Note = z.object({ format: z.literal(1), problem: Problem });

/** Why office rules keep a running host from listening, if they do. It removes what killed hosts have left. */
export async function officeRefusal(dataFolder: string): Promise<Problem | undefined> {
  const running = join(dataFolder, 'running');
  for (const name of await readdir(running).catch(() => [])) {
    if (!/^[1-9]\d*\.refusal$/.test(name)) continue;
    const path = join(running, name);
    try {
      if (isAlive(Number.parseInt(name, 10))) return Note.parse(JSON.parse(await readFile(path, 'utf8'))).problem;
      await rm(path);
    } catch {
      // The rules have just changed, or the note is a later release's.
    }
  }
  return undefined;
}
