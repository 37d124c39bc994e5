import { expect, test } from 'vitest';
import type { Host } from '../bridge/host.ts';
import { ProblemError } from '../bridge/problem.ts';
import type { Step } from '../bridge/run.ts';
import { type Answers, type Candidate, CHOSEN, type Question, type Reading } from '../language/reading.ts';
import { ranked } from './ranking.ts';
import type { Turn } from './turn.ts';

const TOO_SHORT = { code: 'refused', message: 'The wall is too short.', next: 'Lengthen it.' };
const WALLS = { kind: 'added', isDirect: true, category: 'OST_Walls', count: 4 };
const PAST = { label: 'Row of columns', time: '2025-03-04T10:00:00Z' };
const ASKS = [{ parameter: { name: 'height' } }] as Question[];

/** Its name tells the host what to do with it: one that starts with `fails` or `blocked` does that. */
function candidate(id: string, more: Partial<Candidate> = {}): Candidate {
  const reading = { tool: { name: id, title: { en: id } }, arguments: {} } as Reading;
  return { id, reading, questions: [], leftOver: [], unread: 0, ...more };
}

async function rank(nearest: Candidate, others: Candidate[], answers: Answers = {}) {
  const rehearsed: string[] = [];
  async function call(_method: string, { steps: [{ tool }] }: { steps: [Step] }) {
    rehearsed.push(tool);
    if (tool.startsWith('fails')) throw new ProblemError(TOO_SHORT);
    const checks = tool.startsWith('blocked') ? [{ verdict: 'block' }] : [];
    return { tallies: [WALLS, { ...WALLS, isDirect: false }, { ...WALLS, kind: 'modified' }], checks };
  }
  const turn: Partial<Turn> = {};
  const { signal } = new AbortController();
  const work = { key: 'turn', isCurrent: true, signal, update: (change: Partial<Turn>) => Object.assign(turn, change) };
  const found = { kind: 'ready' as const, reading: nearest.reading, candidates: [nearest, ...others] };
  const understood = await ranked(found, answers, { call } as unknown as Host, 'document', work);
  const goesOnWith = understood.kind === 'ready' && understood.reading.tool.name;
  return { goesOnWith, offered: turn.offers?.map(({ id }) => id), turn, rehearsed };
}

test('the next that works stands in for a nearest that fails, which is offered last with its reason', async () => {
  const others = [candidate('asks', { questions: ASKS }), candidate('works'), candidate('works too')];
  const { goesOnWith, offered, turn } = await rank(candidate('fails', { past: PAST }), others);
  expect(goesOnWith).toBe('works');
  expect(offered).toEqual(['works too', 'asks', 'fails']);
  expect(turn.offers?.at(-1)?.problem).toEqual(TOO_SHORT);
  expect(turn.past).toBeUndefined();
});

test.each(['works', 'blocked'])('a nearest that does not fail is kept: %s', async (nearest) => {
  expect(await rank(candidate(nearest), [candidate('spare')])).toMatchObject({
    goesOnWith: nearest,
    offered: ['spare'],
  });
});

test('the one that the user chose is kept though it fails', async () => {
  const result = await rank(candidate('fails', { past: PAST }), [candidate('works')], { [CHOSEN]: 'fails' });
  expect(result).toMatchObject({ goesOnWith: 'fails', offered: ['works'], turn: { past: PAST } });
});

test.each([
  candidate('loses words', { leftOver: ['with a slab'] }),
  candidate('takes from a past job', { past: PAST }),
  candidate('asks', { questions: ASKS }),
  candidate('blocked'),
  candidate('fails too'),
])('a spare is only offered, and does not stand in: $id', async (spare) => {
  expect(await rank(candidate('fails'), [spare])).toMatchObject({ goesOnWith: 'fails', offered: [spare.id] });
});

test('offers go from those that build, through those that ask or lose words, to those that cannot be built', async () => {
  const leftOver = ['with a slab'];
  const { offered, turn, rehearsed } = await rank(candidate('nearest'), [
    candidate('fails'),
    candidate('blocked'),
    candidate('asks and loses words', { questions: ASKS, leftOver }),
    candidate('loses words', { leftOver }),
    candidate('asks', { questions: ASKS }),
    candidate('works'),
  ]);
  expect(offered).toEqual(['works', 'asks', 'loses words', 'asks and loses words', 'blocked', 'fails']);
  expect(turn.offers?.[0]?.builds).toEqual([WALLS]);
  expect(turn.offers?.[1]?.asks).toEqual(['height']);
  expect(rehearsed.filter((tool) => tool.startsWith('asks'))).toEqual([]);
});
