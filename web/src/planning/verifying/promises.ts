// What a plan's expectations come to, now that its arguments are settled.
import type { ElementSet, Filter } from '../../bridge/element-set.ts';
import type { Value } from '../../bridge/model.ts';
import type { Change, Json } from '../../bridge/run.ts';
import type { ParameterType, ToolParameter } from '../../bridge/tool.ts';
import { stepOf } from '../../language/step-of.ts';
import { fieldCalled } from '../citing/names.ts';
import type { Job } from '../job.ts';
import type { Expectation } from '../outline.ts';
import { patiently } from '../patiently.ts';
import { needsAStep, type SettledStep } from '../settle-step.ts';

/** As many as the host takes in one filter. Past that, which elements were touched is not checked. */
const MOST_LISTED = 5000;

export const MAKING = ['create', 'copy', 'new-type'];

export interface Promised extends Pick<Expectation, 'does' | 'name' | 'categories'> {
  step: SettledStep;
  at: number;
  /** The least and the most. */
  count: [number, number];
  values: { key: string; name: string; value: Value }[];
}

export const argumentsOf = ({ tool, reading }: SettledStep, ...types: ParameterType[]): Json[] =>
  tool.parameters
    .filter(({ type }) => types.includes(type))
    .flatMap(({ name }) => {
      const value = reading.arguments[name]?.value;
      return value === undefined ? [] : [value];
    });

export function fits({ does, categories }: Pick<Promised, 'does' | 'categories'>, change: Change): boolean {
  const kind = { change: 'modified', move: 'modified', delete: 'deleted' }[does as string] ?? 'added';
  return change.kind === kind && categories.includes(change.category ?? '');
}

function valuesOf(
  { around }: Job,
  { tool, reading }: SettledStep,
  { values, categories }: Expectation,
): Promised['values'] {
  const argument = (name: string | undefined): Json | undefined => reading.arguments[name ?? '']?.value;
  const stated = Object.entries(values ?? {});
  const isSpare = ({ name, type }: ToolParameter): boolean =>
    ['text', 'count'].includes(type) && !stated.some(([, other]) => other === name);
  return stated.flatMap(([parameter, name]) => {
    const own = tool.parameters.find((one) => one.name === name);
    const field = fieldCalled(own?.type === 'value' ? argument(own.of) : parameter, categories, around.vocabulary);
    const given = argument(name ?? undefined);
    const unit = { length: 'mm' as const, angle: 'deg' as const }[own?.type as string];
    const isPlain = unit || ['value', 'text', 'count'].includes(own?.type ?? '');
    // With a count or another text beside it, a text may be only a prefix.
    const isPart = own?.type === 'text' && tool.parameters.some((one) => one !== own && isSpare(one));
    if (!field || given === undefined || !isPlain || isPart) return [];
    return [{ key: field.key, name: field.name, value: (unit ? { value: given, unit } : given) as Value }];
  });
}

async function countOf(
  job: Job,
  step: SettledStep,
  { does, count, categories }: Expectation,
  values: Promised['values'],
): Promise<[number, number]> {
  const { tool, reading } = step;
  const isAnswered = tool.parameters.some(
    ({ name, type }) => ['count', 'points', 'elements'].includes(type) && reading.arguments[name]?.source === 'answer',
  );
  // An element that has the value already does not change.
  const exactly = (number: number): [number, number] => [does === 'change' ? 0 : number, number];
  if (typeof count === 'number') return isAnswered ? [0, Infinity] : exactly(count);
  const type = tool.parameters.find(({ name }) => name === count)?.type;
  const value = reading.arguments[count ?? '']?.value;
  if (type === 'count' && typeof value === 'number') return exactly(value);
  if (type === 'points' && Array.isArray(value)) return exactly(value.length);
  if (type !== 'elements' || !value || needsAStep(value)) return [0, Infinity];

  const among = async (...filters: Filter[]): Promise<number> => {
    const set = value as ElementSet;
    return (await job.around.count(filters.length > 0 ? { filter: { and: filters }, within: set } : set))?.count ?? 0;
  };
  const own = does === 'create' ? [] : [{ or: categories.map((category) => ({ category })) }];
  const all = await among(...own);
  if (does !== 'change' || values.length === 0) return exactly(all);
  const tests = values.map(
    ({ key, value: wanted }): Filter => ({
      field: key,
      ...(wanted === null ? { is: 'empty' } : { is: '=', value: wanted }),
    }),
  );
  const isOfType = values.some(({ key }) => fieldCalled(key, categories, job.around.vocabulary)?.scope === 'type');
  return isOfType ? [0, Infinity] : [all - (await among(...own, ...tests).catch(() => all)), all];
}

export async function promisesOf(job: Job, steps: SettledStep[]): Promise<Promised[]> {
  const promised = steps.flatMap((step, at) =>
    step.expectations.map(async (expectation): Promise<Promised> => {
      const values = valuesOf(job, step, expectation);
      return { ...expectation, step, at, values, count: await countOf(job, step, expectation, values) };
    }),
  );
  return Promise.all(promised);
}

/** Which of these elements are not among those that the step was given. Unknown, and so none, if a step makes those. */
export async function outside(job: Job, step: SettledStep, ids: string[]): Promise<number> {
  const sets = argumentsOf(step, 'elements', 'host') as ElementSet[];
  const distinct = [...new Set(ids)].slice(0, MOST_LISTED);
  if (sets.length === 0 || distinct.length === 0 || needsAStep(sets)) return 0;
  const counts = await Promise.all(sets.map((within) => job.around.count({ filter: { ids: distinct }, within })));
  return Math.max(
    0,
    counts.reduce((left, present) => left - (present?.count ?? 0), distinct.length),
  );
}

/** The names of the types of the elements that the step was given. */
export async function typesGiven(job: Job, step: SettledStep): Promise<string[] | undefined> {
  const sets = argumentsOf(step, 'elements', 'host');
  const tool = job.around.tools.find(({ name }) => name === 'summarize_elements');
  if (!tool || sets.length === 0 || needsAStep(sets)) return undefined;
  const steps = sets.map((value) =>
    stepOf({
      tool,
      arguments: { elements: { value, source: 'model' }, groupBy: { value: ['@type'], source: 'model' } },
    }),
  );
  const { results } = await patiently(job, (key) =>
    job.host.call('run.read', { document: job.document, key, steps, isAside: true }),
  );
  if (results.some(({ rows, total }) => rows.length < total)) return undefined;
  return results.flatMap(({ rows }) => rows.map(({ cells }) => String(cells[0])));
}
