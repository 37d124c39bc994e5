import type { Hit } from './search.ts';

/** What the model has to say of a query. */
export interface Meanings {
  /** By record: the nearest ones, and those that keywords found. */
  similarities: Map<string, number>;
  /** From 0 to 1: the share of the collection that has been embedded. Early records must not win just by being early. */
  trust: number;
}

const MEANING_WEIGHT = 0.6;

/** Adds scores and not ranks, so that a clear lead on either side survives a near tie on the other. */
export function fuse(keywordHits: Hit[], { similarities, trust }: Meanings): Hit[] {
  const weight = MEANING_WEIGHT * trust;
  const hits = new Map<string, Hit>(keywordHits.map(({ id, score }) => [id, { id, score: (1 - weight) * score }]));
  for (const [id, similarity] of similarities) {
    hits.set(id, { id, score: (hits.get(id)?.score ?? 0) + weight * Math.max(similarity, 0), similarity });
  }
  return [...hits.values()].sort((a, b) => b.score - a.score);
}
