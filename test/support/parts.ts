// The reader of parts with its real tools and no host.
import { readdirSync, readFileSync } from 'node:fs';
import { asProblem } from '../../web/src/bridge/problem.ts';
import type { Workpiece } from '../../web/src/bridge/solid.ts';
import type { Tool } from '../../web/src/bridge/tool.ts';
import { amendPart } from '../../web/src/language/parts/amend-part.ts';
import { claimOn, readPart } from '../../web/src/language/parts/read-part.ts';
import type { Surroundings } from '../../web/src/language/read-step.ts';
import type { Answers, Question, Reading } from '../../web/src/language/reading.ts';
import { describePart } from '../../web/src/solids/faults.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import type { LengthUnit } from '../../web/src/words/measure.ts';

const FOLDER = new URL('../../host/tools/parts/', import.meta.url);

const tools = readdirSync(FOLDER).map((name): Tool => {
  const yaml = readFileSync(new URL(`${name}/tool.yaml`, FOLDER), 'utf8');
  return { ...JSON.parse(compileToolFolder({ set: 'parts', name, yaml, script: 'return null;' })), origin: 'built-in' };
});
const levels = ['Level 1', 'Level 2', 'Roof'].map((name, at) => ({ id: `${at + 1}`, name, elevation: at * 3600 }));
const projects = new Map<LengthUnit, Surroundings>();

function project(lengthUnit: LengthUnit): Surroundings {
  const vocabulary = { lengthUnit, levels, grids: [], rooms: [], categories: [], types: [], fields: [] };
  const known = projects.get(lengthUnit) ?? ({ vocabulary, tools } as unknown as Surroundings);
  projects.set(lengthUnit, known);
  return known;
}

export interface Described {
  steps: Reading[];
  questions: Question[];
  part?: Workpiece | undefined;
  refusal?: string;
}

/** What some messages come to; `undefined` if one of them is not about the part. */
export function described([first = '', ...later]: string[], unit: LengthUnit = 'mm'): Described | undefined {
  const around = project(unit);
  let request: { text: string; answers: Answers } | undefined = { text: first, answers: {} };
  try {
    for (;;) {
      const read =
        request && claimOn(request.text, around) === 'sure' && readPart(request.text, request.answers, around);
      if (!request || !read || read.kind === 'declines') return undefined;
      const steps = [...(read.earlierSteps ?? []), read.reading as Reading];
      const questions = read.kind === 'asks' ? read.questions : [];
      const message = later.shift();
      if (message === undefined) return { steps, questions, part: describePart(steps.map(valuesOf)).part };
      request = amendPart(message, { ...request, questions, isPending: questions.length === 0, around });
    }
  } catch (error) {
    if (asProblem(error).code !== 'refused') throw error;
    return { steps: [], questions: [], refusal: asProblem(error).message };
  }
}

function valuesOf({ tool, arguments: given }: Reading): { tool: string; arguments: Record<string, unknown> } {
  return {
    tool: tool.name,
    arguments: Object.fromEntries(Object.entries(given).map(([name, { value }]) => [name, value])),
  };
}

/** The steps' sizes in the order of their tools' parameters, then what is asked but the place. `*` marks a rule. */
export function inBrief(read: Described | undefined): string {
  if (!read) return 'no part';
  if (read.refusal) return `refused: ${read.refusal}`;
  const steps = read.steps.map(({ tool, arguments: given }) => {
    const sizes = tool.parameters.flatMap(({ name, optional, default: rule }) => {
      const one = given[name];
      if (
        !one ||
        /^(part|level|point|name)$/.test(name) ||
        one.value === 'all' ||
        (one.source === 'rule' && one.value === rule)
      )
        return [];
      const text = JSON.stringify(one.value, (_, part) => (typeof part === 'number' ? Number(part.toFixed(2)) : part));
      return `${optional ? `${name}=` : ''}${text.replaceAll('"', '')}${one.source === 'rule' ? '*' : ''}`;
    });
    return [tool.name.replace(/^[a-z]+_/, ''), ...sizes].join(' ');
  });
  const asked = read.questions
    .filter(({ id }) => !id.startsWith('argument:'))
    .map(({ id, words }) => `${id}?${words ?? ''}`);
  return [...steps, ...asked].join(' | ');
}
