// The production pane from nothing, from a pack and from IndexedDB: how soon it searches, and what that costs the page.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { relayWebView } from '../../../host/cli/headless.ts';
import { openPage } from '../../support/browser.ts';
import { startHost } from '../../support/host.ts';
import { median, ms } from '../timing.ts';

const RELOADS = 5;

// As text, because tsx would add helpers of its own to a function.
const OPEN = (until: string) => `(async () => {
  const { api, search } = window.lintel;
  await search.settled();
  window.longest = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) window.longest = Math.max(window.longest, duration);
  }).observe({ type: 'longtask' });
  const start = performance.now();
  const meaning = new Promise((resolve) => api.state.subscribe((state) => (${until}) && resolve(performance.now() - start)));
  await api.search('create a wall');
  return { keywords: performance.now() - start, meaning: await meaning };
})()`;
const WHOLE = "state.meaning === 'whole'";
const ASK = (questions: string[]) => `(async () => {
  const times = [];
  for (const question of ${JSON.stringify(questions)}) {
    const start = performance.now();
    await lintel.api.search(question);
    times.push(performance.now() - start);
  }
  return times;
})()`;

/** Of the page's process, with all its workers. */
async function megabytes(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  return (
    Math.max(
      ...execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' }).trim().split(/\s+/).map(Number),
    ) / 1000
  );
}

export async function starting(
  browser: Browser,
  revitFolder: string,
  pack: string,
  questions: string[],
): Promise<string[]> {
  const scratch = mkdtempSync(join(tmpdir(), 'lintel-bench-'));
  const studio = await startHost({ revitFolder, packsFolder: scratch, cacheFolder: join(scratch, 'compiled') });
  const lines = [];
  try {
    let opened = await openPage(browser, studio, 'pane', { query: '?batch' });
    async function measure(label: string, until: string) {
      const { keywords, meaning } = await opened.page.evaluate(OPEN(until));
      const times = await opened.page.evaluate(ASK(questions));
      const longest = await opened.page.evaluate('window.longest');
      const blocked = longest > 0 ? `blocked for up to ${ms(longest)}` : 'never blocked for 50 ms';
      lines.push(
        `${label}: keywords after ${ms(keywords)}, meaning after ${ms(meaning)}; a question with its embedding ${ms(median(times))}; the page ${blocked}`,
      );
    }
    await measure('First run', 'state.meaning?.done > 0');
    await opened.close();

    copyFileSync(pack, join(scratch, basename(pack)));
    opened = await openPage(browser, studio, 'pane', { query: '?batch' });
    await measure('From a pack', WHOLE);
    await opened.page.evaluate('lintel.api.settled()');
    for (let reload = 0; reload < RELOADS; reload++) {
      // A new page gets a new process, with none of the last one's garbage.
      const [context, address] = [opened.page.context(), opened.page.url()];
      await opened.page.close();
      opened.page = await context.newPage();
      await relayWebView(opened.page, studio.relay);
      await opened.page.goto(address);
      await opened.page.evaluate('lintel.search.settled()');
      await opened.page.waitForTimeout(3000);
      const before = await megabytes(browser);
      await measure('From IndexedDB', WHOLE);
      lines.push(`  memory ${before.toFixed(0)} → ${(await megabytes(browser)).toFixed(0)} MB`);
    }
    await opened.close();
    return lines;
  } finally {
    await studio.stop();
    rmSync(scratch, { recursive: true, force: true });
  }
}
