// Which optional parameters a call needs, by the options that it switches on. The host's GivenArguments.cs is its twin.
import type { ToolFile, ToolParameter } from './tool.ts';

type Values = Record<string, unknown>;
type Declared = Pick<ToolFile, 'parameters' | 'oneOf'>;

/** `beams` holds when that is on, and `count > 1` when that number is above the other. */
function holds(condition: string, { parameters }: Declared, values: Values): boolean {
  const [name = '', least] = condition.split(' > ');
  const parameter = parameters.find((one) => one.name === name);
  const value = values[name] ?? parameter?.default;
  if (value === undefined || value === null) return false;
  if (least !== undefined || parameter?.type === 'count') return Number(value) > Number(least ?? 0);
  return parameter?.type !== 'choice' || (value !== 'no' && value !== 'none');
}

/** Whether its `when` holds, and its `unless` does not. `values` are the arguments by name; defaults are added. */
export function isCalledFor({ when = [], unless = [] }: ToolParameter, tool: Declared, values: Values): boolean {
  const isOn = (condition: string): boolean => holds(condition, tool, values);
  return when.some(isOn) && !unless.some(isOn);
}

/** Whether this very parameter must be given, which a member of a `oneOf` group never must. */
export function isNeeded(parameter: ToolParameter, tool: Declared, values: Values): boolean {
  if (parameter.default !== undefined || tool.oneOf.flat().includes(parameter.name)) return false;
  return !parameter.optional || isCalledFor(parameter, tool, values);
}

/** The `oneOf` groups of which one must be given. A group follows the `when` of its first member. */
export function groupsOf(tool: Declared, values: Values): string[][] {
  return tool.oneOf.filter(([name]) => {
    const first = tool.parameters.find((one) => one.name === name);
    return !first?.when || isCalledFor(first, tool, values);
  });
}

/** In English, for an LLM or the reference. */
export function conditionOf({ when = [], unless }: ToolParameter): string {
  return `needed with ${when.join(' or ')}${unless ? `, unless ${unless.join(' or ')}` : ''}`;
}
