// Which tools from elsewhere wait for approval, and what each would take the place of.
import { allPages, type Host } from '../../bridge/host.ts';
import type { ShelfEntry } from '../../bridge/sharing.ts';
import { type Tool, ToolFile } from '../../bridge/tool.ts';
import { keyOf } from '../../words/tokens.ts';
import type { Arrival } from './arrival.ts';
import { outsideCalls } from './calls.ts';
import { nameAt } from './source.ts';

export interface Shelf {
  tools: Tool[];
  entries: ShelfEntry[];
}

export type Call =
  | { name: string; is: 'here'; tool: Tool }
  /** It came along, and must be approved first so that it has a name here. */
  | { name: string; is: 'waiting'; tool: ToolFile }
  | { name: string; is: 'missing' };

export interface Offer {
  arrival: Arrival;
  /** The name that an earlier version was approved under, even if it has been removed since. */
  name?: string;
  /** The title that the user gave it then. */
  title?: string;
  /** That tool as it is now. */
  previous?: Tool;
  /** It is no longer the version that was approved. */
  isEdited: boolean;
  /** Another tool with its title, which a request could not tell from it. */
  namesake?: Tool;
  calls: Call[];
}

export async function readShelf(host: Host, tools: Tool[]): Promise<Shelf> {
  return { tools, entries: await allPages((offset) => host.call('tools.shelf', { offset })) };
}

/** Finds the tools whose title would be typed like any of these, Lintel's own first. */
export function titleFinder(tools: Tool[]): (titles: string[]) => Tool[] {
  const byKey = new Map<string, Tool[]>();
  for (const tool of tools) {
    for (const key of Object.values(tool.title).map(keyOf)) byKey.set(key, [...(byKey.get(key) ?? []), tool]);
  }
  const rank = ({ origin }: Tool): number => Number(origin !== 'built-in');
  return (titles) => titles.flatMap((title) => byKey.get(keyOf(title)) ?? []).sort((a, b) => rank(a) - rank(b));
}

function essenceOf({ hash: _hash, origin: _origin, ...file }: ToolFile & Partial<Tool>): string {
  return JSON.stringify(ToolFile.parse({ ...file, name: 'any', set: 'any' }));
}

export function offersOf(arrivals: Arrival[], { tools, entries }: Shelf): Offer[] {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const own = (name?: string): Tool | undefined => [byName.get(name ?? '')].find((tool) => tool?.origin === 'user');
  const titled = titleFinder(tools);
  const links = entries.flatMap(({ name, links }) => links.map((link) => ({ ...link, name })));

  const linkOf = ({ source }: Arrival): (typeof links)[number] | undefined =>
    links.find(({ kind, place, path }) => kind !== 'file' && place === source.place && path === source.path);

  /** The user's tool that is this very one, however it came. */
  function twinOf({ tool, stamp }: Arrival): Tool | undefined {
    const link = links.find((link) => link.stamp === stamp && own(link.name)?.hash === link.hash);
    return own(link?.name) ?? titled(Object.values(tool.title)).find((other) => essenceOf(other) === essenceOf(tool));
  }

  function callOf(name: string, { source }: Arrival): Call {
    const here = byName.get(name);
    const sibling = arrivals.find((other) => other.source.place === source.place && nameAt(other.source.path) === name);
    if (here?.origin === 'built-in' || !sibling)
      return here ? { name, is: 'here', tool: here } : { name, is: 'missing' };
    const tool = own(linkOf(sibling)?.name) ?? twinOf(sibling);
    return tool ? { name, is: 'here', tool } : { name, is: 'waiting', tool: sibling.tool };
  }

  return arrivals.flatMap((arrival): Offer[] => {
    const link = linkOf(arrival);
    const twin = twinOf(arrival);
    const previous = own(link?.name);
    if (link?.stamp === arrival.stamp || (twin && (!previous || twin === previous))) return [];
    const titles = link?.title ? [link.title] : Object.values(arrival.tool.title);
    const ownName = nameAt(arrival.source.path);
    return [
      {
        arrival,
        name: link?.name,
        title: link?.title,
        previous,
        isEdited: previous !== undefined && previous.hash !== link?.hash,
        namesake: titled(titles).find((tool) => tool !== previous),
        calls: outsideCalls(arrival.tool)
          .filter((name) => name !== ownName || byName.get(name)?.origin === 'built-in')
          .map((name) => callOf(name, arrival)),
      },
    ];
  });
}
