// tool.json: a tool folder as the host keeps it. Its hash is the SHA-256 of the file's bytes.
import { z } from 'zod';
import { Localized } from '../words/localized.ts';
import { CategoryId, NamedKind } from './model.ts';

/**
 * | type       | on the wire                        | the script's local               |
 * | ---------- | ---------------------------------- | -------------------------------- |
 * | `elements` | an element set                     | `IReadOnlyList<Element>`         |
 * | `host`     | an element set of exactly one      | `Element`                        |
 * | `level`    | a name, `{id}` or `{step}`         | `Level`                          |
 * | `type`     | a name, `{id}` or `{step}`         | `ElementType`, activated         |
 * | `named`    | a name, `{id}`, `{step}`, or the   | `Element`, or `Workset`          |
 * |            | active view, `{activeView: true}`  |                                  |
 * | `table`    | a table that the user has opened   | `Table`                          |
 * | `category` | `OST_Walls`                        | `BuiltInCategory`                |
 * | `field`    | a field key                        | `Field`                          |
 * | `fields`   | a list of field keys               | `IReadOnlyList<Field>`           |
 * | `value`    | a value; a measure has its unit    | `FieldValue`                     |
 * | `length`   | mm                                 | `double`, feet                   |
 * | `angle`    | degrees, anticlockwise             | `double`, radians                |
 * | `count`    | a whole number                     | `int`                            |
 * | `point`    | `[x, y]`, mm                       | `XYZ`, feet, Z = 0               |
 * | `points`   | a list of `[x, y]`                 | `IReadOnlyList<XYZ>`             |
 * | `offset`   | `[x, y, z]`, mm                    | `XYZ`, feet                      |
 * | `text`     | text                               | `string`                         |
 * | `choice`   | a key of `options`                 | `string`                         |
 *
 * An optional parameter that was left out is `null`.
 */
export const ParameterType = z.enum([
  'elements',
  'host',
  'level',
  'type',
  'category',
  'field',
  'fields',
  'value',
  'length',
  'angle',
  'count',
  'point',
  'points',
  'offset',
  'text',
  'choice',
  'named',
  'table',
]);
export type ParameterType = z.infer<typeof ParameterType>;

export const ParameterName = z.string().regex(/^[a-z][A-Za-z0-9]{0,39}$/);

export const ToolParameter = z.strictObject({
  name: ParameterName,
  type: ParameterType,
  /** What a `named` parameter names. */
  kind: NamedKind.optional(),
  title: Localized,
  optional: z.boolean().optional(),
  /** It is needed when any of `when` holds and none of `unless` does, as needed.ts says. */
  when: z.array(z.string()).optional(),
  unless: z.array(z.string()).optional(),
  /** A written rule: the value that the host binds when none is given. It is always shown. */
  default: z.json().optional(),
  /** What a `type`, `host` or `elements` must belong to. */
  categories: z.array(CategoryId).optional(),
  /** The parameter that this one depends on: the elements whose `type` or `field` it is, the field whose `value`. */
  of: ParameterName.optional(),
  /** Bounds in wire units; for `points`, on how many. */
  min: z.number().optional(),
  max: z.number().optional(),
  /** A `length` outside this range is legal but unlikely to be meant, so Lintel asks. */
  usual: z.tuple([z.number(), z.number()]).optional(),
  options: z.record(z.string(), Localized).optional(),
  /** The glossary's roles that introduce this value in a sentence, such as `height` or `top`. */
  roles: z.array(z.string()).optional(),
  /** Its own words that introduce the value, and those for each option, with `|` between them. */
  words: z.string().optional(),
  optionWords: z.record(z.string(), z.string()).optional(),
});
export type ToolParameter = z.infer<typeof ToolParameter>;

export const ToolName = z.string().regex(/^[a-z][a-z0-9_]{0,63}$/);
export const ToolHash = z.string().regex(/^[0-9a-f]{64}$/);

export const ToolFile = z.strictObject({
  format: z.literal(1),
  name: ToolName,
  set: ToolName,
  title: Localized,
  description: Localized,
  effect: z.enum(['read', 'ui', 'write', 'file']),
  /** `own`: the script opens its transactions itself, inside the host's group. */
  transaction: z.enum(['host', 'own']),
  examples: z.array(z.string()),
  /** The glossary's actions that ask for this tool. Without any, the title's words do. */
  actions: z.array(z.string()),
  /** Its own ways of being asked for. All parts of one, between `+`, must be said, each in any of its words between `|`. */
  asks: z.array(z.string()).optional(),
  /** Words that may come with those and change nothing. */
  idle: z.string().optional(),
  /** It uses what Studio's stand-in lacks. */
  needsRevit: z.boolean().optional(),
  /** The categories that it makes, where no `type` parameter says so. */
  creates: z.array(CategoryId),
  parameters: z.array(ToolParameter),
  /** Groups of optional parameters of which exactly one must be given. */
  oneOf: z.array(z.array(ParameterName).min(1)),
  /** A C# method body that sees `document`, `context` and the parameters. */
  script: z.string(),
  /** steps.yaml as data, where the script was made from it. */
  steps: z.array(z.json()).optional(),
  /** Absent for format 1. With 2, `steps` is a tree, as in tools/sequence/written.ts. */
  stepsFormat: z.literal(2).optional(),
  stepsResult: z.json().optional(),
  /** A sequence's lists, which its script reads. `rows` is JSON as text, which takes a fifth of the room. */
  lists: z
    .record(z.string(), z.strictObject({ columns: z.record(z.string(), z.string()), rows: z.string() }))
    .optional(),
  /** Its own copies of tools that it calls. */
  get parts() {
    return z.array(ToolFile).optional();
  },
});
export type ToolFile = z.infer<typeof ToolFile>;

export const Tool = ToolFile.extend({ hash: ToolHash, origin: z.enum(['built-in', 'user', 'draft']) });
export type Tool = z.infer<typeof Tool>;
