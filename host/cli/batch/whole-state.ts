import type { TurnState } from '../../../web/src/agent/turn.ts';
import { allPages, type Host } from '../../../web/src/bridge/host.ts';

/** A turn holds only the first page of its rows or changes. This fetches the rest, while the host still has them. */
export async function wholeState(host: Host, state: TurnState): Promise<TurnState> {
  if (state.is === 'answered' && state.result.rows.length < state.result.total) {
    const rows = await allPages((offset) => host.call('results.page', { result: state.result.id, offset }));
    return { ...state, result: { ...state.result, rows } };
  }
  if (state.is === 'previewing' && state.rehearsal.changes.length < state.rehearsal.total) {
    const { ticket } = state.rehearsal;
    const changes = ticket ? await allPages((offset) => host.call('change.page', { ticket, offset })) : [];
    return { ...state, rehearsal: { ...state.rehearsal, changes } };
  }
  return state;
}
