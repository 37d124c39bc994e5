// Tools' health, on the real host and the real agent.
import { randomUUID } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import type { Agent } from '../../web/src/agent/agent.ts';
import { createAgent } from '../../web/src/agent/create-agent.ts';
import { startVerdicts } from '../../web/src/agent/verdicts.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { type HealthService, startHealth } from '../../web/src/tools/habits/start-health.ts';
import { NO_SEARCH } from '../support/agent.ts';
import { startHost, useHost } from '../support/host.ts';

const lintel = useHost({ skillsFolder: null });
let agent: Agent;
let health: HealthService;
/** What search finds, whatever is asked. */
let hits: string[] = [];

const SCRIPT = `if (storeys == 1) throw new InvalidOperationException("The hoist is stuck.");
if (storeys == 2) throw new ToolException("Two is no good.", "Take three.");
return Level.Create(document, 100 + storeys);`;

async function save(name: string, title: string, { set = 'my_tools', more = '' } = {}) {
  const yaml = `format: 1
title: ${title}
description: Adds a level.
effect: write
parameters:
  storeys: { type: count, default: 3 }
${more}`;
  const saved = await lintel.host.call('tools.save', { text: compileToolFolder({ set, name, yaml, script: SCRIPT }) });
  await agent.ready();
  return saved;
}

async function healthOf(name: string) {
  await health.refresh();
  return health.current.value.of(agent.tools.value.find((tool) => tool.name === name) ?? { name, hash: '' });
}

async function breaks(name: string, times: number) {
  for (let time = 0; time < times; time++) await expect(lintel.rehearse(name, { storeys: 1 })).rejects.toThrow('stuck');
  await health.refresh();
}

beforeAll(async () => {
  health = await startHealth(lintel.host);
  const search = { ...NO_SEARCH, query: async () => hits.map((id) => ({ id, score: 1 })) };
  agent = createAgent(lintel.host, search, { health: Promise.resolve(health) });
  startVerdicts(lintel.host, agent);
  await agent.ready();
});
beforeEach(() => {
  agent.clear();
  hits = [];
});

describe('counting', () => {
  test('a preview, its repeat and its apply are one use, and a click is another', async () => {
    const { hash } = await save('my_deck', 'Add a deck');
    await lintel.rehearse('my_deck');
    await lintel.apply(await lintel.rehearse('my_deck', { storeys: 3 }));
    expect(await healthOf('my_deck')).toMatchObject({ uses: 1, worked: 1 });

    await lintel.open();
    const { id } = await lintel.host.call('ribbon.pin', { tool: 'my_deck', hash });
    expect(await lintel.host.call('ribbon.click', { id, key: randomUUID() })).toMatchObject({ outcome: 'applied' });
    await breaks('my_deck', 1);
    expect(await healthOf('my_deck')).toMatchObject({ uses: 3, worked: 2, withdrawn: undefined });
    await lintel.open();
  });

  test('refused values and what Lintel looks up for itself are not counted', async () => {
    await save('my_picky', 'Be picky');
    await expect(lintel.rehearse('my_picky', { storeys: 2 })).rejects.toThrow('no good');
    await expect(lintel.rehearse('my_picky', { storeys: 'many' })).rejects.toThrow('must be');
    await agent.select({ filter: { category: 'OST_Doors' } });
    // It counts the selection before it reads the request.
    expect((await agent.say('list the selected doors')).state.is).toBe('answered');
    const names = ['my_picky', 'select_elements', 'summarize_elements', 'find_elements'];
    expect(await Promise.all(names.map(async (name) => (await healthOf(name)).uses))).toEqual([0, 0, 0, 1]);
    await lintel.host.call('studio.select', { elements: [] });
  });

  test('two hosts at once lose nothing, and the counts outlive the one that stops', async () => {
    const other = await startHost({ dataFolder: lintel.dataFolder, skillsFolder: null });
    onTestFinished(other.stop);
    const call = { category: 'OST_Doors' };
    await Promise.all([lintel, other].flatMap((one) => Array.from({ length: 6 }, () => one.read('list_types', call))));
    await other.stop();
    expect((await healthOf('list_types')).uses).toBe(12);
  });
});

