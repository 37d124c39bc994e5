// The values that a chain will have as a tool, given what the user chose for each.
import type { Json } from '../bridge/run.ts';
import { ToolFile } from '../bridge/tool.ts';
import type { Chain, ChainValue } from './chain.ts';
import { isMap } from './json.ts';
import { isSet, type Slot, slotOf, type Way } from './ways.ts';

export type ChainSlot = Slot & Pick<ChainValue, 'key' | 'uses' | 'of' | 'template'>;

function keysIn(value: Json): Json[] {
  if (typeof value !== 'object' || value === null) return [];
  const own = isMap(value) ? value.of : undefined;
  return own === undefined ? Object.values(value).flatMap(keysIn) : [own];
}

/** The values that the tool will have. The level in a filter has none if the elements are asked for. */
export function slotsOf({ steps, values }: Chain, ways: Record<string, Way> = {}): ChainSlot[] {
  const slots: ChainSlot[] = [];
  for (const { key, parameter, kept, uses, of, template, hasVaried } of values) {
    const owner = slots.find((slot) => slot.key === of);
    const slot = slotOf(parameter, kept, ways[key] ?? (hasVaried ? 'ask' : undefined), owner);
    slots.push({ ...slot, key, uses, of, template: slot.way === 'fixed' ? template : undefined });
  }
  const holders = [...steps.flatMap((step) => Object.values(step.arguments)), ...slots.map(({ template }) => template)];
  const used = holders.flatMap((holder) => keysIn(holder ?? null));
  return slots.filter(({ key }) => used.includes(key));
}

export function effectOf({ steps }: Chain): ToolFile['effect'] {
  return ToolFile.shape.effect.options.findLast((effect) => steps.some(({ tool }) => tool.effect === effect)) ?? 'read';
}

/** A parameter is bound before the first step. Elements and their fields may not be there by then, so fixed ones are none. */
export function isParameter(slot: ChainSlot, slots: ChainSlot[]): boolean {
  const { type } = slot.parameter;
  if (slot.way !== 'fixed') return true;
  if (type === 'field') return slots.some(({ of, way }) => of === slot.key && way === 'ask');
  return !isSet(slot.parameter) && type !== 'fields' && type !== 'value';
}
