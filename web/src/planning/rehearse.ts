// Runs a settled plan, or rehearses it, and says whose fault it is if that goes wrong.
import { allPages } from '../bridge/host.ts';
import { asProblem } from '../bridge/problem.ts';
import type { Change, Rehearsal, Result } from '../bridge/run.ts';
import type { Reading } from '../language/reading.ts';
import { stepOf } from '../language/step-of.ts';
import type { Said } from './citing/said.ts';
import type { Job } from './job.ts';
import { patiently } from './patiently.ts';
import { mark, record } from './record.ts';
import type { SettledStep } from './settle-step.ts';
import { type Fault, verify } from './verifying/verify.ts';

/** New code that never ends holds Revit's thread for this long, at each try. */
export const NEW_CODE_MS = 10_000;
const OF_CODE = ['script-failed', 'timeout', 'refused', 'revit-failure', 'compile-error', 'wrong-effect'];
const OF_ARGUMENTS = /^(unknown|ambiguous|invalid|missing)-(argument|name|element|tool)$/;

export interface Rehearsed {
  done?: { is: 'previewing'; rehearsal: Rehearsal } | { is: 'read'; results: Result[] };
  faults: Fault[];
  /** Revit's warnings and the skills' findings. They may be the code's fault, or just what the user asked for. */
  doubts: string[];
}

function faultOf(error: unknown, steps: SettledStep[]): Fault {
  const { code, message, step: at, parameter } = asProblem(error);
  const lastNew = steps.findLastIndex(({ brief }) => brief);
  // Revit judges the steps together, when they are committed.
  const step = at ?? (code === 'revit-failure' || code === 'timeout' ? lastNew : -1);
  const isOwn = steps[step]?.tool.parameters.some(({ name }) => name === parameter) && OF_ARGUMENTS.test(code);
  if (steps[step]?.brief && !isOwn && (OF_CODE.includes(code) || OF_ARGUMENTS.test(code)))
    return { step, message: code === 'timeout' ? `${message} Check that every loop ends.` : message };
  // Only with other steps could another order help. Else the user's values are at fault, and the user is told.
  if (steps.length > 1 && at !== undefined && code !== 'cancelled' && !code.startsWith('policy-'))
    return { message: `Step "${steps[at]?.id}" failed, perhaps for the order of the steps: ${message}` };
  throw error;
}

async function allChanges({ host }: Job, { ticket, changes, total }: Rehearsal): Promise<Change[]> {
  if (!ticket) return changes;
  return allPages(async (offset) =>
    offset === 0 ? { items: changes, total } : host.call('change.page', { ticket, offset }),
  );
}

export async function rehearse(job: Job, said: Said, steps: SettledStep[], readings: Reading[]): Promise<Rehearsed> {
  const isChange = steps.some(({ tool }) => tool.effect === 'write');
  job.show(isChange ? 'rehearsing' : 'running');
  mark(job, 'rehearsing');
  const timeout = steps.some(({ brief }) => brief) ? NEW_CODE_MS : undefined;
  const request = { document: job.document, steps: readings.map(stepOf), timeout };
  let started = performance.now();
  const lap = (stage: 'rehearse' | 'verify', faults: Fault[]): void => {
    record(job, {
      stage,
      step: faults[0]?.step,
      ms: performance.now() - started,
      faults: faults.map(({ message }) => message),
    });
    started = performance.now();
  };

  let done: NonNullable<Rehearsed['done']>;
  try {
    done = await patiently(job, async (key) =>
      isChange
        ? { is: 'previewing', rehearsal: await job.host.call('change.rehearse', { ...request, key, label: job.label }) }
        : { is: 'read', results: (await job.host.call('run.read', { ...request, key })).results },
    );
  } catch (error) {
    const faults = [faultOf(error, steps)];
    lap('rehearse', faults);
    return { faults, doubts: [] };
  }
  lap('rehearse', []);
  if (done.is === 'read') return { done, faults: [], doubts: [] };

  const { rehearsal } = done;
  const changes = await allChanges(job, rehearsal);
  // A blocked change has no ticket to page by, and cannot be applied whatever it holds.
  const faults = changes.length < rehearsal.total ? [] : await verify(job, said, steps, changes);
  const breaches = (rehearsal.checks ?? []).filter(({ verdict }) => verdict !== 'failed');
  const doubts = [
    ...rehearsal.warnings.map(({ message }) => `Revit warns: ${message}`),
    ...breaches.map(({ title, message }) => `The skill “${title}” finds:\n${message}`),
  ];
  lap('verify', faults);
  return { done, faults, doubts: [...new Set(doubts)] };
}
