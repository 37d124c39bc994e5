// The API in the panel, on the stand-in's own.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KeptVectors } from '../../host/cli/batch/kept-vectors.ts';
import { getModel } from '../../host/cli/get-model.ts';
import { packName, readPack, writePack } from '../../index-build/pack.ts';
import { useBrowser } from '../support/browser.ts';
import { BUILT_LINTEL, runCommand, scratchFolder } from '../support/command.ts';
import { useHost } from '../support/host.ts';
import { button, say } from './user.ts';

const scratch = scratchFolder();
const packsFolder = join(scratch, 'packs');
const lintel = useHost({ packsFolder });
const browser = useBrowser(lintel);

async function openLibrary(page) {
  await page.getByRole('tab', { name: 'Library' }).click();
  await page.getByRole('radio', { name: 'Revit API' }).check();
}
async function search(page, question) {
  await page.getByRole('searchbox').fill(question);
  await expect.poll(() => page.locator('[data-question]').getAttribute('data-question')).toBe(question);
  return page.locator('.library .api-row strong').allInnerTexts();
}

// First, while there is no pack to read in the files' place.
test('what the host says of a file that it cannot give reaches the user, who can try again', async () => {
  const { page } = await browser.pane({ model: false });
  await page.evaluate(() => {
    const { webview } = window.chrome;
    const post = webview.postMessage;
    webview.postMessage = (message) => {
      const { id, method } = JSON.parse(message);
      if (method !== 'api.read') return post(message);
      webview.postMessage = post;
      const data = { code: 'file-error', message: 'The file is locked.', next: 'Close the other program.' };
      const reply = JSON.stringify({ jsonrpc: '2.0', id, error: { code: -32000, message: data.message, data } });
      setTimeout(() => webview.dispatchEvent(new MessageEvent('message', { data: reply })));
    };
  });
  await openLibrary(page);
  expect(await page.locator('.library [role=alert]').innerText()).toContain('Close the other program.');
  await button(page, 'Try again').click();
  expect(await search(page, 'Wall.Create')).toContain('Wall.Create');
});

test('a question leads to a record, its example, a type that it needs, and back', async () => {
  const { page, errors, outside } = await browser.pane({ model: false });
  await openLibrary(page);
  expect((await search(page, '画一道墙'))[0]).toBe('Wall.Create');
  await page.locator('.api-row').first().click();
  const record = page.locator('.api-record');
  await record.getByText('ElementId levelId').first().waitFor();
  await record.getByText('create_walls').click();
  await record.locator('pre', { hasText: 'Wall.Create(' }).waitFor();
  await button(record, 'Curve').click();
  await record.getByRole('heading', { name: 'Curve', exact: true }).waitFor();
  expect(await page.locator('.library').evaluate((pane) => pane.scrollWidth <= pane.clientWidth)).toBe(true);
  await page.keyboard.press('Escape');
  await record.getByRole('heading', { name: 'Wall.Create' }).waitFor();
  await button(record, /Back/).click();

  await search(page, 'IList<CurveLoop> profile,');
  await button(page, 'Search for this exact text').click();
  await expect.poll(() => page.locator('.api-row strong').allInnerTexts()).toEqual(['Floor.Create']);
  expect(await search(page, 'zzqq')).toEqual([]);
  await page.getByText('Nothing in this API fits').waitFor();
  expect([errors.filter((error) => !error.includes('404')), outside]).toEqual([[], []]);
});

test('a question about the API in Ask leads to Library, also after a reload', async () => {
  const { page } = await browser.pane({ model: false });
  const turn = await say(page, 'how do I rotate an element in the API?', 'referred');
  await turn.locator('.api-row').first().waitFor();
  await page.reload();
  await turn.locator('.api-row', { hasText: 'RotateElement' }).first().click();
  await page.getByRole('heading', { name: /^ElementTransformUtils\.RotateElement/ }).waitFor();
  expect(await page.getByRole('searchbox').inputValue()).toBe('how do I rotate an element');
});

test('the keyboard keeps its place, a long list narrows, and unfinished spelling is not searched for', async () => {
  const { page } = await browser.pane({ model: false, viewport: { width: 360, height: 400 } });
  const place = () =>
    page.evaluate(() => [document.activeElement.textContent, document.querySelector('.library').scrollTop]);
  await openLibrary(page);
  await search(page, 'wall');
  await page.locator('.api-row').nth(6).focus();
  const left = await place();
  await page.keyboard.press('Enter');
  await page.locator('.api-record h2').waitFor();
  await page.keyboard.press('Escape');
  await expect.poll(place).toEqual(left);

  await search(page, 'BuiltInParameter');
  await page.locator('.api-row').first().click();
  await page.getByLabel('Filter by name').fill('offset wall base');
  await expect.poll(() => page.locator('.api-record .api-links').last().innerText()).toBe('WALL_BASE_OFFSET');

  const box = page.getByLabel('Search the Revit API');
  await box.fill('');
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'qiang', selectionStart: 5, selectionEnd: 5 });
  expect(await box.inputValue()).toBe('qiang');
  expect(await page.locator('.library .suggestions').count()).toBe(1);
  await keyboard.send('Input.insertText', { text: '墙' });
  await page.locator('[data-question="墙"]').waitFor();
});

