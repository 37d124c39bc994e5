// What the whole pane knows of baked tools. Making one is in bake.ts, which loads late.
import type { Json } from '../bridge/run.ts';
import type { ToolFile, ToolParameter } from '../bridge/tool.ts';

/** The set of every baked tool, and so its folder in the data folder. */
export const BAKED_SET = 'my_tools';

/** A tool whose owner gave it words is read as Lintel's own are. Any other answers to its title. */
export function isBaked({ set, actions, asks }: ToolFile): boolean {
  return set === BAKED_SET && actions.length === 0 && !asks;
}

export function isOfSelection(set: Json | undefined): boolean {
  if (typeof set !== 'object' || set === null || Array.isArray(set)) return false;
  return 'selection' in set || isOfSelection(set.within);
}

/** The parameters that a run with no arguments would lack. Of a group, that is all the alternatives. */
export function askedEachTime({ parameters, oneOf }: ToolFile): ToolParameter[] {
  const fixed = parameters.filter((parameter) => parameter.default !== undefined).map(({ name }) => name);
  const open = oneOf.filter((group) => !group.some((name) => fixed.includes(name))).flat();
  return parameters.filter(({ name, optional }) => (optional ? open.includes(name) : !fixed.includes(name)));
}

/** An alternative of it is fixed. The host would bind that rule as well, and refuse the two. */
export function isRuledOut({ name }: ToolParameter, { parameters, oneOf }: ToolFile): boolean {
  const group = oneOf.find((names) => names.includes(name)) ?? [];
  return parameters.some((other) => other.name !== name && other.default !== undefined && group.includes(other.name));
}
