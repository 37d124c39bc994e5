// What a saved chain's steps hold that none of its parameters shows, such as a filter.
import type { Json } from '../../bridge/run.ts';
import type { Tool, ToolFile } from '../../bridge/tool.ts';
import { calledSteps } from '../../tools/called-steps.ts';
import { ONE_LEVEL } from '../../tools/habits/level-list.ts';
import { isMap, rewritten } from '../../tools/json.ts';
import { isSet } from '../../tools/ways.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { type Chip, chipsOf } from './chips.ts';
import type { Names } from './names.ts';

export interface StepChips {
  title: string;
  chips: Chip[];
}

/** Nothing for a tool that is no plain chain. A parameter in a filter shows as its value, or else as its title. */
export function stepChipsOf(
  saved: ToolFile,
  values: Record<string, Json>,
  library: ToolFile[],
  names: Names,
): StepChips[] {
  const chain = (!saved.steps && saved.parts?.find(({ name }) => name === ONE_LEVEL)) || saved;
  const steps = (!chain.stepsFormat && calledSteps(chain, library)) || [];
  const inWords = (given: Json, isElements: boolean): Json =>
    rewritten(given, (part, key) => {
      if (!isMap(part)) return undefined;
      const own = chain.parameters.find(({ name }) => name === part.parameter);
      if (own) return values[own.name] ?? `[${local(own.title)}]`;
      if (typeof part.step !== 'string') return undefined;
      const step = steps.findIndex(({ name }) => name === part.step);
      return (key === undefined ? isElements : key === 'within') ? { step } : t().reading.ofStep(step + 1);
    });
  return steps.map(({ name, tool, arguments: given }) => {
    const parameters = (tool?.parameters ?? []).map((one) => {
      const value = given[one.name];
      const isWritten = value !== undefined && !(isMap(value) && 'parameter' in value);
      return { ...one, default: isWritten ? inWords(value, isSet(one)) : undefined };
    });
    const chips = chipsOf({ tool: { ...tool, parameters } as Tool, arguments: {} }, names);
    return { title: local(tool?.title ?? name ?? ''), chips };
  });
}

export function chipText({ label, text }: Chip): string {
  return label ? t().ribbon.labelled(label, text) : text;
}
