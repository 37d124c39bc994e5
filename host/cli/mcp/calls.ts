// Calls in flight. One that the client gave up on is not started again when it is repeated.
import { randomUUID } from 'node:crypto';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { asProblem } from '../../../web/src/bridge/problem.ts';
import { quoted, refusal } from './arguments.ts';
import type { Effect, GatewayTool, Reply } from './gateway-tool.ts';
import { failure, success } from './replies.ts';
import { LATE, within } from './within.ts';

const MOST_KEPT = 100;
const STOPS_WITHIN_MS = 750;
/** Later than this, the same words are a new request. */
const REPEATS_WITHIN_MS = 10 * 60_000;

interface Run {
  id: string;
  tool: string;
  /** The tool and its arguments. */
  request: string;
  effect: Effect;
  started: number;
  stop: AbortController;
  waiting: number;
  outcome: Promise<CallToolResult>;
  end?: { state: 'done' | 'failed' | 'cancelled'; time: number; stamp: number };
  isCollected?: boolean;
}

const lasts = (effect: Effect): boolean => effect === 'save' || effect === 'change';

export class Calls {
  private readonly runs: Run[] = [];

  /** @param stamp Grows whenever the model may have changed. */
  constructor(
    private readonly waitMs: number,
    private readonly stamp: () => number,
  ) {}

  async answer(
    { name, effect, isFleeting }: GatewayTool,
    args: object,
    work: (signal: AbortSignal) => Promise<Reply>,
    cancelled: AbortSignal,
  ): Promise<CallToolResult> {
    const request = JSON.stringify([name, args], withSortedKeys);
    const earlier = (): Run | undefined =>
      this.runs.findLast((run) => run.request === request && (isFleeting ? !run.end : this.isOwed(run)));
    // One that is being cancelled may yet succeed.
    const stopping = earlier();
    if (stopping?.stop.signal.aborted) await within(this.waitMs, stopping.outcome);
    const run = earlier() ?? this.start(name, request, effect, work);

    const leave = (): void => {
      if (--run.waiting === 0 && !lasts(effect)) run.stop.abort();
    };
    run.waiting++;
    if (cancelled.aborted) leave();
    else cancelled.addEventListener('abort', leave, { once: true });
    const result = await this.collect(run, cancelled);
    cancelled.removeEventListener('abort', leave);
    if (!cancelled.aborted) run.waiting--;
    return result;
  }

  /** Waits for that run again, or first stops it. */
  rejoin(id: string, stops: boolean, cancelled: AbortSignal): Promise<CallToolResult> {
    const run = this.runs.find((each) => each.id === id);
    if (!run)
      throw refusal(
        'unknown-run',
        `There is no run ${quoted(id)}. The last ${MOST_KEPT} are kept.`,
        'Call get_run with no arguments to list them.',
      );
    if (stops && lasts(run.effect) && !run.end)
      throw refusal('not-allowed', `${run.tool} cannot be stopped.`, 'Call get_run without cancel, to wait for it.');
    if (stops) run.stop.abort();
    return this.collect(run, cancelled);
  }

  async stopAll(): Promise<void> {
    const outcomes = Promise.all(this.runs.map(({ outcome }) => outcome));
    // A script that writes its requests and closes the stream still reads the quick replies.
    await within(STOPS_WITHIN_MS, outcomes);
    for (const { stop, effect } of this.runs) if (!lasts(effect)) stop.abort();
    await within(STOPS_WITHIN_MS, outcomes);
  }

  /** Newest first. */
  latest(count: number): Reply[] {
    return this.runs
      .slice(-count)
      .reverse()
      .map((run) => ({ run: run.id, tool: run.tool, state: run.end?.state ?? 'running', seconds: secondsOf(run) }));
  }

  /** Whether a repeat should get this run's outcome. */
  private isOwed({ end, isCollected, effect }: Run): boolean {
    if (!end) return true;
    if (isCollected || end.state === 'cancelled' || Date.now() - end.time > REPEATS_WITHIN_MS) return false;
    return effect === 'save' || end.stamp === this.stamp();
  }

  private start(tool: string, request: string, effect: Effect, work: (signal: AbortSignal) => Promise<Reply>): Run {
    const stop = new AbortController();
    const ending = (state: 'done' | 'failed' | 'cancelled', result: CallToolResult): CallToolResult => {
      run.end = { state, time: Date.now(), stamp: this.stamp() };
      return result;
    };
    const outcome = work(stop.signal).then(
      (reply) => ending('done', success(reply)),
      (error) => ending(asProblem(error).code === 'cancelled' ? 'cancelled' : 'failed', failure(error)),
    );
    const run: Run = {
      id: randomUUID().slice(0, 8),
      tool,
      request,
      effect,
      started: Date.now(),
      stop,
      waiting: 0,
      outcome,
    };
    const oldest = this.runs.push(run) > MOST_KEPT ? this.runs.findIndex(({ end }) => end) : -1;
    if (oldest >= 0) this.runs.splice(oldest, 1);
    return run;
  }

  private async collect(run: Run, cancelled: AbortSignal): Promise<CallToolResult> {
    const outcome = await within(this.waitMs, run.outcome);
    if (outcome !== LATE) {
      run.isCollected ||= !cancelled.aborted;
      return outcome;
    }
    const asking = run.effect === 'change' ? ' Revit may be asking the user to confirm it.' : '';
    return success({
      state: 'running',
      run: run.id,
      seconds: secondsOf(run),
      next: `It is still running.${asking} Call get_run with this run to wait for its outcome.`,
    });
  }
}

function secondsOf({ started, end }: Run): number {
  return Math.round(((end?.time ?? Date.now()) - started) / 1000);
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
