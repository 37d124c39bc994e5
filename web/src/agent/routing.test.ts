import { expect, test } from 'vitest';
import { HARBOUR, shelfOf } from '../documents/answers/codes.fixture.ts';
import type { Understanding } from '../language/reading.ts';
import { routeOf } from './routing.ts';

const { finder, sources } = shelfOf([HARBOUR, {}]);
const answers = { find: async (text: string) => ({ ...finder.find(text, sources), unsearched: [] }) };

const reading = (effect: string) => ({ tool: { effect }, arguments: {} });
const READ = {
  whole: { kind: 'ready', reading: reading('read') },
  change: { kind: 'ready', reading: reading('write') },
  part: { kind: 'asks', reading: reading('read'), questions: [{ reason: 'left-over' }] },
  unknown: { kind: 'asks', reading: reading('read'), questions: [{ reason: 'unknown' }] },
  refused: { kind: 'declines', boundary: 'structural' },
  none: undefined,
};

test.each([
  ['make the doors as wide as the code needs', 'part', 'model'],
  ['i need a door', 'change', 'model'],
  ['how wide are the doors?', 'whole', 'model'],
  ['how wide are the doors in the Annexe?', 'unknown', 'model'],
  ['how many stairs are oak?', 'part', 'model'],
  ['is the stair strong enough?', 'refused', 'model'],
  ['what is the minimum door width on level 2?', 'whole', 'model'],
  ['what is the minimum door width?', 'whole', 'either'],
  ['handrail height', 'part', 'either'],
  ['how wide must a door be?', 'part', 'cited'],
  ['what load must a roof carry?', 'refused', 'cited'],
  ['number of exits required for a hall?', 'part', 'cited'],
  ['旋转楼梯能用于疏散吗', 'part', 'cited'],
  ['number the doors', 'part', 'model'],
  ['旋转楼梯90度', 'part', 'model'],
  ['第十二条', 'none', 'cited'],
  ['clause 2.3', 'none', 'cited'],
] as const)('“%s”, read as %s, goes to %s', async (text, read, route) => {
  expect(await routeOf(text, answers, async () => READ[read] as Understanding | undefined)).toBe(route);
});

test('a search that fails leaves a request to the model', async () => {
  const broken = { find: () => Promise.reject(new Error('The worker stopped.')) };
  expect(await routeOf('what is the minimum door width?', broken, async () => READ.whole as Understanding)).toBe(
    'model',
  );
});
