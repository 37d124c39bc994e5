// Takes a turn from its words or its form to a question, an answer or a preview, by Lintel's own reading or an LLM's.
import type { ReadonlySignal } from '@preact/signals';
import type { ApiSearch } from '../api/api-search.ts';
import type { Host } from '../bridge/host.ts';
import { type Problem, ProblemError } from '../bridge/problem.ts';
import type { Result } from '../bridge/run.ts';
import type { Tool } from '../bridge/tool.ts';
import type { Surroundings } from '../language/read-step.ts';
import type { OfficeTerm, Reading } from '../language/reading.ts';
import { stepOf } from '../language/step-of.ts';
import type { Llm } from '../llm/llm.ts';
import type { Skills } from '../skills/skills.ts';
import { askedEachTime, isBaked, isOfSelection } from '../tools/baked.ts';
import type { HealthService } from '../tools/habits/start-health.ts';
import type { Conversation, Work } from './conversation.ts';
import { correcting, tieToEarlier } from './follow-ups.ts';
import type { OpenDocument, OpenModel } from './open-model.ts';
import { skillsFor } from './skills-for.ts';
import { surroundingsOf } from './surroundings.ts';
import type { Titled } from './titled.ts';
import { ordersFloor, type Papers, toDocuments } from './to-documents.ts';
import type { Toolbox } from './toolbox.ts';
import { type Turn, type TurnState, undoNameOf } from './turn.ts';
import { withValues } from './with-values.ts';

const LONGEST_RUN_MS = 600_000;

const OTHER_DOCUMENT: Problem = {
  code: 'wrong-document',
  message: 'Another model has been opened since this request was made.',
  next: 'Ask again in this model.',
};

const NOTHING_SELECTED: Problem = {
  code: 'nothing-selected',
  message: 'This tool works on the selection, which is empty.',
  next: 'Select elements in the drawing, and try again.',
};

function fitsNoTool(state: TurnState): boolean {
  return state.is === 'asking' && state.questions.some(({ reason }) => reason === 'no-tool' || reason === 'left-over');
}

/** What loads after the first screen. Without one, the agent does what it can with the rest. */
export interface Advisers extends Papers {
  api?: ApiSearch;
  health?: Promise<HealthService>;
  llm?: Promise<Llm>;
  skills?: Promise<Skills>;
}

interface Parts {
  host: Host;
  model: OpenModel;
  toolbox: Toolbox;
  conversation: Conversation;
  officeTerms: ReadonlySignal<OfficeTerm[]>;
  advisers: Advisers;
}

