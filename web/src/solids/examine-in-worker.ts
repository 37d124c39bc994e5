import { type Remote, wrap } from 'comlink';
import wasmUrl from 'manifold-3d/manifold.wasm?url';
import type { PartSolid } from '../bridge/solid.ts';
import { endOf } from '../search/worker-life.ts';
import type { Examined } from './examine.ts';
import type { SolidsDoor } from './solids.worker.ts';

interface Running {
  worker: Worker;
  door: Remote<SolidsDoor>;
  wasm: Promise<ArrayBuffer>;
  ended: Promise<string>;
}

let running: Running | undefined;

function start(): Running {
  const worker = new Worker(new URL('./solids.worker.ts', import.meta.url), { type: 'module', name: 'solids' });
  const door = wrap<SolidsDoor>(worker);
  // The page does the fetching: WebView2 may not serve a worker's requests from the add-in's folder.
  return { worker, door, wasm: fetch(wasmUrl).then((response) => response.arrayBuffer()), ended: endOf(worker, door) };
}

/** The first part starts the worker, and so does the next after any failure. */
export async function examineInWorker(solid: PartSolid): Promise<Examined> {
  running ??= start();
  const mine = running;
  try {
    const stopped = mine.ended.then(() => Promise.reject(new Error('The geometry worker stopped.')));
    return await Promise.race([mine.wasm.then((wasm) => mine.door.examine(solid, wasm)), stopped]);
  } catch (error) {
    mine.worker.terminate();
    if (running === mine) running = undefined;
    throw error;
  }
}
