import { expect, test } from 'vitest';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { questionsOf, useAgent } from '../support/agent.ts';

const { agent, studio, argumentsOf } = useAgent();

test.each([
  ['mm', 9],
  ['cm', 90],
  ['dm', 900],
  ['m', 9000],
  ['in', 228.6],
  ['ft', 2743.2],
])('a bare number in a project in %s', async (lengthUnit, mm) => {
  await studio.open({ ...sampleBuilding(), lengthUnit });
  expect(argumentsOf(await agent.say('move the sofa 9 east')).offset).toEqual([mm, 0, 0]);
});

test.each([
  ['ft', 'how many doors wider than 36', 'value unusual'],
  ['mm', 'how many doors wider than 90', 'value unusual'],
  ['mm', 'how many doors with a fire rating over 30', 'value unknown'],
])('in %s, the bare number of %j is asked about', async (lengthUnit, request, question) => {
  await studio.open({ ...sampleBuilding(), lengthUnit });
  expect(questionsOf(await agent.say(request))).toEqual([question]);
});
