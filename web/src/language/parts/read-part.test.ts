import fc from 'fast-check';
import { expect, test } from 'vitest';
import { described, inBrief } from '../../../../test/support/parts.ts';

const seeded = { seed: 10, numRuns: 60 };

test.each(['Block 70x70x30, central Ø16 hole, counterbore Ø12 x 5 deep', '垫块70×70×30，中心通孔Φ16，沉孔Φ12深5'])(
  'a counterbore narrower than its hole is refused, and not exchanged with it: %s',
  (text) => {
    expect(described([text])?.refusal).toMatch(/counterbore/);
  },
);

test.each([
  ['Plate 90x60x8 with a Ø12 dowel hole in the centre', 'plate 90 60 8 | holes 12 [[0,0]]'],
  [
    'Plate 240x90x8, two slots 12 x 40, centres 50 either side of the middle',
    'plate 240 90 8 | slot 40 12 x* at=[-50,0] | slot 40 12 x* at=[50,0]',
  ],
  ['钢板200×100×8，中心沿长向开腰形通槽，长60宽12', 'plate 200 100 8 | slot 60 12 x at=[0,0]'],
  ['Disc Ø150 x 10, six Ø9 holes equally spaced on Ø110', 'cylinder 150 10 | bolt_circle 9 6 110'],
  [
    'Base plate 400 x 400 x 20 thk with 4 no. 24 dia holes at 300 crs each way',
    'plate 400 400 20 | hole_grid 24 2 2 pitchX=300 pitchY=300 fromWest=50* fromSouth=50*',
  ],
  [
    'End plate, 250 long x 150 wide x 12 thick, six 18mm holes in 2 rows, 80 pitch, 90 gauge',
    'plate 250 150 12 | hole_grid 18 3 2 pitchX=80 pitchY=90 fromWest=45* fromSouth=30*',
  ],
  ['PL 3/4 x 10 x 10 w/ 4 - 7/8 dia holes, 1 1/2 edge distance', 'plate 254 254 19.05 | corner_holes 22.22 38.1'],
  ['6 in x 4 in x 0.5 in plate with a 1 in dia hole in the center', 'plate 152.4 101.6 12.7 | holes 25.4 [[0,0]]'],
  [
    '10mm steel plate 300x200 with a 40mm hole in the middle and 12mm holes in each corner, 20mm from the edges',
    'plate 300 200 10 | holes 40 [[0,0]] | corner_holes 12 20',
  ],
  [
    '100x10 flat bar, 600 long, with a Ø14 hole 30 from each end on the centreline',
    'plate 600 100 10 | hole_grid 14 2 1 fromWest=30',
  ],
  [
    'Bar 400x40x5, 7 x Ø8 @ 50, first hole 25 from the right end',
    'plate 400 40 5 | hole_grid 8 7 1 pitchX=50 fromWest=75 fromSouth=20*',
  ],
  [
    'Bar 400x40x5 with Ø8 holes at 50 pitch, 25 from each end',
    'plate 400 40 5 | hole_grid 8 8 1 pitchX=50 fromWest=25 fromSouth=20*',
  ],
  [
    'Bracket plate 180x80x6, holes at 20, 90 and 160 from the left end on the centreline, all Ø9',
    'plate 180 80 6 | holes 9 [[-70,0],[0,0],[70,0]]',
  ],
  [
    'Plate 500x200x10, two Ø18 holes at each end, 40 from the end and 50 from the long edges',
    'plate 500 200 10 | corner_holes 18 40 insetY=50',
  ],
  [
    'Plate 500x300x6, 4 rows of 6 Ø15 holes, 70 between holes and 60 between rows, centred',
    'plate 500 300 6 | hole_grid 15 6 4 pitchX=70 pitchY=60',
  ],
  [
    'Plate 300x200x10, origin at the bottom left corner, two Ø12 holes at (40,40) and (260,160), Level 2 at (5000,6000)',
    'plate 300 200 10 | holes 12 [[40,40],[260,160]] from=southWest',
  ],
  [
    'Plate 100x100x10 with Ø20 central hole, 4x M6 tapped thru on Ø60 PCD',
    'plate 100 100 10 | holes 20 [[0,0]] | bolt_circle 6 4 60 thread=M6',
  ],
  [
    'Block 80x80x40, 4-M8 x 15 deep on a 50 square',
    'plate 80 80 40 | hole_grid 8* 2 2 pitchX=50 pitchY=50 fromWest=15* fromSouth=15* depth=15 thread=M8*',
  ],
  [
    'Block 100x100x30, Ø10 hole with a Ø20 counterbore 12 deep, central',
    'plate 100 100 30 | holes 10 [[0,0]] counterboreDiameter=20 counterboreDepth=12',
  ],
  [
    'plate 120x80x10 with 4 Ø6.6 holes countersunk Ø13 at 15 from each corner',
    'plate 120 80 10 | corner_holes 6.6 15 countersinkDiameter=13',
  ],
  [
    'Disc 300 dia, 15 thick, six M12 tapped holes equally spaced on 240 PCD, straddling the centrelines',
    'cylinder 300 15 | bolt_circle 12 6 240 startAngle=30 thread=M12',
  ],
  ['CHS 168.3 x 8, 1500 long', 'cylinder 168.3 1500 wall=8'],
  ['Sleeve, ID 52, wall thickness 4, length 100', 'cylinder 60 100 bore=52'],
  ['Hollow cylinder, outer radius 60, inner radius 45, height 150', 'cylinder 120 150 bore=90'],
  ['Shaft 300 long overall: Ø50 x 100 at the bottom, the rest Ø40', 'cylinder 50 100 | boss 40 200'],
  ['Tapered plug, Ø60 at the bottom tapering to Ø45 at the top, 50 high', 'cylinder 60 50 topDiameter=45'],
  ['Roller Ø80 x 200 with 2x45° chamfer both ends', 'revolved [[0,0],[38,0],[40,2],[40,198],[38,200],[0,200]]'],
  [
    'Solid revolved shape, profile (0,0) (50,0) (50,20) (20,60) (0,60)',
    'revolved [[0,0],[50,0],[50,20],[20,60],[0,60]]',
  ],
  ['Triangular gusset, 250 x 200 x 10', 'prism [[0,0],[250,0],[0,200]]* 10'],
  ['Stiffener 200 x 90 x 10, one corner sniped 25 x 25', 'plate 200 90 10 chamfer=25 corners=southWest*'],
  [
    'Plate 240x160x12, corners radiused 15, central 80 x 40 rectangular cut-out with 5 mm corner radii',
    'plate 240 160 12 cornerRadius=15 | pocket 80 40 cornerRadius=5 at=[0,0]',
  ],
  [
    'Plate 250x100x10 with two slots 18 x 50 running across, 150 apart',
    'plate 250 100 10 | slot 50 18 y at=[-75,0]* | slot 50 18 y at=[75,0]*',
  ],
  ['Block 100x60x40 with a 15 wide, 8 deep slot across the full width, centred', 'plate 100 60 40 | groove 15 8 y'],
  [
    'Plate 500x200x10 with a 60 wide x 40 deep notch in the middle of each long side',
    'plate 500 200 10 | notch south 60 40 | notch north 60 40',
  ],
  ['Block 150x100x50, rebate 20 wide x 10 deep along the north edge', 'plate 150 100 50 | notch north 150 20 depth=10'],
  [
    '钢板200*150*10，4-φ18，孔距150×100',
    'plate 200 150 10 | hole_grid 18 2 2 pitchX=150 pitchY=100 fromWest=25* fromSouth=25*',
  ],
  [
    'δ=12钢板，长400，宽250，四角R15，两排孔，每排5个，孔径14，孔距70，排距150，居中布置',
    'plate 400 250 12 cornerRadius=15 | hole_grid 14 5 2 pitchX=70 pitchY=150',
  ],
  [
    '底板 500×300×20，沿长度方向中心线上均布5个Φ16孔，两端孔距板端50',
    'plate 500 300 20 | hole_grid 16 5 1 fromWest=50',
  ],
  [
    '钢板300×200×20，四角各一个沉头孔，通孔直径11，沉孔直径18深11，孔中心距边30',
    'plate 300 200 20 | corner_holes 11 30 counterboreDiameter=18 counterboreDepth=11',
  ],
  [
    '钢板300×200×10，以左下角为原点，在(50,50)和(250,150)各开一个Φ20的孔',
    'plate 300 200 10 | holes 20 [[50,50],[250,150]] from=southWest',
  ],
  [
    '圆形钢板，直径400，厚12，沿直径320的圆周均布8个Φ18孔，起始角22.5度',
    'cylinder 400 12 | bolt_circle 18 8 320 startAngle=22.5',
  ],
  ['阶梯轴，三段，直径分别为30、45、25，长度分别为40、100、35', 'cylinder 30 40 | boss 45 100 | boss 25 35'],
  [
    '铝块100×60×30，顶面正中铣一个60×30深10的矩形凹槽，圆角R5',
    'plate 100 60 30 | pocket 60 30 depth=10 cornerRadius=5 at=[0,0]',
  ],
  ['垫片 Φ40/Φ21×3', 'cylinder 40 3 bore=21'],
  [
    'make a base plate with four holes',
    'plate | holes | 0.length? | 0.width? | 0.thickness? | 1.diameter? | 1.layout?',
  ],
  ['plate 200x100x10 with 4 M16 holes 25 from the edges', 'plate 200 100 10 | corner_holes 25 | 1.diameter?'],
  ['Plate 300 x 200 x 12 with a 20 dia hole at (50,40)', 'plate 300 200 12 | holes 20 | 0.origin?'],
  ['plate 300x300x10, 4 Ø12 holes at 60 centres', 'plate 300 300 10 | holes 12 | 1.layout?'],
  [
    'Plate 300x200x30 with a 100x60x10 pocket 20 from the left edge, centred across the width',
    'plate 300 200 30 | pocket 100 60 depth=10 | 1.measured?',
  ],
  ['Plate 200x100x10 rotated 30 degrees', 'plate 200 100 10 | left-over?rotated 30 degrees'],
  ['two plates 200x100x10', 'plate 200 100 10 | left-over?two'],
  [
    'plate 400x100x10, 5 holes Ø12 at 70 pitch, 40 from each end',
    'refused: The pitches and edge distances come to 360 mm, and the part measures 400 mm that way.',
  ],
  ['plate 200 x 100 x 10, 12 thick', 'refused: “10” and “12 thick” cannot both hold.'],
  ['plate 200x100x10 with six Ø8 holes in the corners', 'refused: “six” and “the corners” cannot both hold.'],
  ['tube OD 60, ID 50, wall 4, 100 long', 'refused: “ID 50” and “wall 4” cannot both hold.'],
  [
    'Block 100 x 100 x 50 with a Ø30 blind hole 60 deep in the centre',
    'refused: The Ø30 hole at (0, 0) is 60 mm deep, and the part is only 50 mm thick there.',
  ],
  ['Round bar Ø50 x 300 lying along x', 'refused: Lintel cannot make a part with “lying”.'],
  ['plate 200x100x10 with 4 M16 holes 25 from the edges >> clearance', 'plate 200 100 10 | corner_holes 17.5 25'],
  [
    'plate 200x150 with four Ø14 holes in the corners >> 10 >> 25 >> 1000,2000 >> L2',
    'plate 200 150 10 | corner_holes 14 25',
  ],
  [
    'flange OD 200 bore 100, 20 thick, Ø14 holes on 160 PCD >> number of holes: 8',
    'cylinder 200 20 bore=100 | bolt_circle 14 8 160',
  ],
  [
    'Ø80 disc 20 thick with a Ø20 counterbored hole in the centre >> counterbore diameter: 32 >> counterbore depth: 8',
    'cylinder 80 20 | holes 20 [[0,0]] counterboreDiameter=32 counterboreDepth=8',
  ],
  [
    'plate 200x150x10 >> make it 12 thick >> add a 20 hole in the centre >> make the hole 25 >> round the corners R10',
    'plate 200 150 12 cornerRadius=10 | holes 25 [[0,0]]',
  ],
  [
    'plate 200x150x10, four Ø14 holes 25 from each corner >> add a 20 hole in the centre >> make the corner holes 18 >> remove the centre hole',
    'plate 200 150 10 | corner_holes 18 25',
  ],
  [
    'plate 200x150x10, 4 Ø14 holes 25 from each corner, Ø30 hole in the middle >> make the hole 5 deep',
    'plate 200 150 10 | corner_holes 14 25 | holes 30 [[0,0]] | left-over?hole 5 deep',
  ],
  ['plate 200x150x10 >> make it 300 long >> no, 280', 'plate 280 150 10'],
  ['钢板200×150×10，中心Φ20孔 >> 孔改成30 >> 四角倒C5', 'plate 200 150 10 chamfer=5 | holes 30 [[0,0]]'],
  ['plate 200x150x10 >> plate 300x100x8', 'no part'],
  ['plate 200x150x10 >> add a column at 0,0', 'no part'],
])('%s', (messages, steps) => {
  expect(inBrief(described(messages.split(' >> ')))).toBe(steps);
});

