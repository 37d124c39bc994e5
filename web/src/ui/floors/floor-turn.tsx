import type { JSX } from 'preact';
import type { Turn } from '../../agent/turn.ts';
import { ProblemNote } from '../parts/problem-note.tsx';
import { useLoaded } from '../parts/use-loaded.ts';
import { floorTurns } from './floor-turns.ts';

/** In Ask: what a traced floor's preview or failure comes to on its drawing. Nothing for any other turn. */
export function FloorTurn({ turn }: { turn: Turn }): JSX.Element | undefined {
  const job = floorTurns.value.get(turn.id);
  const { value, problem } = useLoaded(() => job && import('./floor-check.tsx'), [job]);
  if (problem) return <ProblemNote problem={problem} />;
  return job && value && <value.FloorCheck job={job} turn={turn} />;
}
