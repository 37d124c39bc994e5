// Applying and undoing. Their keys are made from the ticket, so a repeat from any gateway gets the first outcome.
import { setTimeout as pause } from 'node:timers/promises';
import { z } from 'zod';
import type { Host } from '../../../web/src/bridge/host.ts';
import { asProblem, ProblemError } from '../../../web/src/bridge/problem.ts';
import { Applied } from '../../../web/src/bridge/run.ts';
import { refusal } from './arguments.ts';
import { type Call, defineTool, type GatewayTool, type Reply } from './gateway-tool.ts';
import { filesOf, findingOf, resultsOf, some, talliesOf, withoutEcho } from './presenting.ts';

export const Ticket = z.string().min(1).max(80);

interface Sent {
  ticket: string;
  document: string;
}

const FIRST_ROWS = 10;
const MOST_REMEMBERED = 20;

/** A Revit knows only the tickets that it was sent since it started. */
const MAY_STAND =
  'If you have sent this ticket before, it may have been applied before a restart or by another Revit: look at the model and at read_history before you preview it again.';

const applyKey = (ticket: string): string => `apply:${ticket}`;
const undoKey = (ticket: string): string => `undo:${ticket}`;

export function changeTools(): GatewayTool[] {
  /** Newest first. Even one whose reply was lost may have been applied. */
  let sent: Sent[] = [];

  async function apply(ticket: string, why: string | undefined, call: Call): Promise<Reply> {
    const { host } = await call.revit();
    const earlier = await outcomeOf(host, ticket);
    if (earlier) return repeated(host, ticket, earlier);

    const { host: confirmed, document } = await call.model('write').catch((error: unknown) => {
      const problem = asProblem(error);
      throw new ProblemError({ ...problem, next: `${MAY_STAND} ${problem.next}` });
    });
    sent = [{ ticket, document: document.token }, ...sent.filter((each) => each.ticket !== ticket)].slice(
      0,
      MOST_REMEMBERED,
    );
    try {
      const applied = await confirmed.call('change.apply', {
        document: document.token,
        key: applyKey(ticket),
        ticket,
        why,
      });
      return { model: document.title, ...appliedOf(applied) };
    } catch (error) {
      // Another client has just sent the same ticket, with another reason.
      if (asProblem(error).code === 'key-reused') return apply(ticket, why, call);
      // The host forgets an apply that never began, as when Revit was busy or the user said no.
      const status = await confirmed.call('run.status', { key: applyKey(ticket) }).catch(() => undefined);
      throw explained(error, status?.state !== 'unknown');
    }
  }

  async function lastChange(host: Host, named: string | undefined): Promise<Sent & Applied> {
    let hasExported = false;
    for (const each of sent) {
      const status = await host.call('run.status', { key: applyKey(each.ticket) });
      if (status.state === 'waiting' || status.state === 'running')
        throw refusal('busy', 'Your last change is still being applied.', 'Wait for it with get_run, then call again.');
      const applied = status.state === 'done' ? Applied.parse(status.result) : undefined;
      if (!applied) continue;
      if (applied.tallies.length === 0) hasExported = true;
      else if (named === undefined ? !hasExported : named === each.ticket) return { ...applied, ...each };
      else
        throw refusal(
          'nothing-to-undo',
          named === undefined
            ? 'Your last apply only wrote files, which stay. Nothing was undone.'
            : 'That ticket is not your last change to the model. Nothing was undone.',
          `If the user means your last change to the model, call undo_change with the ticket ${each.ticket}.`,
        );
    }
    throw refusal(
      'nothing-to-undo',
      'You have applied no change to this model since you connected.',
      "The user can use Revit's own Undo.",
    );
  }

  async function undo(named: string | undefined, call: Call): Promise<Reply> {
    const { host, document } = await call.model('write');
    const { ticket, revision, tallies, document: token } = await lastChange(host, named);
    if (document.token !== token)
      throw refusal('stale', 'The last change was made to another model.', "The user can use Revit's own Undo there.");
    const isRepeat = await isUndone(host, ticket);
    await host.call('change.undo', { document: token, key: undoKey(ticket), revision });
    const note = "It had been undone already, and nothing more was. Earlier changes need Revit's own Undo.";
    return {
      model: document.title,
      state: 'undone',
      ticket,
      tallies: talliesOf(tallies),
      note: isRepeat ? note : undefined,
    };
  }

  return [
    defineTool({
      name: 'apply_change',
      title: 'Apply a previewed change',
      description:
        'Makes exactly the change that a preview showed, as one undo step, or writes its files. Safe to repeat: a ticket is applied once.',
      effect: 'change',
      isIdempotent: true,
      input: { ticket: Ticket, why: z.string().max(500).optional().describe("The user's reason, for the journal") },
      run: ({ ticket, why }, call) => apply(ticket, why, call),
    }),
    defineTool({
      name: 'undo_change',
      title: 'Undo the last change',
      description: 'Undoes your last apply_change, if the model has not changed since. Written files stay.',
      effect: 'change',
      isIdempotent: true,
      input: { ticket: Ticket.optional().describe('Undo only if it is this one') },
      run: ({ ticket }, call) => undo(ticket, call),
    }),
  ];
}

