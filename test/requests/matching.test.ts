import { expect, test } from 'vitest';
import { forPlanning, forReading } from '../../web/src/agent/matching.ts';
import type { Surroundings } from '../../web/src/language/read-step.ts';
import { Healths } from '../../web/src/tools/habits/health.ts';
import { offersFor } from '../../web/src/ui/typing/offers.ts';

const tools = ['broken', 'dusty', 'fine', 'saved'].map((name) => ({
  name,
  hash: name,
  set: name === 'saved' ? 'my_tools' : 'office',
  actions: [],
  title: { en: `Paint ${name}` },
  description: { en: '' },
}));
const all = { tools, nearest: async () => tools } as unknown as Surroundings;
const blank = { since: new Date().toISOString(), uses: 3, failures: 0, ms: 0, failing: [] };
const healths = new Healths(
  new Map([
    ['broken', { ...blank, tool: 'broken', failing: [{ hash: 'broken', count: 3, message: 'Stuck.' }] }],
    ['dusty', { ...blank, tool: 'dusty', since: '2020-01-01T00:00:00Z' }],
  ]),
);
const namesOf = (some: { name: string }[]) => some.map(({ name }) => name);

test('the reader gets the same array for as long as the tools are the same', () => {
  expect(forReading({ ...all }, healths).tools).toBe(forReading({ ...all }).tools);
  expect(namesOf(forReading({ ...all, tools: all.tools.slice(1) }).tools)).toEqual(['dusty', 'fine']);
});

test('an LLM is told of no withdrawn tool, and of a long-unused one later', async () => {
  const around = forPlanning(all, healths);
  expect(namesOf(around.tools)).toEqual(['dusty', 'fine', 'saved']);
  expect(namesOf(await around.nearest('paint'))).toEqual(['fine', 'saved', 'dusty']);
});

test('the menu lacks a withdrawn tool and says so, and has a long-unused one last', () => {
  const { list, leftOut } = offersFor({ text: '/paint', caret: 6 }, [], all.tools, healths);
  expect(list.map(({ label }) => label)).toEqual(['Paint fine', 'Paint saved', 'Paint dusty']);
  expect(leftOut).toContain('Paint broken');
});
