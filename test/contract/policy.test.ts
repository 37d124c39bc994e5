// Each office rule, through the pane's connection, a ribbon click and the MCP pipe.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { officeRefusal } from '../../host/cli/mcp/pipe/office-refusal.ts';
import { runningHosts } from '../../host/cli/mcp/pipe/running-hosts.ts';
import { createAgent } from '../../web/src/agent/create-agent.ts';
import type { Connection } from '../../web/src/bridge/connect.ts';
import { asProblem, type Problem } from '../../web/src/bridge/problem.ts';
import type { Rehearsal, Step } from '../../web/src/bridge/run.ts';
import type { ToolFile } from '../../web/src/bridge/tool.ts';
import { fetchOriginal, idOf, sendOriginal } from '../../web/src/documents/originals.ts';
import { startLlm } from '../../web/src/llm/start-llm.ts';
import { bakeFolder } from '../../web/src/tools/bake.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { forEachLevel } from '../../web/src/tools/habits/level-list.ts';
import { scriptOfSteps } from '../../web/src/tools/steps-script.ts';
import { NO_SEARCH } from '../support/agent.ts';
import { startLlmServer } from '../support/llm-server.ts';
import { useOffice } from '../support/office.ts';
import { planOf, ROW, rowStep } from '../support/plans.ts';
import { problemOf, toolText } from './contract.ts';

const office = useOffice({ groups: 'OFFICE\\Designers' });
const { lintel, set } = office;
beforeEach(() => set());

const DOOR = { filter: { field: 'ALL_MODEL_MARK', is: '=', value: 'D101' } };
/** It has five doors, and they have tags. */
const WALL = { ids: ['1068'] };
const COUNT_LEVELS = 'return new FilteredElementCollector(document).OfClass(typeof(Level)).GetElementCount();\n';
const REFUSED = ['policy-refused', 'policy-refused', 'policy-refused'];
const DONE = ['done', 'done', 'done'];

const request = async () => ({ document: await lintel.document(), key: randomUUID() });
const status = () => lintel.host.call('policy.status', {});
const revision = async () => (await lintel.host.call('host.status', {})).document?.revision;
const shipped = async (name: string) => lintel.host.call('tools.get', { name, hash: (await lintel.step(name)).hash });

async function newestEntry(door?: 'pane' | 'ribbon' | 'mcp') {
  const { items } = await lintel.host.call('journal.search', { door });
  return (await lintel.host.call('journal.read', { ids: [items[0]?.id ?? ''] })).items[0];
}

async function client(): Promise<Connection> {
  // The listener follows a change of the rules just after it.
  await status();
  await expect.poll(() => lintel.host.call('mcp.switch', { isOn: true }).catch(() => undefined)).toBeDefined();
  const pipe = await lintel.pipe({ client: 'Cursor' });
  onTestFinished(() => pipe.close());
  return pipe;
}

async function saved(text: string): Promise<Step> {
  const { name, hash } = await lintel.host.call('tools.save', { text });
  return { tool: name, hash, arguments: {} };
}

/** A copy of one of Lintel's tools with its values fixed, as Save as a tool makes it. */
async function bakedText(name: string, source: string, fixed: object): Promise<string> {
  const recipe = { source: await shipped(source), name, title: name, description: { en: name }, fixed, asked: [] };
  return compileToolFolder(bakeFolder(recipe as Parameters<typeof bakeFolder>[0]));
}

const nudgeText = () => bakedText('my_nudge', 'move_elements', { elements: DOOR, offset: [10, 0, 0] });
const rehearse = async (door: Connection, step: Step) =>
  door.call('change.rehearse', { ...(await request()), label: 'Tidy up', steps: [step] });
const apply = async (door: Connection, { ticket }: Rehearsal, more = {}) =>
  door.call('change.apply', { ...(await request()), ticket: ticket ?? '', ...more });

