// The gateway's tools beyond the library: code, baking, searches, pictures, history and prompts.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { PromptListChangedNotificationSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { built } from '../../host/cli/folders.ts';
import { idOf, sendOriginal } from '../../web/src/documents/originals.ts';
import { lines, pdfOf } from '../../web/src/documents/pdf/pdf.fixture.ts';
import { scratchFolder } from '../support/command.ts';
import { useHost } from '../support/host.ts';
import { startGateway, type TestGateway } from '../support/mcp.ts';

const lintel = useHost();
const cache = scratchFolder();
const env = { LINTEL_CACHE_DIR: cache, LINTEL_MODEL_SOURCE: 'none' };
let mcp: TestGateway;

beforeAll(async () => {
  await lintel.host.call('mcp.switch', { isOn: true });
  mcp = await startGateway(lintel, { env });
});
afterAll(() => mcp?.stop());

async function another(flags: string[], host: { dataFolder: string } = lintel) {
  const gateway = await startGateway(host, { flags, env });
  onTestFinished(gateway.stop);
  return gateway;
}

const levels = async () => (await lintel.host.call('model.levels', { document: await lintel.document() })).items;
const DOORS = { filter: { and: [{ category: 'OST_Doors' }, { level: 'Level 2' }] } };
const ADD_LEVEL = `using Autodesk.Revit.UI;
using (var t = new Transaction(doc, "Add")) { t.Start(); Level.Create(uidoc.Document, at).Name = name; t.Commit(); }
uidoc.Selection.SetElementIds(uidoc.Selection.GetElementIds());
return new { name, viewId = doc.ActiveView.Id, year = app.Application.VersionNumber };`;
const adding = (name: string) => ({
  code: ADD_LEVEL,
  parameters: { at: 'length', name: { type: 'text' } },
  arguments: { at: 30_000, name },
});

describe('run_code', () => {
  test('a body for rvt-mcp is previewed, applied as one undo step, and found in the history', async () => {
    const name = 'Loft "A"';
    const preview = await mcp.call('run_code', { ...adding(name), label: 'Add the loft' });
    const [{ rows, notes }] = preview.resultsIfApplied;
    expect(Object.fromEntries(rows)).toMatchObject({ name, 'view id': expect.stringMatching(/^\d+$/) });
    expect(notes).toEqual([expect.stringContaining('left as they are')]);
    expect((await levels()).map((level) => level.name)).not.toContain(name);
    await mcp.call('apply_change', { ticket: preview.ticket, why: 'More room' });
    expect((await levels()).at(-1)).toMatchObject({ name, elevation: expect.closeTo(30_000) });
    expect((await lintel.host.call('studio.state', {})).undo).toContain('Add the loft');

    const today = new Date().toLocaleDateString('sv');
    expect(
      (await mcp.call('read_history', { category: 'OST_Levels', from: '2020-01-01', to: today })).items,
    ).toMatchObject([{ request: 'Add the loft', door: 'mcp', client: 'Test client', why: 'More room', count: 1 }]);
    expect(await mcp.call('read_history', { to: '2020-01-01' })).toMatchObject({ total: 0 });
    expect((await mcp.call('read_history', { runs: 'loft' })).items).toMatchObject([{ outcome: 'applied' }]);
    expect((await mcp.refused('read_history', { from: 'Monday' })).message).toContain('2026-03-31');
  });

  test('a whole class for rvt-mcp reads at once', async () => {
    const code = `public class McpDynamicScript {
      public static object Run(UIApplication app) =>
        new FilteredElementCollector(app.ActiveUIDocument.Document).OfClass(typeof(Level)).GetElementCount(); }`;
    expect(await mcp.call('run_code', { code })).toMatchObject({ figure: (await levels()).length });
  });

  test('faults are at the author’s lines, whether the guard or the run finds them', async () => {
    const found = await mcp.refused('run_code', { code: 'var a = doc.Titel;\r\n\r\ndoc.Save();' });
    expect(found.diagnostics).toMatchObject([{ line: 1, column: 13, id: 'compile' }, { line: 3 }]);
    const thrown = await mcp.refused('run_code', { code: 'var a = doc.Title;\nthrow new Exception("No " + a);' });
    expect(thrown).toMatchObject({ code: 'script-failed', diagnostics: [{ line: 2 }] });
    const typed = await mcp.refused('run_code', { code: 'return by;', parameters: { by: 'lenght' } });
    expect(typed.message).toMatch(/^parameters\.by\.type: .*length/);
  });

  test('--read-only only reads, and --no-code takes no code at all', async () => {
    const [reading, plain] = await Promise.all([another(['--read-only']), another(['--no-code'])]);
    expect((await reading.call('run_code', { code: 'return 6 * 7;' })).figure).toBe(42);
    expect((await reading.refused('run_code', adding('Never'))).diagnostics).toMatchObject([{ id: 'transaction' }]);
    const sly = await reading.refused('run_code', { code: 'return Level.Create(doc, 99);' });
    expect(sly).toMatchObject({ code: 'script-failed', next: 'This gateway only reads.' });
    expect((await reading.refused('run_code', { code: 'return 1;', effect: 'write' })).code).toBe('invalid-argument');
    expect((await reading.refused('bake_tool', {})).code).toBe('read-only');
    expect((await plain.client.listTools()).tools.map(({ name }) => name)).not.toContain('run_code');
    const baked = await plain.refused('bake_tool', { title: 'One', description: 'One.', code: 'return 1;' });
    expect(baked.code).toBe('unknown-argument');
  });
});

