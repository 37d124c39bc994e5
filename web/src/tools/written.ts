// The small things that tool.yaml and tests.yaml are written with.
import { z } from 'zod';
import type { Localized } from '../words/localized.ts';
import { type Measure, MM_PER } from '../words/measure.ts';

const UNITS = new Map<string, Measure>([
  ...Object.entries(MM_PER).map(([name, value]): [string, Measure] => [name, { value, unit: 'mm' }]),
  ['m2', { value: 1, unit: 'm2' }],
  ['m3', { value: 1, unit: 'm3' }],
  ['deg', { value: 1, unit: 'deg' }],
  ['°', { value: 1, unit: 'deg' }],
]);

/** Reads `2.4 m` or `90 deg` into the wire's units. */
export function readMeasure(written: unknown): Measure | undefined {
  if (typeof written !== 'string') return undefined;
  const [, number, name] = /^([+-]?\d{1,12}(?:\.\d+)?) *([^\d .]\S*)$/.exec(written.normalize('NFKC').trim()) ?? [];
  const one = UNITS.get(name ?? '');
  // Twelve digits drop the noise of 1.1 * 1000 and keep all that was written.
  return one && { value: Number((Number(number) * one.value).toPrecision(12)), unit: one.unit };
}

/** One item or a list of them. A key with nothing after it is an empty list. */
export function oneOrMany<Item extends z.ZodType>(item: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((value) => (Array.isArray(value) ? value : value == null ? [] : [value]), z.array(item));
}

export const Format = z.literal(1, 'It must be 1, without quotes: the format that this version of Lintel reads.');

export const Text = z
  .string({ error: (issue) => (issue.input == null ? undefined : 'It must be text. Put it in quotes.') })
  .trim()
  .min(1, 'It needs a value.');

const LanguageCode = z
  .string()
  .regex(/^[a-z]{2}(-[A-Za-z]{2,4})?$/, 'It is not a language such as en or zh. Quote text that has a comma.');

/** Plain text is English. Languages are sorted, so that their order does not change the tool's hash. */
export const Wording: z.ZodType<Localized> = z
  .preprocess((value) => (typeof value === 'string' ? { en: value } : value), z.record(LanguageCode, Text))
  .refine((texts) => 'en' in texts, 'It needs English text, under en.')
  .transform((texts) => Object.fromEntries(Object.entries(texts).sort(([a], [b]) => (a < b ? -1 : 1))) as Localized);
