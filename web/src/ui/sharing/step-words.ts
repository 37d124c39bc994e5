// A chain's steps, said from the values that will run. Its description may be older than they are.
import type { Json } from '../../bridge/run.ts';
import type { ToolFile, ToolParameter } from '../../bridge/tool.ts';
import { isMap, rewritten } from '../../tools/json.ts';
import { isSet } from '../../tools/ways.ts';
import { WrittenStep } from '../../tools/written-steps.ts';
import { chipsOf } from '../reading/chips.ts';
import type { Names } from '../reading/names.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';

export function describeSteps(chain: ToolFile, names: Names, known: ToolFile[]): string[] {
  if (chain.stepsFormat) return [];
  const steps = (chain.steps ?? []).flatMap((step) => WrittenStep.safeParse(step).data ?? []);

  function inWords(value: Json, parameter: ToolParameter): Json {
    return rewritten(value, (part, key) => {
      if (!isMap(part)) return undefined;
      const own = chain.parameters.find(({ name }) => name === part.parameter);
      if (own) return `[${local(own.title)}]`;
      if (part.step === undefined) return undefined;
      const step = steps.findIndex(({ name }) => name === part.step);
      return (key === undefined ? isSet(parameter) : key === 'within') ? { step } : t().reading.ofStep(step + 1);
    });
  }

  function given(parameter: ToolParameter, value: Json | undefined): ToolParameter {
    if (value === undefined) return parameter;
    const said = inWords(value, parameter);
    const isNoNumber = typeof said === 'string' && ['length', 'angle'].includes(parameter.type);
    return {
      ...parameter,
      type: isNoNumber || (isMap(value) && !isMap(said)) ? 'text' : parameter.type,
      default: said,
    };
  }

  return steps.map((step) => {
    const tool = [...(chain.parts ?? []), ...known].find(({ name }) => name === step.tool);
    if (!tool) return `${step.tool} ${JSON.stringify(step.arguments)}`;
    const parameters = tool.parameters.map((one) => given(one, step.arguments[one.name]));
    const chips = chipsOf({ tool: { ...tool, parameters, hash: '', origin: 'draft' }, arguments: {} }, names);
    const values = chips.map(({ label, text }) => (label ? t().ribbon.labelled(label, text) : text));
    return values.length > 0 ? `${local(tool.title)} (${values.join(' · ')})` : local(tool.title);
  });
}
