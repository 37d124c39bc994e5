// Sequences on the real host. The LLM is a scripted server, so its tests show Lintel's checks and no model's skill.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { createAgent } from '../../web/src/agent/create-agent.ts';
import type { Rehearsal } from '../../web/src/bridge/run.ts';
import { startLlm } from '../../web/src/llm/start-llm.ts';
import { PROMPTS } from '../../web/src/planning/prompt.ts';
import { compileToolFolder, type ToolFolder } from '../../web/src/tools/compile-folder.ts';
import { folderOf } from '../../web/src/tools/folder-of.ts';
import { sequenceText } from '../../web/src/tools/sequence/text.ts';
import { cells, problemOf } from '../contract/contract.ts';
import { NO_SEARCH } from '../support/agent.ts';
import { lengthFormulas } from '../support/formulas.ts';
import { startLlmServer } from '../support/llm-server.ts';
import { useOffice } from '../support/office.ts';
import { planOf, ROW, rowStep } from '../support/plans.ts';

const { lintel, set } = useOffice();
// Everything here must count as no code.
beforeEach(() => set({ generatedCode: false }));

const yamlIn = (text: string) => [...text.matchAll(/```yaml\n(.*?)```/gs)].map(([, block]) => block);
const [TOOL, BOOTHS, LISTED] = yamlIn(readFileSync(new URL('../../docs/sequences.md', import.meta.url), 'utf8'));
const READER = 'format: 1\ntitle: Reads\ndescription: Reads\neffect: read\n';
const VALUES = {
  ...{ corner: [40_000, 0], booths: 3, width: 1500, depth: 2000, height: 2400 },
  ...{ level: 'Level 2', wallType: 'Core - Concrete 200mm', doorType: '700 x 2100mm' },
};

const folder = (steps: string, yaml = TOOL, more = {}): ToolFolder => ({
  set: 'mine',
  name: 'booths',
  yaml,
  steps,
  ...more,
});

async function saved(tool: ToolFolder, values = {}) {
  const { name, hash } = await lintel.host.call('tools.save', { text: compileToolFolder(tool) });
  return { document: await lintel.document(), key: randomUUID(), steps: [{ tool: name, hash, arguments: values }] };
}

const rehearse = async (tool: ToolFolder, values = {}) =>
  lintel.host.call('change.rehearse', { ...(await saved(tool, { ...VALUES, ...values })), label: 'Booths' });
const read = async (steps: string, yaml = READER, values = {}) =>
  (await lintel.host.call('run.read', await saved(folder(steps, yaml), values))).results[0];
const added = ({ tallies }: Rehearsal) =>
  Object.fromEntries(
    tallies.filter((one) => one.kind === 'added' && one.isDirect).map((one) => [one.categoryName, one.count]),
  );
const walls = async () =>
  (await lintel.read('find_elements', { elements: { filter: { category: 'OST_Walls' } } })).total;

test('the manual’s example builds what it says, and leaves out what was not given', async () => {
  expect(added(await rehearse(folder(BOOTHS), { doorType: null }))).toEqual({ Walls: 5 });
  const rehearsal = await rehearse(folder(BOOTHS));
  expect(added(rehearsal)).toEqual({ Walls: 5, Doors: 3 });
  await lintel.apply(rehearsal);
  const door = { filter: { field: 'ALL_MODEL_MARK', is: '=', value: 'Booth C' } };
  expect(cells(await lintel.read('describe_elements', { elements: door }))).toContainEqual([
    'Location X',
    { value: 43_750, unit: 'mm' },
    'Instance',
  ]);
  await lintel.open();
});

test('the manual’s list builds each row, and a later step finds one by its key', async () => {
  const rehearsal = await rehearse(folder(LISTED));
  expect(added(rehearsal)).toEqual({ Walls: 2, Doors: 1 });
  const door = rehearsal.changes.find(({ category }) => category === 'OST_Doors');
  const xs = [...(door.after.loops ?? []), ...(door.after.lines ?? [])].flat().map(([x]) => x);
  expect(Math.abs(xs[0] - 46_000)).toBeLessThan(1000);
});

