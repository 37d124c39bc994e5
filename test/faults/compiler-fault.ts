// A change whose script is new each time, and a compiler that is killed while it is checked, compiled or applied.
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ProblemError } from '../../web/src/bridge/problem.ts';
import { toolText } from '../contract/contract.ts';
import type { TestHost } from '../support/host.ts';
import { type Client, Errand } from './client.ts';
import { type Fault, kill } from './fault.ts';
import type { InFlight } from './tap.ts';

function childrenOf(pid: number | undefined): number[] {
  return readdirSync(`/proc/${pid}/task`).flatMap((thread) => {
    try {
      return readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').split(' ').filter(Boolean).map(Number);
    } catch {
      // The thread has ended, and another has its children.
      return [];
    }
  });
}

export async function compilerFault(lintel: TestHost): Promise<Fault> {
  const [pipe, document] = [await lintel.pipe({ client: 'Scripts', isReadOnly: false }), await lintel.document()];
  const unless =
    <Value>(code: string, value: Value) =>
    (error: ProblemError) =>
      error.problem?.code === code ? value : Promise.reject(error);
  let inFlight: InFlight = 'nothing';
  let onSent = (_method: string) => {};

  async function watched<Reply>(method: string, reply: Promise<Reply>): Promise<Reply> {
    inFlight = method === 'change.apply' ? 'apply' : 'preview';
    onSent(method);
    return reply.finally(() => {
      inFlight = 'nothing';
    });
  }

  async function preview({ label, elevations }: Parameters<Client['preview']>[0]) {
    const script = elevations.map((elevation) => `Level.Create(document, ${elevation} / 304.8);`).join('\n');
    const text = toolText('two_levels', `${script}\nreturn null;`, {}, { effect: 'write' });
    const { name, hash, findings } = await watched('tools.draft', pipe.call('tools.draft', { text }));
    if (!hash) throw new Error(JSON.stringify(findings));
    const request = { document, key: randomUUID(), label, steps: [{ tool: name, hash, arguments: {} }] };
    return (await watched('change.rehearse', pipe.call('change.rehearse', request))).ticket ?? undefined;
  }

  const client: Client = {
    preview: (change) => preview(change).catch(unless('compiler-unavailable', undefined)),
    apply: (ticket) =>
      watched('change.apply', pipe.call('change.apply', { document, key: `apply ${ticket}`, ticket })).then(
        () => 'applied',
        unless('stale', 'not applied' as const),
      ),
  };

  /** Waits for one, if the host has yet to start it. */
  async function killCompiler(spared: number[] = []): Promise<[number[], InFlight]> {
    for (; ; await sleep(5)) {
      const pids = childrenOf(lintel.pid).filter((pid) => !spared.includes(pid));
      for (const pid of pids) kill(pid);
      if (pids.length > 0) return [pids, inFlight];
    }
  }

  return {
    async run(change, dice, meanwhile) {
      const methods = ['tools.draft', 'tools.draft', 'change.rehearse', 'change.rehearse', 'change.apply'];
      const moment = dice.isFirst ? 'tools.draft' : dice.pick(methods);
      const delay = dice.isFirst ? 0 : dice.below(moment === 'change.apply' ? 5 : 100);
      // The host tries a second compiler before it gives up.
      const killsTwo = dice.below(3) === 0;
      let struck: Promise<InFlight> | undefined;
      onSent = (method) => {
        if (method !== moment) return;
        struck ??= sleep(delay).then(async () => {
          const [killed, during] = await killCompiler();
          if (killsTwo) await killCompiler(killed);
          return during;
        });
      };
      const errand = new Errand(change, dice);
      meanwhile();
      await errand.step(client);
      const during = (await struck) as InFlight;
      return { told: await errand.finish(client), inFlight: during };
    },
    stop: async () => pipe.close(),
  };
}
