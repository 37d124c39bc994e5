// Modelling requests, scored on the geometry of their previews. docs/modelling.md gives the method.
import { readFile } from 'node:fs/promises';
import { outcomeOf } from '../../host/cli/batch/outcome.ts';
import { wholeState } from '../../host/cli/batch/whole-state.ts';
import { withParts } from '../../host/cli/batch/with-parts.ts';
import type { Agent } from '../../web/src/agent/agent.ts';
import { createAgent } from '../../web/src/agent/create-agent.ts';
import type { TurnState } from '../../web/src/agent/turn.ts';
import type { Host } from '../../web/src/bridge/host.ts';
import { NO_SEARCH } from '../support/agent.ts';
import { startHost } from '../support/host.ts';
import { type Expected, faultsOfAssembly, faultsOfPart, type MeasuredPart } from './modelling-score.ts';
import { answered } from './modelling-user.ts';

interface Case {
  id: string;
  kind: 'assembly' | 'part';
  say: string;
  /** What the user knows and did not say. */
  unsaid: Record<string, string>;
  expect: Expected;
}

const VERDICTS = ['first try', 'after questions', 'not at all', 'silently wrong'] as const;
type Scored = [verdict: (typeof VERDICTS)[number], why?: string];

export async function modelling(): Promise<void> {
  const file = process.env.LINTEL_MODELLING_CASES ?? new URL('modelling-cases.jsonl', import.meta.url);
  const lines = (await readFile(file, 'utf8')).split('\n').filter(Boolean);
  const scores: { kind: string; verdict: string }[] = [];
  const { host, stop } = await startHost();
  try {
    const agent = createAgent(host, NO_SEARCH);
    await agent.ready();
    for (const one of lines.map((line): Case => JSON.parse(line))) {
      const [verdict, why] = await score(host, agent, one);
      console.log(`${one.id}: ${verdict}${why ? `: ${why}` : ''}`);
      scores.push({ kind: one.kind, verdict });
    }
  } finally {
    await stop();
  }
  for (const kind of ['assembly', 'part']) {
    const its = scores.filter((one) => one.kind === kind);
    const counts = VERDICTS.map((verdict) => `${its.filter((one) => one.verdict === verdict).length} ${verdict}`);
    console.log(`${kind}, ${its.length} cases: ${counts.join(', ')}`);
  }
}

async function score(host: Host, agent: Agent, { kind, say, unsaid, expect }: Case): Promise<Scored> {
  agent.clear();
  const first = await agent.say(say);
  const success = first.state.is === 'asking' ? 'after questions' : 'first try';
  const { state } = await answered(agent, first, unsaid, expect.refuses !== undefined);

  const one = { kind, expect };
  if (state.is !== 'asking' || state.questions.some(({ id }) => id !== 'left-over'))
    return judge(host, state, one, success);
  // `unsaid` does not answer this, so it is no success. What going on would build is worth knowing.
  const [verdict, why] = await judge(host, (await agent.say('go on')).state, one, success);
  return ['not at all', `${endingOf(state)}; going on is ${verdict === success ? 'right' : `not right: ${why}`}`];
}

async function judge(
  host: Host,
  state: TurnState,
  { kind, expect }: Pick<Case, 'kind' | 'expect'>,
  success: Scored[0],
): Promise<Scored> {
  if (
    state.is === 'failed' &&
    state.problem.code === 'refused' &&
    expect.refuses &&
    !/cannot make/.test(state.problem.message)
  )
    return [success, state.problem.message];
  if (state.is !== 'previewing') return ['not at all', endingOf(state)];
  if (expect.refuses) return ['silently wrong', 'it was not refused'];
  const whole = await wholeState(host, state);
  const { parts = [] } = (await withParts(outcomeOf(whole), whole)) as { parts?: MeasuredPart[] };
  const changes = whole.is === 'previewing' ? whole.rehearsal.changes : [];
  const faults = kind === 'part' ? faultsOfPart(parts, expect) : faultsOfAssembly(changes, expect);
  return faults.length > 0 ? ['silently wrong', faults.join('; ')] : [success];
}

function endingOf(state: TurnState): string {
  if (state.is === 'failed') return state.problem.message;
  if (state.is !== 'asking') return state.is;
  return `asks ${state.questions.map(({ id, words }) => (words ? `${id} "${words}"` : id)).join(', ')}`;
}
