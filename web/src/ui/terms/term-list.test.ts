import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTermList, unreadable, writeTermList } from './term-list.ts';
import { faultOf, MOST_TERMS, tidy } from './term-rules.ts';

const TERMS = [
  { term: 'FD', means: 'fire rated door' },
  { term: '门洞', means: 'door' },
];

test.each([
  ['no headings', 'FD,fire rated door\n门洞,door'],
  ['a paste from a spreadsheet', 'FD\tfire rated door\r\n门洞\tdoor\r\n'],
  ['semicolons, as a German Excel saves', '\ufeffTerm;Meaning\r\nFD;fire rated door\r\n门洞;door\r\n'],
  ['Excel’s separator line', 'sep=;\nFD;fire rated door\n门洞;door'],
  ['a title and empty rows', 'Office glossary,\n,\nTerm,Means\nFD,fire rated door\n\n门洞,door\n,'],
  ['an empty first column', ',FD,fire rated door\n,门洞,door'],
  ['columns in another order, and a third', '序号,含义,术语\n1,fire rated door,FD\n2,door,门洞'],
  ['Chinese commas', 'FD，fire rated door\n门洞，door'],
  ['equals signs', 'FD = fire rated door\n门洞 = door'],
  ['hard spaces and a break in a cell', '"FD\u00a0","fire\nrated  door"\n\u200b门洞,door'],
  ['a repeated line', 'FD,fire rated door\n门洞,door\nfd,fire rated door'],
])('a list is read with %s', (_, text) => {
  expect(readTermList(text, [])).toEqual({ terms: TERMS, changed: 0, same: 0, leftOut: [] });
});

test('a pasted meaning keeps its commas', () => {
  expect(readTermList('FD\tdoors, windows', []).terms).toEqual([{ term: 'FD', means: 'doors, windows' }]);
});

test('each line that is left out is named with its cause', () => {
  const text = `A,"a\nwall"\nB\n,door\nC,doors, windows\na,floor\nD,d\n${'E'.repeat(41)},door\nF,"door\nG,wall`;
  const { terms, leftOut } = readTermList(text, []);
  expect(terms).toEqual([{ term: 'A', means: 'a wall' }]);
  expect(leftOut.map(({ line, fault }) => `${line} ${fault.is}`)).toEqual([
    '3 no-meaning',
    '4 no-term',
    '5 columns',
    '6 repeated',
    '7 circular',
    '8 long-term',
    '9 quotes',
  ]);
});

test('a full list takes new meanings, but no new terms', () => {
  const full = Array.from({ length: MOST_TERMS }, (_, at) => ({ term: `T${at}`, means: 'door' }));
  expect(readTermList('T1,wall\nT2,door\nFD,door', full)).toMatchObject({
    terms: [{ term: 'T1', means: 'wall' }],
    changed: 1,
    same: 1,
    leftOut: [{ line: 3, fault: { is: 'full' } }],
  });
});

test('what is not UTF-8 text is refused whole', () => {
  expect(unreadable(new TextDecoder().decode(Uint8Array.of(0xc3, 0xc5, 0xb6, 0xb4, 0x2c)))).toBe('encoding');
  expect(unreadable('PK\x03\x04')).toBe('workbook');
  expect(unreadable('PK,parking space')).toBeUndefined();
});

test('an export is read back as it was, and holds no formula', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab门 ,;:"=+-@\t|，'), minLength: 1 }).map(tidy);
  const term = fc.record({ term: text, means: text }).filter((one) => !faultOf(one));
  fc.assert(
    fc.property(term, (one) => {
      expect(readTermList(writeTermList([one]), []).terms).toEqual([{ ...one }]);
      expect(writeTermList([one])).not.toMatch(/^"?[=+@-]/m);
    }),
  );
});
