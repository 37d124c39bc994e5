// What the self-test found.
import { z } from 'zod';

export const SelfCheck = z.object({
  group: z.string(),
  name: z.string(),
  /** `noted` answers a question about Revit, where Lintel is written for either answer. */
  outcome: z.enum(['passed', 'failed', 'skipped', 'noted']),
  /** What differed, why it was skipped, or what was found. */
  detail: z.string(),
});
export type SelfCheck = z.infer<typeof SelfCheck>;

export const SelfTested = z.object({
  passed: z.int(),
  failed: z.int(),
  checks: z.array(SelfCheck),
  /** The path of the text file that was written. */
  report: z.string(),
});
export type SelfTested = z.infer<typeof SelfTested>;
