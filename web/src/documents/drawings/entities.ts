import { groupsOf } from '../../words/groups.ts';
import type { Box, Entity, Point } from './drawing.ts';

/** The entities and all that their blocks hold, at any depth. */
export function flattened(entities: Entity[], into: Entity[] = []): Entity[] {
  for (const entity of entities) {
    into.push(entity);
    if (entity.parts) flattened(entity.parts, into);
  }
  return into;
}

/** The fullest group first. */
export function grouped<Item>(items: Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  return [...groupsOf(items, keyOf)].sort(
    ([a, first], [b, second]) => second.length - first.length || a.localeCompare(b),
  );
}

export function byLayer(entities: Entity[]): [string, Entity[]][] {
  return grouped(entities, ({ layer }) => layer);
}

export function inserts(entities: Entity[]): Entity[] {
  return entities.filter(({ type }) => type === 'INSERT');
}

/** The name that its author knows the block by. */
export function blockName({ madeFrom, block }: Entity): string {
  return madeFrom ?? block ?? '';
}

export function placedCount(blocks: Entity[]): number {
  return blocks.reduce((sum, { copies = 1 }) => sum + copies, 0);
}

/** Without the prefix that an external reference gives its layers and blocks. */
export function ownName(name: string): string {
  return name.replace(/^.*(?:\$\d+\$|\|)(?=.)/, '');
}

export function boxOfPoints(points: Point[]): Box | undefined {
  const box = { west: Infinity, south: Infinity, east: -Infinity, north: -Infinity };
  for (const [x, y] of points) {
    box.west = Math.min(box.west, x);
    box.east = Math.max(box.east, x);
    box.south = Math.min(box.south, y);
    box.north = Math.max(box.north, y);
  }
  return Number.isFinite(box.east - box.west + box.north - box.south) ? box : undefined;
}

export function boxOf(things: { box?: Box }[]): Box | undefined {
  return boxOfPoints(
    things.flatMap(({ box }): Point[] =>
      box
        ? [
            [box.west, box.south],
            [box.east, box.north],
          ]
        : [],
    ),
  );
}

export function middleOf({ west, south, east, north }: Box): Point {
  return [(west + east) / 2, (south + north) / 2];
}

export function sizeOf({ west, south, east, north }: Box): number {
  return Math.max(east - west, north - south);
}

export function median(values: number[]): number | undefined {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
