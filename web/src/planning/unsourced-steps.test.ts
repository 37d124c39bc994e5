import { expect, test } from 'vitest';
import { unsourcedSteps } from './unsourced-steps.ts';

const parameters = Object.entries({ height: 'length', level: 'level', elements: 'elements', along: 'choice' });
const tools = [
  { name: 'make', effect: 'write', parameters: parameters.map(([name, type]) => ({ name, type })) },
  { name: 'find', effect: 'read', parameters: [] },
];
const faultsOf = (given: object) => {
  const steps = [
    { name: 'found', tool: 'find' },
    { tool: 'make', arguments: given },
  ];
  return unsourcedSteps({ format: 2, steps }, tools, 'five posts on Roof, 2.4 m high').join();
};

test.each([
  { height: '=(n - 1) * spacing / 2', along: 'middle' },
  { height: 2400, level: 'Roof' },
  { height: '=5 * size * sin(90 deg) * (size / 1 m)' },
  { elements: { filter: { and: [{ category: 'OST_Walls' }, { level: '=level' }] } } },
  { elements: '=item(found, n)' },
])('%j holds nothing of the LLM’s own', (given) => {
  expect(faultsOf(given)).toBe('');
});

test.each([
  [{ height: 3000 }, '3000 mm'],
  [{ height: 2 }, '2 mm'],
  [{ height: '=size + 2 * 1 m' }, '1000 mm'],
  [{ height: '=size + 5 mm' }, '5 mm'],
  [{ height: '=size * 0.8' }, '0.8'],
  [{ level: 'Level 1' }, '"Level 1"'],
  [{ level: "=if(true, 'Ground', 'Roof')" }, '"Ground"'],
  [{ elements: { filter: { field: 'Width', is: '>', value: { value: 900, unit: 'mm' } } } }, '900'],
  [{ elements: { selection: true } }, 'selection'],
  [{ elements: '=first(found)' }, 'one of the elements that `found` found'],
])('%j is caught', (given, words) => {
  expect(faultsOf(given)).toContain(words);
});
