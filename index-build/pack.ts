// One API's records and vectors as a single file, for IndexedDB, the cache folder or a colleague.
import type { SavedGraph } from '../web/src/search/vector-index.ts';
import type { Audit } from './audit.ts';
import type { ApiRecord } from './record.ts';

const MAGIC = 'LINTELPK';
const FORMAT = 1;
/** Where each part begins. The hash is the SHA-256 of all that follows it, and the graph follows the JSON. */
const AT = { format: 8, hash: 12, length: 44, json: 48 };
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

async function hashOf(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', bytes.subarray(AT.length)));
}

export async function writePack({ vectors, ...rest }: Pack): Promise<Uint8Array<ArrayBuffer>> {
  const encoder = new TextEncoder();
  const json = encoder.encode(JSON.stringify({ ...rest, vectors: vectors && { ...vectors, bytes: undefined } }));
  const bytes = new Uint8Array(graphStart(json.length) + (vectors?.bytes.length ?? 0));
  const view = new DataView(bytes.buffer);
  bytes.set(encoder.encode(MAGIC));
  view.setUint32(AT.format, FORMAT, true);
  view.setUint32(AT.length, json.length, true);
  bytes.set(json, AT.json);
  bytes.set(vectors?.bytes ?? [], graphStart(json.length));
  bytes.set(await hashOf(bytes), AT.hash);
  return bytes;
}

/** The graph's numbers are read in place, so it starts on a multiple of 4. */
function graphStart(jsonLength: number): number {
  return AT.json + Math.ceil(jsonLength / 4) * 4;
}

/** Throws with the reason. The graph is a view of the bytes. */
export async function readPack(bytes: Uint8Array<ArrayBuffer>): Promise<Pack> {
  const decoder = new TextDecoder();
  if (bytes.length < AT.json || decoder.decode(bytes.subarray(0, MAGIC.length)) !== MAGIC)
    throw new Error('It is not a search pack.');
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  if (view.getUint32(AT.format, true) !== FORMAT) throw new Error('It is from another release of Lintel.');
  const hash = await hashOf(bytes);
  if (hash.some((byte, at) => byte !== bytes[AT.hash + at])) throw new Error('It is damaged or incomplete.');
  const length = view.getUint32(AT.length, true);
  const pack: Pack = JSON.parse(decoder.decode(bytes.subarray(AT.json, AT.json + length)));
  if (pack.vectors) pack.vectors.bytes = bytes.subarray(graphStart(length));
  return pack;
}
