// Reads and previews, which the client may cancel.
import { randomUUID } from 'node:crypto';
import type { Host } from '../../../web/src/bridge/host.ts';
import type { Rehearsal, Step } from '../../../web/src/bridge/run.ts';
import { refusal } from './arguments.ts';
import type { Call, Reply } from './gateway-tool.ts';
import { previewOf, resultsOf } from './presenting.ts';

const LONGEST_LABEL = 200;

export async function read({ model, signal }: Call, steps: Step[]): Promise<Reply> {
  const { host, document } = await model('read');
  const { results } = await cancellable(host, signal, (key) =>
    host.call('run.read', { document: document.token, key, steps }),
  );
  return { model: document.title, ...resultsOf(results) };
}

export async function preview({ model, signal }: Call, label: string, steps: Step[], update?: string): Promise<Reply> {
  const { host, document } = await model('write');
  const request = { document: document.token, label: label.slice(0, LONGEST_LABEL), steps, update };
  const rehearsal = await cancellable(host, signal, (key) => host.call('change.rehearse', { ...request, key }));
  // Now and not at the apply, which another gateway may make.
  if (rehearsal.files?.length) await (await import('../../../web/src/tables/transfer.ts')).fillTables(host, rehearsal);
  const { state, next } = verdictOn(rehearsal);
  return {
    model: document.title,
    state,
    ticket: rehearsal.ticket ?? undefined,
    next,
    confirmation: rehearsal.confirmation,
    update: rehearsal.update,
    ...previewOf(rehearsal),
  };
}

function verdictOn({ ticket, checks, confirmation }: Rehearsal): { state: string; next: string } {
  const asks = confirmation?.length ? ' Revit will then ask the user to confirm it, so tell them to look there.' : '';
  if (ticket)
    return {
      state: 'previewed',
      next: `Nothing has changed yet. Show the user this preview; if it is what they want, call apply_change with the ticket.${asks}`,
    };
  return checks?.some(({ verdict }) => verdict !== 'warn')
    ? {
        state: 'blocked',
        next: "Nothing has changed: one of the office's checks blocks it. Tell the user why, or preview a change that passes.",
      }
    : {
        state: 'unchanged',
        next: 'This would change nothing, so there is nothing to apply, and no step has taken effect. Check that the elements are those you meant.',
      };
}

async function cancellable<T>(host: Host, signal: AbortSignal, send: (key: string) => Promise<T>): Promise<T> {
  if (signal.aborted) throw refusal('cancelled', 'The call was cancelled before it started.', 'Call again to run it.');
  const key = randomUUID();
  let timer: NodeJS.Timeout | undefined;
  // The host takes messages side by side, so a cancel can overtake its request.
  const cancel = (): void => {
    timer = setTimeout(cancel, 250);
    host.call('run.cancel', { key }).catch(() => {});
  };
  signal.addEventListener('abort', cancel);
  try {
    return await send(key);
  } finally {
    signal.removeEventListener('abort', cancel);
    clearTimeout(timer);
  }
}
