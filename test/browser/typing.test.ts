// Suggestions while typing, and the tool menu.
import { beforeEach, expect, test } from 'vitest';
import { sampleBuilding } from '../../web/src/studio/sample/sample-building.ts';
import { compileToolFolder } from '../../web/src/tools/compile-folder.ts';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { faultsAmong, HALFWAY, reaches, say } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);

beforeEach(() => lintel.open().then(() => {}));

async function openPane(options = {}) {
  const { page, errors } = await browser.pane({ model: false, ...options });
  await page.locator('.suggestions').waitFor();
  const box = page.getByRole('combobox');
  const offered = () => page.locator('.offer-label').allInnerTexts();
  const active = async () => page.locator(`[id="${await box.getAttribute('aria-activedescendant')}"] .offer-label`);
  return { page, errors, box, offered, active };
}

test('Enter sends what was typed, unless an arrow has chosen a suggestion', async () => {
  const { page, errors, box, offered, active } = await openPane();
  await box.pressSequentially('count the doors on level ');
  await expect.poll(offered).toEqual(['Level 1', 'Level 2', 'Level 3']);
  expect(await box.getAttribute('aria-expanded')).toBe('true');
  await box.press('ArrowDown');
  await box.press('ArrowDown');
  expect(await (await active()).innerText()).toBe('Level 2');
  await box.press('Enter');
  expect([await box.inputValue(), await offered()]).toEqual(['count the doors on Level 2 ', []]);

  await box.pressSequentially('by fire r');
  await box.press('Tab');
  await box.press('Enter');
  await reaches(page.locator('.turn'), 'answered');
  expect(await page.locator('.chip-text').allInnerTexts()).toEqual(['Doors', 'Level 2', 'Count', 'Fire Rating']);

  await box.pressSequentially('count the window');
  await page.getByRole('option').first().hover();
  await box.press('Enter');
  expect(await page.locator('.request').nth(1).innerText()).toBe('count the window');
  expect(faultsAmong(errors)).toEqual([]);
});

test('the arrows recall requests through which a list would open, and Esc and a click keep the keyboard', async () => {
  const { page, box, offered } = await openPane();
  for (const request of ['count the window', 'count the door']) await say(page, request, 'answered');
  await box.press('ArrowUp');
  await box.press('ArrowUp');
  expect([await box.inputValue(), await offered()]).toEqual(['count the window', []]);

  await box.fill('in the boa');
  await expect.poll(offered).toEqual(['Boardroom']);
  await box.press('Escape');
  await expect.poll(offered).toEqual([]);
  await box.pressSequentially('r');
  await page.getByRole('option').click();
  await page.keyboard.type('now');
  expect(await box.inputValue()).toBe('in the Boardroom now');
});

test.each([
  ['count the furniture in the boa', 'Boardroom'],
  ['count the walls of type acou', 'Acoustic'],
  ['count the bea', 'Structural Framing'],
  ['list grid ', '1'],
  ['统计家具的数量，在会议', 'Meeting Room'],
  ['count the furniture in meeting room 105', 'In Meeting Room 105'],
  ['统计家具的数量，在105', 'In Meeting Room 105'],
  ['列出门的防', 'Fire Rating'],
])('what completes %j is understood', async (typed, chip) => {
  const { page, box } = await openPane();
  await box.fill(typed);
  await page.getByRole('option').first().click();
  await box.press('Enter');
  await reaches(page.locator('.turn'), 'answered');
  expect(await page.locator('.chips').innerText()).toContain(chip);
});

test('Chinese is completed once the input method has committed it, and not before', async () => {
  const { page, box, offered } = await openPane({ locale: 'zh-CN' });
  const keyboard = await page.context().newCDPSession(page);
  await box.fill('列出门的防');
  await expect.poll(offered).toEqual(['防火等级']);
  await box.fill('统计');
  await keyboard.send('Input.imeSetComposition', { text: 'lev', selectionStart: 3, selectionEnd: 3 });
  await expect.poll(() => box.inputValue()).toBe('统计lev');
  expect(await offered()).toEqual([]);
  await keyboard.send('Input.insertText', { text: '结构' });
  await expect.poll(offered).toContain('结构柱');
  await box.press('Tab');
  expect(await box.inputValue()).toMatch(/^统计结构(柱|框架)$/);
});

test('a slash opens any tool as a form, the user’s own first', async () => {
  await lintel.host.call('tools.save', { text: compileToolFolder(HALFWAY) });
  const { page, box, offered, active } = await openPane();
  await box.fill('/');
  await expect.poll(async () => (await offered()).length).toBe((await lintel.host.call('tools.list', {})).total);
  expect(await (await active()).innerText()).toBe('Stop halfway');
  await box.press('ArrowUp');
  const [last, list] = [await (await active()).boundingBox(), await page.getByRole('listbox').boundingBox()];
  expect(last.y).toBeLessThan(list.y + list.height);

  await box.fill('/zebra');
  await page.getByText('No tool matches').waitFor();
  await box.fill('/half');
  await box.press('Enter');
  await reaches(page.locator('.turn'), 'form');
  await page.locator('.turn input:focus').waitFor();
  expect([await page.locator('.turn h3').innerText(), await box.inputValue()]).toEqual(['Stop halfway', '']);
});

test('suggestions keep up with the keys among 5,000 types', async () => {
  const building = sampleBuilding();
  const door = building.types.find(({ category }) => category === 'OST_Doors');
  for (let at = 0; at < 5000; at++) building.types.push({ ...door, id: 900_000 + at, name: `Panel door ${at} x 2100` });
  await lintel.open(building);
  const { page, box } = await openPane();
  await box.fill('pan');
  await page.getByText('4,994 more').waitFor();

  const times = await box.evaluate(async (element: HTMLTextAreaElement) => {
    const request = 'replace the doors on level 2 with panel door 4321';
    const taken: number[] = [];
    for (let length = 1; length <= request.length; length++) {
      const start = performance.now();
      element.value = request.slice(0, length);
      element.dispatchEvent(new InputEvent('input'));
      await new Promise((resolve) => setTimeout(resolve));
      taken.push(performance.now() - start);
    }
    return taken.sort((a, b) => a - b);
  });
  expect(await page.locator('.offer-label').allInnerTexts()).toEqual(['Panel door 4321 x 2100']);
  expect(times[times.length >> 1]).toBeLessThan(50);
});
