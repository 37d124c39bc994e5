import { allPages, type Host } from '../../bridge/host.ts';
import type { TeamTool } from '../../bridge/sharing.ts';
import { type Arrival, readTeamTool } from './arrival.ts';
import type { Unreadable } from './source.ts';

/** The pane gets a turn after this many folders. */
const AT_ONCE = 5;

export interface Team {
  members: { listed: TeamTool; read: Arrival | Unreadable }[];
  fault: string | null;
}

/** What is as it was in `last` is not compiled again. */
export async function readTeam(host: Host, folder: string, last?: Team): Promise<Team> {
  const team: Team = { members: [], fault: null };
  const all = await allPages(async (offset) => {
    const page = await host.call('team.list', { folder, offset });
    team.fault = page.fault;
    return page;
  });
  const keyOf = ({ path, digest, fault }: TeamTool): string => JSON.stringify([path, digest, fault]);
  const known = new Map(last?.members.map(({ listed, read }) => [keyOf(listed), read]));
  for (const [at, listed] of all.entries()) {
    const read = known.get(keyOf(listed));
    if (!read && at % AT_ONCE === AT_ONCE - 1) await new Promise((resolve) => setTimeout(resolve));
    team.members.push({ listed, read: read ?? (await readTeamTool(folder, listed)) });
  }
  return team;
}
