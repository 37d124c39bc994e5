import { z } from 'zod';
import { Json } from '../bridge/run.ts';
import type { ToolFile } from '../bridge/tool.ts';
import { rewritten } from './json.ts';
import { stepsWithin } from './sequence/walk.ts';
import type { SequenceStep } from './sequence/written.ts';

const Steps = z.array(
  z.object({ name: z.string().optional(), tool: z.string(), arguments: z.record(z.string(), Json) }),
);

export interface CalledStep {
  /** What later steps call its result. */
  name?: string;
  /** Absent if it has gone. */
  tool?: ToolFile;
  arguments: Record<string, Json>;
}

/** A sequence's calls in the order of its file, with a formula that is only a name written as format 1 would. */
function callsOf({ steps, parameters }: ToolFile): unknown[] {
  const all = stepsWithin(steps as SequenceStep[]);
  const plain = (part: Json): Json | undefined => {
    const name = typeof part === 'string' && part.startsWith('=') ? part.slice(1).trim() : undefined;
    if (name === undefined) return undefined;
    if (parameters.some((parameter) => parameter.name === name)) return { parameter: name };
    return all.some((step) => step.name === name) ? { step: name } : undefined;
  };
  return all.filter(({ tool }) => tool).map((step) => ({ ...step, arguments: rewritten(step.arguments ?? {}, plain) }));
}

/** A chain's steps with the tools that they call, and nothing for any other tool. */
export function calledSteps(chain: ToolFile, library: ToolFile[]): CalledStep[] | undefined {
  const { parts = [] } = chain;
  const steps = chain.stepsFormat === 2 ? callsOf(chain) : chain.steps;
  const named = (tools: ToolFile[], wanted: string) => tools.find(({ name }) => name === wanted);
  return Steps.safeParse(steps).data?.map((step) => ({
    ...step,
    tool: named(parts, step.tool) ?? named(library, step.tool),
  }));
}
