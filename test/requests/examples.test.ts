import { expect, test } from 'vitest';
import { useAgent } from '../support/agent.ts';

const { agent } = useAgent();

test('each example of each tool is read as that tool', async () => {
  const misread = [];
  for (const { name, examples } of agent.tools.value) {
    for (const example of examples) {
      agent.clear();
      const { reading, state } = await agent.say(example);
      const unplaced = state.questions?.find(({ reason }) => reason === 'left-over')?.words;
      if (reading?.tool.name !== name || unplaced)
        misread.push(`${name}: ${example} → ${reading?.tool.name} ${unplaced ?? ''}`);
    }
  }
  expect(misread).toEqual([]);
});
