import type { VectorStore } from '../store/vector-store.ts';
import type { Embed } from './embedder.ts';
import type { Meanings } from './fuse.ts';
import type { SearchRecord } from './search.ts';
import { timeSlices } from './time-slices.ts';
import type { SavedGraph, VectorIndex } from './vector-index.ts';

/** Texts read from and saved to the store at once, and so the most work that closing the pane can lose. */
const BATCH = 32;

export type OnProgress = (done: number, total: number) => void;

export interface MeaningParts {
  embed: Embed;
  store: Pick<VectorStore, 'read' | 'write'>;
  newIndex: (saved?: SavedGraph) => VectorIndex;
}

interface Collection {
  index: VectorIndex;
  onProgress?: OnProgress;
  /** Those who wait for its vectors. */
  waiting: (() => void)[];
}

/** Search by meaning. It embeds the collections in the background, and answers between one text and the next. */
export class MeaningEngine {
  readonly #parts: MeaningParts;
  readonly #collections = new Map<string, Collection>();
  #filling: Promise<void> | undefined;
  /** One query is often put twice, or to two collections. */
  #last: { text: string; vector: Promise<Float32Array | undefined> } | undefined;

  constructor(parts: MeaningParts) {
    this.#parts = parts;
  }

  /** Starts a collection from a saved graph, before it is first held. */
  restore(collection: string, saved: SavedGraph): void {
    this.#collections.set(collection, { index: this.#parts.newIndex(saved), waiting: [] });
  }

  save(collection: string): SavedGraph | undefined {
    return this.#collections.get(collection)?.index.save();
  }

  /** Resolves once the collection has all its vectors, with the number that it lacked. */
  async hold(name: string, records: SearchRecord[], onProgress?: OnProgress): Promise<number> {
    const collection = this.#collections.get(name) ?? { index: this.#parts.newIndex(), waiting: [] };
    this.#collections.set(name, Object.assign(collection, { onProgress }));
    collection.index.hold(records);
    const lacked = collection.index.missing.size;
    const whole = new Promise<void>((resolve) => collection.waiting.push(resolve));
    report(collection);
    this.#filling ??= Promise.resolve().then(() => this.#fill());
    await Promise.race([whole, this.#filling]);
    return lacked;
  }

  /** Gives the similarity of the `limit` nearest records, and of those in `also`. */
  async find(collection: string, text: string, limit: number, also: string[]): Promise<Meanings | undefined> {
    const index = this.#collections.get(collection)?.index;
    if (!index?.done) return undefined;
    if (this.#last?.text !== text) this.#last = { text, vector: this.#parts.embed(text, 'query') };
    const vector = await this.#last.vector;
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
    for (let collection = this.#nearestToDone(); collection; collection = this.#nearestToDone()) {
      const { index } = collection;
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
      report(collection);
    }
    this.#filling = undefined;
  }

  /** So that a few tools never queue behind a whole API. */
  #nearestToDone(): Collection | undefined {
    return [...this.#collections.values()]
      .filter(({ index }) => index.missing.size > 0)
      .sort((a, b) => a.index.missing.size - b.index.missing.size)[0];
  }
}

function report({ index, onProgress, waiting }: Collection): void {
  onProgress?.(index.done, index.total);
  if (index.missing.size === 0) for (const resolve of waiting.splice(0)) resolve();
}

function firstOf(texts: Set<string>, count: number): string[] {
  const first: string[] = [];
  for (const text of texts) if (first.push(text) === count) break;
  return first;
}
