import { computed, signal } from '@preact/signals';
import { createAgent } from '../agent/create-agent.ts';
import { startApi } from '../api/start-api.ts';
import { connect } from '../bridge/connect.ts';
import { asProblem, type Problem } from '../bridge/problem.ts';
import { pageTransport } from '../bridge/transports.ts';
import { startSearch } from '../search/start-search.ts';
import type { PlanPoint } from '../words/measure.ts';
import { followSettings } from './appearance.ts';
import type { Services, Tab } from './services.ts';
import { openSettings } from './settings.ts';
import { titledTools } from './text/from-host.ts';
import { grantWishes } from './wishes.ts';

/** Nothing here is awaited, so the pane shows and takes typing at once. */
export function startServices(): Services {
  const host = connect(pageTransport());
  const search = startSearch();
  const settings = openSettings(host);
  // By value, since every reading of the settings gives a new list.
  const folders = computed(() => JSON.stringify(settings.current.value.exampleFolders ?? []));
  const api = startApi({ host, search, exampleFolders: computed(() => JSON.parse(folders.value)) });
  const llm = import('../llm/start-llm.ts').then(({ startLlm }) => startLlm(host));
  const skills = import('../skills/start-skills.ts').then(({ startSkills }) => startSkills(host, search));
  const health = import('../tools/habits/start-health.ts').then(({ startHealth }) => startHealth(host));
  const documents = import('../documents/start-documents.ts').then(({ startDocuments }) => startDocuments(host));
  const answers = import('../documents/answers/start-answers.ts').then(async ({ startAnswers }) =>
    startAnswers(await documents),
  );
  const agent = createAgent(host, search, { api, llm, skills, health, documents, answers });
  const notice = signal<Problem>();

  function attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      notice.value = asProblem(error);
    });
  }

  followSettings(settings.current, agent.status, attempt);
  computed(() => settings.current.value.terms).subscribe((terms) => {
    agent.officeTerms.value = terms ?? [];
  });
  agent.tools.subscribe((tools) => {
    titledTools.value = tools;
  });
  void host.closed.then((problem) => {
    notice.value = problem;
  });
  const library: Services['library'] = signal({ question: '', trail: [] });
  const view = { tab: signal<Tab>('ask'), isOpen: signal(true), sketch: signal<PlanPoint[]>([]) };
  const script: Services['script'] = signal();
  const services = {
    host,
    agent,
    search,
    api,
    llm,
    skills,
    documents,
    answers,
    health,
    script,
    library,
    settings,
    notice,
    attempt,
    ...view,
  };
  if (new URLSearchParams(location.search).has('batch')) {
    const buildFloor = async (given: never) =>
      (await import('./floors/unattended.ts')).buildUnattended(services, given);
    Object.assign(window, { lintel: { host, agent, search, api, documents, answers, buildFloor } });
  } else {
    attempt(agent.restore());
    attempt(import('../agent/recorder.ts').then(({ startRecorder }) => startRecorder(host, agent, search)));
    attempt(import('./habits/start-habits.ts').then(({ startHabits }) => startHabits(services)));
    attempt(import('./policy/follow-rules.ts').then(({ followRules }) => followRules(services)));
    grantWishes(services);
  }
  return services;
}
