import { randomUUID } from 'node:crypto';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import type { Json, Rehearsal, Step } from '../../web/src/bridge/run.ts';
import type { Vocabulary } from '../../web/src/language/reading.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { questionsOf, useAgent } from '../support/agent.ts';
import { saveBooth } from './booth.ts';
import { problemOf } from './contract.ts';
import { house } from './house.ts';

const { studio, agent } = useAgent();
beforeEach(() => studio.open());

type Call = [tool: string, args: Record<string, Json>];

const request = async () => ({ document: await studio.document(), key: randomUUID() });

async function rehearse(calls: Call[], update?: string): Promise<Rehearsal> {
  const steps: Step[] = await Promise.all(calls.map(([tool, args]) => studio.step(tool, args)));
  return studio.host.call('change.rehearse', { ...(await request()), label: 'Booth', steps, update });
}

const build = async (calls: Call[], update?: string) =>
  (await studio.apply(await rehearse(calls, update))).build as string;
const opened = async (id: string) => (await studio.host.call('builds.open', { ...(await request()), build: id })).steps;
const direct = ({ tallies }: Rehearsal) =>
  tallies
    .filter(({ isDirect }) => isDirect)
    .map(({ kind, count, category }) => `${kind} ${count} ${category}`)
    .sort();

/** The newest elements of a category, oldest first. */
async function newest(category: string, count: number): Promise<string[]> {
  const { rows } = await studio.read('find_elements', { elements: { filter: { category } }, fields: ['@id'] });
  return rows
    .map(({ cells }) => String(cells.at(-1)))
    .sort((a, b) => Number(a) - Number(b))
    .slice(-count);
}

const wall = (y: number, height = 2700, level: Json = 'Level 1'): Call => [
  'create_walls',
  {
    path: [
      [40_000, y],
      [46_000, y],
    ],
    type: 'Core - Concrete 200mm',
    level,
    height,
  },
];
const door = (host: Json, distance: number): Call => ['place_doors', { type: '700 x 2100mm', host, distance }];
const comment = (elements: Json, value: string): Call => [
  'set_parameters',
  { elements, field: 'ALL_MODEL_INSTANCE_COMMENTS', value },
];
const move = (elements: Json, x: number): Call => ['move_elements', { elements, offset: [x, 0, 0] }];
const booth = (height: number, distance: number) => [wall(0, height), wall(4000), door({ step: 0 }, distance)];

test('rebuilds only what the value reaches, and follows Undo, Redo and Save As', async () => {
  const id = await build(booth(2700, 1000));
  const walls = await newest('OST_Walls', 2);
  expect((await rehearse(booth(2700, 1000), id)).ticket).toBeNull();

  const preview = await rehearse(booth(2700, 2000), id);
  expect(direct(preview)).toEqual(['added 1 OST_Doors', 'deleted 1 OST_Doors']);
  expect(preview.update).toMatchObject({ kept: 2, removed: 1, edited: { total: 0 }, others: { total: 0 } });
  expect((await studio.apply(preview)).build).toBe(id);
  expect(await newest('OST_Walls', 2)).toEqual(walls);

  const distance = async () => (await opened(id))[2]?.arguments.distance;
  expect(await distance()).toBe(2000);
  await studio.host.call('studio.undo', {});
  expect(await distance()).toBe(1000);
  await studio.host.call('studio.redo', {});
  await studio.host.call('studio.saveAs', { path: 'C:\\Jobs\\Copy.rvt' });
  expect(await distance()).toBe(2000);

  // A file that is torn costs only itself.
  const folder = join(studio.dataFolder, 'builds', id);
  expect(await readdir(folder)).toHaveLength(2);
  await writeFile(join(folder, '9.json'), '{"format":1,"id":');
  expect(await distance()).toBe(2000);

  // The same ids, given to other elements in another opening, are not this build's.
  await studio.open();
  await build(booth(2700, 1000));
  expect((await problemOf(opened(id))).code).toBe('unknown-build');
});

