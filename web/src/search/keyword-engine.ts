import { searchTerms } from '../words/search-terms.ts';
import { Bm25, highest, postingsOf } from './bm25.ts';
import type { Hit, SearchRecord } from './search.ts';
import { timeSlices } from './time-slices.ts';

export type Keywords = Pick<KeywordEngine, 'hold' | 'find'>;

interface Collection {
  ids: string[];
  index: Bm25;
}

/** Keywords for collections of plain texts. A collection answers as it was until its new index is whole. */
export class KeywordEngine {
  readonly #collections = new Map<string, Collection>();
  readonly #updates = new Map<string, Promise<void>>();

  hold(collection: string, records: SearchRecord[]): Promise<void> {
    // In turn, so that the last call wins even if an earlier one is larger.
    const update = Promise.allSettled([this.#updates.get(collection)]).then(async () => {
      this.#collections.set(collection, await collectionOf(records));
    });
    this.#updates.set(collection, update);
    return update;
  }

  /** Best first, scored as a share of the best. */
  async find(collection: string, text: string, limit: number): Promise<Hit[]> {
    const { ids = [], index } = this.#collections.get(collection) ?? {};
    if (!index) return [];
    const scores = index.scores([...new Set(searchTerms(text))].map((term) => index.spellingsOf(term)));
    const places = highest(scores, limit);
    const best = scores[places[0] ?? 0] ?? 1;
    return places.map((at) => ({ id: ids[at] as string, score: (scores[at] as number) / best }));
  }
}

async function collectionOf(records: SearchRecord[]): Promise<Collection> {
  const giveWay = timeSlices();
  const terms: string[][][] = [];
  for (const { texts } of records) {
    // A record's texts count together, as a request may take words from several.
    terms.push([searchTerms(texts.join('\n'))]);
    await giveWay();
  }
  return { ids: records.map(({ id }) => id), index: new Bm25(postingsOf(terms, [{ weight: 1, dilution: 0.7 }])) };
}
