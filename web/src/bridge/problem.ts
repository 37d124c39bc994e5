import { z } from 'zod';
import { Json } from './run.ts';

/** The `data` of every JSON-RPC error: what kind, the cause, and what to do next. */
export const Problem = z.object({
  /** One of the codes in docs/protocol.md. Later releases may add more. */
  code: z.string(),
  message: z.string(),
  next: z.string(),
  step: z.int().optional(),
  parameter: z.string().optional(),
  /** For a level or type that a sequence names: its argument that would stand in for it. */
  standIn: z.string().optional(),
  /** For a name that fits none or several: values that the parameter would take. */
  choices: z.array(z.object({ label: z.string(), value: Json })).optional(),
  /** Parts of `message` and `next` that a sequence's author wrote in both languages. */
  phrases: z.array(z.object({ en: z.string(), zh: z.string() })).optional(),
  /** Lines and columns of the author's script, from 1. */
  diagnostics: z.array(z.object({ line: z.int(), column: z.int(), id: z.string(), message: z.string() })).optional(),
});
export type Problem = z.infer<typeof Problem>;

export class ProblemError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

export function asProblem(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  const message = error instanceof Error ? error.message : String(error);
  return { code: 'internal', message, next: 'Try again. If it happens again, report it as a fault in Lintel.' };
}
