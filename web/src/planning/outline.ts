// From an LLM's plan to steps in an order that can run, each with its tool.
import { Tool } from '../bridge/tool.ts';
import type { Vocabulary } from '../language/reading.ts';
import { CATEGORIES } from '../words/glossary/categories.ts';
import { categoriesCalled } from './citing/names.ts';
import type { Cited, Expected, NewTool, PlannedStep } from './plan-format.ts';

/** What is wrong with a plan, in words for the planner. */
export class PlanFault extends Error {}

export interface Expectation extends Omit<Expected, 'category' | 'values'> {
  values: Record<string, string | null>;
  name: string;
  categories: string[];
}

export interface OutlinedStep {
  id: string;
  /** A new one has no script yet. */
  tool: Tool;
  /** Only of a new tool. */
  brief?: NewTool;
  /** The places of the steps that it needs. */
  after: number[];
  arguments: Record<string, Cited>;
  expectations: Expectation[];
}

const DATUMS = ['OST_Levels', 'OST_Grids', 'OST_Rooms'];
const HOSTED = ['OST_Doors', 'OST_Windows'];
const UNWRITTEN = '0'.repeat(64);

const TITLES = {
  type: { en: 'Type', zh: '类型' },
  host: { en: 'Host', zh: '主体' },
  level: { en: 'Level', zh: '标高' },
};

export function isPhysical(category: string | null, { types }: Vocabulary): boolean {
  if (category === null || DATUMS.includes(category)) return false;
  return CATEGORIES.some(([id]) => `OST_${id}` === category) || types.some((type) => type.category === category);
}

/** The steps whose results it takes. */
export function sourcesOf(given: Record<string, Cited>, ids: string[]): string[] {
  const named = Object.values(given).map(({ value }) => (value as { from?: unknown } | null)?.from);
  return ids.filter((id) => named.includes(id));
}

/** As the LLM listed them, except that none comes before one that it needs. */
function inOrder(steps: PlannedStep[]): [PlannedStep, string[]][] {
  const ids = steps.map(({ id }) => id);
  if (new Set(ids).size < ids.length) throw new PlanFault('Two steps have the same id.');
  const waiting = steps.map((step): [PlannedStep, string[]] => [
    step,
    [...(step.after ?? []), ...sourcesOf(step.arguments, ids)],
  ]);
  const ordered: typeof waiting = [];
  while (waiting.length > 0) {
    const at = waiting.findIndex(([, needs]) => needs.every((id) => ordered.some(([step]) => step.id === id)));
    if (at < 0)
      throw new PlanFault(`Step "${waiting[0]?.[0].id}" waits for a step that does not exist, or that waits for it.`);
    ordered.push(...waiting.splice(at, 1));
  }
  return ordered;
}

function categoriesFor(name: string, vocabulary: Vocabulary): string[] {
  const ids = categoriesCalled(name, vocabulary);
  if (ids.length > 0) return ids;
  throw new PlanFault(`There is no category "${name}". Use a listed name, or a BuiltInCategory such as OST_Sheets.`);
}

/** Whatever the LLM declared, a physical element gets its type, and its host or level, from the user. */
function withWhatIsOwed(declared: Tool['parameters'], made: string[]): Tool['parameters'] {
  const parameters = [...declared];
  const owe = (type: keyof typeof TITLES, categories?: string[]): void => {
    const fits = (own?: string[]): boolean => !own || !categories || own.some((id) => categories.includes(id));
    if (parameters.some((one) => one.type === type && fits(one.categories))) return;
    const name = parameters.some((one) => one.name === type) ? `${type}${parameters.length}` : type;
    parameters.push({ name, type, title: TITLES[type], ...(categories && { categories }) });
  };
  owe('type', made);
  const isHosted = made.some((id) => HOSTED.includes(id));
  // Elements that it is given may be the hosts, or say which level.
  if (!parameters.some(({ type }) => type === 'elements' || type === 'host'))
    owe(isHosted ? 'host' : 'level', isHosted ? ['OST_Walls'] : undefined);
  return parameters;
}