test('a check refuses in its author’s words, in both languages', async () => {
  expect(await problemOf(rehearse(folder(BOOTHS), { width: 850 }))).toMatchObject({
    code: 'refused',
    message: 'A booth is 650 mm clear, and its door is 700 mm wide.',
    next: 'Give a greater width.',
    phrases: [{ zh: '隔间净宽 650 mm，而门宽 700 mm。' }, { zh: '请加大宽度。' }],
  });
});

test('a failure names its step, its round and the parameter at fault, and leaves nothing behind', async () => {
  const before = await walls();
  expect((await problemOf(rehearse(folder(BOOTHS), { depth: 0 }))).message).toMatch(
    /^Step 4\.2, round 1 \(Create walls\): /,
  );
  expect(await problemOf(rehearse(folder(BOOTHS), { height: 0 }))).toMatchObject({
    message: expect.stringMatching(/^Step 3 \(Front wall\): height must be at least/),
    parameter: 'height',
  });
  expect(await walls()).toBe(before);
});

test('a sequence calls a sequence, and a name outside nested repeats means every round’s elements', async () => {
  const steps = `format: 2
steps:
  - for: row
    repeat: 2
    steps:
      - for: shift
        in: [0 m, 10 m]
        steps:
          - name: block
            tool: booths
            arguments:
              corner: =corner + point(shift, row * 10 m)
              booths: =booths - row
              <<: { width: =width, depth: =depth, height: =height, level: =level, wallType: =wallType }
      - check: count(block) == 2 * (booths - row + 2)
        message: "{count(block)} in one row"
  - check: count(block) == 14 and count(made(block, 2)) == 6
    message: "{count(block)} in all"`;
  const outer = folder(steps, `${TOOL}parts: [booths]\n`, { name: 'blocks', parts: [folder(BOOTHS)] });
  expect(added(await rehearse(outer))).toEqual({ Walls: 14 });
  expect((await problemOf(rehearse(outer, { depth: 0 }))).message).toMatch(
    /^Step 1\.1\.1, round 1\/1 \(Row of booths\): (?!Step)/,
  );
  expect((await problemOf(rehearse(outer, { booths: 2 }))).message).toMatch(
    /^Step 1\.1\.1, round 2\/1 \(Row of booths\): booths must be/,
  );
});

test('formulas read levels, figures and typed lengths, and refuse what they cannot', async () => {
  const yaml = `${READER}parameters: { bays: { type: text }, times: { type: count }, level: { type: level } }`;
  const steps = `format: 2
steps:
  - let:
      spans: lengths(bays)
      share: 1 / times
  - name: tall
    tool: summarize_elements
    arguments:
      elements: { filter: { and: [{ category: OST_Walls }, { level: =level }, { field: WALL_USER_HEIGHT_PARAM, is: '>', value: =1 m }] } }
      statistic: max
      field: WALL_USER_HEIGHT_PARAM
  - repeat: times
    steps: [{ repeat: times, steps: [{ tool: get_context }] }]
result: level.name + ', ' + figure(tall, 'length') + ', ' + sum(spans) + ', ' + gridLetter(9) + letter(28) + pad(count(spans), 2)`;
  const run = (values = {}) => read(steps, yaml, { bays: '6, 7.2 m, 2 x 500 mm', times: 1, level: 'Roof', ...values });
  expect((await run()).figure).toBe('Roof, 1100 mm, 14200 mm, JAB04');
  for (const bays of ['6000, 7200', '7,2 m', '6 m and 7 m'])
    expect((await problemOf(run({ bays }))).message).toBe(
      `Step 1: "${bays}" is not a list of lengths with their unit.`,
    );
  expect((await problemOf(run({ times: 0 }))).message).toContain('divides by zero');
  expect((await problemOf(run({ times: 2_000_000_000 }))).message).toBe(
    'Step 3: It would take more than 100000 rounds.',
  );
  expect((await problemOf(run({ times: 101 }))).message).toBe(
    'Step 3.1, round 1: It would take more than 10000 steps.',
  );
});

test('a step has no elements in a round in which it did not run', async () => {
  const find =
    '{ name: found, when: n == 2, tool: find_elements, arguments: { elements: { filter: { level: Roof } } } }';
  const steps = `format: 2\nsteps: [{ for: n, repeat: 3, steps: [${find}] }]\nresult: `;
  expect((await read(`${steps}count(made(found, 3)) == 0 and count(made(found, 2)) > 0`)).figure).toBe(true);
  expect((await problemOf(read(`${steps}made(found, 4)`))).message).toBe('There was no round 4.');
});

