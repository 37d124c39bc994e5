// What has come from team folders and files. The YAML library loads only once there is something to read.
import { signal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';
import type { Host } from '../../bridge/host.ts';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import type { Arrival } from '../../tools/sharing/arrival.ts';
import { type Offer, offersOf, readShelf, type Shelf } from '../../tools/sharing/offers.ts';
import type { Unreadable } from '../../tools/sharing/source.ts';
import type { Team } from '../../tools/sharing/team.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';

/** These survive a look at another tab. */
export const isSharing = signal(false);
export const imported = signal<(Arrival | Unreadable)[]>([]);
export const teams = signal<ReadonlyMap<string, Team>>(new Map());

const decided = signal<ReadonlyMap<Arrival, 'approved' | 'declined'>>(new Map());
const latest = new Map<string, symbol>();

export interface Inbox {
  shelf?: Shelf;
  problem?: Problem;
  folders: string[];
  waiting: Offer[];
  ignored: Offer[];
  unreadable: Unreadable[];
  refresh(): void;
}

/** An import is asked about once, whatever becomes of the tool. It is kept, since those that came with it may call it. */
export function decide(arrival: Arrival, decision: 'approved' | 'declined'): void {
  decided.value = new Map(decided.peek()).set(arrival, decision);
}

async function read(host: Host, folder: string): Promise<void> {
  const turn = Symbol();
  latest.set(folder, turn);
  const last = teams.peek().get(folder);
  const team = await import('../../tools/sharing/team.ts')
    .then(({ readTeam }) => readTeam(host, folder, last))
    .catch((error): Team => ({ members: last?.members ?? [], fault: asProblem(error).message }));
  if (latest.get(folder) === turn) teams.value = new Map(teams.peek()).set(folder, team);
}

/** The team folders are read again whenever `occasion` changes. */
export function useInbox(occasion?: string): Inbox {
  const { host, agent, settings } = useServices();
  const tools = agent.tools.value;
  const { toolFolders: folders = [], toolsIgnored = [] } = settings.current.value;
  const named = folders.join('\n');
  const { value: shelf, problem } = useLoaded(() => readShelf(host, tools), [tools]);

  function refresh(): void {
    // Each on its own, so that a slow one holds up no other.
    for (const folder of folders) void read(host, folder);
  }

  useEffect(() => {
    refresh();
    window.addEventListener('focus', refresh);
    const stop = host.on('team.changed', ({ folder }) => folders.includes(folder) && void read(host, folder));
    return () => {
      stop();
      window.removeEventListener('focus', refresh);
    };
  }, [named, occasion]);

  const [offers, unreadable] = useMemo(() => {
    const members = folders.flatMap((folder) => teams.value.get(folder)?.members ?? []);
    const found = [...imported.value, ...members.map(({ read }) => read)];
    const arrivals = found.filter((one) => 'stamp' in one);
    return [shelf?.tools.length ? offersOf(arrivals, shelf) : [], found.filter((one) => 'cause' in one)];
  }, [shelf, named, teams.value, imported.value]);

  const isIgnored = ({ arrival }: Offer): boolean =>
    arrival.source.kind === 'team' ? toolsIgnored.includes(arrival.stamp) : decided.value.get(arrival) === 'declined';
  const waiting = offers.filter((offer) => !isIgnored(offer) && !decided.value.has(offer.arrival));
  return { shelf, problem, folders, waiting, ignored: offers.filter(isIgnored), unreadable, refresh };
}
