// steps.yaml, as its author writes it. Format 1 is a plain chain of calls; format 2 is in sequence/.
import { z } from 'zod';
import { Json } from '../bridge/run.ts';
import { ParameterName } from '../bridge/tool.ts';
import { isMap } from './json.ts';
import { readYaml } from './read-yaml.ts';
import { type CompiledSteps, compileSequence, type Declared } from './sequence/script.ts';
import { WrittenSequence } from './sequence/written.ts';
import { scriptOfSteps } from './steps-script.ts';
import { CalledName } from './written-tool.ts';

const MOST_STEPS = 50;

/** With its rows, a tool must still fit in one message to the host. */
const LONGEST_FILE = 300_000;

const DEEPEST_VALUE = 24;

const Name = z.string().refine((name) => ParameterName.safeParse(name).success, 'Use up to 40 letters and digits.');

const LATER_KEYS = ['title', 'when', 'let', 'check', 'for', 'repeat', 'in', 'steps'];
const Later = z.never('This needs format: 2 at the top of the file.').optional();

export const WrittenStep = z.strictObject({
  ...(Object.fromEntries(LATER_KEYS.map((key) => [key, Later])) as object),
  /** What later steps call its result. */
  name: Name.optional(),
  tool: CalledName,
  /** As in tests.yaml. `{ parameter: name }` and `{ step: name }` may stand for a value at any depth. */
  arguments: z.preprocess((value) => value ?? {}, z.record(z.string(), Json)).default({}),
});
export type WrittenStep = z.output<typeof WrittenStep>;

type Owner = { parameters: Declared };

type Fault = [key: PropertyKey[], cause: string];

function* faultsIn(value: Json, key: PropertyKey[], known: Record<'parameter' | 'step', string[]>): Generator<Fault> {
  if (typeof value !== 'object' || value === null) return;
  if (key.length > DEEPEST_VALUE) return yield [key.slice(0, 4), 'It is nested too deeply.'];
  for (const [name, inner] of Object.entries(value)) {
    const at = [...key, Array.isArray(value) ? Number(name) : name];
    // An argument may be called anything, `step` too.
    const isValue = key.length > 3;
    if (isValue && (name === 'parameter' || name === 'step')) {
      const what = name === 'step' ? 'an earlier step' : 'a parameter in tool.yaml';
      if (!known[name].includes(inner as string)) yield [at, `It must be the name of ${what}.`];
      else if (Object.keys(value).length > 1) yield [at, 'It must be the only key between its braces.'];
    } else if (isValue && ['id', 'ids', 'result'].includes(name)) {
      yield [at, 'Ids and results mean nothing in another model. Use a name, a filter or an earlier step.'];
    } else if (isMap(value) && !ParameterName.safeParse(name).success) yield [at, 'There is no such key.'];
    else yield* faultsIn(inner, at, known);
  }
}

function* contradictions(steps: WrittenStep[], tool: Owner): Generator<Fault> {
  const known = { parameter: Object.keys(tool.parameters), step: [] as string[] };
  for (const [at, step] of steps.entries()) {
    yield* faultsIn(step.arguments, ['steps', at, 'arguments'], known);
    if (step.name === undefined) continue;
    if (known.step.includes(step.name)) yield [['steps', at, 'name'], 'An earlier step has this name.'];
    known.step.push(step.name);
  }
}

/** Reads either format, and gives what tool.json keeps of it. @throws ToolFolderError */
export function compileSteps(file: string, text: string, tool: Owner): CompiledSteps {
  const steps = z
    .array(WrittenStep, 'It must be a list of steps.')
    .min(1, 'It needs a step.')
    .max(MOST_STEPS, `It has more than ${MOST_STEPS} steps.`);
  const formats = z.discriminatedUnion(
    'format',
    [z.strictObject({ format: z.literal(1), steps }), WrittenSequence],
    'It must be 1 or 2, without quotes: the formats that this version of Lintel reads.',
  );
  const schema = formats.transform((written, context) => {
    const [compiled, faults] =
      written.format === 2 ? compileSequence(written, tool.parameters) : compileChain(written.steps, tool);
    for (const { key, cause } of faults) context.addIssue({ code: 'custom', path: [...key], message: cause });
    return compiled;
  });
  return readYaml(file, text, schema, LONGEST_FILE);
}

function compileChain(steps: WrittenStep[], tool: Owner): ReturnType<typeof compileSequence> {
  const faults = [...contradictions(steps, tool)].map(([key, cause]) => ({ key, cause }));
  return [{ script: faults.length > 0 ? '' : scriptOfSteps(steps), steps }, faults];
}
