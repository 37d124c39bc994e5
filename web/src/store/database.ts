import { Dexie, type Table } from 'dexie';

export interface StoredVector {
  model: string;
  text: string;
  vector: Float32Array;
}

export type Database = Dexie & { vectors: Table<StoredVector, [model: string, text: string]> };

/** Holds only what can be made again. To change it, add a version below: browsers still have the earlier ones. */
export function openDatabase(): Database {
  const database = new Dexie('lintel') as Database;
  database.version(1).stores({ vectors: '[model+text]' });
  return database;
}
