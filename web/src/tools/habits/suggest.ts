// From the journal's finished runs to the tools that Lintel suggests. docs/habits.md gives the rules.
import type { Tool } from '../../bridge/tool.ts';
import { coveredIn, liftedIn } from './covering.ts';
import { type Repeat, repeatsIn } from './repeats.ts';
import { type Widening, wideningsIn } from './too-narrow.ts';
import { REPEATS, sittingsOf, type Work } from './work.ts';

export type Suggestion = Repeat | Widening;

/** What the user has said to suggestions, by their keys. */
export interface Replies {
  dismissed: string[];
  /** When each was accepted. The runs before that have had their say. */
  accepted: Record<string, number>;
}

export const lastOf = ({ times }: Suggestion): Work => times.at(-1)?.at(-1) as Work;

/** The runs are oldest first, and the suggestions newest first. */
export function suggestionsFrom(works: Work[], library: Tool[], { dismissed, accepted }: Replies): Suggestion[] {
  const sittings = sittingsOf(works);
  const covered = coveredIn(sittings, library);
  const widenings = wideningsIn(covered);
  // A dismissed suggestion keeps its runs, or they would come back in another guise.
  const widening = widenings.flatMap(({ times }) => times.flat());
  // A saved tool's own runs may still be the steps of a chain.
  const done = covered
    .filter(
      ({ changed, works }) => changed.size === 0 && (works.length > 1 || works[0]?.steps[0]?.tool.origin !== 'user'),
    )
    .flatMap(({ works }) => works);
  const repeats = repeatsIn(sittings, [...done, ...liftedIn(works, library), ...widening]);
  const lastAccepted = (key: string): number => accepted[key] ?? -Infinity;
  return [...widenings, ...repeats]
    .map((one) => ({ ...one, times: one.times.filter(([first]) => (first?.time ?? 0) > lastAccepted(one.key)) }))
    .filter(({ key, times }) => times.length >= REPEATS && !dismissed.includes(key))
    .sort((a, b) => lastOf(b).time - lastOf(a).time)
    .filter(({ key }, at, all) => all.findIndex((other) => other.key === key) === at);
}
