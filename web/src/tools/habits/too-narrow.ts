// Where a saved tool is too narrow for the way that it is used.
import type { Json } from '../../bridge/run.ts';
import type { Tool, ToolParameter } from '../../bridge/tool.ts';
import { groupsOf } from '../../words/groups.ts';
import { askedEachTime } from '../baked.ts';
import { isSet } from '../ways.ts';
import type { Covered } from './covering.ts';
import { callsOf, inOrder, REPEATS, sittingsOf, type Work, without } from './work.ts';

export interface Widening {
  /** `ask` for a fixed value, ask for the `level` in a fixed filter, or take a `list` for one level. */
  is: 'ask' | 'level' | 'list';
  key: string;
  tool: Tool;
  parameter: ToolParameter;
  times: Work[][];
}

function widening(is: Widening['is'], tool: Tool, parameter: ToolParameter, times: Work[][]): Widening {
  return { is, key: JSON.stringify([is, tool.name, parameter.name]), tool, parameter, times };
}

function isOtherLevel(rule: Json | undefined, used: Json | undefined): boolean {
  const hasOneLevel = JSON.stringify(rule ?? null).split('"level":').length === 2;
  return hasOneLevel && without(['level'], inOrder(rule ?? null)) === without(['level'], used);
}

function opened(tool: Tool, all: Covered[]): Widening[] {
  return tool.parameters.flatMap((parameter): Widening | [] => {
    const { name, default: rule } = parameter;
    const changing = all.filter(({ changed }) => changed.has(name));
    if (changing.length < REPEATS) return [];
    const byLevel = changing.filter(({ changed }) => !tool.steps && isOtherLevel(rule, changed.get(name)));
    const isLevel = isSet(parameter) && byLevel.length >= REPEATS;
    const times = isLevel ? byLevel : changing.filter(({ isOwn }) => isOwn || !isSet(parameter));
    const values = new Set(times.map(({ changed }) => JSON.stringify(changed.get(name))));
    // The same other value each time is a tool of its own, unless this one was changed to it.
    const isWanted = values.size > 1 || times.every(({ isOwn }) => isOwn);
    if (times.length < REPEATS || !isWanted) return [];
    const works = times.map((time) => time.works);
    return widening(isLevel ? 'level' : 'ask', tool, parameter, works);
  });
}

/** The tool ran for several levels in one sitting, with all else the same. Answers cannot be added up so. */
function listed(tool: Tool, all: Covered[]): Widening[] {
  const own = [...new Set(all.filter(({ isOwn }) => isOwn).flatMap(({ works }) => works))];
  const isAlone = ({ name }: ToolParameter): boolean =>
    tool.oneOf.every((group) => group.length === 1 || !group.includes(name));
  const levels = tool.effect === 'write' ? askedEachTime(tool).filter((one) => one.type === 'level') : [];
  return levels.filter(isAlone).flatMap((parameter) => {
    const usedBy = (work: Work): Json | undefined => callsOf(work)[0]?.values[parameter.name];
    const restOf = (work: Work): string => JSON.stringify({ ...callsOf(work)[0]?.values, [parameter.name]: null });
    const times = sittingsOf(own)
      .flatMap((sitting) => [...groupsOf(sitting, restOf).values()])
      .filter((round) => new Set(round.map(usedBy)).size > 1)
      .flatMap((round) => round.map((work) => [work]));
    return times.length >= REPEATS ? [widening('list', tool, parameter, times)] : [];
  });
}

export function wideningsIn(covered: Covered[]): Widening[] {
  // What one saved tool does, or could, no other needs to learn.
  const done = new Set(covered.filter(({ changed }) => changed.size === 0).flatMap(({ works }) => works));
  return [...groupsOf(covered, ({ tool }) => tool.name).values()].flatMap((all) => {
    const { tool } = all[0] as Covered;
    const wanting = all.filter(({ isOwn, works }) => isOwn || !works.every((work) => done.has(work)));
    const found = opened(tool, wanting);
    for (const work of found.flatMap(({ times }) => times.flat())) done.add(work);
    return [...found, ...listed(tool, all)];
  });
}
