import { expect, test } from 'vitest';
import { Names, NO_VOCABULARY } from './names.ts';
import { sequenceLines } from './sequence-lines.ts';

const chain = {
  stepsFormat: 2,
  parameters: [
    { name: 'bays', type: 'count', title: { en: 'Bays' } },
    { name: 'slab', type: 'choice', title: { en: 'Slab' }, options: { yes: { en: 'With a slab' } } },
  ],
  steps: [
    { let: { odd: 'bays % 2 == 1' } },
    { repeat: 'bays', steps: [{ tool: 'post', when: 'odd', arguments: { count: '=bays * 2' } }] },
    { when: "slab == 'yes' and given(bays)", steps: [{ tool: 'slab' }], otherwise: [{ tool: 'deck' }] },
  ],
};
const linesFor = (values?: object) =>
  sequenceLines(chain, [], new Names(NO_VOCABULARY), values).map(({ title, details }) =>
    [title, ...details].join(' · '),
  );

test('a preview lists what will be done', () => {
  expect(linesFor({ bays: 3, slab: 'yes' })).toEqual(['post · 3 times · where needed', 'slab']);
  expect(linesFor({ bays: 1, slab: 'no' })).toEqual(['post · once · where needed', 'deck']);
});

test('a version is told with its formulas, and each parameter by its title', () => {
  expect(linesFor()).toEqual([
    'Work out · odd = Bays % 2 = 1',
    'These steps · rounds: Bays',
    'post · if odd · count = Bays × 2',
    'These steps · if Slab = With a slab and Bays is given',
    'slab',
    'deck · otherwise',
  ]);
});
