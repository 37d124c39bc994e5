// What a stored conversation and the journal both keep of the language layer's work.
import { z } from 'zod';
import { Category, ElementType, Field, Grid, Level, NamedThing, Room } from '../bridge/model.ts';
import { LengthUnit } from '../words/measure.ts';

/** One of the language layer's own words, which only choose a wording. */
export const word = <Word extends string>(): z.ZodType<Word> => z.custom<Word>((value) => typeof value === 'string');

/** A model's names. */
export const KeptNames = z.object({
  lengthUnit: LengthUnit,
  levels: z.array(Level),
  grids: z.array(Grid),
  rooms: z.array(Room),
  categories: z.array(Category),
  types: z.array(ElementType),
  fields: z.array(Field),
  named: z.array(NamedThing).optional(),
});