/** What became of a ticket, without applying it. */
export async function stateOfTicket(host: Host, ticket: string): Promise<Reply> {
  const status = await host.call('run.status', { key: applyKey(ticket) });
  if (status.state === 'failed') return { state: 'failed', problem: status.problem };
  if (status.state === 'unknown') return stateOfUnsent(host, ticket);
  if (status.state !== 'done') return { state: 'running' };
  return (await isUndone(host, ticket)) ? { state: 'undone' } : appliedOf(Applied.parse(status.result));
}

/** Only the Revit that holds a preview can say that it was not applied. */
async function stateOfUnsent(host: Host, ticket: string): Promise<Reply> {
  try {
    await host.call('change.page', { ticket, offset: 0 });
    return { state: 'not-applied', next: 'To apply it, call apply_change.' };
  } catch (error) {
    if (asProblem(error).code !== 'unknown-ticket') throw error;
    return { state: 'unknown', note: 'This Revit does not know the ticket.', next: MAY_STAND };
  }
}

async function isUndone(host: Host, ticket: string): Promise<boolean> {
  return (await host.call('run.status', { key: undoKey(ticket) })).state === 'done';
}

/** Waits for an apply that has been sent before, if one has. */
async function outcomeOf(host: Host, ticket: string): Promise<Applied | undefined> {
  try {
    for (; ; await pause(100)) {
      const status = await host.call('run.status', { key: applyKey(ticket) });
      if (status.state === 'unknown') return undefined;
      if (status.state === 'done') return Applied.parse(status.result);
      if (status.state === 'failed') throw new ProblemError(status.problem);
    }
  } catch (error) {
    throw explained(error, true);
  }
}

async function repeated(host: Host, ticket: string, applied: Applied): Promise<Reply> {
  if (await isUndone(host, ticket))
    throw refusal('stale', 'That change was applied, and then undone.', 'To make it again, preview it again.');
  return {
    ...appliedOf(applied),
    isRepeat: true,
    note: 'This is the outcome of the earlier call. It was not applied again.',
  };
}

function appliedOf({ results, tallies, warnings, files, confirmed, unrecorded, build }: Applied): Reply {
  return {
    state: 'applied',
    build: build ?? undefined,
    tallies: talliesOf(tallies),
    warnings: some(warnings)?.map(findingOf),
    files: filesOf(files),
    confirmedByUser: confirmed || undefined,
    unrecorded: unrecorded && `The change stands, but the journal could not be written. Tell the user: ${unrecorded}`,
    ...resultsOf(results.map(withoutEcho), FIRST_ROWS),
  };
}

function explained(error: unknown, isSpent: boolean): ProblemError {
  const problem = asProblem(error);
  const { code, next } = problem;
  if (code === 'disconnected')
    return refusal(
      code,
      'The connection dropped, so it is not known whether the change was applied.',
      'Call apply_change with the same ticket. That is safe, and tells the outcome. Do not preview it again first.',
    );
  if (code === 'unknown-ticket')
    return new ProblemError({ ...problem, next: `${MAY_STAND} Otherwise preview it again.` });
  const advice = isSpent ? 'This ticket is spent, so preview the change again.' : 'The ticket is still good.';
  const isSaid = isSpent && /preview/i.test(next);
  return new ProblemError({ ...problem, next: isSaid ? next : `${next.replace(/(?<![.?])$/, '.')} ${advice}` });
}
