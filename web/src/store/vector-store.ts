import { type Database, openDatabase } from './database.ts';

/** Another window can block the database for as long as it stays open. */
const ANSWER_WITHIN_MS = 5_000;

/** One model's vectors, by text. It never fails: what it cannot read or keep is embedded again. */
export class VectorStore {
  readonly #database: Database = openDatabase();
  readonly #model: string;
  readonly #dimensions: number;
  #blocked = false;

  constructor(model: string, dimensions: number) {
    this.#model = model;
    this.#dimensions = dimensions;
  }

  async read(texts: string[]): Promise<Map<string, Float32Array>> {
    const rows = await this.#attempt(({ vectors }) => vectors.bulkGet(texts.map((text) => [this.#model, text])));
    return new Map(rows?.flatMap((row) => (row && this.#isSound(row.vector) ? [[row.text, row.vector]] : [])));
  }

  async write(vectors: Map<string, Float32Array>): Promise<void> {
    // A view would be stored with the whole buffer behind it.
    const rows = [...vectors].map(([text, vector]) => ({ model: this.#model, text, vector: vector.slice() }));
    if (rows.length > 0) await this.#attempt((database) => database.vectors.bulkPut(rows));
  }

  /** HNSW takes a damaged vector without complaint, and then ranks wrongly. */
  #isSound(vector: unknown): boolean {
    return vector instanceof Float32Array && vector.length === this.#dimensions && vector.every(Number.isFinite);
  }

  /** Waits for a blocked database once, then does without it until it answers. */
  #attempt<T>(work: (database: Database) => Promise<T>): Promise<T | undefined> {
    if (this.#blocked) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#blocked = true;
        resolve(undefined);
      }, ANSWER_WITHIN_MS);
      work(this.#database)
        .then(resolve, () => resolve(undefined))
        .finally(() => {
          clearTimeout(timer);
          this.#blocked = false;
        });
    });
  }
}
