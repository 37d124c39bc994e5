import start, { type ManifoldToplevel } from 'manifold-3d';

/** Under Node, Manifold finds its own WASM. */
export async function loadKernel(wasmBinary?: ArrayBuffer): Promise<ManifoldToplevel> {
  // Its declarations leave out this option of Emscripten's.
  const kernel = await start({ wasmBinary } as never);
  kernel.setup();
  return kernel;
}
