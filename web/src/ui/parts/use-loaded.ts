import { useEffect, useState } from 'preact/hooks';
import { asProblem, type Problem } from '../../bridge/problem.ts';

export interface Loaded<Value> {
  value?: Value;
  problem?: Problem;
}

/** Loads again when `inputs` change. The last value stays meanwhile, and an overtaken reply is dropped. */
export function useLoaded<Value>(load: () => Promise<Value> | undefined, inputs: unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let isCurrent = true;
    const loading = load();
    if (!loading) setLoaded({});
    loading?.then(
      (value) => isCurrent && setLoaded({ value }),
      (error: unknown) => isCurrent && setLoaded({ problem: asProblem(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return loaded;
}