/** What it gives works a turn out, and resolves when the turn has come to rest. */
export function createReader({
  host,
  model,
  toolbox,
  conversation,
  officeTerms,
  advisers,
}: Parts): (id: string) => Promise<Turn> {
  // Loads beside the first screen and not before it, which keeps the pane's entry bundle small.
  const language = import('../language/understand.ts');
  const matching = import('./matching.ts');
  // The names are indexed while the user is still typing. A failure to load is met by the first request.
  model.vocabulary.subscribe((names) => names && language.then(({ namesOf }) => namesOf(names)).catch(() => undefined));

  /** A sequence may have come from a project with other levels and types. */
  async function run(work: Work, turn: Turn, reading: Reading, open: OpenDocument): Promise<TurnState> {
    const readings = [...(turn.earlierSteps ?? []), reading];
    if (!readings.some(({ tool }) => tool.steps)) return send(work, turn, reading, open);
    const { replay } = await import('./replay.ts');
    return replay(readings, conversation.memory(turn.id), await toolbox.current(), open.vocabulary, work, (now) =>
      send(work, { ...turn, ...now }, now.reading, open),
    );
  }

  async function send(
    work: Work,
    { text, readAs, earlierSteps = [], updates, built }: Turn,
    reading: Reading,
    open: OpenDocument,
  ): Promise<TurnState> {
    const { tool } = reading;
    const document = open.document.token;
    const usesSelection = Object.values(reading.arguments).some(({ value }) => isOfSelection(value));
    if (isBaked(tool) && usesSelection && open.selected === 0) throw new ProblemError(NOTHING_SELECTED);
    const steps = [...earlierSteps, reading];
    const request = { document, key: work.key, steps: steps.map(stepOf) };
    const isChange = steps.some((step) => step.tool.effect === 'write' || step.tool.effect === 'file');
    if (!work.isCurrent) return { is: 'discarded' };
    work.update({ state: { is: 'working', stage: isChange ? 'rehearsing' : 'running' } });
    if (!isChange) return { is: 'answered', result: (await host.call('run.read', request)).results.at(-1) as Result };
    const label = undoNameOf((readAs ?? text) || (built ? `Update: ${built.label}` : tool.title.en));
    // A sequence with lists, such as a traced floor, commits once for each of its rows.
    const timeout = tool.lists && LONGEST_RUN_MS;
    const rehearsal = await host.call('change.rehearse', { ...request, label, update: updates, timeout });
    return { is: 'previewing', rehearsal };
  }

  /** Before anything is asked or run, and before an LLM could find the request another tool. */
  async function stopIfWithdrawn(tools: Tool[]): Promise<void> {
    const health = await advisers.health?.catch(() => undefined);
    (await matching).refuseWithdrawn(tools, health?.current.value);
  }

  async function runTitled(work: Work, turn: Turn, titled: Titled, open: OpenDocument): Promise<TurnState> {
    const { tool, values, unplaced = [] } = titled;
    const reading = withValues({ tool, arguments: {} }, values, 'words');
    if (unplaced.length > 0) reading.passedOver = unplaced;
    work.update({ earlierSteps: undefined, reading });
    await stopIfWithdrawn([tool]);
    const alternativesOf = (name: string): string[] => tool.oneOf.find((group) => group.includes(name)) ?? [name];
    const isWhole = askedEachTime(tool).every(({ name }) => alternativesOf(name).some((one) => one in values));
    // Where there is doubt, the form asks.
    return isWhole && unplaced.length === 0 ? run(work, turn, reading, open) : { is: 'form' };
  }

  /** Without an LLM. */
  async function read(id: string, work: Work, open: OpenDocument, around: Surroundings): Promise<TurnState> {
    const { text, readAs } = conversation.turn(id);
    const { answers, previous } = conversation.memory(id);
    const { ranked } = await matching;
    const found = await (await language).understand(readAs ?? text, answers, { ...around, previous });
    const understood = await ranked(found, answers, host, open.document.token, work);
    if (understood.kind === 'declines') return { is: 'declined', boundary: understood.boundary };
    work.update({ earlierSteps: understood.earlierSteps, reading: understood.reading });
    const steps = [...(understood.earlierSteps ?? []), understood.reading];
    await stopIfWithdrawn(steps.flatMap((step) => step?.tool ?? []));
    if (understood.kind === 'asks') return { is: 'asking', questions: understood.questions };
    const reading = correcting(conversation, id, understood.reading);
    work.update({ reading });
    return run(work, conversation.turn(id), reading, open);
  }

  async function settle(id: string, work: Work): Promise<TurnState> {
    const open = await model.current().catch(async (error: unknown) => {
      // The documents answer with no model open.
      const { text } = conversation.turn(id);
      const state =
        text && !conversation.memory(id).isForModel && (await toDocuments(text, advisers, async () => undefined));
      if (!state) throw error;
      return state;
    });
    if ('is' in open) return open;
    const document = open.document.token;
    const turn = conversation.turn(id);
    const memory = conversation.memory(id);
    const { answers, previous, isEdited } = memory;
    // Answers and forms hold ids, which in another model would be other things.
    const holdsIds = isEdited || Object.keys(answers).length > 0;
    if (holdsIds && turn.document !== null && turn.document !== document) throw new ProblemError(OTHER_DOCUMENT);
    work.update({ document, vocabulary: open.vocabulary });
    if (isEdited && turn.reading && !memory.consults) return run(work, turn, turn.reading, open);

    const all = { ...(await surroundingsOf(host, toolbox, open, previous)), officeTerms: officeTerms.value };
    const [{ asksInVain, forPlanning, forReading, pastJobs, titledTool }, health] = await Promise.all([
      matching,
      advisers.health?.catch(() => undefined),
    ]);
    const around = {
      ...forReading(all, health?.current.value),
      pastJobs: () => pastJobs(host, all.tools, open.vocabulary),
    };
    let state: TurnState | undefined;
    let titled: Titled | undefined;
    if (!memory.consults) {
      const chosen = all.tools.find((tool) => tool.name === answers.tool && isBaked(tool));
      titled = chosen ? { tool: chosen, values: {} } : titledTool(turn.text, all.tools, open.vocabulary);
      if (titled && !titled.hasOtherWords) return runTitled(work, turn, titled, open);
      const understand = async () => (await language).understand(turn.text, {}, { ...around, previous });
      if (!memory.isForModel && !holdsIds && !turn.readAs) {
        const past = await (await matching).toJournal(host, turn, conversation.turns.value, open, advisers, understand);
        if (past) return past;
      }
      if (memory.follows && (await asksInVain(host, conversation.turn(memory.follows)))) memory.follows = undefined;
      if (memory.follows && (await ordersFloor(turn.text, advisers))) memory.follows = undefined;
      const which = await tieToEarlier(conversation, id, work, around, (await language).followUp);
      if (which) return { is: 'asking', questions: [which] };
      const isNew = !(memory.isForModel || memory.consults || titled || conversation.turn(id).readAs);
      if (isNew && Object.keys(memory.answers).length === 0) {
        const elsewhere = await toDocuments(turn.text, advisers, understand);
        if (elsewhere) return elsewhere;
      }
    }
    // A message that answers an LLM's question has taken over that turn's plan by now.
    if (!memory.consults) state = await read(id, work, open, around);
    // Words that start with a saved tool's title and one of its values, and that no other tool takes, need no LLM.
    const isUnread =
      state?.is === 'asking' && (fitsNoTool(state) || state.questions.some(({ reason }) => reason === 'unknown'));
    if (titled && isUnread && !holdsIds) return runTitled(work, turn, titled, open);
    if (state && !(fitsNoTool(state) && Object.keys(memory.answers).length === 0 && !turn.trace)) return state;
    const llm = await advisers.llm?.catch(() => undefined);
    if (!llm || !(llm.isSetUp.value || memory.progress)) return state ?? read(id, work, open, around);

    memory.consults ??= 'planning';
    const [{ consult }, skills] = await Promise.all([import('./consult.ts'), advisers.skills?.catch(() => undefined)]);
    const consulted = {
      host,
      llm,
      api: advisers.api,
      skills,
      document,
      around: forPlanning({ ...all, previous: memory.previous }, health?.current.value),
    };
    return consult(conversation, id, work, consulted, () => read(id, work, open, around));
  }

  return (id) =>
    conversation.work(id, 'reading', async (work) => {
      const state = await settle(id, work);
      if (state.is !== 'previewing') return state;
      work.update({ revision: model.status.value?.document?.revision });
      work.update({ skills: await skillsFor(advisers.skills, conversation.turn(id), state.rehearsal) });
      return state;
    });
}
