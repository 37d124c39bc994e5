import Flatbush from 'flatbush';
import type { Band, Bounds, Span } from './band.ts';

export class Nearby<Item> {
  private readonly index?: Flatbush;

  constructor(
    readonly items: Item[],
    boundsOf: (item: Item) => Bounds,
  ) {
    if (items.length === 0) return;
    this.index = new Flatbush(items.length);
    for (const item of items) this.index.add(...boundsOf(item));
    this.index.finish();
  }

  in(bounds: Bounds): Item[] {
    return this.index?.search(...bounds).map((place) => this.items[place] as Item) ?? [];
  }
}

export function indexed(bands: Band[]): Nearby<Band> {
  return new Nearby(bands, (band) => band.bounds());
}

/** The stretches of a line that are inside any of the bands. */
export function spansIn(line: Band, bands: Nearby<Band>, margin: number): (Span | undefined)[] {
  return bands.in(line.bounds(2 * margin)).map((band) => line.within(band, margin));
}

/** The groups of items that are chained together by overlapping bounds and, if given, a further test. */
export function connected<Item>(
  items: Item[],
  boundsOf: (item: Item) => Bounds,
  areLinked: (a: Item, b: Item) => boolean = () => true,
): Item[][] {
  const nearby = new Nearby(items, boundsOf);
  const left = new Set(items);
  const groups: Item[][] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const item of group) {
      if (left.size === 0) break;
      for (const other of nearby.in(boundsOf(item)))
        if (left.has(other) && areLinked(item, other) && left.delete(other)) group.push(other);
    }
    groups.push(group);
  }
  return groups;
}

/** The groups of lines that touch. */
export function touching<Line extends Band>(lines: Line[], margin: number): Line[][] {
  return connected(
    lines,
    (line) => line.bounds(margin),
    (a, b) => a.within(b, margin) !== undefined,
  );
}