/** Pins the tool, sets the rules, and runs it from the pane, the ribbon and MCP. Gives each one's problem, if any. */
async function problemsAtDoors(step: Step, rules: object | string): Promise<(Problem | undefined)[]> {
  set();
  const pin = await lintel.host.call('ribbon.pin', { tool: step.tool, hash: step.hash });
  const pipe = await client();
  async function run(door: Connection): Promise<undefined> {
    if (pin.effect === 'read') await door.call('run.read', { ...(await request()), steps: [step] });
    else await apply(door, await rehearse(door, step));
  }
  const document = await lintel.document();
  set(rules);
  const byClient = await (typeof rules === 'string' || 'mcp' in rules
    ? pipe.call('run.read', { document, key: randomUUID(), steps: [step] }).then(() => undefined)
    : run(pipe)
  ).catch(asProblem);
  const inPane = await run(lintel.host).catch(asProblem);
  const clicked = await lintel.host.call('ribbon.click', { id: pin.id, key: randomUUID() });
  if (!clicked.problem) expect(clicked.outcome, clicked.message).toMatch(/^(applied|answered)$/);
  return [inPane, clicked.problem, byClient];
}

const atDoors = async (step: Step, rules: object) =>
  (await problemsAtDoors(step, rules)).map((problem) => problem?.code ?? 'done');

describe('the file', () => {
  test('the example in the docs loads', async () => {
    set(/```json\n(.*?)```/s.exec(readFileSync('docs/policy.md', 'utf8'))?.[1]);
    expect(await status()).toMatchObject({
      problem: null,
      allowsCode: false,
      groups: ['OFFICE\\Designers'],
      toolSets: expect.arrayContaining(['query', 'modify']),
      confirm: { deletingOver: 20, modelExports: true, mcpWrites: true },
    });
  });

  const RULES = '{\r\n  "format": 1,\r\n  "contact": "王工",\r\n  "readOnly": true,\r\n  "toolSets": "query"\r\n}\r\n';
  test.each([
    ['UTF-8 with its mark', Buffer.from(`\uFEFF${RULES}`)],
    ['UTF-16, as PowerShell writes it', Buffer.from(`\uFEFF${RULES}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${RULES}`, 'utf16le').swap16()],
    ['comments and a last comma', `// Ours\n${RULES.replace('"query"', '["query",], /* more later */')}// End`],
  ])('is read as %s', async (_, written) => {
    set(written);
    expect(await status()).toMatchObject({ problem: null, contact: '王工', isReadOnly: true, toolSets: ['query'] });
  });

  test.each([
    ['', 'It is empty'],
    ['{"format": 1, "readOnly": tr', 'not JSON'],
    ['{"format": 1} {"readOnly": true}', 'not JSON'],
    ['{"format": 1, "mcp": false, "mcp": true}', "'mcp' already exists"],
    ['{"format": 1, "groups": {"OFFICE\\BIM": {}}}', 'Write each \\ as \\\\'],
    ['{"format": 1, "groups": {"OFFICE\\bim": {}}}', 'single backslash'],
    ['{"readOnly": true}', 'format must be'],
    ['[]', 'must be an object'],
    [Buffer.from('{"format": 1, "contact": "Zoë"}', 'latin1'), 'not text in UTF-8'],
    [`{"format": 1}${' '.repeat(200_000)}`, 'longer than 200000'],
    [{ format: 2, later: true }, 'newer Lintel'],
    [{ readonly: true }, 'Did you mean "readOnly"'],
    [{ confirm: { deleteOver: 5 } }, 'Did you mean "deletingOver"'],
    [{ readOnly: 'yes' }, 'readOnly must be true or false'],
    [{ llmEndpoints: null }, 'llmEndpoints must be a list'],
    [{ llmEndpoints: ['llm.office'] }, 'llmEndpoints[0] is no address'],
    [{ toolSets: ['veiws'] }, 'Did you mean "views"'],
    [{ documentFolders: ['%USERPROFILE%\\Codes'] }, 'full path'],
    [{ groups: { Interns: { toolSets: ['query'] } } }, 'only adds'],
    [{ groups: { Interns: { importDocuments: false } } }, 'only adds'],
    [{ groups: { Interns: { readOnly: true } } }, 'unknown key "readOnly"'],
  ])('fails closed, and says why (%#)', async (written, cause) => {
    set(written);
    const now = await status();
    expect(now.problem?.message).toContain(cause);
    expect(now.problem?.message).toContain(office.file);
    expect(now).toMatchObject({
      isReadOnly: true,
      allowsCode: false,
      allowsMcp: false,
      llmEndpoints: [],
      toolSets: [],
    });
  });

  test('a folder in its place, or no file where one was named, fails closed; an added .txt is read', async () => {
    onTestFinished(() => {
      for (const path of [office.file, `${office.file}.txt`]) rmSync(path, { recursive: true, force: true });
    });
    rmSync(office.file);
    expect((await status()).problem?.message).toContain('no such file');
    writeFileSync(`${office.file}.txt`, RULES);
    expect(await status()).toMatchObject({ problem: null, isReadOnly: true });
    mkdirSync(office.file);
    expect((await status()).problem?.message).toContain('It is a folder');
  });

  test('one that cannot be read stops even a read at every door, and its repair is announced', async () => {
    const [inPane, clicked, byClient] = await problemsAtDoors(await lintel.step('get_context'), '{');
    expect([inPane?.code, clicked?.code]).toEqual(['policy-unreadable', 'policy-unreadable']);
    expect(['policy-unreadable', 'disconnected']).toContain(byClient?.code);
    const announced = new Promise((resolve) => onTestFinished(lintel.host.on('policy.changed', resolve)));
    set();
    await announced;
    await lintel.read('get_context');
    await expect.poll(() => officeRefusal(lintel.dataFolder)).toBeUndefined();
  });
});

