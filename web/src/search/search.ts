import type { ReadonlySignal } from '@preact/signals';

/** One thing to be found. Each text is embedded alone, and the record scores as its best one. */
export interface SearchRecord {
  id: string;
  texts: string[];
}

export interface Hit {
  id: string;
  /** The fused score, for ordering only. */
  score: number;
  /** Cosine similarity of the best text; absent while only keywords are searched, and for a script the model lacks. */
  similarity?: number;
}

export type SearchState =
  | { mode: 'loading' }
  | { mode: 'indexing'; model: string; source: string; done: number; total: number }
  | { mode: 'hybrid'; model: string; source: string }
  | { mode: 'keywords'; reason: 'no-model' | 'failed'; detail: string };

/** The `MeaningEngine`, for a worker whose collection is too large to pass through the page. */
export interface LentModel {
  /** Vectors of two ids never meet. */
  id: string;
  port: MessagePort;
}

/** One engine for every collection. Keywords answer at once, and vectors join in as they become ready. */
export interface Search {
  readonly state: ReadonlySignal<SearchState>;
  /** Makes a collection hold exactly these records. Resolves once keywords find them. */
  index(collection: string, records: SearchRecord[]): Promise<void>;
  /** Best first. Never waits for the model to load or for indexing to end. */
  query(collection: string, text: string, limit: number): Promise<Hit[]>;
  /** Resolves once all that was indexed has its vectors, or it is known that there is no model. */
  settled(): Promise<void>;
  /** Resolves once the model has loaded, or with nothing if there is none. */
  lendModel(): Promise<LentModel | undefined>;
}
