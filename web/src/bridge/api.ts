// Revit's API as data: the files that its catalog is built from, packs that were built ahead, and examples.
import { z } from 'zod';
import { base64Of, PART_BYTES } from './base64.ts';
import type { Host } from './host.ts';
import { ProblemError } from './problem.ts';

const MOST_RESTARTS = 3;

export const ApiStatus = z.object({
  /** Such as `Revit 2025`. */
  title: z.string(),
  /** Of the contents of the DLLs and XML files, so it is the same on every machine with that Revit. */
  fingerprint: z.string(),
  /** The metadata has no `bytes` until it has been read once. */
  files: z.array(z.object({ name: z.string(), kind: z.enum(['metadata', 'docs']), bytes: z.int().optional() })),
  packs: z.array(z.object({ name: z.string(), bytes: z.int(), written: z.iso.datetime() })),
});
export type ApiStatus = z.infer<typeof ApiStatus>;

/** `stamp` changes if the file is replaced between two pages. */
export const ApiPage = z.object({ base64: z.string(), total: z.int(), stamp: z.string() });

export const PackPart = z.object({
  name: z.string().regex(/^[a-z0-9-]{1,80}\.pack$/),
  offset: z.int().nonnegative(),
  total: z.int().nonnegative().max(500_000_000),
  base64: z.string(),
  /** The writer's name for this one attempt. Without it, a second writer of the pack is refused as `busy`. */
  upload: z.string().min(1).max(100).optional(),
});

/** `Example` of index-build/record.ts. */
export const ApiExample = z.object({
  title: z.string(),
  source: z.enum(['tool', 'own-tool', 'folder']),
  folder: z.string().optional(),
  file: z.string().optional(),
  line: z.int().optional(),
  summary: z.string().optional(),
  code: z.string(),
  calls: z.array(z.string()),
});
export type ApiExample = z.infer<typeof ApiExample>;

/** A folder, file or tool that was left out, and why. */
export const ExampleProblem = z.object({ path: z.string(), message: z.string() });
export type ExampleProblem = z.infer<typeof ExampleProblem>;

/** The whole of one of `api.status`'s files or packs. It starts again if the file is replaced meanwhile. */
export async function readApiFile(host: Pick<Host, 'call'>, name: string): Promise<Uint8Array<ArrayBuffer>> {
  for (let restarts = 0; restarts <= MOST_RESTARTS; restarts++) {
    let page = await host.call('api.read', { name, offset: 0 });
    const { stamp, total } = page;
    const bytes = new Uint8Array(total);
    let offset = 0;
    while (page.stamp === stamp && page.total === total) {
      const binary = atob(page.base64);
      for (let index = 0; index < binary.length; index++) bytes[offset++] = binary.charCodeAt(index);
      if (offset >= total) return bytes;
      if (!binary) break;
      page = await host.call('api.read', { name, offset });
    }
  }
  throw new ProblemError({
    code: 'file-error',
    message: `${name} kept changing while it was read.`,
    next: 'Try again when it has been written.',
  });
}

/** Writes a pack, which appears only once it is whole. */
export async function keepPack(host: Pick<Host, 'call'>, name: string, bytes: Uint8Array): Promise<void> {
  const upload = crypto.randomUUID();
  let offset = 0;
  do {
    const base64 = base64Of(bytes.subarray(offset, offset + PART_BYTES));
    await host.call('api.keep', { name, offset, total: bytes.length, base64, upload });
    offset += PART_BYTES;
  } while (offset < bytes.length);
}
