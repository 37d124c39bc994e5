// Where a saved tool is too narrow for the way that it is used, and the version that is not.
import type { Json } from '../../bridge/run.ts';
import { type Tool, ToolFile, type ToolParameter } from '../../bridge/tool.ts';
import { askedEachTime } from '../baked.ts';
import { chainOf } from '../chain.ts';
import { chainFolder } from '../chain-folder.ts';
import { compileToolFolder } from '../compile-folder.ts';
import { isSet, type Way } from '../ways.ts';
import type { Covered } from './covering.ts';
import { forEachLevel } from './level-list.ts';
import { callsOf, grouped, inOrder, isOfJob, REPEATS, sittingsOf, type Work, without } from './work.ts';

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
    // Where another tool ran with two other values, it was doing something else.
    const changing = all.filter(({ changed, isOwn }) => changed.has(name) && (isOwn || changed.size === 1));
    const byLevel = changing.filter(({ changed }) => !tool.steps && isOtherLevel(rule, changed.get(name)));
    const isLevel = isSet(parameter) && byLevel.length >= REPEATS;
    const times = isLevel ? byLevel : changing.filter(({ isOwn }) => isOwn || !isSet(parameter));
    const values = new Set(times.map(({ changed }) => JSON.stringify(changed.get(name))));
    // The same other value each time is a tool of its own, unless this one was changed to it.
    const isWanted = values.size > 1 || times.every(({ isOwn }) => isOwn);
    if (isOfJob(parameter) || times.length < REPEATS || !isWanted) return [];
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
      .flatMap((sitting) => [...grouped(sitting, restOf).values()])
      .filter((round) => new Set(round.map(usedBy)).size > 1)
      .flatMap((round) => round.map((work) => [work]));
    return times.length >= REPEATS ? [widening('list', tool, parameter, times)] : [];
  });
}

export function wideningsIn(covered: Covered[]): Widening[] {
  // What one saved tool does as it is, no other needs to learn.
  const done = new Set(covered.filter(({ changed }) => changed.size === 0).flatMap(({ works }) => works));
  return [...grouped(covered, ({ tool }) => tool.name).values()].flatMap((all) => {
    const { tool } = all[0] as Covered;
    const wanting = all.filter(({ isOwn, works }) => isOwn || !works.every((work) => done.has(work)));
    return [...opened(tool, wanting), ...listed(tool, all)];
  });
}

function asking(tool: ToolFile, parameter: ToolParameter): ToolFile {
  // The script was written for a nullable variable, so what was optional stays so, and a group of one requires it.
  const isLoose = parameter.optional && !tool.oneOf.flat().includes(parameter.name);
  return {
    ...tool,
    parameters: tool.parameters.map((one) => (one === parameter ? { ...one, default: undefined } : one)),
    oneOf: isLoose ? [...tool.oneOf, [parameter.name]] : tool.oneOf,
  };
}

/** Only a chain can put a parameter inside a filter, so the tool becomes a chain of one step. */
function askingLevel({ tool, parameter, times }: Widening): ToolFile {
  const { names, steps } = times.at(-1)?.[0] as Work;
  const asked = askedEachTime(tool).map(({ name }) => name);
  const given = Object.entries(steps[0]?.arguments ?? {}).filter(([name]) => asked.includes(name));
  const chain = chainOf([{ steps: [{ tool, arguments: Object.fromEntries(given) }], names }]);
  const filter = JSON.stringify(chain.values.find(({ key }) => key === `0.${parameter.name}`)?.template);
  const ways = chain.values.flatMap(({ key, parameter: { type }, uses }): [string, Way][] => {
    const isItsLevel = type === 'level' && filter.includes(`"${key}"`);
    return isItsLevel || uses.some((use) => asked.includes(use.parameter ?? '')) ? [[key, 'ask']] : [];
  });
  const { name, set, title, description, examples } = tool;
  const folder = chainFolder(chain, { name, title: title.en, description, ways: Object.fromEntries(ways) });
  return { ...ToolFile.parse(JSON.parse(compileToolFolder(folder))), set, title, examples };
}

/** Its description is still the old one's. */
export function widened(wider: Widening): ToolFile {
  const { hash: _, origin: __, ...file } = wider.tool;
  if (wider.is === 'level') return askingLevel(wider);
  return (wider.is === 'ask' ? asking : forEachLevel)(file, wider.parameter);
}
