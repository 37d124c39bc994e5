import { expect, it } from 'vitest';
import { readMarkdown } from '../text/read-text.ts';
import { compareEditions } from './editions.ts';
import { proposeMetadata } from './propose.ts';

const propose = (name: string, ...lines: string[]) =>
  proposeMetadata(name, lines.length ? readMarkdown(Buffer.from(lines.join('\n\n'))) : undefined);

it('reads the cover of a Chinese code, and not the edition that it replaces', () => {
  const cover = [
    '中华人民共和国国家标准',
    '车棚防火规范',
    '代替 GB 59990-2001',
    'GB 59999—2014',
    '批准部门：某某部',
    '2014-08-27 发布',
  ];
  expect(propose('scan 3.txt', ...cover)).toEqual({
    title: '车棚防火规范',
    code: 'GB 59999-2014',
    kind: 'code',
    discipline: 'fire',
    date: '2014-08-27',
    authority: '某某部',
  });
});

it('dates a code by its edition, and not by the day on which its file was made', () => {
  const made = (date: string) => proposeMetadata('Yard code 2015.pdf', { blocks: [], about: { date } }).date;
  expect([made('2021-04-30'), made('2015-03-02')]).toEqual(['2015', '2015-03-02']);
});

it('leaves empty what is not said, and takes nothing from the clauses', () => {
  expect(propose('yard_notes.md', '1.1 Gates follow BS 1234:1999, of 3 May 1999.')).toEqual({
    title: 'yard notes',
    code: '',
    kind: 'other',
    discipline: '',
    date: '',
    authority: '',
  });
});

it.each([
  [
    ['a.md', '# Site meeting 4', 'Date: 3rd March 2026', 'Next meeting: 10 March 2026'],
    { kind: 'minutes', date: '2026-03-03' },
  ],
  [['a.md', '# Yard', 'Date: 03/04/2026', 'Present: Ann'], { kind: 'minutes', date: '2026' }],
  [['a.md', '工地例会纪要', '会议时间：2026年3月5日'], { kind: 'minutes', date: '2026-03-05' }],
  [['a.md', '# Fire strategy to BS 9999'], { kind: 'report', code: '' }],
  [['Door spec as 2024.docx'], { kind: 'specification', code: '' }],
  [['BS_EN_1992-1-1.pdf'], { code: 'BS EN 1992-1-1', date: '' }],
  [['GBT50001-2017.pdf'], { code: 'GB/T 50001-2017', date: '2017' }],
  [['Approved_Document_Q_vol_1_2015.pdf'], { code: 'Approved Document Q Volume 1', kind: 'code', date: '2015' }],
  [['plan 20260301.dxf'], { kind: 'drawing', date: '2026-03-01' }],
])('proposes for %j', ([name = '', ...lines], expected) => expect(propose(name, ...lines)).toMatchObject(expected));

it.each([
  ['GB 50016-2014', 'gb50016-2006', 'newer'],
  ['GB 50016-2014', 'GB 50016-2014（2018年版）', 'older'],
  ['JGJ 36-87', 'JGJ 36-2016', 'older'],
  ['GB 50016-2014', 'GB 50352-2019', undefined],
  ['BS 8300-1 2018', 'BS 8300-2 2009', undefined],
  ['ad-b-vol1-2019', 'ad-b-vol2-2006', undefined],
  ['ad-b-vol2-2019', 'Approved Document B Volume 2 2006 edition', 'newer'],
  ['2012 Yard Standards', 'Yard Standards Title II Regulation 9 CFR Part 4 (1994)', 'newer'],
  ['2012 Yard Standards', 'Guidance on the 1994 Yard Standards', undefined],
  ['Yard Code Part 1 2012', 'Yard Code Part 2 2015', undefined],
  ['Yard Code', 'Yard Code 2015', 'undated'],
  ['Yard Code 2015', 'yard code (2015)', 'same'],
  ['Door spec 2026 Rev B', 'Door spec 2026 Rev A', 'undated'],
  ['Yard Code 2019 edition with 2022 amendments', 'Yard Code 2019 edition', 'undated'],
  ['Site meeting 2026-01-05', 'Site meeting 2025-01-05', undefined],
])('compares %s with %s', (a, b, expected) =>
  expect(compareEditions(propose(`${a}.pdf`), propose(`${b}.pdf`))).toBe(expected),
);
