import type { JSX } from 'preact';
import type { Rehearsal } from '../../bridge/run.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { drawnChanges } from './drawn-changes.ts';

/** Nothing, unless the change makes or reshapes a part. */
export function PreviewSolids({ rehearsal }: { rehearsal: Rehearsal }): JSX.Element | null {
  const { host } = useServices();
  const { value, problem } = useLoaded(async () => {
    if (!rehearsal.tallies.some(({ category }) => category === 'OST_GenericModel')) return undefined;
    const changes = await drawnChanges(host, rehearsal).catch(() => rehearsal.changes);
    const parts = changes.filter(({ solid }) => solid);
    return parts.length > 0 ? { parts, ...(await import('../solid/solid-view.tsx')) } : undefined;
  }, [rehearsal]);
  if (problem) return <p class="section caution">{t().solids.unchecked}</p>;
  return value ? <value.SolidView parts={value.parts} /> : null;
}
