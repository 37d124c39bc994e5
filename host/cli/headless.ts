// The pane outside Revit: a headless browser, and a `window.chrome.webview` that leads to the real host.
import type { Browser, Page } from 'playwright-core';
import { findBrowser, NO_BROWSER } from './find-browser.ts';
import type { Barred, Line, Relay } from './relay.ts';

/** Without these, the browser calls its maker's servers whenever it starts. */
const OFFLINE_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const DISABLED_FEATURES = [
  // Even a headless window loads the pages of its address bar, which costs as much as loading the pane.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // The browser reads only the last such list, so Playwright's own is repeated.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'TcpPortRandomizationWin',
  'OptimizationHints',
  'NetworkTimeServiceQuerying',
  'AimEnabled',
  'PreconnectToSearch',
  'msForceBrowserSignIn',
  'msEdgeUpdateLaunchServicesPreferredVersion',
];

export async function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(NO_BROWSER);
  // Loaded late, because it is large and `lintel start` has no use for it.
  const { chromium } = await import('playwright-core');
  const args = [...OFFLINE_FLAGS, `--disable-features=${DISABLED_FEATURES.join(',')}`];
  return chromium.launch({ executablePath, headless: true, args });
}

// Text, not a function, so that no bundler rewrites it to use helpers that the page lacks.
const WEBVIEW = `
  window.chrome ??= {};
  window.chrome.webview = Object.assign(new EventTarget(), { postMessage(message) { lintelPost(message); } });
  lintelLoaded();
`;

interface WebViewWindow {
  chrome: { webview: EventTarget };
}

/** Call it before the page is loaded. Each load gets its own line, so replies to an earlier one are dropped. */
export async function relayWebView(page: Page, relay: Relay, barred?: Barred): Promise<void> {
  let line: Line | undefined;

  function deliver(message: string): void {
    page
      .evaluate((data) => {
        (window as unknown as WebViewWindow).chrome.webview.dispatchEvent(new MessageEvent('message', { data }));
      }, message)
      .catch(() => {}); // The page has closed or reloaded, so nobody waits for the message.
  }

  await page.exposeFunction('lintelLoaded', () => {
    line?.hangUp();
    line = relay.openLine(barred);
    line.listen(deliver, () => {});
  });
  await page.exposeFunction('lintelPost', (message: string) => line?.send(message));
  await page.addInitScript(WEBVIEW);
  page.on('close', () => line?.hangUp());
}
