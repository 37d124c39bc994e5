// Work that was done several times and that no saved tool does.
import { isOfSelection } from '../baked.ts';
import { isSet } from '../ways.ts';
import { callsOf, grouped, isOfJob, isSame, linksOf, onlyReads, REPEATS, type Work, without } from './work.ts';

const LONGEST_CHAIN = 6;
/** What may differ between two filters of one kind. */
const NAMES = ['level', 'type', 'room', 'view', 'value'];

export interface Repeat {
  is: 'repeat';
  /** The same for the same job, whatever its values. */
  key: string;
  /** Oldest first, and each of one run or several. */
  times: Work[][];
}

/** Its tools and what they worked on: the parameter that was set, and with `bySets` the kind of elements too. */
function jobOf(work: Work, bySets: boolean): string {
  const steps = callsOf(work).map(({ tool, values }) => {
    if (tool.origin === 'draft') return work.scripts[tool.hash]?.shape ?? tool.hash;
    const sets = tool.parameters.filter((one) => bySets && isSet(one)).map(({ name }) => values[name]);
    const filters = sets.map((set) => (isOfSelection(set) ? undefined : without(NAMES, set)));
    return [tool.name, ...tool.parameters.filter(isOfJob).map(({ name }) => values[name]), ...filters];
  });
  return JSON.stringify(steps);
}

/** A question about doors and one about walls have nothing in common. One change to both has. */
const keyOf = (work: Work): string => jobOf(work, onlyReads(work));

/** A tool that would ask for everything is the tool that there already is. */
function savesEffort(works: Work[]): boolean {
  const [first, ...others] = works.map(callsOf);
  const [call] = first ?? [];
  if (!call || first?.length !== 1 || call.tool.origin === 'draft') return true;
  if (call.tool.origin === 'user') return false;
  return call.tool.parameters.some((parameter) => {
    const { name, default: rule } = parameter;
    const [own, ...rest] = [call, ...others.flat()].map(({ values }) =>
      without(isSet(parameter) ? ['level', 'type'] : [], values[name]),
    );
    const isGiven = own !== undefined && !isSame(call.values[name], rule) && !isOfSelection(call.values[name]);
    return isGiven && rest.every((other) => other === own);
  });
}

/** The times of the chain that accounts for the most runs, of those not yet taken. */
function commonestChain(rows: Work[][], keys: Map<Work, string>, taken: Set<Work>): Work[][] | undefined {
  const found = new Map<string, Work[][]>();
  for (const row of rows) {
    for (let start = 0; start < row.length; start++) {
      for (let length = 2; length <= LONGEST_CHAIN && start + length <= row.length; length++) {
        const time = row.slice(start, start + length);
        const jobs = time.map((work) => keys.get(work));
        if (time.some((work) => taken.has(work)) || new Set(jobs).size === 1 || time.every(onlyReads)) continue;
        const times = found.get(jobs.join()) ?? [];
        if (!times.at(-1)?.includes(time[0] as Work)) found.set(jobs.join(), [...times, time]);
      }
    }
  }
  return [...found.values()]
    .filter((times) => times.length >= REPEATS)
    .sort((a, b) => b.flat().length - a.flat().length || b.length - a.length)[0];
}

/** A run counts towards one repeat at most: a chain before its steps, and one kind of elements before any. */
export function repeatsIn(sittings: Work[][], spokenFor: Iterable<Work>): Repeat[] {
  const [works, rows, taken] = [sittings.flat(), sittings.map(linksOf), new Set(spokenFor)];
  const keys = new Map(works.map((work) => [work, keyOf(work)]));
  const repeats: Repeat[] = [];
  function take(times: Work[][]): void {
    // Whichever step a round is taken to start with, it is the same round.
    const key = [...new Set(times[0]?.map((work) => keys.get(work)))].sort().join();
    repeats.push({ is: 'repeat', key, times });
    for (const work of times.flat()) taken.add(work);
  }

  for (let times = commonestChain(rows, keys, taken); times; times = commonestChain(rows, keys, taken)) take(times);
  for (const by of [(work: Work): string => jobOf(work, true), keyOf]) {
    const left = works.filter((work) => !taken.has(work));
    for (const alike of grouped(left, by).values())
      if (alike.length >= REPEATS && savesEffort(alike)) take(alike.map((work) => [work]));
  }
  return repeats;
}
