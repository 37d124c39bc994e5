import { proxy, wrap } from 'comlink';
import { ProblemError } from '../../bridge/problem.ts';
import type { IfcWorker } from './ifc.worker.ts';
import type { IfcReading, ReadOptions } from './read-ifc.ts';
import { checkSize, refusal } from './refusal.ts';

/** Reads a file off the page's thread. Aborting ends the work at once and rejects with the signal's reason. */
export async function readIfcFile(
  file: File,
  { onProgress, signal }: Pick<ReadOptions, 'onProgress'> & { signal?: AbortSignal } = {},
): Promise<IfcReading> {
  signal?.throwIfAborted();
  checkSize(file.name, file.size);
  const worker = new Worker(new URL('./ifc.worker.ts', import.meta.url), { type: 'module' });
  const finished = new AbortController();
  const stopped = new Promise<never>((_, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { signal: finished.signal });
    worker.addEventListener('error', () =>
      reject(refusal(file.name, 'could not be read: the IFC reader stopped', 'Reload Studio, and open it again.')),
    );
  });
  // Progress travels on a port of its own, so it can arrive after the end.
  const report = (share: number): void => void (finished.signal.aborted || onProgress?.(share));
  try {
    const outcome = await Promise.race([wrap<IfcWorker>(worker)(file, proxy(report)), stopped]);
    if ('problem' in outcome) throw new ProblemError(outcome.problem);
    return outcome;
  } finally {
    finished.abort();
    worker.terminate();
  }
}
