import { Dexie, type Table } from 'dexie';

/** Another window can block the database for as long as it stays open. */
const ANSWER_WITHIN_MS = 5_000;

export interface StoredVector {
  model: string;
  text: string;
  vector: Float32Array;
}

export interface StoredPack {
  collection: string;
  bytes: Blob;
}

export interface StoredDocument {
  id: string;
  /** Names the build of the readers that made it. */
  readers: string;
  parsed: unknown;
}

export type Database = Dexie & {
  vectors: Table<StoredVector, [model: string, text: string]>;
  packs: Table<StoredPack, string>;
  documents: Table<StoredDocument, string>;
};

/** Holds only what can be made again. To change it, add a version below: browsers still have the earlier ones. */
export function openDatabase(): Database {
  const database = new Dexie('lintel') as Database;
  database.version(1).stores({ vectors: '[model+text]' });
  database.version(2).stores({ packs: 'collection' });
  database.version(3).stores({ documents: 'id' });
  return database;
}

export type Attempt = <T>(work: (database: Database) => Promise<T>) => Promise<T | undefined>;

/** The database for work that can do without it. It is waited for once if blocked, then not until it answers. */
export function forgivingDatabase(): Attempt {
  const database = openDatabase();
  let isBlocked = false;
  return (work) => {
    if (isBlocked) return Promise.resolve(undefined);
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        isBlocked = true;
        resolve(undefined);
      }, ANSWER_WITHIN_MS);
      work(database)
        .then(resolve, () => resolve(undefined))
        .finally(() => {
          clearTimeout(timer);
          isBlocked = false;
        });
    });
  };
}
