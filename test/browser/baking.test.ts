// From an LLM's plan and ticked requests, and from a raw script, to tools that need no LLM.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../../host/cli/headless.ts';
import { type OpenPage, openPage } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { startLlmServer } from '../support/llm-server.ts';
import { planOf, ROW, rowScript, rowStep } from '../support/plans.ts';
import { button, countOf, entry, faultsAmong, press, reaches, say } from './user.ts';

const lintel = useHost();
const server = await startLlmServer();
const browser = await launchBrowser();
let pane: OpenPage;

beforeAll(async () => {
  await lintel.host.call('llm.configure', { endpoint: server.url, light: 'light', strong: 'strong' });
  pane = await openPage(browser, lintel, 'pane', { model: false });
});
afterAll(async () => {
  expect([pane.outside, faultsAmong(pane.errors)]).toEqual([[], []]);
  await pane.close();
  await Promise.all([browser.close(), server.close()]);
});

const choose = (form, value, way) => form.getByRole('radiogroup', { name: value, exact: true }).getByLabel(way).check();

async function saveAs(turn, title) {
  await turn.getByLabel('Name of the tool').fill(title);
  await button(turn, 'Save').click();
  await turn.getByText(`Saved as “${title}”, and pinned`).waitFor();
}

test('an LLM’s code and the request after it become one tool, which runs with no LLM', async () => {
  const { page } = pane;
  server.script(planOf(rowStep()), rowScript());
  await press(await say(page, ROW, 'previewing'), 'Apply', 'applied');
  const turn = await say(page, 'set the comments of them to "New row"', 'previewing');
  await press(turn, 'Apply', 'applied');
  await button(turn, 'Save as a tool').click();
  await turn.getByLabel(ROW).check();
  await choose(turn, 'Base level', 'Ask each time');
  expect(await turn.locator('.bake-link').innerText()).toMatch(/step 1/);
  await saveAs(turn, 'Commented row');

  const [columns, calls] = [await countOf(lintel, 'OST_StructuralColumns'), server.requests.length];
  await press(await say(page, 'commented row on Level 2', 'previewing'), 'Apply', 'applied');
  const filter = { and: [{ level: 'Level 2' }, { field: 'ALL_MODEL_INSTANCE_COMMENTS', is: '=', value: 'New row' }] };
  expect((await lintel.read('find_elements', { elements: { filter } })).elements).toBe(4);
  expect([await countOf(lintel, 'OST_StructuralColumns'), server.requests.length]).toEqual([columns + 4, calls]);
});

test('a raw script’s values are proposed, and can be renamed, asked for or kept', async () => {
  const { page } = pane;
  await page.getByRole('tab', { name: 'Tools' }).click();
  await button(page, 'Write a script').click();
  await page.locator('.cm-content').fill(`var least = 5000 / 304.8;
return new FilteredElementCollector(document).OfCategory(BuiltInCategory.OST_Walls).OfType<Wall>()
    .Count(wall => document.GetElement(wall.LevelId).Name == "Level 1" && ((LocationCurve)wall.Location).Curve.Length > least);`);
  const turn = page.locator('.turn').nth(await page.locator('.turn').count());
  await page.locator('.cm-content').press('Control+Enter');
  await turn.waitFor();
  await reaches(turn, 'answered');
  await button(turn, 'Save as a tool').click();
  await turn.getByLabel(/What to call 5/).fill('Longer than');
  await choose(turn, 'Level 1', 'Ask each time');
  await saveAs(turn, 'Long walls');

  const form = await say(page, 'long walls', 'form');
  await button(form, 'Change the fixed values').click();
  await entry(form, 'Level').getByText('Level 2').click();
  await entry(form, 'Longer than').getByRole('textbox').fill('9 m');
  await press(form, 'Run', 'answered');
  const long = { field: 'CURVE_ELEM_LENGTH', is: '>', value: { value: 9000, unit: 'mm' } };
  const filter = { and: [{ category: 'OST_Walls' }, { level: 'Level 2' }, long] };
  const { elements } = await lintel.read('find_elements', { elements: { filter } });
  expect(await form.locator('.figure').innerText()).toBe(`${elements}`);
});
