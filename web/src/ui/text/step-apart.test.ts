import { expect, test } from 'vitest';
import { stepApart } from './step-apart.ts';

test.each([
  ['Step 2', 'No such level.'],
  ['Step 3 (Walls: outer)', 'The hole at (0, 0): too deep.'],
  ['Step 8.2, round north/2 (Openings)', 'They would overlap.'],
])('%s is parted from its cause', (step, cause) => {
  expect(stepApart(`${step}: ${cause}`)).toEqual({ step, cause });
});

test('a message that names no step is all cause', () => {
  expect(stepApart('Step 2 has no parameter x. It has: y.')).toEqual({
    cause: 'Step 2 has no parameter x. It has: y.',
  });
});
