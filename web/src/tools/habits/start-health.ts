import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { allPages, type Host } from '../../bridge/host.ts';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import type { Usage } from '../../bridge/usage.ts';
import { Healths, type Version } from './health.ts';

export interface HealthService {
  readonly current: ReadonlySignal<Healths>;
  /** Why the counts could not be read. All tools then pass for healthy. */
  readonly fault: ReadonlySignal<Problem | undefined>;
  /** Takes up what another Revit has counted. It never rejects. */
  refresh(): Promise<void>;
  /** Puts a tool back into matching, and takes its flag off. */
  restore(tool: Version): Promise<void>;
}

/** Resolves once the counts have been read, so that no request slips past a withdrawal. */
export async function startHealth(host: Host): Promise<HealthService> {
  const usage = signal(new Map<string, Usage>());
  const fault = signal<Problem>();
  let latest = Promise.resolve();
  /** What the host has told since the list was asked for, which may be newer than the list. */
  let told: Usage[] = [];

  async function read(): Promise<void> {
    told = [];
    try {
      const all = await allPages((offset) => host.call('usage.list', { offset }));
      usage.value = new Map([...all, ...told].map((one) => [one.tool, one]));
      fault.value = undefined;
    } catch (error) {
      fault.value = asProblem(error);
    }
  }

  function refresh(): Promise<void> {
    latest = latest.then(read);
    return latest;
  }

  host.on('usage.changed', (one) => {
    told = [...told.filter(({ tool }) => tool !== one.tool), one];
    usage.value = new Map(usage.value).set(one.tool, one);
  });
  host.on('tools.changed', refresh);
  await refresh();
  return {
    current: computed(() => new Healths(usage.value)),
    fault,
    refresh,
    async restore({ name, hash }) {
      await host.call('usage.restore', { tool: name, hash });
      await refresh();
    },
  };
}
