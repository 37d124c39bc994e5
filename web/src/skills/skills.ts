import type { ReadonlySignal } from '@preact/signals';
import type { SkillFile, SkillFolder } from '../bridge/skills.ts';

export interface Skill {
  name: string;
  title: string;
  kind: 'rule' | 'pattern' | 'workflow';
  /** Its Markdown, without front matter. */
  body: string;
}

/** What a skill says of when it applies. Each is a list of phrases, as written. */
export interface Scope {
  categories: string[];
  actions: string[];
  tools: string[];
  keywords: string[];
  /** Its "applies to" and "does not apply to". */
  cases: string[];
  exceptions: string[];
  isAlways: boolean;
  /** It is for an MCP client to choose, and applies to no request. */
  isPromptOnly: boolean;
}

/** A skill with all that its file says. */
export interface WholeSkill extends Skill {
  file: SkillFile;
  description: string;
  /** False if the description is only the prose's first paragraph. */
  isDescribed: boolean;
  /** Its file says `enabled: false`. */
  isDisabled: boolean;
  zh: { title?: string; description?: string };
  /** The body without its checks. */
  prose: string;
  /** The JSON of each check, or nothing for one that is not strict JSON. */
  checks: unknown[];
  scope: Scope;
  /** What is wrong with the file, its front matter or its checks. */
  faults: string[];
}

/** A request, and as much as is known of what it will do. */
export interface Occasion {
  text: string;
  tools: string[];
  /** Such as `OST_Doors`. */
  categories: string[];
  /** The names of the types that it makes or changes, which an exception may speak of. */
  types?: string[];
}

export interface Shelf {
  /** Those that are turned off too. */
  skills: WholeSkill[];
  folders: SkillFolder[];
}

export interface Skills {
  /** Those that are on. */
  readonly all: ReadonlySignal<Skill[]>;
  /** As last read. */
  readonly shelf: ReadonlySignal<Shelf | undefined>;
  /** Reads the folders again. */
  refresh(): Promise<Shelf>;
  /** The few that apply, best first. It never waits for the search model. */
  matching(occasion: Occasion): Promise<Skill[]>;
  /** For someone who looks for a skill, best first. */
  search(text: string): Promise<WholeSkill[]>;
}
