import type { Entry } from './entries.ts';
import type { Candidates } from './finder.ts';
import type { Signals } from './signals.ts';
import { WITH_MEANING, WITHOUT_MEANING } from './weights.ts';

export type Weights = Partial<Signals>;

/** While vectors are being made, the ranking moves from one set of weights to the other. */
function weightsAt(trust: number): Weights {
  const names = Object.keys(WITH_MEANING) as (keyof Signals)[];
  return Object.fromEntries(
    names.map((name) => [name, trust * WITH_MEANING[name] + (1 - trust) * WITHOUT_MEANING[name]]),
  );
}

export function ranked({ candidates, trust }: Candidates, limit: number, weights = weightsAt(trust)): Entry[] {
  const terms = Object.entries(weights) as [keyof Signals, number][];
  return candidates
    .map(({ entry, signals }) => ({
      entry,
      score: terms.reduce((sum, [name, weight]) => sum + weight * signals[name], 0),
    }))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ entry }) => entry);
}
