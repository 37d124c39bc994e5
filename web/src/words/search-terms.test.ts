import fc from 'fast-check';
import { expect, test } from 'vitest';
import { searchTerms } from './search-terms.ts';

test.each([
  ['Rotating the WALLS', 'rotate wall'],
  ['ｌｅｖｅｌ　２', 'Level 2'],
  ['Nível', 'nivel'],
  ['the door’s width', 'door width'],
  ['OST_Walls', 'ost wall'],
  ['IDs', 'id'],
])('%s is searched as %s', (typed, plain) => {
  expect(searchTerms(typed)).toEqual(searchTerms(plain));
});

test.each([
  ['WallType', ['wall', 'type', 'walltyp']],
  ['XYZPoint', ['xyz', 'point', 'xyzpoint']],
  ['900mm', ['900', 'mm', '900mm']],
  ['幕墙', ['幕', '墙', '幕墙']],
  ['删除wall，门', ['删', '除', '删除', 'wall', '门']],
  ['𠮷野', ['𠮷', '野', '𠮷野']],
  ['Стена', ['стена']],
  [' ?! ', []],
])('%s gives %j', (text, terms) => {
  expect(searchTerms(text)).toEqual(terms);
});

test('an identifier is found when typed in lower case', () => {
  expect(searchTerms('FilteredElementCollector')).toEqual(
    expect.arrayContaining(searchTerms('filteredelementcollector')),
  );
});

test('two texts joined by a space give the terms of each, and none is empty', () => {
  const text = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(text, text, (first, second) => {
      const terms = searchTerms(`${first} ${second}`);
      expect(terms).toEqual([...searchTerms(first), ...searchTerms(second)]);
      expect(terms).not.toContain('');
    }),
    { seed: 1, numRuns: 500 },
  );
});
