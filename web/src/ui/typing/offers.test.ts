import { expect, test } from 'vitest';
import { NO_VOCABULARY } from '../reading/names.ts';
import { nameIndex } from './name-index.ts';
import { offersFor } from './offers.ts';

const type = (name, family) => ({ id: name + family, name, family, category: 'OST_Doors', count: 1 });
const vocabulary = {
  ...NO_VOCABULARY,
  levels: ['Level 2', 'Level 21', 'Étage technique', '设备层'].map((name) => ({ id: name, name, elevation: 0 })),
  grids: [{ id: '1', name: 'B' }],
  rooms: [
    ['Meeting Room', '104'],
    ['Meeting Room', '105'],
    ['Canteen', '106'],
  ].map(([name, number]) => ({ id: number, name, number, level: 'Level 2' })),
  categories: [
    { id: 'OST_Doors', name: 'Türen', count: 3 },
    { id: 'OST_StructuralFraming', name: 'Skelettbau', count: 3 },
  ],
  types: [type('900 x 2100', 'Flush'), type('900 x 2100', 'Glazed'), type('Thermal - Acoustic 125', 'Basic Wall')],
  fields: [{ key: 'FIRE_RATING', builtIn: ['FIRE_RATING'], name: 'Fire Rating' }],
};
const tool = (name, title, more) => ({
  name,
  title,
  description: { en: '…' },
  actions: [],
  origin: 'built-in',
  ...more,
});
const tools = [
  tool('delete_elements', { en: 'Delete', zh: '删除' }, { actions: ['delete'] }),
  tool('create_walls', { en: 'Create walls', zh: '创建墙' }),
  tool(
    'stamp',
    { en: 'Stamp doors' },
    { origin: 'user', set: 'my_tools', examples: ['rubber mark them', 'sign off the leaves', '给门盖章'] },
  ),
];
const index = nameIndex(vocabulary, [{ term: 'FDR', means: 'fire rated door' }]);

/** The caret is at the bar, or else at the end. */
function outcomes(typed) {
  const text = typed.replace('|', '');
  const { list } = offersFor({ text, caret: typed.includes('|') ? typed.indexOf('|') : text.length }, index, tools);
  return list.map((offer) => offer.draft?.text ?? offer.tool.name);
}

test.each([
  ['doors on lev', ['doors on Level 2 ', 'doors on Level 21 ']],
  ['doors on level 2', ['doors on Level 21 ']],
  ['doors on ETA', ['doors on Étage technique ']],
  ['doors on eta|, by type', ['doors on Étage technique, by type']],
  ['count the doo', ['count the Doors ']],
  ['count the tur', ['count the Türen ']],
  ['count the bea', ['count the beam ']],
  ['walls of acou', ['walls of Thermal - Acoustic 125 ']],
  ['use 900×21', ['use Flush: 900 x 2100 ', 'use Glazed: 900 x 2100 ']],
  ['with no fire r', ['with no Fire Rating ']],
  ['in 106', ['in Canteen ']],
  ['in meeting room 105', ['in room 105 ']],
  ['at grid ', ['at grid B ']],
  ['select ｆｄ', ['select FDR ']],
  ['统计设备', ['统计设备层']],
  ['列出门的防火', ['列出门的防火等级']],
  ['选中会议', ['选中Meeting Room ', '选中房间104 ', '选中房间105 ']],
  ['sta', ['Stamp doors ']],
  ['rubber mark', ['Stamp doors ']],
  ['leaves sign', ['Stamp doors ']],
  ['doors stamp', ['Stamp doors ']],
  ['给门盖章', ['Stamp doors ']],
  ['/sign off', ['stamp']],
  ['create w', ['create_walls']],
  ['/', ['stamp', 'delete_elements', 'create_walls']],
  ['/wall', ['create_walls']],
  ['/remove', ['delete_elements']],
  ['、删', ['delete_elements']],
])('%j is completed to %j', (typed, expected) => {
  expect(outcomes(typed)).toEqual(expected);
});

test.each(['', 'l', 'count the', 'count the doors', 'wider than 900', 'on le|vel', 'on Level 21 ', 'lev?', '/zebra'])(
  '%j is offered nothing',
  (typed) => expect(outcomes(typed)).toEqual([]),
);

test('what does not fit the list is counted', () => {
  const types = Array.from({ length: 5000 }, (_, at) => type(`Panel ${at}`, 'Cladding'));
  const { list, more } = offersFor({ text: 'pan', caret: 3 }, nameIndex({ ...NO_VOCABULARY, types }, []), []);
  expect(list.length + more).toBe(5000);
});
