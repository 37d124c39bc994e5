// From what the real agent leaves in the real journal to suggested tools, and what the wider ones then do.
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { type Recorder, startRecorder } from '../../web/src/agent/recorder.ts';
import { PastWork } from '../../web/src/agent/recording/past-work.ts';
import type { Turn } from '../../web/src/agent/turn.ts';
import { bakeFolder } from '../../web/src/tools/bake.ts';
import { saveFolder } from '../../web/src/tools/bake-store.ts';
import { askedEachTime } from '../../web/src/tools/baked.ts';
import { chainOf } from '../../web/src/tools/chain.ts';
import { chainFolder } from '../../web/src/tools/chain-folder.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { folderOf } from '../../web/src/tools/folder-of.ts';
import { type Replies, type Suggestion, suggestionsFrom } from '../../web/src/tools/habits/suggest.ts';
import { widened } from '../../web/src/tools/habits/widen.ts';
import { liftedTool, proposalsOf, readScript } from '../../web/src/tools/lift.ts';
import { NO_SEARCH, useAgent } from '../support/agent.ts';

const { studio, agent } = useAgent({ skillsFolder: null });
let recorder: Recorder;
let past: PastWork;
/** The runs of earlier tests. */
let old: string[];

const LEVELS = ['Level 1', 'Level 2', 'Level 3'];
const doorsOn = (level: string) => ({ filter: { and: [{ category: 'OST_Doors' }, { level }] } });
const named = (name: string) => agent.tools.value.find((tool) => tool.name === name);

async function works() {
  await Promise.all([recorder.settled(), agent.ready()]);
  return past.read(agent.tools.value);
}

async function suggested(replies: Partial<Replies> = {}): Promise<Suggestion[]> {
  const fresh = (await works()).filter(({ id }) => !old.includes(id));
  return suggestionsFrom(fresh, agent.tools.value, { dismissed: [], accepted: {}, ...replies });
}

async function finish(working: Promise<Turn>): Promise<Turn> {
  const turn = await agent.apply((await working).id);
  expect(['applied', 'answered'], JSON.stringify(turn.state)).toContain(turn.state.is);
  return turn;
}

async function does(...requests: string[]) {
  for (const request of requests) await finish(agent.say(request));
}

async function runs(tool: string, values) {
  await agent.ready();
  return finish(agent.submit(agent.openForm(tool).id, values));
}

async function saveComments(name: string, fixed, asked: string[] = []) {
  const recipe = { name, title: name, description: { en: 'Comments.' }, asked, source: named('set_parameters') };
  await saveFolder(studio.host, bakeFolder({ ...recipe, fixed: { field: 'ALL_MODEL_INSTANCE_COMMENTS', ...fixed } }));
}

async function accept(suggestion: Suggestion) {
  await saveFolder(studio.host, folderOf(widened(suggestion)));
  await agent.ready();
  return askedEachTime(named(suggestion.tool.name)).map(({ type }) => type);
}

async function remove(...names: string[]) {
  for (const name of names) await studio.host.call('tools.remove', { name });
}

const count = async (filter) => (await studio.read('summarize_elements', { elements: { filter } })).elements;
const commented = (value: string) => count({ field: 'ALL_MODEL_INSTANCE_COMMENTS', is: '=', value });

beforeAll(() => {
  recorder = startRecorder(studio.host, agent, NO_SEARCH);
  past = new PastWork(studio.host);
});
beforeEach(async () => {
  old = (await works()).map(({ id }) => id);
});

test('one job is suggested the third time that it stands, and stays dismissed as it goes on', async () => {
  const request = (level: string) => `set the comments of the windows on ${level} to "Glazed"`;
  await does(request('Level 1'), request('Level 2'));
  agent.discard((await agent.say(request('Level 3'))).id);
  await agent.undo((await finish(agent.say(request('Level 3')))).id);
  expect(await suggested()).toEqual([]);

  await does(request('Level 3'));
  const [only, ...others] = await suggested();
  expect([only.is, only.times.length, others]).toEqual(['repeat', 3, []]);
  const { values } = chainOf(only.times[2], only.times.slice(0, 2));
  expect(values.filter(({ hasVaried }) => hasVaried).map(({ parameter }) => parameter.type)).toEqual(['level']);

  await does(...['walls', 'rooms', 'columns'].map((things) => `set the comments of the ${things} to "Glazed"`));
  expect(await suggested({ dismissed: [only.key] })).toEqual([]);
});

