// From the Enter key to the frame that shows the preview, in the production pane.
import { launchBrowser } from '../../host/cli/headless.ts';
import { openPage } from '../support/browser.ts';
import type { TestHost } from '../support/host.ts';
import { median, ms, percentile } from './timing.ts';

const ROUNDS = 10;
const REQUESTS = [
  'draw a Core - Concrete 200mm wall from (0,-2m) to (5m,-2m) on level 2, 3 m high',
  'add a 400x400 column at (0,-1m) from level 1 to level 2',
  'set the comments of the level 1 doors to checked',
  'replace the 800 x 2100mm doors with 900 x 2100mm',
  'move the desks on level 2 200 east',
  '删除三层的窗',
];

/** Runs in the page, as text, because tsx would add helpers of its own to a function. */
const WATCH = `window.shown = new Promise((resolve) => {
  addEventListener('keydown', ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.tallies')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    observer.observe(document.body, { childList: true, subtree: true });
  }, { once: true, capture: true });
}); 0`;

export async function enterToPreview(studio: TestHost): Promise<void> {
  const browser = await launchBrowser();
  try {
    const { page, close } = await openPage(browser, studio, 'studio', { query: '?batch' });
    await page.waitForFunction(() => 'lintel' in window);
    await page.evaluate('lintel.agent.ready().then(() => lintel.search.settled())');
    const times = REQUESTS.map((): number[] => []);
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [at, request] of REQUESTS.entries()) {
        await page.evaluate('lintel.agent.clear()');
        await page.locator('.composer textarea').fill(request);
        await page.evaluate(WATCH);
        await page.keyboard.press('Enter');
        times[at]?.push(await page.evaluate<number>('window.shown'));
      }
    }
    await close();
    const later = times.flatMap((each) => each.slice(1));
    console.log(`Enter to preview in Studio, on the sample building, ${later.length} requests`);
    for (const [at, request] of REQUESTS.entries())
      console.log(`  ${ms(median(times[at]?.slice(1) ?? [])).padStart(9)}  ${request}`);
    console.log(`  median ${ms(median(later))}, 90th percentile ${ms(percentile(later, 0.9))}`);
    console.log(`  each request's first time: median ${ms(median(times.map(([first = 0]) => first)))}\n`);
  } finally {
    await browser.close();
  }
}
