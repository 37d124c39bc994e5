// One API's records and vectors as a single file, for IndexedDB, the cache folder or a colleague.
import type { SavedGraph } from '../web/src/search/vector-index.ts';
import type { Audit } from './audit.ts';
import type { ApiRecord } from './record.ts';
import { seal, unseal } from './sealed.ts';

/** Raise it when the same files would give other records. Older packs then keep only their vectors. */
export const CATALOG_VERSION = 1;

export interface Pack {
  /** Of the API's files. */
  fingerprint: string;
  catalogVersion: number;
  records: ApiRecord[];
  audit: Audit;
  vectors?: SavedGraph & { model: string };
}

const short = (hash: string): string =>
  hash
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .slice(-12);

/** The name says what is inside, so that a folder of packs need not be read to choose one. */
export function packName(fingerprint: string, model = 'keywords'): string {
  return `api-${short(fingerprint)}-${short(model)}.pack`;
}

export function isPackOf(name: string, { fingerprint, model }: { fingerprint?: string; model?: string }): boolean {
  const [, ownFingerprint, ownModel] = /^api-([a-z0-9]+)-([a-z0-9]+)\.pack$/.exec(name) ?? [];
  return (
    ownModel !== undefined &&
    (!fingerprint || ownFingerprint === short(fingerprint)) &&
    (!model || ownModel === short(model))
  );
}

/** A pack is chosen by its name, so under another's it would stand in that one's way. */
export function checkName(name: string, { fingerprint, vectors }: Pack): void {
  const own = packName(fingerprint, vectors?.model);
  if (name !== own) throw new Error(`It has been renamed, and its own name is ${own}.`);
}

export function writePack({ vectors, ...rest }: Pack): Promise<Uint8Array<ArrayBuffer>> {
  return seal({ ...rest, vectors: vectors && { ...vectors, bytes: undefined } }, vectors?.bytes);
}

/** Throws with the reason. */
export async function readPack(bytes: Uint8Array<ArrayBuffer>): Promise<Pack> {
  const [pack, graph] = await unseal<Pack>(bytes);
  if (pack.vectors) pack.vectors.bytes = graph;
  return pack;
}
