import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { connect } from './connect.ts';
import { farEnd } from './far-end.fixture.ts';
import { ProblemError } from './problem.ts';
import { MAX_MESSAGE_BYTES } from './protocol.ts';

function connected() {
  const end = farEnd();
  const host = connect(end.transport);
  return { end, host, read: (path = 'a') => host.call('files.read', { path }) };
}

async function problemOf(call) {
  const error = await call.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProblemError);
  return error.problem;
}

afterEach(() => vi.restoreAllMocks());

test('each call gets its own reply, in whatever order they come and whatever comes between', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const calls = fc.array(
    fc.record({ path: fc.string({ unit: 'binary' }), turn: fc.nat(), noise: fc.oneof(fc.string(), fc.json()) }),
  );
  const matches = fc.asyncProperty(calls, async (planned) => {
    const { end, read } = connected();
    const replies = planned.map(({ path }) => read(path));
    for (const { id, params, noise } of end.sent
      .map((sent, at) => ({ ...sent, ...planned[at] }))
      .sort((a, b) => a.turn - b.turn)) {
      end.say(noise);
      end.tell({ id, result: { text: params.path } });
    }
    expect(await Promise.all(replies)).toEqual(planned.map(({ path }) => ({ text: path })));
  });
  await fc.assert(matches, { seed: 1 });
});

test('whatever a reply holds, the call ends with a checked result or a problem', async () => {
  const body = fc.oneof(fc.record({ result: fc.jsonValue() }), fc.record({ error: fc.jsonValue() }), fc.constant({}));
  const ends = fc.asyncProperty(body, async (reply) => {
    const { end, read } = connected();
    const call = read();
    end.tell({ id: end.sent[0].id, ...reply });
    expect((await problemOf(call)).code).toBe('protocol');
  });
  await fc.assert(ends, { seed: 1 });
});

test('the host’s problem arrives whole', async () => {
  const { end, read } = connected();
  const call = read();
  const data = {
    code: 'unknown-name',
    message: 'No such level.',
    next: 'Choose one.',
    choices: [{ label: 'L', value: 1 }],
  };
  end.tell({ id: end.sent[0].id, error: { code: -32000, message: data.message, data } });
  expect(await problemOf(call)).toEqual(data);
});

test('a reply of the wrong shape names the method and the field', async () => {
  const { end, read } = connected();
  const call = read();
  end.tell({ id: end.sent[0].id, result: { text: 5 } });
  expect((await problemOf(call)).message).toMatch(/files\.read.*text:/);
});

test('a request over the limit in bytes is refused unsent, and the link lives on', async () => {
  const { end, read } = connected();
  expect((await problemOf(read('墙'.repeat(MAX_MESSAGE_BYTES / 2)))).code).toBe('too-large');
  read();
  expect(end.sent.map(({ params }) => params.path)).toEqual(['a']);
});

test('a lost link fails waiting and later calls, and is reported', async () => {
  const { end, host, read } = connected();
  const waiting = read();
  end.close();
  const problems = [await problemOf(waiting), await problemOf(read()), await host.closed];
  expect(problems.map(({ code }) => code)).toEqual(['disconnected', 'disconnected', 'disconnected']);
});

test('listeners get checked notifications until they stop, even beside one that throws', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const { end, host } = connected();
  const heard = [];
  host.on('studio.picking', () => {
    throw new Error('A faulty listener.');
  });
  const stop = host.on('studio.picking', (notice) => heard.push(notice));
  for (const kind of ['point', 'nonsense', null]) end.tell({ method: 'studio.picking', params: { kind } });
  end.tell({ method: 'later.release', params: {} });
  stop();
  end.tell({ method: 'studio.picking', params: { kind: 'elements' } });
  expect(heard).toEqual([{ kind: 'point' }, { kind: null }]);
});
