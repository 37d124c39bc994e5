// What the panel can do to a conversation: say, answer, edit, apply, undo and discard.
import { signal } from '@preact/signals';
import type { Host } from '../bridge/host.ts';
import { asProblem, type Problem } from '../bridge/problem.ts';
import type { Json } from '../bridge/run.ts';
import type { Tool } from '../bridge/tool.ts';
import type { OfficeTerm } from '../language/reading.ts';
import type { Search } from '../search/search.ts';
import type { Agent } from './agent.ts';
import { apiQuestion } from './api-question.ts';
import { Changes } from './changes.ts';
import { Conversation } from './conversation.ts';
import { type Advisers, createReader } from './create-reader.ts';
import { OpenModel } from './open-model.ts';
import { Session } from './session.ts';
import { NOTHING_TO_UNDO, takingBack } from './taking-back.ts';
import { Toolbox } from './toolbox.ts';
import { isUndoable, mayConsult, type Turn } from './turn.ts';
import { withValues } from './with-values.ts';

export function createAgent(host: Host, search: Search, advisers: Advisers = {}): Agent {
  const problem = signal<Problem>();
  const officeTerms = signal<OfficeTerm[]>([]);
  const model = new OpenModel(host, problem);
  const toolbox = new Toolbox(host, search);
  const conversation = new Conversation();
  const session = new Session(host, conversation);
  const changes = new Changes(host, conversation, session);
  const workOut = createReader({ host, model, toolbox, conversation, officeTerms, advisers });
  const openToken = (): string | null => model.status.value?.document?.token ?? null;

  function startForm(tool: Tool, values: Record<string, Json>): Turn {
    const reading = withValues({ tool, arguments: {} }, values);
    return conversation.start(
      { text: '', document: openToken(), reading, state: { is: 'form' } },
      { answers: {}, isEdited: true },
    );
  }

  async function readInModel(tool: string, values: Record<string, Json>): Promise<void> {
    const steps = [await toolbox.step(tool, values)];
    await host.call('run.read', { document: openToken() ?? '', key: crypto.randomUUID(), steps, isAside: true });
  }

  const agent: Agent = {
    status: model.status,
    problem,
    tools: toolbox.tools,
    vocabulary: model.vocabulary,
    turns: conversation.turns,
    officeTerms,

    async say(text) {
      const document = openToken();
      const question = apiQuestion(text);
      if (question)
        return conversation.start({ text, document: null, state: { is: 'referred', question } }, { answers: {} });
      const back = takingBack(text, conversation.turns.value, document);
      if (back?.is === 'undo') return agent.undo(back.id);
      if (back?.is === 'discard') {
        agent.discard(back.id);
        return conversation.turn(back.id);
      }
      if (back)
        return conversation.start(
          { text, document, state: { is: 'failed', problem: NOTHING_TO_UNDO } },
          { answers: {} },
        );
      const memory = {
        answers: {},
        previous: conversation.previousElements(document),
        follows: conversation.lastRequest(document),
      };
      return workOut(
        conversation.start({ text, document: null, state: { is: 'working', stage: 'reading' } }, memory).id,
      );
    },

    answer(id, answers) {
      Object.assign(conversation.memory(id).answers, answers);
      return workOut(id);
    },

    async consult(id, how = 'planning') {
      const turn = conversation.turn(id);
      if (!mayConsult(turn)) return turn;
      Object.assign(conversation.memory(id), { consults: how, progress: undefined, follows: undefined });
      return workOut(id);
    },

    async direct(id, to) {
      conversation.memory(id).isForModel = to === 'model';
      return to === 'model' ? workOut(id) : conversation.work(id, 'reading', async () => ({ is: 'cited' }));
    },

    openForm: (name, values = {}) => startForm(toolbox.named(name), values),

    async grant({ tool: name, hash, as }) {
      const { id } = startForm(await host.call('tools.get', { name, hash }), {});
      return as === 'form' ? conversation.turn(id) : workOut(id);
    },

    async reopen(build, version) {
      return (await import('./reopen.ts')).reopen({ host, toolbox, conversation }, openToken() ?? '', build, version);
    },

    edit(id) {
      const { reading, state } = conversation.turn(id);
      if (reading && state.is !== 'working' && state.is !== 'applied')
        conversation.update(id, { state: { is: 'form' } });
    },

    async submit(id, values, earlier = []) {
      const { reading, earlierSteps } = conversation.turn(id);
      if (!reading) return conversation.turn(id);
      const memory = conversation.memory(id);
      memory.isEdited = true;
      // What stands in for a name in a sequence's steps is no parameter.
      for (const [name, value] of [...earlier, values].flatMap(Object.entries))
        if (name.includes(':')) memory.answers[name] = value;
      conversation.update(id, {
        earlierSteps: earlierSteps?.map((step, at) => (earlier[at] ? withValues(step, earlier[at]) : step)),
        reading: withValues(reading, values),
      });
      return workOut(id);
    },

    async retry(id) {
      return conversation.turn(id).state.is === 'applied' ? conversation.turn(id) : workOut(id);
    },

    async apply(id, why) {
      const turn = conversation.turn(id);
      return turn.state.is === 'previewing' && turn.state.rehearsal.ticket
        ? changes.send(id, { ...turn.state, why })
        : turn;
    },

    async undo(id) {
      const turn = conversation.turn(id);
      return isUndoable(turn.state) ? changes.send(id, turn.state) : turn;
    },

    discard(id) {
      const memory = conversation.memory(id);
      const { state } = conversation.turn(id);
      if (memory.key) host.call('run.cancel', { key: memory.key }).catch(() => undefined);
      // Only the host knows whether a change went in before the cancel did, so its reply decides.
      if (state.is === 'applied' || (state.is === 'working' && /applying|undoing/.test(state.stage))) return;
      conversation.stop(id);
      conversation.update(id, { state: { is: 'discarded' } });
    },

    clear() {
      for (const { id } of conversation.turns.value) agent.discard(id);
      conversation.clear();
    },

    async restore() {
      const atWork = (await session.open()).filter(({ state }) => state.is === 'working');
      await Promise.all(atWork.map(({ id }) => changes.resume(id)));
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

    async findTools(text) {
      const [found, health] = await Promise.all([toolbox.nearest(text), advisers.health?.catch(() => undefined)]);
      return health?.current.value.ranked(found) ?? found;
    },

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
