// How an LLM's work on a request went. The panel shows it, and the journal keeps it.
import { z } from 'zod';

export const Attempt = z.object({
  stage: z.enum(['plan', 'write', 'guard', 'rehearse', 'verify', 'explore', 'answer']),
  /** The step's place in the plan, from 0. */
  step: z.int().optional(),
  model: z.string().optional(),
  /** The prompt's name and version, such as `plan@1`. */
  prompt: z.string().optional(),
  ms: z.number(),
  verdict: z.enum(['passed', 'failed']),
  faults: z.array(z.string()),
  code: z.string().optional(),
});
export type Attempt = z.infer<typeof Attempt>;

export const TracedStep = z.object({
  title: z.string(),
  tool: z.string().optional(),
  isNew: z.boolean(),
  /** A new one that is steps, and no C#. */
  isComposed: z.boolean().optional(),
  /** The earlier steps that it needs. */
  after: z.array(z.int()),
  state: z.enum(['waiting', 'asking', 'writing', 'checking', 'rehearsing', 'done', 'failed']),
});
export type TracedStep = z.infer<typeof TracedStep>;

const names = z.array(z.string());

export const Trace = z.object({
  /** What went into the prompts. */
  retrieved: z.object({ tools: names, api: names, examples: names, skills: names }),
  /** The API index that was searched. */
  index: z.string().optional(),
  steps: z.array(TracedStep),
  attempts: z.array(Attempt),
});
export type Trace = z.infer<typeof Trace>;
