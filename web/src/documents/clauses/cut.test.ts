import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Block } from '../blocks.ts';
import { readMarkdown } from '../text/read-text.ts';
import { cutIntoPassages } from './cut.ts';
import { LONGEST_PASSAGE } from './passages.ts';

const cut = (...lines: string[]) => cutIntoPassages(readMarkdown(Buffer.from(lines.join('\n\n'))));
const cutBlocks = (...blocks: Block[]) => cutIntoPassages({ blocks, about: {} });
const numbers = (...lines: string[]) => cut(...lines).passages.map(({ number }) => number);
const GRID = '| Use | Width |\n|---|---|\n| Bins | 900 |';

describe('clauses', () => {
  it('keeps a clause with its items, under the headings and clauses that scope it', () => {
    const { passages } = cut(
      '# 3 Yards',
      '**3.1 Gates**',
      '**3.1.1 Width.** Gates shall be:',
      'a. wide;',
      'b. light.',
      '**3.2 Bins.** Bins shall shut.',
    );
    expect(passages).toMatchObject([
      {
        number: '3.1.1',
        title: 'Width',
        headings: ['3 Yards', '3.1 Gates'],
        text: '3.1.1 Width. Gates shall be:\na. wide;\nb. light.',
        blocks: [2, 3, 4],
      },
      { number: '3.2', headings: ['3 Yards'] },
    ]);
  });

  it('tells a chapter from an item where nothing is marked', () => {
    const { passages } = cut(
      '1总则',
      '1.0.1车棚应设：',
      '1 照明；',
      '2 排水',
      '  1.0.1A 车棚应通风。',
      '2 场地',
      '2.1 围墙',
      '２．１．１ 围墙应稳固。',
    );
    expect(passages.map(({ number, headings }) => [number, ...headings].join())).toEqual([
      '1.0.1,1总则',
      '1.0.1A,1总则',
      '2.1.1,2 场地,2.1 围墙',
    ]);
  });

  it('takes no measure or reference for a clause', () => {
    expect(
      numbers(
        '4.1 Keep clear:',
        '4.2 m in front;',
        '7.3 Gates',
        '1.5 Times the width is enough.',
        '4.2 Bins shall shut.',
      ),
    ).toEqual(['4.1', '4.2']);
  });

  it.each([
    [
      ['第一章 总则', '第十一条 车棚应设照明。', '（一）夜间；', '第十二条 车棚应设排水。'],
      ['11', '12'],
    ],
    [
      ['1. Gates shall be:', '1. wide;', '2. light.', '2. Bins shall shut.'].map((line) => line.replace('.', '\\.')),
      ['1', '2'],
    ],
    [['Bring these:', '1. Keys.', '2. Boots.'], ['']],
    [
      ['B1 Gates shall open.', 'B2 Bins shall shut.', 'A4 Paper is used.'],
      ['B1', 'B2'],
    ],
  ])('numbers %j', (lines, expected) => expect(numbers(...lines)).toEqual(expected));

  it('scopes by an unnumbered line until the next', () => {
    const { passages } = cut('**For flats**', '1.1 A is so.', '1.2 B is so.', '**For shops**', '1.3 C is so.');
    expect(passages.map(({ headings }) => headings.join())).toEqual(['For flats', 'For flats', 'For shops']);
  });

  it('keeps headings that stand among the items of a clause in it', () => {
    const { passages } = cut(
      '1.1 Sheds comply if:',
      '### For all',
      'a. they are lit.',
      '### For bikes',
      'b. they lock.',
      '### Gates',
      '1.2 Gates shut.',
    );
    expect(passages).toMatchObject([
      { text: '1.1 Sheds comply if:\nFor all\na. they are lit.\nFor bikes\nb. they lock.' },
      { headings: ['Gates'] },
    ]);
  });

  it('takes no list of names or stray heading for clauses', () => {
    expect(numbers('# 10 Year Plan', 'It is so.', '1.1 Grades are:', 'G1 – light.', 'G2 – heavy.')).toEqual([
      '',
      '1.1',
    ]);
  });

  it('keeps advice and figures apart from the clause that they interrupt', () => {
    const { passages } = cut(
      '**5.1 Gates.** Gates shall open.',
      '{% details Advisory 5.1 Gates. %}\nOil them.\n{% enddetails %}',
      '{% figure Figure 5.1 %}\n<img alt="A gate">\n{% endfigure %}',
      'They shall shut.',
    );
    expect(passages.map(({ kind, number, text }) => [kind, number, text])).toEqual([
      ['clause', '5.1', '5.1 Gates. Gates shall open.\nThey shall shut.'],
      ['advice', '5.1', 'Advisory 5.1 Gates.\nOil them.'],
      ['figure', '5.1', 'Figure 5.1\nA gate'],
    ]);
  });

  it('takes the commentary at the back of a code for advice', () => {
    const { passages } = cut('1.0.1 车棚应设照明。', '条文说明', '1.0.1 本条为夜间取车而设。');
    expect(passages.filter(({ number }) => number).map(({ kind }) => kind)).toEqual(['clause', 'advice']);
  });

  it('drops a list of contents and keeps prose', () => {
    const { passages } = cut(
      'Contents',
      '1 Gates 2',
      '1.1 Width ...... 2',
      'Read this first.',
      '1 Gates',
      '1.1 Width',
      'Gates shall be wide.',
    );
    expect(passages.map(({ text }) => text)).toEqual(['Read this first.', '1.1 Width\nGates shall be wide.']);
  });
});

