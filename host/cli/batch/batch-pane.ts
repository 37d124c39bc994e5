// The production pane, driven through the `window.lintel` that `?batch` exposes.
import type { BrowserContext, Page } from 'playwright-core';
import type { Agent } from '../../../web/src/agent/agent.ts';
import type { Turn } from '../../../web/src/agent/turn.ts';
import type { ApiSearch, ApiState, Indexed } from '../../../web/src/api/api-search.ts';
import { type Problem, ProblemError } from '../../../web/src/bridge/problem.ts';
import type { Quote } from '../../../web/src/documents/answers/quote.ts';
import type { Search, SearchState } from '../../../web/src/search/search.ts';
import type { Given as GivenPlan, Unattended } from '../../../web/src/ui/floors/unattended.ts';
import { relayWebView } from '../headless.ts';
import type { Barred, Relay } from '../relay.ts';
import { type Given, importDocument, keepDocuments, quotesFor, type Shelved } from './documents-in-page.ts';
import type { KeptVectors } from './kept-vectors.ts';

const LOAD_WITHIN_SECONDS = 600;
const ANSWER_WITHIN_SECONDS = 180;
/** A model on a laptop's processor may take minutes for each of a case's calls. */
const LLM_WITHIN_SECONDS = 1800;
const REPORT_EVERY_SECONDS = 30;
/** Reports in a row with no progress. */
const MOST_STALLS = 10;
const HITS = 10;

const next = 'Do this in Studio or Revit.';
/** Refused outside the page, so that no wording of a case can change the model for the cases after it. */
const BARRED: Barred = new Map([
  ['change.apply', { code: 'not-supported', message: 'A batch never applies a change.', next }],
  ['view.pick', { code: 'not-supported', message: 'A batch has nobody to pick in the drawing.', next }],
]);

interface BatchWindow {
  lintel: { agent: Agent; search: Search; api: ApiSearch; buildFloor(given: GivenPlan): Promise<Unattended> };
}

export type Ending = Pick<Turn, 'state' | 'trace'>;

export class BatchPane {
  hasLlm = false;
  private page: Page | undefined;

  constructor(
    private readonly context: BrowserContext,
    private readonly relay: Relay,
    private readonly origin: string,
    /** For the first load. After it, the browser has them. */
    private vectors?: KeptVectors,
  ) {}

  get isLoaded(): boolean {
    return this.page !== undefined;
  }

  /** Loads the pane on the model that is open now, and waits until it has indexed everything. */
  async load(): Promise<SearchState> {
    await this.close();
    const page = await this.context.newPage();
    this.page = page;
    await relayWebView(page, this.relay, BARRED);
    const crashed = new Promise<never>((_, reject) => page.once('pageerror', reject));
    const { vectors } = this;
    this.vectors = undefined;
    const loaded = page.goto(`${this.origin}/index.html?batch`, { timeout: 0 }).then(async () => {
      void vectors?.giveTo(page);
      const settled = await page.evaluate(settle);
      await vectors?.takeFrom(page);
      return settled;
    });
    const { problem, search } = await this.within(LOAD_WITHIN_SECONDS, Promise.race([crashed, loaded]));
    if (problem) throw new ProblemError(problem);
    return search;
  }

  /** Types the messages into an empty conversation, and gives what came of the last. */
  async converse(messages: string[]): Promise<Ending> {
    const seconds = this.hasLlm ? LLM_WITHIN_SECONDS : ANSWER_WITHIN_SECONDS;
    return JSON.parse(await this.within(seconds, this.loaded().evaluate(sayAll, messages)));
  }

