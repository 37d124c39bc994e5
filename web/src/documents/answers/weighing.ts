// How much each subject of a question counts, by its rarity in all the documents searched, and which entries have it.
import type { DocumentIndex, Owner } from './document-index.ts';
import type { Subject } from './question.ts';
import { WEIGHTS } from './weights.ts';

export interface Weighed {
  subject: Subject;
  /** In a score. */
  weight: number;
  /** In whether the question is answered at all. */
  need: number;
  /** For each document: how well each entry has it, from 0 to 1. */
  having: Float32Array[];
}

/** A shorter word that no document has is more often an everyday one than a slip. */
const SHORTEST_MISTYPED = 7;

export function bestOf(shares: Float32Array, { first, end }: Owner): number {
  let best = 0;
  for (let at = first; at < end; at++) best = Math.max(best, shares[at] as number);
  return best;
}

function lookUp(terms: string[], indexes: DocumentIndex[]): { rarity: number; having: Float32Array[] } {
  const having = indexes.map((index) => index.having(terms));
  const counts = indexes.map(
    ({ owners }, at) => owners.filter((owner) => bestOf(having[at] as Float32Array, owner) > 0).length,
  );
  const count = counts.reduce((a, b) => a + b, 0);
  // Among the few passages of a short document, a word that all of them have still counts.
  const size = indexes.reduce((sum, { owners }) => sum + owners.length, WEIGHTS.leastSize);
  return { rarity: count && Math.min(WEIGHTS.rarest, Math.log(1 + size / count)), having };
}

export function weigh(subject: Subject, indexes: DocumentIndex[]): Weighed {
  const same = lookUp(subject.same, indexes);
  const mistyped = subject.is === 'word' && !same.rarity ? subject.same : [];
  const spellings = mistyped
    .filter(({ length }) => length >= SHORTEST_MISTYPED)
    .flatMap((term) => indexes.flatMap(({ keywords }) => keywords.spellingsOf(term).flatMap(({ terms }) => terms)));
  const near = lookUp([...subject.near, ...spellings], indexes);
  const parts = subject.parts.map((part) => lookUp([part], indexes));
  const rarity = same.rarity || near.rarity;
  const weight = rarity || WEIGHTS.missing;
  const share = (other: number): number => Math.min(other, weight) / weight;
  // "Fire" is no part of an answer about fire extinguishers, where no document speaks of them.
  const isAbsentTerm = subject.is === 'term' && !rarity;
  same.having.forEach((shares, at) => {
    for (let entry = 0; entry < shares.length && !isAbsentTerm; entry++) {
      let partly = 0;
      for (const part of parts) partly += (share(part.rarity) * (part.having[at]?.[entry] as number)) / parts.length;
      const nearly = share(near.rarity) * (near.having[at]?.[entry] as number);
      shares[entry] = Math.max(shares[entry] as number, WEIGHTS.near * nearly, WEIGHTS.part * partly);
    }
  });
  const needs = {
    term: rarity ? rarity ** WEIGHTS.steepness : WEIGHTS.absentTerm * WEIGHTS.rarest ** WEIGHTS.steepness,
    word: rarity
      ? WEIGHTS.wordNeed * rarity ** WEIGHTS.steepness
      : WEIGHTS.absentWord * WEIGHTS.rarest ** WEIGHTS.steepness,
    measure: WEIGHTS.measureNeed * subject.weight * rarity ** WEIGHTS.steepness,
    topic: WEIGHTS.topicNeed * WEIGHTS.rarest ** WEIGHTS.steepness,
    hint: 0,
  };
  return {
    subject,
    weight: weight * subject.weight,
    need: needs[subject.is] * (subject.isSetting ? WEIGHTS.settingNeed * Math.sign(rarity) : 1),
    having: same.having,
  };
}
