// A host under a policy file that a test can rewrite.
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { type TestHost, type TestHostOptions, useHost } from './host.ts';

export interface Office {
  lintel: TestHost;
  /** Scratch, and holds the file. */
  folder: string;
  file: string;
  /** Replaces the rules. Text and bytes are written as they are. */
  set(rules?: object | string | Buffer): void;
}

export function useOffice(options: TestHostOptions = {}): Office {
  const folder = mkdtempSync(join(tmpdir(), 'lintel-office-'));
  const file = join(folder, 'policy.json');
  function set(rules: object | string | Buffer = {}): void {
    const isWritten = typeof rules === 'string' || Buffer.isBuffer(rules);
    writeFileSync(`${file}.new`, isWritten ? rules : JSON.stringify({ format: 1, ...rules }));
    renameSync(`${file}.new`, file);
  }
  set();
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return { lintel: useHost({ policyFile: file, log: () => {}, ...options }), folder, file, set };
}
