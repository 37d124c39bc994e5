// tool.yaml, as its author writes it.
import { z } from 'zod';
import { ParameterName, type ParameterType, ToolFile, ToolName } from '../bridge/tool.ts';
import { Format, oneOrMany, Text, Wording } from './written.ts';
import { Category, WrittenParameter } from './written-parameter.ts';

const Name = z
  .string()
  .refine((name) => ParameterName.safeParse(name).success, 'Use up to 40 letters and digits, as in baseLevel.')
  .refine((name) => name !== 'document' && name !== 'context', 'Every script already has a variable of this name.');

export const CalledName = z
  .string()
  .refine((name) => ToolName.safeParse(name).success, 'It must be the name of a tool’s folder, such as create_walls.');

const Keys = z.strictObject({
  format: Format,
  title: Wording,
  description: Wording,
  effect: ToolFile.shape.effect,
  transaction: ToolFile.shape.transaction.default('host'),
  examples: oneOrMany(Text).default([]),
  actions: oneOrMany(Text).default([]),
  asks: oneOrMany(Text).optional(),
  idle: Text.optional(),
  needsRevit: z.boolean('It must be true or false.').optional(),
  creates: oneOrMany(Category).default([]),
  parameters: z.preprocess((value) => value ?? {}, z.record(Name, WrittenParameter)).default({}),
  oneOf: oneOrMany(z.array(z.string(), 'Write a list of groups, as in [[top, height]].').min(1)).default([]),
  parts: oneOrMany(CalledName).default([]),
});
export type WrittenTool = z.output<typeof Keys>;

export const WrittenTool = Keys.superRefine((tool, context) => {
  for (const [path, message] of contradictions(tool)) context.addIssue({ code: 'custom', path, message });
});

/** What `of` may name, for each type that has it. */
const OWNERS: Partial<Record<ParameterType, ParameterType[]>> = {
  type: ['elements', 'host'],
  field: ['elements', 'host', 'category', 'type'],
  fields: ['elements', 'host', 'category', 'type'],
  value: ['field'],
  named: ['elements'],
};

function* contradictions(tool: WrittenTool): Generator<[key: PropertyKey[], cause: string]> {
  if (tool.transaction === 'own' && (tool.effect === 'read' || tool.effect === 'ui')) {
    yield [['transaction'], `A ${tool.effect} tool has no transaction.`];
  }
  const earlier = new Map<string, WrittenParameter>();
  for (const [name, parameter] of Object.entries(tool.parameters)) {
    const owners = OWNERS[parameter.type] ?? [];
    if (parameter.of !== undefined && !owners.some((type) => type === earlier.get(parameter.of ?? '')?.type)) {
      yield [['parameters', name, 'of'], `It must name an earlier parameter of type ${owners.join(' or ')}.`];
    }
    for (const key of ['when', 'unless'] as const) {
      const stray = parameter[key]?.find((one) => !Object.hasOwn(tool.parameters, one.replace(/ > \d{1,9}$/, '')));
      if (stray) yield [['parameters', name, key], `"${stray}" is not a parameter, or one as in count > 1.`];
    }
    earlier.set(name, parameter);
  }
  for (const [group, names] of tool.oneOf.entries()) {
    for (const [index, name] of names.entries()) {
      const member = earlier.get(name);
      if (!member?.optional && !member?.when)
        yield [['oneOf', group, index], `"${name}" is not an optional parameter.`];
      else if (names.indexOf(name) < index) yield [['oneOf', group, index], `"${name}" is in the group twice.`];
    }
  }
}
