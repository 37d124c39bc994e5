import { expect, test } from 'vitest';

import { readValues } from '../../web/src/language/alike/read-values.ts';
import { Scanner } from '../../web/src/language/alike/scanner.ts';
import { CHOSEN } from '../../web/src/language/reading.ts';
import { understand } from '../../web/src/language/understand.ts';
import { useAgent } from '../support/agent.ts';

const { agent, argumentsOf } = useAgent();

/** Reads without rehearsing. */
async function read(text: string, own = []) {
  const all = agent.tools.value;
  const sequences = [...all.filter(({ set }) => set === 'sequences'), ...own];
  const around = {
    vocabulary: agent.vocabulary.value,
    tools,
    sequences,
    nearest: async () => [],
    identify: async () => [],
    count: async () => undefined,
    hasSelection: false,
  };
  if (tools.length === 0) tools.push(...all.filter(({ set }) => set !== 'sequences'));
  const { reading, questions = [] } = await understand(text, {}, around);
  const asks = questions.map(({ parameter, words }) => parameter?.name ?? words);
  return { tool: reading?.tool.name, asks, ...argumentsOf({ reading }) };
}
const tools = [];

test.each([
  ['The client wants something to look at. Could you put up 4 x 2 bays at 7 m with beams?', { baysX: 4, baysY: 2 }],
  ['5 columns in a row at 6 m', { tool: 'column_row', count: 5 }],
  ['wall from 0,0 to 12000,0 with a door at 2 m', { doorOffset: 2000 }],
  ['房间6×4米，东西墙各一个窗', { sizeX: 6000, windowSide: 'west', otherWindowSide: 'east' }],
  ['10 desks in two rows', { countX: 5, countY: 2 }],
  ['frame of 5 x 2 bays (x by y) at 6 m', { baysX: 5, baysY: 2 }],
  ['往东画一道20米长的墙，5樘窗，每3米一樘', { windowSpacing: 3000 }],
  ['build a strip 12 m long east-west and 4 m deep as four equal offices', { width: 3000, count: 4 }],
  ['make me a room with a door', { tool: 'room_with_openings', doors: 1 }],
  ['some offices side by side, each with a door', { tool: 'row_of_offices' }],
  ['a room 6 m long north to south and 4 m wide', { sizeX: 4000, sizeY: 6000 }],
  ['shell 30 x 18 m, 3 storeys', { tool: 'building_shell', storeys: 3 }],
  ['4 bays by 3 of columns and beams at 6 m', { baysX: 4, baysY: 3 }],
  ['a frame 24 m in four equal bays east-west by 14 m in two equal bays north-south', { sizeX: 24000, sizeY: 14000 }],
  ['gridlines 1 to 4 going west to east, A to C going south to north', { namesX: '1 to 4', namesY: 'A to C' }],
  ['gridlines A-D vertical at 6000, 1-3 horizontal at 8000', { namesX: 'A to D', spacingX: 6000, spacingY: 8000 }],
  [`gridlines 1-21 at ${Array(20).fill(6000).join(', ')}`, { baysX: 20, spacingX: 6000 }],
  ['a row of 5 columns going east with 3 m clear between them', { count: 5, gap: 3000 }],
  ['wall 12 m long going east with windows at 1.5, 4 and 9 m from the start', { windowsAt: '1500, 4000, 9000 mm' }],
  ['a worktop, 1400 x 600, with a cut-out in the middle', { tool: 'cut_pocket' }],
  ['30 of the 1600 x 800 desks, 5 to a row, at 2 m centres both ways', { countX: 5, countY: 6 }],
  ['a row of 4 columns at 5 m centres on y = 90000, going east from x = 2000', { count: 4, spacing: 5000 }],
  [
    'gridlines at x = 70000, 75000, 82000 and at y = 1000, 5000, 8000',
    { origin: [70000, 1000], spacingsX: '5000, 7000 mm', spacingsY: '4000, 3000 mm' },
  ],
  ['轴线，南北走向5根，间距7米；东西走向3根，间距9米', { baysX: 4, spacingX: 7000, baysY: 2, spacingY: 9000 }],
  ['a room 4 m wide and 5 m deep centre to centre', { sizeX: 4000, sizeY: 5000, measured: 'centres' }],
  [
    '5 x 2 bays at 7m c/c, 400x400 columns from L1 to L2 with beams, no slab',
    {
      tool: 'column_grid',
      baysX: 5,
      baysY: 2,
      spacingX: 7000,
      spacingY: 7000,
      columnType: '400 x 400mm',
      top: 'Level 2',
      beams: 'yes',
      slab: 'no',
      asks: ['origin', 'beamType'],
    },
  ],
  [
    '3跨×4跨的框架，开间8米，进深6米，梁300×600',
    { baysX: 3, baysY: 4, spacingX: 8000, spacingY: 6000, beamType: '300 x 600mm' },
  ],
  [
    "two 20' bays north-south and three 25' bays east-west, with columns",
    { baysX: 3, spacingX: 7620, baysY: 2, spacingY: 6096 },
  ],
  ['a 5 by 4 grid of columns on 7.2 m centres', { baysX: 4, baysY: 3 }],
  [
    'gridlines, x spacings 6, 7.2, 6 m, y 2 x 8000, from 0,90000',
    { tool: 'axis_grid', spacingsX: '6000, 7200, 6000 mm', baysY: 2, spacingY: 8000, origin: [0, 90000] },
  ],
  [
    'a 4m x 3m office with a 900 door in the middle of the south wall',
    { tool: 'room_with_openings', sizeX: 4000, doors: 1, doorSide: 'south', doorType: '900 x 2100mm' },
  ],
  [
    '画一个6米×4米的房间，墙厚200，南墙开门，北墙开两扇窗',
    { wallType: 'Core - Concrete 200mm', doorSide: 'south', windows: 2, windowSide: 'north' },
  ],
  ['a 4 by 3 m storeroom with its NE corner at 90000,20000', { origin: [86000, 17000] }],
  [
    '中间走廊宽2400，两侧各5间办公室，开间3600，进深6000',
    { tool: 'row_of_offices', corridor: 'middle', corridorWidth: 2400, count: 5, width: 3600 },
  ],
  [
    '24 desks, 6 per row, 1.8 m apart along the row and 2.5 m between rows',
    { tool: 'furniture_rows', countX: 6, countY: 4, spacingX: 1800, spacingY: 2500 },
  ],
  [
    'four more floors on top of Level 3, 3200 each, with plans',
    { tool: 'levels_and_sheets', above: 'Level 3', count: 4, storeyHeight: 3200 },
  ],
  [
    '15 m long wall starting at 70000,0 going west with 5 windows',
    { tool: 'wall_with_openings', length: 15000, direction: 'west', windows: 5 },
  ],
])('%s', async (text, expected) => {
  expect(await read(text)).toMatchObject(expected);
});

