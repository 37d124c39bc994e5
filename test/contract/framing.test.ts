// Raw lines to the process, as a client that is not ours would send them.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { type HostProcess, spawnHost } from '../../host/cli/host-process.ts';
import { Problem } from '../../web/src/bridge/problem.ts';
import { MAX_MESSAGE_BYTES, type Method, methods, PROTOCOL_VERSION } from '../../web/src/bridge/protocol.ts';
import { TEST_CACHE } from '../support/host.ts';
import { NO_TOOLS, SEEDED } from './contract.ts';

const Reply = z.strictObject({
  jsonrpc: z.literal('2.0'),
  id: z.union([z.string(), z.number(), z.null()]),
  result: z.unknown().optional(),
  error: z.strictObject({ code: z.int(), message: z.string(), data: Problem }).optional(),
});

let dataFolder: string;
let host: HostProcess;
let onReply: (reply: unknown) => void;

beforeAll(async () => {
  dataFolder = await mkdtemp(join(tmpdir(), 'lintel-framing-'));
  host = await spawnHost({ dataFolder, toolsFolder: NO_TOOLS, cacheFolder: `${TEST_CACHE}/compiled` });
  host.listen(
    (line) => JSON.parse(line).method || onReply(JSON.parse(line)),
    () => {},
  );
});

afterAll(async () => {
  await host.stop();
  await rm(dataFolder, { recursive: true });
});

async function send(line: string) {
  const reply = new Promise((resolve) => {
    onReply = resolve;
  });
  host.send(line);
  return Reply.parse(await reply);
}

const request = (method: string, params: unknown = {}, id: unknown = 7) =>
  JSON.stringify({ jsonrpc: '2.0', method, params, id });

test('starts with no document, and echoes any id', async () => {
  for (const id of [0, 1.5, '2025-01-01T00:00:00.000Z', '门']) {
    expect(await send(request('host.status', {}, id))).toMatchObject({
      id,
      result: { protocol: PROTOCOL_VERSION, environment: 'studio', document: null, selected: 0 },
    });
  }
  expect((await send(request('model.levels', { document: 'x' }))).error?.data.code).toBe('no-document');
});

test.each([
  ['{"jsonrpc":"2.0","id":7,', -32700, 'invalid-json', 7],
  [`${request('host.status')} {}`, -32700, 'invalid-json', 7],
  [`[${request('host.status')}]`, -32600, 'invalid-request', null],
  ['{"jsonrpc":"1.0","id":7,"method":"host.status"}', -32600, 'invalid-request', 7],
  [request('host.status', {}, {}), -32600, 'invalid-request', null],
  [request('host.staus'), -32601, 'unknown-method', 7],
  [request('files.read', ['a']), -32602, 'invalid-params', 7],
  [request('tools.list', { offset: -1 }), -32602, 'invalid-params', 7],
  ['{"jsonrpc":"2.0","id":7,"method":"tools.list","params":{"offset":1e999}}', -32602, 'invalid-params', 7],
])('refuses %s', async (line, number, code, id) => {
  expect(await send(line)).toMatchObject({ id, error: { code: number, data: { code } } });
});

test('does not answer a request that has no id, or a blank line', async () => {
  host.send('{"jsonrpc":"2.0","method":"host.status"}\n{"jsonrpc":"2.0","method":"none"}\n\r');
  expect((await send(`${request('host.status', {}, 'next')}\r`)).id).toBe('next');
});

test('takes a message of exactly the limit, counted in bytes, and refuses one byte more', async () => {
  const padded = (pad: string) => `{"jsonrpc":"2.0","id":7,"method":"host.status","params":{"pad":"${pad}"}}`;
  const fill = '门'.repeat(300_000) + 'x'.repeat(MAX_MESSAGE_BYTES - 900_000 - padded('').length);
  expect((await send(padded(fill))).error).toBeUndefined();
  for (const pad of [`${fill}x`, 'x'.repeat(5 * MAX_MESSAGE_BYTES)]) {
    expect(await send(padded(pad))).toMatchObject({ id: 7, error: { data: { code: 'too-large' } } });
  }
});

test('refuses deep nesting, under the id that follows it', async () => {
  const nested = `${'['.repeat(200_000)}${']'.repeat(200_000)}`;
  const reply = await send(`{"jsonrpc":"2.0","method":"host.status","params":{"a":${nested}},"id":7}`);
  expect(reply).toMatchObject({ id: 7, error: { data: { code: 'too-large' } } });
});

test('answers any line with a problem of its own', async () => {
  const whole = request('files.read', { path: 'a' });
  const lines = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.json(),
    fc.nat(whole.length - 1).map((length) => whole.slice(0, length)),
  );
  const property = fc.asyncProperty(lines, async (line) => {
    const { error } = await send(`${line.replace(/[\r\n]/g, ' ')}${/^[\s\x85]*$/.test(line) ? '?' : ''}`);
    expect(['invalid-json', 'invalid-request']).toContain(error?.data.code);
  });
  await fc.assert(property, SEEDED);
});

// Only the pipe has a greeting, and pipe.test.ts tries it there.
const SERVED = Object.keys(methods).filter((method) => method !== 'pipe.hello') as Method[];

test.each(SERVED)('%s answers any parameters in the protocol’s terms', async (method) => {
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.string(), fc.nat(3));
  const keys = Object.keys(methods[method].params.shape);
  const parameters = fc.record(Object.fromEntries(keys.map((key) => [key, value])));
  const property = fc.asyncProperty(parameters, async (params) => {
    const { result, error } = await send(request(method, params));
    if (error) expect(['internal', 'unknown-method']).not.toContain(error.data.code);
    else methods[method].result.parse(result);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 40 });
});

test('ends when its input does', async () => {
  await host.stop();
  expect(await host.ended).toContain('exit code 0');
});
