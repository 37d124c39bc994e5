import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Evidence, MOST_EVIDENCE_BYTES } from './evidence.ts';
import { recordOf } from './gather.ts';
import { TurnLog } from './turn-log.ts';

const SEEDED = { seed: 20_261, numRuns: 100 };
const at = (time: number) => ({ time, document: undefined, versions: { search: 'keywords' }, terms: [] });
const turnIn = (state, rest = {}) => ({ id: 't', text: 'do it', document: null, state, ...rest });
const working = (stage) => ({ is: 'working', stage });
const rehearsal = (ticket, checks = []) => ({
  ticket,
  results: [],
  tallies: [],
  changes: [],
  total: 0,
  warnings: [],
  checks,
});
const BLOCK = { skill: 's', title: 'Spacing', verdict: 'block', message: 'Too far', elements: [] };

/** What one press of a button can lead through. */
const COURSES = {
  fails: () => [working('reading'), { is: 'failed', problem: { code: 'refused', message: 'No', next: '' } }],
  blocked: () => [
    working('rehearsing'),
    { is: 'previewing', rehearsal: rehearsal(null, [BLOCK]) },
    { is: 'discarded' },
  ],
  edited: () => [{ is: 'form' }, working('planning'), { is: 'handed-over' }],
  discarded: (n) => [working('rehearsing'), { is: 'previewing', rehearsal: rehearsal(`t${n}`) }, { is: 'discarded' }],
  undone: (n) => [
    working('reading'),
    { is: 'asking', questions: [{ id: 'q', about: 'level' }] },
    working('rehearsing'),
    { is: 'previewing', rehearsal: rehearsal(`t${n}`) },
    working('applying'),
    { is: 'applied', rehearsal: rehearsal(`t${n}`), applied: { results: [] } },
    working('undoing'),
    { is: 'undone' },
  ],
};
const ENDS = { fails: 'failed', blocked: 'blocked', edited: 'handed-over', discarded: 'discarded', undone: 'undone' };

test('each try of a turn is one run, wherever the page is reloaded while it rests', () => {
  const tries = fc.array(fc.constantFrom(...Object.keys(COURSES)), { minLength: 1, maxLength: 6 });
  const holds = fc.property(tries, fc.infiniteStream(fc.boolean()), (names, reloads) => {
    const runs = [];
    let log = new TurnLog();
    const see = (state) => {
      const evidence = log.see(turnIn(state), at(0));
      if (evidence) runs[evidence.run - 1] = Evidence.parse(JSON.parse(JSON.stringify(evidence)));
    };
    for (const state of names.flatMap((name, n) => COURSES[name](n))) {
      see(state);
      if (state.is === 'working' || !reloads.next().value) continue;
      log = new TurnLog();
      if (runs.length > 0) log.continueFrom(runs.at(-1));
      see(state);
    }
    expect(runs.map(({ outcome }) => outcome)).toEqual(names.map((name) => ENDS[name]));
  });
  fc.assert(holds, SEEDED);
});

test('stages are summed, and the time that the user takes is in none', () => {
  const log = new TurnLog();
  const asking = { is: 'asking', questions: [] };
  const states = [working('planning'), asking, working('planning'), working('writing'), { is: 'handed-over' }];
  for (const [n, time] of [0, 40, 9000, 9002, 9102].entries()) log.see(turnIn(states[n]), at(time));
  expect(log.evidence.stages).toEqual({ planning: 42, writing: 100 });
});

test('evidence of any size fits, still opens, and says if it was cut', () => {
  const sizes = fc.tuple(fc.nat(60), fc.nat(8000), fc.constantFrom('x', '门', '😀', '"'));
  const holds = fc.property(sizes, ([count, length, letter]) => {
    const attempt = { stage: 'write', ms: 1, verdict: 'failed', faults: ['Wrong'], code: letter.repeat(length) };
    const trace = {
      retrieved: { tools: [], api: [], examples: [], skills: [] },
      steps: [],
      attempts: Array(count).fill(attempt),
    };
    const turn = turnIn({ is: 'handed-over' }, { trace, text: `?${letter.repeat(length)}` });
    const { evidence, request } = recordOf('t', new TurnLog().see(turn, at(0)));
    const json = JSON.stringify(evidence);
    expect(new TextEncoder().encode(json).length).toBeLessThanOrEqual(MOST_EVIDENCE_BYTES);
    expect(request.isWellFormed() && !json.includes('\\ud83d')).toBe(true);
    const kept = Evidence.parse(JSON.parse(json));
    expect(
      JSON.stringify(kept.trace.attempts.at(-1)?.code) === JSON.stringify(trace.attempts[0]?.code) || kept.isShortened,
    ).toBe(true);
  });
  fc.assert(holds, { ...SEEDED, numRuns: 30 });
});