describe('read-only', () => {
  test('refuses a change at every door, and lets a read through', async () => {
    const nudge = await saved(await nudgeText());
    expect(await atDoors(nudge, {})).toEqual(DONE);
    const before = await revision();
    expect(await atDoors(nudge, { readOnly: true })).toEqual(REFUSED);
    for (const door of ['pane', 'ribbon', 'mcp'] as const)
      await expect.poll(async () => `${door} ${(await newestEntry(door))?.outcome}`).toBe(`${door} refused`);
    expect(await atDoors(await lintel.step('get_context'), { readOnly: true })).toEqual(DONE);
    expect(await revision()).toBe(before);
    expect((await status()).forbiddenTools).toContain('delete_elements');
  });

  test('and each other rule is given in Chinese to a click in Chinese, with whom to ask', async () => {
    const { tool, hash } = await saved(await nudgeText());
    const { id } = await lintel.host.call('ribbon.pin', { tool, hash });
    for (const rules of [{ readOnly: true }, { toolSets: ['query'] }]) {
      set({ ...rules, contact: '小王' });
      const { message } = await lintel.host.call('ribbon.click', { id, key: randomUUID(), language: 'zh' });
      expect(message).toMatch(/公司规则.*\n.*小王$/);
      expect(message).not.toContain('Office');
    }
  });

  test('stops a ticket and an undo from before it, and spends neither', async () => {
    const nudge = await saved(await nudgeText());
    const [pipe, { revision: applied }] = [
      await client(),
      await apply(lintel.host, await rehearse(lintel.host, nudge)),
    ];
    const [preview, key] = [await rehearse(lintel.host, nudge), randomUUID()];
    set({ readOnly: true, contact: 'Ana, ext. 204' });
    for (const door of [lintel.host, pipe]) {
      expect((await problemOf(apply(door, preview, { key }))).next).toContain('Ana, ext. 204');
      const undoing = door.call('change.undo', { ...(await request()), revision: applied });
      expect((await problemOf(undoing)).code).toBe('policy-refused');
    }
    expect(await revision()).toBe(applied);
    set();
    expect((await apply(lintel.host, preview, { key })).confirmed).toBe(false);
  });

  test('leaves exports to their own rule, and refuses a change that is declared as one', async () => {
    const exporting = await saved(await bakedText('my_export', 'export_table', { elements: DOOR }));
    const script =
      'using var t = new Transaction(document, "x"); t.Start(); Level.Create(document, 99); t.Commit(); return 1;';
    const disguised = await saved(toolText('disguised', script, {}, { effect: 'file', transaction: 'own' }));
    expect(await atDoors(exporting, { exports: false })).toEqual(REFUSED);
    set({ readOnly: true });
    expect((await rehearse(lintel.host, exporting)).files).toHaveLength(1);
    expect((await problemOf(rehearse(lintel.host, disguised))).message).toContain('not change it');
  });
});

