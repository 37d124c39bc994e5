// steps.yaml, as its author writes it. A step has one key that says what it does; format 1 knows only `tool`.
import { z } from 'zod';
import { Json } from '../bridge/run.ts';
import { ParameterName } from '../bridge/tool.ts';
import { isMap } from './json.ts';
import { readYaml } from './read-yaml.ts';
import { Format } from './written.ts';
import { CalledName, type WrittenTool } from './written-tool.ts';

const MOST_STEPS = 50;

const DEEPEST_VALUE = 24;

const Name = z.string().refine((name) => ParameterName.safeParse(name).success, 'Use up to 40 letters and digits.');

export const WrittenStep = z.strictObject({
  /** What later steps call its result. */
  name: Name.optional(),
  tool: CalledName,
  /** As in tests.yaml. `{ parameter: name }` and `{ step: name }` may stand for a value at any depth. */
  arguments: z.preprocess((value) => value ?? {}, z.record(z.string(), Json)).default({}),
});
export type WrittenStep = z.output<typeof WrittenStep>;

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

function* contradictions(steps: WrittenStep[], tool: WrittenTool): Generator<Fault> {
  const known = { parameter: Object.keys(tool.parameters), step: [] as string[] };
  for (const [at, step] of steps.entries()) {
    yield* faultsIn(step.arguments, ['steps', at, 'arguments'], known);
    if (step.name === undefined) continue;
    if (known.step.includes(step.name)) yield [['steps', at, 'name'], 'An earlier step has this name.'];
    known.step.push(step.name);
  }
}

/** @throws ToolFolderError */
export function readSteps(file: string, text: string, tool: WrittenTool): WrittenStep[] {
  const steps = z
    .array(WrittenStep, 'It must be a list of steps.')
    .min(1, 'It needs a step.')
    .max(MOST_STEPS, `It has more than ${MOST_STEPS} steps.`);
  const schema = z.strictObject({ format: Format, steps }).superRefine((written, context) => {
    for (const [path, message] of contradictions(written.steps, tool))
      context.addIssue({ code: 'custom', path, message });
  });
  return readYaml(file, text, schema).steps;
}
