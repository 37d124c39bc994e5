// BM25 over several fields, with each term's postings in typed arrays. A query costs what its postings hold.
import { distance } from 'fastest-levenshtein';

const SATURATION = 1.2;
/** A shorter word, mistyped, is as near to other words as to its own. */
const FORGIVES_A_TYPO = /^\p{L}{5,}$/u;
const TYPO_WEIGHT = 0.5;

export interface FieldRule {
  weight: number;
  /** From 0 to 1: how much a long text's terms count for less. */
  dilution: number;
}

/** One way to say a thing. */
export interface Wording {
  terms: string[];
  weight: number;
}

/** One thing that a query says. A record scores for the best of its wordings, so that synonyms do not add up. */
export type Concept = Wording[];

/** An index in a form that can be stored. */
export interface Postings {
  size: number;
  terms: string[];
  /** How many records have each term. */
  counts: number[];
  /** For each term in turn, its records as 32-bit integers and then their scores as 32-bit floats. */
  numbers: Uint8Array;
}

function rarityOf(having: number, size: number): number {
  return Math.log(1 + (size - having + 0.5) / (having + 0.5));
}

/** Each record is the terms of each of its fields, in the order of the rules. */
export function postingsOf(records: string[][][], rules: FieldRule[]): Postings {
  const usualLengths = rules.map((_, field) => {
    const lengths = records.map((fields) => fields[field]?.length ?? 0).filter(Boolean);
    return lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  });
  const found = new Map<string, { having: number[]; shares: number[] }>();
  records.forEach((fields, record) => {
    rules.forEach(({ weight, dilution }, field) => {
      const terms = fields[field] ?? [];
      const share = weight / (1 - dilution + (dilution * terms.length) / (usualLengths[field] as number));
      for (const term of terms) {
        const list = found.get(term);
        if (!list) found.set(term, { having: [record], shares: [share] });
        else if (list.having.at(-1) === record) (list.shares[list.shares.length - 1] as number) += share;
        else {
          list.having.push(record);
          list.shares.push(share);
        }
      }
    });
  });
  const counts = [...found.values()].map(({ having }) => having.length);
  const integers = new Uint32Array(2 * counts.reduce((sum, count) => sum + count, 0));
  const floats = new Float32Array(integers.buffer);
  let at = 0;
  for (const { having, shares } of found.values()) {
    const rarity = rarityOf(having.length, records.length);
    for (const record of having) integers[at++] = record;
    for (const share of shares) floats[at++] = (rarity * share) / (share + SATURATION);
  }
  return { size: records.length, terms: [...found.keys()], counts, numbers: new Uint8Array(integers.buffer) };
}

export class Bm25 {
  readonly size: number;
  readonly #postings = new Map<string, { records: Uint32Array; scores: Float32Array }>();

  constructor({ size, terms, counts, numbers: { buffer, byteOffset } }: Postings) {
    this.size = size;
    let at = byteOffset;
    counts.forEach((count, term) => {
      const [records, scores] = [new Uint32Array(buffer, at, count), new Float32Array(buffer, at + 4 * count, count)];
      this.#postings.set(terms[term] as string, { records, scores });
      at += 8 * count;
    });
  }

  /** 0 for a term that no record has. */
  rarity(term: string): number {
    const postings = this.#postings.get(term);
    return postings ? rarityOf(postings.records.length, this.size) : 0;
  }

  /** A term itself or, if no record has it, the terms that are one slip away. */
  spellingsOf(term: string): Concept {
    if (this.#postings.has(term) || !FORGIVES_A_TYPO.test(term)) return [{ terms: [term], weight: 1 }];
    const near: Concept = [];
    for (const other of this.#postings.keys())
      if (Math.abs(other.length - term.length) <= 1 && distance(term, other) === 1)
        near.push({ terms: [other], weight: TYPO_WEIGHT });
    return near;
  }

  /** The score of every record. */
  scores(concepts: Concept[]): Float32Array {
    const [total, best, sum] = [0, 1, 2].map(() => new Float32Array(this.size)) as [
      Float32Array,
      Float32Array,
      Float32Array,
    ];
    for (const concept of concepts) {
      for (const { terms, weight } of concept) {
        const lists = terms.flatMap((term) => this.#postings.get(term) ?? []);
        for (const { records, scores } of lists)
          for (let at = 0; at < records.length; at++)
            (sum[records[at] as number] as number) += weight * (scores[at] as number);
        for (const { records } of lists) {
          for (const record of records) {
            const gain = (sum[record] as number) - (best[record] as number);
            if (gain > 0) {
              (total[record] as number) += gain;
              best[record] = sum[record] as number;
            }
            sum[record] = 0;
          }
        }
      }
      best.fill(0);
    }
    return total;
  }
}

/** The places of the highest scores above 0, highest first. */
export function highest(scores: Float32Array, limit: number, counts = (_at: number): boolean => true): number[] {
  const byScore = (a: number, b: number): number => (scores[b] as number) - (scores[a] as number) || a - b;
  let kept: number[] = [];
  let floor = 0;
  for (let at = 0; at < scores.length; at++) {
    if ((scores[at] as number) <= floor || !counts(at) || kept.push(at) < 4 * limit) continue;
    kept = kept.sort(byScore).slice(0, limit);
    floor = scores[kept.at(-1) as number] as number;
  }
  return kept.sort(byScore).slice(0, limit);
}
