// Running tools: steps in, and results or a rehearsal out.
import { z } from 'zod';
import { Vector } from '../words/measure.ts';
import { CategoryId, ElementId, FieldName, Outline, Value } from './model.ts';
import { ToolHash, ToolName } from './tool.ts';

export const Json = z.json();
export type Json = z.infer<typeof Json>;

export const Step = z.strictObject({ tool: ToolName, hash: ToolHash, arguments: z.record(z.string(), Json) });
export type Step = z.infer<typeof Step>;

/** `elements` counts the elements behind the row; `{result, row}` names them. */
export const Row = z.object({ cells: z.array(Value), elements: z.int() });
export type Row = z.infer<typeof Row>;

/** A parameter behind an answer, and how many elements had no value in it. */
export const FieldUse = FieldName.extend({ withoutValue: z.int() });
export type FieldUse = z.infer<typeof FieldUse>;

export const Result = z.object({
  /** Names this result in `results.page` and in an element set, while the host still holds it. */
  id: z.string(),
  /** The one figure that answers, if there is one. */
  figure: Value.optional(),
  /** `groups` rows are a label and a figure, fit for a bar chart. A `list` starts each row with a name. */
  layout: z.enum(['none', 'groups', 'list']),
  columns: z.array(FieldName),
  /** The first page. */
  rows: z.array(Row),
  total: z.int(),
  elements: z.int(),
  /** The parameter that the numbers came from. A plain count has none. */
  source: FieldUse.optional(),
  /** What the elements were filtered, grouped or sorted by. It may repeat `source`, with a filter's own count. */
  decidedBy: z.array(FieldUse).optional(),
  /** Elements that could not be read, and the like. */
  notes: z.array(z.string()),
});
export type Result = z.infer<typeof Result>;

export const ChangedValue = FieldName.extend({ before: Value, after: Value });
export type ChangedValue = z.infer<typeof ChangedValue>;

export const ChangeKind = z.enum(['added', 'modified', 'deleted']);
export type ChangeKind = z.infer<typeof ChangeKind>;

export const Change = z.object({
  kind: ChangeKind,
  /** False for a knock-on change, such as the wall that hosts a new door. */
  isDirect: z.boolean(),
  /** `null` for an element added in a rehearsal: its id is spent by the rollback. */
  id: ElementId.nullable(),
  category: CategoryId.nullable(),
  categoryName: z.string(),
  name: z.string(),
  type: z.string().nullable(),
  level: z.string().nullable(),
  /** Of a door, a window or the like. */
  host: ElementId.nullish(),
  /** What differs; for an added element, all that has a value. A new type or level is `@type` or `@level`. */
  values: z.array(ChangedValue),
  /** How far it moved, if it did. */
  offset: Vector.nullable(),
  before: Outline.nullable(),
  after: Outline.nullable(),
  /** Of a part that is new or has another shape: a `PartSolid` of solid.ts. */
  solid: z.unknown().optional(),
});
export type Change = z.infer<typeof Change>;

export const Tally = z.object({
  kind: ChangeKind,
  isDirect: z.boolean(),
  category: CategoryId.nullable(),
  categoryName: z.string(),
  count: z.int(),
  /** How many of the count are types, if any are. */
  types: z.int().optional(),
});
export type Tally = z.infer<typeof Tally>;

export const Warning = z.object({ message: z.string(), elements: z.array(ElementId) });
export type Warning = z.infer<typeof Warning>;

/** What a skill's check found. `failed` is a check that could not be run. */
export const Breach = z.object({
  skill: z.string(),
  title: z.string(),
  verdict: z.enum(['warn', 'block', 'failed']),
  message: z.string(),
  elements: z.array(ElementId),
  /** What the check judges, if it blocks new elements: they have no ids to give. */
  categories: z.array(z.string()).optional(),
});
export type Breach = z.infer<typeof Breach>;

export const OutputFile = z.object({
  folder: z.string(),
  name: z.string(),
  /** The name that was asked for, where another file has it. */
  inPlaceOf: z.string().nullable(),
  /** Only a table has them. */
  rows: z.int().nullable(),
});
export type OutputFile = z.infer<typeof OutputFile>;

/** The first few of some elements. */
const Loss = z.object({
  first: z.array(
    z.object({ id: ElementId, category: CategoryId.nullable(), categoryName: z.string(), name: z.string() }),
  ),
  total: z.int(),
});

/** What becomes of a build's elements. */
export const UpdateReport = z.object({
  kept: z.int(),
  moved: z.int(),
  removed: z.int(),
  /** Deleted by hand, and of a step that does not stay. */
  missing: z.int(),
  /** Those removed that have been changed since they were built. */
  edited: Loss,
  /** What it did not make, and Revit deletes with them. */
  others: Loss,
});
export type UpdateReport = z.infer<typeof UpdateReport>;

export const Rehearsal = z.object({
  /** `null` when nothing would change or be written, or a check blocks the change. */
  ticket: z.string().nullable(),
  results: z.array(Result),
  tallies: z.array(Tally),
  /** The first page, direct changes first. */
  changes: z.array(Change),
  total: z.int(),
  warnings: z.array(Warning),
  checks: z.array(Breach).optional(),
  /** What Apply would write. */
  files: z.array(OutputFile).optional(),
  /** The office rules for which Apply will ask the user inside Revit: `deletion`, `model-export` or `mcp`. */
  confirmation: z.array(z.object({ reason: z.string(), message: z.string() })).optional(),
  update: UpdateReport.optional(),
});
export type Rehearsal = z.infer<typeof Rehearsal>;

export const Applied = z.object({
  revision: z.int(),
  results: z.array(Result),
  tallies: z.array(Tally),
  warnings: z.array(Warning),
  files: z.array(OutputFile).optional(),
  /** The change stands, but the journal could not be written: the disk's message. */
  unrecorded: z.string().optional(),
  /** The user confirmed it inside Revit, as office rules asked. */
  confirmed: z.boolean().optional(),
  /** What it built or updated, if that can be reopened. */
  build: z.string().nullish(),
});
export type Applied = z.infer<typeof Applied>;
