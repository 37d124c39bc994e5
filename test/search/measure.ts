// Times search in Chromium, for the figures in docs/search.md: npx tsx test/search/measure.ts
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { getModel } from '../../host/cli/get-model.ts';
import { launchBrowser } from '../../host/cli/headless.ts';
import { servePages } from '../../host/cli/page-server.ts';
import { buildSearchPage } from './build-page.ts';

const VERBS = 'move copy rotate delete count rename tag align split join hide pin export mirror list'.split(' ');
const THINGS = 'walls doors windows rooms ducts pipes beams columns grids sheets stairs roofs views'.split(' ');
const PLACES = ['on the ground floor', 'in this view', 'near the north facade', 'that have no mark', 'by type'];
const sentence = (n) => `${VERBS[n % 15]} the ${THINGS[n % 13]} ${PLACES[Math.floor(n / 15) % 5]} of block ${n}`;
const records = (count) => Array.from({ length: count }, (_, n) => ({ id: `${n}`, texts: [sentence(n)] }));

const webFolder = mkdtempSync(join(tmpdir(), 'lintel-search-'));
await buildSearchPage(webFolder);
const server = await servePages({ port: 0, webFolder, modelFolder: await getModel(console.log) });
const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  const index = (count) => page.evaluate((all) => search.index(`${all.length}`, all), records(count));

  async function start(label) {
    await page.goto(`${server.origin}/index.html`);
    await index(200);
    const keywords = await page.evaluate(() => performance.now());
    const meaning = await page.evaluate(() => search.settled().then(() => performance.now()));
    console.log(`${label}: keywords after ${Math.round(keywords)} ms, meaning after ${Math.round(meaning)} ms`);
  }

  async function query(label, count) {
    const times = [];
    for (let n = 0; n < 41; n++) {
      // Apart, as a person's requests are.
      await page.waitForTimeout(100);
      const timed = async ([collection, text]) => {
        const from = performance.now();
        await search.query(collection, text, 10);
        return performance.now() - from;
      };
      times.push(await page.evaluate(timed, [`${count}`, sentence(n * 7)]));
    }
    times.sort((a, b) => a - b);
    console.log(`${label}: median ${times[20].toFixed(1)} ms, slowest ${times[40].toFixed(1)} ms`);
  }

  await start('First start, 200 texts');
  await start('Next start');
  await query('Query', 200);
  await index(30_000);
  await page.waitForTimeout(2000);
  await query('Query, while 30,000 other texts are embedded', 200);
  await query('Query of those 30,000', 30_000);
} finally {
  await browser.close();
  await server.close();
  rmSync(webFolder, { recursive: true, force: true });
}
