import { expect, test } from 'vitest';
import { lodge } from '../../web/src/tracing/floor/plan.fixture.ts';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { button, countOf, faultsAmong, press, reaches, say } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);

test('a plan is traced, a refused window is left out, a gap is closed, and the floor is built and updated', async () => {
  const { page, errors, outside } = await browser.pane({ model: false });
  const counts = () =>
    Promise.all(['Walls', 'Doors', 'Windows', 'Rooms', 'Grids'].map((name) => countOf(lintel, `OST_${name}`)));
  const before = await counts();
  const added = async () => (await counts()).map((count, at) => count - (before[at] ?? 0));
  await page.getByRole('tab', { name: 'Library' }).click();
  await page
    .locator('.documents input[type=file]')
    .setInputFiles({ name: 'lodge.dxf', mimeType: 'image/vnd.dxf', buffer: lodge() });
  await page.locator('.documents .document').waitFor();
  await page.getByRole('tab', { name: 'Ask' }).click();

  // The order below must not be taken for this room's slab.
  await say(page, 'a 5 x 4 m room with a door in the east wall', 'asking');
  const form = await say(page, 'build a floor from the drawing', 'drawn');
  await form.getByText('In millimetres, its doors swing about 900 mm. The file says inches.').waitFor();
  await button(form, 'Upper plan').click();
  await button(form, 'Trace').click();
  await form.getByLabel('Wall type for 120 mm').selectOption({ label: 'Exterior - Brick 300mm' });
  await form.getByLabel(/^Window type for 1350/).selectOption({ label: '2400 x 1800mm · Fixed' });
  await form.getByLabel('Column type for 400 mm × 600 mm').selectOption('left-out');
  await form.getByText('Still to choose: level, height, sill height, place in the model.').waitFor();
  await form.getByLabel('Level', { exact: true }).selectOption({ index: 1 });
  await form.getByLabel('Height', { exact: true }).fill('3.2 m');
  await form.getByLabel('Sill height').fill('4 m');
  await button(form, 'At a point').click();
  await form.getByRole('textbox', { name: 'At a point' }).fill('60000, 0');
  await button(form, 'Preview').click();

  // The brick wall's finishes alone are thicker than the partition.
  const turn = (at: number) => page.locator('.turn').nth(at + 1);
  await reaches(turn(1), 'failed', 'form');
  await turn(1).getByLabel('Wall type for 120 mm').selectOption({ label: 'Interior - Partition 100mm' });
  await button(turn(1), 'Preview with these choices').click();
  await turn(2).getByText('Window WN1 could not be built').waitFor();
  await form.getByLabel('Sill height').fill('900');
  await button(turn(2), 'Leave it out and preview again').click();
  await turn(3).getByText('Doors 1 of 1 · Windows 1 of 2 · Named rooms 1 of 2').waitFor();

  await turn(3).getByText('Gaps with no door or window').click();
  await turn(3)
    .getByLabel(/^Gaps with no door/)
    .selectOption('Close with wall');
  await button(turn(3), 'Preview with these choices').click();
  await turn(4).getByText('Named rooms 2 of 2').waitFor();
  await turn(4).getByText('Add walls: 5').waitFor();
  await turn(4).getByText('Add types of walls: 1').waitFor();
  expect(await turn(3).getAttribute('data-state')).toBe('discarded');
  await press(turn(4), 'Apply', 'applied');
  expect(await added()).toEqual([5, 1, 1, 2, 4]);

  await form.getByLabel('Update the floor').check();
  for (const row of await form.getByLabel(/^Window type for/).all()) await row.selectOption('left-out');
  await button(form, 'Preview').click();
  await reaches(turn(5), 'previewing', 'form');
  await press(turn(5), 'Apply', 'applied');
  expect(await added()).toEqual([5, 1, 0, 2, 4]);
  expect([...faultsAmong(errors), ...outside]).toEqual([]);
});
