import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Contents, Unreadable } from '../blocks.ts';
import { mendGlyph } from './mend.ts';
import { lines, type Mark, pdfOf } from './pdf.fixture.ts';
import { ASSETS, read } from './read.fixture.ts';
import { MOST_PAGES, readPdf } from './read-pdf.ts';

const texts = ({ blocks }: Contents): string[] =>
  blocks.map((block) => (block.kind === 'table' ? '(table)' : block.text));
const SENTENCE = lines(72, 200, ['1.1 Gates open outwards.']);
const PICTURE = 'q 595 0 0 842 0 0 cm BI /W 2 /H 2 /BPC 8 /CS /G ID abcd EI Q';

describe('running text', () => {
  it('is read down each column, and a paragraph is whole across columns and pages', async () => {
    const contents = await read(
      [
        { x: 72, y: 150, text: 'Yards, gates and the paths that lead to them', size: 18 },
        ...lines(72, 200, [
          '1.1 A gate in a yard wall opens outwards and',
          'is wide enough for a loaded barrow to go by',
          'without touching the posts, as set out under',
        ]),
        ...lines(310, 200, [
          '3.2 and in the schedule of gates for the site.',
          '1.2 A path from the gate to the door is laid to',
          'a fall that sheds water, and is never less than',
        ]),
      ],
      lines(72, 200, ['900 mm wide.']),
    );
    expect(contents.blocks).toMatchObject([
      { kind: 'heading', text: 'Yards, gates and the paths that lead to them' },
      {
        page: 1,
        text: expect.stringMatching(/^1\.1 A gate .* under 3\.2 and in the schedule of gates for the site\.$/),
      },
      { page: 1, text: expect.stringMatching(/^1\.2 A path .* less than 900 mm wide\.$/) },
    ]);
  });

  it('ranks headings by their print, and keeps a bold number apart from its paragraph', async () => {
    const { blocks } = await read([
      { x: 72, y: 150, text: 'Gates', size: 16, isBold: true },
      { x: 72, y: 175, text: 'For farms', isBold: true },
      { x: 72, y: 195, text: '10.20', isBold: true },
      { x: 97.2, y: 195, text: 'Hang each gate so that it closes by itself in one of these ways.' },
      ...lines(97, 212, ['a. By a spring.', 'b. By its own weight.']),
    ]);
    expect(blocks).toMatchObject([
      { kind: 'heading', level: 1 },
      { kind: 'heading', level: 2, text: 'For farms' },
      { bold: '10.20', text: expect.stringMatching(/^10\.20 Hang/) },
      { text: 'a. By a spring.' },
      { text: 'b. By its own weight.' },
    ]);
  });

  it('loses headers, page numbers, watermarks and the contents, but no first line of a page', async () => {
    const furniture = (page: number): Mark[] => [
      { x: 72, y: 40, text: 'Yard Code 2031', size: 8 },
      { x: 280, y: 810, text: `Page ${page}`, size: 8 },
      { x: 150, y: 600, text: 'DRAFT', size: 70, angle: 45 },
    ];
    const contents = await read(
      [...furniture(1), ...lines(72, 150, ['Contents', 'Gates ........ 2', 'Paths ........ 3'])],
      ...[2, 3, 4].map((page) => [...furniture(page), ...lines(72, 80, [`${page}.1 Keep the way clear.`])]),
    );
    expect(texts(contents)).toEqual([2, 3, 4].map((page) => `${page}.1 Keep the way clear.`));
    expect(contents.about.furniture).toEqual(['Yard Code 2031']);
  });

  it("sets a diagram's labels apart from the sentence that it interrupts", async () => {
    const { blocks } = await read([
      ...lines(72, 180, ['1.1 The latch of a gate is placed where a child cannot']),
      '72 500 300 140 re S 100 520 m 200 600 l S',
      { x: 210, y: 260, text: '1500 min', size: 7 },
      { x: 72, y: 356, text: 'Figure 2 Height of a latch' },
      ...lines(72, 390, ['reach it.']),
    ]);
    expect(blocks).toMatchObject([
      { text: '1.1 The latch of a gate is placed where a child cannot reach it.' },
      { text: 'Figure 2 Height of a latch', isFigure: true },
      { text: '1500 min', isFigure: true },
    ]);
  });

  it('goes on after the footnotes of a page', async () => {
    const contents = await read(
      [
        ...lines(72, 660, ['1.1 A gate that closes off a yard from the road is never']),
        ...lines(72, 700, ['1 See the map.'], { size: 7 }),
      ],
      lines(72, 200, ['left open at night.']),
    );
    expect(texts(contents)).toEqual([
      '1.1 A gate that closes off a yard from the road is never left open at night.',
      '1 See the map.',
    ]);
  });

  it('starts a numbered paragraph after one that lacks its full stop', async () => {
    const printed = ['1.1 A gate in the wall of a yard opens outwards', '1.2 Paths are level.'];
    expect(texts(await read(lines(72, 200, printed)))).toEqual(printed);
  });

  it('drops a hyphen only where the document has the word whole', async () => {
    const contents = await read(
      lines(72, 200, ['The threshold is level, and a thresh-', 'old at the yard door has a gate, self-', 'closing.']),
    );
    expect(texts(contents)).toEqual([
      'The threshold is level, and a threshold at the yard door has a gate, self-closing.',
    ]);
  });

  it('reads Chinese in a font that is not embedded', async () => {
    const contents = await read(
      lines(72, 200, ['3.1.1 院门应向外开启，其净宽度不应小', '于1.20m。', '3.1.2 院内道路应平整。']),
    );
    expect(texts(contents)).toEqual(['3.1.1 院门应向外开启，其净宽度不应小于1.20m。', '3.1.2 院内道路应平整。']);
  });

  it('reads a page that is printed on its side', async () => {
    const turned = ['1.1 Gates open outwards.', '1.2 Paths are level.'].map((text, at) => ({
      x: 200 + 20 * at,
      y: 700,
      text,
      angle: 90,
    }));
    expect(texts(await read(turned))).toEqual(['1.1 Gates open outwards.', '1.2 Paths are level.']);
  });

  it.each([
    ['3', 'AB+MathematicalPi-One', '×'],
    ['3', 'Helvetica', '3'],
    ['\uf0b3', 'SymbolMT', '≥'],
    ['\ue123', 'Unknown', '\ufffd'],
    ['⻔', 'NotoSerifCJK', '门'],
    ['⽕', 'NotoSerifCJK', '火'],
  ])('reads %s in %s as %s', (glyph, font, meant) => expect(mendGlyph(glyph, font)).toBe(meant));
});

