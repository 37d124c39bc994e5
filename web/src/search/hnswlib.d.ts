// The package's own entry mounts a file system on IndexedDB, and fails where that is blocked. This is the file behind it.
declare module 'hnswlib-wasm/dist/hnswlib-317962d7.js' {
  export default function load(): Promise<import('hnswlib-wasm/dist/index').HnswlibModule>;
}
