import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Unreadable } from '../blocks.ts';
import { cutIntoPassages } from '../clauses/cut.ts';
import { LARGEST_TEXT } from './decode.ts';
import { readMarkdown, readPlainText } from './read-text.ts';

const read = (text: string) => readMarkdown(Buffer.from(text));
const texts = (text: string | Buffer, reader = readMarkdown) =>
  reader(Buffer.from(text)).blocks.map((block) => 'text' in block && block.text);

describe('files as they are saved', () => {
  it.each([
    ['UTF-8 with its mark', Buffer.from('\ufeff车棚\r\n'), '车棚'],
    ['UTF-16', Buffer.from('\ufeff车棚', 'utf16le'), '车棚'],
    ['GBK', Buffer.from('b3b5c5ef', 'hex'), '车棚'],
    ['GBK that is cut short', Buffer.from(`${'b3b5c5ef'.repeat(6)}b3`, 'hex'), `${'车棚'.repeat(6)}\ufffd`],
    ['Windows-1252', Buffer.from('Caf\xe9s need 9 m\xb2s', 'latin1'), 'Cafés need 9 m²s'],
  ])('reads %s', (_, bytes, text) => expect(texts(bytes, readPlainText)).toEqual([text]));

  it.each([
    ['empty', Buffer.from(' \n\n')],
    ['broken', new Uint8Array(100)],
    ['too-large', new Uint8Array(LARGEST_TEXT + 1)],
    ['too-large', Buffer.from('<table><tr><td colspan="999999999">a<td>b</table>')],
    ['broken', Buffer.from('<div>\n'.repeat(600))],
  ])('names the cause: %s', (reason, bytes) =>
    expect(() => readMarkdown(bytes)).toThrow(expect.objectContaining({ reason })),
  );
});

describe('lines', () => {
  it('joins a wrapped sentence, also before a number, and no other lines', () => {
    const wrapped = [
      '2.1 A gate in the fence of a service yard shall comply with',
      '2.4. It shall open outwards and be no narrower at any point than',
      '1200 mm.',
    ];
    expect(texts([...wrapped, '    2.2 Bins', 'Date: today', 'Place: yard'].join('\n'))).toEqual([
      wrapped.join(' '),
      '2.2 Bins',
      'Date: today',
      'Place: yard',
    ]);
  });

  it('gives items their printed numbers', () => {
    expect(texts('1. A\n   1. B\n   1. C\n1. D\n\nThen\n\n7. E\n- F\n- [x] G').join()).toBe(
      '1. A,1. B,2. C,2. D,Then,7. E,• F,☑ G',
    );
  });

  it.each(['1~2层, 3~4层', '2<V≤4', 'If a<b and c>d', '900*2100*40', 'Dear {{name}}'])(
    'keeps the signs of %s',
    (text) => expect(texts(text)).toEqual([text]),
  );

  it('takes off markup and keeps what is bold', () => {
    const { blocks, about } = read(
      '---\ntitle: Yards\n---\n## <a id="x"></a>Gates\n<!-- x -->**2.1\\* Width.** See [2.4](#b), ~~8~~ 9 m<sup>2</sup>.<script>x()</script>',
    );
    expect(about).toEqual({ title: 'Yards' });
    expect(blocks).toEqual([
      { kind: 'heading', level: 2, text: 'Gates' },
      { kind: 'paragraph', bold: '2.1* Width.', text: '2.1* Width. See 2.4, 9 m².' },
    ]);
  });

  it('takes no markup from plain text', () =>
    expect(texts('<b>*A*</b> &amp;', readPlainText)).toEqual(['<b>*A*</b> &amp;']));

  it('puts a footnote after its paragraph', () =>
    expect(texts('A.[^1]\n\nB.\n\n[^1]: C.')).toEqual(['A. [1]', '[1] C.', 'B.']));

  it('mends a letter typed for a digit', () => expect(texts('车棚限l20m2。')).toEqual(['车棚限120m2。']));
});

describe('tables', () => {
  it('spreads the merged cells of HTML', () => {
    const html =
      '<table>\n<caption>Table 2 Sheds</caption>\n\n<tr><th rowspan=2>Use<th colspan=2>Area<tr><th>Least<th>Most<tr><td>Bins<td>4<sup>a</sup><td><9</table>';
    expect(read(html).blocks).toEqual([
      {
        kind: 'table',
        caption: 'Table 2 Sheds',
        headerRows: 2,
        notes: [],
        rows: [
          ['Use', 'Area', 'Area'],
          ['Use', 'Least', 'Most'],
          ['Bins', '4 (a)', '<9'],
        ],
      },
    ]);
  });

  it('finds a second header below the rule, with no outer pipes', () => {
    expect(
      read('==== 表格：表1 车棚 ====\n类别 | 宽 | 宽\n--- | --- | ---\n类别 | 单排 | 双排\n露天 | 0. 60 | a\\|b')
        .blocks,
    ).toMatchObject([{ caption: '表1 车棚', headerRows: 2, rows: [{}, {}, ['露天', '0.60', 'a|b']] }]);
  });

  it('reads columns parted by tabs', () => {
    expect(readPlainText(Buffer.from('What\tWho\tWhen\nPaint\t\tMay')).blocks).toMatchObject([
      { headerRows: 1, rows: [{}, ['Paint', '', 'May']] },
    ]);
  });
});

it('reads and cuts any mixture of markup, or names a cause', () => {
  const signs =
    '\n,\n\n,# ,**,|,---,<table>,</table>,<td>,<tr>,<li>,<sup>,```,> ,1.1 ,2 ,注：,Table 1 ,(a) ,Word ,。,\t,{% figure %},[^1],Contents'.split(
      ',',
    );
  const mixture = fc.array(fc.constantFrom(...signs), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(mixture, (pieces) => {
      try {
        const { passages, tables } = cutIntoPassages(read(pieces.join('')));
        for (const { text } of passages) expect(text).not.toBe('');
        for (const { rows, columns } of tables)
          for (const { cells } of rows) expect(cells).toHaveLength(columns.length);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
      }
    }),
    { seed: 8, numRuns: 400 },
  );
});
