// From a compiled tool back to its folder. This brings in the YAML library, so it loads only when a tool is saved.
import { Document, isMap, isScalar, isSeq, visit } from 'yaml';
import type { ToolFile, ToolParameter } from '../bridge/tool.ts';
import type { Localized } from '../words/localized.ts';
import type { ToolFolder } from './compile-folder.ts';
import { sequenceText } from './sequence/text.ts';
import { sequenceOf } from './sequence/walk.ts';

const UNITS: Record<string, string> = { length: 'mm', point: 'mm', points: 'mm', offset: 'mm', angle: 'deg' };

function withUnit(value: unknown, unit: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((part) => withUnit(part, unit));
  // Six decimals are a nanometre, and keep a tiny number from being written with an exponent.
  return unit && typeof value === 'number' ? `${Number(value.toFixed(6))} ${unit}` : value;
}

function wording(text: Localized): Localized | string {
  return Object.keys(text).length === 1 ? text.en : text;
}

function written({ name, type, title, default: rule, categories, min, max, usual, ...rest }: ToolParameter): object {
  const boundUnit = type === 'points' ? undefined : UNITS[type];
  return {
    type,
    title: wording(title),
    default: withUnit(rule, UNITS[type]),
    category: categories,
    min: withUnit(min, boundUnit),
    max: withUnit(max, boundUnit),
    usual: withUnit(usual, boundUnit),
    ...rest,
  };
}

/** Lists of plain values take one line, and so do maps of them that lie at least `flowsFrom` deep. */
function yamlOf(data: object, flowsFrom = Infinity): string {
  const document = new Document(data, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
    Map(_, map, path) {
      const depth = path.filter((outer) => isMap(outer) || isSeq(outer)).length;
      map.flow = depth >= flowsFrom && map.items.every(({ value }) => isScalar(value));
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true });
}

function unlessEmpty<Item>(list: Item[] | undefined): Item[] | undefined {
  return list?.length ? list : undefined;
}

export function folderOf(tool: ToolFile): ToolFolder {
  const { set, name, script, steps, parts } = tool;
  const yaml = yamlOf({
    format: 1,
    title: wording(tool.title),
    description: wording(tool.description),
    effect: tool.effect,
    transaction: tool.transaction === 'own' && !steps ? 'own' : undefined,
    needsRevit: tool.needsRevit,
    examples: unlessEmpty(tool.examples),
    actions: unlessEmpty(tool.actions),
    asks: tool.asks,
    idle: tool.idle,
    creates: unlessEmpty(tool.creates),
    parameters: Object.fromEntries(tool.parameters.map((one) => [one.name, written(one)])),
    oneOf: unlessEmpty(tool.oneOf),
    parts: unlessEmpty(parts?.map((part) => part.name)),
  });
  const sequence = sequenceOf(tool);
  const code = steps ? { steps: sequence ? sequenceText(sequence) : yamlOf({ format: 1, steps }, 4) } : { script };
  return { set, name, yaml, ...code, ...(parts?.length && { parts: parts.map(folderOf) }) };
}