  /** Waits until the API's index is whole and kept, for as long as it makes progress. */
  async indexApi(log: (line: string) => void): Promise<Indexed> {
    for (let [stalls, last] = [0, '']; stalls < MOST_STALLS; ) {
      const waiting = this.loaded().evaluate(awaitApi, REPORT_EVERY_SECONDS);
      const { isSettled, state } = await this.within(ANSWER_WITHIN_SECONDS, waiting);
      if (state.is === 'failed') throw new ProblemError(state.problem);
      if (isSettled && state.is === 'ready') {
        for (const fault of state.faults) log(fault);
        return state;
      }
      const counts = state.is === 'ready' && typeof state.meaning === 'object' ? state.meaning : undefined;
      const report = counts ? `Embedded ${counts.done} of ${counts.total} texts…` : 'Reading the API…';
      [stalls, last] = [report === last ? stalls + 1 : 0, report];
      log(report);
    }
    throw new Error('Indexing the API has stopped making progress. Run it again.');
  }

  /** The names of the best hits. */
  async searchApi(question: string): Promise<string[]> {
    return (await this.within(ANSWER_WITHIN_SECONDS, this.loaded().evaluate(askApi, question))).slice(0, HITS);
  }

  importDocument(given: Given): Promise<Shelved> {
    return this.within(LOAD_WITHIN_SECONDS, this.loaded().evaluate(importDocument, given));
  }

  keepDocuments(ids: string[]): Promise<void> {
    return this.within(LOAD_WITHIN_SECONDS, this.loaded().evaluate(keepDocuments, ids));
  }

  askDocuments(question: string): Promise<Quote[] | undefined> {
    return this.within(ANSWER_WITHIN_SECONDS, this.loaded().evaluate(quotesFor, question));
  }

  async buildFloor(given: GivenPlan): Promise<Unattended> {
    const built = await this.within(LOAD_WITHIN_SECONDS, this.loaded().evaluate(buildFloor, given));
    if ('code' in built) throw new ProblemError(built);
    return built;
  }

  private loaded(): Page {
    if (!this.page) throw new Error('The panel is not loaded.');
    return this.page;
  }

  async close(): Promise<void> {
    const { page } = this;
    this.page = undefined;
    await page?.close();
  }

  /** A page that hangs or throws is closed, so that what it was doing cannot reach the next case. */
  private async within<Value>(seconds: number, work: Promise<Value>): Promise<Value> {
    let timer: NodeJS.Timeout | undefined;
    const problem = {
      code: 'timeout',
      message: `The panel did not finish within ${seconds} s.`,
      next: 'Run it again.',
    };
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new ProblemError(problem)), seconds * 1000);
    });
    try {
      return await Promise.race([work, late]);
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}

// These run in the page, so they may use nothing else of this file.

async function settle(): Promise<{ problem: Agent['problem']['value']; search: SearchState }> {
  while (!('lintel' in window)) await new Promise((resolve) => setTimeout(resolve, 10));
  const { agent, search } = (window as unknown as BatchWindow).lintel;
  await agent.ready();
  await search.settled();
  return { problem: agent.problem.value, search: search.state.value };
}

async function sayAll(messages: string[]): Promise<string> {
  const { agent } = (window as unknown as BatchWindow).lintel;
  agent.clear();
  let turn: Turn | undefined;
  for (const message of messages) turn = await agent.say(message);
  return JSON.stringify({ state: turn?.state, trace: turn?.trace });
}

/** An error loses its problem on the way out of the page, so that is returned. */
function buildFloor(given: GivenPlan): Promise<Unattended | Problem> {
  return (window as unknown as BatchWindow).lintel
    .buildFloor(given)
    .catch(({ problem, message }) => problem ?? { code: 'bad-document', message, next: '' });
}

async function awaitApi(seconds: number): Promise<{ isSettled: boolean; state: ApiState }> {
  const { api } = (window as unknown as BatchWindow).lintel;
  // A failure shows in the state.
  const settled = api.settled().catch(() => undefined);
  const later = new Promise<false>((resolve) => setTimeout(resolve, seconds * 1000, false));
  return { isSettled: (await Promise.race([settled, later])) !== false, state: api.state.value };
}

async function askApi(question: string): Promise<string[]> {
  const { rows } = await (window as unknown as BatchWindow).lintel.api.search(question);
  return rows.map(({ name }) => name);
}
