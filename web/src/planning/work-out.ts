// The orchestrator: plan, write, ask, rehearse, verify and repair. The LLM proposes, and this code decides.
import type { Rehearsal, Result } from '../bridge/run.ts';
import type { Question, Reading } from '../language/reading.ts';
import { carried } from './carried.ts';
import { messageOf, Said } from './citing/said.ts';
import { explore } from './explore.ts';
import type { Job } from './job.ts';
import { isComposed, type OutlinedStep, outline, PlanFault } from './outline.ts';
import { askForPlan } from './planner.ts';
import { mark, record, reject } from './record.ts';
import { rehearse } from './rehearse.ts';
import { settle } from './settle.ts';
import type { SettledStep } from './settle-step.ts';
import { draft, MOST_REPAIRS, writeTool } from './writer.ts';

export type Outcome = { readings: Reading[] } & (
  | { is: 'asking'; questions: Question[] }
  | { is: 'previewing'; rehearsal: Rehearsal }
  | { is: 'answered'; result: Result }
  | { is: 'explained'; text: string; results: Result[] }
  | { is: 'handed-over' }
  | { is: 'cannot' }
);

const EARLIER_CITED = 10;
const SURE: Question = {
  id: 'sure',
  about: 'tool',
  reason: 'unsure',
  choices: [{ value: true, label: { phrase: 'follow-plan' } }],
};

class Orchestrator {
  private steps: OutlinedStep[] = [];
  private readings: Reading[] = [];
  /** A preview whose warnings went back to the writer. It stands if nothing better comes of that. */
  private standby?: { outcome: Outcome; scripts: Record<string, string> };

  constructor(
    private readonly job: Job,
    private readonly said: Said,
  ) {}

  async run(): Promise<Outcome> {
    const { job, said } = this;
    if (job.progress.looksFirst) {
      const { notes } = await explore(job, said, [
        'The tries to do this failed. Find what another plan needs.',
        ...job.progress.notes,
      ]);
      Object.assign(job.progress, { looksFirst: false, notes: [...job.progress.notes, ...notes] });
    }
    if (!job.progress.plan) await this.plan([]);
    for (;;) {
      const next = await this.follow().catch(async (error: unknown) => {
        if (error instanceof PlanFault) return this.rejected([error.message]);
        if (this.standby && !job.signal.aborted) return this.giveUp();
        throw error;
      });
      if (!Array.isArray(next)) return next;
      if (this.standby || job.progress.replans >= MOST_REPAIRS) return this.giveUp();
      job.progress.replans++;
      await this.plan(next);
    }
  }

  private async plan(faults: string[]): Promise<void> {
    const plan = await askForPlan(this.job, this.said, faults);
    Object.assign(this.job.progress, { plan, scripts: {}, rewrites: {}, isAsked: false });
  }

  private rejected(faults: string[]): string[] {
    reject(this.job, faults);
    return faults;
  }

  /** Takes the plan as far as it goes: to an outcome, or to faults for the planner. */
  private async follow(): Promise<Outcome | string[]> {
    const { job, said } = this;
    const { progress, around } = job;
    const { kind, steps: planned, confidence } = progress.plan ?? {};
    if (kind === 'cannot') return { is: 'cannot', readings: [] };
    if (kind === 'look') return this.look();
    const outlined = outline(planned ?? [], around.tools, around.vocabulary);
    if (this.steps.length > 0) job.answers = carried(job.answers, this.steps, outlined);
    this.steps = outlined;
    progress.trace.steps = outlined.map(({ tool, brief, after }) => ({
      title: tool.title.en,
      tool: tool.name,
      isNew: !!brief,
      ...(isComposed(brief) && { isComposed: true }),
      after,
      state: 'waiting',
    }));

    const { steps, questions, slips } = await settle(outlined, said, job.answers, around);
    this.readings = steps.map(({ reading }) => reading);
    // The planner has one chance at what it passed over. After that, the user is the better judge.
    if (slips.length > 0 && progress.replans === 0 && !progress.isAsked) return this.rejected(slips);
    // Code is written before anything is asked, so that answering needs no LLM.
    for (const [at, step] of steps.entries())
      if (step.brief && !Object.hasOwn(progress.scripts, step.id) && !(await writeTool(job, said, step, at)))
        return this.giveUp(at);
    await this.load(steps);

    const open = confidence === 'high' || job.answers[SURE.id] ? questions : [SURE, ...questions];
    progress.isAsked = true;
    if (open.length === 0) return this.tryOut(steps);
    for (const [at, step] of steps.entries()) mark(job, step.questions.length > 0 ? 'asking' : 'waiting', at);
    return { is: 'asking', questions: open, readings: this.readings };
  }

