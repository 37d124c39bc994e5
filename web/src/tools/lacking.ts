// The levels and types that a sequence names and the open model lacks.
import type { Json } from '../bridge/run.ts';
import type { ToolFile, ToolParameter } from '../bridge/tool.ts';
import { type CalledStep, calledSteps } from './called-steps.ts';
import { isMap } from './json.ts';
import { idsNamed, type ModelNames } from './portable.ts';

type Kind = 'level' | 'type';
type Values = Record<string, Json>;

export interface Lack {
  /** The sequence's argument that stands in for the name, such as `level:Level 2`. */
  argument: string;
  name: string;
  /** One that takes it, for its title and categories. */
  parameter: ToolParameter;
  /** Whether a step or a list has the name, and not only a parameter. */
  isWritten: boolean;
}

const MAKERS: Record<Kind, string[]> = { level: ['create_levels'], type: ['duplicate_type'] };
const TITLES = { level: { en: 'Level', zh: '标高' }, type: { en: 'Type', zh: '类型' } };
const DEEPEST = 4;

const isKind = (word: string | undefined): word is Kind => word === 'level' || word === 'type';
const plain = (type: Kind): ToolParameter => ({ name: type, type, title: TITLES[type] });

/** `undefined` for the name of an ordinary argument. */
export function standInOf(argument: string): { kind: Kind; name: string } | undefined {
  const [kind, ...name] = argument.split(':');
  return isKind(kind) && name.length > 0 ? { kind, name: name.join(':') } : undefined;
}

export function standInsAmong(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([argument]) => standInOf(argument)));
}

function textOf(value: Json | undefined): string | undefined {
  if (value !== undefined && isMap(value) && typeof value.literal === 'string') return value.literal;
  return typeof value === 'string' && !value.startsWith('=') ? value : undefined;
}

function inFilters(value: Json | undefined): [ToolParameter, string | undefined][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    isKind(key) ? [[plain(key), textOf(inner)]] : inFilters(inner),
  );
}

function inValues(tool: ToolFile | undefined, values: Values): [ToolParameter, string | undefined][] {
  return (tool?.parameters ?? []).flatMap((parameter) => {
    const value = values[parameter.name] ?? parameter.default;
    return isKind(parameter.type) ? [[parameter, textOf(value)]] : inFilters(value);
  });
}

function inLists(tool: ToolFile, steps: CalledStep[]): [ToolParameter, string | undefined][] {
  return Object.values(tool.lists ?? {}).flatMap(({ columns, rows }) =>
    Object.entries(columns).flatMap(([column, kind], at) => {
      if (!isKind(kind)) return [];
      const takers = steps.flatMap(({ tool: called, arguments: given }) =>
        (called?.parameters ?? []).filter(
          ({ name, type }) => type === kind && String(given[name]).endsWith(`.${column}`),
        ),
      );
      // Two lists may each have a column of this name, for walls and for doors.
      const parameter = {
        ...plain(kind),
        categories: [...new Set(takers.flatMap(({ categories = [] }) => categories))],
      };
      return (JSON.parse(rows) as Json[][]).map((row): [ToolParameter, string | undefined] => [
        parameter,
        textOf(row[at]),
      ]);
    }),
  );
}

function allSteps(tool: ToolFile, library: ToolFile[], depth = DEEPEST): CalledStep[] {
  const steps = depth > 0 ? (calledSteps(tool, library) ?? []) : [];
  return steps.flatMap((step) => [step, ...(step.tool ? allSteps(step.tool, library, depth - 1) : [])]);
}

/** A name that the sequence may make itself is left out. If it does not, the host says so when it gets there. */
export function lackedBy(tool: ToolFile, values: Values, library: ToolFile[], model: ModelNames): Lack[] {
  if (!tool.steps) return [];
  const steps = allSteps(tool, library);
  const mayBeMade = (kind: Kind, name: string): boolean =>
    steps.some(({ tool: called, arguments: { name: given } }) => {
      if (!MAKERS[kind].includes(called?.name ?? '') || given === undefined) return false;
      const made = textOf(isMap(given) && typeof given.parameter === 'string' ? values[given.parameter] : given);
      return made === undefined || made === name || name.endsWith(`: ${made}`);
    });

  const given = inValues(tool, values);
  const written = [...steps.flatMap((step) => inValues(step.tool, step.arguments)), ...inLists(tool, steps)];
  const lacks = new Map<string, Lack>();
  for (const [at, [parameter, name]] of [...given, ...written].entries()) {
    const kind = parameter.type as Kind;
    if (name === undefined || idsNamed(kind, name, model).length > 0 || mayBeMade(kind, name)) continue;
    const argument = `${kind}:${name}`;
    const isWritten = at >= given.length || !tool.parameters.includes(parameter);
    lacks.set(argument, { argument, name, parameter: lacks.get(argument)?.parameter ?? parameter, isWritten });
  }
  return [...lacks.values()];
}
