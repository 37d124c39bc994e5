// The order in which a page is read: down one column, or down two between whatever spans both.
import { captionKind } from './captions.ts';
import { around, type Box, cut, heightOf, type Marks, widthOf } from './layout.ts';
import { type Line, linesOf, partsOf, phrasesOf } from './lines.ts';
import type { Region, Style } from './regions.ts';
import { tablesOf } from './table.ts';

export type Item = Line | Region;

/** A stretch of one column, from the top down. */
export interface Column extends Box {
  items: Item[];
}

export const isLine = (item: Item): item is Line => 'runs' in item;

export function columnsOf(page: Marks, regions: Region[], style: Style): Column[] {
  const drawn = new Map<Item, number>(phrasesOf(page.runs, 0.9).map((phrase, at) => [phrase, at]));
  const items = [...drawn.keys(), ...regions].sort((a, b) => a.top - b.top);
  const all = around(items);
  const weight = (side: Item[]): number =>
    side.reduce(
      (sum, item) => sum + (widthOf(item) < 0.22 * widthOf(all) ? 0 : isLine(item) ? 1 : heightOf(item) / 30),
      0,
    );
  const partedAt = (x: number): { sides: Item[][]; score: number }[] => {
    const spanning = items.filter((item) => item.left < x && item.right > x);
    const spans = (item: Item): boolean =>
      spanning.some((other) => item.top < other.bottom - 2 && item.bottom > other.top + 2);
    const marked = items.map((item) => ({ item, isSpanning: spans(item) }));
    return cut(marked, (one, before) => one.isSpanning !== before.isSpanning).map((band) => {
      const inBand = band.map(({ item }) => item);
      const sides = [inBand.filter((item) => item.left < x), inBand.filter((item) => item.left >= x)];
      const score = band[0]?.isSpanning ? 0 : Math.min(...sides.map(weight));
      // Beside a short side note, the order of drawing tells columns from rows.
      const [left = [], [note] = []] = sides;
      const isEarlier = (item: Item): boolean =>
        note !== undefined && item.top > note.bottom && (drawn.get(item) ?? Infinity) < (drawn.get(note) ?? 0);
      const isParted = score >= 2 || (score > 0 && (weight(inBand) >= 6 || left.filter(isEarlier).length >= 2));
      // Of two places for the gutter, the one that parts more lines is better.
      return isParted ? { sides: withTail(sides), score: score + inBand.length / 100 } : { sides: [inBand], score: 0 };
    });
  };
  const total = (bands: { score: number }[]): number => bands.reduce((sum, { score }) => sum + score, 0);
  const tries = Array.from({ length: items.length > 1500 ? 0 : 31 }, (_, step) =>
    partedAt(all.left + (0.35 + step / 100) * widthOf(all)),
  );
  const best = tries.reduce((a, b) => (total(b) > total(a) ? b : a), [{ sides: [items], score: 0 }]);
  return cut(best, (band, before) => band.score > 0 || before.score > 0)
    .flatMap((bands) => (bands.length > 1 ? [bands.flatMap((band) => band.sides.flat())] : (bands[0]?.sides ?? [])))
    .map((side) => {
      const lines = linesOf(side.filter(isLine).flatMap((phrase) => phrase.runs));
      const ordered = [...lines, ...side.filter((item) => !isLine(item))].sort((a, b) => a.top - b.top);
      return { ...around(lines), items: withPlainTables(ordered, page, style) };
    });
}

/** A heading that stands clear under both columns belongs to what follows them. */
function withTail([left = [], right = []]: Item[][]): Item[][] {
  const last = left.at(-1);
  if (!last || !isLine(last) || !last.runs.every((run) => run.isBold)) return [left, right];
  const rest = left.filter((item) => item.bottom < last.top + 1);
  const isClear = last.top - around([...rest, ...right]).bottom > last.size;
  return isClear ? [rest, right, left.filter((item) => !rest.includes(item))] : [left, right];
}

/** A table with nothing drawn shows only as lines whose parts stand under one another. */
function withPlainTables(items: Item[], page: Marks, { words }: Style): Item[] {
  const isRow = (item?: Item): boolean =>
    item !== undefined && isLine(item) && !captionKind(item) && partsOf(item, 1.3).length > 1;
  const runsOn = (item: Item, before: Item, group: Item[]): boolean => {
    if (!isRow(group[0]) || !isLine(item) || item.top - before.bottom > 2 * item.size) return false;
    const [, second = []] = partsOf(group[0] as Line, 1.3);
    const edge = around(second).left;
    const isWrapped = item.top - before.bottom < 0.5 * item.size && (item.right < edge || item.left > edge - 2);
    return isRow(item) || isWrapped;
  };
  const result: Item[] = [];
  for (const group of cut(items, (item, before, since) => !runsOn(item, before, since))) {
    const last = result.at(-1);
    const caption = last && isLine(last) && captionKind(last) === 'table' ? last : undefined;
    const runs = group.filter(isLine).flatMap((line) => line.runs);
    const isTable = group.filter(isRow).length >= (caption ? 2 : 3);
    const [table] = isTable ? tablesOf(around(group), { ...page, runs, rules: [], fills: [], art: [] }, words) : [];
    const isRagged = table?.rows
      .slice(1)
      .some((row) => new Set(row).size < row.length - 1 && row.some((cell) => cell.length > 40));
    if (!table || table.rows.length < 2 || isRagged) result.push(...group);
    else if (caption)
      result[result.length - 1] = { ...around([caption, ...group]), blocks: [{ ...table, caption: caption.text }] };
    else result.push({ ...around(group), blocks: [table] });
  }
  return result;
}
