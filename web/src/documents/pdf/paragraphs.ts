// From the columns of all the pages to whole paragraphs and headings, with the tables and diagrams between them.

import { groupsOf } from '../../words/groups.ts';
import type { Block, Paragraph } from '../blocks.ts';
import { captionKind } from './captions.ts';
import { type Column, isLine } from './columns.ts';
import type { Run } from './layout.ts';
import { hadRoom, type Line, lineOf, MARKER, NOTE } from './lines.ts';
import { CHINESE, joinLines } from './mend.ts';
import type { Style } from './regions.ts';

interface Placed extends Line {
  column: Column;
  page: number;
}

/** A block, and whether its print is smaller than the running text's, as that of a table's notes is. */
export type Piece = Block & { isSmall?: boolean };

const ENDED = /[.:;?!。：；？！][’”'")）]?$|[;,] (?:and|or)$/;
const REFERS = /(?:\b(?:paragraphs?|clauses?|sections?|table|diagram|figure|see|and|or|to|in|of|with|under)|[,(])$/i;
const LONGEST_HEADING = 200;

const isAll = (line: Line, has: (run: Run) => boolean): boolean =>
  line.runs.every((run) => has(run) || !/[\p{L}\d]/u.test(run.text));
const isBold = (line: Line): boolean => isAll(line, (run) => run.isBold);

function isTinted(colour: string): boolean {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return Math.max(...channels) - Math.min(...channels) > 50;
}

export function piecesOf(pages: Column[][], style: Style): Piece[] {
  const leading = leadingOf(pages.flat());
  const flow: (Placed[] | Block)[] = [];
  let open: Placed[] | undefined;
  let beforeFootnotes: Placed[] | undefined;
  let isInterrupted = false;
  for (const [at, columns] of pages.entries())
    for (const column of columns)
      for (const item of column.items) {
        if (!isLine(item)) {
          flow.push(...item.blocks.map((block) => ({ ...block, page: at + 1 })));
          isInterrupted = true;
          continue;
        }
        const line = { ...item, column, page: at + 1 };
        const isSmall = line.size < 0.95 * style.bodySize;
        if (!isSmall && beforeFootnotes && open?.at(-1)?.column !== column) open = beforeFootnotes;
        if (!isSmall) beforeFootnotes = undefined;
        if (open && runsOn(open, line, isInterrupted, leading, style)) open.push(line);
        else {
          if (isSmall && open?.at(-1)?.column === column) beforeFootnotes ??= open;
          open = [line];
          flow.push(open);
        }
        isInterrupted = false;
      }
  const pieces = flow.map((entry) => (Array.isArray(entry) ? pieceOf(entry, style) : entry));
  const ranks = [...new Set(pieces.flatMap((piece) => (piece.kind === 'heading' ? [piece.level] : [])))].sort(
    (a, b) => a - b,
  );
  for (const piece of pieces) if (piece.kind === 'heading') piece.level = ranks.indexOf(piece.level) + 1;
  return pieces;
}

/** The usual distance between the lines of a paragraph, in ems, by the size of its print. */
function leadingOf(columns: Column[]): Map<number, number> {
  const steps = columns.flatMap((column) =>
    column.items.flatMap((line, at) => {
      const before = column.items[at - 1];
      if (!before || !isLine(before) || !isLine(line) || before.size !== line.size) return [];
      if (ENDED.test(before.text) || hadRoom(before, line, column.right - before.left, 3)) return [];
      return [{ size: line.size, ems: (line.base - before.base) / line.size }];
    }),
  );
  const median = (same: { ems: number }[]): number =>
    same.map(({ ems }) => ems).sort((a, b) => a - b)[(same.length - 1) >> 1] ?? 0;
  return new Map([...groupsOf(steps, ({ size }) => size)].map(([size, same]) => [size, Math.min(2.4, median(same))]));
}

function runsOn(
  open: Placed[],
  line: Placed,
  isInterrupted: boolean,
  leading: Map<number, number>,
  { bodySize }: Style,
): boolean {
  const [first, last] = [open[0], open.at(-1)] as [Placed, Placed];
  if (Math.abs(line.size - last.size) > 0.08 * last.size) return false;
  const isEnded = ENDED.test(last.text);
  const isLower = /^\p{Ll}/u.test(line.text);
  const isShort = hadRoom(last, line, last.column.right - last.left, CHINESE.test(last.text) ? 0.5 : 4);
  const isLarge = line.size > 1.1 * bodySize;
  const isTitle = open.length <= 3 && open.every(isBold);
  if (
    startsItem(line, last, isEnded || isShort) ||
    ((isEnded || isShort) && (NOTE.test(line.text) || captionKind(line)))
  )
    return false;
  const isJustUnder = line.page === last.page && line.base > last.base && line.base - last.base < 1.6 * line.size;
  if (isInterrupted || (line.column !== last.column && !isJustUnder)) {
    if (isLarge || line.page > last.page + 2 || captionKind(first) || isBold(line) !== isBold(last)) return false;
    return !isEnded && (isLower || !isShort);
  }
  const step = (line.base - last.base) / line.size;
  if (step > (isLarge ? 1.6 : (leading.get(line.size) ?? 1.4) + 0.17)) return false;
  if (isLarge) return isBold(line) === isBold(last);
  if (isLower && !isEnded) return true;
  if (isTitle && !isBold(line) && (isShort || MARKER.test(line.text))) return false;
  const isIndented = line.left - last.left > 0.9 * line.size && (open.length > 1 || !MARKER.test(first.text));
  return !(isShort && (isEnded || open.length === 1 || CHINESE.test(last.text))) && !(isEnded && isIndented);
}

/** A wrapped line may start with a figure or a cross-reference, so a number alone does not start an item. */
function startsItem(line: Placed, last: Placed, isAfterEnd: boolean): boolean {
  const [marker, next] = line.runs as [Run, Run | undefined];
  const isTabbed = next !== undefined && next.left - marker.right > 0.6 * line.size && marker.text.length <= 8;
  const isOutdented = line.column === last.column && line.left < last.left - 0.5 * line.size;
  if (!MARKER.test(line.text)) return isTabbed && isAfterEnd && /^[a-z]$/.test(marker.text);
  if (/^[•●○◦▪■]/.test(line.text) || (marker.isBold && !last.runs.at(-1)?.isBold && next?.isBold === false))
    return true;
  if (/^[\d.]*\d [a-z]/.test(line.text) && !isTabbed) return false;
  if (/^\d+(?:\.\d+)+ \p{Lu}\p{Ll}/u.test(line.text) && !REFERS.test(last.text)) return true;
  return isAfterEnd || (isTabbed && (isOutdented || !CHINESE.test(line.text)));
}

function pieceOf(lines: Placed[], { bodySize, bodyColour, words }: Style): Piece {
  const [{ page, size }] = lines as [Placed];
  const textOf = (some: Line[]): string =>
    joinLines(
      some.map((line) => line.text),
      words,
    );
  const text = textOf(lines);
  const paragraph: Paragraph = { kind: 'paragraph', text, page };
  const caption = captionKind({ text });
  if (caption === 'figure' && text.length < LONGEST_HEADING) return { ...paragraph, isFigure: true };

  const isAllBold = lines.every(isBold);
  const isItalic = lines.every((line) => isAll(line, (run) => run.isItalic));
  const isTitle =
    text.length <= LONGEST_HEADING &&
    /\p{L}/u.test(text) &&
    !caption &&
    !NOTE.test(text) &&
    (size > 1.3 * bodySize || !/(?<!etc)[.。;；,，]$/.test(text));
  const isColoured =
    lines.length === 1 &&
    !/[:/@]/.test(text) &&
    lines.every((line) => isAll(line, (run) => isTinted(run.colour) && run.colour !== bodyColour));
  const isMarked =
    (isAllBold || isColoured || (isItalic && lines.length <= 2)) &&
    size > 0.93 * bodySize &&
    !/^\p{Ll}|^[•(]|^\d.*[:：]$/u.test(text);
  if (isTitle && (size > 1.1 * bodySize || isMarked)) {
    const depth = /^[A-Z]?\d+((?:\.\d+)*)/.exec(text)?.[1]?.split('.').length ?? 0;
    const level =
      -Math.round(size) * 100 +
      (isAllBold ? 0 : 20) +
      (isItalic ? 10 : 0) +
      (Math.min(depth, 8) > 1 ? Math.min(depth, 8) : 0);
    return { kind: 'heading', level, text, page };
  }
  const runs = lines[0]?.runs ?? [];
  const plain = runs.findIndex((run) => !run.isBold);
  const bold = isAllBold ? text : plain === 0 ? '' : lineOf(plain < 0 ? runs : runs.slice(0, plain)).text;
  return {
    ...paragraph,
    ...(bold && text.startsWith(bold) && { bold }),
    ...(size < 0.95 * bodySize && { isSmall: true }),
  };
}
