// The second index: methods and scripts, found by their words and by the members that they call.
import type { Example } from '../../../index-build/record.ts';
import { Bm25, type Concept, highest, postingsOf } from '../search/bm25.ts';
import { searchTerms } from '../words/search-terms.ts';
import { addTo } from './add-to.ts';

const SHOWN = 3;
/** The question's words count as much as a call of the best member. */
const LEAST_SCORE = 0.6;
/** The title with the summary, and the code. */
const FIELDS = [
  { weight: 3, dilution: 0.5 },
  { weight: 0.5, dilution: 0.9 },
];

export class Examples {
  readonly all: Example[];
  readonly #keywords: Bm25;
  readonly #callers = new Map<string, number[]>();

  constructor(all: Example[]) {
    this.all = all;
    const fields = all.map(({ title, summary = '', code }) => [searchTerms(`${title} ${summary}`), searchTerms(code)]);
    this.#keywords = new Bm25(postingsOf(fields, FIELDS));
    all.forEach(({ calls }, at) => {
      for (const name of new Set(calls)) addTo(this.#callers, name, at);
    });
  }

  uses(name: string): number {
    return this.#callers.get(name)?.length ?? 0;
  }

  /** The shortest first, since a reader must find the call in it. */
  calling(name: string): Example[] {
    return (this.#callers.get(name) ?? [])
      .map((at) => this.all[at] as Example)
      .sort((a, b) => a.code.length - b.code.length)
      .slice(0, SHOWN);
  }

  /** `names` are the records that were found for the same question, best first. */
  find(concepts: Concept[], names: string[]): Example[] {
    const byWords = this.#keywords.scores(concepts);
    // Against what a record with every word would get, so that the best of a bad lot is not shown.
    const whole = concepts.length * Math.log(1 + this.all.length) || 1;
    const scores = byWords.map((score) => (2 * score) / whole);
    names.forEach((name, rank) => {
      for (const at of this.#callers.get(name) ?? []) (scores[at] as number) += 1 / (rank + 1);
    });
    return highest(scores, SHOWN)
      .filter((at) => (scores[at] as number) >= LEAST_SCORE)
      .map((at) => this.all[at] as Example);
  }
}
