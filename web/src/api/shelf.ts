// Where an API's records and vectors come from: IndexedDB, else a pack, else Revit's own files.
import { buildCatalog } from '../../../index-build/catalog.ts';
import {
  CATALOG_VERSION,
  checkName,
  isPackOf,
  type Pack,
  packName,
  readPack,
  writePack,
} from '../../../index-build/pack.ts';
import type { ApiStatus } from '../bridge/api.ts';
import type { PackStore } from '../store/pack-store.ts';

/** The host, as far as the index needs it. */
export interface ApiFiles {
  read(name: string): Promise<Uint8Array<ArrayBuffer>>;
  keep(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
}

type Vectors = NonNullable<Pack['vectors']>;

export class Shelf {
  readonly #files: ApiFiles;
  readonly #status: ApiStatus;
  readonly #store: Pick<PackStore, 'read' | 'write'>;
  readonly #onFault: (fault: string) => void;
  readonly #unusable = new Set<string>();
  /** The packs that were read for their records, and may have vectors too. */
  readonly #seen: Pack[] = [];
  #stored: Pack | undefined;

  constructor(
    files: ApiFiles,
    status: ApiStatus,
    store: Pick<PackStore, 'read' | 'write'>,
    onFault: (fault: string) => void,
  ) {
    this.#files = files;
    this.#status = status;
    this.#store = store;
    this.#onFault = onFault;
  }

  async records(): Promise<Pack> {
    const { fingerprint } = this.#status;
    const isCurrent = (pack: Pack | undefined): pack is Pack =>
      pack?.fingerprint === fingerprint && pack.catalogVersion === CATALOG_VERSION;
    for (const { name } of this.#status.packs.filter(({ name }) => !isPackOf(name, {})))
      this.#onFault(`${name} was passed over. A pack must keep the name that it was made with.`);
    const bytes = await this.#store.read();
    const stored = bytes && (await readPack(bytes).catch(() => undefined));
    if (stored) this.#seen.push(stored);
    if (isCurrent(stored)) {
      this.#stored = stored;
      return stored;
    }
    for (const name of this.#packs({ fingerprint })) {
      const pack = await this.#read(name);
      if (pack) this.#seen.unshift(pack);
      if (isCurrent(pack)) return pack;
      this.#unusable.add(name);
    }
    return this.#built();
  }

  /** This API's vectors, or else those of another year, most of whose texts are the same. */
  async vectors(model: string): Promise<Vectors | undefined> {
    const { fingerprint } = this.#status;
    const seen = this.#seen.splice(0).filter(({ vectors }) => vectors?.model === model);
    const own = seen.find((pack) => pack.fingerprint === fingerprint);
    if (own) return own.vectors;
    for (const name of [...this.#packs({ fingerprint, model }), ...(seen.length > 0 ? [] : this.#packs({ model }))]) {
      const vectors = (await this.#read(name))?.vectors;
      if (vectors?.model === model) return vectors;
    }
    return seen[0]?.vectors;
  }

  /** Keeps the records while the vectors are made, so that a restart need not read Revit's files again. */
  async keepRecords(pack: Pack): Promise<void> {
    if (!this.#stored) await this.#store.write(await writePack(pack));
  }

  /** Writes what IndexedDB and the packs folder lack, and gives the pack's name. */
  async keep(model: string | undefined, isNew: boolean, whole: () => Promise<Pack>): Promise<string | undefined> {
    const name = packName(this.#status.fingerprint, model);
    const isStored = !isNew && this.#stored !== undefined && (!model || this.#stored.vectors?.model === model);
    const isFiled = !isNew && this.#packs({}).includes(name);
    if (isStored && isFiled) return name;
    const bytes = await writePack(await whole());
    if (!isStored) await this.#store.write(bytes);
    try {
      if (!isFiled) await this.#files.keep(name, bytes);
      return name;
    } catch (error) {
      this.#onFault(`${name} could not be written. ${(error as Error).message}`);
      return undefined;
    }
  }

  /** Newest first. */
  #packs(of: Parameters<typeof isPackOf>[1]): string[] {
    return this.#status.packs
      .filter(({ name }) => isPackOf(name, of) && !this.#unusable.has(name))
      .sort((a, b) => Number(new Date(b.written)) - Number(new Date(a.written)))
      .map(({ name }) => name);
  }

  async #read(name: string): Promise<Pack | undefined> {
    try {
      const pack = await readPack(await this.#files.read(name));
      checkName(name, pack);
      return pack;
    } catch (error) {
      this.#unusable.add(name);
      this.#onFault(`${name} was passed over. ${(error as Error).message}`);
      return undefined;
    }
  }

  async #built(): Promise<Pack> {
    const { files, fingerprint } = this.#status;
    const read = (kind: 'metadata' | 'docs'): Promise<Uint8Array[]> =>
      Promise.all(files.filter((file) => file.kind === kind).map(({ name }) => this.#files.read(name)));
    const [[metadata = new Uint8Array()], docs] = await Promise.all([read('metadata'), read('docs')]);
    return { fingerprint, catalogVersion: CATALOG_VERSION, ...buildCatalog(metadata, docs) };
  }
}
