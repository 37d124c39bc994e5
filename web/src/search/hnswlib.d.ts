// The package's own entry mounts a file system on IndexedDB, and fails where that is blocked. This is the file behind it.
declare module 'hnswlib-wasm/dist/hnswlib-317962d7.js' {
  /** `FS` is exposed by build/hnswlib-without-eval.ts. */
  export type Hnswlib = import('hnswlib-wasm/dist/index').HnswlibModule & {
    FS: {
      readFile(path: string): Uint8Array<ArrayBuffer>;
      writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
      unlink(path: string): void;
    };
  };
  export default function load(options: { print(line: string): void }): Promise<Hnswlib>;
}
