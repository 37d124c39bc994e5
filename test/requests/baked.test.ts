import { expect, test } from 'vitest';
import { bake, freeName } from '../../web/src/tools/bake-store.ts';
import { recipeOf, slotsOf } from '../../web/src/ui/bake/plan.ts';
import { Names } from '../../web/src/ui/reading/names.ts';
import { useAgent } from '../support/agent.ts';

const { studio, agent } = useAgent();

async function save(request, title, ways = {}) {
  const turn = await agent.say(request);
  expect(turn.state.is).toMatch(/answered|previewing/);
  const names = new Names(turn.vocabulary);
  const slots = slotsOf(turn.reading, names, ways);
  const name = await freeName(studio.host, title, agent.tools.value);
  await bake(studio.host, { ...recipeOf(turn.reading, slots, names), name, title });
  await agent.ready();
  return { turn, name, slots };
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
  await save('list the 3 longest walls', 'Top walls', { limit: 'ask' });
  const form = await agent.say('top walls');
  expect(form.state.is).toBe('form');
  expect((await agent.submit(form.id, {})).state.problem.code).toBe('missing-argument');
  const typed = await agent.say('top walls: 2');
  expect([typed.state.is, typed.reading.arguments.limit]).toEqual(['answered', { value: 2, source: 'words' }]);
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
