import { type Remote, wrap } from 'comlink';
import { ProblemError } from '../../bridge/problem.ts';
import { endOf } from '../../search/worker-life.ts';
import type { FloorDoor } from './floor.worker.ts';

/** Each piece of work has a worker of its own, so that cancelling is immediate and frees all that it held. */
export async function inWorker<Value>(
  work: (door: Remote<FloorDoor>) => Promise<Value>,
  signal?: AbortSignal,
): Promise<Value> {
  const worker = new Worker(new URL('./floor.worker.ts', import.meta.url), { type: 'module', name: 'floor' });
  const door = wrap<FloorDoor>(worker);
  const stopped = new Promise<never>((_, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason), { once: true });
    void endOf(worker, door).then(() => reject(new Error('Tracing stopped. It may have run out of memory.')));
  });
  try {
    return await Promise.race([work(door), stopped]);
  } catch (error) {
    if (signal?.aborted) throw error;
    throw new ProblemError({
      code: 'refused',
      message: (error as Error).message,
      next: 'Check the unit, the region and the layers.',
    });
  } finally {
    worker.terminate();
  }
}
