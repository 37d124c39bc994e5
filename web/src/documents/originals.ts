// A document's bytes, to the host and back.
import { base64Of, PART_BYTES } from '../bridge/base64.ts';
import type { Host } from '../bridge/host.ts';
import { ProblemError } from '../bridge/problem.ts';

const ID_BYTES = 16;

export async function idOf(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, ID_BYTES);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Gives the upload's name, for `documents.add`. */
export async function sendOriginal(host: Host, bytes: Uint8Array, signal?: AbortSignal): Promise<string> {
  const upload = crypto.randomUUID().replaceAll('-', '');
  for (let offset = 0; offset < bytes.length; offset += PART_BYTES) {
    const base64 = base64Of(bytes.subarray(offset, offset + PART_BYTES));
    await host.call('documents.upload', { upload, offset, base64 });
    signal?.throwIfAborted();
  }
  return upload;
}

export async function fetchOriginal(host: Host, id: string): Promise<Uint8Array<ArrayBuffer>> {
  let part = await host.call('documents.read', { id });
  const bytes = new Uint8Array(part.total);
  for (let offset = 0; part.base64; part = await host.call('documents.read', { id, offset })) {
    const binary = atob(part.base64);
    for (let index = 0; index < binary.length; index++) bytes[offset++] = binary.charCodeAt(index);
    if (offset >= bytes.length) break;
  }
  if ((await idOf(bytes)) === id) return bytes;
  throw new ProblemError({
    code: 'file-error',
    message: 'The original has changed since it was imported.',
    next: 'Import it again.',
  });
}
