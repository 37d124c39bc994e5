import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { createConnection } from 'node:net';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectPipe, type Greeting } from '../../host/cli/mcp/pipe/connect-pipe.ts';
import { type ListeningHost, runningHosts } from '../../host/cli/mcp/pipe/running-hosts.ts';
import { MAX_MESSAGE_BYTES, type Method, methods } from '../../web/src/bridge/protocol.ts';
import { scratchFolder } from '../support/command.ts';
import { startHost } from '../support/host.ts';
import { Contract, NO_TOOLS, problemOf } from './contract.ts';

const contract = new Contract();
const lintel = contract.running;
const outside = scratchFolder();
const isUnix = process.platform !== 'win32';
const SOON = { timeout: 30_000 };

const line = (method: string, params = {}) => `${JSON.stringify({ jsonrpc: '2.0', id: 1, method, params })}\n`;
const codeOf = async (call: Promise<unknown>) => (await problemOf(call)).code;
const status = () => lintel.host.call('mcp.status', {});
const stateOf = async (key: string) => (await lintel.host.call('run.status', { key })).state;

async function listening(): Promise<ListeningHost> {
  await lintel.host.call('mcp.switch', { isOn: true });
  return (await runningHosts(lintel.dataFolder))[0] as ListeningHost;
}

async function client(greeting?: Partial<Greeting>) {
  const connection = await lintel.pipe(greeting);
  onTestFinished(connection.close);
  return connection;
}

/** A connection with no client of ours in between. `heard` gives each reply's error code, or else its result. */
async function bare() {
  const { address, token } = await listening();
  const socket = createConnection({ path: address }).on('error', () => {});
  onTestFinished(() => void socket.destroy());
  let text = '';
  socket.setEncoding('utf8').on('data', (more) => {
    text += more;
  });
  const closed = new Promise((resolve) => socket.on('close', resolve));
  const replies = () =>
    text
      .split('\n')
      .slice(0, -1)
      .map((each) => JSON.parse(each));
  const heard = () =>
    replies()
      .filter((each) => 'id' in each)
      .map(({ error, result }) => error?.data.code ?? result);
  await once(socket, 'connect');
  return { socket, closed, heard, hello: (client = 'Bare') => line('pipe.hello', { token, client }) };
}

describe('the switch', () => {
  test('is off at first, and on it leaves a file and a socket for the user alone, which off removes', async () => {
    expect([(await status()).isOn, await runningHosts(lintel.dataFolder)]).toEqual([false, []]);
    const found = await listening();
    expect(found).toMatchObject({ format: 1, pid: lintel.pid, environment: 'studio', year: 2025 });
    const paths = [join(lintel.dataFolder, `running/${lintel.pid}.json`), found.address, dirname(found.address)];
    if (isUnix) expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600, 0o700]);

    const connection = await client({ client: ' Cursor\n\u202e墙 ', isReadOnly: true });
    expect((await status()).clients).toEqual([{ name: 'Cursor 墙', isReadOnly: true }]);
    await lintel.host.call('mcp.switch', { isOn: false });
    await connection.closed;
    expect(paths.slice(0, isUnix ? 3 : 1).filter(existsSync)).toEqual([]);
    expect(await codeOf(connectPipe(found, { client: 'Late' }))).toBe('disconnected');
    expect((await listening()).instance).toBe(found.instance);
  });

  test('is remembered by a second host, which is listed until it is killed', async () => {
    const first = await listening();
    const second = await startHost({ dataFolder: lintel.dataFolder, toolsFolder: NO_TOOLS, building: null });
    onTestFinished(second.stop);
    const other = (await runningHosts(lintel.dataFolder)).find(({ pid }) => pid === second.pid) as ListeningHost;
    expect(other.instance).not.toBe(first.instance);
    expect(await codeOf(connectPipe({ ...other, token: first.token }, { client: 'Mixed up' }))).toBe('unauthorized');

    process.kill(other.pid, 'SIGKILL');
    await second.ended;
    expect(await runningHosts(lintel.dataFolder)).toEqual([first]);
    expect(readdirSync(join(lintel.dataFolder, 'running'))).toEqual([`${first.pid}.json`]);
    if (isUnix) expect(existsSync(dirname(other.address))).toBe(false);

    // As if its process id had gone to another program; then a file that is damaged, and one that names no pipe.
    const folder = join(outside, 'running');
    mkdirSync(folder);
    writeFileSync(join(folder, '1.json'), JSON.stringify({ ...other, pid: process.pid }));
    writeFileSync(join(folder, '2.json'), '{"format":');
    writeFileSync(join(folder, '3.json'), JSON.stringify({ ...other, address: join(folder, '2.json') }));
    expect([await runningHosts(outside), readdirSync(folder).length]).toEqual([[], 3]);
  });

  test.each([
    'mcp.json',
    'MCP.Json',
    'mcp.json.',
    'mcp.json::$DATA',
    './mcp.json',
    'MCP~1.JSO',
    'running/1.json',
    'RUNNING/1.json',
    'running\\1.json',
    'running /1.json',
    'a/../running/1.json',
    'runnıng/1.json',
    'mcp.jſon',
    'm\u200ccp.json',
  ])('keeps %s from the pane’s files', async (path) => {
    expect(await codeOf(lintel.host.call('files.read', { path }))).toBe('invalid-path');
    expect(await codeOf(lintel.host.call('files.write', { path, text: '' }))).toBe('invalid-path');
  });
});

