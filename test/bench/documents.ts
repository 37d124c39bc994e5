// Whether importing costs time in proportion to the pages, in Chromium, on the real host.
import { launchBrowser } from '../../host/cli/headless.ts';
import { pdfOf } from '../../web/src/documents/pdf/pdf.fixture.ts';
import { openPage } from '../support/browser.ts';
import { startHost } from '../support/host.ts';
import { median, ms } from './timing.ts';

const [FEW, MANY] = [100, 1000];
const ROUNDS = 3;
const MOST_RATIO = 12;
const CLAUSES_A_PAGE = 8;

const THINGS = [
  'door',
  'stair',
  'ramp',
  'corridor',
  'window',
  'handrail',
  'landing',
  'lift',
  'parapet',
  'lobby',
  'duct',
];
const PLACES = ['school', 'clinic', 'warehouse', 'theatre', 'hotel', 'station', 'library'];
const SIZES = ['width', 'height', 'depth', 'length', 'clearance'];

/** A page of a made-up code. Each round's is different, so that nothing cached serves it. */
function pageOf(page: number, round: number) {
  const pick = (words: string[], at: number) => words[at % words.length];
  const clauses = Array.from({ length: CLAUSES_A_PAGE }, (_, index) => {
    const at = page * CLAUSES_A_PAGE + index;
    return [
      `${page}.${index + 1} The ${pick(SIZES, at)} of a ${pick(THINGS, at)} in a ${pick(PLACES, at)} should be at least ${600 + at + round}mm, where it is`,
      `measured between finished faces and serves a ${pick(THINGS, at + page)} that is used by more than ${at + round}`,
      `people, unless a ${pick(THINGS, at + 3)} of type ${page}-${round} leads directly to the open air.`,
    ];
  });
  const rows = [
    ['Use', 'Width', 'Height'],
    ...PLACES.map((use, at) => [use, `${900 + page + at}`, `${2000 + round + at}`]),
  ];
  return {
    heading: `Section ${page}: Each ${pick(THINGS, page)}`,
    clauses,
    caption: `Table ${page} Least sizes`,
    rows,
  };
}

const WRITERS = {
  pdf: (pages: ReturnType<typeof pageOf>[]) =>
    pdfOf(
      pages.map(({ heading, clauses, caption, rows }, page) => [
        { x: 72, y: 30, text: 'Benchmark building code', size: 8 },
        { x: 72, y: 80, text: heading, size: 16, isBold: true },
        ...clauses.flatMap((lines, at) =>
          lines.map((text, line) => ({ x: 72, y: 110 + at * 50 + line * 12, text, size: 10 })),
        ),
        { x: 72, y: 540, text: caption, size: 10, isBold: true },
        ...rows.flatMap((cells, row) =>
          cells.map((text, at) => ({ x: 72 + at * 150, y: 565 + row * 18, text, size: 10, isBold: row === 0 })),
        ),
        { x: 290, y: 815, text: `${page + 1}`, size: 8 },
      ]),
    ),
  md: (pages: ReturnType<typeof pageOf>[]) =>
    pages
      .flatMap(({ heading, clauses, caption, rows: [header, ...rows] }) => [
        `## ${heading}`,
        ...clauses.map((lines) => lines.join(' ')),
        caption,
        [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
      ])
      .join('\n\n'),
};

/** From the chosen file until a question can be answered from it. */
async function importInPage([name, base64]: string[]) {
  const [documents, answers] = await Promise.all([window.lintel.documents, window.lintel.answers]);
  const file = new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name);
  const start = performance.now();
  const { document } = await documents.import(file);
  await answers.settled();
  const time = performance.now() - start;
  const { passages } = await documents.parsed(document.id);
  await documents.remove(document.id);
  await answers.settled();
  return { time, clauses: passages.filter(({ kind }) => kind === 'clause').length };
}

export async function importingDocuments(): Promise<void> {
  const lintel = await startHost({ building: null });
  const browser = await launchBrowser();
  try {
    const { page, close } = await openPage(browser, lintel, 'pane', { query: '?batch', model: false });
    await page.waitForFunction(() => window.lintel);
    for (const [ending, write] of Object.entries(WRITERS)) {
      async function timeOf(count: number, round: number): Promise<number> {
        const bytes = Buffer.from(write(Array.from({ length: count }, (_, index) => pageOf(index + 1, round))));
        const { time, clauses } = await page.evaluate(importInPage, [`code.${ending}`, bytes.toString('base64')]);
        if (clauses !== count * CLAUSES_A_PAGE) throw new Error(`${count} pages of ${ending} gave ${clauses} clauses.`);
        return time;
      }
      // Loading the code for the first time would flatter the ratio.
      await timeOf(FEW, 0);
      const [few, many] = [[], []];
      for (let round = 1; round <= ROUNDS; round++) {
        few.push(await timeOf(FEW, round));
        many.push(await timeOf(MANY, round));
      }
      const ratio = median(many) / median(few);
      console.log(
        `Importing .${ending}: ${FEW} pages ${ms(median(few))}, ${MANY} pages ${ms(median(many))};`,
        `${ratio.toFixed(1)} times, ${ratio <= MOST_RATIO ? 'within' : 'OVER'} the limit of ${MOST_RATIO}`,
      );
    }
    await close();
  } finally {
    await browser.close();
    await lintel.stop();
  }
  console.log();
}