describe('no generated code', () => {
  const NO_CODE = { generatedCode: false };
  const chainText = (script: string, rest: Partial<ToolFile> = {}) => toolText('my_chain', script, {}, rest as object);
  const CONTEXT = scriptOfSteps([{ tool: 'get_context', arguments: {} }]);

  test('refuses a saved script at every door, under whatever name and set', async () => {
    expect(await atDoors(await saved(toolText('counter', COUNT_LEVELS, {}, { set: 'query' })), NO_CODE)).toEqual(
      REFUSED,
    );
    const hash = (await problemOf(lintel.host.call('tools.draft', { text: toolText('counter', COUNT_LEVELS) })))
      .message;
    set();
    const counter = await saved(toolText('counter', COUNT_LEVELS));
    expect(await atDoors(counter, { ...NO_CODE, trustedHashes: /[0-9a-f]{64}/.exec(hash)?.[0].toUpperCase() })).toEqual(
      DONE,
    );
  });

  test('refuses to draft, save, approve or pin code', async () => {
    const text = toolText('counter', COUNT_LEVELS);
    const [pipe, { tool, hash }] = [await client(), await saved(text)];
    set(NO_CODE);
    const link = { kind: 'file', place: 'a.zip', path: 'a', stamp: 'a' } as const;
    const problems = await Promise.all(
      [
        ...[lintel.host, pipe].flatMap((door) => [
          door.call('tools.draft', { text }),
          door.call('tools.save', { text }),
        ]),
        lintel.host.call('tools.approve', { text, files: { 'tool.yaml': '' }, link }),
        lintel.host.call('ribbon.pin', { tool, hash }),
      ].map(problemOf),
    );
    expect(new Set(problems.map(({ code }) => code))).toEqual(new Set(['policy-refused']));
  });

  test('lets designers bake and run copies and steps of Lintel’s tools', async () => {
    const steps = [
      { name: 'door', tool: 'find_elements', arguments: { elements: DOOR, fields: null } },
      { tool: 'move_elements', arguments: { elements: { step: 'door' }, offset: [-10.5, 1e-7, 0] } },
    ];
    const walls = await shipped('create_walls');
    const { hash: _, origin: __, ...file } = walls;
    const level = walls.parameters.find(({ type }) => type === 'level');
    set(NO_CODE);
    const tools = [await saved(await nudgeText()), await saved(chainText(scriptOfSteps(steps), { effect: 'write' }))];
    for (const tool of tools) expect(await atDoors(tool, NO_CODE)).toEqual(DONE);
    await saved(JSON.stringify({ ...forEachLevel(file, level as NonNullable<typeof level>), name: 'my_walls' }));
  });

  test.each([
    ['a script beside a list of steps', COUNT_LEVELS, { steps: [{ tool: 'get_context', arguments: {} }] }],
    ['a statement among the steps', CONTEXT.replace('return', 'document.Regenerate();\nreturn'), {}],
    ['a call for a value', CONTEXT.replace('{ }', '{ @a = document.Title }'), {}],
    ['a call in a text', CONTEXT.replace('{ }', '{ @a = $"{document.Title}" }'), {}],
    ['a raw string', CONTEXT.replace('{ }', '{ @a = """\\""" + document.Title + """" }'), {}],
    ['a part that holds code', CONTEXT, { parts: [JSON.parse(toolText('get_context', COUNT_LEVELS))] }],
  ])('takes %s for code', async (_, script, rest) => {
    set(NO_CODE);
    expect((await problemOf(saved(chainText(script, rest)))).code).toBe('policy-refused');
  });

  test('trusts the scripts in a named folder, for as long as they are there', async () => {
    const folder = join(office.folder, 'tools');
    mkdirSync(join(folder, 'counter'), { recursive: true });
    const write = (script: string) => writeFileSync(join(folder, 'counter', 'script.cs'), script);
    write(`\uFEFF${COUNT_LEVELS.replace('\n', '\r\n\r\n')}`);
    const counter = await saved(toolText('counter', COUNT_LEVELS));
    const trusting = (group: string) => ({ ...NO_CODE, groups: { [group]: { trustedFolders: [folder] } } });
    expect(await atDoors(counter, trusting('office\\designers'))).toEqual(DONE);
    expect(await atDoors(counter, trusting('OFFICE\\BIM'))).toEqual(REFUSED);
    write('return 0;');
    expect(await atDoors(counter, trusting('OFFICE\\Designers'))).toEqual(REFUSED);
  });
});