describe('bake_tool', () => {
  const hashOf = async (name: string) => (await lintel.step(name)).hash;
  const answer = { title: 'The answer', description: 'A number.', code: 'return 6 * 7;' };

  test('steps become an editable folder with a parameter, unless their trial fails', async () => {
    const recipe = {
      title: 'Note the doors',
      titleZh: '备注门',
      description: 'Writes a note on the doors of Level 2.',
      examples: ['leave a note upstairs'],
      parameters: { note: { type: 'text', title: 'Note' } },
      steps: [
        { tool: 'find_elements', arguments: { elements: DOORS } },
        {
          tool: 'set_parameters',
          arguments: { elements: { step: 0 }, field: 'ALL_MODEL_INSTANCE_COMMENTS', value: { parameter: 'note' } },
        },
      ],
    };
    const byIds = [{ tool: 'find_elements', arguments: { elements: { ids: ['1'] } } }];
    expect((await mcp.refused('bake_tool', { ...recipe, steps: byIds })).message).toContain('Ids and results');
    expect((await mcp.refused('bake_tool', { ...recipe, tryWith: {} })).code).toBe('missing-argument');
    const baked = await mcp.call('bake_tool', { ...recipe, tryWith: { note: 'Oil' } });
    expect(baked).toMatchObject({ name: 'my_note_the_doors', outcome: 'saved', effect: 'write', asksFor: ['note'] });
    expect(baked.trial.ticket).toBeUndefined();
    const read = (file: string) => readFileSync(join(lintel.dataFolder, baked.folder, file), 'utf8');
    expect(read('tool.yaml')).toMatch(/zh: 备注门.*leave a note upstairs/s);
    expect(read('steps.yaml')).toContain('value: { parameter: note }');
    expect((await mcp.call(baked.name, { note: 'Oil' })).tallies).toEqual(baked.trial.tallies);
  });

  test('nothing is replaced unasked, and no button runs anything else afterwards', async () => {
    const { name } = await mcp.call('bake_tool', answer);
    const pin = await lintel.host.call('ribbon.pin', { tool: name, hash: await hashOf(name) });
    expect((await mcp.call('bake_tool', answer)).outcome).toBe('saved already');
    const other = { ...answer, code: 'return 1;' };
    expect((await mcp.refused('bake_tool', { ...other, title: 'the ANSWER' })).next).toContain(`"replace": "${name}"`);
    expect((await mcp.refused('bake_tool', { ...other, title: 'Export images' })).code).toBe('name-taken');
    expect((await mcp.refused('bake_tool', { ...other, replace: 'find_elements' })).code).toBe('unknown-tool');
    await mcp.call('bake_tool', { ...other, replace: name });
    const clicked = await lintel.host.call('ribbon.click', { id: pin.id, key: 'click' });
    expect([(await mcp.call(name)).figure, clicked.results[0].figure]).toEqual([1, 42]);

    const { hash, origin: _, ...file } = await lintel.host.call('tools.get', { name, hash: pin.hash });
    const client = await lintel.pipe({ client: 'Bare', isReadOnly: false });
    onTestFinished(() => client.close());
    await expect(client.call('tools.save', { text: JSON.stringify(file), replaces: hash })).rejects.toThrow(
      'has changed',
    );
    const caller = { ...file, name: 'caller', title: { en: 'Caller' }, script: `return context.Call("${name}");` };
    const saved = await lintel.host.call('tools.save', { text: JSON.stringify(caller) });
    await lintel.host.call('ribbon.pin', { tool: saved.name, hash: saved.hash });
    expect((await mcp.refused('bake_tool', { ...answer, replace: name })).message).toContain('"Caller" calls');
  });
});