  /** The host holds only so many drafts, so they are given to it anew each time. */
  private async load(steps: SettledStep[]): Promise<void> {
    const readings: Reading[] = [];
    for (const step of steps) {
      const { id, brief, tool, reading } = step;
      const drafted = brief ? await draft(this.job, step, this.job.progress.scripts[id] ?? '') : tool;
      if (Array.isArray(drafted)) throw new PlanFault(drafted.join('\n'));
      readings.push({ ...reading, tool: drafted });
    }
    this.readings = readings;
  }

  private async tryOut(steps: SettledStep[]): Promise<Outcome | string[]> {
    const { job, said } = this;
    const { progress } = job;
    for (;;) {
      const { done, faults, doubts } = await rehearse(job, said, steps, this.readings);
      if (faults.some(({ step }) => step === undefined)) return faults.map(({ message }) => message);
      const at = faults[0]?.step ?? steps.findLastIndex(({ brief }) => brief?.effect === 'write');
      const step = steps[at];
      let against = faults.filter((fault) => fault.step === at).map(({ message }) => message);
      if (done && faults.length === 0) {
        const outcome = done.is === 'read' ? this.answer(steps, done.results) : { ...done, readings: this.readings };
        const mayRewrite = step && !progress.isDoubted && (progress.rewrites[step.id] ?? 0) < MOST_REPAIRS;
        if (doubts.length === 0 || !mayRewrite) {
          mark(job, 'done');
          return outcome;
        }
        progress.isDoubted = true;
        this.standby = { outcome, scripts: { ...progress.scripts } };
        record(job, { stage: 'verify', step: at, ms: 0, faults: doubts });
        against = ['If the user’s values cause this, send the script unchanged.', ...doubts];
      }
      mark(job, 'waiting');
      const code = progress.scripts[step?.id ?? ''] ?? '';
      if (!step || !(await writeTool(job, said, step, at, { code, faults: against }))) return this.giveUp(at);
      await this.load(steps);
    }
  }

  /** A result that no later step takes is part of the answer. */
  private answer(steps: SettledStep[], results: Result[]): Outcome {
    const isShown = (_: unknown, at: number): boolean =>
      !JSON.stringify(steps.map(({ reading }) => reading.arguments)).includes(`{"step":${at}}`);
    const shown = results.filter(isShown);
    if (shown.length > 1) return { is: 'explained', text: '', results: shown, readings: this.readings.filter(isShown) };
    return { is: 'answered', result: results.at(-1) as Result, readings: this.readings };
  }

  private async look(): Promise<Outcome> {
    const { text, readings, results } = await explore(this.job, this.said);
    return results.length > 0
      ? { is: 'explained', text, readings, results }
      : { is: 'handed-over', readings: this.readings };
  }

  private async giveUp(at?: number): Promise<Outcome> {
    const { job, standby, steps } = this;
    if (standby) {
      job.progress.scripts = standby.scripts;
      mark(job, 'done');
      return standby.outcome;
    }
    mark(job, at === undefined ? 'failed' : 'waiting');
    mark(job, 'failed', at);
    const isQuestion = steps.length > 0 && steps.every(({ tool }) => tool.effect === 'read');
    return isQuestion ? this.look() : { is: 'handed-over', readings: this.readings };
  }
}

export async function workOut(job: Job): Promise<Outcome> {
  const { text, history, around } = job;
  const earlier = history.slice(-EARLIER_CITED).reverse();
  const messages = await Promise.all(earlier.map((one) => messageOf(one.text, around).catch(() => undefined)));
  const said = new Said(
    await messageOf(text, around),
    messages.flatMap((message) => message ?? []),
  );
  return new Orchestrator(job, said).run();
}
