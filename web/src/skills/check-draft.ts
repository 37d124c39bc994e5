// A check as the form holds it, to and from the JSON that the host reads.
import { z } from 'zod';
import type { FieldKind } from '../bridge/model.ts';
import { UNIT_OF } from '../language/typed-value.ts';
import { type LengthUnit, MM_PER } from '../words/measure.ts';
import { inUnit, quantityOf } from '../words/quantity.ts';
import { fold } from '../words/tokens.ts';

export const CHECKS = ['range', 'pattern', 'spacing', 'edge'] as const;
export const VERDICTS = ['warn', 'block'] as const;
export const RELATIONS = ['over', 'from', 'under', 'upTo'] as const;

const Bounds = z.partialRecord(z.enum(RELATIONS), z.union([z.string(), z.number()]));
const Written = z.looseObject({
  format: z.literal(1).optional(),
  check: z.enum(CHECKS),
  category: z.string().regex(/^OST_/),
  parameter: z.string().default(''),
  warn: Bounds.optional(),
  block: Bounds.optional(),
  like: z.string().optional(),
  regex: z.string().optional(),
  example: z.string().default(''),
  verdict: z.enum(VERDICTS).default('warn'),
  required: z.boolean().default(false),
  advice: z.string().default(''),
});

export interface Limit {
  verdict: (typeof VERDICTS)[number];
  relation: (typeof RELATIONS)[number];
  /** As typed. */
  value: string;
}

export interface CheckDraft {
  check: (typeof CHECKS)[number];
  category: string;
  parameter: string;
  limits: Limit[];
  pattern: string;
  isRegex: boolean;
  example: string;
  verdict: Limit['verdict'];
  isRequired: boolean;
  advice: string;
  /** What the form has no field for, such as `where`. It is written back as it was. */
  others: Record<string, unknown>;
}

export const NEW_CHECK: CheckDraft = {
  check: 'range',
  category: '',
  parameter: '',
  limits: [{ verdict: 'warn', relation: 'over', value: '' }],
  pattern: '',
  isRegex: false,
  example: '',
  verdict: 'warn',
  isRequired: false,
  advice: '',
  others: {},
};

/** Nothing for a check that the form cannot show, such as one of several categories. */
export function checkDraftOf(json: unknown): CheckDraft | undefined {
  const { data } = Written.safeParse(json);
  if (!data) return undefined;
  const {
    format: _,
    check,
    category,
    parameter,
    warn,
    block,
    like,
    regex,
    example,
    verdict,
    required,
    advice,
    ...others
  } = data;
  const limits = VERDICTS.flatMap((verdict) =>
    RELATIONS.flatMap((relation) => {
      const value = { warn, block }[verdict]?.[relation];
      return value === undefined ? [] : { verdict, relation, value: String(value) };
    }),
  );
  const pattern = like ?? regex ?? '';
  return {
    check,
    category,
    parameter,
    limits,
    pattern,
    isRegex: regex !== undefined,
    example,
    verdict,
    isRequired: required,
    advice,
    others,
  };
}

/**
 * A typed limit with its unit spelt out, so that the file means the same in every project. It is nothing if the text measures
 * something else. `kind` is unknown for a parameter that the open model lacks.
 */
export function limitOf(
  typed: string,
  kind: FieldKind | undefined,
  lengthUnit: LengthUnit,
): string | number | undefined {
  const quantity = quantityOf(fold(typed));
  if (!quantity) return undefined;
  const unit = kind ? UNIT_OF[kind] : quantity.unit;
  if (!unit) return quantity.unit ? undefined : quantity.value;
  const value = inUnit(quantity, unit, lengthUnit);
  if (value === undefined) return undefined;
  const shown = unit === 'mm' ? (quantity.typedIn ?? lengthUnit) : undefined;
  return `${Number((shown ? value / MM_PER[shown] : value).toFixed(6))} ${shown ?? unit}`;
}

/** The others measure the model themselves. */
export function readsParameter({ check }: CheckDraft): boolean {
  return check === 'range' || check === 'pattern';
}

export type CheckFault = 'category' | 'parameter' | 'pattern' | 'limit' | 'twice';

export function writeCheck(
  draft: CheckDraft,
  kind: FieldKind | undefined,
  lengthUnit: LengthUnit,
): { json: object } | { fault: CheckFault } {
  const { check, category, parameter, pattern, advice, example } = draft;
  if (!category) return { fault: 'category' };
  if (readsParameter(draft) && !parameter) return { fault: 'parameter' };
  const head = { format: 1, check, category, ...(readsParameter(draft) && { parameter }) };
  const tail = {
    ...(readsParameter(draft) && draft.isRequired && { required: true }),
    ...(advice.trim() && { advice: advice.trim() }),
    ...draft.others,
  };
  if (check === 'pattern') {
    const form = { [draft.isRegex ? 'regex' : 'like']: pattern, ...(example && { example }), verdict: draft.verdict };
    return pattern ? { json: { ...head, ...form, ...tail } } : { fault: 'pattern' };
  }

  const bounds: Record<string, Record<string, string | number>> = {};
  for (const { verdict, relation, value } of draft.limits) {
    const limit = limitOf(value, check === 'spacing' ? 'length' : check === 'edge' ? undefined : kind, lengthUnit);
    if (limit === undefined) return { fault: 'limit' };
    if (bounds[verdict]?.[relation] !== undefined) return { fault: 'twice' };
    bounds[verdict] = { ...bounds[verdict], [relation]: limit };
  }
  return draft.limits.length > 0 ? { json: { ...head, ...bounds, ...tail } } : { fault: 'limit' };
}
