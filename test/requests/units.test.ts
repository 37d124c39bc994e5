import { expect, test } from 'vitest';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { useAgent } from '../support/agent.ts';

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