test.each([
  ['m', 'plate 300x200x10', 'plate 300* 200* 10*'],
  ['m', 'plinth 1.2 x 0.8 x 0.3', 'plate 1200 800 300'],
  ['in', 'plate 12 x 8 x 0.5', 'plate 304.8 203.2 12.7'],
  ['ft', 'plate 12 x 8 x 1', 'plate | 0.unit?'],
  ['mm', 'plate 0.3 x 0.2 x 0.01', 'plate | 0.unit?'],
  ['mm', 'plate 12" x 8", 10 thick', 'plate 304.8 203.2 | 0.unit?'],
] as const)('in a project in %s, the bare sizes of %s', (unit, text, steps) => {
  expect(inBrief(described([text], unit))).toBe(steps);
});

test('the place is in the unit of the project, and may be that of a corner', () => {
  const placeOf = (text: string, unit?: 'm') => described([text], unit)?.steps[0]?.arguments.point?.value;
  expect(placeOf('plate 300x200x10 with a 20 hole in the centre at (12, 5)', 'm')).toEqual([12_000, 5000]);
  expect(placeOf('plate 300x200x10, south-west corner at 1000,2000')).toEqual([1150, 2100]);
});

test.each([
  'add a 200 thick concrete slab 6000 x 4000 on level 2',
  'add a 600x600 hole in the floor',
  'draw a 100 dia pipe from (0,0) to (5000,0)',
  'shaft opening 2000x1500 from level 1 to level 2',
  'concrete block wall 200 thick 3000 high',
  'pad footing 1500x1500x600',
  'is a 20 thick base plate enough',
  'move the plate 200 east',
  'plates thicker than 10',
  'pin D101 and D102',
  '建一块200厚的板',
  '一根直径500高3000的圆柱',
  '把钢板厚度改成12',
])('leaves “%s” to other readers', (text) => {
  expect(described([text])).toBeUndefined();
});

