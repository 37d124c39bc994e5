import { expect, test } from 'vitest';
import { outcomeOf } from '../../host/cli/batch/outcome.ts';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { useAgent } from '../support/agent.ts';

// The windows have more marks than the host lists as a parameter's values.
const building = sampleBuilding();
const windows = building.elements.filter(({ builtIn }) => /^W\d/.test(builtIn.ALL_MODEL_MARK));
for (const [at, mark] of ['TBD', ' n/a ', '待定', '？', 'Mark', ''].entries())
  windows[at].builtIn.ALL_MODEL_MARK = mark;

const { agent } = useAgent({ building });

test.each([
  ['how many windows have a placeholder mark', 5],
  ['how many windows have no mark', 6],
  ['how many windows have a blank or placeholder mark', 6],
  ['how many windows have a real mark', 57],
  ['没有标记的窗有几扇', 6],
  ['how many doors have a placeholder mark', 0],
  ['how many doors have a placeholder fire rating', 0],
])('%s', async (request, value) => {
  expect(outcomeOf((await agent.say(request)).state)).toMatchObject({ outcome: 'answer', value });
});

test('a change to those with no mark leaves the ones that hold something', async () => {
  const turn = await agent.say('set the comments of the windows with no mark to check');
  expect(outcomeOf(turn.state).modified).toEqual({ Windows: 1 });
});

test('where no element holds a placeholder, none is deleted', async () => {
  const { state } = await agent.say('delete the doors with a placeholder fire rating');
  expect(state.rehearsal?.changes ?? []).toEqual([]);
});