test('compiled formulas give what an independent evaluation does', async () => {
  const formulas = fc.sample(lengthFormulas, { seed: 12, numRuns: 150 });
  const steps = formulas.map(({ text, value }) => ({
    check: `abs(${text} - ${value} mm) < 0.001 mm`,
    message: { en: `${text} is not ${value}` },
  }));
  expect((await read(sequenceText({ format: 2, steps, result: "'all agree'" }))).figure).toBe('all agree');
});

test.each([
  ['run_.Result()', 'document.Title'],
  ['run_.Result()', 'run_.Result(run_.Text(document.Title))'],
  ['run_.Result()', 'run_.Result(run_.Text($"{document.Title}"))'],
  ['run_.Result()', 'run_.Result(run_.Text("""a""" + document.Title + """b"""))'],
  ['run_.Result()', 'run_.Result(run_.Text(/* " */ document.Title /* " */))'],
  ['run_.Result()', 'run_.Result(run_.Text(@"\\" + document.Title + "\\""))'],
  ['run_.Result()', 'run_.Result(run_.Text("a").GetType())'],
  ['run_.Step("get_context"', 'run_.Step(true ? "get_context" : "other"'],
  ['run_.Result();\n', 'run_.Result();\nclass Own { }\n'],
])('a script with %j as %j is code', async (right, wrong) => {
  const tool = JSON.parse(compileToolFolder(folder('format: 2\nsteps: [{ tool: get_context }]', READER)));
  const text = JSON.stringify({ ...tool, script: tool.script.replace(right, () => wrong) });
  expect((await problemOf(lintel.host.call('tools.draft', { text }))).code).toBe('policy-refused');
});

test('an edited copy of a shipped sequence is still no code', async () => {
  const tool = await lintel.host.call('tools.get', {
    name: 'room_with_openings',
    hash: (await lintel.step('room_with_openings')).hash,
  });
  const copy = folderOf(tool);
  const edited = { ...copy, name: 'my_room', steps: `${copy.steps}result: room\n` };
  expect((await saved(edited)).steps[0].tool).toBe('my_room');
});

test('a sequence is refused for a tool set that one of its steps needs', async () => {
  set({ generatedCode: false, toolSets: ['create'] });
  expect((await problemOf(rehearse(folder(BOOTHS)))).message).toContain('set_parameters');
});

test('an LLM composes steps where code is forbidden, and repairs a guessed size and a wrong count', async () => {
  const server = await startLlmServer();
  onTestFinished(() => server.close());
  await lintel.host.call('llm.configure', { endpoint: server.url, strong: 'm' });
  const agent = createAgent(lintel.host, NO_SEARCH, { llm: startLlm(lintel.host) });
  await agent.ready();
  const right = `\`\`\`yaml
format: 2
steps:
  - for: n
    repeat: count
    steps:
      - tool: place_columns
        arguments:
          points:
            - =start + point((n - 1) * spacing, 0)
          type: =type
          level: =level
          height: =height
\`\`\``;
  const step = rowStep({}, { new: { ...rowStep().new, api: undefined, uses: ['place_columns'] } });
  server.script(planOf(step), right.replace('=height', '2700'), right.replace(': count', ': count + 1'), right);
  const { state, trace, reading } = await agent.say(ROW);
  expect(trace.attempts.flatMap(({ faults }) => faults)).toEqual([
    'The user did not give 2700 mm. Use a parameter.',
    'The steps do not use `height`, which the user chose.',
    expect.stringContaining('the rehearsal makes 5'),
    expect.stringContaining('the rehearsal shows 5'),
  ]);
  expect(added(state.rehearsal)).toEqual({ 'Structural Columns': 4 });
  expect(reading.tool).toMatchObject({ origin: 'draft', stepsFormat: 2 });
  expect(server.requests[1].body.messages.at(-1).content).toContain('place_columns(');
});

test('the example that an LLM is shown compiles', () => {
  const parameters =
    '{ start: { type: point }, spacing: { type: length }, count: { type: count }, length: { type: length } }';
  expect(compileToolFolder(folder(yamlIn(PROMPTS.compose)[0], `${READER}parameters: ${parameters}`))).toContain(
    'create_grids',
  );
});
