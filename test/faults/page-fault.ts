// The production pane in Chromium, whose renderer is killed or whose page is closed, and which is then loaded anew.
import type { Page } from 'playwright-core';
import { launchBrowser, relayWebView } from '../../host/cli/headless.ts';
import type { Line, Relay } from '../../host/cli/relay.ts';
import { serveStudio } from '../../host/cli/studio-server.ts';
import { button } from '../browser/user.ts';
import { toolText } from '../contract/contract.ts';
import type { TestHost } from '../support/host.ts';
import { type Fault, kill } from './fault.ts';
import { type InFlight, Tap } from './tap.ts';

const MOST_PRESSES = 8;

/** For a new level the pane asks a name, and a name that is taken would hide a second apply. */
const TWIN_STOREYS = toolText(
  'stack_twin_storeys',
  `foreach (var height in new[] { elevation, elevation + 5 / 304.8 })
{
    using var own = new Transaction(document, "Storey");
    own.Start();
    Level.Create(document, height);
    own.Commit();
}
return null;`,
  { elevation: { type: 'length' } },
  { effect: 'write', transaction: 'own', title: { en: 'Stack twin storeys' } },
);

function tapped(relay: Relay, tap: Tap): Relay {
  function openLine(): Line {
    const line = relay.openLine();
    tap.forget();
    return {
      hangUp: line.hangUp,
      send(message) {
        line.send(message);
        tap.sent(message);
      },
      listen(onMessage, onClose) {
        line.listen((message) => {
          tap.received(message);
          onMessage(message);
        }, onClose);
      },
    };
  }
  return { openLine } as Relay;
}

async function stateAtRest(page: Page): Promise<string | null> {
  return page.locator('.turn:not([data-state=working])').getAttribute('data-state');
}

/** Presses whichever button leads on, until the change is applied. An impatient user presses it twice. */
async function seeThrough(page: Page, clicks: number): Promise<void> {
  for (let presses = 0; presses < MOST_PRESSES && (await stateAtRest(page)) !== 'applied'; presses++) {
    const text = await page.locator('.turn').evaluate(async (turn, times) => {
      const buttons = [...turn.querySelectorAll('button')];
      const next = buttons.find(({ textContent }) =>
        /^(Apply|Preview again|Try again)$/.test(textContent?.trim() ?? ''),
      );
      for (let click = 0; click < times; click++) next?.click();
      await new Promise((resolve) => setTimeout(resolve, next ? 0 : 200));
      return next ? '' : turn.textContent;
    }, clicks);
    if (text && presses === MOST_PRESSES - 1) throw new Error(`The pane offers no way on: ${text}`);
  }
}

export async function pageFault(lintel: TestHost): Promise<Fault> {
  const tap = new Tap();
  await lintel.host.call('tools.save', { text: TWIN_STOREYS });
  const [browser, server] = await Promise.all([launchBrowser(), serveStudio(lintel.relay, { port: 0 })]);
  const [context, devtools] = [await browser.newContext({ locale: 'en-GB' }), await browser.newBrowserCDPSession()];
  context.setDefaultTimeout(60_000);

  async function open(): Promise<Page> {
    const opened = await context.newPage();
    await relayWebView(opened, tapped(lintel.relay, tap));
    await opened.goto(`${server.origin}/index.html`);
    return opened;
  }
  let page = await open();
  let hasTurn = false;

  return {
    async run(change, dice, meanwhile) {
      const [isCrash, clicks, givesUp] = [dice.isFirst || dice.below(3) > 0, 1 + dice.below(2), dice.below(3) === 0];
      if (hasTurn) await button(page, /^Clear/).click();
      await page.locator('.composer textarea').fill(change.label);
      const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
      const victim = page;
      let isStruck = false;

      async function blow(): Promise<InFlight> {
        isStruck = true;
        const before = tap.inFlight;
        if (isCrash) for (const { type, id } of processInfo) if (type === 'renderer') kill(id);
        await victim.close();
        return isCrash ? before : tap.inFlight;
      }
      async function work(): Promise<void> {
        meanwhile();
        await victim.keyboard.press('Enter');
        await seeThrough(victim, clicks);
      }
      const inFlight = await tap.strike(dice, () => work().catch((error) => isStruck || Promise.reject(error)), blow);

      // A request that the host never heard of is gone, and the user sees no trace of it.
      hasTurn = (await lintel.host.call('session.read', {})).text?.includes(change.label) ?? false;
      page = await open();
      if (!hasTurn) return { told: 'not applied', inFlight };
      if (!givesUp) await seeThrough(page, clicks);
      return { told: (await stateAtRest(page)) === 'applied' ? 'applied' : 'not applied', inFlight };
    },
    stop: () => browser.close().then(server.close),
  };
}
