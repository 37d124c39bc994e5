import fc from 'fast-check';
import { expect, test } from 'vitest';
import { freeName, reloadFolder, saveFolder } from '../../web/src/tools/bake-store.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { NO_CHOICES, planOf } from '../../web/src/ui/bake/plan.ts';
import { folderFor } from '../../web/src/ui/bake/plan-folder.ts';
import { describePlan } from '../../web/src/ui/bake/plan-words.ts';
import { runOf } from '../../web/src/ui/bake/turn-runs.ts';
import { valuesOf } from '../../web/src/ui/reading/chips.ts';
import { Names } from '../../web/src/ui/reading/names.ts';
import { stepChipsOf } from '../../web/src/ui/reading/step-chips.ts';
import { fromHost, titledTools } from '../../web/src/ui/text/from-host.ts';
import { loadLanguage } from '../../web/src/ui/text/languages.ts';
import { inEveryLanguage } from '../../web/src/ui/text/text.ts';
import { useAgent } from '../support/agent.ts';

const { studio, agent } = useAgent();

const runsOf = (turns) => turns.map((turn) => runOf(turn, agent.turns.value, turn.vocabulary));

async function saveTurns(turns, title, ways = {}, alike = []) {
  const names = new Names(turns[0].vocabulary);
  const plan = planOf(runsOf(turns), alike.map(runsOf), [], { ...NO_CHOICES, ways }, names);
  const name = await freeName(studio.host, title, agent.tools.value);
  const folder = folderFor(plan, { name, title, description: { en: describePlan(plan, names) } }, agent.tools.value);
  const { hash } = await saveFolder(studio.host, folder);
  await agent.ready();
  return { name, hash, folder, slots: plan.slots };
}

async function save(request, title, ways = {}) {
  const turn = await agent.say(request);
  expect(turn.state.is).toMatch(/answered|previewing/);
  return { turn, ...(await saveTurns([turn], title, ways)) };
}

async function done(request) {
  const turn = await agent.say(request);
  expect(turn.state.is, request).toMatch(/answered|previewing/);
  return turn.state.is === 'previewing' ? agent.apply(turn.id) : turn;
}

const outcomeOf = ({ state }) =>
  state.rehearsal?.changes ?? (state.result ? [state.result.figure, state.result.rows] : state);

test.each([
  ['count the doors on Level 3', 'Doors on Level 2'],
  ['list the 3 longest walls', '最长的墙'],
  ['list the door types', '门类型清单'],
  ['put a 450mm Diameter column 3.2 m high at (3000, 3000) on Level 1', 'con'],
  ['move the furniture in the Boardroom 900 mm east', 'Run table east'],
  ['clear the mark of the doors on Level 1', '1: "no" marks'],
])('"%s", saved as %s, does the same when its title is typed', async (request, title) => {
  const { turn, name } = await save(request, title);
  const again = await agent.say(title);
  expect(again.reading.tool.name).toBe(name);
  expect(outcomeOf(again)).toEqual(outcomeOf(turn));
  expect(JSON.stringify(again.reading.arguments)).not.toContain('"id"');
});

test('a title is known however it is typed, and changes the meaning of no other request', async () => {
  const { name } = await save('count the windows on Level 1', 'Count windows');
  for (const typed of ['count WINDOWS.', 'please run “Count windows”', '请运行ｃｏｕｎｔ　ｗｉｎｄｏｗｓ。'])
    expect((await agent.say(typed)).reading.tool.name).toBe(name);
  const other = await agent.say('count windows on Level 2');
  expect([other.state.is, other.reading.tool.name]).toEqual(['answered', 'summarize_elements']);
});

test('an asked value is asked for, or taken from after the title', async () => {
  await save('list the 3 longest walls', 'Top walls', { '0.limit': 'ask' });
  const form = await agent.say('top walls');
  expect(form.state.is).toBe('form');
  expect((await agent.submit(form.id, {})).state.problem.code).toBe('missing-argument');
  const typed = await agent.say('top walls: 2');
  expect([typed.state.is, typed.reading.arguments.limit]).toEqual(['answered', { value: 2, source: 'words' }]);
});