describe('tool sets', () => {
  const granting = (group: string) => ({ toolSets: ['query'], groups: { [group]: { toolSets: ['modify'] } } });

  test('a group adds to everybody’s, and a copy is in its original’s set', async () => {
    const nudge = await saved(JSON.stringify({ ...JSON.parse(await nudgeText()), set: 'query' }));
    expect(await atDoors(nudge, granting('OFFICE\\BIM'))).toEqual(REFUSED);
    expect(await status()).toMatchObject({ groups: [], toolSets: ['query'], allowsCode: false });
    expect(await atDoors(nudge, granting('OFFICE\\Designers'))).toEqual(DONE);
  });

  test('a script is in no set but scripts, and what it calls counts too', async () => {
    const caller = await saved(toolText('caller', 'return context.Call("get_" + "context");', {}, { set: 'query' }));
    expect(await atDoors(caller, { toolSets: ['query'] })).toEqual(REFUSED);
    const problems = await problemsAtDoors(caller, { toolSets: ['scripts'] });
    expect(problems.map((problem) => problem?.message)).toEqual(Array(3).fill(expect.stringContaining('"query"')));
    expect(await atDoors(caller, { toolSets: ['scripts', 'query'] })).toEqual(DONE);
  });
});

test('no MCP ends a client, keeps the switch off, and leaves the other doors open', async () => {
  const [inPane, clicked, byClient] = await problemsAtDoors(await lintel.step('get_context'), { mcp: false });
  expect([inPane, clicked]).toEqual([undefined, undefined]);
  expect(['policy-refused', 'disconnected']).toContain(byClient?.code);
  await expect.poll(() => runningHosts(lintel.dataFolder)).toEqual([]);
  expect((await officeRefusal(lintel.dataFolder))?.message).toBe('Office rules forbid MCP.');
  expect((await problemOf(lintel.host.call('mcp.switch', { isOn: true }))).message).toBe('Office rules forbid MCP.');
});

test('a warning takes the change back at every door, also if the rule came after the preview', async () => {
  const twin = await saved(
    await bakedText('my_twin', 'set_parameters', { elements: DOOR, field: 'ALL_MODEL_MARK', value: 'D102' }),
  );
  const [preview, before] = [await rehearse(lintel.host, twin), await revision()];
  expect(preview.warnings).not.toEqual([]);
  expect(await atDoors(twin, { warningsRollBack: true })).toEqual(REFUSED);
  expect((await problemOf(apply(lintel.host, preview))).message).toContain('Revit warns of');
  expect(await revision()).toBe(before);
});

test('a request for a forbidden tool does not take the next message for its missing value', async () => {
  set({ toolSets: ['query'] });
  const agent = createAgent(lintel.host, NO_SEARCH);
  await agent.ready();
  const said = ['create a level at 20 m', 'Mezzanine'];
  for (const text of said) await agent.say(text);
  expect(agent.turns.value.map(({ text }) => text)).toEqual(said);
});

test('an LLM is offered no forbidden tool, and is not asked for code that could not run', async () => {
  const server = await startLlmServer();
  onTestFinished(() => lintel.host.call('llm.forget', {}).then(server.close));
  await lintel.host.call('llm.configure', { endpoint: server.url, strong: 'm' });
  const agent = createAgent(lintel.host, NO_SEARCH, { llm: startLlm(lintel.host) });
  await agent.ready();
  for (const [rules, isOffered] of [
    [{ generatedCode: false }, true],
    [{ toolSets: ['query'] }, false],
    [{ readOnly: true }, false],
  ] as const) {
    set({ ...rules, contact: 'Ana' });
    agent.clear();
    server.script(planOf(rowStep()));
    const { state } = await agent.say(ROW);
    expect(state).toMatchObject({
      is: 'failed',
      problem: { code: 'policy-refused', next: 'If you need it, ask: Ana' },
    });
    expect(server.requests.map(({ body }) => JSON.stringify(body).includes('place_columns('))).toEqual([isOffered]);
  }
});

