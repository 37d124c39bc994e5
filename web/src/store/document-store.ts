import { forgivingDatabase } from './database.ts';

/** What was read from each document. It never fails: what it cannot read or keep is made again. */
export class DocumentStore<Parsed> {
  readonly #attempt = forgivingDatabase();
  readonly #readers: string;

  constructor(readers: string) {
    this.#readers = readers;
  }

  read(id: string): Promise<Parsed | undefined> {
    return this.#attempt(async ({ documents }) => {
      const stored = await documents.get(id);
      return stored?.readers === this.#readers ? (stored.parsed as Parsed) : undefined;
    });
  }

  async write(id: string, parsed: Parsed): Promise<void> {
    const stored = { id, readers: this.#readers, parsed };
    await this.#attempt(({ documents }) => documents.put(stored));
  }

  async keepOnly(ids: string[]): Promise<void> {
    await this.#attempt(({ documents }) => documents.where('id').noneOf(ids).delete());
  }
}
