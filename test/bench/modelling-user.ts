// A user who answers what is asked and volunteers nothing, so that a value which Lintel assumed stays wrong.
import type { Agent } from '../../web/src/agent/agent.ts';
import type { Turn } from '../../web/src/agent/turn.ts';

const questionsOf = ({ state }: Turn) => (state.is === 'asking' ? state.questions : []);
const isPlace = (message: string): boolean => /^(point|level):/.test(message);

/** It stays the same request, and closes a question or changes only what has been asked. */
function isAnswer(request: string, before: Turn, after: Turn, asked: Set<string | undefined>): boolean {
  const open = questionsOf(after).map(({ id }) => id);
  const closes = questionsOf(before).some(({ id }) => id !== 'left-over' && !open.includes(id));
  const changed = Object.entries(after.reading?.arguments ?? {}).filter(
    ([name, { value }]) => JSON.stringify(value) !== JSON.stringify(before.reading?.arguments[name]?.value),
  );
  const isSame = (after.readAs ?? after.text).normalize().startsWith(request.normalize().trim());
  return isSame && (closes || (changed.length > 0 && changed.every(([name]) => asked.has(name))));
}

/** A case does not say which question each value answers, so each is tried, and taken back if it answers none. */
export async function answered(
  agent: Agent,
  first: Turn,
  unsaid: Record<string, string>,
  mayFail: boolean,
): Promise<Turn> {
  const all = Object.entries(unsaid).map(([name, value]) => `${name}: ${value}`);
  const inOrder = [...all.filter((one) => !isPlace(one)), ...all.filter(isPlace)];
  const typed: string[] = [];
  const asked = new Set<string | undefined>();
  let turn = first;
  // An answer may open a question for a value that has been tried.
  for (const message of [...inOrder, ...inOrder]) {
    if (turn.state.is !== 'asking' || typed.includes(message)) continue;
    for (const { parameter } of questionsOf(turn)) asked.add(parameter?.name);
    const next = await agent.say(message);
    if (isAnswer(first.text, turn, next, asked) && (next.state.is !== 'failed' || isPlace(message) || mayFail)) {
      typed.push(message);
      turn = next;
      continue;
    }
    agent.clear();
    for (const again of [first.text, ...typed]) turn = await agent.say(again);
  }
  return turn;
}
