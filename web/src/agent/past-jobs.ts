// The user's applied runs of sequences, in the open model's terms.
import type { PastBuild } from '../bridge/builds.ts';
import type { Host } from '../bridge/host.ts';
import type { Json } from '../bridge/run.ts';
import type { Tool, ToolParameter } from '../bridge/tool.ts';
import { chosenIds } from '../language/choices.ts';
import type { PastJob, Vocabulary } from '../language/reading.ts';

/** An id means another thing in every model, so a level or type is found again by its name. */
function here({ type }: ToolParameter, value: Json, { names }: PastBuild, vocabulary: Vocabulary): Json | undefined {
  if (type !== 'level' && type !== 'type') return type === 'named' ? undefined : value;
  const name = typeof value === 'string' ? value : names[chosenIds(value)[0] ?? ''];
  const [found, ...others] =
    type === 'level'
      ? vocabulary.levels.filter((level) => level.name === name)
      : vocabulary.types.filter((one) => one.name === name || `${one.family}: ${one.name}` === name);
  return found && others.length === 0 ? { id: found.id } : undefined;
}

/** The newest, as many as one reply holds. */
export async function pastJobs(host: Host, tools: Tool[], vocabulary: Vocabulary): Promise<PastJob[]> {
  const { items } = await host.call('builds.list', { offset: 0 });
  return items.flatMap((build) => {
    const [step, ...others] = build.steps;
    const tool = tools.find(({ name }) => name === step?.tool);
    if (!step || !tool || others.length > 0) return [];
    const values = tool.parameters.flatMap((parameter) => {
      const given = step.arguments[parameter.name];
      const value = given === undefined ? undefined : here(parameter, given, build, vocabulary);
      return value === undefined ? [] : [[parameter.name, value]];
    });
    return {
      id: build.build,
      label: build.label,
      time: build.time,
      tool: tool.name,
      values: Object.fromEntries(values),
    };
  });
}
