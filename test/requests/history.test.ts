// The real agent and recorder on the real host.
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { signal } from '@preact/signals';
import Papa from 'papaparse';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createAgent } from '../../web/src/agent/create-agent.ts';
import { startRecorder } from '../../web/src/agent/recorder.ts';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { readEntries, valuesOf } from '../../web/src/ui/history/entry.ts';
import { exportEntries } from '../../web/src/ui/history/export-entries.ts';
import { canRunAgain, runAgain } from '../../web/src/ui/history/run-again.ts';
import { toolText } from '../contract/contract.ts';
import { NO_SEARCH } from '../support/agent.ts';
import { useHost } from '../support/host.ts';

const studio = useHost();
const RIDGE = 'add a level named "Ridge" at 14 m';
const WALL = 'draw a wall on Level 2 from (3000, 1000) to (3000, 5000)';

let page: Awaited<ReturnType<typeof loadPage>>;

/** A page that can die: from then on nothing of it reaches the host. */
async function loadPage() {
  let isDead = false;
  const host = {
    on: studio.host.on,
    call: (method, params) => (isDead ? new Promise(() => {}) : studio.host.call(method, params)),
  };
  const agent = createAgent(host, NO_SEARCH);
  const recorder = startRecorder(host, agent, NO_SEARCH);
  await Promise.all([agent.ready(), agent.restore()]);
  const die = () => {
    isDead = true;
  };
  onTestFinished(die);
  return { agent, recorder, die };
}

async function reload() {
  await studio.host.call('host.status', {});
  page.die();
  page = await loadPage();
}

/** Oldest first. */
async function entries() {
  await page.recorder.settled();
  const ids = (await studio.host.call('journal.search', {})).items.map(({ id }) => id);
  return ids.length > 0 ? (await readEntries(studio.host, ids)).reverse() : [];
}
const outcomes = async () => (await entries()).map(({ outcome }) => outcome);
const sourced = (entry) => valuesOf(entry, entry.steps[0]).map(({ text, source }) => `${text} (${source})`);

async function drawWall() {
  const { id, state } = await page.agent.say(WALL);
  const type = state.questions.find(({ about }) => about === 'type');
  const acoustic = type.choices.find(({ label }) => /Acoustic/.test(label)).value;
  return page.agent.answer(id, { [type.id]: acoustic, 'argument:height': 2700 });
}

beforeEach(async () => {
  await studio.open();
  await studio.host.call('session.write', { text: '' });
  await rm(join(studio.dataFolder, 'journal'), { recursive: true, force: true });
  page = await loadPage();
});

describe('one entry', () => {
  test('follows a change from its questions to its undo', async () => {
    const { id } = await drawWall();
    await page.agent.apply(id);
    await page.agent.undo(id);
    const [entry, ...others] = await entries();
    expect([entry.request, entry.outcome, entry.document, others]).toEqual([WALL, 'undone', 'Sample Office', []]);
    expect(sourced(entry)).toEqual(
      expect.arrayContaining(['Level 2 (words)', 'Interior - Acoustic 125mm (answer)', '2700 mm (answer)']),
    );
    expect(entry.evidence.course.map(({ outcome }) => outcome)).toEqual(['asked', 'previewed', 'applied', 'undone']);
    expect(Object.keys(entry.evidence.stages)).toEqual(['reading', 'rehearsing', 'applying', 'undoing']);
    expect(entry.steps[0].tool.hash).toBe((await studio.step('create_walls')).hash);
    expect((await studio.host.call('journal.search', { text: 'acoustic 墙' })).total).toBe(1);
  });

  test('is made for each kind of end, and clearing the conversation changes only what was waiting', async () => {
    const { agent } = page;
    for (const text of ['count the doors', 'what does this building cost', 'undo', WALL, RIDGE]) await agent.say(text);
    agent.openForm('create_walls');
    expect(await outcomes()).toEqual(['answered', 'declined', 'failed', 'asked', 'previewed']);
    agent.clear();
    expect(await outcomes()).toEqual(['answered', 'declined', 'failed', 'discarded', 'discarded']);
    expect((await entries()).map(canRunAgain)).toEqual([true, true, false, true, true]);
  });

  test('covers a question and its typed answer, through a reload', async () => {
    await page.agent.say('add a level named "Ridge"');
    const { id } = await page.agent.say('14 m');
    await page.recorder.settled();
    await reload();
    await page.agent.apply(id);
    expect(await entries()).toMatchObject([{ outcome: 'applied', evidence: { asked: ['length'] } }]);
  });

  test('holds a failure and the host’s word on it, and a retry is another', async () => {
    const text = toolText('crane', 'throw new Exception("Stuck");', {}, { effect: 'write' });
    const { name, hash } = await studio.host.call('tools.save', { text });
    const { id } = await page.agent.grant({ tool: name, hash, as: 'preview' });
    await page.recorder.settled();
    await page.agent.retry(id);
    const failure = { outcome: 'failed', error: expect.stringContaining('Stuck'), facts: [{ outcome: 'failed' }] };
    expect(await entries()).toMatchObject([failure, failure]);
  });

  test('keeps an LLM’s attempts, and counts as repaired or handed over', async () => {
    const attempt = (verdict) => ({
      stage: 'guard',
      model: 'qwen',
      prompt: 'write@1',
      ms: 5,
      verdict,
      faults: [],
      code: 'return 1;',
    });
    const traceOf = (...verdicts) => ({
      retrieved: { tools: [], api: ['Wall.Create'], examples: [], skills: [] },
      steps: [],
      attempts: verdicts.map(attempt),
    });
    const turns = signal([
      {
        id: 'a',
        text: 'one',
        document: null,
        trace: traceOf('failed', 'passed'),
        state: { is: 'explained', text: 'So.', results: [] },
      },
      { id: 'b', text: 'two', document: null, trace: traceOf('failed', 'failed'), state: { is: 'handed-over' } },
    ]);
    await startRecorder(studio.host, { ...page.agent, turns }, NO_SEARCH).settled();
    expect((await studio.host.call('journal.search', { text: 'qwen' })).counts).toMatchObject({
      completed: 1,
      repaired: 1,
      'handed-over': 1,
    });
    expect((await entries())[1].evidence.trace).toEqual(turns.value[1].trace);
  });
});

