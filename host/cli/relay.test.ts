import fc from 'fast-check';
import { expect, test } from 'vitest';
import { farEnd } from '../../web/src/bridge/far-end.fixture.ts';
import { MAX_MESSAGE_BYTES } from '../../web/src/bridge/protocol.ts';
import { MAX_WAITING_REQUESTS, Relay } from './relay.ts';

function relayed() {
  const host = farEnd();
  const relay = new Relay(host.transport, () => {});
  function join(barred?) {
    const line = relay.openLine(barred);
    const ask = (id, method, params = {}) => line.send(JSON.stringify({ jsonrpc: '2.0', id, method, params }));
    const client = { ...line, ask, got: [], isClosed: false };
    line.listen(
      (text) => client.got.push(JSON.parse(text)),
      () => Object.assign(client, { isClosed: true }),
    );
    return client;
  }
  return { host, join };
}

const codes = ({ got }) => got.map(({ id, error }) => [id, error.data.code]);

test('clients that use the same ids get their own replies, and all get notifications', () => {
  const { host, join } = relayed();
  const clients = [join(), join()];
  for (const [who, client] of clients.entries()) client.ask(1, 'm', { who });
  for (const { id, params } of host.sent.toReversed()) host.tell({ id, result: params });
  host.tell({ method: 'tools.changed' });
  for (const [who, { got }] of clients.entries())
    expect(got).toMatchObject([{ id: 1, result: { who } }, { method: 'tools.changed' }]);
});

test('a message with line breaks reaches the host as one line', () => {
  const lines = [];
  new Relay({ send: (text) => lines.push(text), listen() {} }, () => {})
    .openLine()
    .send('{"jsonrpc":"2.0",\n"id":1,\r\n"method":"a\\nb"}');
  expect(lines).toEqual(['{"jsonrpc":"2.0","id":1,"method":"a\\nb"}']);
});

test('what is not a request is answered with a problem, and never reaches the host', () => {
  const refused = fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
    const { host, join } = relayed();
    const client = join();
    client.send(text);
    expect([host.sent, codes(client)]).toEqual([[], [[null, 'invalid-request']]]);
  });
  fc.assert(refused, { seed: 1 });
});

test('requests that are barred, too large, too deep or too many are refused by their id', () => {
  const { host, join } = relayed();
  const client = join(new Map([['change.apply', { code: 'barred', message: 'No.', next: '' }]]));
  client.ask('a', 'change.apply');
  client.ask('b', 'm', { text: 'x'.repeat(MAX_MESSAGE_BYTES) });
  client.send(`{"jsonrpc":"2.0","id":"c","method":"m","params":${'['.repeat(200_000)}${']'.repeat(200_000)}}`);
  for (let id = 0; id <= MAX_WAITING_REQUESTS; id++) client.ask(id, 'm');
  expect(codes(client)).toEqual([
    ['a', 'barred'],
    ['b', 'too-large'],
    ['c', 'invalid-request'],
    [MAX_WAITING_REQUESTS, 'busy'],
  ]);
  expect(host.sent).toHaveLength(MAX_WAITING_REQUESTS);
});

test('a client that leaves has its pick cancelled, and hears no more', () => {
  const { host, join } = relayed();
  const client = join();
  client.ask(1, 'view.pick', { key: 'k' });
  client.hangUp();
  host.tell({ id: host.sent[0].id, result: {} });
  expect(host.sent[1]).toMatchObject({ method: 'run.cancel', params: { key: 'k' } });
  expect(client.got).toEqual([]);
});

test('when the host ends, waiting and later requests fail and clients are told', () => {
  const { host, join } = relayed();
  const client = join();
  client.ask(1, 'm');
  host.close();
  client.ask(2, 'm');
  expect(codes(client)).toEqual([
    [1, 'disconnected'],
    [2, 'disconnected'],
  ]);
  expect(client.isClosed).toBe(true);
});
