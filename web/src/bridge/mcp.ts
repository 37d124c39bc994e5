import { z } from 'zod';
import { key, nothing } from './params.ts';
import { Problem } from './problem.ts';

/** What the client that was last heard from has done since the host started. */
export const McpActivity = z.object({
  client: z.string(),
  tool: z.object({ en: z.string(), zh: z.string() }),
  running: z.int(),
  successes: z.int(),
  failures: z.int(),
});
export type McpActivity = z.infer<typeof McpActivity>;

export const McpStatus = z.object({
  /** This host listens. */
  isOn: z.boolean(),
  /** Why the office's policy does not let it. */
  forbidden: Problem.nullable(),
  /** Why it does not, though the user has switched it on. */
  fault: Problem.nullable(),
  showsCard: z.boolean(),
  clients: z.array(z.object({ name: z.string(), isReadOnly: z.boolean() })),
  activity: McpActivity.nullable(),
});
export type McpStatus = z.infer<typeof McpStatus>;

export const RunStatus = z.union([
  z.object({ state: z.enum(['unknown', 'waiting', 'running']) }),
  z.object({ state: z.literal('done'), method: z.string(), result: z.unknown() }),
  z.object({ state: z.literal('failed'), method: z.string(), problem: Problem }),
]);
export type RunStatus = z.infer<typeof RunStatus>;

export const mcpMethods = {
  /** The first message on the pipe, and on no other transport. */
  'pipe.hello': {
    params: z.object({ token: z.string(), client: z.string(), isReadOnly: z.boolean().optional() }),
    result: z.object({ instance: z.string() }),
  },
  'mcp.status': { params: nothing, result: McpStatus },
  /** For this host now, and for those that start later. */
  'mcp.switch': { params: z.object({ isOn: z.boolean() }), result: McpStatus },
  'mcp.card': { params: z.object({ isShown: z.boolean() }), result: McpStatus },
  /** Answered off Revit's thread. */
  'run.status': { params: z.object({ key }), result: RunStatus },
} as const;

export const mcpNotifications = { 'mcp.changed': McpStatus } as const;
