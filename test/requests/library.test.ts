// Tools that bring their own words: what fills which parameter, and what is asked in place of a guess.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAgent } from '../../web/src/agent/create-agent.ts';
import { isShape } from '../../web/src/language/phrased/shapes.ts';
import { ACTIONS } from '../../web/src/words/glossary/actions.ts';
import { SHARED_WORDS } from '../../web/src/words/glossary/asking.ts';
import { NO_SEARCH, questionsOf, useAgent } from '../support/agent.ts';

const { studio, agent } = useAgent();

/** The tool and what the request gave it, with names in place of ids. */
async function read(request) {
  agent.clear();
  const { reading, state } = await agent.say(request);
  expect(state.questions).toBeUndefined();
  const { levels, grids, rooms, types, named } = agent.vocabulary.value;
  const things = named.map(({ id, names }) => ({ id, name: names[1] ?? names[0] }));
  const names = new Map([...levels, ...grids, ...rooms, ...types, ...things].map(({ id, name }) => [id, name]));
  const given = Object.entries(reading.arguments).filter(([, { source }]) => source !== 'rule');
  const values = JSON.stringify(Object.fromEntries(given.map(([name, { value }]) => [name, value])));
  return [
    reading.tool.name,
    JSON.parse(values, (_, one) => names.get(one?.id) ?? one?.ids?.map((id) => names.get(id) ?? id) ?? one),
  ];
}

const all = (category) => ({ filter: { category } });

test.each([
  ['line up the viewports with sheet A102', 'align_viewports', { master: 'A102' }],
  [
    'add the For tender revision to sheet A102',
    'set_sheet_revisions',
    { action: 'add', revision: '2', sheets: ['A102'] },
  ],
  ['crop the view around the stairs', 'set_view_crop', { elements: all('OST_Stairs') }],
  ['what would be affected if I deleted Level 2', 'assess_impact', { change: 'delete', elements: ['Level 2'] }],
  [
    'clash check of pipes vs beams',
    'find_clashes',
    { elements: all('OST_PipeCurves'), others: all('OST_StructuralFraming') },
  ],
  ['how much skirting is in the Cafe', 'takeoff_room_finishes', { rooms: ['Cafe'] }],
  ['how much Cast Concrete is there', 'takeoff_materials', { material: 'Cast Concrete' }],
  ['save a snapshot and call it Before handover', 'take_snapshot', { name: 'Before handover' }],
  ['把房间从301开始重新编号', 'renumber_elements', { elements: all('OST_Rooms'), start: '301' }],
  ['临时隔离风管', 'set_visibility', { action: 'isolate', elements: all('OST_DuctCurves') }],
  // Values that are known by their look.
  ['put Section 1 at a scale of 1:25', 'set_view_display', { scale: 25, views: ['Section 1'] }],
  ['make the roof 40% transparent', 'override_graphics', { transparency: 40 }],
  ['renumber the windows as W-{nn}', 'renumber_elements', { pattern: 'W-{nn}' }],
  ['create placeholder sheets S201 to S204', 'create_sheets', { number: 'S201', count: 4 }],
  ['export A102 to dwg in P:\\Out', 'export_cad', { folder: 'P:\\Out', views: ['A102'] }],
  ['pdf the sheets, named by number and revision', 'export_pdf', { pattern: '{number} - {revision}' }],
  // A verb in two halves, and one that chooses an option.
  ['switch the windows off', 'set_visibility', { action: 'hide', elements: all('OST_Windows') }],
  ['get rid of revision 1 on A102', 'set_sheet_revisions', { action: 'remove', revision: '1' }],
  ['scrap the second layer of Flat Roof 250mm', 'set_type_layers', { action: 'remove', layer: 2 }],
  // Names.
  ['new worksets: Skin, Core and Site', 'create_worksets', { names: 'Skin, Core, Site' }],
  ['add a revision: For record', 'create_revision', { description: 'For record' }],
  ['add the prefix X- to the window marks', 'replace_in_parameters', { prefix: 'X-' }],
  ['bind Department to the doors', 'bind_parameter', { name: 'Department', category: 'OST_Doors' }],
  ['hide the roof in Overview', 'set_visibility', { views: ['Overview'] }],
  ['crop this view to 202 Meeting Room', 'set_view_crop', { elements: ['Meeting Room'] }],
  ['pin grids 2 to 4', 'set_pinned', { elements: ['2', '3', '4'] }],
  ['锁定B到D轴', 'set_pinned', { elements: ['B', 'C', 'D'] }],
  ['add the Room Schedule to A102', 'place_views', { sheets: ['A102'] }],
  [
    'make a new window type 600 x 600mm from Awning 900 x 600mm, width 600',
    'duplicate_type',
    { name: '600 x 600mm', width: 600 },
  ],
  ['add the suffix -P to the sheet numbers', 'replace_in_parameters', { field: 'SHEET_NUMBER', suffix: '-P' }],
  [
    'fill in the comments of the windows from their host',
    'copy_parameters',
    { source: 'ALL_MODEL_INSTANCE_COMMENTS', holder: 'host' },
  ],
  ['save A101 as a print set called Site Copy for printing', 'save_sheet_set', { name: 'Site Copy' }],
  [
    'which sheets have Designed By or Approved By blank',
    'find_elements',
    { elements: { filter: { and: [{}, { or: [{ is: 'empty' }, { is: 'empty' }] }] } } },
  ],
  // Each set and each parameter gets its own words.
  [
    'hide the bubbles on the ceiling plan',
    'set_datum_display',
    { views: { filter: { and: [{}, { value: 'CeilingPlan' }] } } },
  ],
  ['隐藏Section 1里标高的标头', 'set_datum_display', { datums: all('OST_Levels'), views: ['Section 1'] }],
  ['W102周围2米内的家具', 'find_nearby', { elements: all('OST_Furniture'), within: 2000 }],
  [
    'add a filter that makes windows with a sill height under 1 m green',
    'apply_view_filter',
    {
      category: 'OST_Windows',
      field: 'INSTANCE_SILL_HEIGHT_PARAM',
      test: 'under',
      value: { value: 1000 },
      color: 'green',
    },
  ],
  [
    'copy the Mark of the windows into their Comments',
    'copy_parameters',
    { source: 'ALL_MODEL_MARK', target: 'ALL_MODEL_INSTANCE_COMMENTS' },
  ],
])('%s', async (request, tool, values) => {
  expect(await read(request)).toMatchObject([tool, values]);
});

