// Turns of the conversation as runs that can be saved.
import type { Turn } from '../../agent/turn.ts';
import type { Result } from '../../bridge/run.ts';
import type { Vocabulary } from '../../language/reading.ts';
import type { Ran } from '../../tools/chain.ts';
import { valuesOf } from '../reading/chips.ts';

const MOST_OFFERED = 8;

/** The turns before this one that worked in its model, oldest first. */
export function workedBefore(turn: Turn, turns: Turn[]): Turn[] {
  const at = turns.findIndex(({ id }) => id === turn.id);
  return turns
    .slice(0, Math.max(at, 0))
    .filter(
      ({ reading, state, document }) => reading && document === turn.document && /answered|applied/.test(state.is),
    )
    .slice(-MOST_OFFERED);
}

function resultsOf({ earlierSteps = [], state }: Turn): (Result | undefined)[] {
  if (state.is === 'applied') return state.applied.results;
  return state.is === 'answered' ? [...earlierSteps.map(() => undefined), state.result] : [];
}

/** Whether the turn worked on what the other gave, as "them" does. */
export function leansOn({ earlierSteps, reading }: Turn, other: Turn): boolean {
  const given = JSON.stringify([...(earlierSteps ?? []), reading].map((step) => step?.arguments));
  return resultsOf(other).some((result) => result && given.includes(`"result":"${result.id}"`));
}

function thingsIn({ levels, types, rooms, named = [] }: Vocabulary): { id: string; name: string }[] {
  return [...levels, ...types, ...rooms, ...named.map(({ id, names }) => ({ id, name: names.at(-1) ?? '' }))];
}

/** `today` stands in for names that a turn has not kept. */
export function runOf(turn: Turn, turns: Turn[], today: Vocabulary): Ran {
  const { earlierSteps = [], reading, vocabulary: names = today, state } = turn;
  const readings = reading ? [...earlierSteps, reading] : [];
  const results = resultsOf(turn);
  const later = turns.slice(turns.findIndex(({ id }) => id === turn.id) + 1);
  const after = later.find(({ document, vocabulary }) => vocabulary && document === turn.document)?.vocabulary ?? names;
  const before = new Map(thingsIn(names).map(({ id, name }) => [id, name]));
  const fresh = state.is === 'applied' ? thingsIn(after).filter(({ id, name }) => before.get(id) !== name) : [];
  const made = fresh.map(({ id, name }) => {
    const isAlone = fresh.every((other) => other.id === id || other.name !== name);
    const step = results.findIndex((result) => result?.elements === 1 && result.rows[0]?.cells[0] === name);
    return { id, step: isAlone && step >= 0 ? step : undefined };
  });
  const steps = readings.map((one) => ({ tool: one.tool, arguments: valuesOf(one) }));
  return { steps, names, results: results.map((result) => result?.id), made };
}
