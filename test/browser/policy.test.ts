import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.ts';
import { useOffice } from '../support/office.ts';
import { button, countOf, faultsAmong, press, reaches, say } from './user.ts';

const { lintel, folder, set } = useOffice();
const browser = useBrowser(lintel);

test('Studio shows the rules as they change, offers nothing that they forbid, and asks in its frame', async () => {
  const codes = join(folder, 'codes');
  mkdirSync(codes);
  writeFileSync(join(codes, 'a.md'), '# Office door standard\n\n## 1 Doors\n\n1.1 A door shall be 900 mm wide.\n');
  set({
    contact: 'Ana, ext. 204',
    generatedCode: false,
    llmEndpoints: [],
    toolSets: ['query', 'modify'],
    documentFolders: [codes],
    importDocuments: false,
    confirm: { deletingOver: 5 },
  });
  const { page, errors } = await browser.studio({ model: false });
  const open = (name: string) => page.getByRole('tab', { name }).click();

  await open('Settings');
  expect(await page.getByRole('region', { name: 'Office rules' }).innerText()).toContain('No LLM may be used.');
  expect(await button(page, 'Set up an LLM').count()).toBe(0);
  await open('Tools');
  await page.getByText(/^Office rules leave out \d+ tools/).waitFor();
  expect(await page.getByText('Create walls', { exact: true }).count()).toBe(0);
  expect(await page.getByRole('button', { name: /script/i }).count()).toBe(0);
  await open('Library');
  await page.locator('.document', { hasText: 'Office door standard' }).waitFor();
  expect(await button(page, 'Add files').count()).toBe(0);

  await open('Ask');
  expect(await (await say(page, 'create a wall', 'asking')).innerText()).toContain('do not let you run “Create walls”');
  const doors = await countOf(lintel, 'OST_Doors');
  const turn = await say(page, 'delete the doors on Level 1', 'previewing');
  expect(await turn.innerText()).toContain('Studio will ask after Apply.');
  const dialog = page.getByRole('dialog');
  await button(turn, 'Apply').click();
  await dialog.getByText(/^Deletes \d+ elements/).waitFor();
  await page.keyboard.press('Enter');
  await reaches(turn, 'failed');
  expect(await turn.innerText()).toContain('Not confirmed');
  expect(await countOf(lintel, 'OST_Doors')).toBe(doors);
  await press(turn, 'Try again', 'previewing');
  await button(turn, 'Apply').click();
  await button(dialog, 'Yes').click();
  await reaches(turn, 'applied');
  expect(await countOf(lintel, 'OST_Doors')).toBeLessThan(doors);

  set({ readonly: true });
  await page.getByRole('alert').getByText('Did you mean "readOnly"?').first().waitFor();
  expect(faultsAmong(errors)).toEqual([]);
});