test("names the user's edits and hosted things that go, and leaves alone what stays", async () => {
  const id = await build(booth(2700, 1000));
  const [first = '', second = ''] = await newest('OST_Walls', 2);
  await build([comment({ ids: [first, second] }, 'Mine')]);
  await build([door({ ids: [first] }, 4000)]);
  const [hosted] = await newest('OST_Doors', 1);

  const preview = await rehearse(booth(3000, 1000), id);
  expect(preview.update).toMatchObject({
    kept: 1,
    edited: { first: [{ id: first }] },
    others: { first: [{ id: hosted }] },
  });
  expect(preview.changes.find((change) => change.id === hosted)).toMatchObject({ kind: 'deleted', isDirect: false });
  await studio.apply(preview);
  const later = await rehearse([wall(0, 3000), wall(5000), door({ step: 0 }, 1000)], id);
  expect(later.update?.edited.first).toMatchObject([{ id: second }]);
});

test('leaves deleted what the user deleted, until a changed step needs it', async () => {
  const id = await build(booth(2700, 1000));
  await build([
    ['delete_elements', { elements: { ids: await newest('OST_Walls', 2).then((both) => both.slice(0, 1)) } }],
  ]);
  expect(direct(await rehearse([wall(0), wall(5000), door({ step: 0 }, 1000)], id))).toEqual([
    'added 1 OST_Walls',
    'deleted 1 OST_Walls',
  ]);
  const needed = await rehearse(booth(2700, 2000), id);
  expect(direct(needed)).toEqual(['added 1 OST_Doors', 'added 1 OST_Walls']);
  expect(needed.update?.missing).toBe(2);
});

test('moves levels and grids, and frees the names of those that it makes again', async () => {
  const storey = (elevation: number, x: number, length: number): Call[] => [
    ['create_levels', { elevation, name: 'Plant' }],
    [
      'create_grids',
      {
        ends: [
          [x, 0],
          [x, 9000],
        ],
        name: 'P1',
      },
    ],
    [
      'create_grids',
      {
        ends: [
          [40_000, -3000],
          [40_000 + length, -3000],
        ],
        name: 'PA',
      },
    ],
    wall(0, 2700, { step: 0 }),
  ];
  const id = await build(storey(30_000, 50_000, 6000));
  await build([wall(8000, 2700, 'Plant')]);
  const preview = await rehearse(storey(31_000, 51_000, 7000), id);
  expect(preview.update).toMatchObject({ kept: 1, moved: 2, removed: 1, others: { total: 0 } });
  expect(direct(preview)).toEqual([
    'added 1 OST_Grids',
    'deleted 1 OST_Grids',
    'modified 1 OST_Grids',
    'modified 1 OST_Levels',
  ]);
  await studio.apply(preview);

  // With nothing new to show for it, a version is known by what it changed.
  await build(storey(32_000, 51_000, 7000), id);
  expect((await opened(id))[0]?.arguments.elevation).toBe(32_000);
  await studio.host.call('studio.undo', {});
  expect((await opened(id))[0]?.arguments.elevation).toBe(31_000);
});

test('does not warn of rooms that share a region only until their partition is built again', async () => {
  const walls = (height: number, ...path: number[][]): Call => ['create_walls', { ...wall(0, height)[1], path }];
  const pair = (height: number): Call[] => [
    walls(height, [40_000, 0], [46_000, 0], [46_000, 4000], [40_000, 4000], [40_000, 0]),
    walls(height, [43_000, 0], [43_000, 4000]),
    [
      'place_rooms',
      {
        level: 'Level 1',
        points: [
          [41_000, 2000],
          [45_000, 2000],
        ],
      },
    ],
  ];
  const id = await build(pair(2700));
  const higher = await rehearse(pair(3000), id);
  expect([higher.update?.kept, higher.warnings]).toEqual([2, []]);
});

test('never does an edit twice', async () => {
  const own = (x: number, text: string) => [wall(0), move({ step: 0 }, x), comment({ step: 0 }, text)];
  const id = await build(own(500, 'A'));
  expect(direct(await rehearse(own(500, 'B'), id))).toEqual(['modified 1 OST_Walls']);
  expect(direct(await rehearse(own(900, 'A'), id))).toEqual(['added 1 OST_Walls', 'deleted 1 OST_Walls']);

  const theirs = { ids: await newest('OST_Walls', 1) };
  const mixed = (y: number, x: number) => [wall(y), move(theirs, x)];
  const other = await build(mixed(9000, 500));
  expect(direct(await rehearse(mixed(9500, 500), other))).toEqual(['added 1 OST_Walls', 'deleted 1 OST_Walls']);
  expect((await problemOf(rehearse(mixed(9000, 700), other))).message).toContain('cannot take that back');
});

