// What Lintel makes of a request: a tool with sourced arguments, and the questions that are still open.
import type { Category, ElementType, Field, Grid, Level, NamedThing, Room } from '../bridge/model.ts';
import type { Json } from '../bridge/run.ts';
import type { Tool, ToolParameter } from '../bridge/tool.ts';
import type { Localized } from '../words/localized.ts';
import type { LengthUnit } from '../words/measure.ts';

/** The names that exist in the open model. */
export interface Vocabulary {
  lengthUnit: LengthUnit;
  levels: Level[];
  grids: Grid[];
  rooms: Room[];
  categories: Category[];
  types: ElementType[];
  fields: Field[];
  named?: NamedThing[];
}

/** A word of the office's own, and the phrase that it stands for. */
export interface OfficeTerm {
  term: string;
  means: string;
}

/** The user's words or answer, the live model, a tool's written rule, or a past job that the user chose. */
export type Source = 'words' | 'answer' | 'model' | 'rule' | 'past';

export interface Argument {
  /** As it goes to the host. Levels, types and rooms are `{id}`. */
  value: Json;
  source: Source;
}

export interface Reading {
  tool: Tool;
  arguments: Record<string, Argument>;
  /** Clauses that were taken for asides. They are shown, in case one was not. */
  passedOver?: string[];
  /** What the request called single elements, by id. The vocabulary has no names for them. */
  marks?: Record<string, string>;
}

export type Topic =
  | 'tool'
  | 'type'
  | 'level'
  | 'host'
  | 'elements'
  | 'point'
  | 'length'
  | 'angle'
  | 'parameter'
  | 'value'
  | 'name'
  | 'count';

export type Reason =
  /** The request did not say. */
  | 'missing'
  /** `words` name nothing in the model. */
  | 'unknown'
  /** `words` fit several things. */
  | 'several'
  /** `words` give a size that is unlikely to be meant. */
  | 'unusual'
  /** `words` were not understood; the choice is to go on without them. */
  | 'left-over'
  /** `words` point at the selection, which is empty. */
  | 'nothing-selected'
  /** No tool clearly fits; the choices are the nearest. */
  | 'no-tool'
  /** An LLM made the plan, and doubts it. */
  | 'unsure'
  /** An LLM's plan deletes or changes the categories whose ids are in `words`, which the request does not clearly ask for. */
  | 'unasked';

/** One of Lintel's own wordings, which the panel's catalogue gives in its language. */
export interface Phrase {
  phrase: 'go-on' | 'follow-plan' | 'all-that-fit' | 'all-of-these' | 'type-parameter';
  count?: number;
}

export interface Choice {
  value: Json;
  label: Localized | Phrase | string;
  /** A type's family, a level's elevation, a tool's description. */
  detail?: Localized | Phrase | string;
}

export interface Question {
  /** Answers are keyed by it. It is `argument:<name>` where the answer is a whole argument. */
  id: string;
  about: Topic;
  reason: Reason;
  words?: string;
  /** The tool's parameter, if the answer is a whole argument. Without `choices`, its type decides the editor. */
  parameter?: ToolParameter;
  /** For a `value`: the field that it is for. */
  field?: Field;
  /** The model's real choices, nearest first. */
  choices?: Choice[];
  /** Of the questions that share a group, exactly one is to be answered. */
  group?: string;
  /** The earlier step of a plan that it is about. Its `id` then starts with that number and a slash. */
  step?: number;
}

export type Answers = Record<string, Json>;

export type Boundary = 'structural' | 'cost' | 'liability' | 'analysis' | 'off-topic' | 'unclear';

/** An applied run of a sequence. Its levels and types are the open model's, and those that it lacks are left out. */
export interface PastJob {
  id: string;
  label: string;
  time: string;
  tool: string;
  values: Record<string, Json>;
}

/** A sequence that a request could be for. */
export interface Candidate {
  id: string;
  reading: Reading;
  questions: Question[];
  /** The request's words that it has no place for. */
  leftOver: string[];
  /** How many words it passes over that are in no remark. A thing counts twice. */
  unread: number;
  past?: Pick<PastJob, 'label' | 'time'>;
}

/** The answer that holds the id of the candidate that the user chose. */
export const CHOSEN = 'alike';

/** `candidates` are the sequences that fit, nearest first. The reading is one of theirs. */
export type Understanding =
  | { kind: 'ready'; earlierSteps?: Reading[]; reading: Reading; candidates?: Candidate[] }
  | { kind: 'asks'; earlierSteps?: Reading[]; reading?: Reading; questions: Question[]; candidates?: Candidate[] }
  | { kind: 'declines'; boundary: Boundary };
