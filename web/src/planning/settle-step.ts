// One step's arguments: each from an answer, from cited words that give it, or from the tool's rule. The rest are asked.

import type { ElementSet } from '../bridge/element-set.ts';
import { groupsOf, isNeeded } from '../bridge/needed.ts';
import type { Json } from '../bridge/run.ts';
import type { ToolParameter } from '../bridge/tool.ts';
import { TOPICS } from '../language/draft.ts';
import type { Surroundings } from '../language/read-step.ts';
import type { Answers, Argument, Question, Reading } from '../language/reading.ts';
import { is, type Tag } from '../language/tag.ts';
import { type Citation, Unsourced } from './citing/citation.ts';
import { fieldCalled } from './citing/names.ts';
import { readArgument } from './citing/read-argument.ts';
import type { Said } from './citing/said.ts';
import type { OutlinedStep } from './outline.ts';

export interface SettledStep extends OutlinedStep {
  reading: Reading;
  /** Their ids are `argument:<name>`. */
  questions: Question[];
  /** The words that its arguments came from. */
  used: Tag[];
  /** What the planner could put right. */
  slips: string[];
  /** The categories of the elements that it is given, and of those that it gives. */
  takes: string[];
  gives: string[];
}

export interface Setting {
  said: Said;
  around: Surroundings;
  earlier: SettledStep[];
  answers: Answers;
  isLooking?: boolean;
  /** Some step of the plan changes the model, so that even one that reads decides what is changed. */
  isChange?: boolean;
}

/** These say best which figures are theirs, so they choose first. A type takes what is left. */
const FIRST = ['point', 'points', 'offset'];
const rankOf = ({ type }: ToolParameter): number => (FIRST.includes(type) ? 0 : type === 'type' ? 2 : 1);

export function categoriesIn(set: unknown): string[] {
  const found: string[] = [];
  JSON.stringify(set, (key, value: unknown) => {
    if (key === 'category') found.push(String(value));
    return key === 'not' ? undefined : value;
  });
  return found;
}

export const needsAStep = (value: unknown): boolean => JSON.stringify(value ?? null).includes('{"step":');

function isInBounds({ type, min = -Infinity, max = Infinity }: ToolParameter, value: Json): boolean {
  const size = type === 'points' && Array.isArray(value) ? value.length : value;
  return typeof size !== 'number' || (size >= min && size <= max);
}

class Settling {
  readonly given: Record<string, Argument> = {};
  readonly asked = new Map<ToolParameter, Partial<Question>>();
  readonly used: Tag[] = [];
  readonly slips: string[] = [];
  readonly categories = new Map<string, string[]>();
  private readonly owners = new Map<Tag, ToolParameter>();
  /** Arguments whose words another argument cited too. Only the user knows whose they are. */
  private readonly disputed = new Set<ToolParameter>();

  constructor(
    private readonly step: OutlinedStep,
    private readonly setting: Setting,
  ) {}

  async settle(): Promise<void> {
    const { tool } = this.step;
    const { parameters } = tool;
    for (const parameter of parameters.toSorted((a, b) => rankOf(a) - rankOf(b))) {
      this.fill(parameter);
      if (parameter.type === 'elements' || parameter.type === 'host') await this.look(parameter);
    }
    for (const parameter of this.disputed) if (this.given[parameter.name]?.source === 'words') this.ask(parameter);
    const values = Object.fromEntries(Object.entries(this.given).map(([name, { value }]) => [name, value]));
    const isOpen = (one: ToolParameter): boolean => !(one.name in this.given) && !this.asked.has(one);
    for (const one of parameters) if (one.when && isOpen(one) && isNeeded(one, tool, values)) this.ask(one);
    for (const names of groupsOf(tool, values)) {
      const members = parameters.filter(({ name }) => names.includes(name));
      const answered = members.find(({ name }) => this.given[name]?.source === 'answer');
      const said = members.filter(({ name }) => name in this.given);
      const kept = answered ?? (said.length === 1 ? said[0] : undefined);
      for (const member of members.filter((one) => one !== kept)) {
        this.ask(member, { ...this.asked.get(member), group: names.join() });
        if (kept) this.asked.delete(member);
      }
    }
  }

  private ask(parameter: ToolParameter, details: Partial<Question> = {}): void {
    delete this.given[parameter.name];
    this.asked.set(parameter, details);
  }

  private fill(parameter: ToolParameter): void {
    const { name } = parameter;
    const cited = this.step.arguments[name];
    const isOffered =
      cited !== undefined && cited.value !== undefined && (cited.value !== null || parameter.type === 'value');
    const byRule = parameter.default;
    if (isOffered && (byRule === undefined || cited.value !== byRule))
      this.read(parameter, cited.value, cited.said ?? '');
    else if (byRule !== undefined) this.given[name] = { value: byRule, source: 'rule' };
    else if (!parameter.optional) this.ask(parameter);

    const answer = this.setting.answers[`argument:${name}`];
    if (answer === undefined) return;
    this.asked.delete(parameter);
    if (answer === null && parameter.type !== 'value') delete this.given[name];
    else this.given[name] = { value: answer, source: 'answer' };
  }

