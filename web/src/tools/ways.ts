// What can be done with a value of a run when it is saved as a tool.
import type { Json } from '../bridge/run.ts';
import type { ToolParameter } from '../bridge/tool.ts';
import { isOfSelection } from './baked.ts';

export type Way = 'fixed' | 'selection' | 'ask';

export interface Slot {
  parameter: ToolParameter;
  ways: Way[];
  way: Way;
  /** What the tool will hold; nothing if it asks. */
  value?: Json;
  /** The run used ids or an earlier result, which no name can stand for. */
  isUnfixable: boolean;
}

export const isSet = ({ type }: ToolParameter): boolean => type === 'elements' || type === 'host';

/** `kept` is the value by names, and `owner` the slot of its `of`. If the wanted way is not open, it takes the first. */
export function slotOf(parameter: ToolParameter, kept: Json | undefined, wanted?: Way, owner?: Slot): Slot {
  const isSelected = isSet(parameter) && isOfSelection(kept);
  // A value suits its own field only.
  const isAdrift = parameter.type === 'value' && owner?.way === 'ask';
  const values: Record<Way, Json | undefined> = {
    fixed: isSelected || isAdrift ? undefined : kept,
    selection: isSelected ? kept : isSet(parameter) ? { selection: true } : undefined,
    ask: undefined,
  };
  const ways = (['fixed', 'selection', 'ask'] as const).filter((way) => way === 'ask' || values[way] !== undefined);
  const way = ways.find((one) => one === wanted) ?? ways[0] ?? 'ask';
  return { parameter, ways, way, value: values[way], isUnfixable: isSet(parameter) && kept === undefined };
}
