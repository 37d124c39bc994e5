// The real host for a test file. It runs what is in dist/: `npm test -- FILE` builds what is stale first,
// and `npm run build -- host tools` builds only what the host needs.
import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll } from 'vitest';
import type { HostOptions } from '../../host/cli/host-process.ts';
import { launchHost, type RunningHost } from '../../host/cli/launch-host.ts';
import { connectPipe, type Greeting, type PipeConnection } from '../../host/cli/mcp/pipe/connect-pipe.ts';
import { runningHosts } from '../../host/cli/mcp/pipe/running-hosts.ts';
import { allPages } from '../../web/src/bridge/host.ts';
import type { Applied, Json, Rehearsal, Result, Step } from '../../web/src/bridge/run.ts';
import type { Building } from '../../web/src/studio/building.ts';
import { openBuilding } from '../../web/src/studio/open-building.ts';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';

/** Shared by all test files, so that each script is compiled once, and apart from the user's own cache. */
export const TEST_CACHE = fileURLToPath(new URL('../../.build/test-cache', import.meta.url));

export interface TestHostOptions extends Partial<HostOptions> {
  /** What is open at the start: by default the sample building, and with `null` nothing. */
  building?: Building | null;
}

type Arguments = Record<string, Json>;

export interface TestHost extends RunningHost {
  /** Replaces the open model, by default with a fresh sample building. Returns the document's token. */
  open(building?: Building): Promise<string>;
  /** The token of the open document. */
  document(): Promise<string>;
  /** A step for the tool of this name, with its current hash. */
  step(tool: string, args?: Arguments): Promise<Step>;
  read(tool: string, args?: Arguments): Promise<Result>;
  rehearse(tool: string, args?: Arguments): Promise<Rehearsal>;
  apply(rehearsal: Rehearsal): Promise<Applied>;
  /** Switches MCP on, and connects as a client. The connection ends with the host. */
  pipe(greeting?: Partial<Greeting>): Promise<PipeConnection>;
}

/** Starts a host with scratch folders for data and packs. The caller stops it. */
export async function startHost({ building, ...options }: TestHostOptions = {}): Promise<TestHost> {
  const packsFolder = join(tmpdir(), `lintel-packs-${randomUUID()}`);
  const running = await launchHost({ cacheFolder: `${TEST_CACHE}/compiled`, packsFolder, isLazy: true, ...options });
  const { host } = running;
  const request = async () => ({ document: await self.document(), key: randomUUID() });

  const self: TestHost = {
    ...running,
    stop: () => running.stop().then(() => rm(packsFolder, { recursive: true, force: true })),
    async open(opened = sampleBuilding()) {
      await openBuilding(host, opened);
      return self.document();
    },
    async document() {
      const { document } = await host.call('host.status', {});
      if (!document) throw new Error('No document is open.');
      return document.token;
    },
    async step(tool, args = {}) {
      const tools = await allPages((offset) => host.call('tools.list', { offset }));
      const found = tools.find(({ name }) => name === tool);
      if (!found) throw new Error(`The host has no tool named ${tool}.`);
      return { tool, hash: found.hash, arguments: args };
    },
    async read(tool, args) {
      const { results } = await host.call('run.read', { ...(await request()), steps: [await self.step(tool, args)] });
      return results[0] as Result;
    },
    async rehearse(tool, args) {
      return host.call('change.rehearse', { ...(await request()), label: tool, steps: [await self.step(tool, args)] });
    },
    async apply({ ticket }) {
      if (!ticket) throw new Error('The rehearsal changed nothing.');
      return host.call('change.apply', { ...(await request()), ticket });
    },
    async pipe(greeting) {
      await host.call('mcp.switch', { isOn: true });
      const found = (await runningHosts(running.dataFolder)).find(({ pid }) => pid === running.pid);
      if (!found) throw new Error('The host does not listen.');
      return connectPipe(found, { client: 'Test client', ...greeting });
    },
  };

  try {
    if (building !== null) await self.open(building);
    return self;
  } catch (error) {
    await running.stop();
    throw error;
  }
}

/** One host for the whole file or `describe`. What it returns is filled in before the first test. */
export function useHost(options: TestHostOptions = {}): TestHost {
  const shared = {} as TestHost;
  beforeAll(async () => {
    Object.assign(shared, await startHost(options));
  });
  afterAll(() => shared.stop?.());
  return shared;
}
