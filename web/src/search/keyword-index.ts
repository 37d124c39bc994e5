import MiniSearch from 'minisearch';
import { searchTerms } from '../words/search-terms.ts';
import type { Hit, SearchRecord } from './search.ts';
import { timeSlices } from './time-slices.ts';

/** A shorter word, mistyped, is as near to other words as to its own. */
const FORGIVES_A_TYPO = /^\p{L}{5,}$/u;

/** BM25 over one collection. A record's texts count together, as a request may take words from several. */
export class KeywordIndex {
  readonly #index = new MiniSearch<{ id: string; text: string }>({
    fields: ['text'],
    tokenize: searchTerms,
    processTerm: (term) => term,
    searchOptions: {
      tokenize: (text) => [...new Set(searchTerms(text))],
      fuzzy: (term) => (FORGIVES_A_TYPO.test(term) ? 1 : false),
    },
  });

  static async of(records: SearchRecord[]): Promise<KeywordIndex> {
    const keywords = new KeywordIndex();
    const giveWay = timeSlices();
    for (const { id, texts } of records) {
      keywords.#index.add({ id, text: texts.join('\n') });
      await giveWay();
    }
    return keywords;
  }

  /** Best first, scored as a share of the best. */
  find(text: string, limit: number): Hit[] {
    const results = this.#index.search(text).slice(0, limit);
    const best = results[0]?.score ?? 1;
    return results.map(({ id, score }) => ({ id, score: score / best }));
  }
}
