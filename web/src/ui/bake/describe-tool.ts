// A saved tool's description is its button's tooltip, so a wider version needs one that is true of it.
import type { Json } from '../../bridge/run.ts';
import type { Tool, ToolFile } from '../../bridge/tool.ts';
import { askedEachTime } from '../../tools/baked.ts';
import { calledSteps } from '../../tools/habits/called-steps.ts';
import { ONE_LEVEL } from '../../tools/habits/level-list.ts';
import { isMap, rewritten } from '../../tools/json.ts';
import { type Chip, chipsOf } from '../reading/chips.ts';
import type { Names } from '../reading/names.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';

function fixedIn(tool: ToolFile, library: Tool[], names: Names): Chip[] {
  const { parts = [], parameters } = tool;
  const steps = calledSteps(tool, library);
  const inner = parts.find(({ name }) => name === ONE_LEVEL);
  const own = (part: Json | undefined) => parameters.find(({ name }) => isMap(part) && name === part.parameter);
  if (!steps && inner) {
    const rules = inner.parameters.map((one) => parameters.find(({ name }) => name === one.name) ?? one);
    return fixedIn({ ...inner, parameters: rules }, library, names);
  }
  if (!steps) return chipsOf({ tool: tool as Tool, arguments: {} }, names);

  function ruleOf(given: Json | undefined): Json | undefined {
    if (given === undefined || JSON.stringify(given).includes('"step":')) return undefined;
    if (own(given)) return own(given)?.default;
    return rewritten(given, (part) => {
      const parameter = own(part);
      return parameter && (parameter.default ?? `[${local(parameter.title)}]`);
    });
  }
  return steps.flatMap((step) => {
    const rules = step.tool?.parameters.map((one) => ({ ...one, default: ruleOf(step.arguments[one.name]) })) ?? [];
    return chipsOf({ tool: { ...step.tool, parameters: rules } as Tool, arguments: {} }, names);
  });
}

export function describeTool(tool: ToolFile, library: Tool[], names: Names): string {
  const words = t().ribbon;
  const fixed = fixedIn(tool, library, names).map(({ label, text }) => (label ? words.labelled(label, text) : text));
  return words.describe(
    local(tool.description).split(/ — |[：。]|\.(?: |$)/)[0] ?? '',
    [...new Set(fixed)],
    askedEachTime(tool).map(({ title }) => local(title)),
  );
}