const sizes = fc.record({
  length: fc.integer({ min: 300, max: 900 }),
  width: fc.integer({ min: 150, max: 299 }),
  thickness: fc.integer({ min: 5, max: 40 }),
  hole: fc.integer({ min: 9, max: 30 }),
  inset: fc.integer({ min: 31, max: 50 }),
});
const plates = fc.constantFrom(
  'plate LxWxT',
  'PLT x L x W',
  'T mm steel plate, L by W',
  'a base plate T thick, W wide and L long',
  '钢板长L宽W厚T',
  'T厚钢板L×W',
);
const holes = fc.constantFrom(
  '4 x ØD at I from each corner',
  'four D dia holes, edge distance I',
  'a D mm hole in each corner, I in from both edges',
  '4-φD，边距I',
  '四角各一个直径D的孔，孔中心距两边I',
);
const joints = fc.constantFrom(', ', ' with ', '. ', '，');
const descriptions = fc.tuple(sizes, plates, joints, holes).map(([given, ...wording]) => {
  const values = { L: given.length, W: given.width, T: given.thickness, D: given.hole, I: given.inset };
  return { ...given, text: wording.join('').replace(/(?<!P)L|[WTDI]/g, (name) => String(values[name as 'L'])) };
});

test('any wording of a drilled plate comes to the same holes', () => {
  fc.assert(
    fc.property(descriptions, ({ text, length, width, thickness, hole, inset }) => {
      expect(inBrief(described([text]))).toBe(`plate ${length} ${width} ${thickness} | corner_holes ${hole} ${inset}`);
    }),
    seeded,
  );
});

test('a stray number is never dropped', () => {
  fc.assert(
    fc.property(descriptions, fc.nat(), ({ text }, place) => {
      const words = text.split(' ');
      const longer = words.toSpliced(place % (words.length + 1), 0, '77').join(' ');
      expect(inBrief(described([longer])), longer).not.toBe(inBrief(described([text])));
    }),
    seeded,
  );
});

test('any heap of its words gives steps with true numbers, questions or a refusal', () => {
  const words =
    `plate disc tube cone shaft hole holes slot pocket groove notch boss chamfer c'bore csk 200x100x10 60x40 Ø80 Ø12
    M10 R5 C5 4 two 0 25 45° (10,20) x , from each corner centre left edge pitch PCD deep thick long rows of with no → 孔 深 均布 距 四角`.split(
      /\s+/,
    );
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...words), { maxLength: 14, size: 'max' }),
      fc.constantFrom('plate 200x100x10', 'disc Ø200 x 20', ''),
      (heap, body) => {
        const steps = described([`${body} ${heap.join(' ')}`])?.steps ?? [];
        expect(JSON.stringify(steps.map((step) => step.arguments))).not.toContain('null');
      },
    ),
    { ...seeded, numRuns: 120 },
  );
});
