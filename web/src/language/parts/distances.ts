// Which of a feature's distances hold on an axis, and from which of its ends.
import { type Axis, other } from './body.ts';
import { type Item, says } from './figures.ts';
import type { Place } from './lexicon.ts';
import { axisFor, axisOf, type Each, ENDS, isCorner, isFrom, isSide, type Pattern } from './pattern.ts';
import type { Size } from './working.ts';

/** "Along the north edge, 30 from the edge" names the side that a row follows. */
export function edgeOf({ thing, distances }: Pattern): Item | undefined {
  return distances.some((item) => isFrom(item, 'edges')) ? thing.items.find(isSide) : undefined;
}

export function distancesOn(pattern: Pattern, axis: Axis, along: Axis, count: Each<Size>): [Item, number[]][] {
  const { thing, outline, distances, pitches } = pattern;
  const isSingle = count[axis]?.value === 1;
  const both = isSingle ? [-1] : [-1, 1];
  const isRow = count[other(along)]?.value === 1 && count[along]?.value !== 1;
  const [endways, sideways] = isRow ? [along, other(along)] : [outline.long, other(outline.long)];
  const named = (item: Item, on: Axis): number[] =>
    (item.places ?? []).flatMap((place) => {
      if (place === 'ends') return on === outline.long ? both : [];
      if (place === 'end') return on === endways ? [-1] : [];
      if (place === 'longEdges') return on === outline.long ? [] : both;
      if (place === 'longEdge') return on === outline.long ? [] : [-1];
      const end = ENDS[place as Place]?.[on];
      return end && (item.chain?.length !== 2 || axisFor(pattern, item) === on) ? [end] : [];
    });
  const own = distances.filter((item) => named(item, axis).length > 0);
  const [corner, edge] = [thing.items.find(isCorner), edgeOf(pattern)];
  const general = distances.filter((item) => {
    if (!isFrom(item, 'edges', 'corners', 'corner') || own.some(({ edition }) => edition >= item.edition)) return false;
    const said = axisOf(item.axis, outline) ?? (item.chain?.length === 2 ? axisFor(pattern, item) : undefined);
    if (said) return said === axis;
    if (edge) return ENDS[edge.is as Place]?.[axis] !== undefined;
    if (!isSingle || corner) return true;
    // Of a row, "the edge" is its side only where something else has placed its ends.
    const hasEnds =
      distances.some((one) => named(one, other(axis)).length > 0) ||
      (says(thing.items, 'centre') && pitches.length > 0);
    return !says(thing.items, 'centreline') && (count[other(axis)]?.value === 1 || (axis === sideways && hasEnds));
  });
  if (corner && general.length > 0) corner.isUsed = true;
  const side = ENDS[(corner ?? edge)?.is as Place]?.[axis];
  const isFirst = says(thing.items, 'first') && pitches.length > 0;
  return [
    ...own.map((item): [Item, number[]] => [item, named(item, axis)]),
    ...general.map((item): [Item, number[]] => [item, side ? [side] : isFirst ? [-1] : both]),
  ];
}
