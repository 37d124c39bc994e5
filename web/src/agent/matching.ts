// Which tools a request may be matched to. It loads beside the first screen, as the reader does.
import type { Host } from '../bridge/host.ts';
import { ProblemError } from '../bridge/problem.ts';
import type { Tool } from '../bridge/tool.ts';
import type { Surroundings } from '../language/read-step.ts';
import { isBaked } from '../tools/baked.ts';
import type { Healths } from '../tools/habits/health.ts';
import type { Turn } from './turn.ts';

export { pastJobs } from './past-jobs.ts';
export { ranked } from './ranking.ts';
export { titledTool } from './titled.ts';
export { toJournal } from './to-journal.ts';

/** The reader keeps its index of words by the array, so the same tools must give the same one. */
const unbaked = new WeakMap<Tool[], Tool[]>();

const SHIPPED_SEQUENCES = 'sequences';

/** A saved chain that only changes elements makes nothing, so it is no whole thing to ask for. */
function isSequence({ set, steps, effect, parameters }: Tool): boolean {
  if (set === SHIPPED_SEQUENCES) return true;
  if (steps === undefined || effect !== 'write') return false;
  return parameters.some(({ type }) => /^(points?|level|type|length)$/.test(type));
}

function proposing({ nearest }: Surroundings, healths?: Healths): Surroundings['nearest'] {
  return healths ? async (text) => healths.ranked(healths.matchable(await nearest(text))) : nearest;
}

/**
 * Saving a tool must not change what any other request means, and nor must withdrawing one: without it, its words
 * would fall to the next best tool. So the reader still has it, and `refuseWithdrawn` stops what it reads.
 */
export function forReading(all: Surroundings, healths?: Healths): Surroundings {
  const tools = unbaked.get(all.tools) ?? all.tools.filter((tool) => !isBaked(tool) && tool.set !== SHIPPED_SEQUENCES);
  unbaked.set(all.tools, tools);
  return { ...all, tools, sequences: all.tools.filter(isSequence), nearest: proposing(all, healths) };
}

export function forPlanning(all: Surroundings, healths?: Healths): Surroundings {
  return { ...all, tools: healths?.matchable(all.tools) ?? all.tools, nearest: proposing(all, healths) };
}

/** The pane shows no question about a tool that the office's rules forbid, so the next message answers none. */
export async function asksInVain(host: Host, { state, reading }: Turn): Promise<boolean> {
  if (state.is !== 'asking' || !reading || state.questions[0]?.about === 'tool') return false;
  return (await host.call('policy.status', {})).forbiddenTools.includes(reading.tool.name);
}

/** The tools are those of a request's steps, in order. */
export function refuseWithdrawn(tools: Tool[], healths?: Healths): void {
  for (const [step, tool] of tools.entries()) {
    const withdrawn = healths?.of(tool).withdrawn;
    if (!withdrawn) continue;
    throw new ProblemError({
      code: 'withdrawn',
      message: `${tool.title.en} has failed ${withdrawn.count} times in a row, and was not run. ${withdrawn.message}`,
      next: 'Open it in the Tools tab, or put it back there.',
      step,
    });
  }
}