test('reloads add no entry and lose none, even of a page that died before it could record', async () => {
  await page.agent.say('count the doors');
  const { id } = await page.agent.say(RIDGE);
  const before = await entries();
  await reload();
  await reload();
  expect(await entries()).toEqual(before);

  page.recorder.stop();
  await page.agent.apply(id);
  await page.agent.say('count the windows');
  const answersKept = async () => (await studio.host.call('session.read', {})).text.match(/"answered"/g);
  await expect.poll(answersKept).toHaveLength(2);
  await reload();
  expect(await outcomes()).toEqual(['answered', 'applied', 'answered']);
});

test('a journal that refuses does not fail the run', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const recorder = startRecorder({ call: () => Promise.reject(new Error('Full')) }, page.agent, NO_SEARCH);
  expect((await page.agent.say('count the doors')).state.is).toBe('answered');
  await recorder.settled();
  expect(warn).toHaveBeenCalled();
});

describe('running again', () => {
  const again = async () => runAgain((await entries())[0], studio.host, page.agent);

  test('previews the answered values, and in another model goes by their names', async () => {
    await page.agent.apply((await drawWall()).id);
    await studio.open({ ...sampleBuilding(), title: 'Annex' });
    await page.agent.ready();
    const { state, reading } = await again();
    expect(state.is).toBe('previewing');
    expect(reading.arguments).toMatchObject({ level: { value: 'Level 2' }, height: { value: 2700 } });
    expect(JSON.stringify(reading.arguments)).not.toContain('"id"');
  });

  test('asks again for elements that were given by id in another model', async () => {
    const door = String(sampleBuilding().elements.find(({ category }) => category === 'OST_Doors').id);
    await page.agent.submit(page.agent.openForm('delete_elements').id, { elements: { ids: [door] } });
    expect((await again()).state.is).toBe('previewing');
    await studio.open();
    await page.agent.ready();
    const { state, reading } = await again();
    expect([state.is, reading.arguments.elements]).toEqual(['form', undefined]);
  });

  test('never takes a view’s id into another model', async () => {
    const { id } = page.agent.vocabulary.value.named.find(({ kind }) => kind === 'view');
    await page.agent.submit(page.agent.openForm('open_view').id, { view: { id } });
    await studio.open();
    await page.agent.ready();
    expect(JSON.stringify((await again()).reading.arguments)).not.toContain('"id"');
  });

  test('takes written code from the journal', async () => {
    const text = toolText(
      'written',
      'return Level.Create(document, height);',
      { height: { type: 'length' } },
      { effect: 'write' },
    );
    const { name, hash } = await studio.host.call('tools.draft', { text });
    await page.agent.submit((await page.agent.grant({ tool: name, hash, as: 'form' })).id, { height: 20_000 });
    expect((await entries())[0].steps[0].written).toEqual(JSON.parse(text));
    expect(await again()).toMatchObject({
      state: { is: 'previewing' },
      reading: { arguments: { height: { value: 20_000 } } },
    });
  });
});

test('the exports hold readable values, keep formulas as text, and leave out what a batch cannot replay', async () => {
  await page.agent.say('=HYPERLINK("x")\nwhat does this cost');
  await page.agent.apply((await drawWall()).id);
  for (const text of ['count the doors', 'count the doors', 'select them']) await page.agent.say(text);
  await page.recorder.settled();
  const exported = async (kind) => (await exportEntries(studio.host, { text: '' }, kind)).file.text();
  const lines = async (kind) =>
    (await exported(kind))
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));

  const { data } = Papa.parse(await exported('csv'), { header: true, skipEmptyLines: true });
  expect(data[4].Request).toBe(`'=HYPERLINK("x")\nwhat does this cost`);
  expect(data[3]).toMatchObject({
    Outcome: 'applied',
    Approval: 'preview',
    Values: expect.stringContaining('Level 2 [words]'),
  });
  const [, , answer, wall] = await lines('evidence');
  expect([answer.approval.how, wall.approval.how]).toEqual(['none', 'preview']);
  expect(wall.values).toContainEqual({ step: 0, text: 'Interior - Acoustic 125mm', source: 'answer' });
  expect((await lines('cases')).slice(0, 2)).toMatchObject([
    { say: 'count the doors', model: 'Sample Office.ifc', expect: { outcome: 'answer' } },
    { say: WALL, expect: { outcome: 'asks' } },
  ]);
});
