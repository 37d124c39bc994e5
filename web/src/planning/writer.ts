// Has a new tool's script written, until it passes the guard or the tries are used up.
import type { Finding } from '../bridge/guard.ts';
import { ProblemError } from '../bridge/problem.ts';
import type { Tool } from '../bridge/tool.ts';
import { givenIn } from '../language/given.ts';
import { localTypeOf } from '../tools/locals.ts';
import { apiFor } from './api-briefing.ts';
import { describeTool, skillSection, skillsFor, toolsFor } from './briefing.ts';
import { fieldCalled } from './citing/names.ts';
import type { Said } from './citing/said.ts';
import type { Job } from './job.ts';
import { callableBy, isComposed, type OutlinedStep } from './outline.ts';
import { patiently } from './patiently.ts';
import { clipped, promptOf, quoted } from './prompt.ts';
import { mark, noteRetrieved, record, requestOf } from './record.ts';

export const MOST_REPAIRS = 2;
/** A longer script could not go back to its writer within the context. */
const LONGEST_SCRIPT = 7000;

/** The host would refuse the script, so the LLM is not kept busy with it. */
async function requireAllowed({ host }: Job, { tool: { effect }, brief }: OutlinedStep): Promise<void> {
  const { problem, isReadOnly, allowsCode, contact } = await host.call('policy.status', {});
  if (problem) throw new ProblemError(problem);
  const message =
    isReadOnly && effect === 'write'
      ? 'Office rules let Lintel read the model, and not change it.'
      : !allowsCode && !isComposed(brief) && 'Office rules forbid new code, and no tool that you may use does this.';
  const next = contact ? `If you need it, ask: ${contact}` : 'If you need it, ask whoever manages Lintel.';
  if (message) throw new ProblemError({ code: 'policy-refused', message, next });
}

export interface Rejected {
  code: string;
  faults: string[];
}

function inWords({ reason, line, message, fix, overloads = [] }: Finding): string {
  return [`Line ${line} (${reason}): ${message}`, fix, ...overloads.slice(0, 6)].join('\n');
}

/** The tool as the host will run it, or else what the guard has against it. */
export async function draft(job: Job, { tool, brief }: OutlinedStep, script: string): Promise<Tool | string[]> {
  // The parsers of YAML and of formulas are loaded only for steps.
  const written = isComposed(brief)
    ? (await import('./composed.ts')).composed(tool, script, job.around.tools, job.text)
    : { ...tool, script };
  if (Array.isArray(written)) return written;
  const { hash: _, origin, ...file } = written;
  const given = file.steps ? undefined : givenIn([job.text], job.around.vocabulary.lengthUnit);
  const { hash, findings } = await patiently(job, () =>
    job.host.call('tools.draft', { text: JSON.stringify(file), given }),
  );
  return hash ? { ...file, hash, origin } : findings.map(inWords);
}

/** A value that the user chose and the script ignores would show on the preview and do nothing. */
function unused({ parameters }: Tool, code: string): string[] {
  const live = code.replace(/\/\/.*|\/\*.*?\*\/|(?<![$@])"(?:\\.|[^"\\\n])*"/g, '');
  return parameters
    .filter(({ name }) => !new RegExp(`(?<!\\w|[^.]\\.)${name}\\b`).test(live))
    .map(({ name }) => `The script does not use \`${name}\`, which the user chose.`);
}

/** A sentence in a script's answer would pass for a result. */
function madeUp({ text }: Job, { effect }: Tool, code: string): string[] {
  const literals = effect === 'read' ? (code.match(/\/\/.*|"(?:\\.|[^"\\\n])*"/g) ?? []) : [];
  const numbersIn = (words: string): string[] => words.match(/(?<![\w.])\d+(?:\.\d+)?(?![\w.]\w)/g) ?? [];
  const numbers = literals
    .filter((literal) => literal.startsWith('"'))
    .map((literal) => literal.replace(/\{[^}]*\}?/g, ''))
    .filter((words) => /\p{sc=Han}|\p{L}{3,} .*\p{L}{3}/u.test(words))
    .flatMap(numbersIn)
    .filter((number) => !numbersIn(text).includes(number));
  return numbers.length > 0 ? [`The script’s text holds numbers that it did not work out: ${numbers.join(', ')}.`] : [];
}

