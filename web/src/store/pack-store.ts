import { forgivingDatabase } from './database.ts';

/** One collection's pack. It never fails: what it cannot read or keep is made again. */
export class PackStore {
  readonly #attempt = forgivingDatabase();
  readonly #collection: string;

  constructor(collection: string) {
    this.#collection = collection;
  }

  read(): Promise<Uint8Array<ArrayBuffer> | undefined> {
    return this.#attempt(async ({ packs }) => {
      const stored = await packs.get(this.#collection);
      return stored && new Uint8Array(await stored.bytes.arrayBuffer());
    });
  }

  async write(bytes: Uint8Array<ArrayBuffer>): Promise<void> {
    const stored = { collection: this.#collection, bytes: new Blob([bytes]) };
    await this.#attempt(({ packs }) => packs.put(stored));
  }
}
