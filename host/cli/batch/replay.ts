import type { Host } from '../../../web/src/bridge/host.ts';
import { asProblem } from '../../../web/src/bridge/problem.ts';
import { openBuilding } from '../../../web/src/studio/open-building.ts';
import { getModel } from '../get-model.ts';
import { launchBrowser } from '../headless.ts';
import { launchHost } from '../launch-host.ts';
import { servePages } from '../page-server.ts';
import { readBuilding } from '../read-building.ts';
import { BatchPane } from './batch-pane.ts';
import { failure, type Outcome, outcomeOf } from './outcome.ts';
import type { Request } from './read-cases.ts';
import { wholeState } from './whole-state.ts';

export type Replayed = { ms: number } & Outcome;

type Log = (line: string) => void;

/** Replays the requests model by model, so that each is opened once. */
export async function replay(requests: Request[], log: Log): Promise<Map<Request, Replayed>> {
  if (requests.length === 0) return new Map();
  const toClose: (() => Promise<void>)[] = [];
  try {
    const browser = await launchBrowser();
    toClose.push(() => browser.close());
    const pages = await servePages({ port: 0, modelFolder: await getModel(log) });
    toClose.push(pages.close);
    const { host, relay, ended, stop } = await launchHost();
    toClose.push(stop);

    const context = await browser.newContext({ viewport: { width: 360, height: 800 }, locale: 'en' });
    const pane = new BatchPane(context, relay, pages.origin);
    const hostDied = ended.then((lastWords) => Promise.reject(new Error(lastWords)));
    return await Promise.race([replayAll(host, pane, requests, log), hostDied]);
  } finally {
    await Promise.allSettled(toClose.map((close) => close()));
  }
}

async function replayAll(host: Host, pane: BatchPane, requests: Request[], log: Log): Promise<Map<Request, Replayed>> {
  const replayed = new Map<Request, Replayed>();
  for (const [model, its] of byModel(requests)) {
    log(`${model}: ${its.length} ${its.length === 1 ? 'case' : 'cases'}`);
    await pane.close();
    const unopened = await open(host, model, log);
    for (const request of its) replayed.set(request, unopened ?? (await replayOne(host, pane, request, log)));
  }
  return replayed;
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
  }
  const started = performance.now();
  const elapsed = (): number => Math.round(performance.now() - started);
  try {
    const state = await pane.converse(messages);
    return { ms: elapsed(), ...outcomeOf(await wholeState(host, state)) };
  } catch (error) {
    return { ms: elapsed(), ...failure(asProblem(error)) };
  }
}
