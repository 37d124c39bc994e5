// The real agent on the real host, with no page. Search needs a browser, so here it finds nothing.
import { signal } from '@preact/signals';
import { beforeAll, beforeEach } from 'vitest';
import type { Agent } from '../../web/src/agent/agent.ts';
import { createAgent } from '../../web/src/agent/create-agent.ts';
import type { Turn } from '../../web/src/agent/turn.ts';
import type { Search } from '../../web/src/search/search.ts';
import { type TestHostOptions, useHost } from './host.ts';

export const NO_SEARCH: Search = {
  state: signal({ mode: 'loading' }),
  index: async () => {},
  query: async () => [],
  settled: async () => {},
  lendModel: async () => undefined,
};

/** Each test starts with an empty conversation and nothing selected. */
export function useAgent(options?: TestHostOptions) {
  const studio = useHost(options);
  const agent = {} as Agent;
  beforeAll(async () => {
    Object.assign(agent, createAgent(studio.host, NO_SEARCH));
    await agent.ready();
  });
  beforeEach(async () => {
    agent.clear();
    await studio.host.call('studio.select', { elements: [] });
  });

  /** A turn's arguments, with names in place of the ids of levels, types and rooms. */
  function argumentsOf({ reading }: Turn) {
    const { levels = [], types = [], rooms = [] } = agent.vocabulary.value ?? {};
    const names = new Map([...levels, ...types, ...rooms].map(({ id, name }) => [id, name]));
    const values = Object.entries(reading?.arguments ?? {}).map(([name, { value }]) => [name, value]);
    return JSON.parse(JSON.stringify(Object.fromEntries(values)), (_, value) => names.get(value?.id) ?? value);
  }

  return { studio, agent, argumentsOf };
}

/** Each open question as "topic reason". */
export function questionsOf({ state }: Turn) {
  return state.is === 'asking' ? state.questions.map(({ about, reason }) => `${about} ${reason}`) : [state.is];
}
