// From a floor and the user's types to a sequence: a row for each piece, with its types and its level as parameters.
import { stringify } from 'yaml';
import type { Json } from '../../bridge/run.ts';
import type { Point } from '../../documents/drawings/drawing.ts';
import type { ToolFolder } from '../../tools/compile-folder.ts';
import { literal, sequenceText } from '../../tools/sequence/text.ts';
import type { SequenceStep, WrittenList } from '../../tools/sequence/written.ts';
import type { Localized } from '../../words/localized.ts';
import type { Column, Floor, Opening, Wall } from './floor.ts';
import { minus, plus, times } from './plane.ts';
import {
  CATEGORIES,
  type Kind,
  type Size,
  type SizedType,
  sizeOf,
  sizesOf,
  type TypeChoices,
  tenths,
} from './sizes.ts';

export interface Recipe {
  /** The drawing's file. */
  name: string;
  /** Every size in it has a type. */
  floor: Floor;
  choices: TypeChoices;
  /** The drawing's point that goes to the parameter `origin`. */
  anchor: Point;
}

const NOUNS: Record<Kind, { en: string; zh: string }> = {
  wall: { en: 'Wall', zh: '墙' },
  door: { en: 'Door', zh: '门' },
  window: { en: 'Window', zh: '窗' },
  column: { en: 'Column', zh: '柱' },
};
/** In mm, from a door's centre to the point that it opens towards. */
const SWING_REACH = 500;

const point = ([x, y]: Point): Point => [tenths(x), tenths(y)];
const nameOf = (key: string): string => key.replace(' ', '').replace(' ', 'x').replaceAll('.', 'p');

const sides = ({ width, depth }: Size): string => `${[width, depth ?? []].flat().join(' × ')} mm`;

/** Of the step that makes a type of this size. */
export function typeTitle(size: Size): Localized {
  const { en, zh } = NOUNS[size.kind];
  return { en: `${en} type of ${sides(size)}`, zh: `${sides(size)} 的${zh}类型` };
}

/** A parameter for each type that is used as it is or copied, and a step for each copy. */
function typesOf({ floor, choices }: Recipe) {
  const parameters: Record<string, object> = {};
  const values: Record<string, Json> = {};
  const steps: SequenceStep[] = [];
  const originals: SizedType[] = [];
  for (const each of sizesOf(floor)) {
    const { key, kind, width, depth } = each;
    const choice = choices[key];
    if (!choice || choice.is === 'left-out') throw new Error(`No type is chosen for ${key}.`);
    const { en, zh } = NOUNS[kind];
    const size = sides(each);
    const ask = (name: string, title: Localized): void => {
      parameters[name] = { type: 'type', category: CATEGORIES[kind], title };
      values[name] = { id: choice.type.id };
    };
    if (choice.is === 'same') {
      ask(nameOf(key), { en: `${en}s of ${size}`, zh: `${size} 的${zh}` });
      continue;
    }
    if (!originals.some(({ id }) => id === choice.type.id)) originals.push(choice.type);
    const number = originals.filter((type) => type.kind === kind).findIndex(({ id }) => id === choice.type.id) + 1;
    const [original, suffix] = [`${kind}ToCopy${number}`, number > 1 ? ` ${number}` : ''];
    ask(original, { en: `${en} type to copy${suffix}`, zh: `供复制的${zh}类型${suffix}` });
    steps.push({
      name: nameOf(key),
      title: typeTitle(each),
      tool: 'size_type',
      arguments: { type: `=${original}`, width, ...(depth && { depth }) },
    });
  }
  return { parameters, values, steps };
}

interface Part {
  list: string;
  title: Localized;
  columns: WrittenList['columns'];
  rows: Json[][];
  steps: SequenceStep[];
  when?: string;
}

