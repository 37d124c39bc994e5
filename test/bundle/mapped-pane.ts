// The pane as the add-in shows it: a folder mapped to https://lintel.invalid, with no headers and no network.
import { once } from 'node:events';
import { createReadStream, existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { launchBrowser, relayWebView } from '../../host/cli/headless.ts';
import type { Relay } from '../../host/cli/relay.ts';

const ORIGIN = 'https://lintel.invalid';
/** The only types that a mapped folder is known to name. */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

export async function openMappedPane(folder: string, relay: Relay) {
  const served: string[] = [];
  /** Every request, of the page or a worker, that was not for a file of the folder. */
  const refused: string[] = [];
  const errors: string[] = [];

  // Requests are led here unseen by the page, because the model is too large for Playwright's `route.fulfill`.
  const files = createServer(({ url }, response) => {
    served.push(url);
    response.setHeader('Content-Type', TYPES[extname(url)] ?? 'application/octet-stream');
    createReadStream(join(folder, url)).pipe(response);
  }).listen(0, '127.0.0.1');
  await once(files, 'listening');
  const browser = await launchBrowser();
  onTestFinished(() => browser.close().then(() => void files.close()));

  const page = await browser.newPage({ viewport: { width: 360, height: 800 }, locale: 'en-GB' });
  page.setDefaultTimeout(60_000);
  const network = await page.context().newCDPSession(page);
  network.on('Fetch.requestPaused', ({ requestId, request }) => {
    const { origin, pathname } = new URL(request.url);
    const isMapped = origin === ORIGIN && existsSync(join(folder, pathname));
    if (!isMapped) refused.push(request.url);
    const answered = isMapped
      ? network.send('Fetch.continueRequest', { requestId, url: `http://127.0.0.1:${files.address().port}${pathname}` })
      : network.send('Fetch.failRequest', { requestId, errorReason: 'InternetDisconnected' });
    answered.catch(() => {}); // The page has closed.
  });
  await network.send('Fetch.enable');
  page.on('websocket', (socket) => refused.push(socket.url()));
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

  await relayWebView(page, relay);
  await page.goto(`${ORIGIN}/index.html`);
  return { page, served, refused, errors };
}
