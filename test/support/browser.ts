// The production pages in Chromium, on the real host:
//
//   const lintel = useHost();
//   const browser = useBrowser(lintel);
//   test('…', async () => {
//     const { page, outside, errors } = await browser.studio();
//   });
//
// As with `lintel start`, the host already has its model open when a page loads.
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { KeptVectors } from '../../host/cli/batch/kept-vectors.ts';
import { getModel } from '../../host/cli/get-model.ts';
import { launchBrowser, relayWebView } from '../../host/cli/headless.ts';
import type { RunningHost } from '../../host/cli/launch-host.ts';
import { serveStudio } from '../../host/cli/studio-server.ts';
import { connect } from '../../web/src/bridge/connect.ts';

/** Beside Playwright's own, such as `viewport`, `colorScheme` and `locale`. */
export interface PageOptions extends BrowserContextOptions {
  /** Such as `?batch`, which exposes `window.lintel`. */
  query?: string;
  /** With `false`, no embedding model is served. */
  model?: boolean;
  /** Runs before the page loads, as for `page.route`. */
  prepare?(page: Page): Promise<unknown>;
}

export interface OpenPage {
  page: Page;
  origin: string;
  /** Addresses outside the origin that the page or its workers asked for, or that the policy refused them. */
  outside: string[];
  /** Uncaught exceptions and console errors. */
  errors: string[];
  close(): Promise<void>;
}

type Which = 'pane' | 'studio';

const VIEWPORTS = { pane: { width: 360, height: 800 }, studio: { width: 1366, height: 800 } };
const ADDRESS = /\b(?:https?|wss?):\/\/[^\s'"]+/g;

/** The pane talks through a relayed `window.chrome.webview`, and Studio through its WebSocket. The caller closes it. */
export async function openPage(
  browser: Browser,
  { relay }: Pick<RunningHost, 'relay'>,
  which: Which,
  { query = '', model = true, prepare, ...contextOptions }: PageOptions = {},
): Promise<OpenPage> {
  const server = await serveStudio(relay, { port: 0, modelFolder: model ? await getModel(() => {}) : undefined });
  const context = await browser.newContext({ viewport: VIEWPORTS[which], locale: 'en-GB', ...contextOptions });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  const outside: string[] = [];
  const errors: string[] = [];

  function record(address: string) {
    const { host } = new URL(address);
    if (host && host !== new URL(server.origin).host) outside.push(address);
  }
  context.on('request', (request) => record(request.url()));
  page.on('websocket', (socket) => record(socket.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() !== 'error') return;
    errors.push(message.text());
    if (message.text().includes('Content Security Policy')) message.text().match(ADDRESS)?.forEach(record);
  });

  const close = () => context.close().then(server.close);
  try {
    if (which === 'pane') await relayWebView(page, relay);
    await prepare?.(page);
    await page.goto(
      server.origin + (which === 'pane' ? `/index.html${query}` : `/studio.html${query}#token=${server.token}`),
    );
    return { page, origin: server.origin, outside, errors, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** One browser for the file. Call its methods inside a test: each page starts afresh, and closes with the test. */
export function useBrowser(
  lintel: Pick<RunningHost, 'relay'>,
): Record<Which, (options?: PageOptions) => Promise<OpenPage>> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());

  const opener = (which: Which) => async (options?: PageOptions) => {
    const line = lintel.relay.openLine();
    await connect(line).call('session.write', { text: '' }).finally(line.hangUp);
    const opened = await openPage(browser, lintel, which, options);
    onTestFinished(opened.close);
    // What a batch has left spares the page the embedding of every tool.
    if (options?.model !== false) void new KeptVectors().giveTo(opened.page);
    return opened;
  };
  return { pane: opener('pane'), studio: opener('studio') };
}
