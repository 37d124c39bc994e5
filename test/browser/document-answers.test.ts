// Questions to the documents, in Ask and in Library.
import { expect, onTestFinished, test } from 'vitest';
import { HARBOUR } from '../../web/src/documents/answers/codes.fixture.ts';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { startLlmServer } from '../support/llm-server.ts';
import { button, faultsAmong, press, say } from './user.ts';

const lintel = useHost();
const browser = useBrowser(lintel);

test('Ask quotes the code, leaves the model its own requests, and holds an LLM to the quotes', async () => {
  const server = await startLlmServer();
  onTestFinished(server.close);
  await lintel.host.call('llm.configure', { endpoint: server.url, strong: 'large' });
  const { page, errors } = await browser.pane({ model: false });
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  await tab('Library');
  await page.getByRole('radio', { name: 'Documents' }).check();
  const file = { name: 'harbour.md', mimeType: 'text/markdown', buffer: Buffer.from(HARBOUR) };
  await page.locator('.documents input[type=file]').setInputFiles(file);

  server.script({ json: { answer: 'At least 930 mm.', quotes: [1] } });
  await page.getByRole('searchbox', { name: 'Ask the documents' }).fill('How wide is an exit for 90 people?');
  await page.keyboard.press('Enter');
  expect(await page.locator('.short-answer').innerText()).toContain('At least 930 mm.');
  expect(await page.locator('.quote mark').first().innerText()).toBe('930');

  // With no row singled out, a check may take any row's figure, and the document marks none.
  server.script({ json: { answer: '', quotes: [] } });
  await page.getByRole('searchbox', { name: 'Ask the documents' }).fill('Table 2.1');
  await page.keyboard.press('Enter');
  await page.locator('.short-answer').waitFor({ state: 'detached' });
  await button(page, 'Check in the model').first().click();
  await page.locator('.clause-check option', { hasText: '1260 mm' }).waitFor({ state: 'attached' });
  await page.locator('.citation').first().click();
  await page.locator('.document-text .marked table').waitFor();
  expect(await page.locator('tr.marked').count()).toBe(0);

  await tab('Ask');
  server.script({ json: { answer: 'No more than 45m.', quotes: [1] } });
  const cited = await say(page, 'How far may someone be from a way out?', 'cited');
  await cited.getByText('short answer was dropped').waitFor();
  expect(await cited.locator('mark').first().innerText()).toBe('27m');
  expect(await cited.innerText()).not.toContain('45m');

  await say(page, 'how many doors are there?', 'answered');
  await say(page, 'i need a level at 20 m called Attic', 'previewing');
  await press(await say(page, 'what is the minimum door width?', 'either'), 'The model', 'answered');
  const silent = await say(page, 'What U-value must a roof have?', 'cited');
  await silent.getByText('found no answer').waitFor();

  await button(cited, /^2\.1 Harbour Town/).click();
  await page.locator('.documents').getByText('The travel distance to an exit').first().waitFor();
  expect(faultsAmong(errors)).toEqual([]);
});