test.each([
  ['4 x 3 column grid at 6 m', 'baysX'],
  ['4 x 2 bays at 7 m with beams, and the corner columns rotated', 'rotated'],
  ['frame 4 x 3 bays at 6 m, beams on the perimeter only', 'perimeter'],
  ['frame 4 x 3 bays at 6 m, no columns at the corners', 'columns'],
  ['frame 4 x 3 bays at 6 m, end bays 4 m', 'end'],
  ['six offices each 3 x 4.5 m, a door in every other office', 'every other'],
  ['gridlines 1-4 at 6000 and A-C at 8000, skip B', 'B'],
  ['4 levels above Roof, 3.5 m floor to floor, first one 4.5 m', '4.5 m'],
  ['4 x 3 bays at 6 m, 3 storeys at 3.5 m', '3.5 m'],
  ['room 6 x 4 m with 2 windows on the north, window head at 2100', '2100'],
  ['room 6 x 4 m with a door at the east end of the south wall', 'doorOffset'],
  ['room 6 x 4 m with a window 1200 high on the north', 'windowType'],
  ['room 6 x 4 m with two windows on the north and south walls', 'windows'],
  ['给我摆几排椅子，每排五把', 'countY'],
  ['40 chairs, eight to a row at 650 centres', 'spacingY'],
  ['a 6 x 4 room', 'sizeX'],
  ['frame of 4 by 2 bays at 6 m, staggered', 'staggered'],
  ['an L-shaped room 6 x 4 m with a door on the north', 'L-shaped'],
  ['a room 6 x 4 m with a door at the end of the north wall', 'end'],
  ['a wall from (0, 0) to (9000, 0) with a window every 3 m', 'windows'],
  ['8 offices off a central corridor, each 3 x 4 m', 'count'],
])('"%s" asks about %s', async (text, asked) => {
  expect((await read(text)).asks).toContain(asked);
});

test.each(['reserve a room for the team tomorrow', 'order a plate of sandwiches'])(
  '"%s" builds nothing',
  async (text) => {
    expect((await read(text)).tool ?? '').not.toMatch(/^(room_with|row_of|create_plate)/);
  },
);

const FRAME = 'frame 4 x 3 bays at 6 m';
const ROOM = 'a 4 x 3 m room with a door in the south wall and 3 windows in the north wall';

