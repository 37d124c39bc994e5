// The pane's search of skills, in this process.
import { signal } from '@preact/signals';
import type { Host } from '../../../../../web/src/bridge/host.ts';
import type { SkillFile } from '../../../../../web/src/bridge/skills.ts';
import { HybridSearch, type LoadedModel } from '../../../../../web/src/search/hybrid-search.ts';
import { KeywordEngine } from '../../../../../web/src/search/keyword-engine.ts';
import type { SearchState } from '../../../../../web/src/search/search.ts';
import { readSkill } from '../../../../../web/src/skills/read-skill.ts';
import type { WholeSkill } from '../../../../../web/src/skills/skills.ts';
import { startSkills } from '../../../../../web/src/skills/start-skills.ts';
import { installedModels } from './installed.ts';

async function loadModel(): Promise<LoadedModel | undefined> {
  const [model] = await installedModels();
  if (!model) return undefined;
  const engine = await (await import('./meaning.ts')).meaningEngine(model);
  const lend = () => Promise.reject(new Error('The gateway has no worker to lend the model to.'));
  return { model: model.card.name, source: model.card.source, engine, lend };
}

const search = new HybridSearch(signal<SearchState>({ mode: 'loading' }), new KeywordEngine(), loadModel);

export async function findSkills(files: SkillFile[], text: string): Promise<{ found: WholeSkill[]; note?: string }> {
  const named = files.find(({ name }) => name === text);
  if (named) return { found: [readSkill(named)] };
  const listing = { items: files, total: files.length, folders: [], fingerprint: '' };
  const skills = startSkills({ call: async () => listing, on: () => () => {} } as Host, search);
  await skills.refresh();
  await search.settled();
  const state = search.state.value;
  const note = state.mode === 'keywords' ? `Searched by keywords alone. ${state.detail}` : undefined;
  return { found: await skills.search(text), note };
}
