import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { connect } from '../../web/src/bridge/connect.ts';
import { farEnd } from '../../web/src/bridge/far-end.fixture.ts';
import { MAX_MESSAGE_BYTES } from '../../web/src/bridge/protocol.ts';
import { SOCKET_PATH, socketProtocol } from '../../web/src/bridge/socket.ts';
import { socketTransport } from '../../web/src/bridge/transports.ts';
import { Relay } from './relay.ts';
import { serveStudio } from './studio-server.ts';

const folder = mkdtempSync(join(tmpdir(), 'lintel-server-'));
const host = farEnd();
const relay = new Relay(host.transport, () => {});
const serve = () => serveStudio(relay, { port: 0, webFolder: join(folder, 'web'), modelFolder: join(folder, 'model') });
let server: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  for (const name of ['web', 'web-private', 'model']) mkdirSync(join(folder, name));
  for (const file of ['web/studio.html', 'web/worker.js', 'model/vocab.txt', 'private.txt', 'web-private/a.txt'])
    writeFileSync(join(folder, file), file);
  server = await serve();
});
afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

// Every request goes to the test's own server; only the headers claim otherwise.
async function get(path, options = {}) {
  const [response] = await once(request(server.origin, { path, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

function socketTo(
  { origin, token },
  { protocols = [socketProtocol(token)], path = SOCKET_PATH, headers = { origin } } = {},
) {
  return new WebSocket(origin.replace('http', 'ws') + path, protocols, { headers });
}

describe('pages', () => {
  test.each(['/studio.html', '/worker.js'])('%s has a strict policy and no isolation', async (path) => {
    const { body, headers } = await get(path);
    expect(body).toBe(`web${path}`);
    expect(headers['content-security-policy']).toMatch(
      /default-src 'none'.*connect-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers['content-security-policy']).not.toMatch(/'unsafe-|data:|blob:|\*/);
    expect(Object.keys(headers).filter((name) => /opener-policy|embedder-policy|access-control/.test(name))).toEqual(
      [],
    );
  });

  test('the model is served beside the pages', async () => {
    expect((await get('/models/vocab.txt')).body).toBe('model/vocab.txt');
  });

  test.each([
    '/../private.txt',
    '/%2e%2e/private.txt',
    '/..%2fweb-private/a.txt',
    '/models/../private.txt',
    '/%',
    '/%00',
    '//',
  ])('%s is not found', async (path) => expect((await get(path)).status).toBe(404));

  test('another host name and another method are refused, and an odd range is harmless', async () => {
    expect((await get('/studio.html', { headers: { host: 'rebound.invalid' } })).status).toBe(403);
    expect((await get('/studio.html', { method: 'POST' })).status).toBe(405);
    expect((await get('/studio.html', { headers: { range: 'bytes=9-1' } })).status).toBe(200);
  });
});

describe('the socket', () => {
  test.each([
    ['no token', () => ({ protocols: [] }), 401],
    ['a wrong token', () => ({ protocols: [socketProtocol('x'.repeat(32))] }), 401],
    ['no origin', () => ({ headers: {} }), 403],
    ['a sandboxed page', () => ({ headers: { origin: 'null' } }), 403],
    ['another site', () => ({ headers: { origin: 'https://site.invalid' } }), 403],
    ['a page of another port', () => ({ headers: { origin: `${server.origin}0` } }), 403],
    ['a rebound name', () => ({ headers: { origin: 'http://rebound.invalid', host: 'rebound.invalid' } }), 403],
    ['another path', () => ({ path: '/other' }), 404],
  ])('refuses %s', async (_, options, status) => {
    const [error] = await once(socketTo(server, options()), 'error');
    expect(error.message).toContain(String(status));
  });

  test('carries a call made before it opened, and reports the server’s end', async () => {
    const own = await serve();
    expect(own.token).not.toBe(server.token);
    const connection = connect(socketTransport(socketTo(own)));
    const call = connection.call('files.read', { path: '墙' });
    await expect.poll(() => host.sent.length).toBe(1);
    host.tell({ id: host.sent[0].id, result: { text: host.sent[0].params.path } });
    expect(await call).toEqual({ text: '墙' });
    await own.close();
    expect((await connection.closed).code).toBe('disconnected');
  });

  test('closes on a message over the limit', async () => {
    const socket = socketTo(server);
    await once(socket, 'open');
    socket.send('x'.repeat(MAX_MESSAGE_BYTES + 1));
    expect((await once(socket, 'close'))[0]).toBe(1009);
  });
});