describe('a file', () => {
  const causeOf = (bytes: Uint8Array): Promise<unknown> =>
    readPdf(bytes, {}, ASSETS).catch((error: Unreadable) => error.reason);
  const lockedWith = (password: string): Uint8Array => {
    const key = createHash('sha256').update(password).update(new Uint8Array(8)).digest('hex') + '00'.repeat(16);
    const zeros = (count: number): string => `<${'00'.repeat(count)}>`;
    const keys = `/U<${key}>/O${zeros(48)}/UE${zeros(32)}/OE${zeros(32)}/Perms${zeros(16)}`;
    return pdfOf(
      [SENTENCE],
      `/ID[<01><01>]/Encrypt<</Filter/Standard/V 5/R 5/Length 256/P -20${keys}/CF<<>>/StmF/Identity/StrF/Identity>>`,
    );
  };

  it.each([
    ['scan', pdfOf([[PICTURE]])],
    ['locked', lockedWith('secret')],
    ['broken', pdfOf([SENTENCE]).slice(0, 60)],
    ['empty', new Uint8Array()],
    ['empty', pdfOf([[]])],
    ['too-large', pdfOf(Array.from({ length: MOST_PAGES + 1 }, () => []))],
  ])('that cannot be read names the cause: %s', async (cause, bytes) => expect(await causeOf(bytes)).toBe(cause));

  it('opens if its password is empty', async () => {
    expect(texts(await readPdf(lockedWith(''), {}, ASSETS))).toEqual(['1.1 Gates open outwards.']);
  });

  it('names its scanned pages, and not its blank ones', async () => {
    expect((await read(SENTENCE, [], [PICTURE])).unread).toEqual([3]);
  });

  it('tells of each page, and stops when cancelled', async () => {
    const cancel = new AbortController();
    const seen: number[][] = [];
    const onProgress = (done: number, total: number): void => {
      if (seen.push([done, total]) === 2) cancel.abort();
    };
    const reading = readPdf(pdfOf([SENTENCE, SENTENCE, SENTENCE]), { signal: cancel.signal, onProgress }, ASSETS);
    await expect(reading).rejects.toMatchObject({ name: 'AbortError' });
    expect(seen).toEqual([
      [1, 3],
      [2, 3],
    ]);
  });

  it('is read or refused with a cause, wherever it is damaged', async () => {
    const whole = pdfOf([SENTENCE]);
    const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(damage, async (changes) => {
        const bytes = whole.slice();
        for (const [at, value] of changes) bytes[at] = value;
        const result = await readPdf(bytes, {}, ASSETS).catch((error: unknown) => error);
        expect(result instanceof Unreadable || (result as Contents).blocks.length > 0).toBe(true);
      }),
      { seed: 8, numRuns: 30 },
    );
  });

  it('keeps every word, however its text and rules lie', async () => {
    const [x, y] = [
      fc.integer({ min: 1, max: 10 }).map((at) => 50 * at),
      fc.integer({ min: 10, max: 24 }).map((at) => 15 * at),
    ];
    const box = fc.tuple(x, y, x, y).map(([a, b, c, d]): Mark[] => [
      [a, b, c, b],
      [a, d, c, d],
      [a, b, a, d],
    ]);
    await fc.assert(
      fc.asyncProperty(
        fc.uniqueArray(fc.tuple(x, y), { minLength: 1, maxLength: 40, size: 'max', selector: String }),
        fc.array(box),
        async (places, boxes) => {
          const words = places.map(([left, top], at) => ({ x: left + 4, y: top + 10, text: `w${at}x` }));
          const all = JSON.stringify((await read([...words, ...boxes.flat()])).blocks);
          expect(words.filter(({ text }) => !all.includes(text))).toEqual([]);
        },
      ),
      { seed: 8, numRuns: 40 },
    );
  });
});

const REAL = new URL('../../../../../shared/eval/documents/england-ad-m-vol2-2015.pdf', import.meta.url);

it('finds every paragraph of a real, encrypted code in two columns', async ({ skip }) => {
  skip(!existsSync(REAL), 'The shared documents are absent.');
  const contents = await readPdf(readFileSync(REAL), {}, ASSETS);
  const numbers = texts(contents).flatMap((text) => /^([1-5])\.(\d+) /.exec(text)?.slice(1, 3).join('.') ?? []);
  const next = (number = '0.0'): string[] => [
    number.replace(/\d+$/, (last) => `${Number(last) + 1}`),
    `${Number.parseInt(number, 10) + 1}.1`,
  ];
  expect(numbers.length).toBeGreaterThan(150);
  expect(numbers.filter((number, at) => !next(numbers[at - 1]).includes(number))).toEqual([]);
  expect(texts(contents).join()).not.toMatch(/O ?N ?L ?I ?N ?E/);
});
