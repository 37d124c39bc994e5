import type { Problem } from '../bridge/problem.ts';
import type { Applied, Rehearsal, Result } from '../bridge/run.ts';
import type { Boundary, Question, Reading } from '../language/reading.ts';

export type TurnState =
  | { is: 'working'; stage: 'reading' | 'running' | 'rehearsing' | 'applying' | 'undoing' }
  | { is: 'asking'; questions: Question[] }
  /** The whole reading as a form, opened from the Tools tab or by editing a reading. */
  | { is: 'form' }
  | { is: 'answered'; result: Result }
  | { is: 'previewing'; rehearsal: Rehearsal }
  | { is: 'applied'; rehearsal: Rehearsal; applied: Applied }
  | { is: 'undone' }
  | { is: 'discarded' }
  | { is: 'declined'; boundary: Boundary }
  | { is: 'failed'; problem: Problem };

/** One request and what has come of it. */
export interface Turn {
  id: string;
  /** As typed; empty for a tool opened as a form. */
  text: string;
  /** The token of the document that it was made in. */
  document: string | null;
  reading?: Reading;
  state: TurnState;
}