describe('a stranger', () => {
  const save = line('tools.save', { text: '{}' });
  test.each([
    ['a wrong token', (hello: string) => hello.replace(/"token":"\w+/, `"token":"${'0'.repeat(64)}`), 'unauthorized'],
    ['half the token', (hello: string) => hello.replace(/("token":"\w{32})\w+/, '$1'), 'unauthorized'],
    ['no token', () => line('pipe.hello', { client: 'Nobody' }), 'unauthorized'],
    ['no hello', () => save, 'unauthorized'],
    ['an HTTP request', () => 'POST / HTTP/1.1\r\nOrigin: https://site.invalid\r\n\r\n', 'invalid-json'],
    ['an endless first line', () => 'x'.repeat(MAX_MESSAGE_BYTES + 1), 'too-large'],
  ])('with %s is refused and gets no second try', async (_, first, code) => {
    const served = await client();
    const { socket, closed, heard, hello } = await bare();
    socket.write(first(hello()) + hello() + save);
    await closed;
    expect(heard()).toEqual([code]);
    expect((await served.call('host.status', {})).environment).toBe('studio');
  });
});

describe('a client', () => {
  test('is refused an oversized line before it ends, and malformed ones, and is still served', async () => {
    const { socket, heard, hello } = await bare();
    socket.write(hello() + 'x'.repeat(2 * MAX_MESSAGE_BYTES));
    await expect.poll(() => heard().slice(1), SOON).toEqual(['too-large']);
    socket.write(`\n{"jsonrpc":\n[]\n${'['.repeat(100)}\n`);
    socket.write(Buffer.from(line('run.status', { key: 'ß' }), 'latin1'));
    await expect
      .poll(() => heard().slice(2).sort(), SOON)
      .toEqual(['invalid-json', 'invalid-json', 'invalid-request', 'too-large']);
    socket.write(line('run.status', { key: 'ß' }));
    await expect.poll(() => heard().at(-1), SOON).toEqual({ state: 'unknown' });
  });

  test('may split a character across writes, and gets a long answer whole', async () => {
    const { socket, hello } = await bare();
    for (const byte of Buffer.from(hello('Nível 墙 🏠'))) {
      socket.write(Buffer.of(byte));
      if (byte > 127) await sleep(2);
    }
    await expect.poll(async () => (await status()).clients.at(-1)?.name, SOON).toBe('Nível 墙 🏠');
    const [path, text] = ['my_tools/long/notes.txt', '墙\u2028🏠'.repeat(50_000)];
    await lintel.host.call('files.write', { path, text });
    expect(await (await client()).call('files.read', { path })).toEqual({ text });
  });

  test('cannot do what is the user’s, nor write if it is read-only', async () => {
    const refused = async (isReadOnly: boolean) => {
      const connection = await client({ isReadOnly });
      const names = Object.keys(methods) as Method[];
      const codes: unknown[] = [];
      // None has its parameters, and the API's would only keep the test waiting.
      for (const name of names.filter((each) => each !== 'api.status'))
        codes.push(await connection.call(name, {}).catch(({ problem }) => problem.code === 'not-allowed' && name));
      return codes.filter((code) => typeof code === 'string');
    };
    const [always, ifReadOnly] = [await refused(false), await refused(true)];
    const users =
      /^(mcp|llm|session|studio|team|pane|pipe|selftest)\.|\.(pin|unpin|click|approve|record|write|keep|remove|restore)$|^skills\.save$/;
    expect(always).toEqual(expect.arrayContaining(Object.keys(methods).filter((name) => users.test(name))));
    expect(ifReadOnly.filter((name) => !always.includes(name)).sort()).toEqual([
      'change.apply',
      'change.rehearse',
      'change.undo',
      'tables.fill',
      'tools.save',
    ]);
  });

  test('reads nothing outside the data folders', async () => {
    const connection = await client();
    const secret = join(outside, 'secret.cs');
    writeFileSync(secret, 'class Secret {}');
    const own = `running/${lintel.pid}.json`;
    for (const path of [secret, '../secret.cs', `my_tools/../${own}`, own, 'llm.json', 'settings/panel.json'])
      expect(await codeOf(connection.call('files.read', { path }))).toBe('invalid-path');
    expect(await codeOf(connection.call('api.examples', { folders: [outside] }))).toBe('invalid-path');
    for (const name of [secret, '../secret.pack']) {
      expect(await codeOf(connection.call('api.read', { name }))).toBe('invalid-path');
      expect(await codeOf(connection.call('documents.read', { id: name }))).toBe('invalid-params');
      expect(await codeOf(connection.call('tools.folder', { name, hash: '0'.repeat(64) }))).toBe('invalid-params');
    }
  });

  test('exports only into the folder of exports, even with a ticket of the pane’s', async () => {
    const script =
      'return context.WriteTable(Answer.Listing(new FilteredElementCollector(document).OfClass(typeof(Level))), "t", "csv", folder);';
    const exporting = await contract.tool(script, { folder: { type: 'text' } }, { effect: 'file' });
    const connection = await client();
    const rehearse = async (folder: string) =>
      connection.call('change.rehearse', {
        ...(await contract.request()),
        label: 'Out',
        steps: [exporting({ folder })],
      });
    const exports = join(lintel.dataFolder, 'exports');
    for (const folder of ['exports/mine', 'exports-too'])
      mkdirSync(join(lintel.dataFolder, folder), { recursive: true });
    symlinkSync(outside, join(exports, 'link'), 'junction');

    for (const folder of [outside, `${exports}/..`, `${exports}-too`, join(exports, 'link'), 'exports'])
      expect(await codeOf(rehearse(folder))).toBe('invalid-path');
    expect((await rehearse(join(exports, 'mine'))).files).toHaveLength(1);
    const ticket = (await contract.rehearse(exporting({ folder: outside }))).ticket as string;
    expect(await codeOf(connection.call('change.apply', { ...(await contract.request()), ticket }))).toBe(
      'invalid-path',
    );
  });

  test('is told of the model and the tools, but not of the switch', async () => {
    const [connection, told] = [await client(), [] as string[]];
    for (const name of ['mcp.changed', 'tools.changed'] as const) connection.on(name, () => told.push(name));
    await client();
    await contract.tool('return 1;');
    await connection.call('host.status', {});
    expect(told).toEqual(['tools.changed']);
  });
});

describe('a client’s runs', () => {
  test('are counted once each, under the tool that runs, and can be stopped only by a client or the switch', async () => {
    const endless = await contract.tool(
      'while (document.IsValidObject) { } return 1;',
      {},
      { title: { en: 'Spin', zh: '空转' } },
    );
    const connection = await client({ client: 'Counted' });
    const once = { ...(await contract.request()), steps: [(await contract.tool('return 1;'))()] };
    const reply = await connection.call('run.read', once);
    await connection.call('run.read', once);
    expect(await connection.call('run.status', { key: once.key })).toEqual({
      state: 'done',
      method: 'run.read',
      result: reply,
    });

    async function spin(host: typeof lintel.host) {
      const request = await contract.request();
      const code = codeOf(host.call('run.read', { ...request, steps: [endless()] }));
      await expect.poll(() => stateOf(request.key), SOON).toBe('running');
      return { key: request.key, code };
    }

    const panes = await spin(lintel.host);
    expect(await connection.call('run.cancel', { key: panes.key })).toEqual({ found: false });
    await lintel.host.call('run.cancel', { key: panes.key });
    const own = await spin(connection);
    const tool = { en: 'Spin', zh: '空转' };
    expect((await status()).activity).toEqual({ client: 'Counted', tool, running: 1, successes: 1, failures: 0 });
    await connection.call('run.cancel', { key: own.key });
    expect([await panes.code, await own.code]).toEqual(['cancelled', 'cancelled']);

    const last = await spin(connection);
    await lintel.host.call('mcp.switch', { isOn: false });
    expect(await last.code).toBe('disconnected');
    await expect.poll(async () => (await status()).activity, SOON).toMatchObject({ running: 0, failures: 2 });
    expect(await lintel.host.call('run.status', { key: last.key })).toMatchObject({ problem: { code: 'cancelled' } });
  });

  test('an apply outlives a cancel, its connection and the switch', async () => {
    const adding = await contract.writer('return Level.Create(document, 99);');
    const endless = await contract.tool(
      'while (document.IsValidObject) { } return 1;',
      {},
      { title: { en: 'Spin', zh: '空转' } },
    );
    const [connection, holding, applying] = [await client(), await contract.request(), await contract.request()];
    const { ticket } = await connection.call('change.rehearse', {
      ...(await contract.request()),
      label: 'Add',
      steps: [adding()],
    });
    const held = codeOf(lintel.host.call('run.read', { ...holding, steps: [endless()] }));
    await expect.poll(() => stateOf(holding.key), SOON).toBe('running');
    const lost = codeOf(connection.call('change.apply', { ...applying, ticket: ticket as string }));

    expect(await connection.call('run.cancel', { key: applying.key })).toEqual({ found: false });
    expect(await stateOf(applying.key)).toBe('waiting');
    connection.close();
    await lintel.host.call('mcp.switch', { isOn: false });
    await lintel.host.call('run.cancel', { key: holding.key });
    expect([await lost, await held]).toEqual(['disconnected', 'cancelled']);
    await expect.poll(() => stateOf(applying.key), SOON).toBe('done');
    const { items } = await lintel.host.call('model.levels', { document: applying.document });
    expect(items.filter(({ elevation }) => Math.round(elevation) === 30_175)).toHaveLength(1);
  });
});

test('a host that ends takes its file with it, and leaves the switch on', async () => {
  await listening();
  await lintel.host.call('mcp.card', { isShown: false });
  const second = await startHost({ dataFolder: lintel.dataFolder, toolsFolder: NO_TOOLS, building: null });
  expect(await second.host.call('mcp.status', {})).toMatchObject({ isOn: true, showsCard: false });
  await second.stop();
  expect(readdirSync(join(lintel.dataFolder, 'running'))).toEqual([`${lintel.pid}.json`]);
  expect(JSON.parse(readFileSync(join(lintel.dataFolder, 'mcp.json'), 'utf8'))).toMatchObject({
    format: 1,
    isOn: true,
  });
});
