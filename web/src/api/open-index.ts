// The page's end of the API's worker. It passes messages between the host and the worker, and does no work of its own.
import type { ReadonlySignal, Signal } from '@preact/signals';
import { proxy, type Remote, transfer, wrap } from 'comlink';
import type { Host } from '../bridge/host.ts';
import { asProblem } from '../bridge/problem.ts';
import type { Search } from '../search/search.ts';
import { endOf } from '../search/worker-life.ts';
import type { ApiDoor } from './api.worker.ts';
import type { ApiState, Indexed } from './api-search.ts';

export interface ApiParts {
  host: Host;
  search: Pick<Search, 'state' | 'lendModel'>;
  exampleFolders: ReadonlySignal<string[]>;
}

export interface OpenIndex {
  /** Rejects if the worker ends first. */
  ask<Result>(question: (door: Remote<ApiDoor>) => Promise<Result>): Promise<Result>;
  settled(): Promise<void>;
}

/** Resolves once keywords work. */
export async function openIndex(
  { host, search, exampleFolders }: ApiParts,
  state: Signal<ApiState>,
): Promise<OpenIndex> {
  const worker = new Worker(new URL('./api.worker.ts', import.meta.url), { type: 'module', name: 'api' });
  const door = wrap<ApiDoor>(worker);
  const stops: (() => void)[] = [() => worker.terminate()];
  const waiting = new Set<(error: Error) => void>();
  let failure: Error | undefined;

  function fail(error: Error): void {
    if (failure) return;
    failure = error;
    for (const stop of stops) stop();
    state.value = { is: 'failed', problem: asProblem(error) };
    for (const reject of waiting) reject(error);
  }
  void endOf(worker, door).then((reason) => fail(new Error(reason)));

  const ask: OpenIndex['ask'] = (question) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      waiting.add(reject);
      question(door)
        .then(resolve, reject)
        .finally(() => waiting.delete(reject));
    });

  function show(change: Partial<Indexed>): void {
    // After a failure the state belongs to the next attempt.
    if (!failure && state.value.is === 'ready') state.value = { ...state.value, ...change };
  }

  // An error comes back from the worker with only its message, and without what to do about it.
  let refusal: Error | undefined;
  const call: Host['call'] = (method, params) =>
    host.call(method, params).catch((error: Error) => {
      refusal = error;
      throw error;
    });
  try {
    const status = await host.call('api.status', {});
    state.value = await ask((door) => door.open(status, proxy(call), proxy(show)));
  } catch (error) {
    const cause = refusal?.message === (error as Error).message ? refusal : (error as Error);
    fail(cause);
    throw cause;
  }

  async function readExamples(folders: string[]): Promise<void> {
    try {
      for (let offset = 0, isWhole = false; !isWhole; ) {
        const { items, total, problems } = await host.call('api.examples', { folders, offset });
        await ask((door) => door.takeExamples(items, offset, total));
        offset += items.length;
        isWhole = offset >= total || items.length === 0;
        if (isWhole) show({ examples: { count: total, problems } });
      }
    } catch (error) {
      show({ examples: { count: 0, problems: [{ path: '', message: asProblem(error).message }] } });
    }
  }

  // In turn, so that the pages of two readings never mix.
  let examples = Promise.resolve();
  const refresh = (): void => {
    examples = examples.then(() => readExamples(exampleFolders.peek()));
  };
  stops.push(exampleFolders.subscribe(refresh), host.on('tools.changed', refresh));

  async function fill(): Promise<void> {
    const model = await search.lendModel();
    const lost = new Promise<never>((_, reject) => {
      const stop = search.state.subscribe((now) => model && now.mode === 'keywords' && reject(new Error(now.detail)));
      stops.push(stop);
    });
    lost.catch(() => ask((door) => door.loseModel()).finally(() => show({ meaning: 'off' }))).catch(() => undefined);
    await Promise.race([ask((door) => door.fill(model && transfer(model, [model.port]))), lost]);
  }
  const vectors = fill().catch((error: unknown) => {
    const faults = state.value.is === 'ready' ? state.value.faults : [];
    show({ meaning: 'off', faults: [...faults, asProblem(error).message] });
  });

  return { ask, settled: () => Promise.all([examples, vectors]).then(() => undefined) };
}
