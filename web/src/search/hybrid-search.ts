import type { Signal } from '@preact/signals';
import { fuse, type Meanings } from './fuse.ts';
import type { Keywords } from './keyword-engine.ts';
import type { MeaningEngine } from './meaning-engine.ts';
import type { Hit, LentModel, Search, SearchRecord, SearchState } from './search.ts';

const MAX_QUERY_CHARACTERS = 2_000;
/** How many records each side brings to the fusion, at least. */
const CANDIDATES = 50;
/** While the worker indexes, an answer is taken only if it comes at once. */
const BUSY_PATIENCE_MS = 50;
/** Otherwise a slow machine should get the same hits as a fast one, and only a stuck worker is given up on. */
const IDLE_PATIENCE_MS = 3_000;

export interface LoadedModel {
  model: string;
  source: string;
  engine: Pick<MeaningEngine, 'hold' | 'find'>;
  lend(): Promise<LentModel>;
}

export interface ModelEvents {
  onFailure: (error: unknown) => void;
  /** Aborted once the model is given up on. */
  signal: AbortSignal;
}

/** Asks keywords, then the model if it is ready to answer. Whatever happens to the model, keywords go on. */
export class HybridSearch implements Search {
  readonly state: Signal<SearchState>;
  readonly #keywords: Keywords;
  readonly #updates = new Map<string, Promise<void>>();
  readonly #stop = new AbortController();
  readonly #stopped = new Promise<void>((resolve) => this.#stop.signal.addEventListener('abort', () => resolve()));
  readonly #loading: Promise<void>;
  readonly #embedding = new Set<Promise<void>>();
  readonly #progress = new Map<string, { done: number; total: number }>();
  #loaded: LoadedModel | undefined;
  #overdue = 0;

  constructor(
    state: Signal<SearchState>,
    keywords: Keywords,
    loadModel: (events: ModelEvents) => Promise<LoadedModel | undefined>,
  ) {
    this.state = state;
    this.#keywords = keywords;
    const onFailure = (error: unknown): void => this.#fail(error);
    this.#loading = loadModel({ onFailure, signal: this.#stop.signal }).then((loaded) => {
      if (!loaded) return this.#keywordsOnly('no-model', 'No search model is installed.');
      if (!this.#stop.signal.aborted) this.#loaded = loaded;
      if (this.#embedding.size === 0) this.#show();
    }, onFailure);
  }

  async index(collection: string, records: SearchRecord[]): Promise<void> {
    const ids = new Set<string>();
    for (const { id } of records) {
      if (ids.has(id)) throw new Error(`The collection "${collection}" has two records with the id "${id}".`);
      ids.add(id);
    }
    const update = this.#keywords.hold(collection, records);
    this.#updates.set(collection, update);
    this.#embed(collection, records, update);
    await update;
  }

  async query(collection: string, text: string, limit: number): Promise<Hit[]> {
    const request = text.trim().slice(0, MAX_QUERY_CHARACTERS);
    if (!request || !(limit >= 1)) return [];
    const candidates = Math.max(limit, CANDIDATES);
    const hits = await this.#keywords.find(collection, request, candidates);
    const meanings = await this.#meanings(collection, request, candidates, hits);
    return (meanings ? fuse(hits, meanings) : hits).slice(0, limit);
  }

  async settled(): Promise<void> {
    await Promise.race([this.#loading, this.#stopped]);
    await Promise.allSettled(this.#updates.values());
    while (this.#embedding.size > 0) await Promise.all(this.#embedding);
  }

  async lendModel(): Promise<LentModel | undefined> {
    await Promise.race([this.#loading, this.#stopped]);
    return this.#loaded?.lend();
  }

  #onProgress(collection: string, done: number, total: number): void {
    this.#progress.set(collection, { done, total });
    const sum = (count: 'done' | 'total'): number => [...this.#progress.values()].reduce((n, one) => n + one[count], 0);
    // Progress comes by its own channel, and may be overtaken by the end of the work.
    if (this.#embedding.size > 0) this.#show({ done: sum('done'), total: sum('total') });
  }

  #embed(collection: string, records: SearchRecord[], update: Promise<void>): void {
    const held = Promise.all([update, this.#loading])
      .then(() =>
        this.#loaded?.engine.hold(collection, records, (...counts) => this.#onProgress(collection, ...counts)),
      )
      .catch((error: unknown) => this.#fail(error));
    const work = Promise.race([held, this.#stopped]).then(() => {
      this.#embedding.delete(work);
      if (this.#embedding.size === 0) this.#show();
    });
    this.#embedding.add(work);
  }

  #meanings(collection: string, text: string, limit: number, hits: Hit[]): Promise<Meanings | undefined> | undefined {
    // Behind a query that is already late, another would only queue.
    if (!this.#loaded || this.#overdue > 0) return undefined;
    const ids = hits.map(({ id }) => id);
    const answer = this.#loaded.engine.find(collection, text, limit, ids).catch((error: unknown) => {
      this.#fail(error);
      return undefined;
    });
    return new Promise((resolve) => {
      const giveUp = (): void => {
        this.#overdue++;
        void answer.then(() => this.#overdue--);
        resolve(undefined);
      };
      const timer = setTimeout(giveUp, this.#embedding.size > 0 ? BUSY_PATIENCE_MS : IDLE_PATIENCE_MS);
      const finish = (meanings?: Meanings): void => {
        clearTimeout(timer);
        this.#stop.signal.removeEventListener('abort', onStop);
        resolve(meanings);
      };
      const onStop = (): void => finish();
      this.#stop.signal.addEventListener('abort', onStop);
      void answer.then(finish);
    });
  }

  #show(progress?: { done: number; total: number }): void {
    if (!this.#loaded) return;
    const { model, source } = this.#loaded;
    this.state.value = progress ? { mode: 'indexing', model, source, ...progress } : { mode: 'hybrid', model, source };
  }

  #fail(error: unknown): void {
    this.#keywordsOnly('failed', error instanceof Error ? error.message : String(error));
  }

  #keywordsOnly(reason: 'no-model' | 'failed', detail: string): void {
    if (this.#stop.signal.aborted) return;
    this.#loaded = undefined;
    this.#stop.abort();
    this.state.value = { mode: 'keywords', reason, detail };
  }
}
