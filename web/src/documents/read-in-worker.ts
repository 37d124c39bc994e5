import { proxy, wrap } from 'comlink';
import { endOf } from '../search/worker-life.ts';
import { type Reading, Unreadable } from './blocks.ts';
import type { ReadDoor } from './read.worker.ts';
import workerAddress from './read.worker.ts?worker&url';
import type { Original, Read } from './read-document.ts';
import type { Readers } from './shelf.ts';

/** Where the build puts pdf.js's cmaps, fonts and decoders. */
export const pdfAssets = (): string => new URL('pdfjs/', location.href).href;

/** One file at a time, each in a worker of its own, so that cancelling is immediate and frees all that it held. */
export function workerReaders(): Readers {
  let latest: Promise<unknown> = Promise.resolve();
  return {
    // The name holds a hash of all the readers' code.
    version: workerAddress.slice(workerAddress.lastIndexOf('/') + 1),
    read(original, reading) {
      const read = latest.then(() => readInWorker(original, reading));
      latest = read.catch(() => undefined);
      return untilCancelled(read, reading.signal);
    },
  };
}

async function readInWorker(original: Original, { signal, onProgress }: Reading): Promise<Read> {
  signal?.throwIfAborted();
  const worker = new Worker(workerAddress, { type: 'module', name: 'documents' });
  const door = wrap<ReadDoor>(worker);
  const ended = endOf(worker, door).then(() => {
    throw new Error(`The reader stopped before the end of ${original.file}. It may have run out of memory.`);
  });
  try {
    const tell = proxy((done: number, total: number) => onProgress?.(done, total));
    const reply = await untilCancelled(Promise.race([door.read(original, pdfAssets(), tell), ended]), signal);
    if ('reason' in reply) throw new Unreadable(reply.reason, reply.message);
    return reply;
  } finally {
    worker.terminate();
  }
}

function untilCancelled<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
    work.then(resolve, reject);
  });
}
