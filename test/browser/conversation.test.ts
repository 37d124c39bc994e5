// A request that takes several messages, or several steps.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { faultsAmong, press, say } from './user.ts';

const browser = useBrowser(useHost());

test('a plan asks about its first step in a card, and a follow-up corrects the whole plan', async () => {
  const { page, errors } = await browser.pane({ model: false });
  const plan = await say(page, 'select the doors on level 9 and set their comments to seen', 'asking');
  await plan.getByText('Step 1 · Which level?').waitFor();
  await plan.getByRole('radio', { name: /Level 2/ }).check();
  await press(plan, 'Continue', 'previewing');
  await plan.getByText('Change doors: 12').waitFor();

  const corrected = await say(page, 'no, approved', 'previewing');
  expect(await corrected.locator('.read-as').innerText()).toMatch(/^Read as: select the doors .* to "approved"$/);
  expect(await corrected.locator('.reading').last().locator('.chip-text').allInnerTexts()).toEqual([
    'Doors',
    'Level 2',
    'Comments',
    'approved',
  ]);
  expect(await plan.getAttribute('data-state')).toBe('discarded');
  expect(faultsAmong(errors)).toEqual([]);
});

test('a chip calls an element what the request called it', async () => {
  const { page } = await browser.pane({ model: false });
  const turn = await say(page, 'delete D101', 'previewing');
  expect(await turn.locator('.chip-text').allInnerTexts()).toEqual(['D101']);
});
