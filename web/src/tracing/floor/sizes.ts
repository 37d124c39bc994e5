// Each size that a floor has, and the model's type that the user gives it.
import { allPages, type Host } from '../../bridge/host.ts';
import type { ElementType, Value } from '../../bridge/model.ts';
import type { Step } from '../../bridge/run.ts';
import { groupsOf } from '../../words/groups.ts';
import type { Column, Floor, Opening, Piece, Wall } from './floor.ts';

export const KINDS = ['wall', 'door', 'window', 'column'] as const;
export type Kind = (typeof KINDS)[number];

export const CATEGORIES: Record<Kind, string[]> = {
  wall: ['OST_Walls'],
  door: ['OST_Doors'],
  window: ['OST_Windows'],
  column: ['OST_StructuralColumns', 'OST_Columns'],
};

export interface Size {
  key: string;
  kind: Kind;
  /** In mm. A wall's thickness, or a round column's diameter. */
  width: number;
  depth?: number;
  pieces: Piece[];
}

export interface SizedType extends ElementType {
  kind: Kind;
  width?: number;
  depth?: number;
  canResize: boolean;
}

/** A type as it is, a copy of one at the drawn size, or nothing. */
export type TypeChoice = { is: 'same' | 'copy'; type: SizedType } | { is: 'left-out' };
export type TypeChoices = Record<string, TypeChoice>;

const MATCHING_MM = 1;
export const tenths = (mm: number): number => Math.round(mm * 10) / 10 + 0;

export function sizeOf(piece: Wall | Opening | Column): Omit<Size, 'pieces'> {
  const kind = 'thickness' in piece ? 'wall' : 'kind' in piece ? piece.kind : 'column';
  const width = tenths('thickness' in piece ? piece.thickness : piece.width);
  const depth = 'angle' in piece ? piece.depth : undefined;
  return { key: [kind, width, depth ?? []].flat().join(' '), kind, width, depth };
}

export function sizesOf({ walls, openings, columns }: Floor): Size[] {
  return [...groupsOf([...walls, ...openings, ...columns], (piece) => sizeOf(piece).key).values()]
    .map((pieces) => ({ ...sizeOf(pieces[0] as Wall), pieces }))
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.width - b.width);
}

export function matches({ kind, width, depth }: Size, type: SizedType): boolean {
  if (type.kind !== kind || type.width === undefined || (depth === undefined) !== (type.depth === undefined))
    return false;
  const own = [type.width, type.depth ?? type.width].sort((a, b) => a - b);
  return [width, depth ?? width].every((side, at) => Math.abs(side - (own[at] ?? 0)) <= MATCHING_MM);
}

export function canCopy({ kind, width, depth }: Size, type: SizedType): boolean {
  // A family with one side is round or square, and only its name says which.
  const hasShape = depth === undefined ? type.depth === undefined : type.depth !== undefined || width === depth;
  return type.kind === kind && type.canResize && hasShape;
}

/** A size that exactly one of the model's types has. */
export function onlyMatch(size: Size, types: SizedType[]): TypeChoice | undefined {
  const [type, ...others] = types.filter((one) => matches(size, one));
  return type && others.length === 0 ? { is: 'same', type } : undefined;
}

/** What one answer for many sizes comes to for one of them. */
export function choiceFrom(size: Size, type: SizedType): TypeChoice | undefined {
  if (matches(size, type)) return { is: 'same', type };
  return canCopy(size, type) ? { is: 'copy', type } : undefined;
}

const millimetres = (value?: Value): number | undefined => (typeof value === 'object' ? value?.value : undefined);

/** Where a column has no sizes that Lintel can read, its name may give them: "400 x 600mm", "450mm Diameter". */
function sidesNamed({ name }: ElementType): Pick<SizedType, 'width' | 'depth'> {
  const [, width, depth] = /(?<![\d.])(\d{3,4})(?: ?mm)?(?: ?[x×*] ?(\d{3,4}))?(?![\d.])/.exec(name) ?? [];
  if (depth) return { width: Number(width), depth: Number(depth) };
  return width && /diam|round|[ø⌀φ]|直径/i.test(name) ? { width: Number(width) } : {};
}

/** `step` calls list_type_sizes. */
export async function readTypes(host: Host, document: string, step: Step, known: ElementType[]): Promise<SizedType[]> {
  const { results } = await host.call('run.read', { document, key: crypto.randomUUID(), steps: [step], isAside: true });
  const rows = await allPages((offset) => host.call('results.page', { result: results[0]?.id ?? '', offset }));
  const byId = new Map(known.map((type) => [type.id, type]));
  return rows.flatMap(({ cells: [, , width, depth, canResize, id] }) => {
    const type = byId.get(String(id));
    const kind = KINDS.find((one) => type && CATEGORIES[one].includes(type.category));
    if (!type || !kind) return [];
    const read = { width: millimetres(width), depth: millimetres(depth) };
    const named = kind === 'column' ? sidesNamed(type) : {};
    return {
      ...type,
      kind,
      width: read.width ?? named.width,
      depth: read.depth ?? named.depth,
      canResize: canResize === true,
    };
  });
}
