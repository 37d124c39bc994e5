import { signal } from '@preact/signals';
import type { Search, SearchState } from './search.ts';

/** Starts loading and returns at once. Nothing else of search is in the pane's first bundle. */
export function startSearch(): Search {
  const state = signal<SearchState>({ mode: 'loading' });
  const search = Promise.all([import('./hybrid-search.ts'), import('./start-keywords.ts')]).then(
    ([{ HybridSearch }, { startKeywords }]) =>
      new HybridSearch(state, startKeywords(), async (events) =>
        (await import('./start-meaning.ts')).startMeaning(events),
      ),
  );
  search.catch((error: unknown) => {
    state.value = { mode: 'keywords', reason: 'failed', detail: String(error) };
  });
  return {
    state,
    index: async (collection, records) => (await search).index(collection, records),
    query: async (collection, text, limit) => (await search).query(collection, text, limit),
    settled: async () => (await search).settled(),
    lendModel: async () => (await search).lendModel(),
  };
}
