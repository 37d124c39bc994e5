// The one tool that is about other calls, and so is not itself among them.
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { parseArguments, refusal } from './arguments.ts';
import type { Calls } from './calls.ts';
import { stateOfTicket, Ticket } from './change-tools.ts';
import { type Call, type GatewayTool, jsonSchemaOf } from './gateway-tool.ts';
import { success } from './replies.ts';

const LISTED = 10;

const Input = z.object({
  run: z.string().optional(),
  cancel: z.boolean().optional().describe('Stops that read or preview'),
  ticket: Ticket.optional(),
});

export const GET_RUN: Omit<GatewayTool, 'run'> = {
  name: 'get_run',
  title: 'Status of a run',
  description:
    'After a timeout: waits for a run and gives its outcome, or says whether a ticket was applied. With no arguments, lists your latest calls.',
  effect: 'read',
  inputSchema: jsonSchemaOf(Input),
};

export async function getRun(args: Record<string, unknown>, calls: Calls, call: Call): Promise<CallToolResult> {
  const { run, cancel = false, ticket } = parseArguments(GET_RUN.name, Input, args);
  if (run) return calls.rejoin(run, cancel, call.signal);
  if (cancel)
    throw refusal(
      'missing-argument',
      'Nothing was stopped: cancel needs "run".',
      'Call get_run with no arguments to list the runs.',
    );
  return success(ticket ? await stateOfTicket((await call.revit()).host, ticket) : { runs: calls.latest(LISTED) });
}
