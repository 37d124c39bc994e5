// An HNSW graph as bytes. hnswlib reads and writes only files, so they pass through its in-memory file system.

import loadModule, { type Hnswlib } from 'hnswlib-wasm/dist/hnswlib-317962d7.js';
import type { HierarchicalNSW } from 'hnswlib-wasm/dist/index';

const NAME = 'graph';
const PATH = `/hnswlib-index/${NAME}`;
/** The file's header, as 32-bit numbers, and the places in it of what describes a point. */
const HEADER = { length: 14, count: 2, pointBytes: 3, labelAt: 4, vectorAt: 5 };

export async function loadHnswlib(): Promise<Hnswlib> {
  const hnswlib = await loadModule({ print: () => {} });
  // It would keep a second copy in an IndexedDB of its own, and fail where that is forbidden.
  Object.assign(hnswlib.FS, { mount: () => {}, syncfs: () => {} });
  hnswlib.EmscriptenFileSystemManager.initializeFileSystem('IDBFS');
  return hnswlib;
}

export function bytesOf({ FS }: Hnswlib, graph: HierarchicalNSW): Uint8Array<ArrayBuffer> {
  void graph.writeIndex(NAME);
  const bytes = FS.readFile(PATH);
  FS.unlink(PATH);
  return bytes;
}

/**
 * Fills a graph from bytes that start on a multiple of 4, and gives its vectors by label. They are views of the bytes:
 * asking the graph for each would take seconds.
 */
export function readGraph(
  { FS }: Hnswlib,
  graph: HierarchicalNSW,
  bytes: Uint8Array,
  dimensions: number,
): Map<number, Float32Array> {
  const { buffer, byteOffset } = bytes;
  const words = new Uint32Array(buffer, byteOffset, bytes.length >> 2);
  const [count = 0, pointBytes = 0, labelAt = 0, vectorAt = 0] = [
    HEADER.count,
    HEADER.pointBytes,
    HEADER.labelAt,
    HEADER.vectorAt,
  ].map((at) => words[at]);
  // hnswlib takes a graph of another dimension without complaint.
  if (labelAt - vectorAt !== dimensions * 4)
    throw new Error(`The stored vectors do not have ${dimensions} dimensions.`);
  FS.writeFile(PATH, bytes, { canOwn: true });
  try {
    void graph.readIndex(NAME, count + 1);
  } finally {
    FS.unlink(PATH);
  }
  const vectors = new Map<number, Float32Array>();
  for (let point = 0; point < count; point++) {
    const start = HEADER.length * 4 + point * pointBytes;
    vectors.set(
      words[(start + labelAt) / 4] as number,
      new Float32Array(buffer, byteOffset + start + vectorAt, dimensions),
    );
  }
  return vectors;
}
