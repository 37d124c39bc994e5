// One entry under `parameters` in tool.yaml.
import { z } from 'zod';
import { ElementSet } from '../bridge/element-set.ts';
import { CategoryId, FieldKey, NamedKind, Value } from '../bridge/model.ts';
import type { Json } from '../bridge/run.ts';
import { ParameterType, type ToolParameter } from '../bridge/tool.ts';
import { isPortable } from './portable.ts';
import { oneOrMany, readMeasure, Text, Wording } from './written.ts';

export const Category = z.string().refine((id) => CategoryId.safeParse(id).success, {
  error: (issue) => `"${issue.input}" is not a BuiltInCategory name such as OST_Walls.`,
});

function measureIn(unit: 'mm' | 'deg', advice: string): z.ZodType<number> {
  return z.unknown().transform((written, context) => {
    const measure = readMeasure(written);
    if (measure?.unit === unit) return measure.value;
    context.addIssue({ code: 'custom', message: `${JSON.stringify(written)} ${advice}` });
    return z.NEVER;
  });
}

const Length = measureIn('mm', 'is not a length with its unit. Write it like 2.4 m, in mm, cm, m, ft or in.');
const Angle = measureIn('deg', 'is not an angle with its unit. Write it like 90 deg.');
const Point = z.tuple([Length, Length]);
const Count = z.int32();
const Name = z.string('It must be a name. An id means another thing in every model.').min(1);
const Elements = z.custom<Json>((set) => {
  const parsed = ElementSet.safeParse(set);
  return parsed.success && isPortable(parsed.data);
}, 'It must be { selection: true }, { activeView: true } or a filter by names. Ids and results mean nothing in another model.');

const common = {
  title: Wording.optional(),
  optional: z.boolean('It must be true or false.').optional(),
  when: oneOrMany(Text).optional(),
  unless: oneOrMany(Text).optional(),
  roles: oneOrMany(Text).optional(),
  words: Text.optional(),
};
const category = oneOrMany(Category).optional();
const of = Text.optional();

function bounded(bound: z.ZodType<number>): Record<'min' | 'max', z.ZodOptional<z.ZodType<number>>> {
  return { min: bound.optional(), max: bound.optional() };
}

/** Each type takes only the keys that mean something for it. */
const Written = z.discriminatedUnion(
  'type',
  [
    z.strictObject({ ...common, type: z.literal(['elements', 'host']), category, default: Elements.optional() }),
    z.strictObject({ ...common, type: z.literal('level'), default: Name.optional() }),
    z.strictObject({ ...common, type: z.literal('type'), category, of, default: Name.optional() }),
    z.strictObject({
      ...common,
      type: z.literal('named'),
      kind: NamedKind,
      of,
      default: z.union([Name, z.strictObject({ activeView: z.literal(true) })]).optional(),
    }),
    z.strictObject({ ...common, type: z.literal('table') }),
    z.strictObject({ ...common, type: z.literal('category'), default: Category.optional() }),
    z.strictObject({ ...common, type: z.literal('field'), of, default: FieldKey.optional() }),
    z.strictObject({ ...common, type: z.literal('fields'), of, default: oneOrMany(FieldKey).optional() }),
    z.strictObject({ ...common, type: z.literal('value'), of, default: Value.optional() }),
    z.strictObject({
      ...common,
      ...bounded(Length),
      type: z.literal('length'),
      default: Length.optional(),
      usual: z.tuple([Length, Length]).optional(),
    }),
    z.strictObject({ ...common, ...bounded(Angle), type: z.literal('angle'), default: Angle.optional() }),
    z.strictObject({ ...common, ...bounded(Count), type: z.literal('count'), default: Count.optional() }),
    z.strictObject({ ...common, type: z.literal('point'), default: Point.optional() }),
    z.strictObject({
      ...common,
      ...bounded(Count.nonnegative()),
      type: z.literal('points'),
      default: z.array(Point).optional(),
    }),
    z.strictObject({ ...common, type: z.literal('offset'), default: z.tuple([Length, Length, Length]).optional() }),
    z.strictObject({ ...common, type: z.literal('text'), default: z.string().optional() }),
    z.strictObject({
      ...common,
      type: z.literal('choice'),
      options: z.record(Text, Wording).refine((options) => Object.keys(options).length > 0, 'It needs an option.'),
      optionWords: z.record(Text, Text).optional(),
      default: Text.optional(),
    }),
  ],
  `It needs a type, one of ${ParameterType.options.join(', ')}.`,
);

export type WrittenParameter = Omit<ToolParameter, 'name' | 'title' | 'categories'> & {
  title?: ToolParameter['title'];
  category?: string[];
};

export const WrittenParameter: z.ZodType<WrittenParameter> = Written.superRefine((parameter, context) => {
  for (const [key, message] of contradictions(parameter)) context.addIssue({ code: 'custom', path: [key], message });
});

function* contradictions(parameter: WrittenParameter): Generator<[key: string, cause: string]> {
  const { min = -Infinity, max = Infinity, usual, options, default: value } = parameter;
  if (parameter.unless && !parameter.when) yield ['unless', 'It needs a when.'];
  if (min > max) yield ['min', 'It is above max.'];
  if (usual && usual[0] > usual[1]) yield ['usual', 'The smaller length comes first.'];
  if (typeof value === 'number' && (value < min || value > max)) yield ['default', 'It is outside min and max.'];
  const stray = Object.keys(parameter.optionWords ?? {}).find((key) => !Object.hasOwn(options ?? {}, key));
  if (stray) yield ['optionWords', `"${stray}" is none of the options.`];
  if (options && typeof value === 'string' && !Object.hasOwn(options, value)) {
    yield ['default', `It is none of the options: ${Object.keys(options).join(', ')}.`];
  }
}
