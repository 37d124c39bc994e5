// Small DXF files, written group by group.
type Groups = (string | number)[];

export function line(layer: string, x: number, y: number, toX: number, toY: number): Groups {
  return [0, 'LINE', 8, layer, 10, x, 20, y, 11, toX, 21, toY];
}

export function swing(layer: string, x: number, radius: number): Groups {
  return [0, 'ARC', 8, layer, 10, x, 20, 0, 40, radius, 50, 0, 51, 90];
}

export function text(layer: string, x: number, y: number, value: string): Groups {
  return [0, 'TEXT', 8, layer, 10, x, 20, y, 40, 300, 1, value];
}

export function insert(layer: string, name: string, x: number, y: number, tags: Record<string, string> = {}): Groups {
  const attributes = Object.entries(tags).flatMap(([tag, value]) => [
    0,
    'ATTRIB',
    ...text('0', x, y, value).slice(2),
    2,
    tag,
  ]);
  return [0, 'INSERT', 8, layer, 2, name, 10, x, 20, y, ...(attributes.length > 0 ? [...attributes, 0, 'SEQEND'] : [])];
}

export function block(name: string, ...entities: Groups[]): Groups {
  return [0, 'BLOCK', 2, name, 10, 0, 20, 0, ...entities.flat(), 0, 'ENDBLK'];
}

export function room(x: number, y: number): Groups[] {
  return [0, 200].flatMap((inset) => {
    const [west, south, east, north] = [x + inset, y + inset, x + 9000 - inset, y + 6000 - inset];
    return [south, north]
      .map((at) => line('WALL', west, at, east, at))
      .concat([west, east].map((at) => line('WALL', at, south, at, north)));
  });
}

export interface Parts {
  blocks?: Groups[];
  header?: Groups;
  tables?: Groups;
  objects?: Groups;
}

export function groups(
  entities: Groups[],
  { blocks = [], header = [], tables = [], objects = [] }: Parts = {},
): Groups {
  const sections = {
    HEADER: header,
    TABLES: tables,
    BLOCKS: blocks.flat(),
    ENTITIES: entities.flat(),
    OBJECTS: objects,
  };
  return [
    ...Object.entries(sections).flatMap(([name, held]) => [0, 'SECTION', 2, name, ...held, 0, 'ENDSEC']),
    0,
    'EOF',
  ];
}

export function dxf(entities: Groups[], parts?: Parts, encoding: 'utf8' | 'latin1' = 'utf8'): Buffer {
  return Buffer.from(`${groups(entities, parts).join('\r\n')}\r\n`, encoding);
}

/** Two floors side by side. The second version moves a door, tags another anew, drops a note and adds a window. */
export function clinic(version: 1 | 2): Buffer {
  const isNew = version === 2;
  const entities = [
    ...room(0, 0),
    ...room(20_000, 0),
    insert('A-DOOR', 'Single', isNew ? 2000 : 1000, 0, { MARK: 'D1' }),
    insert('A-DOOR', 'Single', 5000, 0, { MARK: isNew ? 'D9' : 'D2' }),
    insert('A-DOOR', 'Fire rated', 21_000, 0, { MARK: 'D1' }),
    insert('A-GLAZ', 'Fixed', 1000, 5800),
    isNew ? insert('A-GLAZ', 'Fixed', 4000, 5800) : text('NOTES', 3000, 2000, '<b>Check</b> on site'),
    text('ROOM', 3000, 3500, '候诊室'),
    text('NOTES', 1000, -1500, 'Ground plan'),
    text('NOTES', 21_000, -1500, 'Upper plan'),
    [0, 'INSERT', 67, 1, ...insert('0', 'A1', 0, 0, { DWG_NO: 'C-201', SCALE: '1:50', DRAWN_BY: 'Mei' }).slice(2)],
  ].map((entity, index) => [
    ...entity.slice(0, 2),
    5,
    (index === 20 ? 200 + version : 100 + index).toString(16),
    ...entity.slice(2),
  ]);
  const leaf = [line('0', 0, 0, 0, 900), swing('0', 0, 900)];
  const blocks = [
    block('Single', ...leaf),
    block('Fire rated', ...leaf),
    block('Fixed', line('0', 0, 100, 1200, 100)),
    block('A1', line('0', 0, 0, 8410, 0), line('0', 0, 0, 0, 5940)),
  ];
  return dxf(entities, { blocks, header: [9, '$INSUNITS', 70, 6] });
}
