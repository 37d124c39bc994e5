import { expose } from 'comlink';
import type { ManifoldToplevel } from 'manifold-3d';
import type { PartSolid } from '../bridge/solid.ts';
import { holdForLife } from '../search/worker-life.ts';
import { type Examined, examine } from './examine.ts';
import { loadKernel } from './kernel.ts';

let kernel: Promise<ManifoldToplevel> | undefined;

const door = {
  holdForLife,
  async examine(solid: PartSolid, wasm: ArrayBuffer): Promise<Examined> {
    kernel ??= loadKernel(wasm);
    return examine(await kernel, solid);
  },
};
export type SolidsDoor = typeof door;

expose(door);
