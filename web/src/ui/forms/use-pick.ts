import { useEffect, useState } from 'preact/hooks';
import { useServices } from '../services.ts';

export interface Pick {
  isPicking: boolean;
  /** Starts the pick, or ends the one in progress. */
  toggle(): void;
}

/** A pick holds Revit until it ends, so it never outlives the editor that started it. */
export function usePick(run: (signal: AbortSignal) => Promise<void>): Pick {
  const { attempt } = useServices();
  const [running, setRunning] = useState<AbortController>();
  useEffect(() => () => running?.abort(), [running]);

  function toggle(): void {
    if (running) {
      running.abort();
      return;
    }
    const controller = new AbortController();
    setRunning(controller);
    attempt(run(controller.signal).finally(() => setRunning(undefined)));
  }

  return { isPicking: running !== undefined, toggle };
}
