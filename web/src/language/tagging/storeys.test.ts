import { expect, test } from 'vitest';
import { fold } from '../../words/tokens.ts';
import { Storeys } from './storeys.ts';

test.each([
  ['二层', ['标高 1', '标高 2'], ['标高 2']],
  ['level 2', ['1F', '2F(3.600)', '屋面'], ['2F(3.600)']],
  ['2nd floor', ['01 - First Floor', '02 - Second Floor'], ['02 - Second Floor']],
  ['地下一层', ['B1', 'F1'], ['B1']],
  ['负一层', ['一层', '二层'], []],
  ['十二楼', ['L02', 'L12'], ['L12']],
  ['level 2', ['Level 1', 'Level 2 Ceiling', 'Level 20'], []],
  ['二层', ['2号楼 屋面'], []],
  ['一层', ['Ground Floor', 'Level 1'], []],
  ['first floor', ['Ground Floor', 'Level 1'], ['Level 1']],
])('%s among %j', (said, names, meant) => {
  const storeys = new Storeys(names.map((name, at) => ({ id: String(at), name, elevation: at * 3000 })));
  expect(storeys.at(fold(said), 0)[0].found.map(({ name }) => name)).toEqual(meant);
});
