import { z } from 'zod';
import { Json } from '../bridge/run.ts';
import type { ToolFile } from '../bridge/tool.ts';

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

/** A chain's steps with the tools that they call, and nothing for any other tool. */
export function calledSteps({ steps, parts = [] }: ToolFile, library: ToolFile[]): CalledStep[] | undefined {
  const named = (tools: ToolFile[], wanted: string) => tools.find(({ name }) => name === wanted);
  return Steps.safeParse(steps).data?.map((step) => ({
    ...step,
    tool: named(parts, step.tool) ?? named(library, step.tool),
  }));
}
