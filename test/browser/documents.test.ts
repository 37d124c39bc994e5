// Library's documents, from the dropped file to its page.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pdfOf } from '../../web/src/documents/pdf/pdf.fixture.ts';
import { docx, paragraph } from '../../web/src/documents/word/docx.fixture.ts';
import { useBrowser } from '../support/browser.ts';
import { useHost } from '../support/host.ts';
import { button } from './user.ts';

const lintel = useHost({ building: null });
const browser = useBrowser(lintel);

const fileOf = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
const edition = (year, width) =>
  `# BS 1234:${year} Doors in clinics\n\n1.1 Glazing must be toughened.\n\n1.2 A ward door must be at least ${width} mm wide.\n`;
const texts = (page, selector) => expect.poll(() => page.locator(selector).allInnerTexts());

async function openLibrary(which, options?) {
  const opened = await browser[which]({ model: false, ...options });
  await opened.page.getByRole('tab', { name: 'Library' }).click();
  return { ...opened, add: (...files) => opened.page.locator('.documents input[type=file]').setInputFiles(files) };
}

async function openCitation(page, question) {
  await page.getByRole('searchbox').fill(question);
  await page.keyboard.press('Enter');
  await page.locator('.citation').first().click();
}

test('editions are dropped, superseded, opened at a clause, edited and removed', async () => {
  const { page, add } = await openLibrary('studio');
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([text], 'new.md'));
      return dropped;
    },
    edition(2021, 1300),
  );
  await page.locator('.drop-zone').dispatchEvent('drop', { dataTransfer });
  await add(fileOf('old.md', edition(2005, 1100)), fileOf('copy.md', edition(2021, 1300)), fileOf('a.dwg', 'AC1032'));
  // Studio would have taken the drop for an IFC file, with an alert of its own.
  await texts(page, '[role=alert]').toEqual([
    expect.stringContaining('already in Library'),
    expect.stringMatching(/a\.dwg was not imported.*Save As/s),
  ]);

  await button(page, 'Supersede the older').click();
  await texts(page, '.superseded .document').toEqual([expect.stringContaining('2005')]);
  expect(await page.locator('.edition-prompt').count()).toBe(0);
  await openCitation(page, 'How wide must a ward door be?');
  await texts(page, '.document-text .marked').toEqual(['1.2 A ward door must be at least 1300 mm wide.']);

  await button(page, 'Details').click();
  await page.getByLabel('Title').fill('Clinic doors');
  await page.getByLabel('Date').fill('2021-02-30');
  await button(page, 'Save').click();
  await texts(page, 'form [role=alert]').toEqual([expect.stringContaining('Write the date as')]);
  await page.getByLabel('Date').fill('2021-02');
  await button(page, 'Save').click();
  await texts(page, '.document-heading').toEqual([expect.stringMatching(/Clinic doors.*2021-02/s)]);

  await button(page, 'Remove').click();
  await button(page, 'Remove it').click();
  await texts(page, '.document').toEqual([expect.stringContaining('2005')]);
  expect(readdirSync(join(lintel.dataFolder, 'documents')).filter((name) => name !== '.lock')).toHaveLength(1);
});

test('a PDF that needs cmaps is cancelled, then read, and its page shown by a browser with no cache', async () => {
  const clause = (text) => [{ x: 72, y: 200, text, size: 14 }];
  const pdf = fileOf(
    '教室.pdf',
    pdfOf([clause('1.0.1 本规范适用于学校。'), clause('2.0.1 教室门的净宽不应小于1.1m。')]),
  );
  const importing = await openLibrary('pane');
  // Held back once, so that there is time to cancel.
  await importing.page.route('**/read.worker-*.js', () => undefined, { times: 1 });
  const asked = importing.page.waitForRequest('**/read.worker-*.js');
  await importing.add({ ...pdf, name: 'cancelled.pdf' });
  await asked;
  await button(importing.page, 'Cancel').click();
  // Word's reader too must run in a worker, under the policy.
  const word = fileOf('lifts.docx', docx(paragraph('1.1 A lift serves every floor.')));
  await importing.add(pdf, word, fileOf('scan.pdf', pdfOf([['0 0 500 500 re f']])));
  await texts(importing.page, '.imports li').toEqual([expect.stringContaining('It is a scan')]);
  await texts(importing.page, '.document').toContainEqual(expect.stringMatching(/lift/i));

  const { page, outside, errors } = await openLibrary('pane');
  await openCitation(page, '教室门的净宽');
  await page.locator('.pdf-page[data-page="2"]').waitFor();
  expect(await page.locator('.document-heading').innerText()).toContain('教室.pdf');
  const hasInk = (canvas) =>
    canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.some((level) => level < 128);
  expect(await page.locator('.pdf-page canvas').evaluate(hasInk)).toBe(true);
  expect([...outside, ...importing.outside, ...errors.filter((error) => !error.includes('404'))]).toEqual([]);
});
