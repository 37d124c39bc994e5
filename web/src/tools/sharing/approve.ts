import type { Host } from '../../bridge/host.ts';
import type { Reply } from '../../bridge/protocol.ts';
import type { Tool } from '../../bridge/tool.ts';
import { freeName } from '../bake-store.ts';
import { compileToolFolder } from '../compile-folder.ts';
import { adapted } from './adapt.ts';
import { filesWith } from './arrival.ts';
import type { Offer } from './offers.ts';
import { nameAt } from './source.ts';

export interface Decision {
  /** The user's tool of which it becomes the next version. */
  replaced?: Tool;
  /** In place of its own. */
  title?: string;
}

/** What is approved is the text that was shown, whatever its source holds by now. */
export async function approve(
  host: Host,
  offer: Offer,
  { replaced, title }: Decision,
  tools: Tool[],
): Promise<Reply<'tools.approve'>> {
  const { source, folder, tests, tool, stamp } = offer.arrival;
  const there = nameAt(source.path);
  const wanted = there.replace(/^my_/, '').replaceAll('_', ' ') || tool.title.en;
  const name = replaced?.name ?? (offer.previous ? undefined : offer.name) ?? (await freeName(host, wanted, tools));
  const calls = new Map([[there, name]]);
  for (const call of offer.calls) if (call.is === 'here') calls.set(call.name, call.tool.name);
  const here = adapted(folder, { name, title, calls });
  return host.call('tools.approve', {
    text: compileToolFolder(here),
    files: filesWith(here, tests),
    link: { ...source, stamp, title },
    replaces: replaced?.hash,
  });
}
