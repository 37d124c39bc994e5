// What the host says about the open model. Lengths are in mm, in the model's internal coordinates.
import { z } from 'zod';
import { LengthUnit, Measure, PlanPoint } from '../words/measure.ts';

/** Ids are 64-bit from Revit 2024, so they travel as text. */
export const ElementId = z.string().regex(/^-?\d{1,19}$/);

/** A `BuiltInCategory` name such as `OST_Walls`, the same in every Revit language. */
export const CategoryId = z.string().regex(/^OST_\w+$/);

/** A parameter's value. A bare number has no unit; `null` is no value. */
export const Value = z.union([z.null(), z.string(), z.boolean(), z.number(), Measure]);
export type Value = z.infer<typeof Value>;

/**
 * Names something to read from an element:
 * - a parameter, by a `BuiltInParameter` name, `guid:<shared GUID>` or `name:<display name>`;
 *   an instance that lacks it answers with its type's;
 * - or one of `@category`, `@family`, `@type`, `@level`, `@room`, `@name`, `@id`.
 * In a request, a bare display name also works where it fits exactly one parameter.
 */
export const FieldKey = z.string().min(1).max(300);

export const FieldKind = z.enum(['text', 'length', 'area', 'volume', 'angle', 'number', 'integer', 'yesno', 'element']);
export type FieldKind = z.infer<typeof FieldKind>;

export const FieldName = z.object({ key: FieldKey, name: z.string() });
export type FieldName = z.infer<typeof FieldName>;

export const DocumentInfo = z.object({
  /** Identifies one opening of one file. Every request names it. */
  token: z.string(),
  title: z.string(),
  /** Grows with each lasting change, undo and redo included. Rehearsals leave it alone. */
  revision: z.int(),
  lengthUnit: LengthUnit,
  isFamily: z.boolean(),
  isReadOnly: z.boolean(),
  isWorkshared: z.boolean(),
  /** The same whenever that model is open, and for a central model and its local copies. */
  model: z.string().optional(),
});
export type DocumentInfo = z.infer<typeof DocumentInfo>;

export const Level = z.object({ id: ElementId, name: z.string(), elevation: z.number() });
export type Level = z.infer<typeof Level>;

export const Room = z.object({ id: ElementId, name: z.string(), number: z.string(), level: ElementId.nullable() });
export type Room = z.infer<typeof Room>;

export const Grid = z.object({ id: ElementId, name: z.string() });
export type Grid = z.infer<typeof Grid>;

export const NamedKind = z.enum([
  'view',
  'sheet',
  'schedule',
  'template',
  'filter',
  'revision',
  'scope-box',
  'print-set',
  'material',
  'workset',
  'phase',
  'link',
]);
export type NamedKind = z.infer<typeof NamedKind>;

/** `names` are all that it may be called by, and the first is its label. A view also has its `ViewType` and level, and a schedule the category that it lists. */
export const NamedThing = z.object({
  kind: NamedKind,
  id: ElementId,
  names: z.array(z.string()).min(1),
  viewKind: z.string().nullish(),
  level: ElementId.nullish(),
  category: CategoryId.nullish(),
});
export type NamedThing = z.infer<typeof NamedThing>;

/** A category that has elements or types in the model. `count` counts elements. */
export const Category = z.object({ id: CategoryId, name: z.string(), count: z.int() });
export type Category = z.infer<typeof Category>;

export const ElementType = z.object({
  id: ElementId,
  name: z.string(),
  family: z.string(),
  category: CategoryId,
  count: z.int(),
});
export type ElementType = z.infer<typeof ElementType>;

/** A parameter as the elements of one category have it. */
export const Field = FieldName.extend({
  category: CategoryId,
  /** Every `BuiltInParameter` name of it: `DOOR_WIDTH` and `FAMILY_WIDTH_PARAM` are one parameter. */
  builtIn: z.array(z.string()),
  kind: FieldKind,
  scope: z.enum(['instance', 'type']),
  isReadOnly: z.boolean(),
  /** Its distinct non-empty texts, or `null` if it has none as a kind or more than 30. */
  values: z.array(z.string()).nullable(),
});
export type Field = z.infer<typeof Field>;

/** Elements of one category that a piece of text identifies. */
export const Identified = z.object({
  text: z.string(),
  by: z.enum(['id', 'mark', 'number']),
  category: CategoryId,
  /** At most 200; `count` is the true number. */
  ids: z.array(ElementId),
  count: z.int(),
});
export type Identified = z.infer<typeof Identified>;

/** How an element looks in plan. */
export const Outline = z.object({
  /** Closed and filled by the even-odd rule. */
  loops: z.array(z.array(PlanPoint)),
  /** Open and stroked: a grid line, a pipe's axis, a door's swing. */
  lines: z.array(z.array(PlanPoint)),
});
export type Outline = z.infer<typeof Outline>;

export const PlanShape = Outline.extend({
  id: ElementId,
  category: CategoryId,
  /** `null` for what shows on every level, such as a grid. */
  level: ElementId.nullable(),
  name: z.string(),
});
export type PlanShape = z.infer<typeof PlanShape>;
