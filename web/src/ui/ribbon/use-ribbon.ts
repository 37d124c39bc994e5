import { useEffect, useState } from 'preact/hooks';
import type { Ribbon } from '../../bridge/ribbon.ts';
import { type Loaded, useLoaded } from '../parts/use-loaded.ts';
import { useServices } from '../services.ts';

/** The pins as they are now. Saving a tool can outdate one. */
export function useRibbon(): Loaded<Ribbon> {
  const { host, agent } = useServices();
  const [changes, setChanges] = useState(0);
  useEffect(() => host.on('ribbon.changed', () => setChanges((count) => count + 1)), []);
  const { value, problem } = useLoaded(() => host.call('ribbon.list', {}), [changes, agent.tools.value]);
  return { value, problem: problem ?? value?.problem };
}
