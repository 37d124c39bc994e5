// A building as Studio hands it to the stand-in. It is never stored. Lengths are in mm, Z up.
import { z } from 'zod';
import { CategoryId, Outline } from '../bridge/model.ts';
import { LengthUnit, Vector } from '../words/measure.ts';

/** The built-in parameters that a building may give values for. The stand-in knows their names and kinds. */
export const BuiltIn = z.enum([
  // Any element
  'ALL_MODEL_MARK',
  'ALL_MODEL_INSTANCE_COMMENTS',
  'IFC_GUID',
  // Any type
  'ALL_MODEL_TYPE_MARK',
  'ALL_MODEL_TYPE_COMMENTS',
  'ALL_MODEL_DESCRIPTION',
  'ALL_MODEL_MANUFACTURER',
  'ALL_MODEL_MODEL',
  // Types of walls, floors, doors and windows. Function is a `WallFunction`: 0 interior, 1 exterior, 2 foundation.
  'FIRE_RATING',
  'FUNCTION_PARAM',
  // Walls, floors, roofs and ceilings; volume for columns and beams too, length for pipes and ducts too
  'CURVE_ELEM_LENGTH',
  'HOST_AREA_COMPUTED',
  'HOST_VOLUME_COMPUTED',
  'HOST_PERIMETER_COMPUTED',
  // Walls; the width is the type's
  'WALL_USER_HEIGHT_PARAM',
  'WALL_BASE_OFFSET',
  'WALL_STRUCTURAL_SIGNIFICANT',
  'WALL_ATTR_WIDTH_PARAM',
  // Floors; the default thickness is the type's
  'FLOOR_ATTR_DEFAULT_THICKNESS_PARAM',
  'FLOOR_HEIGHTABOVELEVEL_PARAM',
  'FLOOR_PARAM_IS_STRUCTURAL',
  // Doors and windows. Width and height are the type's, or the instance's where instances of a type differ.
  'INSTANCE_SILL_HEIGHT_PARAM',
  'FAMILY_WIDTH_PARAM',
  'FAMILY_HEIGHT_PARAM',
  // Rooms
  'ROOM_NAME',
  'ROOM_NUMBER',
  'ROOM_AREA',
  'ROOM_PERIMETER',
  'ROOM_VOLUME',
  'ROOM_HEIGHT',
  'ROOM_DEPARTMENT',
  'ROOM_OCCUPANCY',
  'ROOM_FINISH_FLOOR',
  'ROOM_FINISH_WALL',
  'ROOM_FINISH_CEILING',
  // Columns and beams
  'INSTANCE_LENGTH_PARAM',
  'FAMILY_BASE_LEVEL_OFFSET_PARAM',
  'FAMILY_TOP_LEVEL_OFFSET_PARAM',
  // Pipes and ducts
  'RBS_PIPE_DIAMETER_PARAM',
  'RBS_CURVE_WIDTH_PARAM',
  'RBS_CURVE_HEIGHT_PARAM',
  'RBS_CURVE_DIAMETER_PARAM',
  'RBS_SYSTEM_CLASSIFICATION_PARAM',
  'RBS_SYSTEM_NAME_PARAM',
]);
export type BuiltIn = z.infer<typeof BuiltIn>;

/** Numbers are in mm, m², m³ or degrees. */
const Stored = z.union([z.string(), z.number(), z.boolean()]);

/** Any other parameter, which the stand-in treats as a project parameter. */
export const OtherParameter = z.strictObject({
  name: z.string().min(1),
  kind: z.enum(['text', 'length', 'area', 'volume', 'angle', 'airflow', 'number', 'integer', 'yesno']),
  value: Stored.nullable(),
});
export type OtherParameter = z.infer<typeof OtherParameter>;

/** Unique across the building. It becomes the element's id. */
const id = z.int().positive();

/** What is left out has no value: nothing is made up for it. */
const parameters = { builtIn: z.partialRecord(BuiltIn, Stored), others: z.array(OtherParameter) };

export const BuildingLevel = z.strictObject({ id, name: z.string().min(1), elevation: z.number(), ...parameters });
export type BuildingLevel = z.infer<typeof BuildingLevel>;

export const BuildingGrid = z.strictObject({ id, name: z.string().min(1), start: Vector, end: Vector });
export type BuildingGrid = z.infer<typeof BuildingGrid>;

export const BuildingType = z.strictObject({
  id,
  category: CategoryId,
  family: z.string(),
  name: z.string().min(1),
  /** For a loadable family: the plan of one instance at the origin, unrotated. New instances take it. */
  outline: Outline.optional(),
  ...parameters,
});
export type BuildingType = z.infer<typeof BuildingType>;

export const BuildingElement = z.strictObject({
  id,
  category: CategoryId,
  type: id.optional(),
  level: id.optional(),
  topLevel: id.optional(),
  host: id.optional(),
  room: id.optional(),
  /** A wall, beam, pipe or duct has a line. Rotation is in degrees, anticlockwise. */
  location: z
    .union([z.strictObject({ point: Vector, rotation: z.number() }), z.strictObject({ start: Vector, end: Vector })])
    .optional(),
  box: z.strictObject({ min: Vector, max: Vector }).optional(),
  /** Where it stands, in the model's coordinates. Without it the stand-in draws from location and type. */
  outline: Outline.optional(),
  ...parameters,
});
export type BuildingElement = z.infer<typeof BuildingElement>;

export const Building = z.strictObject({
  title: z.string().min(1),
  lengthUnit: LengthUnit,
  levels: z.array(BuildingLevel),
  grids: z.array(BuildingGrid),
  types: z.array(BuildingType),
  elements: z.array(BuildingElement),
  /** Views, materials and the like, by the key of the stand-in's feature that reads each. */
  features: z.record(z.string(), z.unknown()).optional(),

  // What a real office brings to a document, for trying how Lintel and a tool meet it.
  isFamily: z.boolean().optional(),
  isReadOnly: z.boolean().optional(),
  isReadOnlyFile: z.boolean().optional(),
  /** Makes it workshared, and says by id who has borrowed what. The user is `You`. */
  owners: z.record(z.string(), z.string()).optional(),
  /** The language of the Revit that has it open: English, German or Simplified Chinese. */
  language: z.enum(['en', 'de', 'zh']).optional(),
  /** Further names of Revit's own categories, parameters and options, by their English ones. */
  translations: z.record(z.string(), z.string()).optional(),
  /** Damaged elements and types, whose names and values throw when they are read. */
  unreadable: z.array(id).optional(),
});
export type Building = z.infer<typeof Building>;
