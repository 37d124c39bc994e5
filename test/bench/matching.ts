// How long finding and filling a tool takes among the shipped ones, and among a thousand.
import { createAgent } from '../../web/src/agent/create-agent.ts';
import type { Tool } from '../../web/src/bridge/tool.ts';
import { understand } from '../../web/src/language/understand.ts';
import { NO_SEARCH } from '../support/agent.ts';
import { startHost } from '../support/host.ts';
import { median, ms, percentile } from './timing.ts';

const MANY = 1000;
const ROUNDS = 2;

/** The worst that an office could do: copies of the shipped tools, each asked for by the very same words. */
function copiesOf(shipped: Tool[]): Tool[] {
  return Array.from({ length: MANY }, (_, at) => {
    const tool = structuredClone(shipped[at % shipped.length]);
    return at < shipped.length ? tool : { ...tool, name: `${tool.name}_${at}` };
  });
}

export async function matchingAmongMany(): Promise<void> {
  const studio = await startHost();
  try {
    const agent = createAgent(studio.host, NO_SEARCH);
    await agent.ready();
    const shipped = agent.tools.value;
    const requests = shipped.flatMap(({ examples }) => [examples[0], examples.at(-1)]);
    const libraries = [shipped, copiesOf(shipped)].map((tools) => ({ tools, times: [] }));
    for (let round = 0; round <= ROUNDS; round++) {
      for (const text of requests) {
        for (const { tools, times } of libraries) {
          const start = performance.now();
          await understand(
            text,
            {},
            {
              vocabulary: agent.vocabulary.value,
              tools,
              nearest: async () => [],
              identify: async () => [],
              count: async (set) => ({ set, count: 1, categories: [] }),
              hasSelection: false,
            },
          );
          if (round > 0) times.push(performance.now() - start);
        }
      }
    }
    console.log(`Matching ${requests.length} requests, ${ROUNDS} times each after a warm-up`);
    for (const { tools, times } of libraries) {
      const [high, most] = [percentile(times, 0.99), Math.max(...times)].map(ms);
      console.log(`  ${tools.length} tools: median ${ms(median(times))}, 99th percentile ${high}, slowest ${most}`);
    }
    const [few, many] = libraries.map(({ times }) => median(times));
    console.log(`  ${(many / few).toFixed(1)} times as long\n`);
  } finally {
    await studio.stop();
  }
}
