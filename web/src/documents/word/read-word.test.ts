import fc from 'fast-check';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { Unreadable } from '../blocks.ts';
import { cutIntoPassages } from '../clauses/cut.ts';
import { cell, docx, listed, paragraph, run, styled, table } from './docx.fixture.ts';
import { formatNumber } from './number-formats.ts';
import { readWord } from './read-word.ts';

const level = (at: number, format: string, text: string, more = '<w:start w:val="1"/>') =>
  `<w:lvl w:ilvl="${at}">${more}<w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
const definition = (id: number, ...levels: string[]) =>
  `<w:abstractNum w:abstractNumId="${id}">${levels.join('')}</w:abstractNum>`;
const list = (id: number, of: number, more = '') =>
  `<w:num w:numId="${id}"><w:abstractNumId w:val="${of}"/>${more}</w:num>`;
const style = (id: string, name: string, more = '') =>
  `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/>${more}</w:style>`;
const textsOf = async (file: Uint8Array) => (await readWord(file)).blocks.map((block) => 'text' in block && block.text);
const outline = definition(0, level(0, 'decimal', '%1'), level(1, 'decimal', '%1.%2'), level(2, 'lowerLetter', '(%3)'));

describe('automatic numbers', () => {
  it('counts on across lists of one definition, and restarts where a list says so', async () => {
    const restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>';
    const numbering = outline + list(1, 0) + list(2, 0) + list(3, 0, restart);
    const places = [
      [1, 0],
      [1, 1],
      [1, 2],
      [1, 2],
      [2, 1],
      [2, 2],
      [3, 0],
      [3, 1],
      [3, 0],
      [0, 0],
    ] as const;
    const file = docx(places.map(([id, at]) => paragraph('X', listed(id, at))).join(''), { numbering });
    expect((await textsOf(file)).join()).toBe('1 X,1.1 X,(a) X,(b) X,1.2 X,(a) X,7 X,7.1 X,8 X,X');
  });

  it('takes numbers and headings from styles, and from those that they are based on', async () => {
    const numbering =
      definition(
        0,
        level(0, 'chineseCountingThousand', '第%1章', '<w:start w:val="11"/>'),
        level(1, 'decimal', '%1.%2', `<w:start w:val="1"/><w:isLgl/>${styled('T')}`),
      ) + list(1, 0);
    const numbered = '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>';
    const styles =
      style('1', 'heading 1', numbered) +
      style('T', '条', numbered) +
      style('U', '强条', '<w:basedOn w:val="T"/>') +
      style('10', 'toc 1');
    const body =
      paragraph('第十一章 车棚 3', styled('10')) +
      paragraph('车棚', styled('1')) +
      paragraph('车棚应设照明。', styled('T')) +
      paragraph('车棚应设排水。', styled('U'));
    expect(cutIntoPassages(await readWord(docx(body, { numbering, styles }))).passages).toMatchObject([
      { number: '11.1', headings: ['第十一章 车棚'], text: '11.1 车棚应设照明。' },
      { number: '11.2' },
    ]);
  });

  it('does not count a paragraph whose deletion is tracked', async () => {
    const deleted = paragraph(
      '<w:del><w:r><w:delText>Old</w:delText></w:r></w:del>',
      `${listed(1, 0)}<w:rPr><w:del/></w:rPr>`,
    );
    const body = paragraph('A', listed(1, 0)) + deleted + paragraph(`<w:ins>${run('B')}</w:ins>`, listed(1, 0));
    expect(await textsOf(docx(body, { numbering: outline + list(1, 0) }))).toEqual(['1 A', '2 B']);
  });

  it.each([
    [28, 'lowerLetter', 'bb'],
    [49, 'upperRoman', 'XLIX'],
    [105, 'chineseCountingThousand', '一百零五'],
    [3, 'decimalZero', '03'],
    [12, 'ordinal', '12th'],
    [4, 'unheardOf', '4'],
  ])('prints %i as %s', (number, format, printed) => expect(formatNumber(number, format)).toBe(printed));
});

it('reads a table with its numbered caption, merged cells and footnote', async () => {
  const caption = paragraph(
    `${run('Table ')}<w:fldSimple w:instr="SEQ Table">${run('3')}</w:fldSimple>${run(' Sheds')}`,
  );
  const noted = `${run('12 m')}${run('2', '<w:vertAlign w:val="superscript"/>')}<w:r><w:footnoteReference w:id="5"/></w:r>`;
  const body = table(
    [cell('Use', '<w:vMerge w:val="restart"/>'), cell('Area', '<w:gridSpan w:val="2"/>')],
    [cell('', '<w:vMerge/>'), cell('Least'), cell('Most')],
    [cell('Bins'), cell('4'), cell(noted)],
  );
  const footnotes = `<w:footnote w:id="5">${paragraph('If roofed.')}</w:footnote>`;
  expect(cutIntoPassages(await readWord(docx(caption + body, { footnotes }))).tables).toMatchObject([
    {
      number: '3',
      columns: ['Use', 'Area / Least', 'Area / Most'],
      rows: [{ cells: ['Bins', '4', '12 m² [1]'], notes: [0] }],
      notes: [{ text: '[1] If roofed.' }],
    },
  ]);
});

it('leaves out hidden and struck text, keeps markup as text, and does not flatten a fraction', async () => {
  const fraction = '<m:oMath><m:f><m:r><m:t>1</m:t></m:r><m:r><m:t>2</m:t></m:r></m:f></m:oMath>';
  const body = paragraph(run('&lt;b&gt;Gap ') + run('draft ', '<w:vanish/>') + run('9 ', '<w:strike/>') + fraction);
  const contents = await readWord(docx(body, { header1: paragraph('Yard rules') }));
  expect(contents).toEqual({
    blocks: [{ kind: 'paragraph', text: '<b>Gap [formula]' }],
    about: { furniture: ['Yard rules'] },
  });
});

const compound = (stream: string) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

it.each([
  ['old-word', compound('WordDocument')],
  ['old-word', Buffer.from('{\\rtf1 Hello}')],
  ['locked', compound('EncryptedPackage')],
  ['broken', docx(paragraph('Cut short')).slice(0, 90)],
  ['broken', zipSync({ 'xl/workbook.xml': new Uint8Array(1) })],
  ['empty', docx(paragraph(''))],
  ['empty', new Uint8Array()],
])('names the cause: %s', (reason, bytes) => expect(readWord(bytes)).rejects.toMatchObject({ reason }));

it('stops when cancelled', () =>
  expect(readWord(docx(paragraph('A')), { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: 'AbortError',
  }));

it('reads a damaged file or names a cause', () => {
  const file = docx(paragraph('A', listed(1, 0)), { numbering: outline + list(1, 0) });
  const damaged = fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), async (at, byte) => {
    const outcome = await readWord(file.with(at, byte)).catch((error: unknown) => error);
    if (!(outcome instanceof Unreadable)) expect(outcome).toHaveProperty('blocks.0');
  });
  return fc.assert(damaged, { seed: 8, numRuns: 60 });
});
