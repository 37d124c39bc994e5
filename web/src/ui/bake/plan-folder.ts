// This brings in the YAML library, so it loads only when a tool is saved.
import type { Tool } from '../../bridge/tool.ts';
import { bakeFolder, withCalled } from '../../tools/bake.ts';
import { type ChainRecipe, chainFolder } from '../../tools/chain-folder.ts';
import type { ToolFolder } from '../../tools/compile-folder.ts';
import type { Plan } from './plan.ts';

export function folderFor({ chain, only, slots }: Plan, naming: ChainRecipe, library: Tool[]): ToolFolder {
  if (only) {
    const fixed = slots.flatMap(({ parameter, value }) => (value === undefined ? [] : [[parameter.name, value]]));
    const asked = slots.filter(({ way }) => way === 'ask').map(({ parameter }) => parameter.name);
    return bakeFolder({ ...naming, source: withCalled(only.tool, library), fixed: Object.fromEntries(fixed), asked });
  }
  const steps = chain.steps.map((step) => ({ ...step, tool: withCalled(step.tool, library) }));
  return chainFolder(
    { ...chain, steps },
    { ...naming, ways: Object.fromEntries(slots.map(({ key, way }) => [key, way])) },
  );
}
