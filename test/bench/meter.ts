// What a piece of work costs the host and this process. The host is asked by a tool, so it needs no method for this.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { toolText } from '../contract/contract.ts';
import type { TestHost } from '../support/host.ts';

export interface Cost {
  /** CPU time, in ms. */
  host: number;
  /** CPU time of the host and this process, which stands for the page, in ms. */
  both: number;
  /** In ms. */
  clock: number;
  /** By the host, in bytes. */
  allocated: number;
  /** The host's live heap afterwards, the model included, in bytes. */
  held: number;
}

// The collection is between the two readings of the time, so that neither the last work nor the next pays for it.
const READINGS = `
var (before, allocated) = (Environment.CpuUsage.TotalTime.TotalMilliseconds, GC.GetTotalAllocatedBytes(true));
GC.Collect();
var held = GC.GetGCMemoryInfo(GCKind.FullBlocking).PromotedBytes;
return new double[] { before, allocated, held, Environment.CpuUsage.TotalTime.TotalMilliseconds };`;

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

export async function meterOf(studio: TestHost): Promise<(work: () => Promise<unknown>) => Promise<Cost>> {
  const { name } = await studio.host.call('tools.save', { text: toolText('bench_meter', READINGS) });
  async function read() {
    const [before = 0, allocated = 0, held = 0, after = 0] = (await studio.read(name)).rows.map(({ cells }) =>
      Number(cells[0]),
    );
    return { before, allocated, held, after };
  }

  return async (work) => {
    collectGarbage();
    const start = await read();
    const [usage, clock] = [process.cpuUsage(), performance.now()];
    await work();
    const [{ user, system }, elapsed] = [process.cpuUsage(usage), performance.now() - clock];
    const end = await read();
    return {
      host: end.before - start.after,
      both: end.before - start.after + (user + system) / 1000,
      clock: elapsed,
      allocated: end.allocated - start.allocated,
      held: end.held,
    };
  };
}
