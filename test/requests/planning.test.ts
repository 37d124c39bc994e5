// The agent with an LLM, on the real host. The LLM is a scripted server, so these show Lintel's checks and no model's skill.
import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import type { Agent } from '../../web/src/agent/agent.ts';
import { createAgent } from '../../web/src/agent/create-agent.ts';
import { readSession } from '../../web/src/agent/session-format.ts';
import { ProblemError } from '../../web/src/bridge/problem.ts';
import { startLlm } from '../../web/src/llm/start-llm.ts';
import { MOST_MOVES } from '../../web/src/planning/explore.ts';
import { MOST_TOKENS, tokensOf } from '../../web/src/planning/prompt.ts';
import { NO_SEARCH, questionsOf } from '../support/agent.ts';
import { useHost } from '../support/host.ts';
import { startLlmServer } from '../support/llm-server.ts';
import { cite, fenced, planOf, ROW, rowScript, rowStep } from '../support/plans.ts';

const studio = useHost();
const server = await startLlmServer();
let agent: Agent;
/** Stands between the agent and the host, for a test to make a call fail. */
let interfere: ((method: string) => Promise<never> | undefined) | undefined;

beforeAll(async () => {
  await studio.host.call('llm.configure', { endpoint: server.url, light: 'light', strong: 'strong' });
  const host = {
    on: studio.host.on,
    call: async (method, params) => interfere?.(method) ?? studio.host.call(method, params),
  };
  agent = createAgent(host, NO_SEARCH, { llm: startLlm(studio.host) });
  await agent.ready();
});
afterAll(() => server.close());
beforeEach(async () => {
  interfere = undefined;
  agent.clear();
  await studio.host.call('studio.select', { elements: [] });
});

function say(text, ...replies) {
  server.script(...replies);
  return agent.say(text);
}

/** As the button does, for a request that Lintel would read by itself. */
async function consult(text, ...replies) {
  const turn = await say(text, ...replies);
  return turn.trace ? turn : agent.consult(turn.id);
}

const faultsOf = ({ trace }) =>
  trace.attempts.flatMap(({ stage, faults }) => faults.map((fault) => `${stage}: ${fault}`));
const promptAt = (at) => server.requests.at(at).body.messages.at(-1).content;
const levelId = (name) => ({ id: agent.vocabulary.value.levels.find((level) => level.name === name).id });
const typeId = (name) => ({ id: agent.vocabulary.value.types.find((type) => type.name === name).id });

function talliesOf(turn) {
  expect(turn.state.is, JSON.stringify([turn.state, turn.trace && faultsOf(turn)])).toBe('previewing');
  const direct = turn.state.rehearsal.tallies.filter(({ isDirect }) => isDirect);
  return direct.map(({ kind, count, categoryName }) => `${kind} ${count} ${categoryName}`);
}

const FOUR = ['added 4 Structural Columns'];

