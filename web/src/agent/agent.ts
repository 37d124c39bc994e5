import type { ReadonlySignal, Signal } from '@preact/signals';
import type { ElementSet } from '../bridge/element-set.ts';
import type { Problem } from '../bridge/problem.ts';
import type { Picked, Status } from '../bridge/protocol.ts';
import type { Wish } from '../bridge/ribbon.ts';
import type { Json } from '../bridge/run.ts';
import type { Tool } from '../bridge/tool.ts';
import type { Answers, OfficeTerm, Vocabulary } from '../language/reading.ts';
import type { Turn } from './turn.ts';

/**
 * What the panel can do. A method that works on a turn resolves when the turn has come to rest,
 * and never rejects: a failure becomes the turn's state.
 */
export interface Agent {
  /** `undefined` until the host has answered. */
  readonly status: ReadonlySignal<Status | undefined>;
  /** Why the host, its tools or the model's names could not be read, if so. */
  readonly problem: ReadonlySignal<Problem | undefined>;
  readonly tools: ReadonlySignal<Tool[]>;
  readonly vocabulary: ReadonlySignal<Vocabulary | undefined>;
  readonly turns: ReadonlySignal<Turn[]>;
  /** Set from the settings. */
  readonly officeTerms: Signal<OfficeTerm[]>;

  say(text: string): Promise<Turn>;
  answer(turn: string, answers: Answers): Promise<Turn>;
  /** Gives a request to the LLM, anew. `looking` lets it read the model before it plans. */
  consult(turn: string, how?: 'planning' | 'looking'): Promise<Turn>;
  /** Says where a question belongs that Lintel took, or could take, to the documents. */
  direct(turn: string, to: 'model' | 'documents'): Promise<Turn>;
  /** Starts a turn whose state is `form`. */
  openForm(tool: string, values?: Record<string, Json>): Turn;
  /** Finishes a click on the ribbon, with the version that is pinned. */
  grant(wish: Wish): Promise<Turn>;
  /** Starts a form that updates a build, to today's version of its tools or to `version`. Rejects if the model lacks it. */
  reopen(build: string, version?: { tool: string; hash: string }): Promise<Turn>;
  /** Turns a turn that has a reading back into a form. */
  edit(turn: string): void;
  /** Runs a form with these arguments, by parameter name. `earlier` has those of its earlier steps. */
  submit(turn: string, values: Record<string, Json>, earlier?: Record<string, Json>[]): Promise<Turn>;
  /** Reads and rehearses again, as after a change to the model has made a preview stale. */
  retry(turn: string): Promise<Turn>;
  /** `why` goes into the journal. */
  apply(turn: string, why?: string): Promise<Turn>;
  undo(turn: string): Promise<Turn>;
  /** Drops a question, form or preview, or cancels the work in progress. */
  discard(turn: string): void;
  clear(): void;
  /** Brings back the conversation that the host holds, and from then on keeps it there. */
  restore(): Promise<void>;

  /** Selects in the model and zooms there. */
  select(elements: ElementSet): Promise<void>;
  /** Resolves with `undefined` if the user presses Esc or `signal` aborts. */
  pick(kind: 'point' | 'elements', signal?: AbortSignal): Promise<Picked | undefined>;
  /** Tools by meaning and keywords, best first. Withdrawn ones are among them. */
  findTools(text: string): Promise<Tool[]>;
  /** Resolves once the tools and the names of the current model are loaded. */
  ready(): Promise<void>;
}