function taskOf({ around }: Job, { tool, brief, expectations }: OutlinedStep): string[] {
  return [
    `The tool ${tool.effect === 'write' ? 'writes' : 'reads'}: ${tool.description.en}`,
    ...tool.parameters.map(
      (one) =>
        `${isComposed(brief) ? `${one.name}: ${one.type} #` : `${localTypeOf(one)} ${one.name}; //`} ${[one.title.en, ...(one.categories ?? [])].join(', ')}`,
    ),
    ...expectations.map(
      ({ does, name, count }) =>
        `It must ${does} ${clipped(name, 60)}${count == null ? '' : `, as many as: ${count}`}.`,
    ),
    ...expectations.flatMap(({ values, categories }) =>
      Object.entries(values).map(([name, argument]) => {
        const [builtIn] = fieldCalled(name, categories, around.vocabulary)?.builtIn ?? [];
        return `It writes ${quoted(name)}${builtIn ? ` (BuiltInParameter.${builtIn})` : ''}${argument ? ` from \`${argument}\`` : ''}.`;
      }),
    ),
  ];
}

/** Whether it has a script now. `rejected` is one that failed after the guard, in its rehearsal. */
export async function writeTool(
  job: Job,
  said: Said,
  step: OutlinedStep,
  at: number,
  rejected?: Rejected,
): Promise<boolean> {
  const { progress } = job;
  const { id, tool, brief } = step;
  const mayRewrite = (): boolean => (progress.rewrites[id] ?? 0) < MOST_REPAIRS;
  if (rejected && !mayRewrite()) return false;
  await requireAllowed(job, step);
  job.show('writing');
  mark(job, 'writing', at);
  const [about, isSteps] = [tool.description.en, isComposed(brief)];
  const [api, tools, skills] = await Promise.all([
    isSteps ? { records: [], examples: [] } : apiFor(job, [...(brief?.api ?? []).slice(0, 4), about]),
    toolsFor(job, said, about),
    skillsFor(
      job,
      about,
      [],
      step.expectations.flatMap(({ categories }) => categories),
    ),
  ]);
  const used = job.around.tools.filter(({ name }) => brief?.uses?.includes(name));
  const callable = isSteps
    ? callableBy(tool, [...new Set([...used, ...tools])])
    : tools.filter(({ effect }) => effect === 'read' || effect === tool.effect).slice(0, 4);

  for (let last = rejected; !last || mayRewrite(); ) {
    if (last) progress.rewrites[id] = (progress.rewrites[id] ?? 0) + 1;
    mark(job, 'writing', at);
    const rules = skillSection(skills, 600);
    const prompt = promptOf(isSteps ? 'compose' : 'write', [
      { title: 'API', items: api.records.map(({ text }) => text), share: 1000 },
      { title: 'Tools', items: callable.map(describeTool), share: isSteps ? 1500 : 350 },
      rules,
      { title: 'Examples', items: api.examples.map(({ text }) => text), share: 700 },
      { title: 'What was found before', items: progress.notes, share: 400 },
      { title: 'The request that it serves', items: [clipped(job.text, 500)] },
      { title: 'Task', items: taskOf(job, step) },
      { title: 'Your last script', items: last && last.code.length <= LONGEST_SCRIPT ? [last.code] : [], share: 2400 },
      {
        title: 'What is wrong with it',
        items: last?.faults.slice(0, 6).map((fault) => clipped(fault, 900)) ?? [],
        share: 1200,
      },
    ]);
    const nameOf = ({ name }: { name: string }): string => name;
    noteRetrieved(job, 'api', api.records.map(nameOf), prompt.kept.API);
    noteRetrieved(job, 'examples', api.examples.map(nameOf), prompt.kept.Examples);
    noteRetrieved(job, 'tools', callable.map(nameOf), prompt.kept.Tools);
    noteRetrieved(job, 'skills', skills.map(nameOf), prompt.kept[rules.title]);
    const code = await job.llm.write(
      requestOf(job, 'strong', prompt, { stage: 'write', step: at }),
      isSteps ? 'YAML' : 'C#',
    );

    mark(job, 'checking', at);
    const started = performance.now();
    const drafted =
      code.length > LONGEST_SCRIPT
        ? [`The script is longer than ${LONGEST_SCRIPT} characters.`]
        : await draft(job, step, code);
    const faults = Array.isArray(drafted)
      ? drafted
      : isSteps
        ? []
        : [...unused(tool, code), ...madeUp(job, tool, code)];
    record(job, {
      stage: 'guard',
      step: at,
      ms: performance.now() - started,
      faults,
      code: clipped(code, LONGEST_SCRIPT),
    });
    if (faults.length === 0) {
      progress.scripts[id] = code;
      mark(job, 'waiting', at);
      return true;
    }
    last = { code, faults };
  }
  return false;
}