function partsOf({ floor, choices }: Recipe): Part[] {
  const typeOf = (piece: Wall | Opening | Column): string => `=${nameOf(sizeOf(piece).key)}`;
  const [doors = [], windows = []] = ['door', 'window'].map((kind) =>
    floor.openings.filter((one) => one.kind === kind),
  );
  const opening = { id: 'text', wall: 'text', at: 'point', type: 'type' } as const;
  const inWall = { type: '=row.type', host: '=made(wall, row.wall)', points: ['=row.at + move'] };
  const standing = { type: '=row.type', level: '=level', height: '=height' };
  const angleOf = (column: Column): number => {
    const choice = choices[sizeOf(column).key];
    const { width = 0, depth = width } = choice?.is === 'same' ? choice.type : {};
    return tenths((column.angle + (width > depth && column.width !== column.depth ? 90 : 0)) % 180);
  };
  const ends = ['=row.from + move', '=row.to + move'];
  return [
    {
      list: 'gridLines',
      title: { en: 'Grids', zh: '轴线' },
      when: "grids == 'yes'",
      columns: { id: 'text', name: 'text', from: 'point', to: 'point' },
      rows: floor.grids.map(({ id, name = '', ends }) => [id, literal(name), ...ends.map(point)]),
      steps: [
        {
          when: "row.name != ''",
          steps: [{ name: 'grid', tool: 'create_grids', arguments: { ends, name: '=row.name' } }],
          otherwise: [{ name: 'grid', tool: 'create_grids', arguments: { ends } }],
        },
      ],
    },
    {
      list: 'walls',
      title: { en: 'Walls', zh: '墙' },
      columns: { id: 'text', from: 'point', to: 'point', type: 'type' },
      rows: floor.walls.map((wall) => [wall.id, point(wall.start), point(wall.end), typeOf(wall)]),
      steps: [{ name: 'wall', tool: 'create_walls', arguments: { path: ends, ...standing } }],
    },
    {
      list: 'doors',
      title: { en: 'Doors', zh: '门' },
      columns: { ...opening, opens: 'point', hinge: 'point' },
      rows: doors.map((door) => {
        const { id, host, centre, facing = [0, 0], hand = [0, 0], width } = door;
        const swing = [plus(centre, times(facing, SWING_REACH)), minus(centre, times(hand, width / 2))];
        return [id, host, point(centre), typeOf(door), ...swing.map(point)];
      }),
      steps: [
        { name: 'door', tool: 'place_doors', arguments: inWall },
        {
          name: 'swing',
          when: 'distance(row.opens, row.at) > 0 mm',
          tool: 'swing_doors',
          arguments: { doors: '=door', towards: '=row.opens + move', hinge: '=row.hinge + move' },
        },
      ],
    },
    {
      list: 'windows',
      title: { en: 'Windows', zh: '窗' },
      columns: opening,
      rows: windows.map((window) => [window.id, window.host, point(window.centre), typeOf(window)]),
      steps: [{ name: 'window', tool: 'place_windows', arguments: { ...inWall, sill: '=sill' } }],
    },
    {
      list: 'columns',
      title: { en: 'Columns', zh: '柱' },
      columns: { id: 'text', at: 'point', type: 'type', angle: 'angle' },
      rows: floor.columns.map((column) => [column.id, point(column.centre), typeOf(column), angleOf(column)]),
      steps: [
        { name: 'column', tool: 'place_columns', arguments: { points: ['=row.at + move'], ...standing } },
        {
          name: 'turn',
          when: 'row.angle != 0',
          tool: 'rotate_elements',
          arguments: { elements: '=column', angle: '=row.angle', centre: '=row.at + move' },
        },
      ],
    },
    {
      list: 'rooms',
      title: { en: 'Rooms', zh: '房间' },
      columns: { id: 'text', name: 'text', at: 'point' },
      rows: floor.rooms.map(({ id, name, at }) => [id, literal(name), point(at)]),
      steps: [
        {
          name: 'room',
          tool: 'place_rooms',
          arguments: { level: '=level', points: ['=row.at + move'], name: '=row.name', whereOpen: 'skip' },
        },
      ],
    },
  ];
}

/** `values` has the types. The level, the height, the sill and the origin are the caller's to give. */
export function floorSequence(recipe: Recipe): { folder: ToolFolder; values: Record<string, Json> } {
  const { name, floor, anchor } = recipe;
  const types = typesOf(recipe);
  const parts = partsOf(recipe).filter(({ rows }) => rows.length > 0);
  const [x, y] = point(anchor);
  const stem = name.replace(/\.dxf$/i, '');
  const grids = {
    type: 'choice',
    title: { en: 'Grids', zh: '轴线' },
    options: { yes: { en: 'Make them', zh: '创建' }, no: { en: 'Leave them out', zh: '不创建' } },
  };
  const tool = {
    format: 1,
    title: { en: `Floor from ${stem}`, zh: `由 ${stem} 建楼层` },
    description: { en: `Builds the floor that was traced from ${name}.`, zh: `创建由 ${name} 识别出的楼层。` },
    effect: 'write',
    parameters: {
      level: { type: 'level', title: { en: 'Level', zh: '标高' } },
      height: { type: 'length', min: '1 mm', usual: ['2 m', '20 m'], title: { en: 'Height', zh: '高度' } },
      ...(parts.some(({ list }) => list === 'windows') && {
        sill: { type: 'length', title: { en: 'Sill height', zh: '窗台高度' } },
      }),
      origin: { type: 'point', title: { en: `Place of the drawing’s (${x}, ${y})`, zh: `图上 (${x}, ${y}) 的位置` } },
      ...(floor.grids.length > 0 && { grids }),
      ...types.parameters,
    },
  };
  const repeats = parts.map(
    ({ list, title, when, steps }): SequenceStep => ({
      title,
      ...(when && { when }),
      for: 'row',
      in: list,
      key: 'row.id',
      steps,
    }),
  );
  const steps = sequenceText({
    format: 2,
    steps: [{ let: { move: `origin - point(${x} mm, ${y} mm)` } }, ...types.steps, ...repeats],
    lists: Object.fromEntries(parts.map(({ list, columns, rows }) => [list, { columns, rows }])),
  });
  const yaml = stringify(tool, { aliasDuplicateObjects: false, lineWidth: 0 });
  return {
    folder: { set: 'drafts', name: 'traced_floor', yaml, steps },
    values: { ...types.values, ...(floor.grids.length > 0 && { grids: 'yes' }) },
  };
}
