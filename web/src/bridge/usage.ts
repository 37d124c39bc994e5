import { z } from 'zod';
import { nothing, offset, page } from './params.ts';
import { ToolHash, ToolName } from './tool.ts';

/** What the host has counted of a tool, over all its versions and every door. */
export const Usage = z.object({
  tool: z.string(),
  /** Its last use, or else when it was first listed. */
  since: z.string(),
  uses: z.number(),
  failures: z.number(),
  /** Of all its uses together. */
  ms: z.number(),
  /** The versions that have failed since they last worked: how often, and the last cause. */
  failing: z.array(z.object({ hash: z.string(), count: z.int(), message: z.string() })),
  /** Whether each of a version's last matches was kept, oldest first. */
  matches: z.object({ hash: z.string(), kept: z.array(z.boolean()) }).optional(),
});
export type Usage = z.infer<typeof Usage>;

const version = { tool: ToolName, hash: ToolHash };

export const usageMethods = {
  'usage.list': { params: z.object({ offset }), result: page(Usage) },
  /** Only a page knows that words led to the tool, and what the user made of that. */
  'usage.match': { params: z.object({ ...version, isKept: z.boolean() }), result: nothing },
  /** Forgets its failures in a row and its matches. The counts stay. */
  'usage.restore': { params: z.object(version), result: nothing },
} as const;

export const usageNotifications = { 'usage.changed': Usage } as const;
