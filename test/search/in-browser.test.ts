import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { getModel } from '../../host/cli/get-model.ts';
import { launchBrowser } from '../../host/cli/headless.ts';
import { servePages } from '../../host/cli/page-server.ts';
import { searchTerms } from '../../web/src/words/search-terms.ts';
import { buildSearchPage } from './build-page.ts';

const RECORDS = [
  { id: 'delete', texts: ['Delete elements', '删除图元'] },
  { id: 'stairs', texts: ['Create stairs between two levels', '创建楼梯'] },
  { id: 'export', texts: ['Export a schedule to a spreadsheet', '导出明细表'] },
  { id: 'rotate', texts: ['Rotate elements by an angle', '旋转图元'] },
];
const PARAPHRASES = [
  ['erase those things', 'delete'],
  ['steps for climbing up one floor', 'stairs'],
  ['save this table in Excel', 'export'],
  ['turn it ninety degrees clockwise', 'rotate'],
];

const webFolder = mkdtempSync(join(tmpdir(), 'lintel-search-'));
let browser: Browser;
let modelFolder: string | undefined;

beforeAll(async () => {
  [browser, modelFolder] = await Promise.all([launchBrowser(), getModel(() => {}), buildSearchPage(webFolder)]);
  expect(modelFolder, 'these tests need the search model').toBeDefined();
});
afterAll(async () => {
  await browser?.close();
  rmSync(webFolder, { recursive: true, force: true });
});

async function open({ model = true, prepare = async (_page) => {} } = {}) {
  const server = await servePages({ port: 0, webFolder, modelFolder: model ? modelFolder : undefined });
  const context = await browser.newContext();
  onTestFinished(() => context.close().then(server.close));
  const page = await context.newPage();
  const requests = [];
  const errors = [];
  context.on('request', (request) => requests.push(request.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await prepare(page);
  await page.goto(`${server.origin}/index.html`);
  const index = () => page.evaluate((records) => search.index('tools', records), RECORDS);
  await index();
  return {
    page,
    origin: server.origin,
    requests,
    errors,
    index,
    best: async (text) => (await page.evaluate((text) => search.query('tools', text, 1), text))[0],
    state: () => page.evaluate(() => search.state.value),
    settled: () => page.evaluate(() => search.settled().then(() => search.state.value)),
  };
}

/** Runs `code` in the worker before its own script. */
const beforeWorker = (code) => (page) =>
  page.route('**/meaning.worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${code};\n${await response.text()}` });
  });

test('a paraphrase with no shared word finds its record, and no request leaves the origin', async () => {
  const { page, origin, requests, errors, best, settled } = await open();
  expect(await settled()).toEqual({ mode: 'hybrid', model: 'all-MiniLM-L6-v2', source: expect.any(String) });

  const indexed = RECORDS.flatMap(({ texts }) => texts.flatMap(searchTerms));
  for (const [paraphrase, id] of PARAPHRASES) {
    expect(searchTerms(paraphrase).filter((term) => indexed.includes(term))).toEqual([]);
    expect(await best(paraphrase)).toMatchObject({ id, similarity: expect.any(Number) });
  }
  expect((await best('Delete elements')).similarity).toBeCloseTo(1, 4);
  // The model cannot read Chinese, so it has no say.
  expect(await best('把楼梯建好')).toEqual({ id: 'stairs', score: 1 });

  expect(requests).toContain(`${origin}/models/model.onnx`);
  expect(requests.filter((url) => !url.startsWith(`${origin}/`))).toEqual([]);
  expect(errors.filter((error) => !error.includes('404'))).toEqual([]);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
});

test('keywords answer while the model is still on its way', async () => {
  const { best, state } = await open({ prepare: (page) => page.route('**/model.onnx', () => {}) });
  expect(await best('rotating')).toEqual({ id: 'rotate', score: 1 });
  expect(await state()).toEqual({ mode: 'loading' });
});

test('a query is answered in the middle of indexing, and a small collection overtakes a large one', async () => {
  const { page, best, state } = await open();
  const many = Array.from({ length: 5000 }, (_, n) => ({ id: `${n}`, texts: [`Clause ${n} on fire doors`] }));
  await page.evaluate((records) => search.index('clauses', records), many);
  await expect.poll(state).toMatchObject({ mode: 'indexing', total: 5008 });
  expect((await page.evaluate(() => search.query('clauses', 'clause 4999', 1)))[0].id).toBe('4999');

  await page.evaluate(() => search.index('tools', [{ id: 'new', texts: ['Delete elements for good'] }]));
  await expect.poll(() => best('erase those things')).toMatchObject({ id: 'new' });
  expect((await state()).mode).toBe('indexing');
});

test('after a reload, vectors come from IndexedDB', async () => {
  const { page, index, best, settled } = await open();
  await settled();
  // Gives one text another's vector, which only a search that reads the store can see.
  await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const vectors = (await done(indexedDB.open('lintel'))).transaction('vectors', 'readwrite').objectStore('vectors');
    const rows = await done(vectors.getAll());
    const { vector } = rows.find(({ text }) => text === 'Delete elements');
    await done(vectors.put({ ...rows.find(({ text }) => text.includes('stairs')), vector }));
    await new Promise((resolve) => vectors.transaction.addEventListener('complete', resolve));
  });
  await page.reload();
  await index();
  await settled();
  const hits = await page.evaluate(() => search.query('tools', 'Delete elements', 4));
  expect(hits.find(({ id }) => id === 'stairs').similarity).toBeCloseTo(1, 4);
  expect((await best('Delete elements')).id).toBe('delete');
});

