import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coordinatesOf, inMillimetres } from './coordinates.ts';
import { formatLength, formatValue } from './format.ts';
import { inUnit, quantityOf } from './quantity.ts';
import { fold, keyOf } from './tokens.ts';

test.each([
  ['2700mm', 2700],
  ['2.7 m', 2700],
  ['2,7 m', 2700],
  ['2,700 mm', 2700],
  ['２７０ ｃｍ', 2700],
  ['-0.3 metres', -300],
  ['two metres', 2000],
  ['half a metre', 500],
  [`6'`, 1828.8],
  [`6'-8"`, 2032],
  ['6’ 8”', 2032],
  ['6 ft 8 in', 2032],
  [`6'8 1/2"`, 2044.7],
  ['3/4"', 19.05],
  ['1½ inches', 38.1],
  ['两米七', 2700],
  ['3米5', 3500],
  ['一米半', 1500],
  ['二点七五米', 2750],
  ['两千四毫米', 2400],
  ['一千零五十毫米', 1050],
  ['九十公分', 900],
])('%s is %d mm', (text, value) => {
  expect(quantityOf(fold(text))).toMatchObject({ value, unit: 'mm' });
});

test.each([
  ['20 m²', 20, 'm2'],
  ['20㎡', 20, 'm2'],
  ['二十平方米', 20, 'm2'],
  ['100 sq ft', 9.290304, 'm2'],
  ['3 m3', 3, 'm3'],
  ['45°', 45, 'deg'],
  ['九十度', 90, 'deg'],
])('%s is %d %s', (text, value, unit) => {
  expect(quantityOf(fold(text))).toEqual({ value, unit });
});

test.each(['2,400 m', '3 mango', '1/0"', '', '9'.repeat(400)])('%s is no quantity', (text) => {
  expect(quantityOf(text)).toBeUndefined();
});

test.each([
  ['(1000, 2000)', [1000, 2000]],
  ['(1,000, 2,000)', [1000, 2000]],
  ['(1,5; 2) m', [1500, 2000]],
  ['（1，2米）', [1000, 2000]],
  ['x=1m y=-2m', [1000, -2000]],
  [`(10', 2'-6")`, [3048, 762]],
])('%s is a point', (text, point) => {
  expect(inMillimetres(coordinatesOf(fold(text)), 'mm')).toEqual(point);
});

test('a length as shown can be typed back, in any unit', () => {
  const within = { mm: 0.05, cm: 0.05, dm: 0.05, m: 0.5, ft: 0.8, in: 0.02 };
  fc.assert(
    fc.property(
      fc.double({ min: -1e6, max: 1e6, noNaN: true }),
      fc.constantFrom('mm', 'cm', 'dm', 'm', 'ft', 'in'),
      (mm, unit) => {
        const read = inUnit(quantityOf(fold(formatLength(mm, unit))), 'mm', unit);
        expect(Math.abs(read - mm)).toBeLessThanOrEqual(within[unit] + 1e-6);
      },
    ),
    { seed: 2 },
  );
});

test('folding keeps every position, and reading any text gives a finite number or nothing', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[-\d.,/ '"m米十半]{0,9}$/)), (text) => {
      expect(fold(text)).toHaveLength(text.length);
      expect(Number.isFinite(quantityOf(fold(text))?.value ?? 0)).toBe(true);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test('a name has one key however it is typed, and other numbers have others', () => {
  expect(new Set(['0762 x 2032mm', '762×2032 MM', '762*2032mm'].map(keyOf)).size).toBe(1);
  expect(keyOf('Küche')).toBe(keyOf('KUCHE'));
  expect(keyOf('Level 1 3')).not.toBe(keyOf('Level 13'));
});

test('areas follow the project into feet', () => {
  expect(formatValue({ value: 9.290304, unit: 'm2' }, 'ft', 'en')).toBe('100 ft²');
  expect(formatValue({ value: 9.290304, unit: 'm2' }, 'mm', 'en')).toBe('9.29 m²');
});

test('a small volume is not shown as none', () => {
  const shown = [0.00004, 1e-12, 0.0006].map((value) => formatValue({ value, unit: 'm3' }, 'mm'));
  expect(shown).toEqual(['< 0.001 m³', '0 m³', '0.001 m³']);
});
