import { expect, test } from 'vitest';
import { MAX_MESSAGE_BYTES } from '../bridge/protocol.ts';
import { openBuilding } from './open-building.ts';

const titled = (title) => ({ title, lengthUnit: 'mm', levels: [], grids: [], types: [], elements: [] });

test.each(['门', '"', '\u0001', '😀', 'a😀'])(
  'a large building of %j arrives whole, in messages that fit',
  async (text) => {
    const building = titled(text.repeat(500_000));
    const sent = [];
    const call = async (method, params) => {
      const message = Buffer.from(JSON.stringify({ jsonrpc: '2.0', id: sent.length, method, params }));
      expect(message.length).toBeLessThanOrEqual(MAX_MESSAGE_BYTES);
      expect(params.text.isWellFormed() && params.part === sent.length).toBe(true);
      sent.push(params.text);
      return { document: sent.length === params.parts ? { token: 'opened' } : null };
    };
    expect(await openBuilding({ call }, building)).toEqual({ token: 'opened' });
    expect(sent.join('') === JSON.stringify(building)).toBe(true);
  },
);

test('a part that the host refuses ends the upload', async () => {
  let calls = 0;
  const call = () => Promise.reject(new Error(`refused ${++calls}`));
  await expect(openBuilding({ call }, titled('a'.repeat(1e6)))).rejects.toThrow('refused 1');
  expect(calls).toBe(1);
});
