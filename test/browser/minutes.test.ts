import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readCsv } from '../../web/src/tables/csv.ts';
import { readXlsx } from '../../web/src/tables/xlsx.ts';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { button, faultsAmong } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);

const MINUTES = `# Minutes of site meeting 3

Date: 5 March 2025

1. The slab was poured on Monday.
2. Skips, tomorrow.
3. Omar to seal the window on Level 2 by Friday.
4. Priya will order locks by 03/04.
5. Joan to book the crane.
`;
const CODE = `# Office Fit-out Standard

## 4 Doors

4.1 Every door shall have a clear width of at least 850 mm.

4.2 Paint shall be washable.
`;

const shows = (locator) => expect.poll(() => locator.innerText());
const selected = () => expect.poll(async () => (await lintel.host.call('host.status', {})).selected);

async function openLibrary(page, name?: string, text = '') {
  await page.getByRole('tab', { name: 'Library' }).click();
  await page.getByRole('radio', { name: 'Documents' }).check();
  if (name)
    await page
      .locator('.drop-zone input')
      .setInputFiles({ name, mimeType: 'text/markdown', buffer: Buffer.from(text) });
}

async function exported(page, format: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
  return readFileSync(await file.path());
}

test('minutes become work orders, whose edits and links outlive the page and are exported', async () => {
  const { page, errors } = await browser.pane({ model: false });
  const order = (number: number) => page.getByRole('listitem', { name: `Action ${number}` });
  await openLibrary(page, 'minutes.md', MINUTES);
  await page.locator('button.document').click();
  expect(await order(1).getByLabel('Due').inputValue()).toBe('2025-03-07');
  await shows(order(2)).toContain('“03/04”, which gives no certain day');
  await button(order(1), 'Link to Level 2').click();
  await order(1).locator('.linked').waitFor();
  await order(2).getByLabel('Owner').fill('=Priya');
  await button(order(3), 'Remove this action').click();
  const csv = readCsv((await exported(page, 'CSV')).toString()).lines;
  expect(csv[2].slice(1, 5)).toEqual(['Order locks by 03/04', '=Priya', '', '03/04']);

  await page.reload();
  await openLibrary(page);
  await page.locator('button.document').click();
  await button(order(1), 'Level 2').click();
  await selected().toBe(1);
  const [{ lines }] = await readXlsx(await exported(page, 'Excel'));
  expect(lines.map((line) => line.slice(2, 4))).toEqual([
    ['Owner', 'Due'],
    ['Omar', '2025-03-07'],
    ['=Priya', null],
  ]);
  await page.getByText('Missed one?').click();
  await expect
    .poll(() => page.locator('.passed-over li').allInnerTexts())
    .toEqual(['Joan to book the crane.', 'Date: 5 March 2025', 'The slab was poured on Monday.', 'Skips, tomorrow.']);
  await button(page, 'Make this an action').first().click();
  expect(await order(3).getByLabel('Owner').inputValue()).toBe('Joan');
  const bcf = Object.values(unzipSync(await exported(page, 'BCF'))).map((bytes) => strFromU8(bytes));
  expect(bcf.join()).toMatch(/<AssignedTo>Omar<.*<AuthoringToolId>\d+</s);

  await button(page, 'Make this an action').last().click();
  await page.locator('.meeting input').fill('2025-03-12');
  const due = (number: number) => order(number).getByLabel('Due').inputValue();
  await expect.poll(() => Promise.all([due(1), due(4)])).toEqual(['2025-03-14', '2025-03-13']);
  expect(faultsAmong(errors)).toEqual([]);
});

test('a clause becomes a check, which says when its source is superseded', async () => {
  const { page, errors } = await browser.pane({ model: false });
  await openLibrary(page, 'standard.md', CODE);
  await button(page, /Office Fit-out Standard/).waitFor();
  await page.getByRole('searchbox').fill('clear width of a door');
  await page.keyboard.press('Enter');
  await button(page, 'Check in the model').first().click();
  await shows(page.locator('.check-form')).toMatch(
    /Doors: Width at least 850 mm.*Standard.*4\.1.*clear dimension.*does not certify/s,
  );
  await button(page, 'Check the whole model').click();
  await button(page, /^Select \d+ element/).click();
  await selected().toBeGreaterThan(1);
  await button(page, 'Keep as a skill').click();
  await button(page, 'Show the skill').waitFor();

  await page.locator('button.document', { hasText: 'Fit-out' }).click();
  await button(page, 'Details').click();
  await page.getByRole('radio', { name: 'Superseded' }).check();
  await button(page, 'Save').click();
  await page.getByRole('radio', { name: 'Skills' }).check();
  await button(page, /Source superseded/).click();
  await shows(page.locator('.skill-page')).toMatch(/superseded: Office Fit-out Standard.*at least 850 mm/s);
  expect(faultsAmong(errors)).toEqual([]);
});
