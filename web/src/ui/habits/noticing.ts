// Keeps the suggestions current. Until the user consents, it reads nothing of the journal.
import { computed, effect, signal } from '@preact/signals';
import { recorded } from '../../agent/recorder.ts';
import type { PastWork } from '../../agent/recording/past-work.ts';
import type { Turn } from '../../agent/turn.ts';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import type { Tool } from '../../bridge/tool.ts';
import { changeHabits, readHabits } from '../../tools/habits/habits-file.ts';
import type { Suggestion } from '../../tools/habits/suggest.ts';
import type { Services } from '../services.ts';

const REPEATS_TO_ASK = 3;

/** The conversation alone shows that there is something to notice: one tool has changed the model again and again. */
function isMomentToAsk(turns: Turn[]): boolean {
  const jobs = turns.map(({ state, reading, text }) => {
    if (state.is === 'answered') return text || undefined;
    if (state.is !== 'applied' || !reading || reading.tool.origin === 'user') return undefined;
    return reading.tool.origin === 'draft' ? 'draft' : reading.tool.name;
  });
  const last = jobs.at(-1);
  return last !== undefined && jobs.filter((job) => job === last).length >= REPEATS_TO_ASK;
}

export class Noticing {
  readonly suggestions = signal<Suggestion[]>([]);
  readonly fault = signal<Problem>();
  /** The question of consent is on the screen. */
  readonly isAsking = signal(false);
  /** The key of the suggestion that the Tools tab has open. */
  readonly opened = signal<string>();
  /** Counts the times that the user was led to that tab, which then drops its search. */
  readonly visits = signal(0);
  readonly consent = computed(() => this.services.settings.current.value.noticesHabits);
  private past?: PastWork;
  private found?: { of: string; tools: Tool[]; suggestions: Suggestion[] };
  private mayAsk = true;
  private queue = Promise.resolve();
  private isWaiting = false;

  constructor(private readonly services: Services) {}

  start(): void {
    const { agent } = this.services;
    effect(() => {
      void [recorded.value, agent.tools.value, this.consent.value];
      this.refresh();
    });
    agent.turns.subscribe((turns) => {
      if (!this.mayAsk || this.consent.peek() !== undefined || !isMomentToAsk(turns)) return;
      this.mayAsk = false;
      // Where it cannot be noted that the question was put, it would be put again each day.
      this.inTurn(() => this.askOnce()).catch(() => undefined);
    });
  }

  answer(noticesHabits: boolean): Promise<void> {
    this.isAsking.value = false;
    return this.services.settings.change(() => ({ noticesHabits }));
  }

  dismiss({ key }: Suggestion): Promise<void> {
    return this.reply(({ dismissed }) => ({ dismissed: [...new Set([...dismissed, key])] }));
  }

  accept({ key }: Suggestion): Promise<void> {
    return this.reply(({ accepted }) => ({ accepted: { ...accepted, [key]: Date.now() } }));
  }

  /** However often it is called while one look is under way, one more follows. */
  refresh(): void {
    if (this.isWaiting) return;
    this.isWaiting = true;
    void this.inTurn(async () => {
      this.isWaiting = false;
      try {
        this.suggestions.value = await this.look();
        this.fault.value = undefined;
      } catch (error) {
        this.suggestions.value = [];
        this.fault.value = asProblem(error);
      }
    });
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    const done = this.queue.then(job);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async reply(edit: Parameters<typeof changeHabits>[1]): Promise<void> {
    await this.inTurn(() => changeHabits(this.services.host, edit));
    this.refresh();
  }

  private async askOnce(): Promise<void> {
    const { host } = this.services;
    if ((await readHabits(host)).hasAsked) return;
    await changeHabits(host, () => ({ hasAsked: true }));
    this.isAsking.value = true;
  }

  private async look(): Promise<Suggestion[]> {
    if (!this.consent.peek()) {
      this.past = undefined;
      return [];
    }
    const { host, agent } = this.services;
    const [{ PastWork }, { suggestionsFrom }] = await Promise.all([
      import('../../agent/recording/past-work.ts'),
      import('../../tools/habits/suggest.ts'),
    ]);
    this.past ??= new PastWork(host);
    const tools = agent.tools.peek();
    const [works, replies] = await Promise.all([this.past.read(tools), readHabits(host)]);
    // Most records are of questions and previews, which finish nothing.
    const of = JSON.stringify([works.map(({ id }) => id), replies]);
    if (this.found?.of !== of || this.found.tools !== tools)
      this.found = { of, tools, suggestions: suggestionsFrom(works, tools, replies) };
    return this.found.suggestions;
  }
}

const noticings = new WeakMap<Services, Noticing>();

export function noticingOf(services: Services): Noticing {
  const noticing = noticings.get(services) ?? new Noticing(services);
  noticings.set(services, noticing);
  return noticing;
}