describe('a new tool', () => {
  test('is planned by the light model, written by the strong one, and applied like any other', async () => {
    const turn = await say(ROW, planOf(rowStep()), rowScript());
    expect(talliesOf(turn)).toEqual(FOUR);
    expect(faultsOf(turn)).toEqual([]);
    expect(server.requests.map(({ body }) => body.model)).toEqual(['light', 'strong']);
    expect(turn.trace.attempts.map(({ stage, prompt }) => prompt ?? stage)).toEqual([
      'plan@4',
      'write@3',
      'guard',
      'rehearse',
      'verify',
    ]);
    expect(turn.trace.retrieved.tools).toContain('place_columns');
    expect(promptAt(0)).toContain('"Concrete Square Column: 400 x 400mm"');
    expect(promptAt(0)).not.toContain('Single Flush');
    expect((await agent.apply(turn.id)).state.is).toBe('applied');
    expect((await agent.undo(turn.id)).state.is).toBe('undone');
  });

  test('may call a tool that exists', async () => {
    const script = `var points = Enumerable.Range(0, count).Select(i => start + XYZ.BasisX * (i * spacing)).ToList();
return context.Call("place_columns", ("points", points), ("type", type), ("level", level), ("height", height)).ElementIds;`;
    expect(talliesOf(await say(ROW, planOf(rowStep()), fenced(script)))).toEqual(FOUR);
  });

  test('asks for all that was not said in one card, and goes on with no further call', async () => {
    const turn = await say(
      'Put a row of four columns 6 m apart going east from (0, 20 m), pergola fashion',
      planOf(rowStep()),
      rowScript(),
    );
    expect(questionsOf(turn)).toEqual(['type missing', 'level missing', 'length missing']);
    server.script();
    const answers = {
      'argument:type': typeId('300 x 300mm'),
      'argument:level': levelId('Level 2'),
      'argument:height': 2500,
    };
    const answered = await agent.answer(turn.id, answers);
    expect(talliesOf(answered)).toEqual(FOUR);
    expect(answered.reading.arguments).toMatchObject({ level: { source: 'answer' }, spacing: { source: 'words' } });
    expect(server.requests).toEqual([]);
  });

  test('takes a typed answer too', async () => {
    await say(ROW.replace(' on Level 1', ''), planOf(rowStep()), rowScript());
    const turn = await say('Level 2');
    expect(talliesOf(turn)).toEqual(FOUR);
    expect(turn.state.rehearsal.changes[0].level).toBe('Level 2');
    expect(server.requests).toEqual([]);
  });

  test('gets a type and a host though its plan names neither, and must use them', async () => {
    const step = {
      id: 'a',
      new: {
        title: 'Spread doors',
        does: 'Spreads doors along a wall.',
        effect: 'write',
        parameters: [{ name: 'count', type: 'count', title: 'Doors' }],
      },
      arguments: { count: cite(2, 'two') },
      expect: [{ does: 'create', category: 'Doors', count: 'count' }],
    };
    const script = (wall) => `var wall = ${wall};
var line = ((LocationCurve)wall.Location).Curve;
return Enumerable.Range(1, count).Select(i => document.Create.NewFamilyInstance(line.Evaluate((double)i / (count + 1), true),
    (FamilySymbol)type, wall, Elements.LevelOf(wall), StructuralType.NonStructural)).ToList();`;
    // The guard cannot know that a wall which joins the host is the wrong one.
    const other = `Elements.InModel(document).OfType<Wall>().Single(one => ((LocationCurve)one.Location).Curve
    .GetEndPoint(0).IsAlmostEqualTo(((LocationCurve)host.Location).Curve.GetEndPoint(1)))`;
    const turn = await consult('spread two doors evenly', planOf(step), fenced(script(other)), fenced(script('host')));
    expect(questionsOf(turn)).toEqual(['type missing', 'host missing']);
    const parapet = { filter: { and: [{ category: 'OST_Walls' }, { level: 'Roof' }] } };
    const [id] = (await studio.read('find_elements', { elements: parapet, fields: ['@id'] })).rows[0].cells.slice(-1);
    const answered = await agent.answer(turn.id, {
      'argument:type': typeId('900 x 2100mm'),
      'argument:host': { ids: [id] },
    });
    expect(talliesOf(answered)).toEqual(['added 2 Doors']);
    expect(faultsOf(answered)).toEqual(['verify: It places an element in another host than it was given.']);
  });

  test('is verified again after its form is edited', async () => {
    const atMost = rowScript('i < count', 'i < Math.Min(count, 4)');
    const turn = await say(ROW, planOf(rowStep()), atMost, rowScript());
    const values = Object.fromEntries(Object.entries(turn.reading.arguments).map(([name, { value }]) => [name, value]));
    const edited = await agent.submit(turn.id, { ...values, count: 6 });
    expect(talliesOf(edited)).toEqual(['added 6 Structural Columns']);
    expect(faultsOf(edited)).toEqual([expect.stringMatching(/create 6 .* shows 4/)]);
  });

  test.each([
    ['ignores a value', '.Set(height)', '.Set(spacing)', /does not use `height`/],
    ['keeps what it makes to itself', 'return made;', 'return made.Skip(1).ToList();', /does not return all/],
    [
      'builds on another level',
      'var made',
      'level = Elements.InModel(document).OfType<Level>().OrderBy(one => one.Elevation).Last();\nvar made',
      /level "Roof"|arbitrary/,
    ],
    [
      'deletes on the side',
      'var made',
      'document.Delete(Elements.InModel(document).OfType<Floor>().Select(one => one.Id).ToList());\nvar made',
      /"Floors" deleted/,
    ],
    [
      'writes on the side',
      'var made',
      'foreach (var wall in Elements.InModel(document).OfType<Wall>()) wall.get_Parameter(BuiltInParameter.ALL_MODEL_INSTANCE_COMMENTS).Set(wall.Name);\nvar made',
      /"Walls" modified/,
    ],
    ['halves the spacing', 'i * spacing', 'i * spacing / 2', /not as far apart/],
    ['goes the other way', '+ i * spacing', '- i * spacing', /opposite direction/],
    ['starts elsewhere', 'start.Y', 'start.X', /away from the point/],
    ['builds higher', '.Set(height)', '.Set(height + spacing)', /not as high/],
    [
      'resizes on the side',
      'var made',
      'foreach (var wall in Elements.InModel(document).OfType<Wall>()) wall.get_Parameter(BuiltInParameter.WALL_BASE_OFFSET).Set(-wall.Width);\nvar made',
      /"Walls" modified/,
    ],
    ['throws', 'return made;', 'return made[count];', /rehearse: .*line 10/],
  ])('that %s goes back to its writer', async (_, right, wrong, fault) => {
    const turn = await say(ROW, planOf(rowStep()), rowScript(right, wrong), rowScript());
    expect(talliesOf(turn)).toEqual(FOUR);
    expect(faultsOf(turn).join('\n')).toMatch(fault);
    expect(promptAt(2)).toContain(wrong);
  });

  test('must give every element the value, and no other element', async () => {
    const step = {
      id: 'a',
      new: {
        title: 'Stamp',
        does: 'Writes the comment.',
        effect: 'write',
        parameters: [
          { name: 'doors', type: 'elements', title: 'Doors' },
          { name: 'note', type: 'text', title: 'Note' },
        ],
      },
      arguments: {
        doors: cite({ category: 'Doors', level: 'Level 2' }, 'doors on Level 2'),
        note: cite('Checked', 'Checked'),
      },
      expect: [{ does: 'change', category: 'Doors', count: 'doors', values: { Comments: 'note' } }],
    };
    const stamp = (which, text) =>
      fenced(`var all = ${which}.ToList();
foreach (var door in all) door.get_Parameter(BuiltInParameter.ALL_MODEL_INSTANCE_COMMENTS).Set(${text});
return all;`);
    const request = 'annotate the doors on Level 2 as Checked';
    const turn = await consult(
      request,
      planOf(step),
      stamp('doors.Skip(1)', 'note'),
      stamp('doors', 'note.ToUpper()'),
      stamp('doors', 'note'),
    );
    const { elements } = await studio.read('summarize_elements', { elements: turn.reading.arguments.doors.value });
    expect(talliesOf(turn)).toEqual([`modified ${elements} Doors`]);
    expect(faultsOf(turn)).toEqual([
      expect.stringContaining(`shows ${elements - 1}`),
      expect.stringContaining('it is "CHECKED"'),
    ]);

    const others =
      'Elements.InModel(document).Where(one => one.Category.Id == doors[0].Category.Id).Reverse().Take(doors.Count)';
    expect(
      faultsOf(await consult(request, planOf(step), stamp(others, 'note'), stamp('doors', 'note'))).join(),
    ).toMatch(/not given|arbitrary/);
  });

  const onDoors = (effect, expected?) => ({
    id: 'a',
    new: {
      title: 'Doors',
      does: 'Works on doors.',
      effect,
      parameters: [{ name: 'doors', type: 'elements', title: 'Doors' }],
    },
    arguments: { doors: cite({ category: 'Doors', level: 'Level 2' }, 'doors on Level 2') },
    expect: expected,
  });
  const STAMP = 'annotate the doors on Level 2 with their ids';
  const commented = { does: 'change', category: 'Doors', count: 'doors', values: { Comments: null } };
  const writing = (...keys) =>
    fenced(`foreach (var door in doors) { ${keys.map((key) => `door.get_Parameter(BuiltInParameter.ALL_MODEL_${key}).Set(door.Id.ToString());`).join(' ')} }
return doors;`);

  test('writes only the parameters that its plan names, and the plan must name them', async () => {
    const turn = await consult(
      STAMP,
      planOf(onDoors('write', [{ ...commented, values: null }])),
      writing('INSTANCE_COMMENTS'),
      planOf(onDoors('write', [commented])),
      writing('INSTANCE_COMMENTS', 'MARK'),
      writing('INSTANCE_COMMENTS'),
    );
    expect(talliesOf(turn)).toEqual(['modified 12 Doors']);
    expect(faultsOf(turn)).toEqual([
      expect.stringContaining('writes "Comments"'),
      expect.stringContaining('writes "Mark"'),
    ]);
    expect(promptAt(3)).toContain('It writes "Comments" (BuiltInParameter.ALL_MODEL_INSTANCE_COMMENTS)');
  });

  test.each([
    ['delete', 'Doors'],
    ['move', 'Floors'],
  ])('that is also to %s %s, unbidden, asks first', async (does, category) => {
    const turn = await consult(
      STAMP,
      planOf(onDoors('write', [commented, { does, category }])),
      writing('INSTANCE_COMMENTS'),
    );
    expect(turn.state.questions).toMatchObject([{ reason: 'unasked', words: `OST_${category}` }]);
  });

  test('that only reads cannot hand other elements to a change', async () => {
    const remove = {
      id: 'b',
      tool: 'delete_elements',
      arguments: { elements: { value: { from: 'a' } } },
      expect: [{ does: 'delete', category: 'Doors' }],
    };
    const floors = 'return doors.Concat(Elements.InModel(document).OfType<Floor>()).ToList();';
    const plan = planOf(onDoors('read'), remove);
    const turn = await consult('delete the wonky doors on Level 2', plan, fenced(floors), fenced('return doors;'));
    expect([talliesOf(turn), faultsOf(turn)]).toEqual([
      ['deleted 12 Doors'],
      [expect.stringContaining('"Floors" deleted')],
    ]);
  });

  test('cannot write a number into its answer', async () => {
    const noting = (note) => fenced(`return Answer.Of(doors.Count).AddNote(${note});`);
    const turn = await consult(
      'which doors on Level 2 are wonky?',
      planOf(onDoors('read')),
      noting('"About 37 are wonky."'),
      noting('$"All {doors.Count:0} are wonky."'),
    );
    expect([turn.state.result.notes, faultsOf(turn)]).toEqual([
      ['All 12 are wonky.'],
      [expect.stringContaining(': 37.')],
    ]);
  });

  test('is written three times at most, and then the user gets the tries', async () => {
    const short = rowScript('i < count', 'i < count - 1');
    const turn = await say(ROW, planOf(rowStep()), short, short, short, rowScript());
    expect(turn.state.is).toBe('handed-over');
    expect(server.requests).toHaveLength(4);
    expect(turn.trace.steps).toMatchObject([{ state: 'failed' }]);
    expect((await agent.apply(turn.id)).state.is).toBe('handed-over');

    server.script(
      { json: { do: 'read', tool: 'list_types', arguments: { category: 'Structural Columns' } } },
      { json: { do: 'answer', text: 'Count to the end.' } },
      planOf(rowStep()),
      rowScript(),
    );
    expect(talliesOf(await agent.consult(turn.id, 'looking'))).toEqual(FOUR);
    expect(promptAt(2)).toMatch(/An earlier try failed.*Count to the end.*450mm Diameter/s);
  });

  test('whose fault passes is tried again with no call to the LLM', async () => {
    let refusals = 2;
    interfere = (method) =>
      method === 'change.rehearse' && refusals-- > 0
        ? Promise.reject(new ProblemError({ code: 'busy', message: 'Busy.', next: '' }))
        : undefined;
    const turn = await say(ROW, planOf(rowStep()), rowScript());
    expect([talliesOf(turn), faultsOf(turn), server.requests.length]).toEqual([
      FOUR,
      ['rehearse: Busy.', 'rehearse: Busy.'],
      2,
    ]);
  });
});

