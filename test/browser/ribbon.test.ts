// Saving a run as a tool, and Studio's ribbon over the host's own ribbon code.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { useBrowser } from '../support/browser.ts';
import { scratchFolder } from '../support/command.ts';
import { startHost, useHost } from '../support/host.ts';
import { button, countOf, faultsAmong, press, reaches, say } from './user.ts';

const dataFolder = scratchFolder();
const lintel = useHost({ dataFolder });
const browser = useBrowser(lintel);
const withoutModel = { model: false };

beforeEach(() => lintel.open().then(() => {}));

const ribbonButton = (page, name) => button(page.locator('.ribbon'), name);
const commented = async (value) =>
  (
    await lintel.read('summarize_elements', {
      elements: { filter: { field: 'ALL_MODEL_INSTANCE_COMMENTS', is: '=', value } },
    })
  ).elements;
const select = (category) => lintel.read('select_elements', { elements: { filter: { category } } });

async function fillBakeForm(turn, title, ways = {}) {
  await button(turn, 'Save as a tool').click();
  await turn.getByRole('textbox', { name: 'Name' }).fill(title);
  for (const [value, way] of Object.entries(ways))
    await turn.getByRole('radiogroup', { name: value, exact: true }).getByRole('radio', { name: way }).check();
}

async function applied(page, request) {
  const turn = await say(page, request, 'previewing');
  await press(turn, 'Apply', 'applied');
  return turn;
}

async function save(turn, name = 'Save') {
  await button(turn, name).click();
  await turn.getByText(/^Saved as/).waitFor();
}

