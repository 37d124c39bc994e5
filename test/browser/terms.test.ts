// The office's terms in Settings.
import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { button, faultsAmong, say } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);
const path = 'settings.json';
const FD = { term: 'FD', means: 'fire rated door' };
const GF = { term: 'GF', means: 'Level 1' };

const store = (terms) => lintel.host.call('files.write', { path, text: JSON.stringify({ format: 1, terms }) });
const stored = async () => JSON.parse((await lintel.host.call('files.read', { path })).text).terms;

beforeEach(() => store([]).then(() => {}));

async function openSettings() {
  const { page, errors } = await browser.pane({ model: false });
  await page.getByRole('tab', { name: 'Settings' }).click();
  const terms = page.getByRole('region', { name: 'Office terms' });
  async function add(term, means) {
    await terms.getByRole('textbox', { name: 'Term' }).fill(term);
    await terms.getByRole('textbox', { name: 'Means' }).fill(means);
    await page.keyboard.press('Enter');
  }
  return { page, errors, terms, add };
}

test('terms are added, edited, removed, suggested and understood, and what another Revit added is kept', async () => {
  const { page, errors, terms, add } = await openSettings();
  await add(' FD ', 'fire rated door');
  await expect.poll(stored).toEqual([FD]);
  await store([FD, GF]);
  await add('门洞', 'wall');
  await expect.poll(stored).toEqual([FD, GF, { term: '门洞', means: 'wall' }]);

  await button(terms, 'Edit 门洞').click();
  await page.locator('input:focus').fill('door');
  await page.keyboard.press('Enter');
  await button(terms, 'Remove GF').click();
  await expect.poll(stored).toEqual([FD, { term: '门洞', means: 'door' }]);
  await page.keyboard.press('Enter');
  await expect.poll(stored).toContainEqual(GF);

  await page.reload();
  await page.getByRole('combobox').fill('统计门');
  await page.getByRole('option', { name: /门洞.*door.*Office term/ }).waitFor();
  const answer = await say(page, 'count the 门洞 on GF', 'answered');
  expect(await answer.locator('.chip-text').allInnerTexts()).toEqual(['Doors', 'Level 1', 'Count']);
  expect(faultsAmong(errors)).toEqual([]);
});

test('a term at fault is refused with the cause, and an unknown meaning is only warned of', async () => {
  await store([FD]);
  const { terms, add } = await openSettings();
  for (const [term, means, cause] of [
    ['?', 'door', 'at least one letter'],
    ['X', ' ', 'Say what the term means'],
    ['X'.repeat(41), 'door', 'at most 40'],
    ['Door', 'door', 'the term itself'],
    ['fd', 'door', 'already in the list'],
  ]) {
    await add(term, means);
    await terms.getByText(cause).waitFor();
  }
  await terms.getByRole('textbox', { name: 'Means' }).fill('flibberty door');
  await terms.getByText('does not know “flibberty”').waitFor();
  await add('FL', 'flibberty door');
  await terms.locator('li', { hasText: 'does not know “flibberty”' }).waitFor();
  await expect.poll(stored).toHaveLength(2);
});

test('a list is opened as Excel saves it, mended, imported, searched and exported', async () => {
  await store([{ term: 'GF', means: 'Level 2' }]);
  const { page, terms } = await openSettings();
  const open = (buffer) => terms.locator('[type=file]').setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
  const rows = Array.from({ length: 30 }, (_, at) => `门${at}\tdoor\r\n`).join('');
  await button(terms, 'Import or paste').click();
  await open(Buffer.from('c3c5b6b42c646f6f72', 'hex'));
  await terms.getByText('CSV UTF-8').waitFor();
  await open(Buffer.from(`\ufeffTerm\tMeaning\r\nGF\tLevel 1\r\nFD\r\n${rows}`, 'utf16le'));
  await terms.getByText('30 new, 1 with a new meaning').waitFor();
  await terms.getByText('Line 3 · FD').waitFor();
  const list = terms.getByRole('textbox', { name: 'List of terms' });
  await list.fill((await list.inputValue()).replace('FD', 'FD\tfire rated door'));
  await button(terms, 'Import 32 terms').click();
  await terms.getByText('8 of 32').waitFor();
  await terms.getByRole('searchbox').fill('fire');
  await expect.poll(() => terms.locator('li strong').allInnerTexts()).toEqual(['FD']);

  const [download] = await Promise.all([page.waitForEvent('download'), button(terms, 'Export').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    `\ufeffTerm,Means\r\nGF,Level 1\r\nFD,fire rated door\r\n${rows.replaceAll('\t', ',')}`,
  );
  expect(await page.locator('.settings').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
});
