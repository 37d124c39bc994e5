// The state machine: understand, ask, run or rehearse, apply, undo.
import { signal } from '@preact/signals';
import type { Host } from '../bridge/host.ts';
import { asProblem, type Problem, ProblemError } from '../bridge/problem.ts';
import type { Json, Result } from '../bridge/run.ts';
import type { Argument, Reading } from '../language/reading.ts';
import type { Search } from '../search/search.ts';
import type { Agent } from './agent.ts';
import { Conversation, type Work } from './conversation.ts';
import { OpenModel } from './open-model.ts';
import { surroundingsOf } from './surroundings.ts';
import { Toolbox } from './toolbox.ts';
import type { Turn, TurnState } from './turn.ts';
import { typedChoice, typedMeasure } from './typed-answer.ts';

const LONGEST_UNDO_NAME = 80;

const OTHER_DOCUMENT: Problem = {
  code: 'wrong-document',
  message: 'Another model has been opened since this request was made.',
  next: 'Ask again in this model.',
};

/** A value that the form left as it was keeps its source. */
function withValues({ tool, arguments: before }: Reading, values: Record<string, Json>): Reading {
  const argumentOf = (name: string, value: Json): Argument =>
    JSON.stringify(before[name]?.value) === JSON.stringify(value)
      ? (before[name] as Argument)
      : { value, source: 'answer' };
  const given = tool.parameters.flatMap(({ name, default: rule }): [string, Argument][] => {
    const value = values[name];
    if (value !== undefined)
      return [[name, value === rule && !before[name] ? { value, source: 'rule' } : argumentOf(name, value)]];
    return rule === undefined ? [] : [[name, { value: rule, source: 'rule' }]];
  });
  return { tool, arguments: Object.fromEntries(given) };
}

