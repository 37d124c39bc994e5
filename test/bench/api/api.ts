// API search on the whole of Revit 2025, in Chromium. docs/api-search.md gives the method and the figures.
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { withPane } from '../../../host/cli/batch/with-pane.ts';
import { cacheFolder } from '../../../host/cli/folders.ts';
import { getModel } from '../../../host/cli/get-model.ts';
import { launchBrowser } from '../../../host/cli/headless.ts';
import { servePages } from '../../../host/cli/page-server.ts';
import { buildSearchPage } from '../../search/build-page.ts';
import { NO_SIGNATURES, revitRefs } from '../../support/revit-refs.ts';
import { starting } from './starting.ts';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const ACCEPTANCE = here('../../../../shared/eval/api.jsonl');
const casesIn = (file: string) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const print = (title: string, lines: string[]) => console.log(`${[title, ...lines].join('\n  ')}\n`);

export async function apiSearch(part: 'api' | 'api-stages' | 'api-tenfold'): Promise<void> {
  if (NO_SIGNATURES) return console.log(`API search is skipped. ${NO_SIGNATURES}`);
  const revit = join(await revitRefs([2025]), '2025');
  const { pack, examples } = await withPane({ revitFolder: revit }, console.log, async (pane, host) => {
    await pane.load();
    const pack = join(cacheFolder('packs'), (await pane.indexApi(console.log)).pack);
    return { pack, examples: (await host.call('api.examples', { folders: [], offset: 0 })).items };
  });
  const heldOut = casesIn(here('held-out.jsonl'));
  const sets = { 'held out': heldOut, ...(existsSync(ACCEPTANCE) && { acceptance: casesIn(ACCEPTANCE) }) };

  const webFolder = mkdtempSync(join(tmpdir(), 'lintel-bench-'));
  await buildSearchPage(webFolder, here('.'));
  copyFileSync(pack, join(webFolder, 'api.pack'));
  const server = await servePages({ port: 0, webFolder, modelFolder: await getModel(() => {}) });
  const browser = await launchBrowser();
  try {
    if (part === 'api')
      print(
        'Starting',
        await starting(
          browser,
          revit,
          pack,
          heldOut.map(({ say }) => say),
        ),
      );
    const page = await browser.newPage();
    const devTools = await page.context().newCDPSession(page);
    await page.exposeFunction('heapBytes', async () => {
      for (const _ of [1, 2]) await devTools.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
      return usedSize + backingStorageSize;
    });
    await page.goto(`${server.origin}/index.html`);
    const [title, name, ...values] = {
      api: ['Against Orama, the embedding apart', 'againstOrama', heldOut],
      'api-stages': ['Stages', 'stages', casesIn(here('fitting.jsonl')), sets],
      'api-tenfold': ['Ten times the records', 'tenfold', heldOut],
    }[part];
    print(
      title,
      await page.evaluate(
        `bench.openRig(${JSON.stringify(examples)}).then((rig) => bench.${name}(rig, ...${JSON.stringify(values)}))`,
      ),
    );
  } finally {
    await browser.close();
    await server.close();
    rmSync(webFolder, { recursive: true, force: true });
  }
}
