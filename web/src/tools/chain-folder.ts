// From a chain, and what the user chose for its values, to a tool folder with a steps.yaml.
import type { Json } from '../bridge/run.ts';
import type { Tool, ToolFile, ToolParameter } from '../bridge/tool.ts';
import type { Localized } from '../words/localized.ts';
import { BAKED_SET } from './baked.ts';
import type { Chain } from './chain.ts';
import { type ChainSlot, effectOf, isParameter, slotsOf } from './chain-slots.ts';
import type { ToolFolder } from './compile-folder.ts';
import { folderOf } from './folder-of.ts';
import { freeAmong } from './free-among.ts';
import { isMap, rewritten } from './json.ts';
import type { Way } from './ways.ts';

export interface ChainRecipe {
  name: string;
  title: string;
  description: Localized;
  /** By each value's key. */
  ways?: Record<string, Way>;
}

function declare(slots: ChainSlot[]): Map<string, ToolParameter> {
  const declared = new Map<string, ToolParameter>();
  const own = slots.filter((slot) => isParameter(slot, slots));
  for (const { key, parameter, value, of, uses } of own) {
    const { type, kind, categories, min, max, usual, options } = parameter;
    const taken = [...declared.values()].map((one) => one.name);
    const hasTwin = own.some((other) => other.key !== key && other.parameter.title.en === parameter.title.en);
    const numbers = [...new Set(uses.map(({ step }) => step + 1))].join(', ');
    const titles = Object.entries(parameter.title).map(([code, text]) => [
      code,
      hasTwin ? `${text} (${numbers})` : text,
    ]);
    declared.set(key, {
      name: freeAmong(taken, parameter.name.slice(0, 36)),
      type,
      kind,
      title: Object.fromEntries(titles),
      default: value,
      categories,
      of: declared.get(of ?? '')?.name,
      min,
      max,
      usual,
      options,
    });
  }
  return declared;
}

/** Lintel's own tools are called by name. Any other is copied, so that no edit of it reaches the chain. */
function partsOf({ steps }: Chain): Map<string, ToolFile> {
  const parts = new Map<string, ToolFile>();
  const shipped = steps.filter(({ tool }) => tool.origin === 'built-in').map(({ tool }) => tool.name);
  for (const { tool } of steps) {
    if (tool.origin === 'built-in' || parts.has(versionOf(tool))) continue;
    const taken = [...shipped, ...[...parts.values()].map(({ name }) => name)];
    parts.set(versionOf(tool), { ...tool, name: freeAmong(taken, tool.name.slice(0, 60)) });
  }
  return parts;
}

/** Lifting changes a script and leaves its hash. */
function versionOf({ hash, script, parameters }: Tool): string {
  return JSON.stringify([hash, script, parameters]);
}

export function chainFolder(chain: Chain, { name, title, description, ways }: ChainRecipe): ToolFolder {
  const slots = slotsOf(chain, ways);
  const [declared, parts] = [declare(slots), partsOf(chain)];
  const written = (value: Json): Json =>
    rewritten(value, (part) => {
      if (!isMap(part)) return undefined;
      if (typeof part.step === 'number') return { step: `step${part.step + 1}` };
      const slot = slots.find(({ key }) => key === part.of);
      if (!slot) return undefined;
      const parameter = declared.get(slot.key)?.name;
      return parameter ? { parameter } : slot.template === undefined ? slot.value : written(slot.template);
    });
  const steps = chain.steps.map(({ tool, arguments: given }, at) => ({
    name: `step${at + 1}`,
    tool: parts.get(versionOf(tool))?.name ?? tool.name,
    arguments: Object.fromEntries(Object.entries(given).map(([key, value]) => [key, written(value)])),
  }));
  const tools = chain.steps.map(({ tool }) => tool);
  return folderOf({
    format: 1,
    set: BAKED_SET,
    name,
    title: { en: title },
    description,
    effect: effectOf(chain),
    transaction: 'host',
    examples: [],
    actions: [],
    oneOf: [],
    script: '',
    needsRevit: tools.some(({ needsRevit }) => needsRevit) || undefined,
    creates: [...new Set(tools.flatMap(({ creates }) => creates))],
    parameters: [...declared.values()],
    steps,
    parts: [...parts.values()],
  });
}
