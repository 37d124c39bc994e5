import { beforeEach, expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { button, countOf, entry, openTool, pixelsOf, press, reaches, say } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);

const TRUNCATED = `ISO-10303-21;
HEADER;
FILE_DESCRIPTION((''),'2;1');
FILE_NAME('','',(''),(''),'','','');
FILE_SCHEMA(('IFC4'));
ENDSEC;
DATA;
#1=IFCCARTESIANPOINT((0.,0.,0.));
#2=IFCAXIS2PLACEM`;

beforeEach(async () => {
  await lintel.open();
});

async function openStudio(options = {}) {
  const opened = await browser.studio({ model: false, ...options });
  const plan = opened.page.locator('.plan-view canvas').first();
  await expect.poll(() => pixelsOf(plan, 'plan-cut')).toBeGreaterThan(0);
  return { ...opened, plan };
}

/** Finds the model's point on the screen as a user would, by the coordinates that Studio shows under the pointer. */
async function screenOf(page) {
  const under = async (left, top) => {
    await page.mouse.move(0, 0);
    await page.locator('.readout', { hasText: /^\(/ }).waitFor({ state: 'detached' });
    await page.mouse.move(left, top);
    return (await page.locator('.readout', { hasText: /^\(/ }).innerText()).match(/-?\d+/g).map(Number);
  };
  const [x, y] = await under(100, 200);
  const scale = 700 / ((await under(800, 200))[0] - x);
  return (east, north) => [100 + (east - x) * scale, 200 - (north - y) * scale];
}

test('points are picked on the plan, the preview is drawn there, and Undo and Redo work', async () => {
  const { page, plan, outside } = await openStudio();
  const at = await screenOf(page);
  const walls = await countOf(lintel, 'OST_Walls');
  const wall = await say(page, 'draw a 3 m high Interior - Partition 100mm wall on Level 2', 'asking');
  await button(entry(wall, 'Path'), 'Pick').click();
  await page.getByLabel(/^Plan of Level 2/).waitFor();
  const path = wall.getByRole('textbox', { name: 'Path' });
  for (const [north, text] of [
    [60, '(6000 mm, 0 mm)'],
    [5950, '(6000 mm, 0 mm) (6000 mm, 6000 mm)'],
  ]) {
    await page.getByText('Click a point').waitFor();
    await page.mouse.click(...at(6070, north));
    await expect.poll(() => path.inputValue()).toBe(text);
  }
  await page.getByText('Click a point').waitFor();
  await page.keyboard.press('Escape');
  await button(wall, 'Pick').waitFor();
  await press(wall, 'Continue', 'previewing');
  await expect.poll(() => pixelsOf(plan, 'added')).toBeGreaterThan(0);

  await press(wall, 'Apply', 'applied');
  await expect.poll(() => pixelsOf(plan, 'added')).toBe(0);
  await button(page, /^Undo: /).click();
  await expect.poll(() => countOf(lintel, 'OST_Walls')).toBe(walls);
  await button(page, /^Redo: /).click();
  await expect.poll(() => countOf(lintel, 'OST_Walls')).toBe(walls + 1);

  await page.reload();
  await button(page, /^Undo: /).waitFor();
  expect(await countOf(lintel, 'OST_Walls')).toBe(walls + 1);
  expect(outside).toEqual([]);
});

test('a click selects what is under it, on the level in view, and a drag only pans', async () => {
  const { page, plan } = await openStudio();
  await page.getByRole('radio', { name: 'Level 2' }).check();
  await page.getByLabel(/^Plan of Level 2/).waitFor();
  const [left, top] = (await screenOf(page))(6000, 6000);
  await page.mouse.click(left, top);
  await page.getByText(/^1 selected/).waitFor();
  expect(await pixelsOf(plan, 'accent')).toBeGreaterThan(0);
  const onSecond = { and: [{ category: 'OST_StructuralColumns' }, { level: 'Level 2' }] };
  const found = await lintel.read('summarize_elements', {
    elements: { filter: onSecond, within: { selection: true } },
  });
  expect(found.elements).toBe(1);

  await page.mouse.down();
  await page.mouse.move(left + 80, top + 30, { steps: 3 });
  await page.mouse.up();
  const [panned] = (await screenOf(page))(6000, 6000);
  expect(panned - left).toBeCloseTo(80, -1);
  expect((await lintel.host.call('studio.state', {})).selection).toHaveLength(1);
});

test('a host wall is picked on the plan, and a move is asked for from the keyboard alone', async () => {
  const { page } = await openStudio();
  const at = await screenOf(page);
  const door = await openTool(page, 'Place doors');
  await door
    .getByRole('radio', { name: /^900 x 2100/ })
    .first()
    .check();
  await button(entry(door, 'Host wall'), 'Pick').click();
  await page.getByText('Click the elements').waitFor();
  await page.mouse.click(...at(9000, 3000));
  await button(page, 'Finish').click();
  await door.locator('.chip', { hasText: /^Element \d+/ }).waitFor();
  await door.getByRole('textbox', { name: 'Positions in the wall' }).fill('9 m, 3 m');
  await press(door, 'Preview', 'previewing');
  expect(await door.locator('.tallies').first().innerText()).toBe('Add doors: 1');

  const move = await say(page, 'move the furniture on Level 3', 'asking');
  await move.locator('input:focus').waitFor();
  await page.keyboard.type('0, -250');
  await page.keyboard.press('Enter');
  await reaches(move, 'previewing', 'asking');
  expect(await move.locator('.from-answer .chip-text').innerText()).toBe('250 mm south');
  await page.locator('textarea:focus').waitFor();
  for (const key of ['Shift+Tab', 'Shift+Tab', 'Enter']) await page.keyboard.press(key);
  await reaches(move, 'applied', 'previewing');
});

test('a truncated IFC file that is dropped gets a clear error, and the open model stays', async () => {
  const { page } = await openStudio();
  const document = await lintel.document();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'half.ifc'));
    return transfer;
  }, TRUNCATED);
  await page.locator('.plan-surface').dispatchEvent('drop', { dataTransfer });
  expect(await page.getByRole('alert').innerText()).toMatch(
    /open model is unchanged.*half\.ifc.*(cut|truncated|ends)/s,
  );
  expect(await lintel.document()).toBe(document);
  await say(page, 'count the windows', 'answered');
});

test('in a 360 px window the plan, the pane and the notice all fit, and the pane can be resized', async () => {
  const { page } = await openStudio({ viewport: { width: 360, height: 740 } });
  for (const part of [page.getByText(/This is not Revit/), page.locator('.plan-surface'), page.locator('.composer')]) {
    const { x, y, width, height } = await part.boundingBox();
    expect(Math.min(x, y, 360 - x - width, 740 - y - height)).toBeGreaterThanOrEqual(0);
  }
  const paneHeight = async () => (await page.locator('.pane').boundingBox()).height;
  const before = await paneHeight();
  await page.getByRole('separator').press('ArrowUp');
  await expect.poll(paneHeight).toBeGreaterThan(before + 20);
});
