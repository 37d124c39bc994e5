import { startVerdicts } from '../../agent/verdicts.ts';
import type { Services } from '../services.ts';

export async function startHabits({ host, agent, health, tab }: Services): Promise<void> {
  startVerdicts(host, agent);
  const { refresh } = await health;
  // Another Revit may have counted meanwhile.
  window.addEventListener('focus', refresh);
  tab.subscribe((shown) => shown === 'tools' && void refresh());
}
