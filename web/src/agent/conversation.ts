import { signal } from '@preact/signals';
import type { ElementSet } from '../bridge/element-set.ts';
import { asProblem } from '../bridge/problem.ts';
import type { Answers } from '../language/reading.ts';
import type { Progress } from '../planning/progress.ts';
import type { Turn, TurnState } from './turn.ts';

/** Older turns leave the page; what they changed stays in the journal. */
const MOST_TURNS = 200;

/** What "them" means after a request that left no elements. It must not reach past it, to others or the selection. */
const NO_ELEMENTS: ElementSet = { ids: [] };

/** What a turn needs in order to be worked out again. */
export interface Memory {
  answers: Answers;
  /** What "those" meant when it was typed. */
  previous?: ElementSet;
  /** The turn that it may answer, correct or repeat, until that is settled. */
  follows?: string;
  /** The applied change that it corrects. */
  corrects?: string;
  /** It is known not to be for the documents. */
  isForModel?: boolean;
  /** Its arguments come from its form, and no longer from its words. */
  isEdited?: boolean;
  /** It is the LLM's to plan, and what has come of that so far. */
  consults?: 'planning' | 'looking';
  progress?: Progress;
  /** The host's key for the work in progress. */
  key?: string;
  /** For an apply or undo in flight: the state that it started from, and when. */
  sent?: { from: TurnState; time: number };
}

export interface Remembered {
  turn: Turn;
  memory: Memory;
}

/** One stretch of work on a turn. It is dropped once the turn is discarded or taken up anew. */
export interface Work {
  key: string;
  readonly isCurrent: boolean;
  /** Aborts when it is dropped. */
  signal: AbortSignal;
  update(change: Partial<Turn>): void;
}

export class Conversation {
  readonly turns = signal<Turn[]>([]);
  private readonly memories = new Map<string, Memory>();
  private readonly stoppers = new WeakMap<Memory, AbortController>();

  start(turn: Omit<Turn, 'id'>, memory: Memory): Turn {
    const started = { id: crypto.randomUUID(), ...turn };
    for (const { id } of this.turns.value.slice(0, 1 - MOST_TURNS)) this.memories.delete(id);
    this.memories.set(started.id, memory);
    this.turns.value = [...this.turns.value.slice(1 - MOST_TURNS), started];
    return started;
  }

  turn(id: string): Turn {
    return (
      this.turns.value.find((turn) => turn.id === id) ?? { id, text: '', document: null, state: { is: 'discarded' } }
    );
  }

  memory(id: string): Memory {
    return this.memories.get(id) ?? { answers: {} };
  }

  update(id: string, change: Partial<Turn>): void {
    this.turns.value = this.turns.value.map((turn) => (turn.id === id ? { ...turn, ...change } : turn));
  }

  all(): Remembered[] {
    return this.turns.peek().map((turn) => ({ turn, memory: this.memory(turn.id) }));
  }

  /** An earlier page's turns go before any that were typed while they loaded. */
  restore(earlier: Remembered[]): void {
    for (const { turn, memory } of earlier) this.memories.set(turn.id, memory);
    this.turns.value = [...earlier.map(({ turn }) => turn), ...this.turns.value];
  }

  remove(id: string): void {
    this.memories.delete(id);
    this.turns.value = this.turns.value.filter((turn) => turn.id !== id);
  }

  /** The last request that a message could follow up. One that was edited is no longer what its words say. */
  lastRequest(document: string | null): string | undefined {
    const last = this.turns.value.findLast(
      ({ state, reading }) =>
        reading || state.is === 'asking' || (state.is === 'failed' && state.problem.code === 'refused'),
    );
    const { isEdited, follows } = this.memory(last?.id ?? '');
    return last?.document === document && !isEdited ? (follows ?? last.id) : undefined;
  }

  clear(): void {
    this.memories.clear();
    this.turns.value = [];
  }

  /** The elements that the last request in a document gave, or else was about. */
  previousElements(document: string | null): ElementSet | undefined {
    const isOfModel = ({ reading, state }: Turn): boolean =>
      state.is === 'declined'
        ? state.boundary !== 'off-topic'
        : reading !== undefined || /asking|explained|handed-over/.test(state.is);
    const { state, reading, vocabulary } =
      this.turns.value.findLast((turn) => turn.document === document && isOfModel(turn)) ?? {};
    if (!state) return undefined;
    // "The west windows" were read as all the windows, and that is still in question.
    if (state.is === 'asking' && state.questions.some(({ reason }) => reason === 'left-over')) return NO_ELEMENTS;
    const result =
      state.is === 'answered' ? state.result : state.is === 'applied' ? state.applied.results.at(-1) : undefined;
    // A change to a type parameter gives the types, and "them" still means the elements.
    const values = Object.values(reading?.arguments ?? {}).map(({ value }) => value);
    const isOfTypes =
      state.is === 'applied' && vocabulary?.fields.some(({ key, scope }) => scope === 'type' && values.includes(key));
    if (result && !isOfTypes) return result.elements ? { result: result.id } : NO_ELEMENTS;
    const parameter = reading?.tool.parameters.find(({ type }) => type === 'elements');
    const set = parameter && (reading?.arguments[parameter.name]?.value as ElementSet | undefined);
    return !set || 'step' in set ? NO_ELEMENTS : set;
  }

  /** Drops the work in progress on a turn. */
  stop(id: string): void {
    const memory = this.memory(id);
    memory.key = undefined;
    this.stoppers.get(memory)?.abort();
  }

  /** Runs a job to the turn's next state of rest. A failure is such a state. */
  async work(
    id: string,
    stage: Extract<TurnState, { is: 'working' }>['stage'],
    job: (work: Work) => Promise<TurnState>,
    key: string = crypto.randomUUID(),
  ): Promise<Turn> {
    const memory = this.memory(id);
    const stopper = new AbortController();
    this.stop(id);
    this.stoppers.set(memory, stopper);
    memory.key = key;
    const work: Work = {
      key,
      signal: stopper.signal,
      get isCurrent(): boolean {
        return memory.key === key;
      },
      update: (change) => {
        if (work.isCurrent) this.update(id, change);
      },
    };
    work.update({ state: { is: 'working', stage } });
    work.update({
      state: await job(work).catch((error: unknown): TurnState => ({ is: 'failed', problem: asProblem(error) })),
    });
    if (work.isCurrent) Object.assign(memory, { key: undefined, sent: undefined });
    return this.turn(id);
  }
}
