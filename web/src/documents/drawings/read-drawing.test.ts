import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Unreadable } from '../blocks.ts';
import { compareDrawings } from './compare.ts';
import { block, clinic, dxf, groups, insert, line, text } from './dxf.fixture.ts';
import { flattened } from './entities.ts';
import { readDrawing } from './read-drawing.ts';

const model = (...file: Parameters<typeof dxf>) => readDrawing(dxf(...file)).spaces[0].entities;
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 3));
const because = (reason: string) => expect.objectContaining({ reason });

function extent(...file: Parameters<typeof dxf>): unknown[] {
  const { west, south, east, north } = model(...file)[0]?.box ?? {};
  return [west, south, east, north];
}

describe('shapes', () => {
  const HATCH = [0, 'HATCH', 10, 0, 20, 0, 70, 1, 91, 1, 92, 1, 93, 1, 72, 2, 10, 0, 20, 0, 40, 2, 50, 0, 51, 90];

  it.each([
    ['an arc across 0°', [0, 'ARC', 40, 2, 50, 270, 51, 90], [0, -2, 2, 2]],
    ['a mirrored arc', [0, 'ARC', 10, 5, 40, 2, 50, 0, 51, 90, 230, -1], [-7, 0, -5, 2]],
    ['a bulge', [0, 'LWPOLYLINE', 10, 0, 20, 0, 42, 1, 10, 4, 20, 0], [0, -2, 4, 0]],
    [
      'an old polyline',
      [0, 'POLYLINE', 0, 'VERTEX', 10, 1, 20, 2, 0, 'VERTEX', 10, 3, 20, 4, 0, 'SEQEND'],
      [1, 2, 3, 4],
    ],
    ['an ellipse', [0, 'ELLIPSE', 21, 4, 40, 0.5, 41, 0, 42, 6.2831854], [-2, -4, 2, 4]],
    ['a clockwise hatch edge', [...HATCH, 73, 0, 75, 0, 98, 1, 10, 99, 20, 99], [0, -2, 2, 0]],
    [
      'a spline',
      [
        0,
        'SPLINE',
        71,
        2,
        ...[0, 0, 0, 1, 1, 1].flatMap((knot) => [40, knot]),
        10,
        0,
        20,
        0,
        10,
        1,
        20,
        2,
        10,
        2,
        20,
        0,
      ],
      [0, 0, 2, 1],
    ],
  ])('places %s', (_, entity, box) => {
    expect(extent([entity])).toEqual(near(box));
  });

  it('takes a block from its base point, then scales, turns and nests it', () => {
    const inner = [0, 'BLOCK', 2, 'Inner', 10, 1, 20, 0, ...line('0', 1, 0, 3, 1), 0, 'ENDBLK'];
    const blocks = [inner, block('Outer', [...insert('0', 'INNER', 10, 0), 41, -2])];
    const placed = [[...insert('Fittings', 'Outer', 100, 100), 50, 90]];
    expect(extent(placed, { blocks })).toEqual(near([99, 106, 100, 110]));
    expect(flattened(model(placed, { blocks })).map(({ layer }) => layer)).toEqual([
      'Fittings',
      'Fittings',
      'Fittings',
    ]);
  });

  it('lists what it cannot draw, and blocks that are not there', () => {
    const drawing = readDrawing(dxf([[0, 'TCH_OPENING', 8, 'WINDOW'], insert('0', 'Site', 0, 0)]));
    expect(drawing).toMatchObject({ undrawn: [['TCH_OPENING', 1]], missingBlocks: ['Site'] });
    expect(drawing.spaces[0].entities).toHaveLength(2);
  });

  it('finds each layout, and the name of a dynamic block', () => {
    const record = (handle: string, name: string) => [0, 'BLOCK_RECORD', 5, handle, 2, name];
    const layout = (name: string, tab: number, owner: string) => [
      0,
      'LAYOUT',
      100,
      'AcDbLayout',
      1,
      name,
      71,
      tab,
      330,
      owner,
    ];
    const { spaces } = readDrawing(
      dxf([insert('0', '*U4', 0, 0), [...text('0', 0, 0, 'first'), 67, 1]], {
        tables: [
          record('A', '*Paper_Space'),
          record('B', '*Paper_Space0'),
          record('C', 'Slider'),
          record('D', '*U4'),
          1001,
          'AcDbBlockRepBTag',
          1005,
          'C',
        ].flat(),
        blocks: [block('*Paper_Space0', text('0', 0, 0, 'second')), block('*U4')],
        objects: [...layout('Details', 2, 'B'), ...layout('Plans', 1, 'A')],
      }),
    );
    expect(spaces.map(({ name, entities: [one] }) => [name, one?.madeFrom ?? one?.text?.value])).toEqual([
      ['Model', 'Slider'],
      ['Plans', 'first'],
      ['Details', 'second'],
    ]);
  });
});

