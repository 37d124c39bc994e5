// From a client's arguments to a step for the host.
import type { Json, Step } from '../../../../web/src/bridge/run.ts';
import type { ParameterType, Tool } from '../../../../web/src/bridge/tool.ts';
import { standInsAmong } from '../../../../web/src/tools/lacking.ts';
import { checkArgumentNames } from '../arguments.ts';
import type { Call } from '../gateway-tool.ts';

/** No text is an argument of these types, so text is what a client made of the JSON. */
const NEVER_TEXT: ParameterType[] = [
  'elements',
  'host',
  'fields',
  'point',
  'points',
  'offset',
  'table',
  'length',
  'angle',
  'count',
];
/** A name or a value may be text, but hardly one of these. */
const WRAPPED = /^\s*\{\s*"(id|step|activeView|value|unit)"\s*:/;
const MAY_BE_WRAPPED: ParameterType[] = ['level', 'type', 'named', 'value'];

export async function stepOf(tool: Tool, args: Record<string, unknown>, call: Call): Promise<Step> {
  const given = tool.steps ? standInsAmong(args as Record<string, Json>) : {};
  checkArgumentNames(tool.name, args, [...tool.parameters.map(({ name }) => name), ...Object.keys(given)]);
  for (const { name, type } of tool.parameters.filter((each) => Object.hasOwn(args, each.name))) {
    const value = unwrapped(type, args[name] as Json);
    given[name] =
      type === 'table' && value !== null ? await (await import('./tables.ts')).heldTable(name, value, call) : value;
  }
  return { tool: tool.name, hash: tool.hash, arguments: given };
}

function unwrapped(type: ParameterType, value: Json): Json {
  if (typeof value !== 'string') return value;
  if (!NEVER_TEXT.includes(type) && !(MAY_BE_WRAPPED.includes(type) && WRAPPED.test(value))) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** What the client did not say or may not have meant, so that the user is shown it. */
export function remarksOn({ name: tool, parameters }: Tool, { arguments: given }: Step): string[] {
  return parameters.flatMap(({ name, type, usual, default: rule }) => {
    const value = given[name];
    const isLeftOut = value === undefined || (value === null && type !== 'value');
    if (isLeftOut && rule !== undefined) return `${tool}: ${name} was left out, so it is ${JSON.stringify(rule)}.`;
    if (usual && typeof value === 'number' && (value < usual[0] || value > usual[1]))
      return `${tool}: ${name} is ${value} mm, and is usually ${usual[0]} to ${usual[1]} mm. Check that this is meant.`;
    return [];
  });
}