test("asks for all of another project's names at once, and updates to edited steps", async () => {
  await saveBooth(studio.host);
  await expect.poll(() => agent.tools.value.some(({ name }) => name === 'booth')).toBe(true);
  const asking = await agent.say('Ticket booth');
  expect(questionsOf(asking)).toEqual(['level unknown', 'type unknown', 'type unknown']);
  const answers = {
    'level:Ground': 'Level 1',
    'type:Stud 90': 'Core - Concrete 200mm',
    'type:Flush 800': '700 x 2100mm',
  };
  await agent.answer(asking.id, answers);
  const { state } = await agent.apply(asking.id);
  const id = (state.is === 'applied' && state.applied.build) || '';

  const { name: tool, hash } = await saveBooth(studio.host, 2500);
  const form = await agent.reopen(id, { tool, hash });
  expect(form.built).toEqual({ label: 'Ticket booth', isEdited: true });
  const update = await agent.submit(form.id, { level: 'Level 1', height: 2700 });
  expect(update.state.is === 'previewing' && direct(update.state.rehearsal)).toEqual([
    'added 1 OST_Doors',
    'deleted 1 OST_Doors',
  ]);
});

test('makes a part again from its first feature, also for an MCP client', async () => {
  const plate = (diameter: number): Call[] => [
    ['create_plate', { length: 200, width: 100, thickness: 10, level: 'Level 1', point: [40_000, 0] }],
    ['drill_corner_holes', { part: { step: 0 }, diameter, inset: 20 }],
  ];
  const update = await build(plate(10));
  expect((await rehearse(plate(10), update)).ticket).toBeNull();
  const steps = await Promise.all(plate(12).map(([tool, args]) => studio.step(tool, args)));
  const client = await studio.pipe();
  const preview = await client.call('change.rehearse', { ...(await request()), label: 'Wider', steps, update });
  expect(direct(preview)).toEqual(['added 1 OST_GenericModel', 'deleted 1 OST_GenericModel']);
});

test('a button of the sample building asks in a second one, also for a name in a list or a formula', async () => {
  const steps = `format: 2
steps:
  - for: row
    in: walls
    steps:
      - tool: create_walls
        arguments: { path: [[40000, =row.y], [45000, =row.y]], type: =row.type, level: "='Level' + ' 3'", height: 900 }
lists:
  walls:
    columns: { y: length, type: type }
    rows: [[0, Core - Concrete 200mm], [2000, Core - Concrete 200mm]]
`;
  const yaml = 'format: 1\ntitle: Planters\ndescription: Low walls.\neffect: write\n';
  const text = compileToolFolder({ set: 'my_tools', name: 'planters', yaml, steps });
  const { name: tool, hash } = await studio.host.call('tools.save', { text });
  const { id } = await studio.host.call('ribbon.pin', { tool, hash });
  const click = async () => (await studio.host.call('ribbon.click', { id, key: randomUUID() })).outcome;
  expect(await click()).toBe('applied');
  expect((await studio.host.call('builds.list', {})).items[0]).toMatchObject({ label: 'Planters', steps: [{ tool }] });

  const token = await studio.open(house());
  expect(await click()).toBe('needs-values');
  await expect.poll(() => agent.status.value?.document?.token).toBe(token);
  const turn = await agent.grant({ tool, hash, as: 'preview' });
  expect(questionsOf(turn)).toEqual(['type unknown']);
  const { types, levels } = turn.vocabulary as Vocabulary;
  const type = { id: types.find(({ category }) => category === 'OST_Walls')?.id ?? '' };
  expect(questionsOf(await agent.answer(turn.id, { 'type:Core - Concrete 200mm': type }))).toEqual(['level unknown']);
  const { state } = await agent.answer(turn.id, { 'level:Level 3': { id: levels[0]?.id ?? '' } });
  expect(state.is === 'previewing' && direct(state.rehearsal)).toEqual(['added 2 OST_Walls']);
});
