import fc from 'fast-check';
import { expect, test } from 'vitest';
import { glossary } from '../../web/src/words/glossary.ts';
import { useAgent } from '../support/agent.ts';

const { agent } = useAgent();

const UNDERSTOOD = [
  'count the doors on level 2',
  'total length of the exterior walls',
  'list rooms larger than 50 m2',
  'delete the windows on level 3',
  'move the ducts 200 mm up',
  'replace the 800 x 2100mm doors with 900 x 2100mm',
  'add a 400x400 column at (0,-2m) on level 1 up to level 2',
];
const say = (text) => {
  agent.clear();
  return agent.say(text);
};

test('an unknown word anywhere in a request stops it', async () => {
  for (const request of UNDERSTOOD) expect((await say(request)).state.is, request).toMatch(/answered|previewing/);
  const unknown = fc.stringMatching(/^zq[a-z]{3,6}$/);
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...UNDERSTOOD), unknown, fc.nat(), async (request, word, place) => {
      const words = request.split(' ');
      const text = words.toSpliced(place % (words.length + 1), 0, word).join(' ');
      expect((await say(text)).state.is, text).toMatch(/asking|declined/);
    }),
    { seed: 2, numRuns: 150 },
  );
});

test('no jumble of known words, names and signs breaks the reading', async () => {
  const known = fc.constantFrom(...[...glossary().keys()].map((key) => key.replace(/ (?![a-z\d])/g, '')));
  const named = fc.constantFrom(
    'Level 1',
    'doors',
    'D101',
    '900',
    '2 m',
    '(0,1m)',
    '"x"',
    '400x400',
    'Cafe',
    'to',
    '=',
    ',',
    'set',
    '的',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(known, named, named, fc.string({ unit: 'grapheme', maxLength: 3 })), { maxLength: 9 }),
      async (words) => {
        const { state } = await say(words.join(' '));
        expect(state.problem?.code, state.problem?.message).not.toBe('internal');
        if (state.is === 'asking') expect(state.questions).not.toEqual([]);
      },
    ),
    { seed: 2, numRuns: 400 },
  );
});
