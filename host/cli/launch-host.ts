import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Connection, connect } from '../../web/src/bridge/connect.ts';
import { type HostOptions, type HostProcess, spawnHost } from './host-process.ts';
import { Relay } from './relay.ts';

export interface RunningHost extends Pick<HostProcess, 'pid' | 'ended' | 'stop'> {
  /** The launcher's own connection. */
  host: Connection;
  /** Where pages and other clients get theirs. */
  relay: Relay;
  dataFolder: string;
}

/** Starts the host with no document, and waits until it answers. Without a data folder it gets a scratch one. */
export async function launchHost(options: Partial<HostOptions> = {}): Promise<RunningHost> {
  const dataFolder = options.dataFolder ?? (await mkdtemp(join(tmpdir(), 'lintel-data-')));
  function removeScratch(): void {
    process.off('exit', removeScratch);
    if (!options.dataFolder) rmSync(dataFolder, { recursive: true, force: true, maxRetries: 3 });
  }
  // Ctrl+C during a batch ends the process without `stop`.
  process.on('exit', removeScratch);

  try {
    const child = await spawnHost({ ...options, dataFolder });
    const relay = new Relay(child, options.log ?? console.error);
    const host = connect(relay.openLine());
    await host.call('host.status', {}).catch(async (error: Error) => {
      await child.stop();
      throw new Error(`${error.message}\n${await child.ended}`);
    });
    return {
      host,
      relay,
      dataFolder,
      pid: child.pid,
      ended: child.ended,
      stop: () => child.stop().then(removeScratch),
    };
  } catch (error) {
    removeScratch();
    throw error;
  }
}
