// Where a table's columns and rows lie: by its rules and tints, and where there are none, by the gaps in its text.
import {
  around,
  type Box,
  cut,
  heightOf,
  holds,
  isLevel,
  joinedRules,
  type Marks,
  middleX,
  middleY,
  type Run,
  widthOf,
} from './layout.ts';
import { isMarker, type Line, linesOf, partsOf } from './lines.ts';

export interface Grid {
  /** The edges of the columns, and of the bands between rules, the outer ones included. */
  xs: number[];
  ys: number[];
  /** As drawn, with the gaps that some tables leave between columns. */
  level: Box[];
  upright: Box[];
}

/** A bare number may have a column to itself; a list's marker has not. */
const isListed = (text: string): boolean => isMarker(text) && !/\d$/.test(text);

export function gridOf(box: Box, { runs, rules, fills }: Marks): Grid {
  const long = joinedRules(rules, 14);
  const lines = linesOf(runs);
  const rows = long.filter((rule) => widthOf(rule) > 0.3 * widthOf(box));
  const tints = fills.filter((fill) =>
    runs.some(
      (run) =>
        run.left >= fill.left - 1 && run.right <= fill.right + 1 && run.base > fill.top && run.base < fill.bottom,
    ),
  );
  const endsOnRow = (y: number): boolean =>
    [box.top, box.bottom, ...long.map((rule) => rule.top)].some((row) => Math.abs(row - y) < 3);
  const upright = rules.filter(
    (rule) => !isLevel(rule) && heightOf(rule) > 6 && (endsOnRow(rule.top) || endsOnRow(rule.bottom)),
  );
  const pieces = rules.filter(
    (rule) =>
      isLevel(rule) &&
      rows.some((row) => Math.abs(row.top - rule.top) < 2 && rule.left >= row.left && rule.right <= row.right),
  );
  const drawn = [
    ...upright.map((rule) => rule.left),
    ...[...pieces, ...tints].flatMap(({ left, right }) => [left, right]),
  ];
  const parts = lines.flatMap((line) => partsOf(line, 0.45, isListed)).map(around);
  // A ruled column may be empty on this page of a long table.
  const isOnRow = (y: number): boolean =>
    [box, ...rows].some((row) => Math.abs(row.top - y) < 3 || Math.abs(row.bottom - y) < 3);
  const walls = upright
    .filter((rule) => isOnRow(rule.top) && isOnRow(rule.bottom))
    .map((rule) => rule.left)
    .sort((a, b) => a - b);
  const ruled = walls
    .slice(1)
    .flatMap((right, at) => (right - (walls[at] ?? right) > 14 ? [{ ...box, left: walls[at] ?? right, right }] : []));
  let xs = columnEdges(
    drawn,
    ruled.length > 1 ? [...parts, ...ruled.filter((column) => !runs.some((run) => holds(column, run)))] : parts,
    box,
  );
  if (xs.length <= 3) xs = columnEdges([...xs, ...gutters(lines)], parts, box);

  // Stripes part the rows of a table that has few rules.
  const stripes =
    rows.length > 3
      ? []
      : tints.flatMap((tint) => [tint.top, tint.bottom].map((y) => ({ ...tint, top: y, bottom: y })));
  const level = joinedRules([...rules, ...stripes], 1.5);
  const parting = level.filter((rule) => xs.some((x, at) => covers(rule, x, xs[at + 1] ?? Infinity)));
  return {
    xs,
    ys: edges(
      parting.map((rule) => rule.top),
      runs.map(middleY),
      box.top,
      box.bottom,
    ),
    level,
    upright,
  };
}

export function covers(rule: Box, from: number, to: number): boolean {
  return (
    Math.min(rule.right, to) - Math.max(rule.left, from) >
    Math.max(0.5 * (to - from), Math.min(to - from - 18, 0.8 * (to - from)))
  );
}

/** A column has some text wholly in it, which the gap that a table leaves between two rules has not. */
function columnEdges(drawn: number[], parts: Box[], box: Box): number[] {
  const xs = [box.left];
  const hasText = (from: number, since: number, to: number): boolean =>
    parts.some((part) => part.left > from - 2 && part.right < to + 2 && middleX(part) > since && middleX(part) < to);
  let from = box.left;
  for (const x of [...new Set([...drawn.filter((edge) => edge < box.right), box.right])].sort((a, b) => a - b)) {
    const last = xs.at(-1) ?? from;
    if (x - last > 2 && hasText(from, last, x)) {
      xs.push(x);
      from = x;
    } else if (xs.length > 1 && (x - last < 15 || x === box.right)) xs[xs.length - 1] = x;
  }
  return xs;
}

/** Of several edges with no text between them, the last is kept. */
function edges(drawn: number[], texts: number[], from: number, to: number): number[] {
  const sorted = [...new Set(drawn)].sort((a, b) => a - b);
  const hasText = (after: number, before: number): boolean => texts.some((text) => text > after && text <= before);
  const inner = cut(sorted, (edge, before) => edge - before > 2 && hasText(before, edge)).flatMap((same) =>
    same.slice(-1),
  );
  return [from, ...inner.filter((edge) => hasText(-Infinity, edge) && hasText(edge, Infinity)), to];
}

/** The middles of the gaps that run down through the lines. A merged header may cross one. */
function gutters(lines: Line[]): number[] {
  const rows = lines.map((line) => partsOf(line, 0.75, isListed));
  const parts = rows.flat().map((part) => ({ ...around(part), part }));
  const stops = [...new Set(parts.flatMap(({ left, right }) => [left, right]))].sort((a, b) => a - b);
  const strips = stops.slice(1).map((right, at) => {
    const x = (right + (stops[at] ?? right)) / 2;
    return {
      x,
      width: right - (stops[at] ?? right),
      crossing: parts.filter((part) => part.left < x && part.right > x).length,
    };
  });
  const isWords = (part: Run[]): boolean => part.length > 1 || !isListed(part[0]?.text ?? '');
  const parted = (x: number): number =>
    rows.filter(
      (row) => row.some((part) => around(part).right < x && isWords(part)) && row.some((part) => around(part).left > x),
    ).length;
  const levels = cut(strips, (strip, before) => strip.crossing !== before.crossing);
  return levels.flatMap((same, at) => {
    const { x, crossing } = same.reduce((a, b) => (b.width > a.width ? b : a));
    const isValley = [levels[at - 1], levels[at + 1]].every((side) => (side?.[0]?.crossing ?? -1) > crossing);
    const isWide = same.reduce((sum, strip) => sum + strip.width, 0) > 3;
    return isValley && isWide && parted(x) >= Math.max(2, 2 * crossing) ? [x] : [];
  });
}
