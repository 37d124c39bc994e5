import { allPages, type Host } from '../../bridge/host.ts';
import type { Level, Outline } from '../../bridge/model.ts';
import type { Change, Rehearsal } from '../../bridge/run.ts';

/** A plan fetches no more changes than this, and says so. The table pages through them all. */
export const MOST_DRAWN = 5000;

const fetched = new WeakMap<Rehearsal, Promise<Change[]>>();

export function drawnChanges(host: Host, rehearsal: Rehearsal): Promise<Change[]> {
  const { ticket, changes } = rehearsal;
  const total = Math.min(rehearsal.total, MOST_DRAWN);
  const all =
    fetched.get(rehearsal) ??
    allPages(async (offset) => {
      // A very detailed part may not fit in the first page.
      const items =
        offset < changes.length || !ticket ? changes : (await host.call('change.page', { ticket, offset })).items;
      return { items, total };
    });
  fetched.set(rehearsal, all);
  return all;
}

export function outlinesOf(changes: Change[]): Outline[] {
  return changes.flatMap(({ before, after }) => [before, after]).filter((outline) => outline !== null);
}

/** What has no level, such as a grid, shows on each. */
export function changesOn(level: Level | undefined, changes: Change[]): Change[] {
  return changes.filter((change) => change.level === null || change.level === level?.name);
}

/** The levels on which something can be seen to change, lowest first. */
export function levelsChanged(levels: Level[], changes: Change[]): Level[] {
  const names = new Set(changes.filter(({ before, after }) => before ?? after).map((change) => change.level));
  return levels.filter((level) => names.has(level.name));
}

/** Where to look first: the level of the first direct change. */
export function mainLevel(levels: Level[], changes: Change[]): Level | undefined {
  const direct = changes.filter((change) => change.isDirect);
  return levelsChanged(levels, direct)[0] ?? levelsChanged(levels, changes)[0];
}
