// One document's keyword index. Each has its own, so adding a document costs only its own pages.
import { Bm25, type FieldRule, postingsOf } from '../../search/bm25.ts';
import type { Passages } from '../clauses/passages.ts';
import { type Entry, rowsOf, sentencesOf } from './entries.ts';
import { termsOf } from './glossary.ts';
import { wordsOf } from './terms.ts';
import { withoutExclusions } from './uses.ts';
import { WEIGHTS } from './weights.ts';

/** A passage or a table, with its entries, which run from `first` to before `end`. */
export interface Owner {
  isTable: boolean;
  at: number;
  first: number;
  end: number;
}

export class DocumentIndex {
  readonly entries: Entry[] = [];
  readonly owners: Owner[] = [];
  readonly isChinese: boolean;
  readonly keywords: Bm25;

  constructor(readonly parsed: Passages) {
    const add = (isTable: boolean, at: number, entries: Entry[]): void => {
      const first = this.entries.length;
      for (const entry of entries) this.entries.push(entry);
      if (entries.length > 0) this.owners.push({ isTable, at, first, end: this.entries.length });
    };
    for (const [at, passage] of parsed.passages.entries()) add(false, at, sentencesOf(passage));
    for (const [at, table] of parsed.tables.entries())
      add(true, at, rowsOf(table, parsed.passages[table.calledBy ?? -1]));
    this.isChinese = 2 * this.entries.filter(({ text }) => /\p{Script=Han}/u.test(text)).length > this.entries.length;

    const known = new Map<string, string[]>();
    const terms = (text: string): string[] => {
      const found = known.get(text) ?? [...new Set(termsOf(wordsOf(withoutExclusions(text))))];
      known.set(text, found);
      return found;
    };
    const fields: FieldRule[] = [
      { weight: WEIGHTS.text, dilution: WEIGHTS.dilution },
      { weight: WEIGHTS.lead, dilution: WEIGHTS.dilution },
      { weight: WEIGHTS.title, dilution: 0 },
      { weight: WEIGHTS.headings, dilution: 0 },
    ];
    const records = this.entries.map(({ text, lead, title, headings }) => [text, lead, title, headings].map(terms));
    this.keywords = new Bm25(postingsOf(records, fields));
  }

  /** For each entry, from 0 to 1, how well it has the best of some terms. Their rarity is left to the caller. */
  having(terms: string[]): Float32Array {
    const known = terms.filter((term) => this.keywords.rarity(term) > 0);
    return this.keywords.scores([known.map((term) => ({ terms: [term], weight: 1 / this.keywords.rarity(term) }))]);
  }
}
