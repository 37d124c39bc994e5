import { readFile, stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';

/** Reads a file that the user named, or says in their terms why not. */
export async function readUsersFile(path: string, maxMegabytes: number): Promise<Buffer> {
  try {
    const { size } = await stat(path);
    if (size > maxMegabytes * 1e6) throw new Error(`it is larger than ${maxMegabytes} MB`);
    return await readFile(path);
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

/** "no such file or directory", without the code and the system call that Node's message has round it. */
export function causeOf(error: unknown): string {
  const { errno = 0, code, message } = error as NodeJS.ErrnoException;
  return code === 'EISDIR' ? 'it is a folder' : (getSystemErrorMap().get(errno)?.[1] ?? message);
}
