import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Agent } from '../agent/agent.ts';
import type { ApiSearch } from '../api/api-search.ts';
import type { Host } from '../bridge/host.ts';
import type { Problem } from '../bridge/problem.ts';
import type { ToolFile } from '../bridge/tool.ts';
import type { Answers } from '../documents/answers/answers.ts';
import type { Documents } from '../documents/documents.ts';
import type { Llm } from '../llm/llm.ts';
import type { Search } from '../search/search.ts';
import type { Skills } from '../skills/skills.ts';
import type { HealthService } from '../tools/habits/start-health.ts';
import type { PlanPoint } from '../words/measure.ts';
import type { SettingsStore } from './settings.ts';

export const TABS = ['ask', 'tools', 'library', 'history', 'settings'] as const;
export type Tab = (typeof TABS)[number];

export interface Services {
  host: Host;
  agent: Agent;
  search: Search;
  api: ApiSearch;
  /** What Library shows: its question, and the records opened from it, the last on top. */
  library: Signal<{ question: string; trail: string[] }>;
  llm: Promise<Llm>;
  skills: Promise<Skills>;
  documents: Promise<Documents>;
  answers: Promise<Answers>;
  health: Promise<HealthService>;
  /** The script that the Tools tab has open in its editor. */
  script: Signal<ToolFile | undefined>;
  settings: SettingsStore;
  tab: Signal<Tab>;
  /** Whether Studio shows the pane. In Revit that is the add-in's affair. */
  isOpen: Signal<boolean>;
  /** A failure that belongs to no turn. It shows until it is dismissed. */
  notice: Signal<Problem | undefined>;
  /** The points of the pick in progress, for a drawing that can show them. */
  sketch: Signal<PlanPoint[]>;
  /** Lets work go on unawaited, and turns its failure into the notice. */
  attempt(work: Promise<unknown>): void;
}

export const ServicesContext = createContext<Services | undefined>(undefined);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('The pane was rendered outside ServicesContext.');
  return services;
}
