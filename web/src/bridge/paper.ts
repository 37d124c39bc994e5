// Studio only: the project browser, and what a view shows. Lengths are mm, on paper for a sheet and else in the model.
import { z } from 'zod';
import { PlanPoint } from '../words/measure.ts';
import { CategoryId, ElementId } from './model.ts';
import { document, nothing } from './params.ts';

const Box = z.object({ west: z.number(), south: z.number(), east: z.number(), north: z.number() });
const Colour = z.templateLiteral(['#', z.string().regex(/^[0-9a-f]{6}$/)]);

/** `kind` is the name of its ViewType. Only a plan has a level. */
const ListedView = z.object({ id: ElementId, kind: z.string(), name: z.string(), level: ElementId.nullish() });
export type ListedView = z.infer<typeof ListedView>;

const Mark = z.object({
  id: ElementId,
  kind: z.enum(['tag', 'note', 'dimension', 'cloud']),
  category: CategoryId,
  /** What a tag is of. */
  element: ElementId.nullish(),
  /** The height of its letters. */
  size: z.number(),
  lines: z.array(z.array(PlanPoint)),
  /** A note hangs from its point, and other words are centred on theirs. */
  words: z.array(z.object({ rows: z.array(z.string()), at: PlanPoint })),
});
export type Mark = z.infer<typeof Mark>;

const DrawingPicture = z.object({
  is: z.literal('drawing'),
  name: z.string(),
  level: ElementId.nullish(),
  scale: z.number(),
  crop: Box.nullish(),
  hidden: z.array(ElementId),
  overrides: z.array(z.object({ id: ElementId, line: Colour.nullish(), fill: Colour.nullish(), isFaint: z.boolean() })),
  /** Whether each grid has a bubble at its start, and at its end. */
  bubbles: z.record(ElementId, z.array(z.boolean())),
  marks: z.array(Mark),
});
export type DrawingPicture = z.infer<typeof DrawingPicture>;

const SchedulePicture = z.object({
  is: z.literal('schedule'),
  name: z.string(),
  columns: z.array(z.object({ width: z.number(), isNumeric: z.boolean() })),
  /** The first 2,000 of `total`. */
  rows: z.array(
    z.object({
      kind: z.enum(['Headings', 'Blank', 'Group', 'Data', 'Total']),
      cells: z.array(z.string()),
      elements: z.array(ElementId),
    }),
  ),
  total: z.int(),
});
export type SchedulePicture = z.infer<typeof SchedulePicture>;

const Viewport = z.object({
  id: ElementId,
  number: z.string(),
  title: z.string(),
  box: Box,
  /** The model's point at the middle of the box. */
  centre: PlanPoint,
  drawing: DrawingPicture,
});
export type Viewport = z.infer<typeof Viewport>;

const SheetPicture = z.object({
  is: z.literal('sheet'),
  number: z.string(),
  name: z.string(),
  drawnBy: z.string(),
  checkedBy: z.string(),
  date: z.string(),
  revision: z.string(),
  titleBlocks: z.array(Box),
  viewports: z.array(Viewport),
  /** Each hangs from its top left corner. */
  schedules: z.array(z.object({ id: ElementId, at: PlanPoint, table: SchedulePicture })),
  marks: z.array(Mark),
});
export type SheetPicture = z.infer<typeof SheetPicture>;

const Picture = z.discriminatedUnion('is', [DrawingPicture, SchedulePicture, SheetPicture]);
export type Picture = z.infer<typeof Picture>;

export const paperMethods = {
  /** Revit has this one too, and gives a `png` in base64 where Studio gives what is to be `drawn`. */
  'view.picture': {
    params: z.object({ document, view: z.string().optional(), pixels: z.int() }),
    result: z.object({ name: z.string(), png: z.string().nullish(), drawn: Picture.nullish() }),
  },
  'studio.views': { params: nothing, result: z.object({ active: ElementId.nullish(), views: z.array(ListedView) }) },
  'studio.view': { params: z.object({ view: ElementId }), result: Picture },
  /** `null` leaves no view active, as for a level that has no plan. */
  'studio.activate': { params: z.object({ view: ElementId.nullable() }), result: nothing },
} as const;
