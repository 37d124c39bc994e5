// The host on its own: no built-in tools, only those that a test writes.
import { randomUUID } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { type Problem, ProblemError } from '../../web/src/bridge/problem.ts';
import type { Json, Rehearsal, Result, Step } from '../../web/src/bridge/run.ts';
import type { ToolFile, ToolParameter } from '../../web/src/bridge/tool.ts';
import { type TestHost, type TestHostOptions, useHost } from '../support/host.ts';
import { house } from './house.ts';

export const NO_TOOLS = fileURLToPath(new URL('no-tools', import.meta.url));
export const SEEDED = { seed: 20_251, numRuns: 150 };

type Declared = Record<string, Omit<ToolParameter, 'name' | 'title'>>;
type Rest = Partial<Omit<ToolFile, 'parameters'>>;

/** Gives a step of a saved tool. */
export type Call = (args?: Record<string, Json>) => Step;

export function toolText(name: string, script: string, declared: Declared = {}, rest: Rest = {}): string {
  const title = { en: name };
  const parameters = Object.entries(declared).map(([key, each]) => ({ name: key, title: { en: key }, ...each }));
  const lists = { examples: [], actions: [], creates: [], oneOf: [] };
  const tool = { format: 1, name, set: 'test', title, description: title, effect: 'read', transaction: 'host' };
  return JSON.stringify({ ...tool, ...lists, parameters, script, ...rest });
}

export class Contract {
  readonly running: TestHost;
  private tools = 0;

  constructor(options: TestHostOptions = {}) {
    this.running = useHost({ toolsFolder: NO_TOOLS, building: house(), ...options });
  }

  get host() {
    return this.running.host;
  }

  async tool(script: string, declared?: Declared, rest?: Rest): Promise<Call> {
    const text = toolText(`tool_${++this.tools}`, script, declared, rest);
    const { name, hash } = await this.host.call('tools.save', { text });
    return (args = {}) => ({ tool: name, hash, arguments: args });
  }

  writer(script: string, declared?: Declared, rest?: Rest): Promise<Call> {
    return this.tool(script, declared, { effect: 'write', ...rest });
  }

  /** What a new request starts with. */
  async request() {
    return { document: await this.running.document(), key: randomUUID() };
  }

  /** The last step's result. */
  async read(...steps: Step[]): Promise<Result> {
    return (await this.host.call('run.read', { ...(await this.request()), steps })).results.at(-1) as Result;
  }

  async rehearse(...steps: Step[]): Promise<Rehearsal> {
    return this.host.call('change.rehearse', { ...(await this.request()), label: 'Test change', steps });
  }

  async apply(...steps: Step[]) {
    return this.running.apply(await this.rehearse(...steps));
  }

  async revision() {
    return (await this.host.call('host.status', {})).document?.revision;
  }
}

export async function problemOf(call: Promise<unknown>): Promise<Problem> {
  const outcome = await call.catch((error) => error);
  expect(outcome).toBeInstanceOf(ProblemError);
  return outcome.problem;
}

export const cells = (result: Result) => result.rows.map((row) => row.cells);
export const mm = (value: number) => ({ value, unit: 'mm' });
export const ids = (...listed: string[]) => ({ ids: listed });
export const all = (category: string) => ({ filter: { category } });
