// Tells the host what users make of the tools that their words were matched to.
import type { Host } from '../bridge/host.ts';
import type { Tool } from '../bridge/tool.ts';
import type { Agent } from './agent.ts';
import type { Turn } from './turn.ts';

/** The tool that Lintel put first for the words. */
function proposedFor({ reading, state }: Turn, tools: Tool[]): Tool | undefined {
  if (state.is !== 'asking' && state.is !== 'previewing') return undefined;
  const nearest = state.is === 'asking' && state.questions.find(({ reason }) => reason === 'no-tool')?.choices?.[0];
  return reading?.tool ?? (nearest ? tools.find(({ name }) => name === nearest.value) : undefined);
}

/** Returns the function that stops it. A form that the user opened is no match, and each turn is judged once. */
export function startVerdicts(host: Host, agent: Agent): () => void {
  let seen = new Map<string, Turn>();
  /** By the request's words, which a typed answer's turn takes over. */
  const proposed = new Map<string, Tool>();
  const judged = new Set<string>();
  /** Previews that a later message has corrected, by that message's turn. */
  const corrected = new Map<string, Tool>();

  function tell({ name, hash }: Tool, isKept: boolean): void {
    host.call('usage.match', { tool: name, hash, isKept }).catch(() => undefined);
  }

  function dropped(turn: Turn, tool: Tool): void {
    const turns = agent.turns.peek();
    const at = turns.findIndex(({ id }) => id === turn.id);
    // Clearing the conversation discards its previews too, and says nothing of them.
    if (at < 0) return;
    const correction = turns.slice(at + 1).findLast(({ text, state }) => text && state.is === 'working');
    if (correction) corrected.set(correction.id, tool);
    else tell(tool, false);
  }

  function follow(turn: Turn, before: Turn): void {
    const { id, text, reading, state } = turn;
    if (reading && (state.is === 'previewing' || state.is === 'answered')) {
      const used = [...(turn.earlierSteps ?? []), reading].map(({ tool }) => tool.name);
      for (const other of [proposed.get(text), corrected.get(id)])
        if (other && !used.includes(other.name)) tell(other, false);
      corrected.delete(id);
    }
    if (state.is !== 'working' && state.is !== 'asking') proposed.delete(text);
    const first = proposed.get(text) ?? proposedFor(turn, agent.tools.peek());
    if (first && state.is === 'asking') proposed.set(text, first);

    const isDropped = state.is === 'discarded' && before.state.is === 'previewing' && !!before.state.rehearsal.ticket;
    if (!reading || judged.has(id) || !(isDropped || state.is === 'applied' || state.is === 'answered')) return;
    judged.add(id);
    if (isDropped) queueMicrotask(() => dropped(turn, reading.tool));
    else tell(reading.tool, true);
  }

  return agent.turns.subscribe((turns) => {
    const before = seen;
    seen = new Map(turns.map((turn) => [turn.id, turn]));
    for (const turn of turns) {
      const known = before.get(turn.id);
      if (turn.text && known && known.state !== turn.state) follow(turn, known);
    }
    for (const id of judged) if (!seen.has(id)) judged.delete(id);
  });
}
