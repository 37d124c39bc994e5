// The gateway as clients start it: from a printed set-up, from the extension, and from the MCP Inspector.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { unzipSync } from 'fflate';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { root } from '../../build/programs.js';
import { extensionOf, gatewayFiles } from '../../host/cli/bundle/gateway.ts';
import { getModel } from '../../host/cli/get-model.ts';
import { catalogOf, declared } from '../../index-build/catalog.fixture.ts';
import { CATALOG_VERSION, packName, writePack } from '../../index-build/pack.ts';
import { readCard } from '../../models/model-cache.ts';
import { idOf, sendOriginal } from '../../web/src/documents/originals.ts';
import { lines, pdfOf } from '../../web/src/documents/pdf/pdf.fixture.ts';
import { loadHnswlib } from '../../web/src/search/graph-file.ts';
import { VectorIndex } from '../../web/src/search/vector-index.ts';
import { countOf } from '../browser/user.ts';
import { writeFiles } from '../bundle/windows-user.ts';
import { BUILT_LINTEL, runCommand, scratchFolder } from '../support/command.ts';
import { useHost } from '../support/host.ts';
import { startGateway } from '../support/mcp.ts';

const scratch = scratchFolder();
const lintel = useHost({ dataFolder: join(scratch, 'my data') });
const DOORS = { filter: { category: 'OST_Doors' } };

beforeAll(() => lintel.host.call('mcp.switch', { isOn: true }).then(() => {}));

async function started(server) {
  const client = new Client({ name: 'Test client', version: '1' });
  await client.connect(new StdioClientTransport(server));
  onTestFinished(() => client.close());
  return {
    names: (await client.listTools()).tools.map(({ name }) => name),
    call: async (name, args) => JSON.parse((await client.callTool({ name, arguments: args })).content[0].text),
  };
}

test('each client’s set-up keeps the flags, and starts the gateway from any folder', async () => {
  const print = (client) =>
    runCommand([...BUILT_LINTEL, 'mcp', '--data=my data', '--print-config', client, '--read-only'], scratch);
  const clients = ['claude-code', 'claude-desktop', 'cursor', 'vscode', 'emacs'];
  const printed = await Promise.all(clients.map(print));
  expect(printed.pop()).toMatchObject({ code: 1, stdout: '', stderr: expect.stringContaining('cursor, vscode') });
  const [code, desktop, cursor, vscode] = printed.map(({ stdout }) => JSON.parse(stdout));
  const { type, ...server } = vscode.servers.lintel;
  expect([type, desktop]).toEqual(['stdio', { mcpServers: { lintel: server } }]);
  expect([code, cursor]).toEqual(Array(2).fill({ mcpServers: vscode.servers }));

  const { names, call } = await started({ ...server, cwd: root });
  expect(names).not.toContain('apply_change');
  expect((await call('summarize_elements', { elements: DOORS })).figure).toBe(await countOf(lintel, 'OST_Doors'));
});

test('the extension serves from its own files alone, with the options that the user chose', async () => {
  const folder = join(scratch, 'Claude Extensions', 'lintel');
  writeFiles(folder, unzipSync(extensionOf(gatewayFiles())));
  const manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  expect(existsSync(join(folder, manifest.server.entry_point))).toBe(true);
  expect(readFileSync(join(folder, 'NOTICES.md'), 'utf8')).toMatch(/## @modelcontextprotocol\/sdk .*## pdfjs-dist /s);

  function start(chosen, data) {
    const filled = (text) =>
      text.replace(/\$\{(?:user_config\.)?(\w+)\}/g, (_, key) =>
        key === '__dirname' ? folder : (chosen[key] ?? manifest.user_config[key].default),
      );
    const { args, env } = manifest.server.mcp_config;
    const options = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, filled(value)]));
    const folders = { LINTEL_DATA_DIR: data, LINTEL_CACHE_DIR: join(scratch, 'cache') };
    return started({
      command: process.execPath,
      args: args.map(filled),
      env: { ...options, ...folders },
      cwd: scratch,
    });
  }
  const [usual, strict] = await Promise.all([
    start({}, lintel.dataFolder),
    start({ read_only: true, code: false, toolsets: 'rooms' }, join(scratch, 'no Revit')),
  ]);
  expect(usual.names).toEqual(expect.arrayContaining(['run_code', 'apply_change', 'delete_elements']));
  expect(strict.names.filter((name) => /^(run_code|apply_change|place_rooms|list_rooms)$/.test(name))).toEqual([
    'list_rooms',
  ]);
  expect((await strict.call('search_skills', { query: 'stairs' })).skills).toMatchObject([{ name: 'stairs' }]);
  expect((await usual.call('summarize_elements', { elements: DOORS })).figure).toBe(await countOf(lintel, 'OST_Doors'));

  const bytes = new Uint8Array(pdfOf([lines(72, 700, ['4.1 A door must be at least 850 mm wide.'])]));
  const record = {
    id: await idOf(bytes),
    upload: await sendOriginal(lintel.host, bytes),
    file: 'a.pdf',
    format: 'pdf',
  };
  await lintel.host.call('documents.add', { ...record, metadata: { status: 'in-force' } });
  expect(await usual.call('search_documents', { question: '4.1' })).toMatchObject({ quotes: [{ clause: '4.1' }] });
});

test('with no Revit, the API is searched by meaning in a cached pack', async ({ skip }) => {
  const model = await getModel(() => {});
  skip(model === undefined, 'There is no search model.');
  const [{ id, settings }, cache] = [await readCard(model), join(scratch, 'cache with a model')];
  // The graph is empty, so the gateway embeds these few records.
  const vectors = { model: id, ...new VectorIndex(await loadHnswlib(), settings.dimensions).save() };
  const catalog = catalogOf(['T:Automobile', 'T:Banana', 'T:Violin'].map((name) => declared(name)));
  const pack = await writePack({ fingerprint: 'kit', catalogVersion: CATALOG_VERSION, ...catalog, vectors });
  writeFiles(cache, { [`packs/${packName('kit', id)}`]: pack });
  cpSync(model, join(cache, 'models/one/package'), { recursive: true });
  const { call, stop } = await startGateway({ dataFolder: cache }, { env: { LINTEL_CACHE_DIR: cache } });
  onTestFinished(stop);
  const { hits, notes } = await call('search_api', { query: 'something fruity to eat' });
  expect([hits[0].name, notes]).toEqual(['Banana', [expect.stringContaining('No Revit is connected')]]);
});

test('the MCP Inspector’s CLI lists and calls tools', async () => {
  const inspector = join(root, 'node_modules/@modelcontextprotocol/inspector-cli/build');
  async function inspect(...flags) {
    const command = [process.execPath, join(inspector, 'index.js'), ...BUILT_LINTEL, 'mcp', '--method', ...flags];
    const { code, stdout, stderr } = await runCommand(command, inspector, { LINTEL_DATA_DIR: lintel.dataFolder });
    expect(code, stderr).toBe(0);
    return JSON.parse(stdout);
  }
  const [{ tools }, { content }] = await Promise.all([
    inspect('tools/list'),
    inspect('tools/call', '--tool-name', 'summarize_elements', '--tool-arg', `elements=${JSON.stringify(DOORS)}`),
  ]);
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['find_elements', 'bake_tool']));
  expect(JSON.parse(content[0].text).figure).toBe(await countOf(lintel, 'OST_Doors'));
});
