import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shapesIn } from './shapes.ts';

const valuesIn = (text, name) => shapesIn(text).flatMap(({ key, value }) => (key === `<${name}>` ? [value] : []));

test.each([
  ['ratio', 'at 1:50, or 1：200', ['50', '200']],
  ['ratio', `1/8" = 1'-0" and 1 1/2"=1'`, ['96', '8']],
  ['ratio', 'on 1/12/2026 at 11:30, by 1/8"', []],
  ['percent', '60% or 百分之5, but not 2.5%', ['60', '5']],
  ['pixels', '3000px', ['3000']],
  ['layer', 'the third layer, 第二层 and the outer layer', ['2', '3', '1']],
  ['colour', 'Blue Glass in blue, 灰色', ['blue', '灰色']],
  ['date', '3 March 2026 or 2026.4.10', ['2026.4.10', '3 March 2026']],
  ['folder', 'to P:\\Job 12\\Out Going as one file', ['P:\\Job 12\\Out Going']],
  ['folder', '存到D:\\出图下', ['D:\\出图']],
  ['folder', 'from \\\\office\\bim\\door list.xlsx', ['\\\\office\\bim\\']],
  ['file', 'from \\\\office\\bim\\door list.xlsx and 把rooms-2.csv', ['door list', 'rooms-2']],
  ['pattern', 'as D-{room}.{n}, not #4', ['D-{room}.{n}']],
  ['through', 'S201 to S204, S9 to S2', ['4']],
  [
    'sheets',
    'sheets S1.01 Notes, S1.02 Piles and Caps and S1.03 Slab on A1',
    ['S1.03 Slab', 'S1.01 Notes; S1.02 Piles and Caps; S1.03 Slab'],
  ],
])('%s in %s', (name, text, values) => {
  expect(valuesIn(text, name)).toEqual(values);
});

test('every shape lies inside its text and holds a value', () => {
  const piece = fc.constantFrom(...'1 0 50 : / " % { } n # A101 D:\\ \\ , ; .csv to layer 第 层 red'.split(' '), ' ');
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 200, size: 'max' }), (pieces) => {
      const text = pieces.join('');
      for (const { start, end, value } of shapesIn(text)) {
        expect(start < end && end <= text.length).toBe(true);
        expect(value).not.toMatch(/^(|NaN|Infinity)$/);
      }
    }),
    { seed: 7, numRuns: 300 },
  );
});