describe('a plan of tools that exist', () => {
  const TWO = 'add a level called Mezz at 2 m, and on that lay a Timber Deck 150mm slab of 6 m by 4 m from (0, 20 m)';
  const level = {
    id: 'level',
    tool: 'create_levels',
    arguments: { elevation: cite(2000, '2 m'), name: cite('Mezz', 'Mezz') },
  };
  const corners = [
    [0, 20_000],
    [6000, 20_000],
    [6000, 24_000],
    [0, 24_000],
  ];
  const slab = {
    id: 'slab',
    tool: 'create_slabs',
    arguments: {
      outline: cite(corners, '6 m by 4 m from (0, 20 m)'),
      type: cite('Timber Deck 150mm', 'Timber Deck'),
      level: { value: { from: 'level' } },
    },
  };

  test('runs in the order of its dependencies, and feeds results on', async () => {
    const turn = await consult(TWO, planOf(slab, level));
    expect(talliesOf(turn).sort()).toEqual(['added 1 Floors', 'added 1 Levels']);
    expect(turn.trace.steps).toMatchObject([{ tool: 'create_levels' }, { tool: 'create_slabs', after: [0] }]);
    expect(turn.state.rehearsal.changes.find(({ category }) => category === 'OST_Floors').level).toBe('Mezz');
  });

  test('in the wrong order goes back to the planner', async () => {
    const walls = cite({ category: 'Walls', level: 'Roof' }, 'walls on the Roof level');
    const pick = { id: 'pick', tool: 'find_elements', arguments: { elements: walls } };
    const remove = { id: 'remove', tool: 'delete_elements', arguments: { elements: { value: { from: 'pick' } } } };
    const copy = {
      id: 'copy',
      tool: 'copy_elements',
      arguments: { elements: { value: { from: 'pick' } }, offset: cite([0, 30_000, 0], '30 m north') },
    };
    const turn = await consult(
      'replace the walls on the Roof level by twins 30 m north',
      planOf(pick, remove, copy),
      planOf(pick, copy, remove),
    );
    expect(talliesOf(turn).sort()).toEqual(['added 4 Walls', 'deleted 4 Walls']);
    expect(server.requests.map(({ body }) => body.model)).toEqual(['light', 'strong']);
    expect(promptAt(1)).toContain('Step "copy" failed');
  });

  test.each([
    ['names no real tool', { ...level, tool: 'make_level' }, /no tool "make_level"/],
    ['invents an argument', { ...level, arguments: { height: cite(2000, '2 m') } }, /no parameter "height"/],
    ['waits for itself', { ...level, after: ['slab'] }, /waits for/],
  ])('that %s is planned twice more, and no oftener', async (_, step, fault) => {
    const turn = await consult(TWO, ...Array(4).fill(planOf(step, slab)));
    expect([turn.state.is, server.requests.length]).toEqual(['handed-over', 3]);
    expect(faultsOf(turn)).toEqual(Array(3).fill(expect.stringMatching(fault)));
  });

  test('that has three points for four columns is not previewed, whatever it expects', async () => {
    const { type, level: base, height } = rowStep().arguments;
    const columns = (count) => ({
      id: 'a',
      tool: 'place_columns',
      arguments: {
        points: cite(
          Array.from({ length: count }, (_, at) => [at * 6000, 20_000]),
          ROW,
        ),
        type,
        level: base,
        height,
      },
      expect: [{ does: 'create', category: 'Structural Columns', count }],
    });
    expect(talliesOf(await say(ROW, planOf(columns(3)), planOf(columns(4))))).toEqual(FOUR);
    agent.clear();
    expect((await say(ROW, ...Array(3).fill(planOf(columns(3))))).state.is).toBe('asking');
    agent.clear();
    const turn = await say(ROW, ...Array(3).fill(planOf(columns(2))));
    expect(questionsOf(turn)).toEqual(['tool left-over']);
    expect((await agent.answer(turn.id, { 'left-over': turn.state.questions[0].choices[0].value })).state.is).toBe(
      'handed-over',
    );
  });

  test('asks when its planner is unsure', async () => {
    const turn = await consult(TWO, { json: { kind: 'steps', confidence: 'low', steps: [level, slab] } });
    expect(questionsOf(turn)).toEqual(['tool unsure']);
    expect((await say('yes')).state.is).toBe('previewing');
  });
});