test('values after the title take the place of fixed ones, and the form opens where they are not sure', async () => {
  const yaml = `format: 1
title: Fence off
description: A.
effect: read
parameters:
  level: { type: level, title: Level, default: Level 1 }
  gap: { type: length, title: { en: Spacing, zh: 间距 }, default: 1 m }
  height: { type: length, title: Height, default: 2 m }
  start: { type: point, title: Start, default: [0 mm, 0 mm] }
  note: { type: text, title: Note, default: none }`;
  const script = 'return $"{level.Name}|{gap * 304.8:0}|{height * 304.8:0}|{start.Y * 304.8:0}|{note}";';
  await saveFolder(studio.host, { set: 'my_tools', name: 'fence', yaml, script });
  await agent.ready();
  for (const [rest, figure] of [
    ['for Level 2.', 'Level 2|1000|2000|0|none'],
    ['on Roof, spacing of 1,500 mm and 3 m height', 'Roof|1500|3000|0|none'],
    ['height 3 m spacing -2 m from (1 m, 4 m) “Keep Out”', 'Level 1|-2000|3000|4000|Keep Out'],
    ['在Level 3，间距为5米', 'Level 3|5000|2000|0|none'],
  ])
    expect((await agent.say(`fence off ${rest}`)).state.result?.figure, rest).toBe(figure);
  for (const rest of ['5 m', 'Level 3', 'very neatly']) {
    const { state, reading } = await agent.say(`fence off Level 2, ${rest}`);
    expect([state.is, reading.arguments.level.source, reading.passedOver]).toEqual(['form', 'words', [rest]]);
  }
});

test('an earlier result is never fixed, and a tool for the selection says when there is none', async () => {
  await agent.say('list the doors on Level 2');
  const { slots } = await save('set the comments of those to "Seen"', 'Seen');
  expect(slots[0]).toMatchObject({ ways: ['selection', 'ask'], value: { selection: true } });
  const turn = await agent.say('seen');
  expect(turn.state.problem.code).toBe('nothing-selected');
  await agent.select({ filter: { category: 'OST_Windows' } });
  expect((await agent.retry(turn.id)).state.rehearsal.tallies[0].category).toBe('OST_Windows');
});

const commented = async (value) =>
  (
    await studio.read('summarize_elements', {
      elements: { filter: { field: 'ALL_MODEL_INSTANCE_COMMENTS', is: '=', value } },
      groupBy: ['@category', '@level'],
    })
  ).rows.map(({ cells }) => cells[0]);

test('ticked turns are one tool, with one level for both, "them" as a step’s result, and one undo step', async () => {
  await studio.open();
  const turns = [];
  for (const request of [
    'list the doors on Level 1',
    'set the comments of them to "Walked"',
    'set the comments of the windows on Level 1 to "Walked"',
  ])
    turns.push(await done(request));
  const { folder, slots } = await saveTurns(turns, 'Walk round', { '0.level.0': 'ask' });
  expect(slots.filter(({ way }) => way === 'ask').map(({ uses }) => uses.map(({ step }) => step))).toEqual([[0, 2]]);
  expect(folder.steps).toContain('elements: { step: step1 }');

  await studio.open();
  const applied = await done('walk round Level 2');
  expect((await commented('Walked')).sort()).toEqual(['Doors · Level 2', 'Windows · Level 2']);
  await agent.undo(applied.id);
  expect(await commented('Walked')).toEqual([]);

  const again = await saveTurns([await agent.say('walk round Level 3')], 'Walk the top');
  expect(again.folder.steps).toBe(folder.steps);
  expect(again.folder.yaml).toMatch(/\(Doors · \[Level\]\) → .*Walked\) → .*Walked\) — Level 3\./);
  const pin = await studio.host.call('ribbon.pin', { tool: again.name, hash: again.hash });
  await studio.host.call('ribbon.click', { id: pin.id, key: crypto.randomUUID() });
  expect((await commented('Walked')).sort()).toEqual(['Doors · Level 3', 'Windows · Level 3']);
});

