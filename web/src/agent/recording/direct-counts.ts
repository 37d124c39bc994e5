import type { ChangeKind, Tally } from '../../bridge/run.ts';

/** By category name. As in the pane, four walls of a new type are not five walls. */
export type DirectCounts = Record<ChangeKind, Record<string, number>> & { addedTypes?: Record<string, number> };

/** What `lintel batch` reports of a preview, and so what an exported case expects. */
export function directCounts(tallies: Tally[]): DirectCounts {
  const counts: DirectCounts = { added: {}, modified: {}, deleted: {} };
  for (const { kind, categoryName, count, types = 0 } of tallies.filter(({ isDirect }) => isDirect)) {
    const add = (to: keyof DirectCounts, more: number): void => {
      if (more > 0) counts[to] = { ...counts[to], [categoryName]: (counts[to]?.[categoryName] ?? 0) + more };
    };
    const newTypes = kind === 'added' ? types : 0;
    add(kind, count - newTypes);
    add('addedTypes', newTypes);
  }
  return counts;
}