test('an answer in Ask says that the worker has ended, and comes back with Try again', async () => {
  const { page } = await browser.pane({ model: false });
  const turn = await say(page, 'api: Wall.Create', 'referred');
  await turn.locator('.api-row').first().waitFor();
  await page
    .workers()
    .find((worker) => worker.url().includes('api.worker'))
    .evaluate('setTimeout(() => close())');
  await button(turn, 'Try again').click();
  await turn.locator('.api-row').first().waitFor();
});

test('a folder of C# gives examples, whose code stays text, and a wrong path says so', async () => {
  const folder = join(scratch, 'samples');
  mkdirSync(folder);
  const method = `void AddMezzanine(Document d) { Level.Create(d, 9).Name = "<img src=x onerror=alert(1)>"; }`;
  writeFileSync(join(folder, 'Storeys.cs'), `using Autodesk.Revit.DB; class Storeys { ${method} }`);
  const { page } = await browser.pane({ model: false });
  await openLibrary(page);
  for (const path of [`"${folder}"`, join(scratch, 'gone')]) {
    await page.getByLabel('Path of a folder of C#').fill(path);
    await page.keyboard.press('Enter');
  }
  await page.locator('.fault', { hasText: 'gone' }).waitFor();
  await search(page, 'add a mezzanine level');
  await page.getByText('Storeys.AddMezzanine').click();
  await page.locator('pre', { hasText: '<img src=x' }).waitFor();
  expect(await page.locator('.library img').count()).toBe(0);
});

/** Embedding the whole API takes minutes. Over all of it, the ten best hits for the last question are of these types. */
const RIVALS = 'Location LocationPoint ElementTransformUtils MEPCurve Line Units XYZ Transform SolidUtils'.split(' ');

/** Cuts the pack that a page with no model leaves, which later pages read in place of the API's files. */
async function keepOnly(types) {
  const { page, close } = await browser.pane({ model: false });
  await openLibrary(page);
  const file = join(packsFolder, packName((await lintel.host.call('api.status', {})).fingerprint));
  await expect.poll(() => existsSync(file)).toBe(true);
  await close();
  const pack = await readPack(new Uint8Array(readFileSync(file)));
  const records = pack.records.filter(({ name, owner = name }) => types.includes(owner.split('.').at(-1)));
  writeFileSync(file, await writePack({ ...pack, records }));
}

test('vectors fill in behind keywords, go on after a restart, and make a pack that the commands use', async () => {
  await keepOnly([...RIVALS, 'Wall', 'Element', 'Document', 'View', 'Parameter', 'Curve', 'FamilyInstance']);
  const { page, close } = await browser.pane();
  const done = async () => Number(await page.locator('.library progress').getAttribute('value'));
  await openLibrary(page);
  await expect.poll(done).toBeGreaterThan(100);
  expect(await search(page, 'Wall.Create')).toContain('Wall.Create');
  await page.getByRole('tab', { name: 'Ask' }).click();
  await say(page, 'how many doors', 'answered');

  // Nobody opens Library again.
  await page.reload();
  const packs = () => readdirSync(packsFolder).filter((name) => /^api-\w+-(?!keywords)\w+\.pack$/.test(name));
  await expect.poll(packs, { timeout: 400_000 }).toHaveLength(1);
  const file = join(packsFolder, packs()[0]);
  const whole = readFileSync(file);
  expect((await readPack(new Uint8Array(whole))).vectors.texts.length).toBeGreaterThan(500);

  // The commands below then need not embed the tools.
  await new KeptVectors(join(scratch, 'vectors/tools.json')).takeFrom(page);

  // A damaged database is filled from the pack, with nothing embedded.
  await page.evaluate(async () => {
    const opening = indexedDB.open('lintel');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const writing = opening.result.transaction(['packs', 'vectors'], 'readwrite');
    writing.objectStore('vectors').clear();
    writing.objectStore('packs').put({ collection: 'api', bytes: new Blob(['LINTELPK and then rubbish'.repeat(9)]) });
    await new Promise((resolve) => writing.addEventListener('complete', resolve));
  });
  await page.reload();
  await openLibrary(page);
  await expect.poll(() => page.locator('.api-status').innerText()).toMatch(/names$/);
  expect(readFileSync(file).equals(whole)).toBe(true);
  // Left open, it would embed all the tools again.
  await close();

  const env = { LINTEL_CACHE_DIR: scratch, LINTEL_MODEL_DIR: await getModel(() => {}) };
  const indexed = await runCommand([...BUILT_LINTEL, 'index', '--out', 'team'], scratch, env);
  expect(indexed.code, indexed.stderr).toBe(0);
  expect(readFileSync(join(scratch, 'team', packs()[0])).equals(whole)).toBe(true);

  writeFileSync(join(scratch, 'api.jsonl'), '{"id":1,"kind":"api","say":"spin something round"}');
  const batch = await runCommand([...BUILT_LINTEL, 'batch', 'api.jsonl', '--out', 'hits.jsonl'], scratch, env);
  expect(batch.code, batch.stderr).toBe(0);
  const { hits } = JSON.parse(readFileSync(join(scratch, 'hits.jsonl'), 'utf8'));
  expect(hits).toHaveLength(10);
  expect(hits.slice(0, 5)).toContain('Autodesk.Revit.DB.ElementTransformUtils.RotateElement');
}, 600_000);
