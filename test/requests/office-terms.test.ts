import { beforeEach, expect, test } from 'vitest';
import { outcomeOf } from '../../host/cli/batch/outcome.ts';
import { useAgent } from '../support/agent.ts';

const { agent } = useAgent();
const outcome = async (request) => outcomeOf((await agent.say(request)).state);

beforeEach(() => {
  agent.officeTerms.value = [
    { term: 'portals', means: 'doors' },
    { term: 'piano nobile', means: 'Level 2' },
    { term: 'big leaves', means: 'doors wider than 1000 mm' },
    { term: '洞口门', means: '门' },
  ];
});

test.each([
  ['how many PORTALS on the piano nobile', 12],
  ['count the big leaves', 6],
  ['三层有几个洞口门', 12],
])('%s', async (request, value) => {
  expect(await outcome(request)).toMatchObject({ outcome: 'answer', value });
});

test('without the term, the request is asked about', async () => {
  agent.officeTerms.value = [];
  expect((await outcome('how many doors on the piano nobile')).outcome).toBe('asks');
});

test('a new value keeps the words that were typed', async () => {
  const { shows } = await outcome('set the comments of D101 to portals');
  expect(shows).toEqual([{ parameter: 'Comments', value: 'portals' }]);
});
