// Cuts the states of one turn into runs, and times their stages.
import type { Outcome } from '../../bridge/journal.ts';
import type { OfficeTerm } from '../../language/reading.ts';
import type { Turn, TurnState } from '../turn.ts';
import { clip, type Evidence } from './evidence.ts';
import { replayOf } from './expectation.ts';
import { gather } from './gather.ts';

const LONGEST_COURSE = 30;
const LONGEST_MARK = 200;

/** A run that rests in one of these goes on when the user does. Any other has ended. */
const OPEN: Outcome[] = ['asked', 'previewed'];

/** How things stood when a turn changed. */
export interface Moment {
  /** As `Date.now()` gives it. */
  time: number;
  document: Evidence['document'];
  versions: Evidence['versions'];
  terms: OfficeTerm[];
}

type Rest = Exclude<TurnState, { is: 'working' }>;

function outcomeOf(state: Rest): Outcome {
  switch (state.is) {
    case 'asking':
    case 'form':
    case 'either':
      return 'asked';
    case 'cited':
    case 'drawn':
      return 'referred';
    case 'explained':
    case 'past':
      return 'answered';
    case 'previewing':
      if (state.rehearsal.checks?.some(({ verdict }) => verdict === 'block')) return 'blocked';
      return state.rehearsal.ticket ? 'previewed' : 'unchanged';
    case 'failed':
      if (state.problem.code === 'cancelled') return 'discarded';
      return state.problem.code === 'blocked' ? 'blocked' : 'failed';
    default:
      return state.is;
  }
}

function markOf(state: Rest): string {
  const detail = [
    'result' in state && state.result.id,
    'rehearsal' in state && (state.rehearsal.ticket ?? state.rehearsal.results[0]?.id),
    'problem' in state && state.problem.message,
    'questions' in state && state.questions.map(({ id }) => id).join(),
  ];
  return clip([state.is, ...detail.filter(Boolean)].join(' '), LONGEST_MARK);
}

export class TurnLog {
  private run: Evidence | undefined;
  private work?: { stage: string; since: number };
  private isInForm = false;

  /** What an earlier page recorded of the turn, or the run whose questions this turn answers. */
  continueFrom(run: Evidence): void {
    const { work, run: mine } = this;
    this.run = work && mine ? { ...run, stages: added(run.stages, mine.stages) } : run;
  }

  get evidence(): Evidence | undefined {
    return this.run;
  }

  /** Gives the run's evidence if the turn has come to a rest that is not yet recorded. */
  see(turn: Turn, moment: Moment): Evidence | undefined {
    const { state } = turn;
    const wasWorking = this.stopClock(moment.time);
    const isOver = !wasWorking && !OPEN.includes(this.run?.outcome ?? 'discarded');

    if (state.is === 'working') {
      const concernsLast = state.stage === 'applying' || state.stage === 'undoing';
      // With no run to go on with, the host's own entry is all there is to say of an undo.
      if (!this.run && state.stage === 'undoing') return undefined;
      const run = !this.run || (isOver && !concernsLast) ? this.begin(turn, moment) : this.run;
      this.run = this.isInForm ? { ...run, isEdited: true } : run;
      this.work = { stage: state.stage, since: moment.time };
      this.isInForm = false;
      return undefined;
    }

    this.isInForm = state.is === 'form';
    const mark = markOf(state);
    if (!wasWorking) {
      // Opening a form, and clearing away what has ended, are no runs.
      if (state.is === 'form' || mark === this.run?.mark) return undefined;
      if (state.is === 'discarded' && isOver && (this.run || !turn.text)) return undefined;
      if (state.is === 'undone' && !this.run) return undefined;
    }
    const concernsLast = state.is === 'undone' || (state.is === 'applied' && this.isOf(state.rehearsal.ticket));
    const before = !this.run || (isOver && !concernsLast) ? this.begin(turn, moment) : this.run;
    const outcome = outcomeOf(state);
    const isAsTyped = before.course.length === 0 && !before.isEdited;
    this.run = {
      ...gather(before, turn),
      outcome,
      mark,
      versions: before.course.length === 0 ? moment.versions : before.versions,
      document: [moment.document, before.document].find((one) => one?.token === turn.document) ?? before.document,
      course: [...before.course, { time: new Date(moment.time).toISOString(), outcome }].slice(-LONGEST_COURSE),
      replay: isAsTyped && before.asked.length === 0 ? replayOf(turn, moment.terms) : before.replay,
    };
    return this.run;
  }

  private isOf(ticket: string | null): boolean {
    return this.run?.preview?.ticket === ticket;
  }

  private stopClock(time: number): boolean {
    const { work, run } = this;
    this.work = undefined;
    if (work && run) this.run = { ...run, stages: added(run.stages, { [work.stage]: Math.max(0, time - work.since) }) };
    return work !== undefined;
  }

  /** A turn keeps its answers and its form's values for its later runs. */
  private begin({ text }: Turn, { time, document, versions }: Moment): Evidence {
    const { run = 0, isEdited = !text, asked = [] } = this.run ?? {};
    const [started, outcome] = [new Date(time).toISOString(), 'asked' as const];
    const nothingYet = { mark: '', steps: [], course: [], stages: {} };
    return { format: 1, run: run + 1, started, text, isEdited, document, outcome, asked, versions, ...nothingYet };
  }
}

function added(stages: Evidence['stages'], more: Evidence['stages']): Evidence['stages'] {
  const sums = Object.entries(more).map(([stage, ms]) => [stage, (stages[stage] ?? 0) + ms]);
  return { ...stages, ...Object.fromEntries(sums) };
}
