// A work order's links to levels, rooms and elements, in a form that outlives the model's session.
import { z } from 'zod';
import type { ElementSet } from '../../bridge/element-set.ts';
import type { Host } from '../../bridge/host.ts';
import { type DocumentInfo, ElementId } from '../../bridge/model.ts';
import type { Tool } from '../../bridge/tool.ts';

/** As many as `model.identify` takes at once, when each has two names. */
export const MOST_LINKS = 50;
export const IFC_GUID = /^[0-3][\w$]{21}$/;

export const Link = z.object({
  id: ElementId,
  label: z.string(),
  category: z.string(),
  /** The title of the model in which it was made. In another, the same id is another element. */
  model: z.string(),
  ifcGuid: z.string().optional(),
});
export type Link = z.infer<typeof Link>;

export interface OpenModel {
  host: Host;
  document: DocumentInfo;
  tools: Tool[];
}

export function isSameLink(a: Link, b: Link): boolean {
  return a.id === b.id && a.model === b.model;
}

/** It gives one more than `MOST_LINKS` where there are too many. */
export async function linksTo({ host, document, tools }: OpenModel, elements: ElementSet): Promise<Link[]> {
  const tool = tools.find(({ name }) => name === 'tabulate_elements');
  if (!tool) throw new Error('The built-in tool tabulate_elements is missing.');
  const fields = ['ROOM_NUMBER', 'ALL_MODEL_MARK', 'IFC_GUID'];
  const steps = [{ tool: tool.name, hash: tool.hash, arguments: { elements, fields, limit: MOST_LINKS + 1 } }];
  const asked = { document: document.token, key: crypto.randomUUID(), steps, isAside: true };
  const [table] = (await host.call('run.read', asked)).results;
  const rows = (table?.rows ?? []).map(({ cells }) => cells.map((cell) => (typeof cell === 'string' ? cell : '')));
  const { found } = await host.call('model.identify', {
    document: document.token,
    texts: rows.map((row) => row.at(-1) ?? ''),
  });

  return rows.flatMap(([name = '', number = '', mark = '', guid = '', id = '']) => {
    const category = found.find(({ text, by }) => text === id && by === 'id')?.category;
    const label =
      [name, ...[number, mark].filter((own) => own && !name.split(' ').includes(own))].join(' ').trim() || id;
    return category
      ? { id, label, category, model: document.title, ...(IFC_GUID.test(guid) && { ifcGuid: guid }) }
      : [];
  });
}

/** Each link's id in the open model, or nothing where that lacks it. A GUID holds where ids have changed. */
export async function idsOf({ host, document }: OpenModel, links: Link[]): Promise<(string | undefined)[]> {
  const texts = links.flatMap(({ id, ifcGuid }) => (ifcGuid ? [id, ifcGuid] : id));
  const { found } = await host.call('model.identify', { document: document.token, texts });
  return links.map(({ id, ifcGuid, category, model }) => {
    const named = (name: string): string[] =>
      found.find((one) => one.text === name && one.by === 'id' && one.category === category)?.ids ?? [];
    if (!ifcGuid) return model === document.title ? named(id)[0] : undefined;
    const ids = named(ifcGuid);
    return ids.length === 1 ? ids[0] : ids.find((one) => one === id);
  });
}