test('an LLM is reached only at an allowed address', async () => {
  const [server, other] = [await startLlmServer(), await startLlmServer()];
  onTestFinished(() => Promise.all([server.close(), other.close()]).then());
  const configure = (more = {}) => lintel.host.call('llm.configure', { endpoint: server.url, strong: 'a', ...more });
  const send = (to: 'main' | 'fallback') =>
    lintel.host.call('llm.send', { exchange: randomUUID(), to, path: 'models' });
  const fallback = { model: 'b', endpoint: other.url };
  await configure({ fallback });

  set({ llmEndpoints: [`${server.url.replace('http', 'HTTP')}/chat/completions`] });
  expect((await problemOf(send('fallback'))).message).toContain(other.url);
  expect((await lintel.host.call('llm.status', {})).refusal?.code).toBe('policy-refused');
  const alike = [`${server.url}0`, `${server.url}/more`, `${server.url}/../v2`, server.url.replace('http', 'https')];
  for (const more of [{ fallback }, ...alike.map((endpoint) => ({ endpoint }))])
    expect((await problemOf(configure(more))).code).toBe('policy-refused');

  await configure();
  server.models = { status: 307, headers: { location: `${other.url}/models` } };
  expect((await send('main')).status).toBe(307);
  set({ llmEndpoints: [] });
  expect((await problemOf(send('main'))).code).toBe('policy-refused');
  await configure({ isOn: false });
  expect([server.listings.length, other.listings.length]).toEqual([1, 0]);
});

test('only members list and read an office’s documents, and their own only if they may import', async () => {
  const [code, mine] = ['# Doors\n\nDoors are 900 mm wide.', '# Mine'].map((text) => new TextEncoder().encode(text));
  const [codeId, myId] = [await idOf(code), await idOf(mine)];
  const folder = join(office.folder, 'codes');
  mkdirSync(join(folder, 'fire'), { recursive: true });
  for (const name of ['fire/Doors.MD', '~$Doors.md', 'Doors.xls']) writeFileSync(join(folder, name), code);
  async function add() {
    const [upload, metadata] = [await sendOriginal(lintel.host, mine), { status: 'in-force' }];
    return lintel.host.call('documents.add', { upload, id: myId, file: 'mine.md', format: 'markdown', metadata });
  }
  await add();
  const doors = [lintel.host, await client()];
  const listed = async (door: Connection) => (await door.call('documents.list', {})).items.map(({ id }) => id);
  const giving = (group: string) => ({ importDocuments: false, groups: { [group]: { documentFolders: [folder] } } });

  set(giving('OFFICE\\Designers'));
  for (const door of doors) {
    await expect.poll(() => listed(door)).toEqual([codeId]);
    expect(await fetchOriginal(door, codeId)).toEqual(code);
    expect((await problemOf(fetchOriginal(door, myId))).code).toBe('policy-refused');
  }
  expect((await problemOf(add())).code).toBe('policy-refused');
  expect((await problemOf(lintel.host.call('documents.remove', { id: codeId }))).code).toBe('policy-refused');

  set(giving('OFFICE\\BIM'));
  for (const door of doors) {
    expect(await listed(door)).toEqual([]);
    expect((await problemOf(fetchOriginal(door, codeId))).code).toBe('policy-refused');
  }
  set({ documentFolders: [join(folder, 'gone')] });
  expect(await lintel.host.call('documents.list', {})).toMatchObject({ items: [{ id: myId }], folderFaults: [{}] });
});

