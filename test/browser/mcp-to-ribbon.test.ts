// From a programmer's MCP client to a designer's button.
import { expect, onTestFinished, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { startGateway } from '../support/mcp.ts';
import { button, faultsAmong, say } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);

const doorsOn = (level) => ({ filter: { and: [{ category: 'OST_Doors' }, { level }] } });
const CHECKED = { filter: { field: 'ALL_MODEL_INSTANCE_COMMENTS', is: '=', value: 'Checked' } };
const checked = async () => (await lintel.read('summarize_elements', { elements: CHECKED })).elements;

test('a client lists, reads, previews, applies and bakes; the user pins the tool and clicks it', async () => {
  const { page, errors } = await browser.studio({ model: false });
  await lintel.host.call('mcp.switch', { isOn: true });
  const { client, call, stop } = await startGateway(lintel);
  onTestFinished(stop);
  const listed = async () => (await client.listTools()).tools.map(({ name }) => name);
  expect(await listed()).toContain('summarize_elements');
  const { figure: downstairs } = await call('summarize_elements', { elements: doorsOn('Level 1') });
  expect(downstairs).toBeGreaterThan(0);

  const code = `using var t = new Transaction(doc, "Check");
t.Start();
foreach (var door in doors) door.get_Parameter(BuiltInParameter.ALL_MODEL_INSTANCE_COMMENTS).Set(note);
t.Commit();
return new { count = doors.Count };`;
  const parameters = {
    doors: { type: 'elements', category: 'OST_Doors', title: 'Doors', default: { selection: true } },
    note: { type: 'text', title: 'Note', default: 'Checked' },
  };
  const preview = await call('run_code', { code, parameters, arguments: { doors: doorsOn('Level 1') } });
  expect([preview.tallies, await checked()]).toEqual([[{ kind: 'modified', count: downstairs, category: 'Doors' }], 0]);
  await call('apply_change', { ticket: preview.ticket });
  expect(await checked()).toBe(downstairs);

  const title = 'Tick off doors';
  const { name } = await call('bake_tool', { title, description: 'Marks doors as checked.', code, parameters });
  expect(await listed()).toContain(name);
  await stop();

  const upstairs = (await lintel.read('select_elements', { elements: doorsOn('Level 2') })).elements;
  await button(await say(page, title, 'previewing'), 'Discard').click();
  await page.getByRole('tab', { name: 'Tools' }).click();
  await button(page.locator('.my-tool', { hasText: title }), 'Pin').click();
  await button(page.locator('.ribbon'), title).click();
  await page.locator('.click-report').waitFor();
  expect(await checked()).toBe(downstairs + upstairs);
  expect((await lintel.host.call('studio.state', {})).undo).toContain(title);
  expect(faultsAmong(errors)).toEqual([]);
});