export function createAgent(host: Host, search: Search): Agent {
  const problem = signal<Problem>();
  const model = new OpenModel(host, problem);
  const toolbox = new Toolbox(host, search);
  const conversation = new Conversation();
  // Loads beside the first screen and not before it, which keeps the pane's entry bundle small.
  const language = import('../language/understand.ts');
  const openToken = (): string | null => model.status.value?.document?.token ?? null;

  async function run(work: Work, { text }: Turn, reading: Reading, document: string): Promise<TurnState> {
    const { tool } = reading;
    const values = Object.fromEntries(Object.entries(reading.arguments).map(([name, { value }]) => [name, value]));
    const request = { document, key: work.key, steps: [{ tool: tool.name, hash: tool.hash, arguments: values }] };
    const isChange = tool.effect === 'write' || tool.effect === 'file';
    if (!work.isCurrent) return { is: 'discarded' };
    work.update({ state: { is: 'working', stage: isChange ? 'rehearsing' : 'running' } });
    if (!isChange) return { is: 'answered', result: (await host.call('run.read', request)).results[0] as Result };
    const label = [...(text || tool.title.en).replace(/\s+/g, ' ')].slice(0, LONGEST_UNDO_NAME).join('');
    return { is: 'previewing', rehearsal: await host.call('change.rehearse', { ...request, label }) };
  }

  function workOut(id: string): Promise<Turn> {
    return conversation.work(id, 'reading', async (work) => {
      const open = await model.current();
      const turn = conversation.turn(id);
      const { answers, previous, isEdited } = conversation.memory(id);
      // Answers and forms hold ids, which in another model would be other things.
      const holdsIds = isEdited || Object.keys(answers).length > 0;
      if (holdsIds && turn.document !== null && turn.document !== open.document.token)
        throw new ProblemError(OTHER_DOCUMENT);
      work.update({ document: open.document.token });
      if (isEdited && turn.reading) return run(work, turn, turn.reading, open.document.token);

      const { understand } = await language;
      const understood = await understand(turn.text, answers, await surroundingsOf(host, toolbox, open, previous));
      if (understood.kind === 'declines') return { is: 'declined', boundary: understood.boundary };
      work.update({ reading: understood.reading });
      if (understood.kind === 'asks') return { is: 'asking', questions: understood.questions };
      return run(work, turn, understood.reading, open.document.token);
    });
  }

  async function readInModel(tool: string, values: Record<string, Json>): Promise<void> {
    const steps = [await toolbox.step(tool, values)];
    await host.call('run.read', { document: openToken() ?? '', key: crypto.randomUUID(), steps });
  }

  const agent: Agent = {
    status: model.status,
    problem,
    tools: toolbox.tools,
    vocabulary: model.vocabulary,
    turns: conversation.turns,

    say(text) {
      const last = conversation.turns.value.at(-1);
      const questions = last?.state.is === 'asking' ? last.state.questions : [];
      const [choice, measure] = [typedChoice(questions, text), typedMeasure(questions, text)];
      if (last && choice) return agent.answer(last.id, choice);
      if (last && measure) {
        conversation.update(last.id, { text: `${last.text} ${measure}` });
        return workOut(last.id);
      }
      const memory = { answers: {}, previous: conversation.previousElements(openToken()) };
      return workOut(
        conversation.start({ text, document: null, state: { is: 'working', stage: 'reading' } }, memory).id,
      );
    },

    answer(id, answers) {
      Object.assign(conversation.memory(id).answers, answers);
      return workOut(id);
    },

    openForm(name, values = {}) {
      const reading = withValues({ tool: toolbox.named(name), arguments: {} }, values);
      return conversation.start(
        { text: '', document: openToken(), reading, state: { is: 'form' } },
        { answers: {}, isEdited: true },
      );
    },

    edit(id) {
      const { reading, state } = conversation.turn(id);
      if (reading && state.is !== 'working' && state.is !== 'applied')
        conversation.update(id, { state: { is: 'form' } });
    },

    async submit(id, values) {
      const { reading } = conversation.turn(id);
      if (!reading) return conversation.turn(id);
      conversation.memory(id).isEdited = true;
      conversation.update(id, { reading: withValues(reading, values) });
      return workOut(id);
    },

    retry: workOut,

    async apply(id) {
      const turn = conversation.turn(id);
      const { state, document } = turn;
      if (state.is !== 'previewing' || !state.rehearsal.ticket || !document) return turn;
      const { rehearsal } = state;
      const { ticket } = state.rehearsal;
      return conversation.work(id, 'applying', async ({ key }) => {
        return { is: 'applied', rehearsal, applied: await host.call('change.apply', { document, key, ticket }) };
      });
    },

    async undo(id) {
      const turn = conversation.turn(id);
      const { state, document } = turn;
      if (state.is !== 'applied' || !document) return turn;
      return conversation.work(id, 'undoing', async ({ key }) => {
        await host.call('change.undo', { document, key, revision: state.applied.revision });
        return { is: 'undone' };
      });
    },

    discard(id) {
      const memory = conversation.memory(id);
      const { state } = conversation.turn(id);
      if (memory.key) host.call('run.cancel', { key: memory.key }).catch(() => undefined);
      // Only the host knows whether a change went in before the cancel did, so its reply decides.
      if (state.is === 'applied' || (state.is === 'working' && /applying|undoing/.test(state.stage))) return;
      memory.key = undefined;
      conversation.update(id, { state: { is: 'discarded' } });
    },

    clear() {
      for (const { id } of conversation.turns.value) agent.discard(id);
      conversation.clear();
    },

    select: (elements) => readInModel('select_elements', { elements: elements as Json }),

    async pick(kind, abort) {
      const key = crypto.randomUUID();
      const cancel = (): void => void host.call('run.cancel', { key }).catch(() => undefined);
      if (abort?.aborted) return undefined;
      abort?.addEventListener('abort', cancel);
      try {
        return await host.call('view.pick', { document: openToken() ?? '', key, kind });
      } catch (error) {
        if (asProblem(error).code === 'cancelled') return undefined;
        throw error;
      } finally {
        abort?.removeEventListener('abort', cancel);
      }
    },

    findTools: (text) => toolbox.nearest(text),

    async ready() {
      await Promise.all([toolbox.current(), model.current()]).catch((error: unknown) => {
        const found = asProblem(error);
        if (found.code !== 'no-document') problem.value = found;
      });
    },
  };

  void agent.ready();
  return agent;
}