test.each([
  [FRAME, 'add one more bay in x', { baysX: 5, baysY: 3 }],
  ['3跨×4跨的框架，开间8米，进深6米', '开间加大1米', { spacingX: 9000, spacingY: 6000 }],
  ['6 offices 3 x 4.5 m', 'add 2 offices', { count: 8 }],
  [`${FRAME} at 0,0`, 'move it 2 m east', { origin: [2000, 0], spacingX: 6000 }],
  ['room 5 x 4 m centred on 10000, 8000', '200 wider', { origin: [7400, 6000], sizeX: 5200 }],
  [ROOM, 'remove two windows', { windows: 1 }],
  [ROOM, 'add another window', { windows: 4 }],
  [ROOM, 'make it 1 m wider', { sizeX: 5000 }],
  [ROOM, 'add a door in the east wall', { doorSide: 'south', otherDoors: 1, otherDoorSide: 'east' }],
])('after "%s", "%s" changes by so much', async (request, message, expected) => {
  await agent.say(request);
  expect(argumentsOf(await agent.say(message))).toMatchObject(expected);
});

test('a correction that has no place changes nothing and is asked about, and a word passed over is shown', async () => {
  await agent.say(`${FRAME}, 400x400 columns and 300x600 beams from Level 1 to Level 2, at 70000,50000`);
  const turn = await agent.say('make the first bay 8 m');
  expect(argumentsOf(turn)).toMatchObject({ spacingX: 6000, spacingY: 6000 });
  expect(turn.state.questions.at(-1).words).toBe('make the first bay 8 m');
  const next = await agent.say('please stretch the bays to 8 m');
  expect([argumentsOf(next).spacingX, next.reading.passedOver]).toEqual([8000, ['stretch']]);
});

test('a sequence of the user’s own is read by its titles', async () => {
  const parameter = (name, type, en, more = {}) => ({ name, type, title: { en }, ...more });
  const pergola = {
    ...agent.tools.value.find(({ name }) => name === 'column_row'),
    ...{ name: 'pergola', origin: 'user', title: { en: 'Pergola' }, asks: undefined, idle: undefined, oneOf: [] },
    parameters: [
      parameter('at', 'point', 'Position'),
      parameter('a', 'length', 'Width'),
      parameter('b', 'length', 'Depth'),
      parameter('c', 'length', 'Slat gap'),
      parameter('post', 'type', 'Post type', { categories: ['OST_StructuralColumns'] }),
      parameter('on', 'level', 'Level'),
    ],
  };
  const found = await read('build a 5 x 3 m pergola at 70000,0 with 300x300 posts, slat gap 450', [pergola]);
  expect(found).toEqual({
    tool: 'pergola',
    at: [70000, 0],
    a: 5000,
    b: 3000,
    c: 450,
    post: '300 x 300mm',
    asks: ['on'],
  });
});

test('no order of a request’s words throws', () => {
  const words = '4 x 3 bays at 6m , no slab 门 南墙 (1,2) Level 1 to A 900 each row of 开间 "'.split(' ');
  const sequences = agent.tools.value.filter(({ set }) => set === 'sequences');
  let seed = 7;
  const next = (below: number) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  for (let round = 0; round < 300; round++) {
    const text = Array.from({ length: 1 + next(14) }, () => words[next(words.length)]).join(next(2) ? ' ' : '');
    const scanner = new Scanner(text, agent.vocabulary.value);
    expect(() => readValues(scanner, sequences[next(sequences.length)]), text).not.toThrow();
  }
});

test('typed answers fill the card, a correction updates the build, and the job is then offered but not taken', async () => {
  await agent.say('a row of 3 columns at 4 m going east');
  for (const answer of ['70000, 0', '300 x 300mm', 'Level 1']) await agent.say(answer);
  const first = await agent.say('up to Level 2');
  expect(argumentsOf(first)).toMatchObject({ count: 3, origin: [70000, 0], level: 'Level 1', top: 'Level 2' });
  const { state } = await agent.apply(first.id);

  const corrected = await agent.say('make the spacing 5 m');
  expect([corrected.updates, corrected.state.is]).toEqual([state.applied.build, 'previewing']);

  const second = await agent.say('add a row of 4 columns from 70000,9000');
  expect(second.state.is).toBe('asking');
  expect(Object.values(second.reading.arguments).map(({ source }) => source)).not.toContain('past');
  const [offer] = second.offers;
  expect(offer.builds).toMatchObject([{ count: 4 }]);

  const taken = await agent.answer(second.id, { [CHOSEN]: offer.id });
  expect(taken.state.is).toBe('previewing');
  expect(taken.reading.arguments).toMatchObject({
    count: { value: 4, source: 'words' },
    spacing: { value: 4000, source: 'past' },
  });
});
