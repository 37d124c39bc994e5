import { createHash } from 'node:crypto';

export function sha256(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** The name that git gives a file's content. */
export function gitBlobHash(content: Uint8Array): string {
  return createHash('sha1').update(`blob ${content.length}\0`).update(content).digest('hex');
}

export function checkHash(file: string, actual: string, expected: string): void {
  if (actual !== expected) throw new Error(`${file} is damaged or altered: its hash is ${actual}, not ${expected}`);
}