describe('searches', () => {
  test('the API is searched by keywords where there is no pack or model, and the reply says so', async () => {
    const { hits, notes } = await mcp.call('search_api', { query: 'draw a new wall' });
    expect(hits.map(({ name }) => name)).toContain('Wall.Create');
    expect(notes.join(' ')).toMatch(/no search pack .* yet.*keywords alone/);
    const alone = await another([], { dataFolder: cache });
    expect(await alone.refused('search_api', { query: 'wall' })).toMatchObject({ code: 'no-pack' });
    expect((await alone.client.listPrompts()).prompts.map(({ name }) => name)).toContain('getting-started');
  });

  test('a PDF’s clause is cited, read once, and forgotten when the host no longer lists it', async () => {
    const clauses = ['4.1 A door must be at least 850 mm wide.', '', '4.2 A ramp must be lit at night.'];
    const bytes = new Uint8Array(pdfOf([lines(72, 700, clauses)]));
    const [id, upload] = [await idOf(bytes), await sendOriginal(lintel.host, bytes)];
    const metadata = { status: 'in-force', title: 'Access code', date: '2020' };
    await lintel.host.call('documents.add', { upload, id, file: 'access.pdf', format: 'pdf', metadata });
    const asked = { question: 'how wide must a door be?' };
    const cited = {
      document: 'Access code',
      edition: '2020',
      clause: '4.1',
      page: 1,
      text: expect.stringContaining('850'),
    };
    expect(await mcp.call('search_documents', asked)).toMatchObject({ quotes: [cited], unsearched: [] });
    expect((await mcp.call('search_documents', { question: 'how deep must a pool be?' })).quotes).toEqual([]);

    writeFileSync(join(lintel.dataFolder, 'documents', id, 'original.pdf'), 'Only the cache can answer now.');
    expect((await (await another([])).call('search_documents', asked)).quotes).toMatchObject([cited]);
    await lintel.host.call('documents.remove', { id });
    expect((await mcp.call('search_documents', asked)).quotes).toEqual([]);
    expect(readdirSync(join(cache, 'documents'), { recursive: true }).join()).not.toContain(id);
  });

  test('skills are found by their words, and by name', async () => {
    const { skills, note } = await mcp.call('search_skills', { query: 'the width of doors' });
    expect(skills[0]).toMatchObject({ name: 'door-width', text: expect.stringContaining('lintel-check') });
    expect(note).toContain('keywords alone');
    expect((await mcp.call('search_skills', { query: 'stairs' })).skills).toMatchObject([{ name: 'stairs' }]);
  });
});

test('Studio’s picture of a plan is a PNG of its walls, and says that it is a sketch', async () => {
  const { content } = await mcp.client.callTool({ name: 'view_picture', arguments: { view: 'Level 2', pixels: 600 } });
  expect(JSON.parse(content[0].text)).toMatchObject({ view: 'Level 2', source: expect.stringContaining('not Revit') });
  expect(content[1]).toMatchObject({ type: 'image', mimeType: 'image/png' });
  const png = Buffer.from(content[1].data, 'base64');
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  const rows = inflateSync(png.subarray(41, 41 + png.readUInt32BE(33)));
  expect([Math.max(width, height), rows.length]).toEqual([600, height * (1 + width * 3)]);
  expect(rows.toString('hex').split('2b2f36').length).toBeGreaterThan(1000);
  const { choices } = await mcp.refused('view_picture', { view: 'Level 22' });
  expect(choices.map(({ label }) => label)).toContain('Floor Plan: Level 2');
});

describe('prompts', () => {
  test('the shipped workflows name only tools that exist', async () => {
    const { prompts } = await mcp.client.listPrompts();
    const own = ['getting-started', 'model-audit', 'pre-issue-check', 'careful-change', 'sheet-layout', 'stairs'];
    expect(prompts.map(({ name }) => name)).toEqual(expect.arrayContaining(own));
    expect(prompts.map(({ name }) => name)).not.toContain('door-width');
    const tools = [...(await mcp.client.listTools()).tools.map(({ name }) => name), ...readdirSync(built.tools)];
    for (const { name } of prompts) {
      const [{ content }] = (await mcp.client.getPrompt({ name })).messages;
      const named = content.text.match(/\b[a-z]+(?:_[a-z0-9]+)+\b/g);
      expect(
        named.filter((tool) => !tools.includes(tool)),
        name,
      ).toEqual([]);
    }
  });

  test('a team’s workflow is announced and offered', async () => {
    const team = join(cache, 'team');
    mkdirSync(team);
    writeFileSync(join(team, 'hand-over.md'), '# Hand-over\n\n## Steps\n\n1. Purge the model.\n');
    const told = new Promise((resolve) =>
      mcp.client.setNotificationHandler(PromptListChangedNotificationSchema, resolve),
    );
    await lintel.host.call('files.write', { path: 'settings.json', text: JSON.stringify({ skillFolders: [team] }) });
    await lintel.host.call('skills.list', {});
    await told;
    const { messages } = await mcp.client.getPrompt({ name: 'hand-over', arguments: { request: 'By Friday' } });
    expect(messages[0].content.text).toMatch(/Purge the model.*By Friday$/s);
    await expect(mcp.client.getPrompt({ name: 'handover' })).rejects.toThrow('Did you mean "hand-over"?');
  });
});
