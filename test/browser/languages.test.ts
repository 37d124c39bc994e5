// The pane in Chinese, and in a language that it was not written for.
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { root } from '../../build/programs.js';
import pages from '../../vite.config.ts';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { announce, button, faultsAmong, HALFWAY, press, reaches, say } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);

beforeEach(async () => {
  await lintel.open();
  await lintel.host.call('files.write', { path: 'settings.json', text: '{"format":1}' });
});

/** Names, file formats, units and keys that are the same in Chinese. */
const UNTRANSLATED = `Lintel Studio Revit Navisworks Excel IFC IfcGUID ID CSV XLSX PDF CAD DWG DXF NWC PNG JPEG NuGet
  Hugging Face MCP Claude Cursor English USA Tab Enter Esc mm cm`;

/** The lines and labels with an English word that none of the model's own names and values has. */
async function strayEnglish(page) {
  const wordsOf = (text) => text.match(/[A-Za-z]{2,}/g) ?? [];
  const textsOf = (part) =>
    typeof part === 'object' && part ? Object.values(part).flatMap(textsOf) : typeof part === 'string' ? [part] : [];
  const known = new Set(
    [UNTRANSLATED, userInfo().username, ...textsOf(sampleBuilding())]
      .filter((text) => !text.startsWith('OST_'))
      .flatMap(wordsOf),
  );
  const labels = await page
    .locator('[title], [aria-label], [placeholder]')
    .evaluateAll((elements) =>
      elements.flatMap((element) =>
        ['title', 'aria-label', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
      ),
    );
  const lines = [...(await page.locator('body').innerText()).split('\n'), ...labels];
  return lines.filter((line) => wordsOf(line.replace(/my_tools\S+|\{\w+\}/g, '')).some((word) => !known.has(word)));
}

test('no screen of Studio has English of Lintel’s own when it is in Chinese', async () => {
  const { page, errors } = await browser.studio({ locale: 'zh-CN', model: false });
  await page.locator('.suggestions').waitFor();
  expect(await strayEnglish(page)).toEqual([]);

  for (const [request, state] of [
    ['这个模型里有什么', 'answered'],
    ['查看D101的属性', 'answered'],
    ['墙有哪些参数', 'answered'],
    ['列出轴网', 'answered'],
    ['最长的3面墙', 'answered'],
    ['按防火等级统计门的数量', 'answered'],
    ['这栋楼造价多少', 'declined'],
    ['把门的涂装设为哑光', 'asking'],
    ['把所有门的防火等级设为60', 'previewing'],
    ['删除二层的墙', 'previewing'],
    ['把D101旋转90度', 'failed'],
  ]) {
    const more = button(await say(page, request, state), /^显示更多/).first();
    if (await more.count()) await more.click();
  }
  await button(page.locator('.turn').nth(4), '编辑').click();
  await page.getByRole('combobox', { name: '请求' }).fill('、创建标高');
  await page.keyboard.press('Enter');
  const level = page.locator('.turn').last();
  await level.getByRole('textbox').first().fill('4000');
  await press(level, '预览', 'previewing');
  await press(level, '应用', 'applied');
  await button(level, '保存为工具').click();
  await level.getByRole('textbox').fill('新标高');
  expect(await strayEnglish(page)).toEqual([]);
  await button(level, '保存').click();
  await level.getByText('已保存为').waitFor();
  await page.getByRole('combobox', { name: '请求' }).fill('/');
  await page.getByRole('listbox').waitFor();
  expect(await strayEnglish(page)).toEqual([]);

  for (const [tab, loaded] of [
    ['工具', '.tool'],
    ['历史', '.rows > li'],
    ['设置', '.terms'],
  ]) {
    await page.getByRole('tab', { name: tab }).click();
    await page.locator(loaded).first().waitFor();
    expect(await strayEnglish(page), tab).toEqual([]);
  }
  expect(faultsAmong(errors)).toEqual([]);
});

test('a failure is explained in Chinese, with the host’s own words beside it', async () => {
  await lintel.host.call('tools.save', { text: compileToolFolder(HALFWAY) });
  const { page } = await browser.pane({ locale: 'zh-CN', model: false });
  const refused = await say(page, '把D101旋转90度', 'failed');
  expect(await refused.getByRole('alert').innerText()).toMatch(/只能随墙一起旋转.*请将它排除/s);
  await refused.getByText('详细信息（英文）').click();
  await refused.getByText('can only turn with it').waitFor();

  await page.getByRole('combobox').fill('/halfway');
  await page.keyboard.press('Enter');
  const failed = page.locator('.turn').nth(1);
  await failed.getByRole('textbox').fill('20 m');
  await page.keyboard.press('Enter');
  await reaches(failed, 'failed', 'form');
  expect(await failed.getByRole('alert').innerText()).toMatch(/工具运行出错.*第 2 行.*The crane is stuck.*请换一组值/s);
});

test('a tool that is saved in English is described in Chinese too', async () => {
  const { page } = await browser.pane({ model: false });
  const count = await say(page, 'count the doors by mark', 'answered');
  await button(count, 'Save as a tool').click();
  await page.keyboard.type('Door marks\n');
  await count.getByText('Saved as').waitFor();
  const { items } = await lintel.host.call('tools.list', {});
  expect(items.find(({ title }) => title.en === 'Door marks')?.description).toEqual({
    en: expect.stringMatching(/Doors.*Mark/),
    zh: expect.stringMatching(/门.*标记/),
  });
});

const GERMAN = `import type { Translation } from '../languages.ts';

export const catalogue: Translation = {
  tabs: { ask: 'Fragen', settings: 'Einstellungen' },
  category: { OST_Doors: 'Türen' },
  studio: { open: 'IFC öffnen' },
};
`;

test('one more file in the catalogues’ folder is one more language', async () => {
  const copy = join(root, '.build/with-german');
  onTestFinished(() => rmSync(copy, { recursive: true, force: true }));
  for (const part of ['web', 'index-build', 'tsconfig.json'])
    cpSync(join(root, part), join(copy, part), { recursive: true });
  writeFileSync(join(copy, 'web/src/ui/text/catalogues/de.ts'), GERMAN);
  const [web, outDir] = [join(copy, 'web'), join(copy, 'dist')];
  const input = ['index.html', 'studio.html'].map((file) => join(web, file));
  await build({
    ...pages,
    configFile: false,
    logLevel: 'error',
    root: web,
    build: { ...pages.build, outDir, rolldownOptions: { input } },
  });
  const prepare = (page) =>
    page.route(
      ({ pathname }) => existsSync(join(outDir, pathname)),
      (route) => route.fulfill({ path: join(outDir, new URL(route.request().url()).pathname) }),
    );

  const { page } = await browser.pane({ model: false, prepare });
  await page.locator('.suggestions').waitFor();
  await announce(lintel, page, { appearance: { theme: 'light', language: 'de-DE' } });
  await page.getByRole('tab', { name: 'Fragen' }).waitFor();
  expect(await page.getByRole('tab').allInnerTexts()).toEqual([
    'Fragen',
    'Tools',
    'Library',
    'History',
    'Einstellungen',
  ]);
  await page.getByRole('tab', { name: 'Einstellungen' }).click();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await expect
    .poll(async () => (await lintel.host.call('files.read', { path: 'settings.json' })).text)
    .toContain('"de"');
  await page.getByRole('tab', { name: 'Fragen' }).click();
  await page.locator('.suggestions button').first().click();
  await reaches(page.locator('.turn'), 'answered');
  expect(await page.locator('.turn h3').innerText()).toBe('Count and total');
  expect(await page.locator('.chip-text').first().innerText()).toBe('Türen');
  await button((await browser.studio({ model: false, locale: 'de-AT', prepare })).page, 'IFC öffnen').waitFor();

  // A release without the file follows the system again, and does not take the settings for damaged.
  const { page: older } = await browser.pane({ model: false });
  await older.getByRole('tab', { name: 'Settings' }).click();
  expect(await older.getByRole('radiogroup', { name: 'Language' }).getByRole('radio', { checked: true }).count()).toBe(
    1,
  );
  expect(await older.getByRole('alert').count()).toBe(0);
});