describe('text', () => {
  const GBK = '\xb7\xc0\xbb\xf0\xc3\xc5';

  it.each([
    ['GBK', 'ANSI_936', GBK, '防火门'],
    ['GBK under a Western code page', 'ANSI_1252', GBK, '防火门'],
    ['UTF-8 under a Chinese code page', 'ANSI_936', Buffer.from('防火门').toString('latin1'), '防火门'],
    ['Western accents', 'ANSI_1252', 'Gr\xf6\xdfe', 'Größe'],
    ['escapes', 'ANSI_1252', '\\U+9632\\M+5BBF0', '防火'],
  ])('reads %s, in names too', (_, page, written, read) => {
    const header = [9, '$ACADVER', 1, 'AC1018', 9, '$DWGCODEPAGE', 3, page];
    expect(model([text(written, 0, 0, written)], { header }, 'latin1')).toMatchObject([
      { layer: read, text: { value: read } },
    ]);
  });

  it('drops formatting, and joins the pieces of a long text', () => {
    const [note] = model([[0, 'MTEXT', 3, '{\\fArial|b1;\\LPipe\\l} ', 1, '%%c2\\S1#2;\\P\\{a\\}']]);
    expect(note?.text?.value).toBe('Pipe Ø2 1/2\n{a}');
  });
});

describe('files', () => {
  it.each([1, 2])('reads a binary DXF with %i-byte codes as its text twin', (width) => {
    const entities = [line('墙', 1.5, 2, 3, 4), text('0', 0, 0, 'Hall')];
    const pieces = groups(entities).map((value, index, all) => {
      if (index % 2 === 0) return Buffer.from([Number(value), 0].slice(0, width));
      return Number(all[index - 1]) < 10
        ? Buffer.from(`${value}\0`)
        : Buffer.from(Float64Array.of(Number(value)).buffer);
    });
    const file = Buffer.concat([Buffer.from('AutoCAD Binary DXF\r\n\x1a\0'), ...pieces]);
    expect(readDrawing(file)).toEqual(readDrawing(dxf(entities)));
    expect(() => readDrawing(file.subarray(0, 170))).toThrow(because('broken'));
  });

  it('takes a byte-order mark, Unix lines and no end mark', () => {
    const loose = `\ufeff${clinic(1).toString().replaceAll('\r', '').replace('0\nEOF\n', '')}`;
    expect(readDrawing(Buffer.from(loose))).toEqual(readDrawing(clinic(1)));
  });

  it('takes lines that end in a carriage return alone', () => {
    expect(readDrawing(Buffer.from(clinic(1).toString().replaceAll('\n', '')))).toEqual(readDrawing(clinic(1)));
  });

  const chain = Array.from({ length: 40 }, (_, depth) => block(`B${depth}`, insert('0', `B${depth + 1}`, 0, 0)));

  it.each([
    ['a DWG', 'dwg', Buffer.from('AC1032\0\0\0')],
    ['no bytes', 'empty', Buffer.alloc(0)],
    ['no entities', 'empty', dxf([])],
    ['a letter', 'broken', Buffer.from('Dear all,\nthe plan is attached.\n')],
    ['half a file', 'broken', clinic(1).subarray(0, 1500)],
    ['a damaged number', 'broken', dxf([[0, 'LINE', 10, '1,5']])],
    ['a block in itself', 'broken', dxf([insert('0', 'A', 0, 0)], { blocks: [block('A', insert('0', 'A', 0, 0))] })],
    ['deep blocks', 'too-large', dxf([insert('0', 'B0', 0, 0)], { blocks: chain })],
    ['a vast array', 'too-large', dxf([[...insert('0', 'A', 0, 0), 70, 30_000, 71, 30_000]])],
    ['51 MB', 'too-large', new Uint8Array(51 * 2 ** 20)],
  ])('refuses %s as %s', (_, reason, file) => {
    expect(() => readDrawing(file)).toThrow(because(reason));
  });

  it('reads a damaged file or says why not', () => {
    const lines = clinic(1).toString().split('\r\n');
    const value = fc.oneof(
      fc.string(),
      fc.integer({ min: -2, max: 400 }),
      fc.constantFrom('', 'HATCH', 'SPLINE', 'MTEXT', 'VIEWPORT', '1e308'),
    );
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.nat(lines.length - 1), value), { maxLength: 3 }), (edits) => {
        const file = Buffer.from(edits.reduce((all, [at, put]) => all.with(at, String(put)), lines).join('\n'));
        try {
          readDrawing(file);
        } catch (error) {
          return error instanceof Unreadable;
        }
        const { spaces } = compareDrawings(readDrawing(file), readDrawing(file));
        return spaces.every(({ added, removed, changed }) => added.length + removed.length + changed.length === 0);
      }),
      { seed: 8, numRuns: 80 },
    );
  });
});
