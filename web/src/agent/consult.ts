// Hands a turn to the LLM's orchestrator, and makes a state of what comes back. It loads only where an LLM is set up.
import { asProblem } from '../bridge/problem.ts';
import type { Tool } from '../bridge/tool.ts';
import type { Surroundings } from '../language/read-step.ts';
import type { Answers, Reading } from '../language/reading.ts';
import type { EarlierRequest, Job } from '../planning/job.ts';
import { noProgress } from '../planning/progress.ts';
import { workOut } from '../planning/work-out.ts';
import type { Conversation, Work } from './conversation.ts';
import { checkNotApplied } from './follow-ups.ts';
import { type Turn, type TurnState, undoNameOf } from './turn.ts';

export type Consulted = Pick<Job, 'host' | 'llm' | 'api' | 'skills' | 'document'> & { around: Surroundings };

function earlierRequest({ text, readAs, earlierSteps = [], reading, state }: Turn): EarlierRequest {
  const tallies = state.is === 'applied' ? state.applied.tallies.filter(({ isDirect }) => isDirect) : [];
  return {
    text: readAs ?? text,
    readings: reading ? [...earlierSteps, reading] : [],
    outcome: [
      state.is,
      ...tallies.slice(0, 4).map(({ kind, count, categoryName }) => `${kind} ${count} ${categoryName}`),
    ].join(', '),
    result: state.is === 'answered' ? state.result : state.is === 'explained' ? state.results.at(-1) : undefined,
  };
}

/** What was changed in a turn's form counts as answered, so that the plan is verified with it. */
function editsOf({ tool, arguments: given }: Reading): Answers {
  const edits = tool.parameters.flatMap(({ name, type, optional }) => {
    const argument = given[name];
    if (argument) return argument.source === 'answer' ? [[`argument:${name}`, argument.value]] : [];
    return optional && type !== 'value' ? [[`argument:${name}`, null]] : [];
  });
  return Object.fromEntries(edits);
}

/** Another round, after one that was handed over. It starts from why that one failed. */
function afresh({ trace }: Turn, looksFirst: boolean): Job['progress'] {
  const failed = trace?.attempts.filter(({ faults }) => faults.length > 0).slice(-3) ?? [];
  const notes = [...new Set(failed.map(({ faults }) => `An earlier try failed: ${faults[0]?.slice(0, 300)}`))];
  const fresh = noProgress();
  return { ...fresh, notes, looksFirst, trace: trace ? structuredClone({ ...trace, steps: [] }) : fresh.trace };
}

/** An LLM is not told of a tool that the host would refuse. */
async function allowedOf({ host, around }: Consulted): Promise<Surroundings> {
  const forbidden = new Set((await host.call('policy.status', {})).forbiddenTools);
  if (forbidden.size === 0) return around;
  const allowed = (tools: Tool[]): Tool[] => tools.filter(({ name }) => !forbidden.has(name));
  return { ...around, tools: allowed(around.tools), nearest: (text) => around.nearest(text).then(allowed) };
}

/** `otherwise` is where the request stood without the LLM. It stands again if the LLM gives no plan. */
export async function consult(
  conversation: Conversation,
  id: string,
  work: Work,
  consulted: Consulted,
  otherwise: () => Promise<TurnState>,
): Promise<TurnState> {
  const turn = conversation.turn(id);
  const memory = conversation.memory(id);
  checkNotApplied(conversation, id);
  if (!memory.progress) Object.assign(memory, { answers: {}, isEdited: false });
  // Work that is overtaken must not write into the progress of the work that followed it.
  const progress = memory.progress ? structuredClone(memory.progress) : afresh(turn, memory.consults === 'looking');
  const edits = memory.isEdited && turn.reading ? editsOf(turn.reading) : {};
  const turns = conversation.turns.value;
  const earlier = turns.slice(
    0,
    turns.findIndex((other) => other.id === id),
  );

  let shown: string | undefined;
  const job: Job = {
    ...consulted,
    text: turn.readAs ?? turn.text,
    label: undoNameOf(turn.readAs ?? turn.text),
    history: earlier.filter(({ text, document }) => text && document === consulted.document).map(earlierRequest),
    answers: { ...memory.answers, ...edits },
    progress,
    signal: work.signal,
    show(stage) {
      work.update({
        trace: structuredClone(progress.trace),
        ...(stage && stage !== shown && { state: { is: 'working', stage } }),
      });
      shown = stage ?? shown;
    },
  };
  if (!progress.plan) work.update({ earlierSteps: undefined, reading: undefined });

  const keep = (isKept: boolean): void => {
    job.show();
    if (work.isCurrent)
      Object.assign(memory, {
        progress: isKept ? progress : undefined,
        answers: isKept ? job.answers : {},
        isEdited: false,
      });
  };
  const withoutLlm = (): Promise<TurnState> => {
    progress.trace.steps = [];
    keep(false);
    if (work.isCurrent) memory.consults = undefined;
    return otherwise();
  };
  try {
    job.around = await allowedOf(consulted);
    const { readings, ...outcome } = await workOut(job);
    if (outcome.is === 'cannot') return await withoutLlm();
    keep(outcome.is !== 'handed-over');
    if (outcome.is === 'explained') {
      work.update({ earlierSteps: undefined, reading: undefined });
      return { ...outcome, readings };
    }
    work.update({ earlierSteps: readings.length > 1 ? readings.slice(0, -1) : undefined, reading: readings.at(-1) });
    return outcome;
  } catch (error) {
    if (!progress.plan && work.isCurrent && asProblem(error).code.startsWith('llm-')) return withoutLlm();
    progress.trace.steps = progress.trace.steps.map((step) => ({ ...step, state: 'waiting' }));
    keep(true);
    throw error;
  }
}
