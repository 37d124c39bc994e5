// Giving tools to a team folder, where nobody's work may be overwritten unseen.
import type { Host } from '../../bridge/host.ts';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import type { ToolLink } from '../../bridge/sharing.ts';
import type { Tool } from '../../bridge/tool.ts';
import { readFolder } from '../folder-files.ts';
import { adapted } from './adapt.ts';
import { filesWith, stampOf } from './arrival.ts';
import type { Shelf } from './offers.ts';
import { nameAt } from './source.ts';
import { readTeam, type Team } from './team.ts';
import { filesToGive } from './versions.ts';

export type Outcome =
  | { is: 'published' | 'same' }
  /** A colleague has changed it there since. Publishing again with `digest` overwrites just that change. */
  | { is: 'overtaken'; digest: string }
  | { is: 'failed'; problem: Problem };

export type Published = Outcome & { tool: Tool };

/** Two designers' tools often have one name, and Windows ignores letter case. */
function freePath(name: string, { members }: Team, alsoTaken: string[]): string {
  const taken = new Set([...members.flatMap(({ listed }) => listed.path.split('/').map(nameAt)), ...alsoTaken]);
  for (let count = 1; ; count++) {
    const path = count === 1 ? name : `${name}_${count}`;
    if (!taken.has(nameAt(path))) return path;
  }
}

/** `tools` come after those that they call. One that fails does not stop the rest. */
export async function publish(
  host: Host,
  place: string,
  tools: Tool[],
  { entries }: Shelf,
  overwritten?: string,
): Promise<Published[]> {
  const team = await readTeam(host, place);
  const linked = entries.flatMap(({ name, links }) =>
    links.filter((link) => link.kind !== 'file' && link.place === place).map((link) => [name, link] as const),
  );
  const links = new Map(linked);
  const calls = new Map(linked.map(([name, { path }]) => [name, nameAt(path) || name]));

  async function give(tool: Tool): Promise<Outcome> {
    const { name, hash } = tool;
    const before = links.get(name);
    const there = team.members.find(({ listed }) => listed.path === before?.path);
    const theirs = there && 'stamp' in there.read ? there.read : undefined;
    if (theirs && theirs.stamp === before?.stamp && hash === before.hash) return { is: 'same' };

    const path = before?.path ?? freePath(name, team, [...calls.values()]);
    calls.set(name, nameAt(path) || name);
    // A title that was changed only to tell two tools apart here is not passed on.
    const title = theirs && before?.title === tool.title.en ? before.title : undefined;
    const own = await filesToGive(host, tool);
    const folder = adapted(await readFolder(tool.set, name, (file) => own[file]), {
      name,
      title: title && theirs?.tool.title,
      calls,
    });
    const link: ToolLink = { kind: before?.kind ?? 'published', place, path, stamp: await stampOf(folder), title };

    const twin = (before ? [there] : team.members).find(
      (member) => member && 'stamp' in member.read && member.read.stamp === link.stamp,
    )?.listed;
    if (twin) {
      calls.set(name, nameAt(twin.path) || name);
      const { files, digest: replaces } = twin;
      await host.call('team.publish', { name, hash, files, link: { ...link, path: twin.path }, replaces });
      return { is: 'same' };
    }
    const digest = there?.listed.digest;
    if (digest && theirs?.stamp !== before?.stamp && digest !== overwritten) return { is: 'overtaken', digest };
    await host.call('team.publish', {
      name,
      hash,
      files: filesWith(folder, own['tests.yaml']),
      link,
      replaces: digest,
    });
    return { is: 'published' };
  }

  const outcomes: Published[] = [];
  for (const tool of tools) {
    const outcome = await give(tool).catch((error): Outcome => ({ is: 'failed', problem: asProblem(error) }));
    outcomes.push({ ...outcome, tool });
  }
  return outcomes;
}
