import { expect, test } from 'vitest';
import { saveBooth } from '../contract/booth.ts';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { button, countOf, entry, openTool, press, reaches } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);

test("a chain from another project asks for this one's names, and is reopened from an element and from History", async () => {
  await saveBooth(lintel.host);
  const walls = await countOf(lintel, 'OST_Walls');
  const { page, errors } = await browser.pane({ model: false });
  const built = await openTool(page, 'Ticket booth');
  const own = { Level: 'Level 1', 'Wall type': 'Core - Concrete 200mm', 'Door type': '700 x 2100mm' };
  for (const [title, name] of Object.entries(own)) await entry(built, title).getByText(name, { exact: true }).click();
  await press(built, 'Preview', 'previewing');
  await press(built, 'Apply', 'applied');

  const { rows } = await lintel.read('find_elements', {
    elements: { filter: { category: 'OST_Walls' } },
    fields: ['@id'],
  });
  const newest = Math.max(...rows.map(({ cells }) => Number(cells.at(-1))));
  await lintel.host.call('studio.select', { elements: [String(newest)] });
  await button(page.locator('.selected-build'), 'Change how this was built').click();
  const update = page.locator('.turn').nth(1);
  await reaches(update, 'form');
  await entry(update, 'Height').getByRole('textbox').fill('3 m');
  await press(update, 'Preview the update', 'previewing');
  expect(await update.locator('.update-sum').innerText()).toContain('1 element stays; 2 are deleted');
  await press(update, 'Apply', 'applied');
  expect(await countOf(lintel, 'OST_Walls')).toBe(walls + 2);

  await page.reload();
  await page.getByRole('tab', { name: 'History' }).click();
  await page.locator('.run', { hasText: 'Update: Ticket booth' }).locator('.tool').click();
  await button(page.locator('.run-evidence'), 'Change how this was built').click();
  const again = page.locator('.turn').nth(2);
  await reaches(again, 'form');
  expect(await entry(again, 'Height').getByRole('textbox').inputValue()).toMatch(/^3000/);
  expect(errors.filter((error) => !error.includes('404'))).toEqual([]);
});
