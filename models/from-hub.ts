import type { ModelFiles } from '../web/src/search/model-card.ts';
import { checkHash, gitBlobHash, sha256 } from './hashes.ts';
import type { HubEntry } from './manifest.ts';

/** Short, because a firewall that drops packets must not hold up the next source. */
const ANSWER_WITHIN_MS = 4_000;
const STALLED_AFTER_MS = 15_000;
const MAX_FILE_BYTES = 2 ** 30;

export async function fromHub(endpoint: string, hub: HubEntry, tokenizerFile: string): Promise<ModelFiles> {
  const base = `${endpoint.replace(/\/+$/, '')}/${hub.repository}/resolve/${hub.revision}`;
  const tokenizer = await downloadChecked(`${base}/${tokenizerFile}`);
  return { tokenizer, weights: await downloadChecked(`${base}/${hub.weights}`) };
}

async function downloadChecked(url: string): Promise<Uint8Array> {
  const expected = await publishedHash(url);
  const content = await download(url);
  // The hub names a large file by its SHA-256, and a small one as git does.
  checkHash(url, expected.length === 64 ? sha256(content) : gitBlobHash(content), expected);
  return content;
}

async function publishedHash(url: string): Promise<string> {
  // The hash is on the hub's own reply. The store that it redirects to has an unrelated ETag.
  const { status, headers } = await fetch(url, {
    method: 'HEAD',
    redirect: 'manual',
    headers: { 'accept-encoding': 'identity' },
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  });
  if (status >= 400) throw new Error(`${url} answered ${status}`);
  const hash = (headers.get('x-linked-etag') ?? headers.get('etag'))?.match(/\b(?:[0-9a-f]{64}|[0-9a-f]{40})\b/);
  if (!hash) throw new Error(`${url} came with no hash to check it by`);
  return hash[0];
}

/** A slow line may take as long as it needs. Only silence ends a download. */
async function download(url: string): Promise<Uint8Array> {
  const stop = new AbortController();
  const stalled = setTimeout(() => stop.abort(new Error(`${url} stopped sending`)), STALLED_AFTER_MS);
  try {
    const response = await fetch(url, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`${url} answered ${response.status}`);
    const reader = response.body.getReader();
    const chunks: Uint8Array[] = [];
    let size = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      stalled.refresh();
      size += chunk.value.length;
      if (size > MAX_FILE_BYTES) throw new Error(`${url} is larger than 1 GiB`);
      chunks.push(chunk.value);
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(stalled);
    stop.abort();
  }
}
