import { afterEach, expect, test } from 'vitest';
import { outcomeOf } from '../../host/cli/batch/outcome.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { questionsOf, useAgent } from '../support/agent.ts';

const { agent, studio, argumentsOf } = useAgent();
const count = async (request) => outcomeOf((await agent.say(request)).state).value;
const choice = (turn, id, label) =>
  turn.state.questions.find((question) => question.id === id).choices.find((one) => one.label === label).value;

afterEach(() => studio.open());

test('asks for all that is missing in one card, applies, and undoes', async () => {
  const walls = await count('count walls');
  const asked = await agent.say('draw a wall on level 1');
  const previewed = await agent.answer(asked.id, {
    'argument:type': choice(asked, 'argument:type', 'Core - Concrete 200mm'),
    'argument:path': [
      [0, -3000],
      [4000, -3000],
    ],
    'argument:height': 2500,
  });
  expect(previewed.reading.arguments).toMatchObject({ level: { source: 'words' }, height: { source: 'answer' } });
  expect(await count('count walls')).toBe(walls);
  expect((await agent.apply(asked.id)).state.is).toBe('applied');
  expect(await count('count walls')).toBe(walls + 1);
  expect((await agent.undo(asked.id)).state.is).toBe('undone');
  expect(await count('count walls')).toBe(walls);
});

test('an answer takes the place of a name that the model lacks', async () => {
  const asked = await agent.say('how many doors on level 9');
  const [{ id }] = asked.state.questions;
  expect(outcomeOf((await agent.answer(asked.id, { [id]: choice(asked, id, 'Level 1') })).state).value).toBe(15);
});

test('a typed answer fills the one question that it fits', async () => {
  const asked = await agent.say('add a 400x400 column at (0,-2m) on level 1');
  const answered = await agent.say('2.7 m');
  expect(agent.turns.value.map(({ text }) => text)).toEqual([asked.text]);
  expect(argumentsOf(answered)).toMatchObject({ height: 2700 });
  expect(answered.state.is).toBe('previewing');
});

test.each([
  ['rotate the sofa clockwise', '90', { angle: -90 }],
  ['move the sofa east', '500', { offset: [500, 0, 0] }],
  ['set the sill height of W101', '1 m', { value: { value: 1000, unit: 'mm' } }],
  ['add a 400x400 column in metres from level 1 to level 2', '(3,-4)', { points: [[3000, -4000]] }],
  ['copy the sofa several times 1 m east', '3', { count: 3 }],
])('a typed measure is read with its request: %s, then %s', async (request, answer, values) => {
  await agent.say(request);
  const turn = await agent.say(answer);
  expect(argumentsOf(turn)).toMatchObject(values);
  expect(turn.state.is).toBe('previewing');
});

test('a typed measure that cannot be meant is asked about', async () => {
  await agent.say('set the sill height of W101');
  expect(questionsOf(await agent.say('0.9'))).toEqual(['length unusual']);
});

test('"it" is what the last request was about, and one thing', async () => {
  await agent.say('list the doors on level 2');
  expect(questionsOf(await agent.say('delete it'))).toEqual(['elements several']);
  await agent.say('move the sofa 2 m east');
  expect(outcomeOf((await agent.say('delete it')).state).deleted).toEqual({ Furniture: 1 });
});

test('the user can choose a sense, a tool, or to go on without a word', async () => {
  const floors = await agent.say('how many floors');
  const levels = floors.state.questions[0].choices.find(({ label }) => label.en === 'Levels');
  expect(outcomeOf((await agent.answer(floors.id, { reading: levels.value })).state).value).toBe(4);

  const { id } = await agent.say('ogle the doors');
  expect(questionsOf(await agent.answer(id, { tool: 'summarize_elements' }))).toEqual(['elements left-over']);
  expect(outcomeOf((await agent.answer(id, { 'left-over': true })).state).value).toBe(39);
});

test('"these" are the selection, and "them" the last answer', async () => {
  await agent.say('select the doors on level 1');
  expect(await count('how many of these are wider than 900')).toBe(8);
  expect(outcomeOf((await agent.say('delete them')).state).deleted).toEqual({ Doors: 8 });
  expect(outcomeOf((await agent.say('set the comments to x')).state).modified).toEqual({ Doors: 15 });
});

test('elements given in answer are searched for the parameter', async () => {
  const { id } = await agent.say('set the sill height of these to 1 m');
  const turn = await agent.answer(id, { 'argument:elements': { filter: { type: '900 x 600mm' } } });
  expect(outcomeOf(turn.state).modified).toEqual({ Windows: 11 });
});

test('knows a name as soon as the model has it', async () => {
  await agent.apply((await agent.say('rename Level 3 to Penthouse')).id);
  expect(await count('how many doors on Penthouse')).toBe(12);
});

test('a stale preview is refused, and can be rehearsed again', async () => {
  const stale = await agent.say('delete the doors on level 3');
  await agent.apply((await agent.say('delete door D301')).id);
  expect((await agent.apply(stale.id)).state.is).toBe('failed');
  expect(outcomeOf((await agent.retry(stale.id)).state).deleted).toEqual({ Doors: 11 });
});

test('answers are not carried into another model', async () => {
  const asked = await agent.say('delete the doors on level 9');
  const [{ id, choices }] = asked.state.questions;
  await studio.open();
  expect((await agent.answer(asked.id, { [id]: choices[0].value })).state.problem.code).toBe('wrong-document');
});

test('a discarded request stays discarded', async () => {
  const saying = agent.say('delete the doors');
  agent.discard(agent.turns.value[0].id);
  expect((await saying).state).toEqual({ is: 'discarded' });
});

test('an edited reading keeps the sources of what was not edited', async () => {
  const { id, reading } = await agent.say('move the sofa 1 m east');
  agent.edit(id);
  const turn = await agent.submit(id, { elements: reading.arguments.elements.value, offset: [0, 500, 0] });
  expect(turn.reading.arguments).toMatchObject({ elements: { source: 'words' }, offset: { source: 'answer' } });
  expect(turn.state.rehearsal.changes[0].offset.map(Math.round)).toEqual([0, 500, 0]);
});

test('a new tool is understood from its folder alone', async () => {
  const yaml = `format: 1
title: { en: Reckon skirting, zh: 估踢脚线 }
description: The skirting that rooms need.
effect: read
parameters:
  elements: { type: elements, category: OST_Rooms }
  gap: { type: length, title: { en: Door gap } }`;
  const script = 'return elements.Count * Math.Round(gap * 304.8);';
  await studio.host.call('tools.save', { text: compileToolFolder({ set: 'office', name: 'skirting', yaml, script }) });
  await expect.poll(() => agent.tools.value.some(({ name }) => name === 'skirting')).toBe(true);
  expect(await count('reckon the skirting for the rooms on level 1, door gap 900')).toBe(13 * 900);
});
