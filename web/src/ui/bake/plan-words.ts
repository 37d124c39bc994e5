// A plan's values in the user's words.
import type { Json } from '../../bridge/run.ts';
import type { Tool, ToolParameter } from '../../bridge/tool.ts';
import { isBaked } from '../../tools/baked.ts';
import { type ChainSlot, isParameter } from '../../tools/chain-slots.ts';
import { isMap, rewritten } from '../../tools/json.ts';
import { isSet } from '../../tools/ways.ts';
import { type Chip, chipsOf } from '../reading/chips.ts';
import type { Names } from '../reading/names.ts';
import { chipText } from '../reading/step-chips.ts';
import { t } from '../text/later-text.ts';
import { local } from '../text/text.ts';
import { openingOf } from './describe-tool.ts';
import type { Plan } from './plan.ts';

/** A filter shows its levels as names, so whatever else stands for one is put in words first. */
function inWords(value: Json, parameter: ToolParameter, { slots }: Plan): Json {
  return rewritten(value, (part, key) => {
    if (!isMap(part)) return undefined;
    const isName = key === undefined ? !isSet(parameter) : key !== 'within';
    if (typeof part.step === 'number') return isName ? t().reading.ofStep(part.step + 1) : part;
    const slot = slots.find((one) => one.key === part.of);
    return slot && (slot.value ?? `[${local(slot.parameter.title)}]`);
  });
}

function chipsFor(plan: Plan, step: number, parameter: ToolParameter, value: Json | undefined, names: Names): Chip[] {
  if (value === undefined) return [];
  const tool = plan.chain.steps[step]?.tool as Tool;
  const others = tool.parameters
    .filter(({ name }) => name !== parameter.name)
    .map((one) => ({ ...one, default: undefined }));
  const parameters = [...others, { ...parameter, default: inWords(value, parameter, plan) }];
  return chipsOf({ tool: { ...tool, parameters }, arguments: {} }, names);
}

function chipsOfSlot(plan: Plan, { parameter, uses, template, value }: ChainSlot, names: Names): Chip[] {
  return chipsFor(plan, uses[0]?.step ?? 0, parameter, template ?? value, names);
}

export function describeValue(plan: Plan, step: number, parameter: ToolParameter, value: Json, names: Names): string {
  return chipsFor(plan, step, parameter, value, names)
    .map(({ text }) => text)
    .join(' · ');
}

export function describeSlot(plan: Plan, slot: ChainSlot, names: Names): string {
  const texts = chipsOfSlot(plan, slot, names).map(({ text }) => text);
  return (slot.way === 'selection' ? [t().ribbon.whateverSelected, ...texts.slice(1)] : texts).join(' · ');
}

/**
 * The description is the button's tooltip, so it says all that a click will use.
 * What is written in a step stands with that step, and so outlasts a change of the fixed values.
 */
export function describePlan(plan: Plan, names: Names): string {
  const words = t().ribbon;
  const parameters = plan.slots.filter((slot) => plan.only || isParameter(slot, plan.slots));
  const unvalued = { ...plan, slots: parameters.map((slot) => ({ ...slot, value: undefined })) };
  const said = (slots: ChainSlot[]): string[] =>
    slots.flatMap((slot) => chipsOfSlot(unvalued, slot, names)).map(chipText);
  const titles = plan.chain.steps.map(({ tool }, at) => {
    const title = isBaked(tool) ? openingOf(tool) : local(tool.title);
    const written = said(plan.slots.filter((slot) => !parameters.includes(slot) && slot.uses[0]?.step === at));
    return written.length > 0 ? `${title} (${written.join(' · ')})` : title;
  });
  const asked = parameters.filter(({ way }) => way === 'ask').map(({ parameter }) => local(parameter.title));
  return words.describe(titles.join(' → '), said(parameters), asked);
}
