import { z } from 'zod';

/** The units on the wire. The screen shows the project's own. */
export const Unit = z.enum(['mm', 'm2', 'm3', 'deg']);
export type Unit = z.infer<typeof Unit>;

export const Measure = z.strictObject({ value: z.number(), unit: Unit });
export type Measure = z.infer<typeof Measure>;

/** The unit in which a project shows lengths, and which a bare number takes. */
export const LengthUnit = z.enum(['mm', 'cm', 'dm', 'm', 'ft', 'in']);
export type LengthUnit = z.infer<typeof LengthUnit>;

export const MM_PER: Record<LengthUnit, number> = { mm: 1, cm: 10, dm: 100, m: 1000, ft: 304.8, in: 25.4 };

export const PlanPoint = z.tuple([z.number(), z.number()]);
export type PlanPoint = z.infer<typeof PlanPoint>;

export const Vector = z.tuple([z.number(), z.number(), z.number()]);
export type Vector = z.infer<typeof Vector>;
