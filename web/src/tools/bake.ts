// From a run that worked to a tool folder. This brings in the YAML library, so it loads only when a tool is saved.
import { Document, isScalar, visit } from 'yaml';
import type { Json } from '../bridge/run.ts';
import type { ToolFile, ToolParameter } from '../bridge/tool.ts';
import type { Localized } from '../words/localized.ts';
import { BAKED_SET } from './baked.ts';
import type { ToolFolder } from './compile-folder.ts';

export interface Recipe {
  source: ToolFile;
  name: string;
  title: string;
  description: Localized;
  /** By parameter name, and free of ids. */
  fixed: Record<string, Json>;
  asked: string[];
}

const UNITS: Record<string, string> = { length: 'mm', point: 'mm', points: 'mm', offset: 'mm', angle: 'deg' };

function withUnit(value: unknown, unit: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((part) => withUnit(part, unit));
  // Six decimals are a nanometre, and keep a tiny number from being written with an exponent.
  return unit && typeof value === 'number' ? `${Number(value.toFixed(6))} ${unit}` : value;
}

function written(parameter: ToolParameter, { fixed, asked }: Recipe): object {
  const { name, type, title, default: rule, categories, min, max, usual, ...rest } = parameter;
  const boundUnit = type === 'points' ? undefined : UNITS[type];
  const value = Object.hasOwn(fixed, name) ? fixed[name] : rule;
  return {
    type,
    title,
    default: asked.includes(name) ? undefined : withUnit(value, UNITS[type]),
    category: categories,
    min: withUnit(min, boundUnit),
    max: withUnit(max, boundUnit),
    usual: withUnit(usual, boundUnit),
    ...rest,
  };
}

export function bakeFolder(recipe: Recipe): ToolFolder {
  const { source, name, title, description, asked } = recipe;
  // The script was written for a nullable variable, so what was optional stays so, and a group of one requires it.
  const nowRequired = source.parameters
    .filter((one) => one.optional && asked.includes(one.name) && !source.oneOf.flat().includes(one.name))
    .map((one) => [one.name]);
  const oneOf = [...source.oneOf, ...nowRequired];
  const document = new Document(
    {
      format: 1,
      title,
      description,
      effect: source.effect,
      transaction: source.transaction === 'own' ? 'own' : undefined,
      creates: source.creates.length > 0 ? source.creates : undefined,
      parameters: Object.fromEntries(source.parameters.map((one) => [one.name, written(one, recipe)])),
      oneOf: oneOf.length > 0 ? oneOf : undefined,
    },
    { aliasDuplicateObjects: false },
  );
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  const yaml = document.toString({ lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true });
  return { set: BAKED_SET, name, yaml, script: source.script };
}