describe('a version that keeps failing', () => {
  test('is not run by its title, still runs as a form, and comes back when it works', async () => {
    await save('my_hoist', 'Hoist away');
    await breaks('my_hoist', 3);
    const turn = await agent.say('Hoist away');
    expect(turn.state).toMatchObject({ problem: { code: 'withdrawn', message: expect.stringContaining('stuck') } });

    agent.edit(turn.id);
    expect((await agent.submit(turn.id, { storeys: 5 })).state.is).toBe('previewing');
    expect((await healthOf('my_hoist')).withdrawn).toBeUndefined();
  });

  test('comes back as a new version, or when the user says so', async () => {
    const tool = await save('my_crane', 'Swing the crane');
    await breaks('my_crane', 3);
    await health.restore(tool);
    expect(await healthOf('my_crane')).toMatchObject({ uses: 3, worked: 0, withdrawn: undefined });
    await breaks('my_crane', 3);
    expect((await healthOf('my_crane')).withdrawn?.count).toBe(3);
    await save('my_crane', 'Swing the crane', { more: 'examples: [swing it]' });
    expect((await agent.say('Swing the crane')).state.is).toBe('previewing');
  });

  test('does not lose its request to the next best tool, and is not proposed', async () => {
    await save('delete_gently', 'Delete gently', { set: 'office', more: 'asks: delete the furniture' });
    expect((await agent.say('delete the furniture')).reading?.tool.name).toBe('delete_gently');
    await breaks('delete_gently', 3);
    agent.clear();
    expect((await agent.say('delete the furniture')).state).toMatchObject({ problem: { code: 'withdrawn' } });

    hits = ['delete_gently', 'move_elements'];
    expect((await agent.say('polish the doors')).state).toMatchObject({
      questions: [{ choices: [{ value: 'move_elements' }] }],
    });
  });
});

describe('matches', () => {
  test('discarded previews flag a tool; clearing, forms and corrected values do not', async () => {
    await save('my_ramp', 'Lay a ramp');
    await agent.say('Lay a ramp');
    agent.clear();
    agent.discard((await agent.submit(agent.openForm('my_ramp').id, {})).id);
    for (const _ of [1, 2]) {
      agent.discard((await agent.say('Lay a ramp')).id);
      expect((await healthOf('my_ramp')).rejected).toBeUndefined();
    }
    agent.discard((await agent.say('Lay a ramp')).id);
    await expect.poll(async () => (await healthOf('my_ramp')).rejected).toEqual({ count: 3, of: 3 });

    await agent.say('move the furniture 100 mm east');
    for (const length of [200, 300, 400]) await agent.say(`no, ${length} mm`);
    expect(agent.turns.value.slice(-2).map(({ state }) => state.is)).toEqual(['discarded', 'previewing']);
    expect((await healthOf('move_elements')).rejected).toBeUndefined();
  });

  test('choosing another tool than the first counts against the first', async () => {
    hits = ['copy_elements', 'find_elements'];
    for (const _ of [1, 2, 3]) {
      const { id } = await agent.say('polish the doors');
      expect((await agent.answer(id, { tool: 'find_elements', 'left-over': true })).state.is).toBe('answered');
    }
    await expect.poll(async () => (await healthOf('copy_elements')).rejected?.count).toBe(3);
  });
});

describe('usage.json', () => {
  const path = () => join(lintel.dataFolder, 'usage.json');

  test('a tool that was last used long ago is found later', async () => {
    const file = JSON.parse(await readFile(path(), 'utf8'));
    file.tools.find(({ tool }) => tool === 'my_deck').since = '2020-01-01T00:00:00.000Z';
    await writeFile(path(), JSON.stringify(file));
    await health.refresh();
    hits = ['my_deck', 'my_ramp', 'my_crane', 'my_hoist', 'my_picky'];
    expect((await agent.findTools('level')).findIndex(({ name }) => name === 'my_deck')).toBe(3);
  });

  test('of a later format is left alone, and tools still run', async () => {
    await writeFile(path(), '{"format":2}');
    expect((await agent.say('how many doors')).state.is).toBe('answered');
    await health.refresh();
    expect(health.fault.value?.message).toContain('newer Lintel');
    expect(await readFile(path(), 'utf8')).toBe('{"format":2}');
  });

  test.each([
    '',
    '{"format":1,"tools":[{"tool":"a"',
    '{"format":1,"tools":[{"uses":1}]}',
    '{"format":1,"tools":[null]}',
  ])('that is damaged, as %j, is set aside', async (text) => {
    await writeFile(path(), text);
    await lintel.read('list_types', { category: 'OST_Doors' });
    expect((await healthOf('list_types')).uses).toBe(1);
    const aside = (await readdir(lintel.dataFolder)).filter((name) => name.endsWith('.damaged'));
    expect(await Promise.all(aside.map((name) => readFile(join(lintel.dataFolder, name), 'utf8')))).toContain(text);
  });
});
