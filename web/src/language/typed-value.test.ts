import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTyped, writeTyped } from './typed-value.ts';

const of = (type) => ({ name: 'value', type, title: { en: 'Value' } });

test.each([
  ['length', '2.7', 'm', 2700],
  ['length', '9', 'ft', 2743.2],
  ['length', '45°', 'mm', undefined],
  ['angle', '-30', 'mm', -30],
  ['count', '2.5', 'mm', undefined],
  ['offset', '1m, 0', 'mm', [1000, 0, 0]],
  [
    'points',
    '(0,0) (4,0) m',
    'mm',
    [
      [0, 0],
      [4000, 0],
    ],
  ],
  [
    'points',
    '0,0; 4000,0',
    'mm',
    [
      [0, 0],
      [4000, 0],
    ],
  ],
  ['points', '(0,0) (4', 'mm', undefined],
  ['text', '  ', 'mm', undefined],
])('a %s typed as %s in a project in %s', (type, text, lengthUnit, value) => {
  expect(readTyped(of(type), text, { lengthUnit })).toEqual(value);
});

test.each([
  ['yesno', '否', false],
  ['yesno', 'perhaps', undefined],
  ['area', '20', { value: 20, unit: 'm2' }],
  ['text', '007', '007'],
])('a value of a %s field typed as %s', (kind, text, value) => {
  expect(readTyped(of('value'), text, { lengthUnit: 'mm', field: { kind } })).toEqual(value);
});

test('points as written are read back', () => {
  const part = fc.integer({ min: -1e6, max: 1e6 });
  fc.assert(
    fc.property(
      fc.array(fc.tuple(part, part), { minLength: 1 }),
      fc.constantFrom('mm', 'cm', 'm'),
      (points, lengthUnit) => {
        expect(readTyped(of('points'), writeTyped(of('points'), points, { lengthUnit }), { lengthUnit })).toEqual(
          points,
        );
      },
    ),
    { seed: 2 },
  );
});
