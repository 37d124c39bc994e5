// steps.yaml in format 2, as its author writes it. What its formulas mean is checked as they are compiled.
import { z } from 'zod';
import { Json } from '../../bridge/run.ts';
import { ParameterName } from '../../bridge/tool.ts';
import type { Localized } from '../../words/localized.ts';
import { Wording } from '../written.ts';
import { CalledName } from '../written-tool.ts';

const OPERATORS = ['and', 'or', 'not', 'true', 'false'];

const Name = z
  .string()
  .refine(
    (name) => ParameterName.safeParse(name).success,
    'Use up to 40 letters and digits, and start with a small one.',
  )
  .refine((name) => !OPERATORS.includes(name), 'Formulas need this word. Choose another name.');

/** YAML reads `3`, `true` and `[a, b]` for itself, and they are formulas all the same. */
export type Formula = string | number | boolean | Formula[];
const isFormula = (value: unknown): boolean =>
  Array.isArray(value) ? value.every(isFormula) : ['string', 'number', 'boolean'].includes(typeof value);
const Formula = z.custom<Formula>(isFormula, 'It must be a formula. Put one that has a colon or a brace in quotes.');

/** One of `tool`, `let`, `check`, `repeat` and `in` says what it does. With none, it is `steps` under a condition. */
export interface SequenceStep {
  name?: string;
  title?: Localized;
  when?: Formula;
  tool?: string;
  arguments?: Record<string, Json>;
  let?: Record<string, Formula>;
  check?: Formula;
  message?: Localized;
  next?: Localized;
  for?: string;
  repeat?: Formula;
  in?: Formula;
  index?: string;
  key?: Formula;
  steps?: SequenceStep[];
  otherwise?: SequenceStep[];
}

type Key = keyof SequenceStep;

const ROUNDS: Key[] = ['name', 'when', 'for', 'index', 'key'];

/** By the key that says what a step does. */
const SORTS: [key: Key, needs: Key[], may: Key[]][] = [
  ['tool', [], ['name', 'when', 'arguments']],
  ['let', [], []],
  ['check', ['message'], ['when', 'next']],
  ['repeat', ['steps'], ROUNDS],
  ['in', ['for', 'steps'], ROUNDS],
  ['steps', [], ['when', 'otherwise']],
];

function* contradictions(step: SequenceStep): Generator<[key: Key[], cause: string]> {
  const found = SORTS.find(([key]) => key in step);
  if (!found) return yield [[], 'It needs one of tool, let, check, repeat, in and steps.'];
  const [sort, needs, may] = found;
  for (const key of needs) if (!(key in step)) yield [[sort], `It needs "${key}" beside it.`];
  for (const key of Object.keys(step) as Key[]) {
    if (![sort, 'title', ...needs, ...may].includes(key)) yield [[key], `It does not go with "${sort}" in one step.`];
  }
  if (step.otherwise && step.when === undefined) yield [['otherwise'], 'It needs "when" beside it.'];
}

const Steps: z.ZodType<SequenceStep[]> = z.lazy(() => z.array(Step, 'It must be a list of steps.'));

const Step = z
  .strictObject({
    name: Name,
    title: Wording,
    when: Formula,
    tool: CalledName,
    arguments: z.preprocess((value) => value ?? {}, z.record(z.string(), Json)),
    let: z.record(Name, Formula),
    check: Formula,
    message: Wording,
    next: Wording,
    for: Name,
    repeat: Formula,
    in: Formula,
    index: Name,
    key: Formula,
    steps: Steps,
    otherwise: Steps,
  })
  .partial()
  .superRefine((step, context) => {
    for (const [path, message] of contradictions(step)) context.addIssue({ code: 'custom', path, message });
  });

const COLUMNS = [
  'length',
  'angle',
  'number',
  'count',
  'text',
  'yesno',
  'point',
  'points',
  'offset',
  'level',
  'type',
  'elements',
] as const;
export type Column = (typeof COLUMNS)[number];

const WrittenList = z.strictObject({
  columns: z.record(Name, z.enum(COLUMNS, `It must be one of ${COLUMNS.join(', ')}.`)),
  rows: z.preprocess(
    (rows) => rows ?? [],
    z.array(z.array(z.custom<Json>(), 'A row is a list of cells, as in [A, 3000].')),
  ),
});
export type WrittenList = z.output<typeof WrittenList>;

export const WrittenSequence = z.strictObject({
  format: z.literal(2),
  steps: Steps.refine((steps) => steps.length > 0, 'It needs a step.'),
  result: Formula.optional(),
  lists: z.record(Name, WrittenList).optional(),
});
export type WrittenSequence = z.output<typeof WrittenSequence>;
