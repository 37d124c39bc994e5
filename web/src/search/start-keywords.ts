import { wrap } from 'comlink';
import type { KeywordDoor } from './keyword.worker.ts';
import type { Keywords } from './keyword-engine.ts';
import type { SearchRecord } from './search.ts';
import { endOf } from './worker-life.ts';

/** Keywords have a worker of their own, as the model's is deaf while it loads. If it fails, the page takes over. */
export function startKeywords(): Keywords {
  const worker = new Worker(new URL('./keyword.worker.ts', import.meta.url), { type: 'module', name: 'keywords' });
  const door = wrap<KeywordDoor>(worker);
  const held = new Map<string, SearchRecord[]>();
  const unanswered = new Set<() => void>();
  let engine: Keywords | Promise<Keywords> = door;

  void endOf(worker, door).then(() => {
    worker.terminate();
    engine = engineInPage(held);
    for (const ask of unanswered) ask();
  });

  function call<T>(work: (keywords: Keywords) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const ask = (): void => {
        Promise.resolve(engine)
          .then(work)
          .then(resolve, reject)
          .finally(() => unanswered.delete(ask));
      };
      unanswered.add(ask);
      ask();
    });
  }

  return {
    hold(collection, records) {
      held.set(collection, records);
      return call((keywords) => keywords.hold(collection, records));
    },
    find: (collection, text, limit) => call((keywords) => keywords.find(collection, text, limit)),
  };
}

async function engineInPage(held: Map<string, SearchRecord[]>): Promise<Keywords> {
  const { KeywordEngine } = await import('./keyword-engine.ts');
  const engine = new KeywordEngine();
  await Promise.all([...held].map(([collection, records]) => engine.hold(collection, records)));
  return engine;
}
