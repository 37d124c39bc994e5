import type { Host } from '../bridge/host.ts';
import type { LlmStatus } from '../bridge/llm.ts';
import { type Problem, ProblemError } from '../bridge/problem.ts';
import { codeIn } from './code-reply.ts';
import { complete } from './complete.ts';
import { type Correction, chatIn, type Dialect, fullest, plainer } from './dialect.ts';
import { CANCELLED, type Fault, faultOf } from './faults.ts';
import { valueIn } from './json-reply.ts';
import type { Llm, LlmRequest } from './llm.ts';
import { withoutReasoning } from './reasoning.ts';
import { sdkFor } from './relay.ts';
import { type Shape, shapeOf } from './shape.ts';
import { type Target, takeTurns, targetsOf } from './turns.ts';

export type Client = Pick<Llm, 'ask' | 'write'>;

const MOST_CORRECTIONS = 2;
const NOT_SET_UP: Problem = { code: 'llm-not-set-up', message: 'No LLM is set up.', next: 'Set one up in Settings.' };

/** `only` keeps it to one model, as a test of the connection needs. */
export function createClient(host: Host, only?: Target): Client {
  /** What has worked, by server, model and schema. */
  const learnt = new Map<string, Dialect>();

  async function obtain<Value>(request: LlmRequest, read: (reply: string) => Value, shape?: Shape): Promise<Value> {
    const { signal, onTry, onProgress } = request;
    const status: LlmStatus = await host.call('llm.status', {});
    const turns = takeTurns(only ? [only] : status.setup ? targetsOf(status.setup, request.role) : []);
    const tried = new Map(learnt);
    let problem = status.problem ?? NOT_SET_UP;
    let correction: Correction | undefined;
    let corrections = 0;

    for (let turn = turns.next(); turn; turn = turns.next()) {
      const { to, endpoint, model } = turn.target;
      await pause(turn.wait, signal);
      const key = JSON.stringify([endpoint, model, shape?.name]);
      const dialect = tried.get(key) ?? fullest(shape);
      const chat = { model, ...chatIn(dialect, request.messages, shape, correction) };
      const started = performance.now();
      const ms = (): number => Math.round(performance.now() - started);
      let reply = '';
      let fault: Fault;
      try {
        onProgress?.(0);
        reply = await complete(sdkFor(host, to), chat, request);
        learnt.set(key, dialect);
        const value = read(reply);
        signal.throwIfAborted();
        onTry?.({ model, ms: ms() });
        return value;
      } catch (error) {
        fault = faultOf(signal.aborted ? new ProblemError(CANCELLED) : error);
      }

      problem = fault.problem;
      onTry?.({ model, ms: ms(), fault: problem.message });
      const simpler = plainer(dialect, fault);
      if (simpler) tried.set(key, simpler);
      else if (fault.remedy === 'retry' || fault.remedy === 'leave') turns.failed(fault);
      else if (fault.remedy === 'stop' || ++corrections > MOST_CORRECTIONS) break;
      else correction = { reply: withoutReasoning(reply), reason: problem.message };
    }
    throw new ProblemError(problem);
  }

  return {
    ask: (request) => obtain(request, (reply) => valueIn(reply, request.schema), shapeOf(request.name, request.schema)),
    write: (request, language) => obtain(request, (reply) => codeIn(reply, language)),
  };
}

async function pause(ms: number, signal: AbortSignal): Promise<void> {
  if (ms > 0 && !signal.aborted) {
    await new Promise<void>((resolve) => {
      const timer = setTimeout(end, ms);
      signal.addEventListener('abort', end);
      function end(): void {
        clearTimeout(timer);
        signal.removeEventListener('abort', end);
        resolve();
      }
    });
  }
  if (signal.aborted) throw new ProblemError(CANCELLED);
}
