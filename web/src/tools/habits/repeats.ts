// Work that was done several times and that no saved tool does.
import { groupsOf } from '../../words/groups.ts';
import { isOfSelection } from '../baked.ts';
import { isSet } from '../ways.ts';
import { callsOf, isOfJob, isSame, linksOf, onlyReads, REPEATS, type Work, without } from './work.ts';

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

const runsIn = (times: Work[][]): number => times.length * (times[0]?.length ?? 0);

/** The times of the chain that accounts for the most runs, of those not yet taken. */
function commonestChain(rows: Work[][], jobs: Map<Work, number>, taken: Set<Work>): Work[][] | undefined {
  const found = new Map<string, Work[][]>();
  for (const row of rows) {
    for (const [start, first] of row.entries()) {
      let [key, isMixed, changes] = ['', false, false];
      for (const [more, work] of row.slice(start, start + LONGEST_CHAIN).entries()) {
        if (taken.has(work)) break;
        key += `${jobs.get(work)} `;
        isMixed ||= jobs.get(work) !== jobs.get(first);
        changes ||= !onlyReads(work);
        const times = found.get(key) ?? [];
        if (!isMixed || !changes || times.at(-1)?.includes(first)) continue;
        times.push(row.slice(start, start + more + 1));
        found.set(key, times);
      }
    }
  }
  return [...found.values()]
    .filter((times) => times.length >= REPEATS)
    .sort((a, b) => runsIn(b) - runsIn(a) || b.length - a.length)[0];
}

/** A run counts towards one repeat at most: a chain before its steps, and one kind of elements before any. */
export function repeatsIn(sittings: Work[][], spokenFor: Iterable<Work>): Repeat[] {
  const [works, rows, taken] = [sittings.flat(), sittings.map(linksOf), new Set(spokenFor)];
  const keys = new Map(works.map((work) => [work, keyOf(work)]));
  const numbers = new Map([...keys.values()].map((key, at) => [key, at]));
  const jobs = new Map([...keys].map(([work, key]) => [work, numbers.get(key) ?? 0]));
  const repeats: Repeat[] = [];
  function take(times: Work[][]): void {
    // Whichever step a round is taken to start with, it is the same round.
    const key = [...new Set(times[0]?.map((work) => keys.get(work)))].sort().join();
    repeats.push({ is: 'repeat', key, times });
    for (const work of times.flat()) taken.add(work);
  }

  for (let times = commonestChain(rows, jobs, taken); times; times = commonestChain(rows, jobs, taken)) take(times);
  for (const by of [(work: Work): string => jobOf(work, true), keyOf]) {
    const left = works.filter((work) => !taken.has(work));
    for (const alike of groupsOf(left, by).values())
      if (alike.length >= REPEATS && savesEffort(alike)) take(alike.map((work) => [work]));
  }
  return repeats;
}
