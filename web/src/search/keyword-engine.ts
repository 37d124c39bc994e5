import MiniSearch from 'minisearch';
import { searchTerms } from '../words/search-terms.ts';
import type { Hit, SearchRecord } from './search.ts';
import { timeSlices } from './time-slices.ts';

/** A shorter word, mistyped, is as near to other words as to its own. */
const FORGIVES_A_TYPO = /^\p{L}{5,}$/u;

export type Keywords = Pick<KeywordEngine, 'hold' | 'find'>;

/** BM25. A collection answers as it was until its new index is whole. */
export class KeywordEngine {
  readonly #indexes = new Map<string, MiniSearch>();
  readonly #updates = new Map<string, Promise<void>>();

  hold(collection: string, records: SearchRecord[]): Promise<void> {
    // In turn, so that the last call wins even if an earlier one is larger.
    const update = Promise.allSettled([this.#updates.get(collection)]).then(async () => {
      this.#indexes.set(collection, await indexOf(records));
    });
    this.#updates.set(collection, update);
    return update;
  }

  /** Best first, scored as a share of the best. */
  async find(collection: string, text: string, limit: number): Promise<Hit[]> {
    const results = this.#indexes.get(collection)?.search(text).slice(0, limit) ?? [];
    const best = results[0]?.score ?? 1;
    return results.map(({ id, score }) => ({ id, score: score / best }));
  }
}

async function indexOf(records: SearchRecord[]): Promise<MiniSearch> {
  const index = new MiniSearch({
    fields: ['text'],
    tokenize: searchTerms,
    processTerm: (term) => term,
    searchOptions: {
      tokenize: (text) => [...new Set(searchTerms(text))],
      fuzzy: (term) => (FORGIVES_A_TYPO.test(term) ? 1 : false),
    },
  });
  const giveWay = timeSlices();
  for (const { id, texts } of records) {
    // A record's texts count together, as a request may take words from several.
    index.add({ id, text: texts.join('\n') });
    await giveWay();
  }
  return index;
}
