import type { Agent } from '../../agent/agent.ts';
import type { Host } from '../../bridge/host.ts';
import type { ChangeQuery } from '../../bridge/journal.ts';

/** As many as `model.identify` takes. */
const AT_ONCE = 100;
const MOST_SELECTED = 5000;

export interface Selected {
  selected: number;
  gone: number;
  /** Some are only counted, by the journal or here. */
  isPartial: boolean;
}

/** Selects what the changes touched and the model still has. It goes by unique ids, since a sync may renumber elements. */
export async function selectPast(host: Host, agent: Agent, query: ChangeQuery): Promise<Selected> {
  const wanted = new Set<string>();
  let isPartial = false;
  for (let offset = 0, total = 1; offset < total && !(isPartial && wanted.size >= MOST_SELECTED); ) {
    const page = await host.call('journal.changes', { ...query, offset, elements: 1000, limit: 200 });
    for (const { isUndone, elements, count } of page.items) {
      if (isUndone && !query.id && !query.isUndone) continue;
      isPartial ||= elements.length < count;
      for (const { uniqueId } of elements) {
        if (uniqueId && wanted.size < MOST_SELECTED) wanted.add(uniqueId);
        else isPartial = true;
      }
    }
    [offset, total] = [offset + page.items.length, page.items.length > 0 ? page.total : 0];
  }

  const document = agent.status.value?.document?.token ?? '';
  const [texts, ids] = [[...wanted], [] as string[]];
  for (let at = 0; at < texts.length; at += AT_ONCE) {
    const { found } = await host.call('model.identify', { document, texts: texts.slice(at, at + AT_ONCE) });
    ids.push(...found.flatMap((one) => (one.by === 'id' ? one.ids : [])));
  }
  if (ids.length > 0) await agent.select({ ids });
  return { selected: ids.length, gone: texts.length - ids.length, isPartial };
}