test('runs of one tool that have nothing in common are no habit', async () => {
  await does('how many doors', 'how many walls', 'how many rooms');
  await does('move the furniture 100 mm east', 'move the columns 20 mm north', 'move the pipes 30 mm west');
  expect(await suggested()).toEqual([]);
});

test('a chain is suggested in place of its steps, across a look at the model, until a tool covers it', async () => {
  for (const [at, level] of LEVELS.entries()) {
    await does(`set the comments of the doors on ${level} to "Hung"`);
    if (at === 1) await does('how many rooms');
    await does(`select the doors on ${level}`);
  }
  const [chain, ...others] = await suggested();
  expect([chain.times.map((time) => time.length), others]).toEqual([[2, 2, 2], []]);

  const naming = { name: 'my_hanging', title: 'Hanging', description: { en: 'Both.' } };
  await saveFolder(studio.host, chainFolder(chainOf(chain.times[2], chain.times.slice(0, 2)), naming));
  expect(await suggested()).toEqual([]);
  await remove('my_hanging');
});

test('a fixed value that keeps being changed is asked for', async () => {
  await saveComments('my_note', { elements: doorsOn('Level 1'), value: 'Seen' });
  for (const value of ['Red', 'Green']) await runs('my_note', { value });
  await does('set the comments of the doors on Level 1 to "Blue"');
  const [wider, ...others] = await suggested();
  expect([wider.is, wider.parameter.name, others]).toEqual(['ask', 'value', []]);
  expect(await accept(wider)).toEqual(['value']);
  expect(await suggested()).toEqual([]);
  await remove('my_note');
});

test('a tool for one level comes to ask which, and then to take several', async () => {
  await saveComments('my_tick', { elements: doorsOn('Roof') }, ['value']);
  await does(...LEVELS.map((level) => `set the comments of the doors on ${level} to "Ticked"`));
  const [asking, ...others] = await suggested();
  expect([asking.is, others]).toEqual(['level', []]);
  expect((await accept(asking)).sort()).toEqual(['level', 'value']);
  expect(await suggested()).toEqual([]);

  for (const level of LEVELS) await runs('my_tick', { level, value: 'Again' });
  const [listing] = await suggested();
  expect(listing.is).toBe('list');
  expect((await accept(listing)).sort()).toEqual(['elements', 'value']);
  const or = ['Level 1', 'Level 3'].map((value) => ({ field: '@name', is: '=', value }));
  await runs('my_tick', { levels: { filter: { and: [{ category: 'OST_Levels' }, { or }] } }, value: 'Both' });
  const [first, second, third] = await Promise.all(LEVELS.map((level) => count(doorsOn(level).filter)));
  expect([await commented('Both'), await commented('Again')]).toEqual([first + third, second]);
  expect(await suggested()).toEqual([]);
  await remove('my_tick');
});

test('scripts of one shape are suggested, until one is saved with parameters', async () => {
  const yaml = 'format: 1\ntitle: A level\ndescription: Adds it.\neffect: write';
  const scripts = [
    'return Level.Create(document, 21000 / 304.8);',
    'var made = Level.Create(document, 22000 / 304.8);\nmade.Name = "Odd";\nreturn made;',
    '// Higher.\nreturn Level.Create(document,  23000 / 304.8);',
    'return Level.Create(document, 24000 / 304.8);',
  ];
  for (const script of scripts) {
    const text = compileToolFolder({ set: 'drafts', name: 'a_level', yaml, script });
    const { name, hash } = await studio.host.call('tools.draft', { text });
    await finish(agent.grant({ tool: name, hash, as: 'preview' }));
  }
  const [only, ...others] = await suggested();
  expect([only.times.length, others]).toEqual([3, []]);

  const { tool } = only.times[2][0].steps[0];
  const lifted = liftedTool(tool, proposalsOf(tool, await readScript(studio.host, tool)));
  await saveFolder(studio.host, folderOf({ ...lifted, set: 'my_tools', name: 'my_level' }));
  expect(await suggested()).toEqual([]);
});
