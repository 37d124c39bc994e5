// Reading a compiled sequence's steps. This brings in neither parser.
import type { ToolFile } from '../../bridge/tool.ts';
import type { SequenceStep, WrittenSequence } from './written.ts';

/** Every step, each before those inside it. */
export function stepsWithin(steps: SequenceStep[]): SequenceStep[] {
  return steps.flatMap((step) => [step, ...stepsWithin([...(step.steps ?? []), ...(step.otherwise ?? [])])]);
}

/** Its steps.yaml as data, if that is of format 2. */
export function sequenceOf({ steps, stepsFormat, stepsResult, lists }: ToolFile): WrittenSequence | undefined {
  if (stepsFormat !== 2) return undefined;
  const written = Object.entries(lists ?? {}).map(([name, list]) => [name, { ...list, rows: JSON.parse(list.rows) }]);
  return { format: 2, steps, result: stepsResult, lists: lists && Object.fromEntries(written) } as WrittenSequence;
}
