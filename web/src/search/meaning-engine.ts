import type { VectorStore } from '../store/vector-store.ts';
import type { Embed } from './embedder.ts';
import type { Meanings } from './fuse.ts';
import type { SearchRecord } from './search.ts';
import { timeSlices } from './time-slices.ts';
import type { VectorIndex } from './vector-index.ts';

/** Texts read from and saved to the store at once, and so the most work that closing the pane can lose. */
const BATCH = 32;

export interface MeaningParts {
  embed: Embed;
  store: Pick<VectorStore, 'read' | 'write'>;
  newIndex: () => VectorIndex;
  onProgress: (done: number, total: number) => void;
}

/** Search by meaning. It embeds the collections in the background, and answers between one text and the next. */
export class MeaningEngine {
  readonly #parts: MeaningParts;
  readonly #indexes = new Map<string, VectorIndex>();
  #filling: Promise<void> | undefined;

  constructor(parts: MeaningParts) {
    this.#parts = parts;
  }

  /** Resolves once every collection has all its vectors. */
  hold(collection: string, records: SearchRecord[]): Promise<void> {
    const index = this.#indexes.get(collection) ?? this.#parts.newIndex();
    this.#indexes.set(collection, index);
    index.hold(records);
    this.#report();
    this.#filling ??= Promise.resolve().then(() => this.#fill());
    return this.#filling;
  }

  /** Gives the similarity of the `limit` nearest records, and of those in `also`. */
  async find(collection: string, text: string, limit: number, also: string[]): Promise<Meanings | undefined> {
    const index = this.#indexes.get(collection);
    if (!index?.done) return undefined;
    const vector = await this.#parts.embed(text, 'query');
    if (!vector || !index.done) return undefined;
    const similarities = new Map<string, number>();
    for (const id of new Set([...index.nearest(vector, limit), ...also])) {
      const similarity = index.similarity(vector, id);
      if (similarity !== undefined) similarities.set(id, similarity);
    }
    return { similarities, trust: index.done / index.total };
  }

  async #fill(): Promise<void> {
    const { embed, store } = this.#parts;
    const giveWay = timeSlices();
    for (let index = this.#nearestToDone(); index; index = this.#nearestToDone()) {
      const texts = firstOf(index.missing, BATCH);
      const stored = await store.read(texts);
      const fresh = new Map<string, Float32Array>();
      for (const text of texts) {
        const vector = stored.get(text) ?? (await embed(text, 'text'));
        if (vector && !stored.has(text)) fresh.set(text, vector);
        index.add(text, vector);
        await giveWay();
      }
      await store.write(fresh);
      this.#report();
    }
    this.#filling = undefined;
  }

  /** So that a few tools never queue behind a whole API. */
  #nearestToDone(): VectorIndex | undefined {
    return [...this.#indexes.values()]
      .filter(({ missing }) => missing.size > 0)
      .sort((a, b) => a.missing.size - b.missing.size)[0];
  }

  #report(): void {
    const sum = (count: 'done' | 'total'): number => [...this.#indexes.values()].reduce((n, i) => n + i[count], 0);
    this.#parts.onProgress(sum('done'), sum('total'));
  }
}

function firstOf(texts: Set<string>, count: number): string[] {
  const first: string[] = [];
  for (const text of texts) if (first.push(text) === count) break;
  return first;
}
