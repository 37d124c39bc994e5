import { expect, test } from 'vitest';
import type { Tool } from '../../bridge/tool.ts';
import { suggestionsFrom } from './suggest.ts';
import type { Work } from './work.ts';

const MINUTE = 60_000;
const NO_REPLIES = { dismissed: [], accepted: {} };

const toolOf = (name: string): Tool =>
  ({
    name,
    hash: name,
    script: name,
    origin: 'built-in',
    effect: 'write',
    oneOf: [],
    parameters: [{ name: 'text', type: 'text' }],
  }) as unknown as Tool;

/** A letter is a run of the tool of that name, and a space an hour's pause. */
function worksOf(letters: string): Work[] {
  let time = 0;
  return [...letters].flatMap((letter, at) => {
    time += letter === ' ' ? 60 * MINUTE : MINUTE;
    const steps = [{ tool: toolOf(letter), arguments: { text: 'Same' } }];
    const names = { levels: [], types: [], rooms: [] };
    return letter === ' ' ? [] : { id: `${at}`, time, document: 'House', request: letter, steps, names, scripts: {} };
  });
}

const suggested = (letters: string, replies = {}) =>
  suggestionsFrom(worksOf(letters), [], { ...NO_REPLIES, ...replies });
const shown = (letters: string, replies = {}) =>
  suggested(letters, replies).map(({ times }) => `${times[0]?.map(({ request }) => request).join('')}×${times.length}`);

test.each([
  ['abab', []],
  ['aaaaaa', ['a×6']],
  ['abababababab', ['ab×6']],
  ['abcxabc yabc', ['abc×3']],
  ['a b a b a b', ['b×3', 'a×3']],
  ['ab ab ab a a a', ['a×3', 'ab×3']],
])('the runs %j suggest %j', (letters, expected) => {
  expect(shown(letters)).toEqual(expected);
});

test('a dismissed chain comes back neither from its other end nor step by step', () => {
  const dismissed = suggested('ababab').map(({ key }) => key);
  expect(shown('babababa', { dismissed })).toEqual([]);
});

test('after it is accepted, only later runs count', () => {
  const accepted = Object.fromEntries(suggested('aaa').map(({ key }) => [key, 3 * MINUTE]));
  expect([shown('aaaaa', { accepted }), shown('aaaaaa', { accepted })]).toEqual([[], ['a×3']]);
});