function newTool(brief: NewTool, expectations: Expectation[], vocabulary: Vocabulary): Tool {
  const made = expectations
    .filter(({ does, categories }) => does === 'create' && categories.some((id) => isPhysical(id, vocabulary)))
    .map(({ categories }) => categories);
  const declared = brief.parameters.map(({ name, type, title, category, of }, at): Tool['parameters'][number] => {
    const takesCategory = ['elements', 'host', 'type'].includes(type);
    const categories = category && takesCategory ? categoriesFor(category, vocabulary) : undefined;
    const owner = { value: 'field', field: 'elements', type: 'elements' }[type as string];
    const earlier = brief.parameters.slice(0, at).filter((one) => one.type === owner);
    const ofName = (earlier.find((one) => one.name === of) ?? (type === 'type' ? undefined : earlier.at(-1)))?.name;
    if (type === 'value' && !ofName)
      throw new PlanFault(`The value "${name}" needs a parameter of type field before it.`);
    const own = categories ?? (type === 'type' && !ofName && made.length === 1 ? made[0] : undefined);
    return { name, type, title: { en: title }, ...(own && { categories: own }), ...(ofName && !own && { of: ofName }) };
  });
  const names = [...declared.map(({ name }) => name), 'document', 'context'];
  if (new Set(names).size < names.length)
    throw new PlanFault('Each parameter needs its own name, other than document and context.');
  if (
    expectations.some(({ does }) => does === 'copy') &&
    !declared.some(({ type }) => type === 'elements' || type === 'host')
  )
    throw new PlanFault('A copy needs a parameter of type elements for its originals.');
  const slug = brief.title
    .toLowerCase()
    .match(/[a-z][a-z\d]*/g)
    ?.join('_')
    .slice(0, 60);
  return Tool.parse({
    format: 1,
    name: slug ?? 'new_tool',
    set: 'written',
    title: { en: brief.title },
    description: { en: brief.does },
    effect: brief.effect,
    transaction: 'host',
    examples: [],
    actions: [],
    creates: [],
    parameters: made.reduce(withWhatIsOwed, declared),
    oneOf: [],
    script: '',
    hash: UNWRITTEN,
    origin: 'draft',
  });
}

/** What a new tool's steps may call. A step reaches no tool that can be edited. */
export function callableBy({ effect }: Pick<Tool, 'effect'>, tools: Tool[]): Tool[] {
  return tools.filter((tool) => tool.origin === 'built-in' && [effect, 'read'].includes(tool.effect));
}

export const isComposed = (brief?: NewTool): boolean => !!brief?.uses?.length;

function toolOf(step: PlannedStep, expectations: Expectation[], tools: Tool[], vocabulary: Vocabulary): Tool {
  if (step.new) {
    const callable = callableBy(step.new, tools);
    const stray = step.new.uses?.find((name) => !callable.some((tool) => tool.name === name));
    if (stray !== undefined) throw new PlanFault(`There is no tool "${stray}" that these steps may call.`);
    return newTool(step.new, expectations, vocabulary);
  }
  const tool = tools.find(({ name, effect }) => name === step.tool && effect !== 'file');
  if (!tool)
    throw new PlanFault(`There is no tool "${step.tool ?? ''}". Use a listed one, or describe one under "new".`);
  return tool;
}

/** A planner often writes the value itself where its argument's name belongs. */
function valuesOf(values: Expected['values'], { arguments: given, new: brief }: PlannedStep): Expectation['values'] {
  const names = [...Object.keys(given), ...(brief?.parameters.map(({ name }) => name) ?? [])];
  const argumentFor = (stated: unknown): string | null =>
    names.find((name) => name === stated) ??
    names.find((name) => stated !== null && given[name]?.value === stated) ??
    null;
  return Object.fromEntries(
    Object.entries(values ?? {}).map(([parameter, stated]) => [parameter, argumentFor(stated)]),
  );
}

export function outline(planned: PlannedStep[], tools: Tool[], vocabulary: Vocabulary): OutlinedStep[] {
  if (planned.length === 0) throw new PlanFault('The plan has no steps.');
  const ordered = inOrder(planned);
  const hasNewCode = planned.some((step) => step.new);
  return ordered.map(([step, needs]) => {
    const expectations = (step.expect ?? []).map(({ category, values, ...rest }) => ({
      ...rest,
      name: category,
      values: valuesOf(values, step),
      categories: categoriesFor(category, vocabulary),
    }));
    const tool = toolOf(step, expectations, tools, vocabulary);
    const names = tool.parameters.map(({ name }) => name);
    const stray = Object.keys(step.arguments).find((name) => !names.includes(name));
    if (stray) throw new PlanFault(`Step "${step.id}" has no parameter "${stray}". It has: ${names.join(', ')}.`);
    if (tool.effect === 'write' && hasNewCode && expectations.length === 0)
      throw new PlanFault(`Step "${step.id}" changes the model, so it needs "expect".`);
    return {
      id: step.id,
      tool,
      ...(step.new && { brief: step.new }),
      after: [...new Set(needs)].map((id) => ordered.findIndex(([one]) => one.id === id)),
      arguments: step.arguments,
      expectations: tool.effect === 'write' ? expectations : [],
    };
  });
}
