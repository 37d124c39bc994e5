import { expect, test } from 'vitest';
import { described, inBrief } from '../../../../test/support/parts.ts';

const read = (messages) => inBrief(described(messages.split(' >> ')));

test.each([
  [
    'The site team rang this morning. They need a 240 x 160 x 14 plate with a 30 hole in the centre, thanks',
    'plate 240 160 14 | holes 30 [[0,0]]',
  ],
  ['甲方下午要看，做一块240×160×14的钢板，正中间一个直径30的通孔', 'plate 240 160 14 | holes 30 [[0,0]]'],
  [
    'a 240 x 160 x 14 plate with a 30 hole in the centre, and weld a rib on',
    'plate 240 160 14 | holes 30 [[0,0]] | left-over?and weld a rib',
  ],
  [
    'a 240 x 160 x 14 plate with a 30 hole in the centre, tilted',
    'plate 240 160 14 | holes 30 [[0,0]] | left-over?tilted',
  ],
  [
    'I need a block with a pocket in the middle',
    'plate | pocket at=[0,0] | 0.length? | 0.width? | 0.height? | 1.width? | 1.length? | 1.depth?',
  ],
  ['做一块长方形的钢板', 'plate | 0.length? | 0.width? | 0.thickness?'],
  ['shaft Ø30 x 50 on top of Ø40 x 80', 'cylinder 40 80 | boss 30 50'],
  [
    'plate 200x100x10, Ø10 holes in the two top corners, 15 from the edges',
    'plate 200 100 10 | holes 10 [[-85,35],[85,35]]',
  ],
  ['a strap with rounded ends, 160 long overall, 30 wide, 6 thick', 'plate 160 30 6 cornerRadius=15'],
  ['block 90x60x30 with a 20 flat-bottomed hole in the centre', 'plate 90 60 30 | holes 20 [[0,0]] | 1.depth?'],
  ['a round spacer 64 across and 12 high', 'cylinder 64 12'],
  [
    "a 90 cube with a 25 hole in the centre that doesn't go right through",
    'plate 90 90 90 | holes 25 [[0,0]] | 1.depth?',
  ],
  ['方块90×90×90，中心一个直径25的孔，别钻穿', 'plate 90 90 90 | holes 25 [[0,0]] | 1.depth?'],
  ['drill a 20 hole through the middle of a new plate, 180 by 120, 8 thick', 'plate 180 120 8 | holes 20 [[0,0]]'],
  [
    'plate 300x200x10 with a hole in each corner >> hole diameter: 14 >> hole centres from the edges: 30',
    'plate 300 200 10 | corner_holes 14 30',
  ],
  ['a sleeve, 90 outside diameter, 200 high >> wall thickness: 5', 'cylinder 90 200 wall=5'],
  [
    '圆盘直径220厚12，中心通孔60，另有6个孔均布在直径160的圆上',
    'cylinder 220 12 | holes 60 [[0,0]] | bolt_circle 6 160 | 2.diameter?',
  ],
  [
    "eight 12 holes round a ring, 300 OD, 200 ID, 8 thick, midway across the ring, one at 12 o'clock",
    'cylinder 300 8 bore=200 | bolt_circle 12 8 250 startAngle=90',
  ],
  [
    '钢板360×240×12，6个φ20孔，长向3个@100，短向2个@140，居中',
    'plate 360 240 12 | hole_grid 20 3 2 pitchX=100 pitchY=140',
  ],
  [
    'plate 300x200x30, four M12 holes 20 deep on 200 x 100 centres, and bore 50 right through the centre',
    'plate 300 200 30 | hole_grid 12* 2 2 pitchX=200 pitchY=100 fromWest=50* fromSouth=50* depth=20 thread=M12* | holes 50 [[0,0]]',
  ],
  ['block 160x110x40, pocketed leaving 12 walls and an 8 floor', 'plate 160 110 40 | pocket 136 86 depth=32 at=[0,0]'],
  ['cup 80 OD, 70 ID, 100 high, with a 6 thick bottom', 'cylinder 80 100 | holes 70 [[0,0]] depth=94'],
  ['shaft Ø60 x 100, then tapering to Ø30 over 40', 'cylinder 60 100 | boss 60 40 topDiameter=30'],
  [
    'plate 400x80x10, three Ø20 holes on the centreline with 50 clear between holes, centred',
    'plate 400 80 10 | hole_grid 20 3 1 pitchX=70',
  ],
  [
    'plate 400x80x10, Ø12 holes on the centreline at 30, 110 and 350 from the west end',
    'plate 400 80 10 | holes 12 [[-170,0],[-90,0],[150,0]]',
  ],
  [
    'plate 300x300x12 with a Ø16 hole at the middle of each side, 30 from the edge',
    'plate 300 300 12 | holes 16 [[0,-120],[-120,0],[120,0],[0,120]]',
  ],
  ['two stacked cylinders, 140 dia below, 50 dia above', 'cylinder 140 | boss 50 | 0.height? | 101.height?'],
  [
    'plate 200x200x10, holes Ø10 at x = -60, 60 and y = ±40',
    'plate 200 200 10 | holes 10 [[-60,-40],[60,-40],[-60,40],[60,40]]',
  ],
])('%s', (messages, steps) => {
  expect(read(messages)).toBe(steps);
});

test.each([
  ['plate 300x200x10 >> make it 5 thicker', 'plate 300 200 15'],
  ['钢板300x200x10 >> 长度减少50 >> 加宽20', 'plate 250 220 10'],
  ['plate 300x200x10 >> increase the thickness to 20', 'plate 300 200 20'],
  [
    'plate 300x200x10, 4 holes 18 dia 30 from each corner >> make the holes 2 bigger',
    'plate 300 200 10 | corner_holes 20 30',
  ],
  [
    'plate 300x200x10, 4 holes 18 dia 30 from each corner >> remove the top left hole',
    'plate 300 200 10 | corner_holes 18 30 | left-over?remove … hole',
  ],
  ['钢板300x200x10，中心孔直径20 >> 孔往左移30', 'plate 300 200 10 | holes 20 [[0,0]] | left-over?左移30'],
  ['plate 200x100x10 with R10 corners >> square corners', 'plate 200 100 10'],
  ['plate 200x100x10 with R10 corners >> chamfer 10 instead', 'plate 200 100 10 chamfer=10'],
  ['plate 200x100x20 with a Ø20 hole 10 deep in the centre >> make it through', 'plate 200 100 20 | holes 20 [[0,0]]'],
  [
    'plate 200x100x10 with a Ø20 hole in the centre >> radius 15',
    'plate 200 100 10 | holes 20 [[0,0]] | left-over?radius 15',
  ],
  ['plate 300x200x10 >> 12 thick, not 10', 'plate 300 200 12'],
  [
    'plate 300x200x10, corners R10 except the bottom left',
    'refused: Lintel cannot make a part with “except the bottom left”.',
  ],
  ['block 100x80x40 with a 20 hole in the centre, half way through', 'plate 100 80 40 | holes 20 [[0,0]] | 1.depth?'],
])('a change or an exception is never taken for a plain size: %s', (messages, steps) => {
  expect(read(messages)).toBe(steps);
});
