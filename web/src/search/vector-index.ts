import type { Hnswlib } from 'hnswlib-wasm/dist/hnswlib-317962d7.js';
import type { HierarchicalNSW } from 'hnswlib-wasm/dist/index';
import { bytesOf, readGraph } from './graph-file.ts';
import type { SearchRecord } from './search.ts';

const LINKS = 16;
const EF_CONSTRUCTION = 100;
/** A request lies between clusters of records more often than in one, and a narrow search then misses neighbours. */
const EF_SEARCH = 256;
const SEED = 1;
const FIRST_CAPACITY = 256;

export interface SavedGraph {
  /** By label. A point that was dropped has none. */
  texts: (string | null)[];
  bytes: Uint8Array<ArrayBuffer>;
}

/** The vectors of one collection, in an HNSW graph. A text that several records share is one point. */
export class VectorIndex {
  /** The texts still to be embedded, in the order given. */
  readonly missing = new Set<string>();
  readonly #hnswlib: Hnswlib;
  readonly #graph: HierarchicalNSW;
  readonly #points = new Map<string, { label: number; vector: Float32Array }>();
  readonly #textAt = new Map<number, string>();
  #textsOf = new Map<string, string[]>();
  #recordsWith = new Map<string, string[]>();
  #nextLabel = 0;

  /** A saved graph may be of other records, such as another year's API: `hold` keeps the texts that they share. */
  constructor(hnswlib: Hnswlib, dimensions: number, saved?: SavedGraph) {
    this.#hnswlib = hnswlib;
    this.#graph = new hnswlib.HierarchicalNSW('ip', dimensions, '');
    if (!saved) this.#graph.initIndex(FIRST_CAPACITY, LINKS, EF_CONSTRUCTION, SEED);
    else {
      for (const [label, vector] of readGraph(hnswlib, this.#graph, saved.bytes, dimensions)) {
        const text = saved.texts[label];
        if (typeof text === 'string') this.#keep(text, label, vector);
      }
      this.#nextLabel = saved.texts.length;
    }
    this.#graph.setEfSearch(EF_SEARCH);
  }

  save(): SavedGraph {
    const texts = Array.from({ length: this.#nextLabel }, (_, label) => this.#textAt.get(label) ?? null);
    return { texts, bytes: bytesOf(this.#hnswlib, this.#graph) };
  }

  get done(): number {
    return this.total - this.missing.size;
  }

  get total(): number {
    return this.#recordsWith.size;
  }

  /** Holds exactly these records from now on, and keeps the vectors of the texts that stay. */
  hold(records: SearchRecord[]): void {
    this.#textsOf = new Map(records.map(({ id, texts }) => [id, texts.filter((text) => text.trim())]));
    this.#recordsWith = new Map();
    this.missing.clear();
    for (const [id, texts] of this.#textsOf) {
      for (const text of texts) {
        const ids = this.#recordsWith.get(text) ?? [];
        ids.push(id);
        this.#recordsWith.set(text, ids);
        if (!this.#points.has(text)) this.missing.add(text);
      }
    }
    for (const [text, { label }] of this.#points) {
      if (this.#recordsWith.has(text)) continue;
      this.#graph.markDelete(label);
      this.#points.delete(text);
      this.#textAt.delete(label);
    }
  }

  /** A text with no vector is done with, and left to keywords. One dropped while it was embedded is ignored. */
  add(text: string, vector: Float32Array | undefined): void {
    if (!this.missing.delete(text) || !vector) return;
    const capacity = this.#graph.getMaxElements();
    if (this.#graph.getCurrentCount() === capacity) this.#graph.resizeIndex(capacity * 2);
    // A new label each time: reusing a deleted point's place under a live label would duplicate it.
    const label = this.#nextLabel++;
    this.#graph.addPoint(vector, label, true);
    this.#keep(text, label, vector);
  }

  /** The ids of the nearest records, nearest first. */
  nearest(query: Float32Array, limit: number): string[] {
    const { size } = this.#points;
    if (size === 0 || limit === 0) return [];
    // One record's texts may fill the first places, so the search widens until it has enough records.
    for (let points = Math.max(limit, EF_SEARCH); ; points *= 4) {
      const { neighbors } = this.#graph.searchKnn(query, Math.min(points, size), undefined);
      const ids = new Set(neighbors.flatMap((label) => this.#recordsWith.get(this.#textAt.get(label) ?? '') ?? []));
      if (ids.size >= limit || points >= size) return [...ids].slice(0, limit);
    }
  }

  /** The cosine of a record's nearest text, once one of them has a vector. */
  similarity(query: Float32Array, id: string): number | undefined {
    let best: number | undefined;
    for (const text of this.#textsOf.get(id) ?? []) {
      const point = this.#points.get(text);
      if (point) best = Math.max(best ?? -1, dot(point.vector, query));
    }
    return best;
  }

  #keep(text: string, label: number, vector: Float32Array): void {
    this.#points.set(text, { label, vector });
    this.#textAt.set(label, text);
  }
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
  return sum;
}
