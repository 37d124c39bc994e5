import { expose } from 'comlink';
import { holdForLife } from '../search/worker-life.ts';
import { type Cause, type Reading, Unreadable } from './blocks.ts';
import { type Original, type Read, readDocument } from './read-document.ts';

const door = {
  holdForLife,
  /** An error loses its class on the way to the page, so a refusal is returned. */
  async read(
    original: Original,
    pdfAssets: string,
    onProgress: Reading['onProgress'],
  ): Promise<Read | { reason: Cause; message: string }> {
    try {
      return await readDocument(original, { onProgress }, pdfAssets);
    } catch (error) {
      if (error instanceof Unreadable) return { reason: error.reason, message: error.message };
      throw error;
    }
  },
};
export type ReadDoor = typeof door;

expose(door);
