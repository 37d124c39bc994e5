import type { Host } from '../../../web/src/bridge/host.ts';
import { asProblem } from '../../../web/src/bridge/problem.ts';
import { openBuilding } from '../../../web/src/studio/open-building.ts';
import { readBuilding } from '../read-building.ts';
import type { BatchPane } from './batch-pane.ts';
import { failure, type Outcome, outcomeOf } from './outcome.ts';
import type { Request } from './read-cases.ts';
import { type LlmWork, llmWorkIn } from './use-llm.ts';
import { wholeState } from './whole-state.ts';
import type { Log } from './with-pane.ts';
import { withParts } from './with-parts.ts';

export type Replayed = { ms: number; llm?: LlmWork } & Outcome;

export interface Searched {
  ms: number;
  hits: string[];
}

/** Replays the requests model by model, so that each is opened once. */
export async function replay(
  host: Host,
  pane: BatchPane,
  requests: Request[],
  log: Log,
): Promise<Map<Request, Replayed>> {
  const replayed = new Map<Request, Replayed>();
  for (const [model, its] of byModel(requests)) {
    log(`${model}: ${its.length} ${its.length === 1 ? 'case' : 'cases'}`);
    await pane.close();
    const unopened = await open(host, model, log);
    for (const request of its) replayed.set(request, unopened ?? (await replayOne(host, pane, request, log)));
  }
  return replayed;
}

/** Waits for the whole index first, so that no result depends on how far it had got. */
export async function searchApi(pane: BatchPane, questions: string[], log: Log): Promise<Map<string, Searched>> {
  const searched = new Map<string, Searched>();
  if (questions.length === 0) return searched;
  await pane.load();
  const { title, meaning } = await pane.indexApi(log);
  log(`The API of ${title}: ${questions.length} ${questions.length === 1 ? 'case' : 'cases'}`);
  if (meaning === 'off') log('It is searched by keyword alone, so results may differ.');
  for (const question of questions) {
    const started = performance.now();
    const hits = await pane.searchApi(question);
    searched.set(question, { ms: Math.round(performance.now() - started), hits });
  }
  return searched;
}

function byModel(requests: Request[]): Map<string, Request[]> {
  const groups = new Map(requests.map(({ model }): [string, Request[]] => [model, []]));
  for (const request of requests) groups.get(request.model)?.push(request);
  return groups;
}

/** A model that cannot be opened fails its own cases, and no others. */
async function open(host: Host, model: string, log: Log): Promise<Replayed | undefined> {
  try {
    await openBuilding(host, await readBuilding(model, log));
    return undefined;
  } catch (error) {
    const { message } = asProblem(error);
    log(message);
    return { ms: 0, ...failure({ code: 'bad-model', message }) };
  }
}

async function replayOne(host: Host, pane: BatchPane, { messages }: Request, log: Log): Promise<Replayed> {
  await host.call('studio.select', { elements: [] });
  if (!pane.isLoaded) {
    const search = await pane.load();
    if (search.mode === 'keywords') log(`Tools are found by keyword alone, so results may differ. ${search.detail}`);
    // The LLM is shown API records, which must not depend on how far the index had got.
    if (pane.hasLlm) await pane.indexApi(log);
  }
  const started = performance.now();
  const elapsed = (): number => Math.round(performance.now() - started);
  try {
    const { state, trace } = await pane.converse(messages);
    const whole = await wholeState(host, state);
    const outcome = await withParts(outcomeOf(whole), whole);
    return { ms: elapsed(), ...outcome, ...(trace && { llm: llmWorkIn(trace) }) };
  } catch (error) {
    return { ms: elapsed(), ...failure(asProblem(error)) };
  }
}
