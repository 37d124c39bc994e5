import { computed, signal } from '@preact/signals';
import type { Host } from '../bridge/host.ts';
import type { LlmStatus } from '../bridge/llm.ts';
import type { Client } from './client.ts';
import type { Llm } from './llm.ts';

/** Resolves once it is known whether an LLM is set up. The SDK loads with the first request. */
export async function startLlm(host: Host): Promise<Llm> {
  const status = signal<LlmStatus>({});
  host.on('llm.changed', (changed) => {
    status.value = changed;
  });
  // A host that cannot answer has no LLM to offer, and its trouble shows elsewhere.
  status.value = await host.call('llm.status', {}).catch(() => ({}));

  let client: Client | undefined;
  async function loaded(): Promise<Client> {
    const { createClient } = await import('./client.ts');
    client ??= createClient(host);
    return client;
  }

  return {
    isSetUp: computed(() => Boolean(status.value.setup?.isOn && status.value.setup.strong && !status.value.refusal)),
    ask: async (request) => (await loaded()).ask(request),
    write: async (request, language) => (await loaded()).write(request, language),
  };
}
