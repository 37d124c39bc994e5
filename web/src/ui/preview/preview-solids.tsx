import type { JSX } from 'preact';
import type { Rehearsal } from '../../bridge/run.ts';
import { useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';
import { t } from '../text/later-text.ts';
import { drawnChanges } from './drawn-changes.ts';

interface Solids {
  /** Nothing, unless the change makes or reshapes a part. */
  view?: JSX.Element;
  /** A part is still being checked, or has failed its check. */
  isHeld: boolean;
  unsound: string[];
}

export function useSolids(rehearsal: Rehearsal): Solids {
  const { host } = useServices();
  const mayHaveParts = rehearsal.tallies.some(({ category }) => category === 'OST_GenericModel');
  const { value, problem } = useLoaded(async () => {
    if (!mayHaveParts) return undefined;
    const changes = await drawnChanges(host, rehearsal).catch(() => rehearsal.changes);
    const parts = changes.filter(({ solid }) => solid);
    return { rehearsal, parts, viewer: parts.length > 0 ? await import('../solid/solid-view.tsx') : undefined };
  }, [rehearsal]);
  const { value: checked } = useLoaded(
    async () => value && { rehearsal: value.rehearsal, unsound: (await value.viewer?.unsoundAmong(value.parts)) ?? [] },
    [value],
  );
  if (problem) return { view: <p class="section caution">{t().solids.unchecked}</p>, isHeld: false, unsound: [] };
  const unsound = checked?.rehearsal === rehearsal ? checked.unsound : undefined;
  return {
    view: value?.viewer && <value.viewer.SolidView parts={value.parts} />,
    isHeld: mayHaveParts && unsound?.length !== 0,
    unsound: unsound ?? [],
  };
}