describe('long clauses', () => {
  it('repeats the lead-in of each list that a part starts in', () => {
    const items = Array.from({ length: 30 }, (_, at) => `(${at + 1}) ${'Very '.repeat(20)}wide.`);
    const [first, second] = cut('2.1 Yards have:', 'a. gates, which are:', ...items).passages;
    expect(first?.part).toBe(1);
    expect(second?.text).toMatch(/^2\.1 Yards have:\na\. gates, which are:\n\(\d+\) Very/);
  });

  it('loses nothing, keeps to the limit and cuts through no sentence', () => {
    const sentence = fc.integer({ min: 1, max: 150 }).map((words) => `The${' gate'.repeat(words)} shuts.`);
    const item = fc.tuple(fc.constantFrom('', 'a. ', '(1) ', '• '), fc.array(sentence, { minLength: 1, maxLength: 8 }));
    const whole = fc.property(fc.array(item, { minLength: 1 }), (items) => {
      const lines = items.map(([marker, sentences], at) => (at ? marker : '1.1 ') + sentences.join(' '));
      const { passages } = cutBlocks(...lines.map((text): Block => ({ kind: 'paragraph', text })));
      for (const { text, number } of passages) {
        expect([number, text.length <= LONGEST_PASSAGE, text.endsWith('shuts.')]).toEqual(['1.1', true, true]);
      }
      expect(passages.map(({ text, repeated }) => text.slice(repeated).replaceAll('\n', ' ')).join(' ')).toBe(
        lines.join(' '),
      );
    });
    fc.assert(whole, { seed: 8 });
  });
});

describe('tables', () => {
  it('gives each row its group, its page and the notes that it refers to', () => {
    const rows = [
      ['Use', 'Width (1)'],
      ['Outside', 'Outside'],
      ['Bins', '900 (2)'],
      ['Bikes', '600†'],
    ];
    const [table] = cutBlocks({
      kind: 'table',
      rows,
      headerRows: 1,
      page: 4,
      rowPages: [4, 4, 4, 5],
      notes: ['1. Clear.', '2. Or:', 'a. more.', '† Each.'],
    }).tables;
    expect(table?.rows).toEqual([
      { cells: rows[2], group: 'Outside', notes: [1], page: 4 },
      { cells: rows[3], group: 'Outside', notes: [2], page: 5 },
    ]);
    expect(table?.notes.map(({ isGeneral }) => isGeneral)).toEqual([true, false, false]);
  });

  it('is called by the clause that names it, not by one of its number or one that names a diagram', () => {
    const { passages, tables } = cut(
      '1.1 Gates open.',
      '1.2 Use Table 1.1.',
      '1.3 See Diagram 1.1.',
      'Table 1.1 Widths',
      GRID,
    );
    expect(tables).toMatchObject([{ number: '1.1', caption: 'Table 1.1 Widths', calledBy: 1 }]);
    expect(passages[2]?.text).toBe('1.3 See Diagram 1.1.');
  });

  it.each([[[]], [['Table 2.1. Widths']]])('takes the number that its caption lacks from its clause', (caption) => {
    expect(cut('2.1.4 Use Table 2.1.4.', ...caption, GRID).tables[0]?.number).toBe('2.1.4');
  });

  it.each([
    [['3 丙。'], 2],
    [['3 又注。', '3 丙。'], 3],
  ])('tells its notes from the items of its clause', (after, notes) => {
    const { passages, tables } = cut('1.0.1 车棚：', '1 甲；', '2 乙；', GRID, '注：1 一注。', '2 再注。', ...after);
    expect(tables[0]?.notes).toHaveLength(notes);
    expect(passages[0]?.text).toBe('1.0.1 车棚：\n1 甲；\n2 乙；\n3 丙。');
  });
});
