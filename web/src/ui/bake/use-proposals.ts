import { useEffect, useState } from 'preact/hooks';
import type { Host } from '../../bridge/host.ts';
import { asProblem, type Problem } from '../../bridge/problem.ts';
import type { Ran } from '../../tools/chain.ts';
import { type Proposal, proposalsOf, readScript } from '../../tools/lift.ts';
import type { ModelNames } from '../../tools/portable.ts';
import { NO_VOCABULARY } from '../reading/names.ts';
import { useServices } from '../services.ts';

/** Neither, while the code is being read. */
interface Found {
  /** A list for each step. */
  proposals?: Proposal[][];
  problem?: Problem;
}

const stepsOf = (runs: Ran[]): Ran['steps'] => runs.flatMap(({ steps }) => steps);

function propose(host: Host, runs: Ran[], alike: Ran[][], today: ModelNames): Promise<Proposal[][]> {
  // The journal keeps only the names that a run's arguments had, and none of those in its code.
  const steps = runs.flatMap((run) => run.steps.map(({ tool }) => ({ tool, names: run.made ? run.names : today })));
  return Promise.all(
    steps.map(async ({ tool, names }, at) => {
      if (tool.origin !== 'draft') return [];
      const peers = alike.flatMap((other) => stepsOf(other)[at]?.tool ?? []);
      const others = await Promise.all(peers.map((peer) => readScript(host, peer)));
      return proposalsOf(tool, await readScript(host, tool), others, names);
    }),
  );
}

/** The values in the steps that are new code. */
export function useProposals(runs: Ran[], alike: Ran[][]): Found {
  const { host, agent } = useServices();
  const [found, setFound] = useState<Found & { of?: string }>({});
  const hasCode = stepsOf(runs).some(({ tool }) => tool.origin === 'draft');
  const of = [runs, ...alike].map((each) => stepsOf(each).map(({ tool }) => tool.hash)).join(' ');
  useEffect(() => {
    if (!hasCode) return;
    let isCurrent = true;
    void agent
      .ready()
      .then(() => propose(host, runs, alike, agent.vocabulary.value ?? NO_VOCABULARY))
      .then(
        (proposals) => ({ proposals }),
        (error) => ({ problem: asProblem(error) }),
      )
      .then((outcome) => isCurrent && setFound({ ...outcome, of }));
    return () => {
      isCurrent = false;
    };
  }, [of]);
  return !hasCode ? { proposals: [] } : found.of === of ? found : {};
}
