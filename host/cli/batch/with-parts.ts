// What a preview's parts measure, by the kernel that the pane uses.
import type { TurnState } from '../../../web/src/agent/turn.ts';
import { PartSolid, type Workpiece } from '../../../web/src/bridge/solid.ts';
import { examine } from '../../../web/src/solids/examine.ts';
import type { Outcome } from './outcome.ts';

const rounded = (value: number): number => Number(value.toFixed(3)) + 0;

/** Each is x and y from the part's centre, a diameter, and a depth or null. A bore counts, and so does a counterbore. */
function holesIn({ profile, cuts }: Workpiece): (number | null)[][] {
  const bore = 2 * Math.min(...profile.map(([radius]) => radius));
  const drilled = cuts
    .filter(({ kind }) => kind === 'hole')
    .flatMap(({ at, length, depth, counterbore }) =>
      at.flatMap(([x, y]) => [[length, depth], ...(counterbore ? [counterbore] : [])].map((size) => [x, y, ...size])),
    );
  return [...(bore > 0 ? [[0, 0, bore, null]] : []), ...drilled].map((hole) =>
    hole.map((value) => value && rounded(value)),
  );
}

export async function withParts(outcome: Outcome, state: TurnState): Promise<Outcome> {
  if (outcome.outcome !== 'preview' || state.is !== 'previewing') return outcome;
  const solids = state.rehearsal.changes.flatMap(({ solid }) => (solid ? [PartSolid.parse(solid)] : []));
  if (solids.length === 0) return outcome;
  const kernel = await (await import('../../../web/src/solids/kernel.ts')).loadKernel();
  const parts = solids.map((solid) => {
    const { volume, size, fault } = examine(kernel, solid);
    return { volume: rounded(volume), size: size.map(rounded), holes: holesIn(solid.part), ...(fault && { fault }) };
  });
  const shown = parts.flatMap(({ volume, size }) => [
    { parameter: 'Volume', value: volume / 1e9 },
    ...size.map((value, axis) => ({ parameter: `Size ${'XYZ'[axis]}`, value })),
  ]);
  return Object.assign({ parts }, outcome, { shows: [...outcome.shows, ...shown] });
}
