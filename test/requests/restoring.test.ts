// A page can die at any moment. Here a page is an agent whose line to the host can be cut.
import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { createAgent } from '../../web/src/agent/create-agent.ts';
import { MOST_SESSION_BYTES, readSession, writeSession } from '../../web/src/agent/session-format.ts';
import { ProblemError } from '../../web/src/bridge/problem.ts';
import { NO_SEARCH } from '../support/agent.ts';
import { useHost } from '../support/host.ts';

const lintel = useHost();
const NEW_LEVEL = 'add level Plant at 20 m';
const levels = async () => (await lintel.host.call('model.levels', { document: await lintel.document() })).total;
const states = (agent) => agent.turns.value.map(({ state }) => state.is);
let levelsAtFirst: number;

beforeEach(async () => {
  await lintel.open();
  await lintel.host.call('session.write', { text: '' });
  levelsAtFirst = await levels();
});

/** `intercept` sees each call first. It may answer, or `die`, after which nothing reaches the host. */
async function page(intercept = (_method, _send, _die) => undefined) {
  let isDead = false;
  const never = new Promise(() => {});
  const die = () => {
    isDead = true;
    return never;
  };
  onTestFinished(() => void die());
  const call = (method, params) => {
    const send = () => lintel.host.call(method, params);
    return isDead ? never : (intercept(method, send, die) ?? send());
  };
  const agent = createAgent({ call, on: lintel.host.on }, NO_SEARCH);
  await agent.restore();
  const isSaved = async () => readSession((await lintel.host.call('session.read', {})).text).map(({ turn }) => turn);
  return {
    agent,
    died: () => expect.poll(() => isDead).toBe(true),
    async close() {
      await expect.poll(async () => states({ turns: { value: await isSaved() } })).toEqual(states(agent));
      die();
    },
  };
}

const dyingAt = (fatal, isSent) => (method, send, die) => {
  if (method !== fatal) return undefined;
  if (isSent) send().catch(() => {});
  return die();
};

test('a question, a preview and "those" go on in the next page', async () => {
  const first = await page();
  const wall = await first.agent.say('draw an Interior - Partition 100mm wall on Level 2 from (0, 0) to (0, 900)');
  const level = await first.agent.say(NEW_LEVEL);
  const doors = await first.agent.say('list the doors on Level 3');
  await first.close();

  const { agent } = await page();
  expect(states(agent)).toEqual(['asking', 'previewing', 'answered']);
  expect((await agent.say('count those')).state.result.figure).toBe(doors.state.result.elements);
  expect((await agent.apply(level.id)).state.is).toBe('applied');
  expect((await agent.answer(wall.id, { 'argument:height': 2000 })).state.is).toBe('previewing');
});

test.each([
  ['reached the host', true],
  ['had not left the page', false],
])('an apply, and then its undo, that %s happens once', async (_, isSent) => {
  const first = await page(dyingAt('change.apply', isSent));
  const { id } = await first.agent.say(NEW_LEVEL);
  void first.agent.apply(id);
  await first.died();
  const second = await page(dyingAt('change.undo', isSent));
  expect([states(second.agent), await levels()]).toEqual([['applied'], levelsAtFirst + 1]);

  void second.agent.undo(id);
  await second.died();
  expect([states((await page()).agent), await levels()]).toEqual([['undone'], levelsAtFirst]);
});

test.each([
  [false, 'previewing', 0],
  [true, 'applied', 1],
])('an hour later, an apply that was sent (%s) is %s', async (isSent, state, added) => {
  const first = await page(dyingAt('change.apply', isSent));
  void first.agent.apply((await first.agent.say(NEW_LEVEL)).id);
  await first.died();
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000);
  const { agent } = await page().finally(() => clock.mockRestore());
  expect([states(agent), await levels()]).toEqual([[state], levelsAtFirst + added]);
});

test('a rehearsal in flight is said to be interrupted, and can be tried again', async () => {
  const first = await page(dyingAt('change.rehearse', true));
  void first.agent.say(NEW_LEVEL);
  await first.died();
  const { agent } = await page();
  const [turn] = agent.turns.value;
  expect(turn.state.problem.code).toBe('interrupted');
  expect([(await agent.retry(turn.id)).state.is, await levels()]).toEqual(['previewing', levelsAtFirst]);
});

test('after a failed undo the change is still applied, and undoing again works', async () => {
  const refusals = [new ProblemError({ code: 'busy', message: 'Busy.', next: 'Wait.' })];
  const { agent } = await page((method) =>
    method === 'change.undo' && refusals.length > 0 ? Promise.reject(refusals.pop()) : undefined,
  );
  const { id } = await agent.apply((await agent.say(NEW_LEVEL)).id);
  expect((await agent.undo(id)).state).toMatchObject({ is: 'applied', notUndone: { code: 'busy' } });
  expect((await agent.retry(id)).state.is).toBe('applied');
  expect([(await agent.undo(id)).state.is, await levels()]).toEqual(['undone', levelsAtFirst]);
});

const entry = (id, text, memory = {}) => ({
  turn: { id, text, document: null, state: { is: 'discarded' } },
  memory: { answers: {}, ...memory },
});

test('a long conversation keeps its newest turns and the apply in flight, within what the host takes', async () => {
  const entries = Array.from({ length: 200 }, (_, at) =>
    entry(String(at), '"墙\\'.repeat(1000), at === 0 ? { sent: { from: { is: 'form' }, time: 1 } } : {}),
  );
  const text = writeSession(entries);
  expect(Buffer.byteLength(text)).toBeLessThan(MOST_SESSION_BYTES + 100);
  await lintel.host.call('session.write', { text });
  const kept = readSession(text);
  expect(kept.length).toBeGreaterThan(50);
  expect(kept).toEqual([entries[0], ...entries.slice(1 - kept.length)]);
});

test('a damaged turn costs only itself, and another format or any other text is no conversation', () => {
  const good = entry('a', 'count');
  fc.assert(
    fc.property(fc.jsonValue(), fc.string(), (junk, text) => {
      const turns = [junk, { ...good, turn: { ...good.turn, state: junk } }, good];
      expect(readSession(JSON.stringify({ format: 1, turns }))).toEqual([good]);
      expect(readSession(JSON.stringify({ format: 2, turns }))).toEqual([]);
      expect(readSession(text)).toEqual([]);
    }),
    { seed: 5 },
  );
});