  private read(parameter: ToolParameter, value: unknown, words: string): void {
    const citation = this.citationOf(parameter, value, words);
    try {
      const read = readArgument(citation);
      if (!isInBounds(parameter, read)) throw new Unsourced();
      const isChosen = citation.isLooking || citation.quote.tags.length === 0;
      this.given[parameter.name] = { value: read, source: isChosen ? 'model' : 'words' };
    } catch (error) {
      if (!(error instanceof Unsourced)) throw error;
      // A planner cites "the doors" for those on Level 2. Each condition must still be in the request.
      const { said } = this.setting;
      const isShort = parameter.type === 'elements' && words !== said.request.text && !error.details.reason;
      if (isShort && said.hasEach(words)) {
        this.read(parameter, value, said.request.text);
        return;
      }
      if (error.slip) this.slips.push(`Argument "${parameter.name}" of step "${this.step.id}" ${error.slip}`);
      // The question stands for these words now.
      if (error.details.words) this.used.push(...citation.quote.tags);
      this.ask(parameter, { ...error.details, ...(citation.field && { field: citation.field }) });
    }
  }

  private citationOf(parameter: ToolParameter, value: unknown, words: string): Citation {
    const { said, around, earlier, isLooking = false } = this.setting;
    const { vocabulary, hasSelection, previous } = around;
    const ofOwner = (one?: ToolParameter): string[] => this.categories.get(one?.of ?? '') ?? [];
    const owner = this.step.tool.parameters.find(({ name }) => name === parameter.of);
    const key = owner?.type === 'field' ? this.given[owner.name]?.value : undefined;
    return {
      parameter,
      value,
      quote: isLooking ? said.whole : (said.quote(words) ?? { ...said.whole, tags: [], text: '' }),
      vocabulary,
      categories: parameter.categories ?? ofOwner(parameter),
      field: key === undefined ? undefined : fieldCalled(key, ofOwner(owner), vocabulary),
      isOnlySet: this.step.tool.parameters.filter(({ type }) => type === 'elements').length === 1,
      isReading: this.step.tool.effect === 'read' && (!this.setting.isChange || parameter.type === 'fields'),
      isLooking,
      hasSelection,
      previous,
      placeOf: (id) =>
        earlier.some((step) => step.id === id) ? earlier.findIndex((step) => step.id === id) : undefined,
      use: (...tags) => this.used.push(...tags),
      take: (candidates) => this.take(parameter, candidates),
    };
  }

  private take<One extends Tag>(parameter: ToolParameter, candidates: One[]): One | undefined {
    const holdersOf = (tag: Tag): ToolParameter[] =>
      [...this.owners].flatMap(([taken, owner]) => (taken === tag && owner !== parameter ? [owner] : []));
    const free = candidates.find((tag) => holdersOf(tag).length === 0);
    if (free) {
      this.owners.set(free, parameter);
      this.used.push(free);
    } else if (parameter.type !== 'type') {
      for (const holder of candidates.flatMap(holdersOf))
        if (rankOf(holder) > 0 && holder.type !== 'elements') this.disputed.add(holder);
    }
    return free;
  }

  /** Learns the elements' categories, on which their types and parameters depend. */
  private async look(parameter: ToolParameter): Promise<void> {
    const argument = this.given[parameter.name];
    const set = argument?.value as ElementSet | undefined;
    const from = Number(/\{"step":(\d+)/.exec(JSON.stringify(set ?? null))?.[1]);
    const present = set && !needsAStep(set) ? await this.setting.around.count(set) : undefined;
    const known = [present?.categories, categoriesIn(set), this.setting.earlier[from]?.gives, parameter.categories];
    this.categories.set(parameter.name, known.find((ids) => ids?.length) ?? []);
    if (parameter.type === 'host' && argument?.source === 'words' && (present?.count ?? 1) > 1)
      this.ask(parameter, { reason: 'several', words: this.step.arguments[parameter.name]?.said ?? undefined });
  }
}

export async function settleStep(step: OutlinedStep, setting: Setting): Promise<SettledStep> {
  const settling = new Settling(step, setting);
  await settling.settle();
  const { given, asked, used, slips, categories } = settling;
  const questions = step.tool.parameters.flatMap((parameter): Question[] => {
    const details = asked.get(parameter);
    const about = TOPICS[parameter.type];
    return details ? [{ id: `argument:${parameter.name}`, about, reason: 'missing', parameter, ...details }] : [];
  });
  const marks = used.flatMap((tag) =>
    is(tag, 'named') && tag.of === 'element' && tag.ids.length === 1 ? [[tag.ids[0], tag.text]] : [],
  );
  const reading = { tool: step.tool, arguments: given, ...(marks.length > 0 && { marks: Object.fromEntries(marks) }) };
  const takes = [...categories.values()].flat();
  const gives =
    [step.expectations.flatMap((one) => one.categories), step.tool.creates].find((ids) => ids.length > 0) ?? takes;
  return { ...step, reading, questions, used, slips, takes, gives };
}
