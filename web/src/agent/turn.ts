import type { Problem } from '../bridge/problem.ts';
import type { Applied, Rehearsal, Result } from '../bridge/run.ts';
import type { Trace } from '../bridge/trace.ts';
import type { PastQuestion } from '../language/past/past-question.ts';
import type { Boundary, Candidate, Question, Reading, Vocabulary } from '../language/reading.ts';
import type { Skill } from '../skills/skills.ts';

export type NamedSkill = Pick<Skill, 'name' | 'title' | 'kind'>;

/** A sequence that fits a request, and what came of trying it. One with open questions was not rehearsed. */
export interface Offer extends Pick<Candidate, 'id' | 'leftOver' | 'past'> {
  tool: string;
  arguments: Reading['arguments'];
  /** The parameters that it would ask for. */
  asks: string[];
  builds?: Rehearsal['tallies'];
  isBlocked?: boolean;
  problem?: Problem;
}

export type TurnState =
  | {
      is: 'working';
      stage: 'reading' | 'planning' | 'writing' | 'exploring' | 'running' | 'rehearsing' | 'applying' | 'undoing';
    }
  | { is: 'asking'; questions: Question[] }
  /** The whole reading as a form, opened from the Tools tab or by editing a reading. */
  | { is: 'form' }
  | { is: 'answered'; result: Result }
  | { is: 'previewing'; rehearsal: Rehearsal; why?: string }
  /** `notUndone` is why the last undo failed: the change still stands. */
  | { is: 'applied'; rehearsal: Rehearsal; applied: Applied; notUndone?: Problem }
  | { is: 'undone' }
  | { is: 'discarded' }
  | { is: 'declined'; boundary: Boundary }
  /** It is a question about Revit's API, which Library answers. */
  | { is: 'referred'; question: string }
  /** It is a question for the documents. Its quotes are found when it is shown, so none outlives its edition. */
  | { is: 'cited' }
  /** It is a question about an imported drawing. */
  | { is: 'drawn' }
  /** It asks what was changed. The journal is read when it is shown. */
  | { is: 'past'; question: PastQuestion }
  /** It could be for the model or for the documents. */
  | { is: 'either' }
  /** An LLM's answer in words. Each figure in it is in one of the results. */
  | { is: 'explained'; text: string; results: Result[]; readings?: Reading[] }
  /** The LLM's tries are used up. The turn's trace says what they were. */
  | { is: 'handed-over' }
  | { is: 'failed'; problem: Problem };

/** One request and what has come of it. */
export interface Turn {
  id: string;
  /** As typed; empty for a tool opened as a form. */
  text: string;
  /** The token of the document that it was made in. */
  document: string | null;
  /** The document's revision at its last preview. */
  revision?: number;
  /** The whole request that a follow-up such as "the same on Level 2" comes to. */
  readAs?: string;
  /** Of a request with several steps, all but the last. They are rehearsed and undone together. */
  earlierSteps?: Reading[];
  reading?: Reading;
  /** The names as they were when it was read: it may go on to rename or delete what it names. */
  vocabulary?: Vocabulary;
  /** The skills that apply to its change. */
  skills?: NamedSkill[];
  /** The build that its steps take the place of. */
  updates?: string;
  /** What that was called, and whether its steps have been edited since. */
  built?: { label: string; isEdited: boolean };
  /** The other sequences and past jobs that fit, best first. */
  offers?: Offer[];
  /** The past job that some of its values come from. */
  past?: Candidate['past'];
  /** Only where an LLM worked on it. */
  trace?: Trace;
  state: TurnState;
}

/** An export made no undo step, so undoing it would take back some earlier change. */
export function isUndoable(state: TurnState): boolean {
  return state.is === 'applied' && state.applied.tallies.length > 0;
}

const LONGEST_UNDO_NAME = 80;

export function undoNameOf(request: string): string {
  return [...request.replace(/\s+/g, ' ')].slice(0, LONGEST_UNDO_NAME).join('');
}

/** What Lintel declines on principle, such as sizing a beam, it also keeps from an LLM. */
export function mayConsult({ text, state }: Turn): boolean {
  if (state.is === 'declined') return state.boundary === 'off-topic' || state.boundary === 'unclear';
  if (state.is === 'failed') return state.problem.code === 'withdrawn';
  return text !== '' && (state.is === 'asking' || state.is === 'handed-over');
}
