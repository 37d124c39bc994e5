// How long reading a request takes among the names of a very large project.
import { createAgent } from '../../web/src/agent/create-agent.ts';
import { type Surroundings, understand } from '../../web/src/language/understand.ts';
import { NO_SEARCH } from '../support/agent.ts';
import type { TestHost } from '../support/host.ts';
import { largeVocabulary, SIZE } from './large-vocabulary.ts';
import { median, ms, percentile } from './timing.ts';

const ROUNDS = 5;
const REQUESTS = [
  'how many doors are on level 12',
  'total area of the exterior walls by type',
  'list the Single-Flush doors wider than 900 mm except those on level 2',
  'how many Oak 300 x 600mm walls are there',
  'how many casment with trim windows are in the meting rooms',
  'which consulting room is the largest',
  'count the furniture by COBie Frame Code',
  'doors on levels 3 to 9 with no fire rating and no mark, sorted by width',
  'set the NBS Panel Code of the windows on level 30 to "X 12"',
  'replace the 800 x 2100mm doors with Steel 925 x 2100',
  'add a door at (2m, 0) on level 2',
  'draw a Core - Concrete 200mm wall from (0,-2m) to (5m,-2m) on level 2, 3 m high',
  'move the desks in Office 200 east',
  'could you tell me whether the quarterly refurbishment schedule mentions anything remarkable',
  '十二层有多少扇双扇防火门',
  '按楼层统计教室的总面积',
  '把二层宽度大于900的门的注释设为已检查',
  '把推拉窗换成实木 900 x 1500',
];

/** In ms of this process's CPU, which counts the collector's and compiler's threads too, and by the clock. */
async function cost(work: () => Promise<unknown>): Promise<{ cpu: number; clock: number }> {
  const [usage, start] = [process.cpuUsage(), performance.now()];
  await work();
  const { user, system } = process.cpuUsage(usage);
  return { cpu: (user + system) / 1000, clock: performance.now() - start };
}

export async function understandingAmongMany(studio: TestHost): Promise<void> {
  const agent = createAgent(studio.host, NO_SEARCH);
  await agent.ready();
  const real = agent.vocabulary.value;
  if (!real) throw new Error('The names of the sample building were not read.');
  // The host is left out here, since its share depends on the elements and not on the names.
  const loaded = (): Surroundings => ({
    vocabulary: largeVocabulary(real),
    tools: agent.tools.value,
    nearest: async () => [],
    identify: async () => [],
    count: async (set) => ({ set, count: 1, categories: [] }),
    hasSelection: false,
  });
  const read = (text: string, around: Surroundings) => cost(() => understand(text, {}, around));

  const cold = await read(REQUESTS[0] ?? '', loaded());
  const first = [];
  for (const text of REQUESTS) first.push(await read(text, loaded()));
  const around = loaded();
  await read(REQUESTS[0] ?? '', around);
  const later = [];
  for (let round = 0; round < ROUNDS; round++)
    for (const text of REQUESTS) later.push({ text, ...(await read(text, around)) });

  console.log(`Understanding among ${SIZE.types} types, ${SIZE.rooms} rooms and ${SIZE.fields} parameters`);
  console.log(`  the very first request: CPU ${ms(cold.cpu)}, clock ${ms(cold.clock)}`);
  for (const [label, costs] of Object.entries({ 'first after names load': first, later })) {
    const figures = (['cpu', 'clock'] as const).map((measure) => {
      const times = costs.map((each) => each[measure]);
      return `median ${ms(median(times))}, 90th percentile ${ms(percentile(times, 0.9))}`;
    });
    console.log(`  ${label}, ${costs.length} requests: CPU ${figures[0]}; clock ${figures[1]}`);
  }
  const timeOf = (text: string) => median(later.filter((each) => each.text === text).map(({ cpu }) => cpu));
  for (const text of REQUESTS.toSorted((a, b) => timeOf(b) - timeOf(a)).slice(0, 3))
    console.log(`  ${ms(timeOf(text)).padStart(9)}  ${text}`);
  console.log();
}
