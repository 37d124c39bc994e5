// The names of a very large project, in the patterns that offices use, in English and Chinese.
import type { ElementType, Field, Room } from '../../web/src/bridge/model.ts';
import type { Vocabulary } from '../../web/src/language/reading.ts';

export const SIZE = { types: 5000, rooms: 2000, fields: 3000, levels: 40 };

const words = (list: string): string[] => list.split('|');
const FAMILIES: Record<string, string[]> = {
  OST_Walls: words('Basic Wall|Curtain Wall|Stacked Wall'),
  OST_Floors: words('Floor'),
  OST_Doors: words(
    'Single-Flush|Double-Glazed|Sliding Pocket|Door-Passage-Vision Lite|Roller Shutter|单扇木门|双扇防火门',
  ),
  OST_Windows: words('Fixed|Casement with Trim|Awning|Tilt and Turn|Louvre|推拉窗|平开窗'),
  OST_Furniture: words('Desk|Chair-Task|Table-Round|Shelving|Locker|Workbench|Sofa|Cabinet-File|课桌|会议桌'),
  OST_StructuralColumns: words('Concrete-Rectangular-Column|UC-Universal Column|HSS-Hollow Section|混凝土-矩形-柱'),
  OST_PipeCurves: words('Pipe Types'),
  OST_DuctCurves: words('Rectangular Duct|Round Duct'),
};
const MATERIALS = words('Oak|Steel|Aluminium|Concrete|Brick|Plasterboard|Laminate|Glass|Copper|Birch|钢制|实木|加气块');
const SUFFIXES = words('|FD30|FD60|Acoustic|Insulated|LH|RH|Type A|Type B|甲级|乙级');
const ROOMS = words(
  'Office|Meeting Room|Store|Corridor|Lobby|Plant Room|Ward|Consulting Room|Laboratory|Classroom|Kitchen|WC|Stair|Riser|办公室|会议室|教室|卫生间',
);
const OWNERS = words('COBie|NBS|ACME|Asset|Spec|QS|FM|Energy|Site|项目');
const SUBJECTS = words(
  'Frame|Panel|Finish|Hardware|Warranty|Supplier|Install|Coating|Seal|Fixing|Lining|Service|面层|五金',
);
const ASPECTS = words('Code|Material|Date|Status|Reference|Colour|Grade|Depth|Package|Notes|编码|等级');

/** Steps through a list at its own pace, so that the parts of a name vary apart. */
const pick = (list: string[], at: number, every = 1): string => list[Math.floor(at / every) % list.length] ?? '';
const more = <Item>(own: Item[], size: number, make: (at: number) => Item): Item[] => [
  ...own,
  ...Array.from({ length: size - own.length }, (_, at) => make(at)),
];
const categories = Object.keys(FAMILIES);

function type(at: number): ElementType {
  const category = pick(categories, at);
  const size = `${300 + 25 * (Math.floor(at / 8) % 61)} x ${600 + 150 * (Math.floor(at / 8) % 17)}mm`;
  const name = `${pick(MATERIALS, at, 8)} ${size} ${pick(SUFFIXES, at, 8)}`.trim();
  return { id: `${100_000 + at}`, category, family: pick(FAMILIES[category] ?? [], at, 24), name, count: at % 40 };
}

function room(at: number): Room {
  const [storey, place] = [at % SIZE.levels, Math.floor(at / SIZE.levels)];
  const name = at % 3 === 0 ? pick(ROOMS, at, 3) : `${pick(ROOMS, at, 3)} ${storey + 1}.${place}`;
  return { id: `${200_000 + at}`, name, number: `${(storey + 1) * 100 + 50 + place}`, level: null };
}

function field(at: number): Field {
  const name = `${pick(OWNERS, at, 2)} ${pick(SUBJECTS, at, 20)} ${pick(ASPECTS, at, 280)}`;
  const isLength = name.endsWith('Depth');
  const values = Array.from(
    { length: at % 12 },
    (_, index) => `${pick(MATERIALS, at + index)} ${(at * 7 + index) % 400}`,
  );
  return {
    ...{ key: `name:${name}`, name, category: pick(categories, at), builtIn: [], isReadOnly: false },
    ...{ kind: isLength ? 'length' : 'text', scope: at % 3 ? 'instance' : 'type', values: isLength ? null : values },
  };
}

/** A real model's names with made-up ones added. It keeps the real ones, whose parameters requests ask for. */
export function largeVocabulary(real: Vocabulary): Vocabulary {
  return {
    ...real,
    levels: more(real.levels, SIZE.levels, (at) => ({
      id: `${300_000 + at}`,
      name: `Level ${at + 4}`,
      elevation: 20_000 + 3500 * at,
    })),
    types: more(real.types, SIZE.types, type),
    rooms: more(real.rooms, SIZE.rooms, room),
    fields: more(real.fields, SIZE.fields, field),
  };
}
