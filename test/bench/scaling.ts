// Typed requests on 200,000 elements against the same on 20,000.
import { createAgent } from '../../web/src/agent/create-agent.ts';
import type { Turn } from '../../web/src/agent/turn.ts';
import { allPages } from '../../web/src/bridge/host.ts';
import { all } from '../contract/contract.ts';
import { NO_SEARCH } from '../support/agent.ts';
import { startHost } from '../support/host.ts';
import { largeBuilding } from './large-building.ts';
import { type Cost, meterOf } from './meter.ts';
import { median } from './timing.ts';

const SIZES = [20_000, 200_000] as const;
const WARM_UP = 4;
const ROUNDS = 3;
/** On the small tower a count takes a few hundredths of a second, and varies by half from one time to the next. */
const SHORT_TIMES = 5;
const COUNT = 'how many doors are wider than 900 mm';
const EVERYTHING = 'all walls, doors, windows, furniture and rooms';

function check(holds: boolean, { text, state }: Turn): asserts holds {
  if (!holds) throw new Error(`"${text}" came to ${JSON.stringify(state).slice(0, 500)}`);
}

/** A host of its own for each size, so that neither collects the other's garbage. */
async function towerOf(size: number) {
  const studio = await startHost({ building: null });
  const agent = createAgent(studio.host, NO_SEARCH);
  const meter = await meterOf(studio);
  const costs = new Map<string, Cost[]>();
  let open = 0;

  async function count(): Promise<void> {
    const turn = await agent.say(COUNT);
    check(turn.state.is === 'answered' && turn.state.result.elements > open / 20, turn);
  }

  async function round(number: number, elements: number): Promise<void> {
    if (open !== elements) await studio.open(largeBuilding(elements));
    open = elements;
    agent.clear();
    await agent.ready();
    async function measure(label: string, work: () => Promise<unknown>, times = 1): Promise<void> {
      for (let time = 0; time < times; time++) {
        const cost = await meter(work);
        if (number >= 0) costs.set(label, [...(costs.get(label) ?? []), cost]);
      }
    }

    let turn!: Turn;
    await measure('preview an edit of every element', async () => {
      turn = await agent.say(`set the comments of ${EVERYTHING} to "round ${number}"`);
    });
    const { id, state } = turn;
    check(state.is === 'previewing' && state.rehearsal.total === elements, turn);
    await measure('page through that preview', async () => {
      const ticket = state.rehearsal.ticket ?? '';
      const changes = await allPages((offset) => studio.host.call('change.page', { ticket, offset }));
      check(changes.length === elements, turn);
    });
    await measure('apply it', async () => {
      turn = await agent.apply(id);
    });
    check(turn.state.is === 'applied', turn);
    await measure('count, reading the names again', count);
    await measure('count again', count, SHORT_TIMES);
    await measure(
      'count by host and contents',
      () =>
        studio.read('summarize_elements', {
          elements: { filter: { has: { host: { field: 'FUNCTION_PARAM', is: '=', value: 'Exterior' } } } },
          groupBy: ['@category'],
        }),
      SHORT_TIMES,
    );
    await measure('preview new levels for furniture', () =>
      studio.rehearse('set_parameters', { elements: all('OST_Furniture'), field: '@level', value: 'Level 2' }),
    );
    // Without this, each round's history would stay in the next one's heap.
    await studio.host.call('studio.undo', {});
  }

  // Both hosts warm up on the small tower, since compiling the host's code would flatter the ratio.
  const run = (number: number) => round(number, number < 0 ? SIZES[0] : size);
  return { run, costs, stop: studio.stop };
}

export async function largeAgainstSmall(): Promise<void> {
  const towers = [await towerOf(SIZES[0]), await towerOf(SIZES[1])] as const;
  try {
    for (let round = -WARM_UP; round < ROUNDS; round++) for (const tower of towers) await tower.run(round);
  } finally {
    for (const tower of towers) await tower.stop();
  }

  const measures = [
    ['host', 'CPU of the host, ms', 1],
    ['both', 'with the page, ms', 1],
    ['clock', 'clock, ms', 1],
    ['allocated', 'allocated, MB', 1e6],
    ['held', 'held, MB', 1e6],
  ] as const;
  const line = (label: string, cells: string[]) =>
    `  ${label.padEnd(36)}${cells.map((cell) => cell.padStart(24)).join('')}`;
  console.log(`${SIZES.map((size) => size.toLocaleString('en')).join(' → ')} elements, median of ${ROUNDS} rounds`);
  console.log(
    line(
      '',
      measures.map(([, heading]) => heading),
    ),
  );
  for (const label of towers[0].costs.keys()) {
    const cells = measures.map(([measure, , unit]) => {
      const [small = 0, large = 0] = towers.map(({ costs }) =>
        median(costs.get(label)?.map((cost) => cost[measure] / unit) ?? []),
      );
      return `${small.toFixed(0)} → ${large.toFixed(0)}, ${(large / small).toFixed(1)}×`;
    });
    console.log(line(label, cells));
  }
  console.log();
}
