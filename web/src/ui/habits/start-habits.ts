import { startVerdicts } from '../../agent/verdicts.ts';
import type { Services } from '../services.ts';
import { noticingOf } from './noticing.ts';

export async function startHabits(services: Services): Promise<void> {
  const { host, agent, tab } = services;
  const noticing = noticingOf(services);
  startVerdicts(host, agent);
  noticing.start();
  const health = await services.health;
  // Another Revit may have counted meanwhile, or dismissed a suggestion.
  function catchUp(): void {
    void health.refresh();
    noticing.refresh();
  }
  window.addEventListener('focus', catchUp);
  tab.subscribe((shown) => shown === 'tools' && catchUp());
}