test('a level that an earlier step makes is that step’s, and a failure names its step and leaves nothing', async () => {
  await studio.open();
  const level = await done('create a level named "Plant deck" at 20 m');
  const wall = await done('draw a Core - Concrete 200mm wall from (0, 0) to (5000, 0) on Plant deck, 2 m high');
  const { name } = await saveTurns([level, wall], 'Deck and wall', { '0.name': 'ask' });
  const rehearsed = await studio.rehearse(name, { name: 'Mast', elevation: 25_000 });
  expect(rehearsed.changes.filter(({ category }) => category === 'OST_Walls')).toMatchObject([{ level: 'Mast' }]);

  const path = [
    [0, 0],
    [0, 0],
  ];
  const { problem } = await studio.rehearse(name, { name: 'Mast', elevation: 25_000, path }).catch((error) => error);
  expect(problem.message).toMatch(/^Step 2 \(Create walls\): /);
  const levels = await studio.host.call('model.levels', { document: await studio.document() });
  expect(levels.items.map((one) => one.name)).not.toContain('Mast');
});

test('a request of several steps does the same when saved, and so does a change with its export', async () => {
  await studio.open();
  const { turn } = await save('copy the furniture in the Boardroom 500 mm east and then pin them', 'Second table');
  expect(turn.earlierSteps).toHaveLength(1);
  expect(outcomeOf(await agent.say('second table'))).toEqual(outcomeOf(turn));

  const change = await done('set the comments of the doors on Level 3 to "Sent"');
  await saveTurns([change, await agent.say('export them to Excel')], 'Send doors');
  await studio.open();
  const { state } = await done('send doors');
  expect([state.applied.files.length, await commented('Sent')]).toEqual([1, ['Doors · Level 3']]);
});

test('values that a script calls alike get titles that differ', async () => {
  const turn = await agent.say('count the levels');
  const sized = (name) => ({ parameter: { name, type: 'length', default: 1 }, hint: 'Gap', others: [], edits: [] });
  const { offers } = planOf(runsOf([turn]), [], [[sized('a'), sized('b')]], NO_CHOICES, new Names(turn.vocabulary));
  expect(offers.map(({ parameter }) => parameter.title.en)).toEqual(['Gap (1)', 'Gap (2)']);
});

test('a chain’s steps show what is written in them, and are named in Chinese', async () => {
  const turns = [await agent.say('list the doors on Level 1'), await done('set the comments of them to "Shown"')];
  await saveTurns(turns, 'Show doors off', { '0.level.0': 'ask' });
  const { reading, vocabulary } = await agent.say('show doors off Level 3');
  const steps = stepChipsOf(reading.tool, valuesOf(reading), agent.tools.value, new Names(vocabulary));
  expect(steps.map(({ chips }) => chips.map(({ text }) => text).join())).toEqual([
    'Doors,Level 3',
    'Those of step 1,Comments,Shown',
  ]);

  await loadLanguage('zh');
  titledTools.value = agent.tools.value;
  expect(inEveryLanguage(() => fromHost('Step 2 (Set a parameter): Oh')).zh).toBe('第 2 步（设置参数）：Oh');
});

test('a filter whose level varied between runs asks for the level', async () => {
  const turns = [await agent.say('count the doors on Level 1'), await agent.say('count the doors on Level 2')];
  await saveTurns([turns[0]], 'Door tally', {}, [[turns[1]]]);
  expect(outcomeOf(await agent.say('door tally Level 2'))).toEqual(outcomeOf(turns[1]));
});

