import { z } from 'zod';
import { ChangeQuery } from '../../bridge/journal.ts';

/** How a question about what was changed was read. */
export const PastQuestion = z.object({
  query: ChangeQuery,
  /** Words that narrow nothing, though they may have been meant to. */
  unplaced: z.array(z.string()),
});
export type PastQuestion = z.infer<typeof PastQuestion>;
