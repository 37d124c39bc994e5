import { forgivingDatabase } from './database.ts';

/** One model's vectors, by text. It never fails: what it cannot read or keep is embedded again. */
export class VectorStore {
  readonly #attempt = forgivingDatabase();
  readonly #model: string;
  readonly #dimensions: number;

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
}
