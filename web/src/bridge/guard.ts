// The guard: what the host finds wrong in a script before anything runs it.
import { z } from 'zod';
import { LengthUnit } from '../words/measure.ts';
import { ToolHash, ToolName } from './tool.ts';

export const Finding = z.object({
  reason: z.enum([
    'compile',
    'transaction',
    'guessed-name',
    'arbitrary-pick',
    'guessed-number',
    'units',
    'forbidden-api',
  ]),
  /** In the author's script, from 1. */
  line: z.int(),
  column: z.int(),
  endLine: z.int().optional(),
  endColumn: z.int().optional(),
  message: z.string(),
  fix: z.string(),
  /** For a call that fits no overload: the member's real ones. */
  overloads: z.array(z.string()).optional(),
  /** Studio's stand-in lacks it, and Revit has it or may have it. */
  mayBeInRevit: z.boolean().optional(),
});
export type Finding = z.infer<typeof Finding>;

/** What the user said. Code that was written for a request may hold no other name or size. */
export const Given = z.object({
  texts: z.array(z.string()),
  /** `unit` is the wire's, `%`, or one such as `L/s`. `isCount` marks a figure that counts or labels things, and is no size. */
  quantities: z.array(z.object({ value: z.number(), unit: z.string().optional(), isCount: z.boolean().optional() })),
  /** The project's, which a length typed with no unit takes. */
  lengthUnit: LengthUnit.optional(),
});
export type Given = z.infer<typeof Given>;

/** Of the script, in UTF-16 units. In `text`, § stands for the parameter's name. */
const edits = z.array(z.object({ start: z.int(), end: z.int(), text: z.string() }));

/** A value in a script that a parameter could stand for. */
export const Literal = z.object({
  /** The same in every script of one shape. */
  at: z.int(),
  kind: z.enum(['level', 'type', 'category', 'length', 'angle', 'count', 'text', 'number']),
  /** In the wire's units. */
  value: z.union([z.string(), z.number()]),
  /** What the script calls it: words, or a built-in parameter's name. */
  hint: z.string().nullable(),
  /** Nothing in its use says that a user would change it. */
  isPlain: z.boolean(),
  /** The family that a type is sought in. */
  family: z.string().nullable(),
  edits,
  /** For a level or a type that is to be plain text after all. */
  asText: edits.nullable(),
});
export type Literal = z.infer<typeof Literal>;

/** `text` is a tool.json. Without `given`, only the rules of safety apply. */
const checked = z.object({ text: z.string(), given: Given.optional() });
const findings = z.array(Finding);

export const guardMethods = {
  /** `forRevit` judges it as Revit would compile it, even in Studio, for a script that will not run here. */
  'script.check': { params: checked.extend({ forRevit: z.boolean().optional() }), result: z.object({ findings }) },
  /** `shape` is a hash of the script's syntax without its literals. */
  'script.literals': {
    params: z.object({ text: z.string() }),
    result: z.object({ shape: z.string(), found: z.array(Literal) }),
  },
  /** Keeps a tool in memory, to be run by name and hash. There is no hash if the guard finds anything. */
  'tools.draft': { params: checked, result: z.object({ name: ToolName, hash: ToolHash.nullable(), findings }) },
} as const;
