// What an LLM may reply when it is asked for a plan. prompts/plan.md explains it to the LLM.
import { z } from 'zod';
import { ParameterName, ParameterType } from '../bridge/tool.ts';

export const MOST_STEPS = 8;

const StepId = z.string().min(1).max(40);
const Words = z.string().max(1000);

/** `said` is the user's own words that give the value. */
export const Cited = z.object({ value: z.unknown(), said: Words.nullish() });
export type Cited = z.infer<typeof Cited>;

export const Expected = z.object({
  does: z.enum(['create', 'copy', 'new-type', 'change', 'move', 'delete']),
  category: Words,
  /** A number, or the name of the argument that holds it or that holds as many things. */
  count: z.union([z.int().nonnegative(), Words]).nullish(),
  /** The argument that each parameter is to equal afterwards, by the parameter's name. `null` where it is worked out. */
  values: z.record(z.string(), z.union([Words, z.number(), z.boolean()]).nullable()).nullish(),
});
export type Expected = z.infer<typeof Expected>;

export const NewTool = z.object({
  title: z.string().trim().min(1).max(80),
  does: z.string().trim().min(1).max(1000),
  effect: z.enum(['read', 'write']),
  parameters: z
    .array(
      z.object({
        name: ParameterName,
        type: ParameterType.exclude(['choice', 'fields', 'named', 'table']),
        title: z.string().trim().min(1).max(80),
        category: Words.nullish(),
        of: ParameterName.nullish(),
      }),
    )
    .max(20),
  /** The tools that it is composed of. With none, it is written in C#. */
  uses: z.array(Words).max(8).nullish(),
  /** What to look up in Revit's API for the writer. */
  api: z.array(Words).max(8).nullish(),
});
export type NewTool = z.infer<typeof NewTool>;

export const PlannedStep = z.object({
  id: StepId,
  tool: Words.nullish(),
  new: NewTool.nullish(),
  after: z.array(StepId).max(MOST_STEPS).nullish(),
  arguments: z.record(z.string(), Cited),
  expect: z.array(Expected).max(10).nullish(),
});
export type PlannedStep = z.infer<typeof PlannedStep>;

export const Plan = z.object({
  kind: z.enum(['steps', 'look', 'recall', 'cannot']),
  /** For `recall`: the number of an earlier request. */
  request: z.int().nullish(),
  steps: z.array(PlannedStep).max(MOST_STEPS).nullish(),
  /** Unsaid, it is low. */
  confidence: z.enum(['high', 'low']).nullish(),
});
export type Plan = z.infer<typeof Plan>;

/** One move of an LLM that looks through the model. None of them can change it. */
export const Move = z.object({
  do: z.enum(['read', 'api', 'answer']),
  tool: Words.nullish(),
  arguments: z.record(z.string(), z.unknown()).nullish(),
  text: z.string().max(2000).nullish(),
});
export type Move = z.infer<typeof Move>;
