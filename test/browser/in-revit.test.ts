// What the pane must cope with inside Revit: being rebuilt, and states that the stand-in is never in.
import { beforeEach, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { announce, button, countOf, faultsAmong, press, reaches, say } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);

beforeEach(() => lintel.open().then(() => {}));

test('a reloaded page has the conversation, with its names, its long lists and its stale previews', async () => {
  const { page, errors } = await browser.pane({ model: false });
  const list = await say(page, 'list the furniture on Level 2', 'answered');
  const stale = await say(page, 'move the furniture in the Boardroom 200 mm north', 'previewing');
  const level = await say(page, 'add level Plant at 20 m', 'previewing');
  await press(level, 'Apply', 'applied');
  const levels = await countOf(lintel, 'OST_Levels');
  const before = await page.locator('.turn').allInnerTexts();

  await page.reload();
  await expect.poll(() => page.locator('.turn').allInnerTexts()).toEqual(before);
  await button(stale, 'Preview again').waitFor();
  for (const row of [11, 12]) {
    await button(list, /^Show more/).click();
    await list.locator('tbody tr').nth(row).waitFor();
  }
  await press(level, 'Undo', 'undone');
  expect(await countOf(lintel, 'OST_Levels')).toBe(levels - 1);
  await button(page, 'Earlier request (↑)').click();
  expect(await page.locator('textarea').inputValue()).toBe('add level Plant at 20 m');
  expect(faultsAmong(errors)).toEqual([]);
});

test('a click made with no page alive opens its form when one starts', async () => {
  const { tool, hash } = await lintel.step('create_levels');
  const { id } = await lintel.host.call('ribbon.pin', { tool, hash });
  await lintel.host.call('ribbon.click', { id, key: 'before any page' });
  const { page } = await browser.pane({ model: false });
  await reaches(page.locator('.turn'), 'form');
  await page.getByRole('textbox', { name: 'Elevation' }).waitFor();
});

test('each state of the document is explained, in Revit’s language and theme until the user chooses', async () => {
  const { page } = await browser.pane({ model: false });
  const preview = await say(page, 'add level Plant at 20 m', 'previewing');
  const note = page.getByRole('note');
  expect(await note.count()).toBe(0);
  for (const [document, words] of [
    [{ isWorkshared: true }, { 'en-US': 'may borrow', 'zh-CN': '借用' }],
    [{ isReadOnly: true }, { 'en-US': 'read-only', 'zh-CN': '只读' }],
    [{ isFamily: true }, { 'de-DE': 'a family', 'zh-CN': '族文件' }],
    [null, { 'en-US': 'No model is open', 'zh-CN': '没有打开的模型' }],
  ]) {
    for (const [language, expected] of Object.entries(words)) {
      await announce(lintel, page, { document, appearance: { theme: 'dark', language } });
      await note.getByText(expected).waitFor();
    }
  }
  await preview.getByText('切换回该模型').waitFor();
  expect(await page.locator('html').getAttribute('data-theme')).toBe('dark');

  await page.getByRole('tab', { name: '设置' }).click();
  await page.getByRole('radio', { name: '浅色' }).check();
  await page.getByRole('radio', { name: 'English' }).check();
  await announce(lintel, page, { appearance: { theme: 'dark', language: 'zh-CN' } });
  await page.getByRole('tab', { name: 'Ask' }).click();
  await press(preview, 'Apply', 'applied');
  expect(await page.locator('html').getAttribute('data-theme')).toBe('light');
});