test('a saved change runs on one click after a restart, with the pane never opened, as one undo step', async () => {
  const pane = await browser.pane(withoutModel);
  const turn = await applied(pane.page, 'set the comments of the doors on Level 3 to "Checked"');
  await fillBakeForm(turn, '标记已检查', { Elements: 'Selection' });
  await turn.getByRole('radio', { name: 'Tick' }).check();
  await save(turn);
  expect(await pane.page.locator('.scroller').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  expect([faultsAmong(pane.errors), pane.outside]).toEqual([[], []]);
  await pane.close();

  await lintel.stop();
  Object.assign(lintel, await startHost({ dataFolder }));
  expect((await lintel.host.call('ribbon.list', {})).pins).toMatchObject([{ icon: 'check', isOneClick: true }]);
  const prepare = (opening) => opening.addInitScript(() => sessionStorage.setItem('lintel.pane', 'closed'));
  const { page } = await browser.studio({ ...withoutModel, prepare });
  const pinned = ribbonButton(page, '标记已检查');
  expect(await pinned.getAttribute('title')).toContain('New value = Checked');
  await select('OST_Windows');
  await pinned.click();
  const windows = await countOf(lintel, 'OST_Windows');
  expect(await page.locator('.click-report').innerText()).toContain(String(windows));
  expect([await commented('Checked'), await page.locator('.pane').count()]).toEqual([windows, 0]);

  await button(page, /^Undo: /).click();
  await page.locator('.click-report').waitFor({ state: 'detached' });
  expect([await commented('Checked'), (await lintel.host.call('studio.state', {})).undo]).toEqual([0, null]);
});

test('a pin that asks opens its form, a deletion opens its preview, and unpinning is at once', async () => {
  const { page, errors } = await browser.studio(withoutModel);
  const note = await applied(page, 'set the comments of the doors on Level 2 to "Old"');
  await fillBakeForm(note, 'Note doors', { 'New value': 'Ask each time' });
  await save(note);
  const deletion = await applied(page, 'delete the furniture on Level 3');
  await fillBakeForm(deletion, 'Empty the top floor');
  await save(deletion);
  await press(deletion, 'Undo', 'undone');
  const [doors, furniture] = [await commented('Old'), await countOf(lintel, 'OST_Furniture')];

  await ribbonButton(page, 'Pane').click();
  await ribbonButton(page, 'Note doors').click();
  const form = page.locator('.turn').nth(2);
  await reaches(form, 'form');
  expect(await form.locator('.entry h4').allInnerTexts()).toEqual(['New value']);
  await form.getByRole('combobox', { name: 'New value' }).fill('New');
  await press(form, 'Preview', 'previewing');
  await press(form, 'Apply', 'applied');
  expect(await commented('New')).toBe(doors);

  await page.getByRole('tab', { name: 'Tools' }).click();
  await ribbonButton(page, 'Empty the top floor').click();
  await button(page.locator('.turn').nth(3), 'Apply').waitFor();
  expect(await countOf(lintel, 'OST_Furniture')).toBe(furniture);

  await page.getByRole('tab', { name: 'Tools' }).click();
  const row = page.locator('.my-tool', { hasText: 'Note doors' });
  await button(row, 'Unpin').click();
  await ribbonButton(page, 'Note doors').waitFor({ state: 'detached' });
  await button(row, 'Pin').click();
  await ribbonButton(page, 'Note doors').waitFor();
  expect(faultsAmong(errors)).toEqual([]);
});

test('a clash of names is asked about, and a pin keeps its version until a newer one is approved', async () => {
  const { page } = await browser.studio(withoutModel);
  const first = await applied(page, 'set the comments of the windows on Level 1 to "First"');
  await fillBakeForm(first, 'move');
  await button(first, 'Save').click();
  await first.getByText(/Lintel has its own tool/).waitFor();
  await first.getByRole('textbox', { name: 'Name' }).fill('Stamp');
  await save(first);
  const windows = await commented('First');

  const second = await applied(page, 'set the comments of the windows on Level 1 to "Second"');
  await fillBakeForm(second, 'stamp');
  await second.getByRole('checkbox', { name: 'Pin to the ribbon' }).uncheck();
  await button(second, 'Save').click();
  await second.getByText('You already have a tool called “Stamp”.').waitFor();
  await save(second, 'Replace it');
  await ribbonButton(page, 'Stamp').click();
  await expect.poll(() => commented('First')).toBe(windows);

  const file = join(dataFolder, 'my_tools/my_stamp/tool.yaml');
  writeFileSync(
    file,
    `\uFEFF${readFileSync(file, 'utf8').replace('default: Second', 'default: Third').replaceAll('\n', '\r\n')}`,
  );
  await page.getByRole('tab', { name: 'Tools' }).click();
  const row = page.locator('.my-tool', { hasText: 'stamp' });
  await button(row, 'Reload').click();
  await expect.poll(() => row.locator('.versions').innerText()).toMatch(/Approved.*First.*Newer.*Third/s);
  await button(row, 'Approve the newer version').click();
  await ribbonButton(page, 'stamp').click();
  await expect.poll(() => commented('Third')).toBe(windows);
});

test('in a model that lacks a fixed level, a click changes nothing and asks for another', async () => {
  const { page } = await browser.studio(withoutModel);
  const request = 'draw a 3 m high Interior - Partition 100mm wall on Level 2 from (3000, 1000) to (3000, 5000)';
  const turn = await applied(page, request);
  await fillBakeForm(turn, 'Partition');
  await save(turn);
  const building = sampleBuilding();
  building.levels[1].name = 'Mezzanine';
  await lintel.open(building);
  const walls = await countOf(lintel, 'OST_Walls');

  await ribbonButton(page, 'Partition').click();
  const form = page.locator('.turn').nth(1);
  await form.getByText('This model has no “Level 2”.').waitFor();
  expect(await form.locator('label:has(:checked)').allInnerTexts()).toEqual([expect.stringContaining('Partition')]);
  expect(await countOf(lintel, 'OST_Walls')).toBe(walls);
  await form.getByRole('radio', { name: /^Mezzanine/ }).check();
  await press(form, 'Preview', 'previewing');
});

test('the self-test passes, shows where its report is, and leaves the model alone', async () => {
  const { page } = await browser.studio(withoutModel);
  const { document } = await lintel.host.call('host.status', {});
  await ribbonButton(page, 'Self-test').click();
  const dialog = page.getByRole('dialog');
  await page.locator('dialog[aria-busy=false]').waitFor({ timeout: 240_000 });
  expect(await dialog.innerText()).toMatch(/[1-9]\d+ passed, 0 failed/);
  expect(readFileSync(await dialog.locator('.report-path').innerText(), 'utf8')).toContain('create_walls');
  await dialog.getByText(/^Noted/).click();
  expect(await dialog.innerText()).toMatch(/^TransactionCommitted: .*\nTransactionGroupRolledBack: /m);
  await button(dialog, 'Close').click();
  await dialog.waitFor({ state: 'detached' });
  expect((await lintel.host.call('host.status', {})).document).toEqual(document);
}, 300_000);
