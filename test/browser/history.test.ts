import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import { beforeEach, expect, test } from 'vitest';
import { readBuilding } from '../../host/cli/read-building.ts';
import { toolText } from '../contract/contract.ts';
import { useBrowser } from '../support/browser.ts';
import { BUILT_LINTEL, runCommand, SMALL_IFC, scratchFolder } from '../support/command.ts';
import { useHost } from '../support/host.ts';
import { button, countOf, faultsAmong, press, reaches, say } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);
const folder = scratchFolder();
const SCORER = fileURLToPath(new URL('../../../shared/eval/score.mjs', import.meta.url));

const showHistory = (page: Page) => page.getByRole('tab', { name: 'History' }).click();
const badges = (page: Page) => page.locator('.run .badge').allInnerTexts();

beforeEach(() => rmSync(join(lintel.dataFolder, 'journal'), { recursive: true, force: true }));

test('what changed is answered with who and why, across a Save As once the user has said so', async () => {
  const { page, errors } = await browser.pane({ model: false });
  const change = await say(page, 'set the comments of the doors on Level 2 to checked', 'previewing');
  await button(change, 'Add a reason').click();
  await change.getByRole('textbox', { name: 'Reason' }).fill('=Site walk');
  await press(change, 'Apply', 'applied');
  await lintel.host.call('studio.saveAs', { path: 'C:/Jobs/Option B.rvt' });
  const client = await lintel.pipe({ client: 'Claude Code' });
  const { ticket } = await lintel.rehearse('delete_elements', { elements: { ids: ['1068'] } });
  await client.call('change.apply', { document: await lintel.document(), key: randomUUID(), ticket: ticket ?? '' });

  const answer = await say(page, 'what changed on Level 2 in the last 3 days', 'past');
  await answer.getByText('No such change is recorded').waitFor();
  await button(answer, 'Carry history on').click();
  await answer.getByText('Reason: =Site walk').waitFor();
  await button(answer, 'Select those that still exist').click();
  await answer.getByText(/^Selected \d+\.$/).waitFor();
  await answer.getByText(/^Elements and values/).click();
  await answer.locator('td.after', { hasText: 'checked' }).first().waitFor();

  await showHistory(page);
  await page.getByRole('combobox', { name: 'Came through' }).selectOption('mcp');
  await expect
    .poll(() => page.locator('.run small').allInnerTexts())
    .toEqual([expect.stringContaining('MCP (Claude Code)')]);
  await page.getByRole('combobox', { name: 'Came through' }).selectOption('pane');
  await button(page, 'Export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, /^Table/).click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(`,pane,,"'=Site walk",no`);
  expect(faultsAmong(errors)).toEqual([]);
  await lintel.open();
});

test('History sums, filters, searches and opens runs, a click with no page too, and runs one again', async () => {
  const height = { type: 'length', default: 30_000 } as const;
  const text = toolText('mast', 'return Level.Create(document, height);', { height }, { effect: 'write' });
  const { name, hash } = await lintel.host.call('tools.save', { text });
  const pin = await lintel.host.call('ribbon.pin', { tool: name, hash });
  await lintel.host.call('ribbon.click', { id: pin.id, key: randomUUID() });

  const { page, errors } = await browser.pane({ model: false });
  await say(page, 'count the doors by level', 'answered');
  const level = await say(page, 'add a level named "Ridge" at 14 m', 'previewing');
  await press(level, 'Apply', 'applied');
  await press(level, 'Undo', 'undone');
  await page.reload();
  await reaches(level, 'undone', 'applied');
  await showHistory(page);
  await expect.poll(() => badges(page)).toEqual(['Undone', 'Answered', 'Applied']);
  expect(await page.locator('.sums strong').allInnerTexts()).toEqual(['2', '0', '1', '0']);

  await button(page, /^mast/).click();
  await page.getByText(/^Run from a pinned button/).waitFor();
  expect(await page.locator('.run .chip.from-rule').innerText()).toContain('30000 mm');
  await button(page, /Rolled back$/).click();
  await expect.poll(() => badges(page)).toEqual(['Undone']);
  await page.getByRole('combobox', { name: 'Outcome' }).selectOption('');
  await page.getByRole('searchbox').fill('ＤＯＯＲＳ');
  await expect.poll(() => badges(page)).toEqual(['Answered']);

  await page.getByRole('searchbox').fill('ridge');
  await button(page, /^add a level/).click();
  await page.getByText(/^Approved on its preview/).waitFor();
  expect(await page.locator('.run .from-words .chip-text').allInnerTexts()).toContain('14000 mm');
  for (const fold of await page.locator('.folds summary').all()) await fold.click();
  expect(await page.locator('.scroller:has(.run)').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  const levels = await countOf(lintel, 'OST_Levels');
  await button(page, 'Run again').click();
  await reaches(page.locator('.turn').nth(2), 'previewing');
  expect(await countOf(lintel, 'OST_Levels')).toBe(levels);
  expect(faultsAmong(errors)).toEqual([]);
});

test('exported cases run in lintel batch, and come out as they did', async ({ skip }) => {
  copyFileSync(SMALL_IFC, join(folder, 'three-storeys.ifc'));
  await lintel.open(await readBuilding(SMALL_IFC, () => {}));
  const { page } = await browser.pane({ model: false });
  await say(page, '有多少个标高', 'answered');
  await say(page, 'what does this building cost', 'declined');
  await say(page, 'add a level named "Ridge" at 14 m', 'previewing');
  await say(page, 'add a level named "Mast"', 'asking');
  await showHistory(page);
  await expect.poll(() => badges(page)).toHaveLength(4);
  await button(page, 'Export').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, /^Cases for/).click()]);
  await download.saveAs(join(folder, 'cases.jsonl'));

  const { code, stderr } = await runCommand([...BUILT_LINTEL, 'batch', 'cases.jsonl', '--out', 'out.jsonl'], folder);
  expect(code, stderr).toBe(0);
  const [cases, results] = ['cases.jsonl', 'out.jsonl'].map((file) =>
    readFileSync(join(folder, file), 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  );
  expect(results.map(({ outcome }) => outcome)).toEqual(['asks', 'preview', 'declines', 'answer']);
  expect(results).toMatchObject(cases.map((one) => ({ id: one.id, ...one.expect })));

  skip(!existsSync(SCORER), 'The scorer is in ../shared, which is not here.');
  const { stdout } = await runCommand([process.execPath, SCORER, 'cases.jsonl', 'out.jsonl'], folder);
  expect(stdout).toContain('4 request cases: right 100%');
});
