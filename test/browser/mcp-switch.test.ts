import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { connectPipe } from '../../host/cli/mcp/pipe/connect-pipe.ts';
import { type ListeningHost, runningHosts } from '../../host/cli/mcp/pipe/running-hosts.ts';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { button, faultsAmong } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);
const NAME = '<img src=x> & Co';

test('the ribbon lets a client in, the card and Settings show it as text, and the card stops it', async () => {
  const { page, errors } = await browser.studio({ model: false });
  const card = page.getByRole('region', { name: 'Activity card' });
  await page.getByRole('button', { name: 'MCP', exact: true, pressed: false }).click();
  await page.getByRole('button', { name: 'MCP', exact: true, pressed: true }).waitFor();
  const client = await connectPipe((await runningHosts(lintel.dataFolder))[0] as ListeningHost, { client: NAME });
  const count = async (category: string) =>
    client.call('run.read', {
      document: await lintel.document(),
      key: randomUUID(),
      steps: [await lintel.step('summarize_elements', { elements: { filter: { category } } })],
    });

  await count('OST_Doors');
  await expect(count('OST_Dragons')).rejects.toThrow();
  await card.getByText('1 succeeded · 1 failed').waitFor();
  expect(await card.locator('strong').innerText()).toBe(`MCP · ${NAME}`);
  await button(card, 'History').click();
  await page.getByRole('tab', { name: 'History', selected: true }).waitFor();

  await button(card, /^Turn this card off/).click();
  await card.waitFor({ state: 'detached' });
  await page.getByRole('tab', { name: 'Settings' }).click();
  expect(await page.getByRole('list', { name: 'Connected' }).innerText()).toBe(`${NAME} may make changes`);
  await page.locator('.mcp-settings .card').getByRole('radio', { name: 'On', exact: true }).click();
  await count('OST_Doors');
  await card.getByText('2 succeeded · 1 failed').waitFor();

  await button(card, 'Switch MCP off').click();
  await client.closed;
  await card.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'MCP', exact: true, pressed: false }).waitFor();
  expect(faultsAmong(errors)).toEqual([]);
});
