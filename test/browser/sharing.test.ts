import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/command.ts';
import { useHost } from '../support/host.ts';
import { button, faultsAmong, say } from './user.ts';

const [team, downloads] = [scratchFolder(), scratchFolder()];
const lintel = useHost();
const browser = useBrowser(lintel);

const shows = (locator) => expect.poll(() => locator.innerText());
const tally = (times) => `format: 1
title: Office tally
description: <b>Doubles</b> a number.
effect: read
parameters:
  times: { type: count, title: Times, default: ${times} }`;

function put(name, yaml, script) {
  mkdirSync(join(team, name), { recursive: true });
  writeFileSync(join(team, name, 'tool.yaml'), yaml);
  writeFileSync(join(team, name, 'script.cs'), script);
}

test('a team’s tool is approved, changed, taken back, exported, removed and imported', async () => {
  put('tally', tally(21), 'return times * 2;');
  put('nosy', tally(1).replace('Office tally', 'Nosy'), 'return System.IO.File.Exists("a");');
  put('typo', 'format: 1\ntitel: Typo', 'return 1;');
  const { page, errors, outside } = await browser.pane({ model: false });
  const card = page.locator('.approval');
  const offer = (title) => page.locator('.arrivals .tool', { hasText: title });
  const toTools = () => page.getByRole('tab', { name: 'Tools' }).click();

  await toTools();
  await button(page, 'Share and import').click();
  await page.getByLabel('Full path of a team folder').fill(team);
  await button(page, 'Add folder').click();
  await shows(page.getByRole('region', { name: 'Could not be read' })).toMatch(/typo.*tool\.yaml:2: titel/s);
  await offer('Nosy').click();
  await shows(card).toMatch(/cannot be approved.*Line 1/s);
  expect(await button(card, 'Approve').isDisabled()).toBe(true);
  await button(card, 'No, thanks').click();
  await page.getByRole('tab', { name: 'Ask' }).click();
  await page.locator('.composer textarea').fill('run office tally');
  await page.keyboard.press('Enter');
  await page.getByText('“Office tally” waits for your approval').waitFor();
  await button(page, 'Review').click();
  await shows(card).toMatch(/<b>Doubles<\/b>.*Only reads the model\s+Times\s+21.*found nothing/s);
  await button(card, 'Approve').click();
  await page.getByText('is approved').waitFor();
  await button(page, '← All tools').click();

  put('tally', tally(22), 'return times * 3;');
  await page.getByRole('tab', { name: 'Ask' }).click();
  await shows(await say(page, 'Office tally', 'answered')).toContain('42');
  await page.getByText('A change to “Office tally” waits').waitFor();
  await toTools();
  await button(page, 'Review').click();
  await card.getByText('Show the lines that differ').click();
  await shows(card.locator('.differences')).toMatch(/Times\s+21 → 22.*code differs.*times \* 2;\s+return times \* 3;/s);
  await button(card, 'Approve the change').click();
  await page.getByText('is approved').waitFor();
  await page.getByRole('checkbox', { name: 'Office tally' }).check();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export as a file').click()]);
  const exported = join(downloads, download.suggestedFilename());
  await download.saveAs(exported);

  await button(page, '← All tools').click();
  await button(page, 'Pin').click();
  await button(page, 'Versions').click();
  await button(page, /^Version 1/).click();
  await button(page, 'Go back to this version').click();
  await button(page, 'Put the earlier version on the ribbon').waitFor();
  expect(readFileSync(join(lintel.dataFolder, 'my_tools/my_tally/script.cs'), 'utf8')).toBe('return times * 2;');
  await button(page, 'Remove this tool…').click();
  await button(page, 'Remove').click();
  await page.getByText('Removed tools (1)').click();
  await button(page, 'Get it back').click();
  await page.locator('.my-tool').waitFor();

  await button(page, 'Share and import').click();
  await page.locator('input[type=file]').setInputFiles(exported);
  await shows(card).toContain('You already have a tool called “Office tally”');
  await button(card, 'Approve and keep both').click();
  await page.getByText('“Office tally 2” is approved').waitFor();
  await page.getByRole('checkbox', { name: 'Office tally 2' }).check();
  await button(page, 'Publish to the team').click();
  await page.getByText('“Office tally 2” is published.').waitFor();
  expect(readFileSync(join(team, 'my_tally_2/tool.yaml'), 'utf8')).toContain('title: Office tally 2');
  expect([(await lintel.read('my_tally')).figure, (await lintel.read('my_tally_2')).figure]).toEqual([42, 66]);

  await button(page, '← All tools').click();
  const copy = page.locator('.my-tool', { hasText: 'Office tally 2' });
  await button(copy, 'Versions').click();
  await button(copy, 'Remove this tool…').click();
  await button(copy, 'Remove').click();
  await page.getByText('Removed tools (1)').waitFor();
  expect(await page.locator('.waiting-note').count(), 'an import is asked about once').toBe(0);
  expect([faultsAmong(errors), outside]).toEqual([[], []]);
});
