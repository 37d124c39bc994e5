// Finished runs in a form that can be compared: by names, since ids differ from one model to the next.
import type { Json } from '../../bridge/run.ts';
import type { Tool, ToolParameter } from '../../bridge/tool.ts';
import type { Ran } from '../chain.ts';
import { isMap } from '../json.ts';
import type { ReadScript } from '../lift.ts';
import { portable } from '../portable.ts';

/** After a longer pause, the next run is another job. */
const LONGEST_PAUSE_MS = 10 * 60_000;

/** Fewer times are no habit. */
export const REPEATS = 3;

/** One entry of the journal. */
export interface Work extends Ran {
  id: string;
  /** As `Date.now()` gives it. */
  time: number;
  document: string;
  /** As it was typed; empty for a form. */
  request: string;
  /** By hash, each tool that was written for it. */
  scripts: Record<string, ReadScript>;
}

export interface Call {
  tool: Tool;
  /** With the tool's rules. A value that no name can say is there, and `undefined`. */
  values: Record<string, Json | undefined>;
}

export const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** With another of these it is another job, and not the same job with another value. */
export function isOfJob({ type }: ToolParameter): boolean {
  return ['field', 'fields', 'category', 'choice'].includes(type);
}

const firstKey = (value: Json): string => (isMap(value) && Object.keys(value)[0]) || '';

/** "Level 2 doors" and "doors on Level 2" may list their clauses in different orders. */
export function inOrder(value: Json): Json {
  if (Array.isArray(value)) return value.map(inOrder);
  if (!isMap(value)) return value;
  const sorted = (key: string, inner: Json): Json =>
    key === 'and' && Array.isArray(inner) ? inner.toSorted((a, b) => firstKey(a).localeCompare(firstKey(b))) : inner;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, sorted(key, inOrder(value[key] as Json))]));
}

/** A set with what it has under these keys blanked. */
export function without(keys: string[], set: Json | undefined): string | undefined {
  return JSON.stringify(set, (key, inner: Json) => (keys.includes(key) ? true : inner));
}

const calls = new WeakMap<Work, Call[]>();

export function callsOf(work: Work): Call[] {
  const found =
    calls.get(work) ??
    work.steps.map(({ tool, arguments: given }) => {
      const values = tool.parameters.flatMap(({ name, type, kind, default: rule }) => {
        const used = given[name] === undefined ? rule : given[name];
        if (used === undefined || (used === null && type !== 'value')) return [];
        const kept = portable(type, used, work.names, kind);
        return [[name, kept === undefined ? undefined : inOrder(kept)]];
      });
      return { tool, values: Object.fromEntries(values) };
    });
  calls.set(work, found);
  return found;
}

/** Cuts runs, which are oldest first, at each pause and each change of model. */
export function sittingsOf(works: Work[]): Work[][] {
  const sittings: Work[][] = [];
  for (const [at, work] of works.entries()) {
    const last = works[at - 1];
    if (last?.document === work.document && work.time - last.time <= LONGEST_PAUSE_MS) sittings.at(-1)?.push(work);
    else sittings.push([work]);
  }
  return sittings;
}

export const onlyReads = ({ steps }: Work): boolean => steps.every(({ tool }) => tool.effect === 'read');

/** What can be a chain: a look at the model between two changes is no part of it, unless its answer is used. */
export function linksOf(sitting: Work[]): Work[] {
  const used = JSON.stringify(sitting.map(({ steps }) => steps.map((step) => step.arguments)));
  return sitting.filter((work) => !onlyReads(work) || work.results?.some((id) => used.includes(`"result":"${id}"`)));
}
