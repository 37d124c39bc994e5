// A tool's file as a JSON schema. It has no $ref, anyOf, oneOf or list of types, as some clients refuse each of those.

import { Comparison } from '../../../../web/src/bridge/element-set.ts';
import { conditionOf } from '../../../../web/src/bridge/needed.ts';
import type { Tool, ToolParameter } from '../../../../web/src/bridge/tool.ts';
import type { InputSchema } from '../gateway-tool.ts';

/** Said once, as each tool that takes elements would otherwise repeat it. */
export const ELEMENT_SETS = [
  'An element set is one of: {"filter":F}, {"filter":F,"within":SET}, {"selection":true}, {"activeView":true} (the view itself), {"ids":["123"]},',
  '{"result":ID} (all of an earlier result; add "row":N, from 0, for one row), {"step":N} (an earlier step of run_tools, from 0).',
  'A filter F has one of: {"category":"OST_Doors"}, {"level":NAME}, {"type":NAME}, {"room":NAME}, {"view":NAME}, {"and":[F,F]}, {"or":[F,F]}, {"not":F},',
  `{"host":F} (its host passes), {"has":F} (a level, room or host with such an element), {"field":FIELD,"is":OP,"value":VALUE}. OP: ${Comparison.options.join(' ')}.`,
  "A FIELD is a parameter's name or key, or @id @name @type @family @category @level @room.",
  'A VALUE that is a measure has its unit: {"value":900,"unit":"mm"}; or m2, m3, deg.',
].join(' ');

const numbers = (count: number) => ({ type: 'array', items: { type: 'number' }, minItems: count, maxItems: count });
const text = { type: 'string' };

/** The schema of its value, and what the schema cannot say. */
function formOf({ type, kind, min, max, options = {} }: ToolParameter): [Record<string, unknown>, string] {
  const bounds = { minimum: min, maximum: max };
  switch (type) {
    case 'elements':
      return [{ type: 'object' }, 'element set (see run_tools)'];
    case 'host':
      return [{ type: 'object' }, 'element set of exactly one (see run_tools)'];
    case 'level':
      return [text, "a level's name"];
    case 'type':
      return [text, 'a type\'s name, or "Family: Type"'];
    case 'named':
      return [text, `the ${kind}'s name`];
    case 'category':
      return [text, 'such as OST_Walls'];
    case 'field':
      return [text, "a parameter's name or key"];
    case 'fields':
      return [{ type: 'array', items: text }, 'parameter names or keys, or @id @level @type @room'];
    case 'value':
      return [{}, 'text, number, boolean, null (clears), or for a measure {"value":900,"unit":"mm"|"m2"|"m3"|"deg"}'];
    case 'length':
      return [{ type: 'number', ...bounds }, 'mm'];
    case 'angle':
      return [{ type: 'number', ...bounds }, 'degrees, anticlockwise'];
    case 'count':
      return [{ type: 'integer', ...bounds }, ''];
    case 'point':
      return [numbers(2), '[x,y] in mm'];
    case 'points':
      return [{ type: 'array', items: numbers(2), minItems: min, maxItems: max }, '[x,y] points in mm'];
    case 'offset':
      return [numbers(3), '[x,y,z] in mm'];
    case 'text':
      return [text, ''];
    case 'choice': {
      const told = Object.entries(options).filter(([key, { en }]) => !isSame(key, en));
      return [{ ...text, enum: Object.keys(options) }, told.map(([key, { en }]) => `${key} = ${en}`).join(', ')];
    }
    case 'table':
      return [
        { type: 'object', properties: { path: text, csv: text } },
        "the path of a CSV or XLSX file in Lintel's exports folder, or CSV text; with an Id column",
      ];
  }
}

const isSame = (name: string, title: string): boolean =>
  name.toLowerCase().replace(/\W|_/g, '') === title.toLowerCase().replace(/[\s-]/g, '');

function propertyOf(parameter: ToolParameter): Record<string, unknown> {
  const { name, title, categories, default: usual } = parameter;
  const [schema, form] = formOf(parameter);
  const description = [
    [!isSame(name, title.en) && title.en, form].filter(Boolean).join(': '),
    categories?.length && `in ${categories.join(' or ')}`,
    parameter.when && conditionOf(parameter),
    usual !== undefined && `default ${JSON.stringify(usual)}`,
  ]
    .filter(Boolean)
    .join('; ');
  return { ...schema, description: description || undefined };
}

export function schemaOf({ parameters }: Tool): InputSchema {
  const required = parameters.filter((each) => !each.optional && each.default === undefined).map(({ name }) => name);
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((parameter) => [parameter.name, propertyOf(parameter)])),
    required: required.length > 0 ? required : undefined,
  };
}

export function descriptionOf({ description, oneOf, effect, needsRevit }: Tool): string {
  return [
    description.en,
    ...oneOf.map((group) => `Give exactly one of: ${group.join(', ')}.`),
    (effect === 'write' || effect === 'file') && 'Only previews; apply_change applies.',
    needsRevit && 'Not in Studio.',
  ]
    .filter(Boolean)
    .join(' ');
}