describe('looking through the model', () => {
  const WHY = 'why is Level 2 so much busier than Level 3?';
  const LOOK = { json: { kind: 'look' } };
  const count = {
    json: {
      do: 'read',
      tool: 'summarize_elements',
      arguments: { elements: { category: 'Doors' }, groupBy: ['Level'] },
    },
  };
  const answer = (text) => ({ json: { do: 'answer', text } });

  test('ends in words whose numbers are all from a result', async () => {
    const { rows } = await studio.read('summarize_elements', {
      elements: { filter: { category: 'OST_Doors' } },
      groupBy: ['@level'],
    });
    const true_ = `Level 2 has ${rows.find(({ cells }) => cells[0] === 'Level 2').cells[1]} doors.`;
    const turn = await say(WHY, LOOK, answer('It just is.'), count, answer('Level 2 has 77 doors.'), answer(true_));
    expect(turn.state).toMatchObject({ is: 'explained', text: true_, results: [{ rows }] });
    expect(faultsOf(turn)).toEqual([expect.stringContaining('Read first'), expect.stringContaining('answer: 77.')]);
  });

  test('cannot count by cutting a list short', async () => {
    const seven = {
      json: { do: 'read', tool: 'find_elements', arguments: { elements: { category: 'Doors' }, limit: 7 } },
    };
    const turn = await say(WHY, LOOK, seven, answer('There are 7 doors.'), answer('These are some doors.'));
    expect(faultsOf(turn)).toEqual([expect.stringContaining('answer: 7.')]);
  });

  test('cannot write, and stops', async () => {
    const remove = { json: { do: 'read', tool: 'delete_elements', arguments: { elements: { category: 'Doors' } } } };
    const before = agent.status.value.document.revision;
    const turn = await say(WHY, LOOK, remove, ...Array(20).fill(count));
    expect(turn.state).toMatchObject({ is: 'explained', text: '' });
    expect(faultsOf(turn)).toEqual([expect.stringContaining('not one of the tools that read')]);
    expect([server.requests.length, agent.status.value.document.revision]).toEqual([1 + MOST_MOVES, before]);
  });
});

