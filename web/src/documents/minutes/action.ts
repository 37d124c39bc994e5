import { z } from 'zod';

/** What the minutes do not say is empty. */
export const Action = z.object({
  action: z.string(),
  owner: z.string(),
  /** As `2025-03-14`. */
  due: z.string(),
  dueAsWritten: z.string(),
  place: z.string(),
  /** The sentence or the table's row that it came from. */
  source: z.string(),
  page: z.int().optional(),
});
export type Action = z.infer<typeof Action>;
