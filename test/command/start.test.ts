import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../host/cli/headless.ts';
import { BUILT_LINTEL, runCommand, SMALL_IFC, scratchFolder, startStudio } from '../support/command.ts';

const folder = scratchFolder();
const lintel = (...args) => runCommand([...BUILT_LINTEL, '--no-open', '--data', 'data', ...args], folder);

test('Studio opens on the named model, keeps it over a reload, and stops cleanly', async () => {
  const { address, stop } = await startStudio([...BUILT_LINTEL, SMALL_IFC, '--port', '0'], folder);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const shown = () => page.locator('body').textContent();

  await page.goto(address);
  await expect.poll(shown).toContain('Loft');
  await page.reload();
  await expect.poll(shown).toContain('Loft');

  expect((await stop()).code).toBe(0);
  await expect(fetch(address)).rejects.toThrow();
});

test('a port that is taken is named', async () => {
  const taken = createServer().listen(0, '127.0.0.1');
  await once(taken, 'listening');
  onTestFinished(() => void taken.close());
  const { port } = taken.address();
  const { code, stderr } = await lintel('--port', String(port));
  expect(stderr).toContain(`Cannot use port ${port}: address already in use`);
  expect(code).toBe(1);
});

test.each([
  [['gone.ifc'], 'Cannot read gone.ifc: no such file or directory.'],
  [['.'], 'Cannot read .: it is a folder.'],
  [['cut.ifc'], 'cut.ifc'],
  [['--port', '70000'], 'A port is a whole number'],
  [['a.ifc', 'b.ifc'], 'too many arguments'],
])('%j is refused with its cause and no stack', async (args, message) => {
  writeFileSync(join(folder, 'cut.ifc'), readFileSync(SMALL_IFC).subarray(0, 400));
  const { code, stdout, stderr } = await lintel(...args);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([code, stdout]).toEqual([1, '']);
});
