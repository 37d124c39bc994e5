import { expose } from 'comlink';
import wasmUrl from 'web-ifc/web-ifc.wasm?url';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import { type IfcReading, readIfc } from './read-ifc.ts';

/** A problem is returned, since a thrown one would reach the page as its message alone. */
async function read(file: File, onProgress: (share: number) => void): Promise<IfcReading | { problem: Problem }> {
  try {
    return await readIfc(new Uint8Array(await file.arrayBuffer()), { fileName: file.name, wasmUrl, onProgress });
  } catch (error) {
    return { problem: asProblem(error) };
  }
}

export type IfcWorker = typeof read;

expose(read);
