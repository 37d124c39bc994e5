// A real IFC file in Studio, from a question to an undone change.
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { bars, button, countOf, entry, HALFWAY, openTool, pixelsOf, press, say } from './user.ts';

const DUPLEX = fileURLToPath(new URL('../../../shared/eval/models/duplex.ifc', import.meta.url));

const lintel = useHost();
const browser = useBrowser(lintel);

test('the duplex is questioned, changed and restored, with no request outside the origin', async ({ skip }) => {
  skip(!existsSync(DUPLEX), 'This needs ../shared/eval/models/duplex.ifc, which is not part of the repository.');
  const { page, outside, errors } = await browser.studio();
  const revision = async () => (await lintel.host.call('host.status', {})).document?.revision;
  await page.locator('input[type=file]').setInputFiles(DUPLEX);
  await page.locator('.model-title', { hasText: /duplex/i }).waitFor();
  const opened = await revision();

  const count = await say(page, 'give me a door count per level', 'answered');
  expect(await count.locator('.figure').innerText()).toBe('14');
  expect(await bars(count)).toEqual({ 'Level 1': '6', 'Level 2': '8' });
  const [six, eight] = await count.locator('.bar-fill').evaluateAll((fills) => fills.map((fill) => fill.clientWidth));
  expect(six / eight).toBeCloseTo(6 / 8, 1);

  const column = await say(page, 'put a UC305 steel column at (2, -3) on Level 1, up to Level 2', 'asking');
  const { items } = await lintel.host.call('model.types', { document: await lintel.document() });
  const real = items.filter(({ category }) => category.endsWith('Columns')).map(({ name }) => name);
  const offered = await entry(column, 'Column type').locator('.choice-text > span').allInnerTexts();
  expect(offered.sort()).toEqual(real.sort());
  expect(await entry(column, 'Column type').innerText()).toMatch(/This model has no/);
  await press(column, 'Cancel', 'discarded');
  expect(await revision()).toBe(opened);

  const walls = await countOf(lintel, 'OST_Walls');
  const type = items.find(({ category, name }) => category === 'OST_Walls' && name.includes('Partition'))?.name;
  const wall = await say(
    page,
    `build a 2.4 m high wall of type "${type}" on Level 2 from (1, -8) to (3.5, -8)`,
    'previewing',
  );
  expect(await wall.locator('.tallies').first().innerText()).toBe('Add walls: 1');
  expect(await wall.locator('.changes').first().innerText()).toMatch(/Length\s+2\.5 m/);
  await expect.poll(() => pixelsOf(wall.locator('canvas'), 'added')).toBeGreaterThan(0);
  expect(await countOf(lintel, 'OST_Walls')).toBe(walls);
  await press(wall, 'Apply', 'applied');
  expect(await countOf(lintel, 'OST_Walls')).toBe(walls + 1);
  await press(wall, 'Undo', 'undone');
  expect(await countOf(lintel, 'OST_Walls')).toBe(walls);
  await expect.poll(() => button(page.locator('.toolbar'), 'Undo').isDisabled()).toBe(true);

  const [levels, restored] = [await countOf(lintel, 'OST_Levels'), await revision()];
  await lintel.host.call('tools.save', { text: compileToolFolder(HALFWAY) });
  const halfway = await openTool(page, 'Stop halfway');
  await halfway.getByRole('textbox', { name: 'Elevation' }).fill('9 m');
  await press(halfway, 'Preview', 'failed');
  expect(await halfway.getByRole('alert').innerText()).toContain('The crane is stuck.');
  expect([await countOf(lintel, 'OST_Levels'), await revision()]).toEqual([levels, restored]);

  expect(outside).toEqual([]);
  expect(errors).toEqual([]);
});