describe('the LLM', () => {
  test.each(['count the doors', 'draw a wall', 'what will the doors cost?', 'tell me a joke'])(
    'is not told of %j',
    async (text) => {
      expect((await say(text)).trace).toBeUndefined();
      expect(server.requests).toEqual([]);
    },
  );

  test('is kept from what Lintel declines on principle', async () => {
    const { id } = await say('what will the doors cost?');
    expect([(await agent.consult(id)).state.is, server.requests]).toEqual(['declined', []]);
  });

  test.each([[{ status: 401 }], [{ json: { kind: 'cannot' } }]])(
    'that gives %j leaves Lintel’s own question',
    async (reply) => {
      expect(questionsOf(await say('reinforce the doors', reply))).toEqual(['tool no-tool']);
    },
  );

  test('is hung up on by Cancel', async () => {
    const saying = say(ROW, { hang: true });
    await expect.poll(() => server.requests.length).toBe(1);
    agent.discard(agent.turns.value[0].id);
    await server.requests[0].closed;
    expect((await saying).state.is).toBe('discarded');
  });

  test('sees the last two requests whole, and an older one when it asks', async () => {
    const old = 'count the doors on Level 1 that are wider than 900 mm by type';
    for (const text of [old, 'count the walls', 'count the rooms']) await say(text);
    await say('reinforce the doors', { json: { kind: 'recall', request: 1 } }, { json: { kind: 'cannot' } });
    expect(promptAt(0)).toMatch(
      /3\. "count the rooms" ran summarize_elements: answered \{"figure".*1\. "count the doors on Level 1 [^"]*…": answered/s,
    );
    expect(promptAt(1)).toContain(`1. "${old}" ran`);
    for (const { body } of server.requests)
      expect(tokensOf(body.messages.map(({ content }) => content).join())).toBeLessThan(MOST_TOKENS);
  });

  test('can send any arguments, and a change has no value that was not said', async () => {
    const tools = agent.tools.value.filter(({ effect }) => effect === 'write');
    const plausible = fc.constantFrom(
      'Level 1',
      '400 x 400mm',
      'Comments',
      'Doors',
      'middle',
      'selection',
      3000,
      [0, 0],
      [
        [0, 0],
        [5000, 0],
      ],
      { category: 'Walls' },
      { from: 'a' },
    );
    const cited = fc.record({
      value: fc.oneof(plausible, fc.jsonValue({ maxDepth: 2 })),
      said: fc.constantFrom('mirror', 'Level 1', '3 m', '', '…'),
    });
    const step = fc.constantFrom(...tools).chain(({ name, parameters }) =>
      fc.record({
        id: fc.constant('a'),
        tool: fc.constant(name),
        arguments: fc.record(Object.fromEntries(parameters.map((one) => [one.name, cited]))),
      }),
    );
    await fc.assert(
      fc.asyncProperty(step, async (one) => {
        agent.clear();
        const turn = await say('mirror', ...Array(3).fill(planOf(one)));
        expect(turn.state.is).toMatch(/asking|handed-over/);
        const given = Object.values(turn.reading?.arguments ?? {}).filter(
          ({ source, value }) => source !== 'rule' && value !== 'mirror',
        );
        expect(given).toEqual([]);
      }),
      { seed: 6, numRuns: 60 },
    );
  });
});

test('a plan that waits for an answer is still whole in the next page', async () => {
  const turn = await say(ROW.replace(' on Level 1', ''), planOf(rowStep()), rowScript());
  await agent.restore();
  await expect.poll(async () => readSession((await studio.host.call('session.read', {})).text).length).toBe(1);
  const next = createAgent(studio.host, NO_SEARCH, { llm: startLlm(studio.host) });
  await next.restore();
  server.script();
  expect(talliesOf(await next.answer(turn.id, { 'argument:level': levelId('Level 1') }))).toEqual(FOUR);
  await expect.poll(async () => (await studio.host.call('session.read', {})).text).toContain('"previewing"');
});
