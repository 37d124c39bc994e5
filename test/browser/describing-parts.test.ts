// A part from its description, with typed answers, a change, the form and a past job.
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { button, countOf, entry, faultsAmong, press, reaches, say } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);

test('a refused plate is mended in words, placed, edited in the form and applied', async () => {
  const { page, errors } = await browser.pane({ model: false });
  const last = page.locator('.turn').last();
  await say(page, 'plate 200x150x10 with a Ø20 blind hole 15 deep in the centre', 'failed');
  await say(page, 'make it 20 thick, and add four Ø14 holes 25 from each corner', 'asking');
  await page.locator('.composer textarea').fill('3000, 4000 on Level 2');
  await page.keyboard.press('Enter');
  await reaches(last, 'previewing', 'asking');
  expect(await last.locator('.reading').count()).toBe(3);

  await press(last, 'Edit', 'form');
  await entry(last, '1. Make a plate or block · Thickness').getByRole('textbox').fill('30');
  await press(last, 'Preview', 'previewing');
  const volume = 200 * 150 * 30 - Math.PI * (10 ** 2 * 15 + 4 * 7 ** 2 * 30);
  await expect.poll(() => last.innerText()).toContain(`${(volume / 1000).toFixed(3)} cm³`);
  await press(last, 'Apply', 'applied');
  expect(await countOf(lintel, 'OST_GenericModel')).toBe(1);
  expect(faultsAmong(errors)).toEqual([]);
});

test('a row of columns takes what was left unsaid from a past job, once that is chosen among the others like it', async () => {
  const columns = await countOf(lintel, 'OST_StructuralColumns');
  const { page, errors } = await browser.pane({ model: false });
  const whole = 'a row of 3 columns 300 x 300mm at 4 m centres going east from 70000, 0, from Level 1 up to Level 2';
  await press(await say(page, whole, 'previewing'), 'Apply', 'applied');

  const turn = await say(page, 'add a row of 5 columns from 70000, 9000', 'asking');
  const others = turn.locator('.alike');
  const job = others.getByRole('listitem').filter({ hasText: 'Past job of' });
  expect(await others.locator('summary').innerText()).toContain('Others like it');
  // The list starts open, since the job would spare the questions.
  await job.waitFor();
  await others.locator('summary').click();
  expect(await job.isVisible()).toBe(false);
  await others.locator('summary').click();
  expect(await turn.locator('.chip.from-past').count()).toBe(0);

  await button(job, 'Use this').click();
  await reaches(turn, 'previewing', 'asking');
  expect(await turn.locator('.chip', { hasText: 'Spacing' }).innerText()).toMatch(/4000 mm\s*past job/);
  await press(turn, 'Apply', 'applied');
  expect(await countOf(lintel, 'OST_StructuralColumns')).toBe(columns + 3 + 5);
  expect(faultsAmong(errors)).toEqual([]);
});