test('a chain keeps its own copy of the user’s tool, is not led astray by a namesake, and is reloaded', async () => {
  const mine = (name, script) => ({
    set: 'my_tools',
    name,
    script,
    yaml: `format: 1\ntitle: ${name}\ndescription: A.\neffect: read`,
  });
  await saveFolder(studio.host, mine('motto', 'return "first";'));
  await agent.ready();
  const turns = [await agent.say('count the levels'), await agent.say('motto')];
  const { name } = await saveTurns(turns, 'Levels and motto');
  await saveFolder(studio.host, mine('motto', 'return "second";'));
  await saveFolder(studio.host, mine('summarize_elements', 'return 0;'));
  const said = await studio.read(name).finally(() => studio.host.call('tools.remove', { name: 'summarize_elements' }));
  expect(said).toMatchObject({
    figure: 'first',
    notes: [expect.stringMatching(`^Step 1 .*: ${turns[0].state.result.figure}$`)],
  });

  const path = `my_tools/${name}/parts/motto/script.cs`;
  await studio.host.call('files.write', { path, text: 'return "third";' });
  await reloadFolder(studio.host, name);
  expect((await studio.read(name)).figure).toBe('third');
});

test('any text in steps.yaml reaches its tool as it was written', async () => {
  const traps = fc.constantFrom(
    '"',
    '\\',
    '{a}',
    '\u2028',
    '\u0085',
    '\r\n',
    '\0',
    '*/',
    '"); throw null; //',
    '\u202e',
    '§',
  );
  const text = fc.array(fc.oneof(traps, fc.string({ unit: 'binary' }), fc.string())).map((parts) => parts.join(''));
  const texts = fc.sample(text, { seed: 11, numRuns: 20 }).flatMap((one) => [one, `"${one}\\`]);
  const head = 'format: 1\ntitle: Echo\ndescription: A.\neffect: read\n';
  const echo = {
    set: 'parts',
    name: 'echo',
    yaml: `${head}parameters: { ${texts.map((_, at) => `t${at}: { type: text }`).join(', ')} }`,
    script: `return new[] { ${texts.map((_, at) => `t${at}`)} }.Select(text => "<" + text + ">");`,
  };
  const given = Object.fromEntries(texts.map((one, at) => [`t${at}`, one]));
  const steps = JSON.stringify({ format: 1, steps: [{ tool: 'echo', arguments: given }] });
  await saveFolder(studio.host, { set: 'my_tools', name: 'echoes', yaml: `${head}parts: echo`, steps, parts: [echo] });
  expect((await studio.read('echoes')).rows.map(({ cells }) => cells[0])).toEqual(texts.map((one) => `<${one}>`));
});

test('the guard reads a chain’s parts, and a saved script keeps the user’s tool that it calls', async () => {
  const yaml = (title) => `format: 1\ntitle: ${title}\ndescription: A.\neffect: read\n`;
  const part = { set: 'parts', name: 'peek', yaml: yaml('Peek'), script: 'return System.IO.File.Exists("a");' };
  const steps = 'format: 1\nsteps: [{ tool: peek }]';
  const text = compileToolFolder({ set: 'a', name: 'b', yaml: `${yaml('B')}parts: peek`, steps, parts: [part] });
  expect((await studio.host.call('script.check', { text })).findings).toMatchObject([{ reason: 'forbidden-api' }]);

  const write = (name, script) => saveFolder(studio.host, { set: 'my_tools', name, yaml: yaml(name), script });
  await write('inner', 'return 1;');
  await write('outer', 'return context.Call("inner");');
  await agent.ready();
  const { name } = await saveTurns([await agent.say('outer')], 'Kept outer');
  await write('inner', 'return 2;');
  expect([(await studio.read('outer')).figure, (await studio.read(name)).figure]).toEqual([2, 1]);
});

test('a tool of the user’s that brings its own words is asked for by them', async () => {
  const yaml = `format: 1
title: Site tally
description: Counts.
effect: read
asks: tick off + sheet of checks
parameters:
  things: { type: elements }
`;
  await saveFolder(studio.host, { set: 'my_tools', name: 'my_site_tally', yaml, script: 'return things.Count;' });
  await agent.ready();
  const { reading, state } = await agent.say('tick off the levels on the sheet of checks');
  expect([reading.tool.name, state.result.figure]).toEqual(['my_site_tally', 4]);
});
