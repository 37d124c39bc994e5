// Each batch has a fresh browser, which would embed every tool again. So the page's vectors are kept in a file.
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { z } from 'zod';
import { cacheFolder } from '../folders.ts';

const FORMAT = 1;
/** The texts of earlier versions pile up, so a file with more is begun again. */
const MOST_VECTORS = 5000;

/** A row of the page's table. Its vector is its bytes in base 64. */
const Row = z.object({ model: z.string(), text: z.string(), vector: z.base64() });
type Row = z.infer<typeof Row>;
const Kept = z.object({ format: z.literal(FORMAT), rows: z.array(Row).max(MOST_VECTORS) });

/** A file that is damaged, or cannot be written, only costs the embedding. */
export class KeptVectors {
  private given = 0;

  constructor(private readonly file = join(cacheFolder('vectors'), 'tools.json')) {}

  /** Call it as the page starts: the page looks in its table before each few texts that it embeds. */
  async giveTo(page: Page): Promise<void> {
    try {
      const { rows } = Kept.parse(JSON.parse(await readFile(this.file, 'utf8')));
      await page.evaluate(putRows, JSON.stringify(rows));
      this.given = rows.length;
    } catch {
      this.given = 0;
    }
  }

  async takeFrom(page: Page): Promise<void> {
    // Batches may run side by side, so the file appears whole or not at all.
    const draft = `${this.file}.${randomUUID()}`;
    try {
      const rows = await page.evaluate(rowsBeyond, this.given);
      if (!rows) return;
      await mkdir(dirname(this.file), { recursive: true });
      await writeFile(draft, `{"format":${FORMAT},"rows":${rows}}`);
      await rename(draft, this.file);
    } catch {
      await rm(draft, { force: true }).catch(() => undefined);
    }
  }
}

// These run in the page, so they may use nothing else of this file.

async function putRows(json: string): Promise<void> {
  // The page makes the database when it first needs a vector, and never if it has no model.
  while ((await indexedDB.databases()).length === 0) await new Promise((resolve) => setTimeout(resolve, 50));
  const opening = indexedDB.open('lintel');
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  const writing = opening.result.transaction('vectors', 'readwrite');
  for (const row of JSON.parse(json) as Row[]) {
    const { buffer } = Uint8Array.from(atob(row.vector), (byte) => byte.charCodeAt(0));
    writing.objectStore('vectors').put({ ...row, vector: new Float32Array(buffer) });
  }
  opening.result.close();
  await new Promise((oncomplete, onabort) => Object.assign(writing, { oncomplete, onabort }));
}

async function rowsBeyond(count: number): Promise<string | undefined> {
  if ((await indexedDB.databases()).length === 0) return undefined;
  const opening = indexedDB.open('lintel');
  await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
  const reading = opening.result.transaction('vectors').objectStore('vectors').getAll();
  opening.result.close();
  await new Promise((onsuccess, onerror) => Object.assign(reading, { onsuccess, onerror }));
  const rows: { vector: Float32Array }[] = reading.result;
  if (rows.length <= count) return undefined;
  return JSON.stringify(
    rows.map((row) => ({ ...row, vector: btoa(String.fromCharCode(...new Uint8Array(row.vector.buffer))) })),
  );
}
