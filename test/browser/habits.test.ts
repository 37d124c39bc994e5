// Suggested tools and tools' health, on one page from first to last.
import { expect, test } from 'vitest';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { button, faultsAmong, HALFWAY, press, reaches, say } from './user.ts';

const lintel = useHost({ skillsFolder: null });
const browser = useBrowser(lintel);

test('repeated work becomes a tool and then a wider one, and a tool that keeps failing is withdrawn', async () => {
  const { page, errors, outside } = await browser.pane({ model: false });
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  const note = page.locator('.habit-note');
  const last = page.locator('.turn').last();
  const saved = async () => (await lintel.host.call('tools.list', {})).items.filter(({ origin }) => origin === 'user');

  for (const level of [1, 2, 3]) {
    expect(await note.count()).toBe(0);
    await press(
      await say(page, `set the comments of the doors on Level ${level} to "Hung"`, 'previewing'),
      'Apply',
      'applied',
    );
  }
  await note.getByText('Suggest tools for work that you repeat?').waitFor();
  await tab('Tools');
  await page.locator('.built-in', { hasText: 'Used 3 times · 100% worked' }).waitFor();
  expect(await page.locator('.suggestion').count()).toBe(0);
  await button(page, 'Write a script').click();
  await page.locator('.cm-content').waitFor();
  await tab('Ask');
  await button(note, 'Yes, suggest tools').click();
  await note.getByText('You have done this 3 times').waitFor();

  await button(note, 'Make it a tool').click();
  const card = page.locator('.suggestion');
  const level = card.getByRole('radiogroup', { name: 'Level', exact: true });
  expect(await level.getByRole('radio', { name: 'Ask each time' }).isChecked()).toBe(true);
  expect(await saved()).toEqual([]);
  await card.getByRole('textbox').first().fill('Hang doors');
  await button(card, 'Save').click();
  await card.waitFor({ state: 'detached' });
  await page.locator('.my-tool', { hasText: 'Not used yet' }).waitFor();

  await page.getByRole('searchbox').fill('sheet');
  await tab('Ask');
  await press(await say(page, 'set the comments of the doors to "Off"', 'previewing'), 'Apply', 'applied');
  for (const at of [1, 2, 3]) await press(await say(page, `Hang doors Level ${at}`, 'previewing'), 'Apply', 'applied');
  await button(note, 'See the change').click();
  await card.getByText('Asks for: One or more levels.').waitFor();
  await button(card, 'Change the tool').click();
  await card.waitFor({ state: 'detached' });
  await tab('Ask');
  await press(await say(page, 'set the comments of the doors to "Off"', 'previewing'), 'Apply', 'applied');
  await say(page, 'Hang doors', 'form');
  for (const name of [/Level 1/, /Level 3/]) await last.getByRole('checkbox', { name }).check();
  await press(last, 'Preview', 'previewing');
  const ticked = await last.locator('.preview').innerText();
  await say(page, 'Hang doors on Level 1 and Level 3', 'previewing');
  expect(await last.locator('.preview').innerText()).toBe(ticked);

  const yaml = HALFWAY.yaml.replace('type: length,', 'type: length, default: 30 m,');
  await lintel.host.call('tools.save', { text: compileToolFolder({ ...HALFWAY, set: 'my_tools', yaml }) });
  await page.locator('.composer textarea').fill('Stop half');
  await page.getByRole('option', { name: /Stop halfway/ }).waitFor();
  for (const _ of [1, 2, 3]) await say(page, 'Stop halfway', 'failed');
  await page.locator('.composer textarea').fill('Stop half');
  await page.locator('.offers').getByText('“Stop halfway” is left out').waitFor();
  expect(await page.getByRole('option', { name: /Stop halfway/ }).count()).toBe(0);
  await say(page, 'Stop halfway', 'failed');
  expect(await last.innerText()).toMatch(/was not run: it has failed 3 times in a row[\s\S]*The crane is stuck/);
  await say(page, 'polish the doors and stop halfway', 'asking');
  await last.getByText('“Stop halfway” is left out').waitFor();
  expect(await last.getByRole('radio', { name: /Stop halfway/ }).count()).toBe(0);
  await tab('Tools');
  const row = page.locator('.my-tool', { hasText: 'Used 3 times · 0% worked' });
  await row.scrollIntoViewIfNeeded();
  await button(row, 'Put it back').click();
  await button(row, 'Put it back').waitFor({ state: 'detached' });

  await tab('Ask');
  for (const _ of [1, 2, 3]) await say(page, 'total area of the rooms', 'answered');
  await button(note, 'Don’t suggest this').click();
  await note.waitFor({ state: 'detached' });
  await page.reload();
  await reaches(last, 'answered');
  for (const _ of [1, 2, 3]) await say(page, 'how many windows', 'answered');
  await note.waitFor();
  await tab('Tools');
  expect(await card.locator('li').allInnerTexts()).toEqual(['how many windows']);
  await tab('Settings');
  await page.getByRole('radio', { name: 'Do not suggest' }).check();
  await tab('Tools');
  await card.waitFor({ state: 'detached' });
  expect([faultsAmong(errors), outside]).toEqual([[], []]);
});