test.each([
  ['how many sheets are there', 3],
  ['count the floor plans', 2],
  ['how many doors are in this view', 15],
  ['count sheets A101 and A103', 2],
  ['count the sheets A101 to A103', 3],
])('the general tools know views and sheets: %s', async (request, count) => {
  expect((await agent.say(request)).state.result.figure).toBe(count);
});

test('a verb that is said once serves two steps', async () => {
  const { earlierSteps, reading } = await agent.say('renumber doors by room and rooms by position');
  expect([...earlierSteps, reading].map((step) => [step.arguments.elements.value, step.arguments.order.value])).toEqual(
    [
      [all('OST_Doors'), 'room'],
      [all('OST_Rooms'), 'position'],
    ],
  );
});

test.each([
  ['apply the Tender Plan template to this view', 'name unknown'],
  ['renumber the rooms from 301 in a spiral', 'elements left-over'],
  ['hide the west doors', 'elements left-over'],

  ['给新加的窗打上标记', 'elements left-over'],
  ['duplicate the sheet', 'elements several'],
])('it asks: %s', async (request, question) => {
  expect(questionsOf(await agent.say(request))).toContain(question);
});

test.each([
  'do not pin the grids',
  'which grids are pinned',
  '不要隐藏家具',
  'is the Cafe tagged',
  'tag the new windows',
  'A101上放了哪些图例',
  'which legends did we put on A101',
])('%s is no order', async (request) => {
  expect((await agent.say(request)).state.is).not.toBe('previewing');
});

test('a room that is said by name and then by number is one room', async () => {
  expect((await agent.say('count the furniture in the Kitchen, room 207')).state.result.figure).toBe(
    (await agent.say('count the furniture in room 207')).state.result.figure,
  );
});

test('what has no category is previewed under a name that a user knows', async () => {
  const added = async (request) =>
    (await agent.say(request)).state.rehearsal.tallies.filter(({ kind }) => kind === 'added');
  expect(await added('add a filter that hides doors with no mark')).toMatchObject([{ categoryName: 'Filters' }]);
  expect(await added('save all sheets as a print set called Yard')).toMatchObject([{ categoryName: 'Print sets' }]);
});

test('search proposes a tool whose own words are unsaid, but not in place of a question about a level', async () => {
  const hits = ['list_rooms', 'get_ownership'].map((id) => ({ id, score: 1 }));
  const searching = createAgent(studio.host, { ...NO_SEARCH, query: async () => hits });
  await searching.ready();
  expect(questionsOf(await searching.say('show the rooms on level Mezzanine'))).toContain('level unknown');
  const { state } = await searching.say('who fiddled with D101');
  expect(state.questions[0].choices.map(({ value }) => value)).toContain('get_ownership');
});

test('a set of words that a tool refers to exists', () => {
  const written = agent.tools.value.map(({ asks, idle, parameters }) => JSON.stringify([asks, idle, parameters]));
  const sets = new Set(written.flatMap((text) => text.match(/(?<=<)[a-z]+(?=>)/g) ?? []));
  expect(sets).toContain('create');
  expect([...sets].filter((set) => !(set in ACTIONS || set in SHARED_WORDS || isShape(`<${set}>`)))).toEqual([
    'several',
  ]);
});

test('no mix of the tools’ words breaks the reader, and a word that it does not know stops a change', async () => {
  const words = agent.tools.value.flatMap(({ examples }) => examples.flatMap((example) => example.split(' ')));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 8 }), async (said) => {
      agent.clear();
      const { state, reading } = await agent.say(`zorbly ${said.join(' ')}`);
      expect(state.problem?.code).not.toBe('internal');
      if (state.is === 'previewing') expect(JSON.stringify(reading)).toContain('zorbly');
    }),
    { seed: 7, numRuns: 150, endOnFailure: true },
  );
});
