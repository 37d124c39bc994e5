import type { ElementSet } from '../bridge/element-set.ts';
import type { Field } from '../bridge/model.ts';
import type { Json } from '../bridge/run.ts';
import type { ParameterType, Tool, ToolParameter } from '../bridge/tool.ts';
import type { LengthUnit } from '../words/measure.ts';
import type { Answers, Argument, Question, Source, Topic, Vocabulary } from './reading.ts';
import { Sentence } from './sentence.ts';
import type { Tag } from './tag.ts';

/** Elements that words such as "these" can point at. */
export interface Present {
  set: ElementSet;
  /** Unknown for the elements of a step that has yet to run. */
  count?: number;
  categories: string[];
}

/** All that a reading knows beside the request. */
export interface Situation {
  vocabulary: Vocabulary;
  answers: Answers;
  selection?: Present;
  /** The elements of the last answer or change. */
  previous?: Present;
  /** There was a last request, so "them" means its elements even if it has none. */
  followsRequest?: boolean;
  /** In a plan, the elements and the actions of the step before. A step that says none has the same. */
  ofLastStep?: Present;
  lastActions?: string[];
  /** The elements that the user gave in answer to a question. */
  answered?: Present;
}

/** What makes one reading worse than another. Only the order of these matters. */
export const COST = { leftOver: 10, missing: 3, unclear: 2, unsaid: 1, slight: 0.1 } as const;

export const TOPICS: Record<ParameterType, Topic> = {
  elements: 'elements',
  host: 'host',
  level: 'level',
  type: 'type',
  category: 'elements',
  field: 'parameter',
  fields: 'parameter',
  value: 'value',
  length: 'length',
  angle: 'angle',
  count: 'count',
  point: 'point',
  points: 'point',
  offset: 'length',
  text: 'name',
  choice: 'value',
  named: 'name',
  table: 'value',
};

/** One attempt to read one tagging of a request as a call of one tool. */
export class Draft {
  readonly arguments: Record<string, Argument> = {};
  readonly questions: Question[] = [];
  cost = 0;
  /** The tool turned out not to be what the request asks for. */
  isMisread = false;
  /** The tool's actions that the request's verbs ask for. */
  actions: string[] = [];
  hasVerb = false;
  /** The tags that ask for a tool which brings its own words. */
  asking: Tag[] = [];
  /** The parameter that each tag went to fill. */
  readonly claims = new Map<Tag, ToolParameter>();
  /** The categories of the elements that the request is about. */
  categories: string[] = [];
  /** The request names its elements one by one. */
  isAboutNamed = false;
  /** How many elements the wording promises: "the wall" is one, and "the 3 doors" are three. */
  promised?: { count: number; words: string; parameter?: ToolParameter };
  /** The fields of the tool's `field` parameters, by parameter name. */
  readonly fields = new Map<string, Field>();
  /** The keys of the fields that the elements are tested or sorted by. */
  readonly mentioned: string[] = [];
  /** The fields that the elements must have one value of, or none. */
  readonly tested: Field[] = [];
  /** Option keys, and a limit, that follow from other words: "the longest" is `descending` and 1. */
  readonly implied: { options: string[]; limit?: number; field?: Tag; value?: boolean } = { options: [] };
  private readonly deferred = new Set<ToolParameter>();

  constructor(
    readonly tool: Tool,
    readonly sentence: Sentence,
    readonly situation: Situation,
  ) {}

  get vocabulary(): Vocabulary {
    return this.situation.vocabulary;
  }

  /** The unit of a bare length: one that the request declares, else the project's. */
  get bareLength(): LengthUnit {
    return this.sentence.tags.find((tag) => tag.kind === 'unit')?.unit ?? this.vocabulary.lengthUnit;
  }

  takes(...types: ParameterType[]): boolean {
    return this.tool.parameters.some((parameter) => types.includes(parameter.type));
  }

  give(parameter: ToolParameter, value: Json, source: Source = 'words'): void {
    this.arguments[parameter.name] = { value, source };
  }

  /** The user's answer, if there is one. Otherwise the question is put. */
  ask(question: Question): Json | undefined {
    const answer = this.situation.answers[question.id];
    if (answer === undefined && !this.questions.some(({ id }) => id === question.id)) {
      this.questions.push(question);
      // A tool with many parameters is no less likely to be meant than one with few.
      const cost = question.reason === 'missing' ? COST.missing : COST.unclear;
      this.cost += this.questions.length === 1 ? cost : COST.slight / 10;
    }
    return answer;
  }

  /** Asks for a whole argument. */
  askFor(parameter: ToolParameter, details: Partial<Question> = {}): Json | undefined {
    const id = `argument:${parameter.name}`;
    const answer = this.ask({ id, about: TOPICS[parameter.type], reason: 'missing', parameter, ...details });
    if (answer !== undefined) this.give(parameter, answer, 'answer');
    return answer;
  }

  /** Notes which tags the work takes for this parameter. */
  claiming<Rest>(parameter: ToolParameter, work: () => Rest): Rest {
    const free = this.sentence.remaining();
    const rest = work();
    for (const tag of free) if (!this.sentence.isFree(tag)) this.claims.set(tag, parameter);
    return rest;
  }

  /** Reads some of the tags as if they were all. Only the main set of elements says what the request is about. */
  within(tags: Tag[], isMain: boolean, work: (part: Draft) => void): void {
    const situation = isMain ? this.situation : { ...this.situation, answered: undefined };
    const part = new Draft(this.tool, new Sentence(this.sentence.text, tags), situation);
    work(part);
    const taken = tags.filter((tag) => !part.sentence.isFree(tag));
    const parameter = this.tool.parameters.find(({ name }) => name in part.arguments);
    this.sentence.take(...taken);
    for (const tag of taken) if (parameter) this.claims.set(tag, parameter);
    Object.assign(this.arguments, part.arguments);
    this.questions.push(...part.questions.filter(({ id }) => this.questions.every((other) => other.id !== id)));
    for (const deferred of part.deferred) this.defer(deferred);
    this.cost += part.cost;
    this.isMisread ||= part.isMisread;
    this.promised ??= part.promised && { ...part.promised, parameter };
    if (!isMain) return;
    Object.assign(this, { categories: part.categories, isAboutNamed: part.isAboutNamed });
  }

  /** Leaves a parameter open until another question is answered, without asking for it. */
  defer(parameter: ToolParameter): void {
    this.deferred.add(parameter);
  }

  isSettled(parameter: ToolParameter): boolean {
    if (this.deferred.has(parameter) && this.questions.length > 0) return true;
    return parameter.name in this.arguments || this.questions.some((question) => question.parameter === parameter);
  }
}
