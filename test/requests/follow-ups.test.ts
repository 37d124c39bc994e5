import { afterEach, describe, expect, test } from 'vitest';
import { outcomeOf } from '../../host/cli/batch/outcome.ts';
import { questionsOf, useAgent } from '../support/agent.ts';

const { agent, studio, argumentsOf } = useAgent();
const count = async (request) => outcomeOf((await agent.say(request)).state).value;
const states = () => agent.turns.value.map(({ state }) => state.is);

async function converse(messages) {
  const turns = [];
  for (const message of messages.split(' >> ')) turns.push(await agent.say(message));
  return turns.at(-1);
}

test.each([
  ['how many doors on level 1 >> the same on level 2', 12],
  ['how many doors on level 1 >> and level 3?', 12],
  ['how many doors on level 1 >> what about windows', 19],
  ['一层有多少扇门 >> 二层呢 >> 那窗呢', 22],
  ['how many doors are wider than 900 >> no, 1000', 6],
  ['how many doors >> only those on level 2', 12],
  ['list rooms larger than 50 m2 >> how many of those are on level 2', 3],
  ['count doors on level 9 >> level 2', 12],
  ['count doors on level 9 >> the first one', 15],
  ['draw a wall on level 1 >> how many windows', 63],
  ['count doors on level 1 >> never mind. how many windows', 63],
])('%s', async (messages, value) => {
  expect(outcomeOf((await converse(messages)).state)).toMatchObject({ outcome: 'answer', value });
});

test.each([
  ['set the sill height of W101 to 1 m >> no, 1100', { value: { value: 1100, unit: 'mm' } }, { Windows: 1 }],
  ['把W101的底高度改成1000 >> 不对，1100', { value: { value: 1100, unit: 'mm' } }, { Windows: 1 }],
  ['move the sofa 1 m east >> no, west >> sorry, 2 m', { offset: [-2000, 0, 0] }, { Furniture: 1 }],
  ['rename room 101 to Canteen >> no, Dining Hall', { name: 'Dining Hall' }, { Rooms: 1 }],
  ['rename room 101 >> call it Canteen', { name: 'Canteen' }, { Rooms: 1 }],
  ['set the comments of D101 >> to be checked', { value: 'to be checked' }, { Doors: 1 }],
  ['set the comments of the level 1 doors to seen >> same on level 2', { value: 'seen' }, { Doors: 12 }],
  ['set the comments of these to x >> the doors on level 3', { value: 'x' }, { Doors: 12 }],
  ['一层的900 x 600mm有几扇 >> 都换成1200 x 1500mm', { type: '1200 x 1500mm' }, { Windows: 5 }],
])('%s', async (messages, values, modified) => {
  const turn = await converse(messages);
  expect(argumentsOf(turn)).toMatchObject(values);
  expect(outcomeOf(turn.state).modified).toEqual(modified);
});

test.each([
  ['delete the doors on level 1 >> no, the windows', { Windows: 19 }],
  ['delete the doors on level 1 >> except D101', { Doors: 14 }],
  ['delete the wall >> all of them', { Walls: 52 }],
])('%s', async (messages, deleted) => {
  expect(outcomeOf((await converse(messages)).state).deleted).toEqual(deleted);
});

test.each([
  'add level Plant at 20 m',
  'add a door on level 2',
  'set the comments of the level 2 doors to seen',
  'rename level 3 to Top',
  'delete room 102',
  'move the sofa 1 m east',
  'how many doors on level 2',
  '新建标高机房层，高程20米',
])('%j is a request of its own, whatever waits before it', async (request) => {
  const alone = await agent.say(request);
  const earlier = [
    'move the furniture in the Boardroom 2 m north',
    'set the sill height of W101 to 1 m',
    'rename room 101 to Canteen',
    'draw a wall on level 1',
    'delete the windows on level 3',
    'rooms larger than 50 m2',
  ];
  for (const before of earlier) {
    agent.clear();
    const turn = await converse(`${before} >> ${request}`);
    expect([turn.reading.tool.name, argumentsOf(turn)], before).toEqual([alone.reading.tool.name, argumentsOf(alone)]);
  }
});

test('the questions of one card can be answered a message at a time', async () => {
  const turn = await converse(
    'draw a wall on level 1 >> Core - Concrete 200mm >> from (0,-3000) to (4000,-3000) >> 2500',
  );
  expect(argumentsOf(turn)).toMatchObject({ type: 'Core - Concrete 200mm', level: 'Level 1', height: 2500 });
  expect(states()).toEqual(['previewing']);
});

test('a follow-up shows the request that it was read as', async () => {
  expect((await converse('how many doors on level 1 >> the same on level 2')).readAs).toBe('how many doors on level 2');
});

test('a correction takes the place of its preview, and a repeat leaves it', async () => {
  await converse('set the sill height of W101 to 1 m >> no, 1100 >> the same for W102');
  expect(states()).toEqual(['discarded', 'previewing', 'previewing']);
});

describe('after a change is applied', () => {
  afterEach(() => studio.open());

  test('a corrected value goes to the same elements, which its filter no longer finds', async () => {
    await agent.apply((await agent.say('set the comments of the level 2 doors with no comments to seen')).id);
    const turn = await agent.say('no, approved');
    expect(argumentsOf(turn).value).toBe('approved');
    expect(outcomeOf(turn.state).modified).toEqual({ Doors: 12 });
  });

  test('a corrected move would be a second move, and is refused', async () => {
    await agent.apply((await agent.say('move the sofa 1 m east')).id);
    expect((await agent.say('no, 2 m')).state.problem.code).toBe('already-applied');
  });

  test.each(['undo', 'Undo that, please', '撤销'])('%j undoes it, once', async (message) => {
    await agent.apply((await agent.say('delete door D101')).id);
    expect(await count('count doors')).toBe(38);
    expect((await agent.say(message)).state.is).toBe('undone');
    expect(await count('count doors')).toBe(39);
    expect((await agent.say(message)).state.problem.code).toBe('nothing-to-undo');
  });

  test('"cancel" leaves it, and "undo" drops a newer preview first', async () => {
    await agent.apply((await agent.say('delete door D101')).id);
    await converse('delete door D102 >> undo >> delete door D103 >> cancel');
    expect(states()).toEqual(['applied', 'discarded', 'discarded']);
    await agent.say('cancel');
    expect(await count('count doors')).toBe(38);
  });
});

test('a follow-up with nothing before it is not guessed at', async () => {
  expect(questionsOf(await agent.say('no, 2700'))[0]).toMatch(/^(tool|elements|declined)/);
});