describe('confirmations', () => {
  async function asked() {
    const waiting = async () => (await lintel.host.call('studio.confirmation', {})).question;
    await expect.poll(waiting).not.toBeNull();
    const { id = '', lines = [] } = (await waiting()) ?? {};
    const answer = (isConfirmed: boolean, door = lintel.host) => door.call('studio.confirm', { id, isConfirmed });
    return { lines: lines.map(({ en }) => en), answer };
  }

  test('a deletion counts what goes with it, a click cannot pass it, and No changes nothing', async () => {
    onTestFinished(() => lintel.open().then());
    const step = await saved(await bakedText('my_delete', 'delete_elements', { elements: { selection: true } }));
    await lintel.host.call('studio.select', { elements: WALL.ids });
    const { tallies } = await rehearse(lintel.host, step);
    const gone = tallies.reduce((sum, { kind, count }) => sum + (kind === 'deleted' ? count : 0), 0);
    set({ confirm: { deletingOver: gone } });
    expect((await rehearse(lintel.host, step)).confirmation).toBeUndefined();
    set({ confirm: { deletingOver: gone - 1 } });
    const pin = await lintel.host.call('ribbon.pin', { tool: step.tool, hash: step.hash });
    expect((await lintel.host.call('ribbon.click', { id: pin.id, key: randomUUID() })).outcome).toBe('needs-approval');

    const [preview, before] = [await rehearse(lintel.host, step), await revision()];
    expect(preview.confirmation).toMatchObject([{ reason: 'deletion' }]);
    for (const door of [lintel.host, await client()]) {
      const applying = problemOf(apply(door, preview));
      const { lines, answer } = await asked();
      expect(lines[1]).toMatch(new RegExp(`^Deletes ${gone} elements: .*Doors \\(5\\).*Walls \\(1\\)`));
      await answer(false);
      expect((await applying).code).toBe('not-confirmed');
    }
    expect(await revision()).toBe(before);
    const applying = apply(lintel.host, preview);
    await (await asked()).answer(true);
    expect((await applying).confirmed).toBe(true);
    expect((await newestEntry())?.facts.at(-1)?.approval?.isConfirmed).toBe(true);
  });

  test('whatever a client writes is the user’s to confirm, and is judged again after the Yes', async () => {
    const [nudge, pipe] = [await saved(await nudgeText()), await client()];
    const confirm = { mcpWrites: true };
    set({ confirm });
    expect((await apply(lintel.host, await rehearse(lintel.host, nudge))).confirmed).toBe(false);
    const [preview, key] = [await rehearse(pipe, nudge), randomUUID()];
    expect(preview.confirmation).toMatchObject([{ reason: 'mcp' }]);
    const why = 'Agreed.\nAsked from the ribbon.';

    const late = problemOf(apply(pipe, preview, { key, why }));
    const { lines, answer } = await asked();
    expect(lines[0]).toContain('“Cursor”');
    expect(lines.at(-1)).toBe('The reason given: “Agreed. Asked from the ribbon.”');
    expect((await problemOf(answer(true, pipe))).code).toBe('not-allowed');
    set({ confirm, readOnly: true });
    await answer(true);
    expect((await late).code).toBe('policy-refused');

    set({ confirm });
    const applying = apply(pipe, preview, { key, why });
    await (await asked()).answer(true);
    const { revision: applied } = await applying;
    const undoing = problemOf(pipe.call('change.undo', { ...(await request()), revision: applied }));
    await (await asked()).answer(false);
    expect([(await undoing).code, await revision()]).toEqual(['not-confirmed', applied]);
  });

  test('an export of the model waits for it, and one of a table does not', async () => {
    const script = 'return context.WriteFile("m", "ifc", null, _ => { });';
    const step = await saved(toolText('exporter', script, {}, { effect: 'file' }));
    set({ confirm: { modelExports: true } });
    expect((await lintel.rehearse('export_table', { elements: DOOR })).confirmation).toBeUndefined();
    const pin = await lintel.host.call('ribbon.pin', { tool: step.tool, hash: step.hash });
    expect((await lintel.host.call('ribbon.click', { id: pin.id, key: randomUUID() })).outcome).toBe('needs-values');
    for (const [door, isConfirmed] of [
      [await client(), false],
      [lintel.host, true],
    ] as const) {
      const preview = await rehearse(door, step);
      expect(preview.confirmation).toMatchObject([{ reason: 'model-export' }]);
      const applying = apply(door, preview).catch(asProblem);
      await (await asked()).answer(isConfirmed);
      // The stand-in has no exporter, so a Yes shows in that the file is missed.
      expect(await applying).toMatchObject({ code: isConfirmed ? 'revit-failure' : 'not-confirmed' });
    }
  });
});
