import { expect, test } from 'vitest';
import { clinic } from '../../web/src/documents/drawings/dxf.fixture.ts';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { button, faultsAmong, pixelsOf, say } from './user.ts';

const browser = useBrowser(useHost());

const file = (version: 1 | 2) => ({
  name: `clinic-v${version}.dxf`,
  mimeType: 'image/vnd.dxf',
  buffer: clinic(version),
});

test('a drawing is shown, counted, switched by layer, compared and asked about', async () => {
  const { page, errors, outside } = await browser.pane({ model: false });
  await page.getByRole('tab', { name: 'Library' }).click();
  await page.locator('.documents input[type=file]').setInputFiles([file(1), file(2)]);
  await expect.poll(() => page.locator('.documents .document').count()).toBe(2);
  await page.locator('.documents .document', { hasText: 'v2' }).click();

  const view = page.locator('.drawing-view');
  const canvas = view.locator('canvas');
  const picture = () => canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
  await button(view, /^WALL/).click();
  await expect.poll(() => pixelsOf(canvas, 'accent')).toBeGreaterThan(0);
  await button(view, /^WALL/).click();
  await expect.poll(() => pixelsOf(canvas, 'accent')).toBe(0);

  const whole = await picture();
  await view.getByLabel('Show WALL').uncheck();
  await expect.poll(picture).not.toBe(whole);
  await view.getByLabel('Show WALL').check();
  await expect.poll(picture).toBe(whole);
  await canvas.press('ArrowLeft');
  await expect.poll(picture).not.toBe(whole);
  await button(view, 'Zoom to fit').click();
  await expect.poll(picture).toBe(whole);

  await view.getByRole('textbox').fill('what is the drawing number?');
  await page.keyboard.press('Enter');
  await view.getByText('DWG_NO: C-201').waitFor();
  expect(await view.getByLabel('Model space or layout').inputValue()).toBe('1');

  await button(view, 'Compare').click();
  await view.getByText('1 added, 1 removed, 2 changed.').waitFor();
  await button(view, /<b>Check<\/b> on site/).click();
  await expect.poll(() => pixelsOf(canvas, 'deleted')).toBeGreaterThan(0);

  await page.getByRole('tab', { name: 'Ask' }).click();
  const turn = await say(page, 'how many windows are in the drawing?', 'drawn');
  await button(turn, 'clinic-v2.dxf').click();
  await turn.getByText('2 windows, counted as blocks.').waitFor();
  const next = await say(page, 'compare the two drawings', 'drawn');
  await next.getByText('1 added, 1 removed, 2 changed.').waitFor();
  await expect.poll(async () => (await next.boundingBox())?.y).toBeLessThan(200);
  expect([...faultsAmong(errors), ...outside]).toEqual([]);
});
