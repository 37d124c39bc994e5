import fc from 'fast-check';
import { expect, test } from 'vitest';
import { figuresIn } from './figures.ts';
import { limitsIn } from './limits.ts';

const proposed = (text: string, scope?: string[]) =>
  limitsIn(text, scope).map(({ category, heldIn, direction, limit }) =>
    [category, heldIn[0], direction, limit].join(' '),
  );

test.each([
  ['4.2 See Table 3 and 7.1.2 of BS 9999:2017. Allow 5mm for each of 60 people.', ['5mm', '60 people']],
  ['A slope of 1:12 and a gap of 1 1/2 inches (38 mm).', ['1:12', '1 1/2 inches', '38 mm']],
  ['3.1.4 按第5.2条和表6，面积不应小于４．５m²，耐火极限为1.50h。', ['４．５m²', '1.50h']],
])('the figures of %s', (text, figures) => {
  expect(figuresIn(text).map((figure) => figure.text)).toEqual(figures);
});

test.each([
  ['In a school, each classroom door should be at least 850mm wide.', ['OST_Doors FAMILY_WIDTH_PARAM least 850 mm']],
  ['Window sills shall not be higher than 1.1 m.', ['OST_Windows INSTANCE_SILL_HEIGHT_PARAM most 1.1 m']],
  [
    'Walls shall be 6 inches (150 mm) thick minimum.',
    ['OST_Walls WALL_ATTR_WIDTH_PARAM least 6 in', 'OST_Walls WALL_ATTR_WIDTH_PARAM least 150 mm'],
  ],
  [
    'Keep each riser between 140mm and 180mm.',
    ['OST_Stairs STAIRS_ACTUAL_RISER_HEIGHT least 140 mm', 'OST_Stairs STAIRS_ACTUAL_RISER_HEIGHT most 180 mm'],
  ],
  [
    '教室的门宽度不得小于1.00m，储藏室面积不宜超过12m2。',
    ['OST_Doors FAMILY_WIDTH_PARAM least 1 m', 'OST_Rooms ROOM_AREA most 12 m2'],
  ],
  ['Doors shall be at least 1 050 mm wide.', ['OST_Doors FAMILY_WIDTH_PARAM least 1050 mm']],
  ['Doors shall be at least 2 feet 8 inches wide.', ['OST_Doors FAMILY_WIDTH_PARAM least 32 in']],
  ['Rooms larger than 70 m² need two exits.', ['OST_Rooms ROOM_AREA  70 m2']],
  ['房间面积不大于30m²时，可不设窗。', ['OST_Rooms ROOM_AREA  30 m2']],
  ['A door handle is at most 1000 mm from the floor.', ['  most 1000 mm']],
])('what %s limits', (text, limits) => {
  expect(proposed(text)).toEqual(limits);
});

test.each([
  ['The clear width of a door on an escape route shall be at least 800 mm.', 'OST_Doors FAMILY_WIDTH_PARAM'],
  ['Corridors serving wards should have a minimum area of 20 m².', 'OST_Rooms ROOM_AREA'],
  ['病房的门应向外开，其净宽不应小于1.10m。', 'OST_Doors FAMILY_WIDTH_PARAM'],
  ['可采用宽度不小于0.80m的楼梯。', 'OST_Stairs FAMILY_WIDTH_PARAM'],
  ['Where a wall meets a roof, the upstand should be at least 300 mm high.', ''],
  ['A basin shall be 450 mm minimum from the wall.', ''],
  ['Each lobby should have at least 0.5 m² of vents.', ''],
  ['Signs on doors shall be 50 mm high minimum.', ''],
  ['The distance between walls shall be at least 900 mm.', ''],
  ['The bevel on the edge of a tread shall be 10 mm maximum.', ''],
  ['Doors shall open to at least 90°.', ''],
  ['A flight has a going of at most 5 m.', ''],
  ['门两侧各1.20m范围内不应堆物。', ''],
  ['设有外窗的建筑高度不应大于24m。', ''],
  ['楼梯应设平台，其宽度不应小于1.20m。', ''],
])('a category only where the words tie it to the figure: %s', (text, subject) => {
  const [{ category = '', heldIn }] = limitsIn(text, ['Doors']);
  expect([category, ...heldIn.slice(0, 1)].join(' ')).toBe(subject);
});

test('a cell takes its unit and its direction from its header or caption', () => {
  expect(proposed('Use: Ward\nPeople: 40\nMinimum width (mm): 1050', ['Doors'])).toEqual([
    'OST_Doors FAMILY_WIDTH_PARAM least 1050 mm',
  ]);
  expect(proposed('类别: 病房; 净宽度: 1.10', ['表2 门的最小净宽度（m）'])).toEqual([
    'OST_Doors FAMILY_WIDTH_PARAM least 1.1 m',
  ]);
});

test('a cell is not of whatever its caption names last', () => {
  expect(proposed('类别: 宿舍; 单面: 1.30', ['表3 走道和楼梯的最小净宽度（m）'])).toEqual(['  least 1.3 m']);
  expect(proposed('类别: 宿舍; 最小宽度: 0.27', ['表4 楼梯踏步尺寸（m）'])).toEqual([
    'OST_Stairs STAIRS_ACTUAL_TREAD_DEPTH least 0.27 m',
  ]);
});

test('a clear width is marked, and fits only a parameter that says so', () => {
  const [{ clear }] = limitsIn('Doors need a clear width of at least 800 mm.');
  expect(['Width', 'Clear Width', '净宽'].map((name) => clear?.test(name))).toEqual([false, true, true]);
  expect(limitsIn('Doors are at least 800 mm wide.')[0].clear).toBeUndefined();
});

test('figures lie in the text, in order and apart', () => {
  const pieces = fc.constantFrom(...'1|0.9|,|.| |m|mm|²|:|(|)|第|表|in|/|ft|不小于|\n|ﬁ|😀'.split('|'));
  fc.assert(
    fc.property(fc.array(pieces), (parts) => {
      const text = parts.join('');
      let done = 0;
      for (const { start, end, text: printed } of figuresIn(text)) {
        expect([start >= done, text.slice(start, end)]).toEqual([true, printed]);
        done = end;
      }
      for (const { limit } of limitsIn(text)) expect(limit).toMatch(/^[\d.]+ \w+$/);
    }),
    { seed: 8 },
  );
});
