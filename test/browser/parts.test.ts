import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { countOf, entry, faultsAmong, openTool, press } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);

test('a part is previewed in 3D under the page’s policy, turns with the keys, and is applied', async () => {
  const { page, errors, outside } = await browser.pane({ model: false });
  const turn = await openTool(page, 'Make a cylinder or tube');
  for (const [name, value] of Object.entries({ Diameter: '80', Height: '50', Centre: '40000, 0' }))
    await entry(turn, name).getByRole('textbox').first().fill(value);
  await entry(turn, 'Level')
    .getByRole('radio', { name: /^Level 2/ })
    .check();
  await press(turn, 'Preview', 'previewing');

  const picture = turn.getByRole('img', { name: /in 3D/ });
  const drawn = () => picture.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await picture.focus();
  expect(await turn.locator('.solid-facts dd').allInnerTexts()).toEqual(['80 × 80 × 50 mm', '251.327 cm³']);
  await expect.poll(async () => (await drawn()).length).toBeGreaterThan(5000);
  const first = await drawn();
  await page.keyboard.press('ArrowDown');
  await expect.poll(async () => (await drawn()) === first).toBe(false);

  await press(turn, 'Apply', 'applied');
  expect(await countOf(lintel, 'OST_GenericModel')).toBe(1);
  expect([faultsAmong(errors), outside]).toEqual([[], []]);
});
