import type { Problem } from '../bridge/problem.ts';
import type { Applied, Rehearsal, Result } from '../bridge/run.ts';
import type { Boundary, Question, Reading, Vocabulary } from '../language/reading.ts';

export type TurnState =
  | { is: 'working'; stage: 'reading' | 'running' | 'rehearsing' | 'applying' | 'undoing' }
  | { is: 'asking'; questions: Question[] }
  /** The whole reading as a form, opened from the Tools tab or by editing a reading. */
  | { is: 'form' }
  | { is: 'answered'; result: Result }
  | { is: 'previewing'; rehearsal: Rehearsal }
  /** `notUndone` is why the last undo failed: the change still stands. */
  | { is: 'applied'; rehearsal: Rehearsal; applied: Applied; notUndone?: Problem }
  | { is: 'undone' }
  | { is: 'discarded' }
  | { is: 'declined'; boundary: Boundary }
  /** It is a question about Revit's API, which Library answers. */
  | { is: 'referred'; question: string }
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
  state: TurnState;
}