test('meaning is still searched where IndexedDB is forbidden', async () => {
  const forbid = `IDBFactory.prototype.open = () => { throw new DOMException('Denied', 'SecurityError'); }`;
  const { best, settled } = await open({ prepare: beforeWorker(forbid) });
  expect((await settled()).mode).toBe('hybrid');
  expect((await best('erase those things')).id).toBe('delete');
});

test('with no model, keywords work, the state says so, and the runtime is never fetched', async () => {
  const { best, settled, requests } = await open({ model: false });
  expect(await settled()).toMatchObject({ mode: 'keywords', reason: 'no-model' });
  expect(await best('导出')).toEqual({ id: 'export', score: 1 });
  expect(requests.filter((url) => /meaning\.worker|\.wasm/.test(url))).toEqual([]);
});

test.each([
  [
    'damaged weights',
    (page) => page.route('**/model.onnx', (route) => route.fulfill({ body: 'no model' })),
    /protobuf/,
  ],
  ['a damaged card', (page) => page.route('**/model.json', (route) => route.fulfill({ body: '{' })), /damaged/],
  ['no worker at all', (page) => page.route('**/*.worker-*', (route) => route.abort()), /could not be loaded/],
  ['a worker that throws', beforeWorker(`throw new Error('out of memory')`), /out of memory/],
])('with %s, keywords work and the state says why', async (_, prepare, detail) => {
  const { best, settled } = await open({ prepare });
  expect(await settled()).toEqual({ mode: 'keywords', reason: 'failed', detail: expect.stringMatching(detail) });
  expect((await best('stairs')).id).toBe('stairs');
});

test('workers that end without a word are noticed, and keywords go on in the page', async () => {
  const { page, best, state, settled } = await open();
  await settled();
  for (const worker of page.workers()) await worker.evaluate(() => void setTimeout(() => self.close()));
  await expect.poll(() => page.workers()).toEqual([]);
  expect(await best('stairs')).toEqual({ id: 'stairs', score: 1 });
  await expect.poll(state).toEqual({ mode: 'keywords', reason: 'failed', detail: 'The search worker stopped.' });
  await page.evaluate(() => search.index('tools', [{ id: 'ramps', texts: ['Ramps and stairs'] }]));
  await settled();
  expect(await best('stairs')).toEqual({ id: 'ramps', score: 1 });
});

test('the first bundle holds none of the engine, and the build has one WASM file and no .mjs', () => {
  const manifest = JSON.parse(readFileSync(join(webFolder, '.vite/manifest.json'), 'utf8'));
  const { file, imports = [] } = manifest['index.html'];
  const first = [file, ...imports.map((key) => manifest[key].file)].map((name) => readFileSync(join(webFolder, name)));
  // Nearly all of this is Preact and signals, which the pane has anyway.
  expect(gzipSync(Buffer.concat(first)).length).toBeLessThan(12_000);
  expect(readdirSync(join(webFolder, 'assets')).filter((name) => /\.(wasm|mjs)$/.test(name))).toHaveLength(1);
});
