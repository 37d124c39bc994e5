import type { Host } from '../../../web/src/bridge/host.ts';
import { getModel } from '../get-model.ts';
import { launchBrowser } from '../headless.ts';
import type { HostOptions } from '../host-process.ts';
import { launchHost } from '../launch-host.ts';
import { servePages } from '../page-server.ts';
import { BatchPane } from './batch-pane.ts';
import { KeptVectors } from './kept-vectors.ts';

export type Log = (line: string) => void;

/** The production pane in a headless browser, on a host with an empty data folder, for as long as the work lasts. */
export async function withPane<Result>(
  options: Pick<HostOptions, 'revitFolder' | 'isLazy'>,
  log: Log,
  work: (pane: BatchPane, host: Host) => Promise<Result>,
): Promise<Result> {
  const toClose: (() => Promise<void>)[] = [];
  try {
    const { host, relay, ended, stop } = await launchHost(options);
    toClose.push(stop);
    const browser = await launchBrowser();
    toClose.push(() => browser.close());
    const pages = await servePages({ port: 0, modelFolder: await getModel(log) });
    toClose.push(pages.close);

    const context = await browser.newContext({ viewport: { width: 360, height: 800 }, locale: 'en' });
    const hostDied = ended.then((lastWords) => Promise.reject(new Error(lastWords)));
    return await Promise.race([work(new BatchPane(context, relay, pages.origin, new KeptVectors()), host), hostDied]);
  } finally {
    await Promise.allSettled(toClose.map((close) => close()));
  }
}
